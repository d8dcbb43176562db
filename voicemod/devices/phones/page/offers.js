// The commands that a phone is offered: a few at hand, the cry at the bottom edge, and the rest under More.

import { BALLOTS } from "./ballot.js";
import { $, button, draw, heading, make } from "./dom.js";
import { hasWords, say } from "./say.js";

const LEADING = ["nominate", "second", "resume", "again", "guess"];
const BESIDE = ["call_vote", "dusk", "recap", "redeal", "undo"];
const QUESTIONS = ["help", "alive", "explain", "time", "out", "last_night", "accused", "majority", "deck", "wolves", "record", "room"];
/** A look at the shared screen is of no use on a phone. */
const LOOK = "look";
/** The conductor takes no cry so soon after nightfall. */
const LIGHTS_OUT_MS = 2000;

/** This seat's offers, spelt out, and without the slot that stands for the seat itself. */
export const offersOf = (table, view) =>
  view.prompt.offers
    .map((offer) => table.prompt.offers.find(({ command }) => command === offer) ?? offer)
    .filter((offer) => offer.command && offer.command !== LOOK)
    .map((offer) => ({
      ...offer,
      label: hasWords(`command.${offer.command}`) ? say(`command.${offer.command}`) : offer.label,
      slots: offer.slots.slice(Number(offer.own)),
    }));

/** While this phone is `asked` something, only the question's own buttons lead. Else the `invited` commands do. */
export function sortOffers(table, offers, asked, invited) {
  const cries = offers.filter((offer) => table.dark && offer.unconfirmed && !offer.slots.length);
  const others = offers.filter((offer) => !BALLOTS.includes(offer.command) && !cries.includes(offer));
  const near = asked ? [] : [...LEADING, ...BESIDE, table.scene === "deal" && "leave"];
  const first = others.filter((offer) => !asked && invited.includes(offer.command) && offer.command !== "hands");
  const usual = others.filter((offer) => near.includes(offer.command) || (offer.power && table.dark));
  const atHand = [...new Set([...first, ...usual])];
  return { cries, atHand, folded: others.filter((offer) => !atHand.includes(offer)) };
}

export const offerButton = ({ command, label }, begin, style = LEADING.includes(command) ? "lead" : "quiet") =>
  button(command === "undo" ? `${style} undo` : style, () => begin(command), label);

export const labels = (offers) => offers.map(({ command, label }) => [command, label]);

export function drawCries(cries, begin, darkSince) {
  draw($("cry"), labels(cries), () => cries.map((cry) => offerButton(cry, begin, "")));
  for (const node of $("cry").children) node.dataset.liveAt = darkSince + LIGHTS_OUT_MS;
}

export function drawMenu(folded, begin) {
  const kind = ({ power, command }) => (power ? "more.powers" : QUESTIONS.includes(command) ? "more.questions" : "more.game");
  draw($("menu"), labels(folded), () =>
    ["more.powers", "more.game", "more.questions"].flatMap((title) => {
      const buttons = folded.filter((offer) => kind(offer) === title).map((offer) => offerButton(offer, begin, "quiet"));
      return buttons.length ? [heading(say(title)), make("div", "choices", ...buttons)] : [];
    }),
  );
}
