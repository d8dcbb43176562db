// One switch: a ring steps through the buttons, and any key, or a touch anywhere, picks what it is on.
//
// Among many buttons it steps by groups, and then within the one that is picked. Each group is one smaller than the
// one before, so the last name is as near as the first: 7 steps reach any of 22. The conductor allows those, and two more.

import { isShown } from "./dom.js";
import { intercept, keyOf, SETTLE, TYPING } from "./presses.js";
import { say } from "./say.js";
import { speak } from "./speech.js";
import { recall } from "./store.js";

const FEW = 6; // so many are reached as soon one by one
const LIGHT = 150; // in the dark, the ring's length in pixels times its luminance

let timer = 0;
let known = "";
let outer = 0;
let inner = null;
let aimed = null;
let held = false;

export const scanStep = () => 1000 * Number(recall("scan"));

const find = (selector) => [...document.querySelectorAll(selector)].filter((node) => isShown(node) && !("closed" in node.dataset));

const singly = (nodes) => nodes.map((node) => [node]);

function grouped(nodes) {
  if (nodes.length <= FEW) return singly(nodes);
  const groups = [];
  let size = Math.ceil((Math.sqrt(8 * nodes.length - 7) - 1) / 2);
  for (let at = 0; at < nodes.length; at += Math.max(1, size--)) groups.push(nodes.slice(at, at + Math.max(1, size)));
  return groups;
}

function stops() {
  const all = [...find("#ballot button, main button, main a, main label:not([for]), footer button"), ...find("#open-setup")];
  const answers = find("#ask .answer");
  if (!answers.length) return grouped(all);
  const urgent = find("#ask button:not(.answer), #cry button");
  return [...grouped(answers), ...singly(urgent), all.filter((node) => ![...answers, ...urgent].includes(node))];
}

function ringed() {
  const group = stops()[outer] ?? [];
  return inner === null ? group : group.slice(inner, inner + 1);
}

function paint() {
  const nodes = scanStep() ? ringed() : [];
  for (const node of document.querySelectorAll(".ringed")) node.classList.remove("ringed");
  for (const node of nodes) node.classList.add("ringed");
  // A ring round five names must give off no more light than a ring round one, or a pick would show.
  const length = nodes.reduce((sum, node) => sum + 2 * (node.offsetWidth + node.offsetHeight), 0);
  const level = 255 * Math.min(1, LIGHT / length) ** (1 / 2.2);
  document.documentElement.style.setProperty("--ring", `rgb(${level}, ${level * 0.8}, ${level * 0.6})`);
  return nodes;
}

function move(wait = 0) {
  clearTimeout(timer);
  const nodes = paint();
  if (!nodes.length) return;
  timer = setTimeout(step, scanStep() + wait);
  if (document.activeElement.matches(TYPING)) return;
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  (first.control ?? first).focus({ preventScroll: true });
  for (const node of [last, first]) node.scrollIntoView({ block: "nearest" });
  const label = (node) => node.getAttribute("aria-label") ?? node.textContent;
  if (!window.speechSynthesis?.speaking) speak(first === last ? label(first) : say("scan.group", { first: label(first), last: label(last) }));
}

function step() {
  if (document.querySelector(".card-open") || (held && outer === 0 && inner === null)) return void (timer = setTimeout(step, scanStep()));
  const all = stops();
  if (inner !== null && inner + 1 < all[outer].length) inner += 1;
  else [outer, inner] = [(outer + 1) % all.length, null];
  move();
}

/** Call after every change to the page. With other buttons, or another speed, the ring starts anew. It
 * waits on its first stop while a window's question is `unheard`, so that the window begins with it there. */
export function followPage(unheard = false) {
  const released = held && !unheard && outer === 0 && inner === null;
  held = unheard;
  document.documentElement.classList.toggle("scanning", scanStep() > 0);
  const now = scanStep() ? JSON.stringify([scanStep(), stops().flat().map(keyOf)]) : "";
  if (now === known && !released) return void (now && paint());
  [known, outer, inner, aimed] = [now, 0, null, null];
  move(SETTLE);
}

/** Call once, after whatever must see a press before the ring does. */
export function listenForSwitch() {
  // The ring may step on between a touch's start and its end.
  addEventListener("pointerdown", () => (aimed = [outer, inner]), true);
  addEventListener("mousedown", (event) => scanStep() && !event.target.matches(TYPING) && event.preventDefault(), true);
  intercept((event, doubled) => {
    if (!scanStep() || document.activeElement.matches(TYPING)) return false;
    if (doubled) return true;
    if (event.type === "click" && aimed) [outer, inner] = aimed;
    aimed = null;
    const nodes = ringed();
    if (nodes.length > 1) inner = 0;
    else {
      if (nodes[0].matches(".answer")) outer = 0;
      inner = null;
      (nodes[0].control ?? nodes[0]).click();
    }
    move(SETTLE);
    return true;
  });
}
