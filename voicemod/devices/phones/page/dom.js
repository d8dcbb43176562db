// Building the page. Strings become text nodes and nothing is ever parsed as HTML, so a name stays text.

export const $ = (id) => document.getElementById(id);

export const isShown = (node) => node.getClientRects().length > 0;

export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, onPress, ...children) {
  const node = make("button", className, ...children);
  node.addEventListener("click", onPress);
  return node;
}

/** `replaceChildren`, which a TV's Chromium may lack. */
export function fill(node, ...children) {
  node.textContent = "";
  node.append(...children);
}

const drawn = new WeakMap();

/** Rebuilds a part only if its facts changed, so that focus, a touch and a screen reader keep their place. */
export function draw(node, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  fill(node, ...build().filter(Boolean));
  return true;
}

export const write = (node, text) => draw(node, text, () => [text]);

/** A card's drawing. One that has none, such as a host's own, gets the plain one. */
export function drawing(card) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", $(`card-${card}`) ? `#card-${card}` : "#card-");
  svg.setAttribute("class", "drawing");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** A name far longer than most is marked, so that it is cut and the others are not shrunk for it. */
export const nameNode = (name) => make("bdi", name.length > 24 || /[^ -]{15}/.test(name) ? "lengthy" : "", name);

export function heading(text) {
  const node = make("h2", "", text);
  node.tabIndex = -1;
  return node;
}

export const isLarge = () => document.documentElement.classList.contains("large");

/** The size in pixels below which no name or secret is shrunk on a phone. */
export const smallest = () => (isLarge() ? 20 : 14);

/** Shrinks a node's text until all of `box` shows and `tooMuch` is false, but not below `floor` pixels. */
export function fit(node, floor, box = node, tooMuch = () => false) {
  node.style.fontSize = "";
  let size = parseFloat(getComputedStyle(node).fontSize);
  while (size > floor && (box.scrollHeight > box.clientHeight + 1 || tooMuch())) {
    node.style.fontSize = `${(size = Math.max(floor, size * 0.94))}px`;
  }
}
