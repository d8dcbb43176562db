// The host's deck: suggested ones, and a builder that is drawn from the catalogue. It knows no card.

import { $, button, draw, drawing, heading, make } from "./dom.js";
import { hasWords, listed, say } from "./say.js";

const rows = new Map();

/** Which of the catalogue's groups is open. The extra cards would never be found under the printed ones. */
let open = 0;

export function drawCards(setup, order, onChange) {
  const cards = setup.groups.flatMap((group) => group.cards);
  draw($("styles"), setup.styles, () =>
    setup.styles.map(({ id, name, about }) => Object.assign(button("", () => order("style", [id]), name, " ", make("span", "small", about)), { value: id })),
  );
  for (const node of $("styles").children) node.ariaPressed = node.value === setup.style;
  draw($("hand"), [setup.deck, setup.spare, cards], () => hand(setup, cards));
  const [faults, doubts] = [setup.refusals, [...setup.warnings, ...untold(setup)]];
  draw($("problems"), [faults, doubts], () => [...faults.map((text) => make("p", "notice", text)), ...doubts.map((text) => make("p", "wary", text))]);
  const playable = setup.guests.length >= setup.fewest && !setup.refusals.length;
  draw($("odds"), [setup.odds, playable], () => (setup.odds ? odds(setup.odds) : [playable && make("p", "small", say("host.odds.wait"))]));
  drawCatalogue(setup, order, onChange);
}

function drawCatalogue({ groups, deck, own_file: path, own_fault: fault }, order, onChange) {
  const headings = groups.map((group) => group.heading);
  draw($("groups"), headings, () => headings.map((text, at) => button("quiet", () => ((open = at), onChange()), text)));
  [...$("groups").children].forEach((node, at) => (node.ariaPressed = at === open));
  const { cards, own } = groups[open];
  draw($("catalogue"), [groups[open], fault], () => [
    own && make("p", "notice", fault),
    cards.length > 0 && make("ul", "", ...cards.map((card) => cardRow(card, order))),
    own && make("p", "", say("host.own.how", { path })),
  ]);
  for (const { id } of cards) rows.get(id)(deck[id] ?? 0);
}

export const untold = (setup) => (setup.guests.every(({ name }) => name in setup.phones) ? [] : setup.untold.map((card) => say("problem.untold", { card })));

function hand({ deck, spare }, cards) {
  const counted = (pile) => cards.filter(({ id }) => pile[id]).map(({ id, name }) => [id, pile[id] > 1 ? say("host.copies", { n: pile[id], name }) : name]);
  return [
    heading(say("host.deck", { n: Object.values(deck).reduce((sum, copies) => sum + copies, 0) })),
    make("ul", "", ...counted(deck).map(([id, text]) => make("li", "", drawing(id), text))),
    counted(spare).length > 0 && make("p", "small", say("host.deck.spare", { cards: listed(counted(spare).map(([, text]) => text)) })),
  ];
}

function odds({ endings, games, minutes, words }) {
  const bar = ({ id, name, share }) => {
    const sand = make("span", "sand");
    sand.style.width = `${100 * share}%`;
    const label = hasWords(`host.odds.${id}`) ? say(`host.odds.${id}`) : say("host.odds.other", { name: name || id });
    return make("div", "", make("span", "", label), make("b", "", say("host.percent", { n: Math.round(100 * share) })), make("span", "glass", sand));
  };
  return [make("p", "", words), ...endings.map(bar), make("p", "small", say("host.odds", { games, minutes }))];
}

function cardRow({ id, name, about, wolf, most }, order) {
  const count = make("output");
  const stepper = (sign, label, by) => {
    const node = button("", () => order("card", [id, Number(count.value) + by]), sign);
    node.dataset.key = `${sign} ${id}`;
    return Object.assign(node, { ariaLabel: say(label, { name }) });
  };
  const [fewer, more] = [stepper("−", "host.fewer", -1), stepper("+", "host.more", 1)];
  const row = make(
    "li",
    "",
    drawing(id),
    make("b", "", name, " ", wolf && make("span", "tag", say("host.wolf")), !most && make("span", "small", say("host.fills"))),
    make("span", "stepper", most > 0 && fewer, count, most > 0 && more),
    make("p", "small", about),
  );
  rows.set(id, (copies) => {
    if (count.value !== String(copies)) count.value = copies;
    row.classList.toggle("in", copies > 0);
    fewer.toggleAttribute("data-closed", copies === 0);
    more.toggleAttribute("data-closed", copies >= most);
  });
  return row;
}
