// The night's private pane. It gives off the same light whatever it says: the ink of its text is
// measured, and made up to a fixed amount with snores. What is too long for it takes turns, and is never shrunk.

import { $, draw, make, write } from "./dom.js";
import { say } from "./say.js";

const FULL = 0.8; // the share of the pane that snores alone fill; ordinary text takes more room for its ink
const TURN_MS = 3500;
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/gu;

const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
const inks = new Map();
let turning = 0;

/** The light that a text gives off at this size, in pixels. */
function ink(text, size, family) {
  let sum = 0;
  for (const letter of text) {
    const key = `${size} ${letter}`;
    if (!inks.has(key)) inks.set(key, measure(letter, size, family));
    sum += inks.get(key);
  }
  return sum;
}

function measure(letter, size, family) {
  const real = size * devicePixelRatio;
  const side = (pen.canvas.width = pen.canvas.height = Math.ceil(real * 2));
  pen.font = `${real}px ${family}`;
  pen.fillStyle = getComputedStyle($("pane")).color;
  pen.fillText(letter, real / 3, real * 1.4);
  const { data } = pen.getImageData(0, 0, side, side);
  let sum = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) sum += (data[alpha] / 255) ** 2.2;
  return sum / devicePixelRatio ** 2;
}

/** Gives a function that shows a text among snores, and says whether that fits. */
function writer(pane) {
  const { fontSize, fontFamily, lineHeight } = getComputedStyle(pane);
  const light = (text) => ink(text, parseFloat(fontSize), fontFamily);
  const one = light("z");
  pen.font = `${fontSize} ${fontFamily}`;
  const room = (pane.clientWidth / pen.measureText("zzzz ").width) * Math.floor((pane.clientHeight + 1) / parseFloat(lineHeight));
  const budget = FULL * room * 4 * one;
  return (text) => {
    const count = Math.max(0, Math.round((budget - light(text)) / one));
    pane.replaceChildren(text, " ", make("span", "snores", "z".repeat(count).replace(/z{4}/g, "$& ")));
    return light(text) <= budget + one && pane.scrollHeight <= pane.clientHeight + 1;
  };
}

/** The newest lines first, for they are the answer to the latest tap. */
function pagesOf(lines, fits) {
  if (fits(lines.join(" "))) return [lines.join(" ")];
  const numbered = (text, n, pages) => `${text} ${say("night.page", { n, pages })}`;
  const split = (pieces, join) =>
    pieces.reduce((pages, piece) => {
      const joined = pages.length && join(pages[pages.length - 1], piece);
      return joined && fits(numbered(joined, 8, 8)) ? [...pages.slice(0, -1), joined] : [...pages, piece];
    }, []);
  const pages = split([...lines].reverse(), (page, older) => `${older} ${page}`).flatMap((page) =>
    split(page.match(/\S{1,40}/gu), (start, word) => `${start} ${word}`),
  );
  return pages.map((page, at) => numbered(page, at + 1, pages.length));
}

/** An emoji would be in full colour, and far brighter than its outline. A name that needs one becomes its seat. */
function withoutEmoji(line, chairs) {
  const letters = (name) => name.replace(/[^\p{L}\p{N}]/gu, "");
  const isClear = (name) => letters(name) && chairs.every((other) => other.name === name || letters(other.name) !== letters(name));
  const plain = ({ name, seat }) => (isClear(name) ? name.replace(EMOJI, "*") : say("night.seat", { n: seat }));
  const longestFirst = chairs.filter(({ name }) => name.match(EMOJI)).sort((one, other) => other.name.length - one.name.length);
  return longestFirst.reduce((text, chair) => text.split(chair.name).join(plain(chair)), line).replace(EMOJI, "*");
}

/** By day, with no lines, it is put away: the neighbours' eyes are open. */
export function drawPane(lines, chairs) {
  const pane = $("pane");
  pane.hidden = !lines;
  if (!lines) return clearInterval(turning), write(pane, "");
  const plain = lines.map((line) => withoutEmoji(line, chairs));
  if (!draw(pane, [plain, pane.clientWidth, pane.clientHeight], () => [])) return;
  const show = writer(pane);
  const pages = pagesOf(plain, show);
  let at = 0;
  show(pages[at]);
  clearInterval(turning);
  if (pages.length > 1) turning = setInterval(() => show(pages[(at = (at + 1) % pages.length)]), TURN_MS);
}
