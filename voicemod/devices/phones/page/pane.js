// The night's private pane: the last of its lines stands large, and the others small beneath it.
//
// Every screen gives off the same light. The pane is a canvas, so that the light of its text can be measured, and
// a bar at its foot makes that up to a fixed amount, together with the frames round the names that are picked.

import { $, draw, make, write } from "./dom.js";
import { say } from "./say.js";

// Light is counted in CSS pixels of pure white.
const TEXT_LIGHT = 0.018; // for each pixel of the pane
const PICK_LIGHT = 240;
const FRAME = 3; // as in phone.css
const BAR = 8;
const LEADING = 1.12;
const ENLARGEMENTS = [1.75, 1.55, 1.35, 1.15];
const TURN_MS = 3500;
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/gu;

const EMBER = [140, 113, 88]; // the dark's --ink
const WEIGHTS = [0.2126, 0.7152, 0.0722];
const LINEAR = Array.from({ length: 256 }, (_, at) => (at < 11 ? at / 3294.6 : ((at / 255 + 0.055) / 1.055) ** 2.4));
const luminance = (rgb, at = 0) => WEIGHTS[0] * LINEAR[rgb[at]] + WEIGHTS[1] * LINEAR[rgb[at + 1]] + WEIGHTS[2] * LINEAR[rgb[at + 2]];

let turning = 0;

/** The colour of the night's text, at another luminance. */
function ember(level) {
  const encoded = (value) => Math.round(value < 0.0031 ? 3294.6 * value : 255 * (1.055 * value ** (1 / 2.4) - 0.055));
  return `rgb(${EMBER.map((each) => encoded((LINEAR[each] * Math.max(0, level)) / luminance(EMBER)))})`;
}

class Sheet {
  constructor(pane) {
    const { fontSize, fontFamily } = getComputedStyle(pane);
    Object.assign(this, { width: pane.clientWidth, height: pane.clientHeight, small: parseFloat(fontSize), fontFamily });
    this.canvas = Object.assign(make("canvas"), { width: this.width * devicePixelRatio, height: this.height * devicePixelRatio });
    Object.assign(this.canvas.style, { width: `${this.width}px`, height: `${this.height}px` });
    this.pen = this.canvas.getContext("2d", { willReadFrequently: true });
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle" });
  }

  /** A word is broken only if no row could hold it. */
  rows(text, size) {
    const font = (this.pen.font = `${size}px ${this.fontFamily}`);
    const fits = (row) => this.pen.measureText(row.trim()).width <= this.width;
    const rows = [];
    for (const piece of (text.match(/\S+\s*/gu) ?? []).flatMap((word) => (fits(word) ? [word] : [...word]))) {
      rows.push(rows.length && fits(rows[rows.length - 1] + piece) ? rows.pop() + piece : piece);
    }
    return rows.map((row) => ({ text: row.trim(), font, height: size * LEADING }));
  }

  spare(rows) {
    return rows.reduce((left, row) => left - row.height, this.height - BAR);
  }

  /** Gives the light of the rows. */
  ink(rows, level) {
    const { pen, canvas } = this;
    pen.fillStyle = "#000";
    pen.fillRect(0, 0, this.width, this.height);
    pen.fillStyle = ember(level);
    let top = Math.max(0, this.spare(rows) / 2 - 1);
    for (const { text, font, height } of rows) {
      pen.font = font;
      pen.fillText(text, this.width / 2, top + height / 2);
      top += height;
    }
    pen.clearRect(0, this.height - BAR, this.width, BAR);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    let sum = 0;
    for (let at = 0; at < data.length; at += 4) sum += luminance(data, at);
    return sum / devicePixelRatio ** 2;
  }

  show(rows, beside) {
    const budget = TEXT_LIGHT * this.width * this.height;
    let light = this.ink(rows, luminance(EMBER));
    if (light > budget) light = this.ink(rows, (luminance(EMBER) * budget) / light);
    this.pen.fillStyle = ember((budget + beside - light) / (this.width * BAR));
    this.pen.fillRect(0, this.height - BAR, this.width, BAR);
  }
}

/** The main line as large as leaves room for the others, or for some of them at a time. It may be too long for that. */
function layOut(sheet, lines) {
  const [main, others] = [lines[lines.length - 1] ?? "", lines.slice(0, -1)];
  const small = (text) => sheet.rows(text, sheet.small);
  const sizes = ENLARGEMENTS.map((factor) => sheet.rows(main, sheet.small * factor));
  const beside = (rest) => sizes.find((rows) => sheet.spare([...rows, ...rest]) >= 0);
  const large = beside(small(others.join(" "))) ?? beside(small("1").concat(small("2")));
  const pages = pagesOf(large ? others : lines, (text) => sheet.spare([...(large ?? []), ...small(text)]) >= 0);
  return pages.map((page) => ({ text: large ? `${page} ${main}`.trim() : page, rows: [...(large ?? []), ...small(page)] }));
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

/** The picked names share one amount of light. Gives what they leave of it. */
function framePicks() {
  const picks = [...document.querySelectorAll("#ask [aria-pressed=true]")];
  const area = picks.reduce((sum, node) => sum + 2 * FRAME * (node.clientWidth + node.clientHeight - 2 * FRAME) - 38, 0); // less its round corners
  const level = Math.min(PICK_LIGHT / area, 0.45);
  document.documentElement.style.setProperty("--pick", ember(level));
  return PICK_LIGHT - level * area;
}

/** Call it after the names are drawn. By day, with no lines, it is put away: the neighbours' eyes are open. */
export function drawPane(lines, chairs) {
  const pane = $("pane");
  pane.hidden = !lines;
  if (!lines || !pane.clientWidth) return clearInterval(turning), write(pane, "");
  const [plain, beside] = [lines.map((line) => withoutEmoji(line, chairs)), framePicks()];
  if (!draw(pane, [plain, beside, pane.clientWidth, pane.clientHeight], () => [])) return;
  const sheet = new Sheet(pane);
  const pages = layOut(sheet, plain);
  let at = -1;
  const turn = () => {
    const { text, rows } = pages[(at = (at + 1) % pages.length)];
    sheet.canvas.textContent = text;
    sheet.show(rows, beside);
  };
  pane.append(sheet.canvas);
  turn();
  clearInterval(turning);
  if (pages.length > 1) turning = setInterval(turn, TURN_MS);
}
