// The big moments, over the TV's seating chart. Each comes with the line that tells it, so none runs ahead of the
// voice. The captions say all that the stage does, so screen readers are spared it.

import { $, draw, drawing, fit, make, nameNode } from "./dom.js";
import { say } from "./say.js";
import { nameOf } from "./table.js";

/** Milliseconds for which a moment outlasts its line, or a short one could not be read. */
const LINGER = 1800;
const PLACES = 3;

let leaving = null;

const name = (table, seat) => make("p", "name", nameNode(nameOf(table, seat)));
const title = (text) => text && make("p", "headline", text);
const back = () => Object.assign(make("img"), { src: "icon.svg", alt: "" });

/** It is dealt face down, and the style sheet turns it over. */
function card(id) {
  return make("div", "card", make("div", "back", back()), id !== undefined && make("div", "front", drawing(id)));
}

function votes(side, label, count, prevails) {
  const pips = Array.from({ length: count }, () => make("i"));
  return make("div", `votes ${side} ${prevails ? "prevails" : ""}`, make("b", "", String(count)), make("p", "", label), make("div", "pips", ...pips));
}

const SCENES = {
  night: (table, moment) => [make("div", "orb"), title(moment.title)],
  dawn: (table, moment) => [make("div", "orb"), title(moment.title)],
  out: (table, { seats }) => [card(), make("div", "words", name(table, seats[0]), title(say("table.out")))],
  card: (table, moment) => [
    card(moment.drawings[0] || (moment.wolf ? "werewolf" : "")),
    make("div", "words", name(table, moment.seats[0]), title(moment.title), make("p", "side", moment.labels[0])),
  ],
  trial: (table, moment) => [make("div", "beam", name(table, moment.seats[0]), title(moment.title))],
  tally: (table, { seats, labels, counts: [guilty, spare] }) => [
    name(table, seats[0]),
    make("div", "row", votes("guilty", labels[0], guilty, guilty > spare), votes("spare", labels[1], spare, guilty <= spare)),
  ],
  wolves: (table, moment) => [
    title(moment.title),
    make("div", "row", ...moment.seats.map((seat, at) => make("div", "suspect", card(moment.drawings[at]), name(table, seat)))),
  ],
  winners: (table, moment) => [title(moment.title), make("div", "row", ...moment.seats.map((seat) => name(table, seat)))],
  podium: (table, { steps }) => steps.map(({ points, names }, at) =>
    make(
      "div",
      `step place-${at + 1}`,
      make("div", "row", ...names.map((guest) => make("p", "name", nameNode(guest)))),
      make("p", "block", say("tv.points", { n: points })),
    )),
};

/** The first three of an evening that has ended, and everyone who ties with one of them. */
function podium({ scene, evening: { scores } }) {
  const best = [...new Set(scores.slice(0, PLACES).map(({ points }) => points))].filter(Boolean);
  const steps = best.map((points) => ({ points, names: scores.filter((each) => each.points === points).map((each) => each.name) }));
  return scene === "farewell" && steps.length ? { kind: "podium", steps } : null;
}

function clear() {
  clearTimeout(leaving);
  leaving = null;
  draw($("stage"), null, () => []);
  $("stage").hidden = true;
}

export function drawStage(table) {
  const stage = $("stage");
  const moment = table.moment || podium(table);
  if (!moment) {
    // Nothing bright may stay as eyes close, and no moon once they open.
    if (table.paused || table.scene === "lobby" || table.dark !== stage.classList.contains("at-night")) clear();
    else if (!leaving && !stage.hidden) leaving = setTimeout(clear, LINGER);
    return;
  }
  clearTimeout(leaving);
  leaving = null;
  stage.hidden = false;
  stage.className = `at-${moment.kind} ${moment.wolf ? "wolf" : ""}`;
  if (draw(stage, [moment, innerWidth, innerHeight], () => [make("div", "scene", ...SCENES[moment.kind](table, moment))])) {
    const scene = stage.firstChild;
    fit(scene, 6, scene, () => scene.offsetHeight > stage.clientHeight || scene.scrollWidth > scene.clientWidth + 1);
  }
}
