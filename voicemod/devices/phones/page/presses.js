// Which presses count. A double tap is one press, and a press that was aimed at the buttons as they were before
// is none. Every change to the page goes through `redraw`, which notes the buttons that came or moved.

import { isShown } from "./dom.js";

export const SETTLE = Number(document.documentElement.dataset.settle);

export const TYPING = "[type=text], textarea";

const CONTROLS = "button, label:not([for]), a";
const NUDGE = 6; // pixels that a button may move and still be the one that was aimed at

const arrived = new Map();
const interceptors = [];
let vacated = [];
let began = null;
let last = { key: "", at: -Infinity };
let swallowedKey = "";
let ripening = 0;
let onMissed = () => {};

/** What a button stands for. It outlasts the node, which may be built anew. */
export const keyOf = (node) => `${node.closest("[id]").id} ${node.dataset.key ?? node.textContent}`;

/** A part marked `data-harmless` holds what the next tap can put right, such as a count. It takes every press. */
const isHarmless = (node) => Boolean(node.closest("[data-harmless]"));

const shown = () => [...document.querySelectorAll(CONTROLS)].filter((node) => !isHarmless(node) && isShown(node));

const places = () => new Map(shown().map((node) => [keyOf(node), node.getBoundingClientRect()]));

const same = (a, b) => a && b && ["left", "top", "right", "bottom"].every((side) => Math.abs(a[side] - b[side]) <= NUDGE);

const liveAt = (node) => Math.max((arrived.get(keyOf(node)) ?? -Infinity) + SETTLE, Number(node.dataset.liveAt ?? 0));

export function redraw(change) {
  const before = places();
  change();
  const [after, now] = [places(), performance.now()];
  vacated = vacated.filter(({ at }) => now - at < 2 * SETTLE);
  for (const [key, box] of before) if (!same(box, after.get(key))) vacated.push({ box, at: now });
  for (const key of arrived.keys()) if (!after.has(key)) arrived.delete(key);
  for (const [key, box] of after) if (!same(box, before.get(key))) arrived.set(key, now);
  markLive();
}

function markLive() {
  const now = performance.now();
  let next = Infinity;
  for (const node of document.querySelectorAll(CONTROLS)) {
    const waits = liveAt(node) > now;
    if (waits) next = Math.min(next, liveAt(node));
    const control = node.control ?? node;
    if (waits || "closed" in node.dataset) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
  clearTimeout(ripening);
  if (next < Infinity) ripening = setTimeout(markLive, next - now + 1);
}

/** `tell(node)` is called for a press that was meant and did nothing. The node may be null. */
export const whenMissed = (tell) => (onMissed = tell);

/** `take(event, doubled)` sees each touch and key before the buttons do, and gives true to keep it from them. */
export const intercept = (take) => interceptors.push(take);

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function intercepted(event, at) {
  const doubled = at - last.at < SETTLE;
  if (!interceptors.some((take) => take(event, doubled))) return false;
  if (!doubled) last = { key: "", at: performance.now() };
  swallow(event);
  return true;
}

function onClick(event) {
  const at = began ?? performance.now();
  if (event.isTrusted && intercepted(event, at)) return void (began = null);
  began = null;
  const node = event.target.closest(CONTROLS);
  const doubled = at - last.at < SETTLE;
  if (!node) {
    const { clientX: x, clientY: y } = event;
    const aimed = ({ box, at: gone }) => at < gone + SETTLE && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (!doubled && vacated.some(aimed)) onMissed(null);
  } else if (at < liveAt(node) || "closed" in node.dataset) {
    swallow(event);
    if (!doubled) onMissed(node);
  } else if (doubled && keyOf(node) === last.key && !isHarmless(node)) {
    swallow(event);
  } else if (!node.control || event.target === node.control) {
    last = { key: keyOf(node), at: performance.now() }; // a label passes its click on to its box, and that one counts
  }
}

function onKey(event) {
  // Tab, the browser's own shortcuts and typing are left alone.
  if (["Tab", "Shift"].includes(event.key) || event.ctrlKey || event.metaKey || event.target.matches?.(TYPING)) return;
  if (event.repeat) return void ((event.key === swallowedKey || event.key === "Enter") && swallow(event));
  began = performance.now();
  swallowedKey = intercepted(event, began) ? event.key : "";
  if (swallowedKey || ![" ", "Enter"].includes(event.key)) began = null;
}

addEventListener("pointerdown", () => (began = performance.now()), true);
addEventListener("pointercancel", () => (began = null), true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
// Whoever has typed or picked since their last press means the next one, even on the same button.
addEventListener("input", ({ target }) => target.matches(`${TYPING}, select`) && (last = { key: "", at: -Infinity }), true);
addEventListener("keyup", (event) => event.key === swallowedKey && swallow(event), true);
