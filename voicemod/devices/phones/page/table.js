// The public parts, which phones and the display share.

import { $, draw, drawing, make, nameNode, write } from "./dom.js";
import { listed, say } from "./say.js";
import { toast } from "./toast.js";

let noticed = null;
let ended = false;
let reached = false;

export const nameOf = (table, seat) => (table.chairs[seat - 1] ? table.chairs[seat - 1].name : "");

/** `blocked` is the key of the cure for a page that has loaded, and has never had its socket. */
export function drawLine(up, blocked = "trouble.blocked") {
  reached = reached || up;
  write($("trouble"), up ? "" : say(ended ? "trouble.over" : reached ? "trouble" : blocked));
}

export function drawTable(table) {
  document.documentElement.classList.toggle("dark", table.dark);
  document.documentElement.dataset.scene = table.scene;
  ended = table.settled;
  write($("title"), table.title);
  write($("deck"), table.deck.length ? say("table.deck", { cards: listed(table.deck) }) : "");
  const news = table.notices.filter((text) => noticed && !noticed.includes(text));
  // In the dark the caption is enough. An old fault in other words is no news.
  if (news.length && table.notices.length > noticed.length && !table.dark) toast(news.join(" "));
  noticed = table.notices;
  draw($("timer"), table.timer, () => (table.timer ? timer(table.timer) : []));
  draw($("chairs"), table.chairs, () => table.chairs.map(chair));
  drawCaptions(table);
}

/** They are shown between games, and from a game's last word on. Gives whether they are. */
export function drawScores({ evening, scene, settled }, own = "") {
  const scores = scene === "lobby" || settled ? evening.scores : [];
  const row = ({ name, points, gained, away }) =>
    make(
      "li",
      `${points && points === scores[0].points ? "best" : ""} ${name === own && !away ? "own" : ""}`,
      make("bdi", "", name),
      away && make("span", "small", say("scores.away")),
      gained > 0 && make("span", "small", say("scores.gained", { n: gained })),
      make("b", "", String(points)),
    );
  $("scores").hidden = !scores.length;
  draw($("scores"), [scores, evening.games, own], () => [
    make("h2", "", say("scores"), " ", make("span", "small", say("scores.after", { n: evening.games }))),
    make("ol", scores.length > 5 ? "long" : "", ...scores.map(row)),
    make("p", "small", say("scores.how")),
  ]);
  return scores.length > 0;
}

/** As it is typed. */
export const bare = (address) => address.replace(/^http:\/\/|\/$/g, "");

/** The warning that a phone asks for a seat. Its seconds are kept from screen readers, which would say each. */
export function claimNotice(table, text) {
  const wait = make("span");
  wait.id = "claim-wait";
  wait.setAttribute("aria-hidden", "true");
  return make("p", "notice", text, " ", wait);
}

export function drawClaim(table, facts, build) {
  draw($("claim"), [table.vacancies.asked, facts], () => (table.vacancies.asked ? build(nameOf(table, table.vacancies.asked)) : []));
  if (table.vacancies.asked) write($("claim-wait"), say("seconds", { n: table.vacancies.wait }));
}

function timer({ label, left, total }) {
  const sand = make("span", "sand");
  sand.style.width = `${Math.min(100, (100 * left) / (total || 1))}%`;
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return [make("span", "small", label), " ", make("b", "", clock), make("span", "glass", sand)];
}

function chair({ seat, name, living, card, marks, tags, drawing: shown }) {
  const facts = listed([!living && say("table.out"), card].filter(Boolean));
  return make(
    "li",
    `${living ? "" : "out"} ${marks.length ? "marked" : ""} ${shown ? "shown" : ""} ${tags.map((tag) => `is-${tag}`).join(" ")}`,
    make("span", "badge", String(seat)),
    make("span", "guest", nameNode(name), make("span", "facts", make("span", "small", facts), ...marks.map((mark) => make("b", "mark", mark)))),
    shown && drawing(shown),
  );
}

function drawCaptions({ captions, said }) {
  // Lines are added one by one, so that a screen reader says only the new ones.
  const log = $("captions");
  const lines = captions.map((text, index) => ({ text, key: `${said - captions.length + index} ${text}` }));
  for (const node of [...log.children]) if (!lines.some(({ key }) => key === node.dataset.key)) node.remove();
  const fresh = lines.filter(({ key }) => ![...log.children].some((node) => node.dataset.key === key));
  for (const { text, key } of fresh) log.appendChild(make("p", "", text)).dataset.key = key;
  if (fresh.length) showNewestCaption();
}

export function showNewestCaption() {
  const log = $("captions");
  const newest = log.lastElementChild;
  if (!newest) return;
  // A long line is made smaller rather than cut: for a deaf player it is all there is.
  for (const line of log.children) line.style.fontSize = "";
  for (let size = 95; size >= 60 && newest.offsetHeight > log.clientHeight; size -= 5) newest.style.fontSize = `${size}%`;
  // From the start of a line, so that the tail of an older one is not left standing alone.
  const end = newest.offsetTop + newest.offsetHeight;
  log.scrollTop = ([...log.children].find((line) => end - line.offsetTop <= log.clientHeight + 1) || newest).offsetTop;
}

addEventListener("resize", showNewestCaption);
