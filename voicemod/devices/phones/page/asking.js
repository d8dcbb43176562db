// Questions and commands as buttons. This knows no card: it draws whatever the prompt holds.
//
// In the dark every phone is given the same prompt and takes taps alike, awake or not. What differs goes in
// the pane, and the mark on a picked button has the same area as the mark on the others.

import { $, button, draw, fit, heading, isLarge, make, nameNode, smallest } from "./dom.js";
import { drawCries, drawMenu, labels, offerButton, offersOf, sortOffers } from "./offers.js";
import { listed, say, sentence } from "./say.js";
import { nameOf } from "./table.js";

const ANSWER = "answer";
const GUESS = "guess";
/** A secret tap and its echo each wait for a beat. Until then the phone marks what it has sent. */
const ECHO_MS = 1200;

export class Asking {
  constructor(send, onChange) {
    Object.assign(this, { send, onChange, offer: null, numbers: [], sent: null, more: false, going: false, key: "", darkSince: -Infinity });
    $("more").addEventListener("click", () => ((this.more = !this.more), onChange()));
  }

  /** What the pane should say of the question in hand. */
  get lines() {
    const { offer, numbers } = this;
    if (!offer && !numbers.length) return [];
    return [[offer && sentence(offer.label), this.chosen, this.isPair ? say("ask.another") : this.slot.question].filter(Boolean).join(" ")];
  }

  get slot() {
    const { slots } = this.offer ?? this.prompt;
    return slots[Math.min(this.numbers.length, slots.length - 1)];
  }

  get isPair() {
    const { secret, slots } = this.prompt;
    return !this.offer && secret && slots.length > 1 && slots.every(({ kind }) => kind === "player");
  }

  /** The secret answer that stands. */
  get picked() {
    return this.sent ?? this.view.picked;
  }

  /** Gives whether the question is a new one. Call it before `draw`. */
  follow(table, view) {
    if (table.dark && this.table && !this.table.dark) this.darkSince = performance.now();
    Object.assign(this, { table, view, prompt: view.prompt, offers: offersOf(table, view) });
    // A half-made command outlives other people's moves, but not a new question or the night.
    const key = JSON.stringify([view.prompt.slots.length && view.prompt.id, table.dark, table.scene]);
    const fresh = key !== this.key;
    // A guess is long in the making, so it waits while it is not on offer, whatever the table does by day.
    if (this.offer?.command === GUESS) this.guessing = this.numbers;
    if (table.dark || table.settled) this.guessing = null;
    const guess = this.guessing && this.offers.find(({ command }) => command === GUESS);
    const offer = guess || (!fresh && this.offers.find(({ command }) => command === this.offer?.command));
    if (guess) this.numbers = this.guessing.filter((number) => guess.slots[0].choices.some(([each]) => each === number));
    else if (fresh || (this.offer && !offer)) this.numbers = [];
    if (guess) this.guessing = null;
    if (fresh) Object.assign(this, { more: false, going: false, sent: null, changing: false, shuffle: new Map() });
    Object.assign(this, { key, offer: offer || null });
    return fresh;
  }

  draw() {
    const { table, slot } = this;
    const begin = (command) => this.begin(command);
    const { cries, atHand, folded } = sortOffers(table, this.offers, Boolean(slot) && slot.kind !== "go", this.view.invited);
    const among = table.dark && slot ? atHand : [];
    const apart = among.length || this.offer || this.going ? [] : atHand;
    this.more &&= folded.length > 0;
    $("more").toggleAttribute("data-closed", !folded.length);
    $("more").setAttribute("aria-expanded", this.more);
    $("menu").hidden = !this.more;
    $("floor").hidden = this.more;
    drawMenu(folded, begin);
    drawCries(cries, begin, this.darkSince);
    draw($("offers"), labels(apart), () => apart.map((offer) => offerButton(offer, begin, offer.power && !table.dark ? "lead" : undefined)));
    if (slot?.kind === "go") this.drawGo();
    else if (this.isOwnCard && this.picked.length && !this.changing) this.drawEntered();
    else this.drawQuestion(among);
  }

  /** A paper card is entered with the neighbours' eyes open. */
  get isOwnCard() {
    return !this.offer && !this.table.dark && this.prompt.secret && this.slot?.kind === "card";
  }

  drawEntered() {
    const change = () => ((this.changing = true), this.onChange());
    draw($("ask"), "entered", () => [make("div", "choices", button("quiet", change, say("ask.change")))]);
  }

  /** It moves the whole table on, which the first guest to join would not guess. So it takes two taps. */
  drawGo() {
    const going = (state) => () => ((this.going = state), this.onChange());
    const go = () => this.pick(this.slot.choices[0][0]);
    draw($("ask"), ["go", this.going], () =>
      this.going
        ? [heading(say("go.sure")), make("div", "choices yesno", button("", going(false), say("go.no")), button("lead", go, say("go.yes")))]
        : [heading(say("go.waiting")), make("div", "choices", button("", going(true), say("go.ready")))],
    );
  }

  drawQuestion(among) {
    const { table, prompt, offer, slot } = this;
    const steady = table.dark || !(offer || this.numbers.length);
    const step = () => (offer && slot.question ? say("ask.for", { command: offer.label, question: slot.question }) : (offer?.label ?? slot.question));
    const question = steady ? prompt.question || prompt.slots[0]?.question : step();
    const secret = !offer && prompt.secret;
    const pass = prompt.optional && (table.dark || (!offer && !slot?.many));
    const back = !table.dark && slot && (offer || this.numbers.length > 0 || (this.view.may_cancel && !secret && !pass && slot.kind !== "yesno"));
    const barred = table.dark || !offer?.distinct || slot.many || slot.kind !== "player" ? [] : this.named;
    const choices = slot?.choices.filter(([number]) => !barred.includes(number)).map(([number]) => [number, this.label(slot, number)]);
    // Where the finger lands must not tell which card it is.
    const place = ([number]) => this.shuffle.get(number) ?? this.shuffle.set(number, Math.random()).get(number);
    if (this.isOwnCard) choices.sort((one, other) => place(one) - place(other));
    const marked = (table.dark || secret || slot?.many) && !this.isOwnCard;
    const room = table.dark && slot && [$("ask").clientWidth, document.querySelector("main").clientHeight, smallest()];
    const facts = [this.key, question, slot?.kind, slot?.many, choices, marked, pass, Boolean(back), labels(among), room];
    const drawn = draw($("ask"), facts, () => [
      question && heading(question),
      slot &&
        make(
          "div",
          `choices ${slot.kind}`,
          ...choices.map(([number, label]) => this.choice(number, label, marked, question)),
          slot.many && button("lead", () => (this.numbers.length || offer?.command !== GUESS ? this.finish() : this.back()), say("ask.done")),
          pass && button("quiet", () => this.pass(), say("ask.pass")),
          back && button("quiet", () => this.back(), say("ask.back")),
          ...among.map((each) => offerButton(each, (command) => this.begin(command))),
        ),
    ]);
    if (drawn && room) layOut($("ask").lastElementChild);
    const many = slot?.many && this.numbers.slice((offer ?? prompt).slots.length - 1);
    const marks = many || (offer || this.numbers.length ? this.numbers : this.picked);
    for (const node of $("ask").querySelectorAll(".choice")) node.setAttribute("aria-pressed", marks.includes(Number(node.value)));
  }

  choice(number, label, marked, question) {
    const node = button(marked ? "answer choice" : "answer", () => this.pick(number), this.table.dark && this.slot.kind === "player" ? nameNode(label) : make("bdi", "", label));
    node.value = number;
    node.dataset.key = `${this.key} ${question} ${number}`; // the same Yes to another question is another button
    return node;
  }

  /** The players that the command in hand names already. */
  get named() {
    const players = this.numbers.filter((_, index) => this.offer.slots[index]?.kind === "player");
    return this.offer.own ? [this.view.seat, ...players] : players;
  }

  label(slot, number) {
    // In a wave of a quick night, a Yes with the number 0 may stand among the names.
    return slot.kind === "player" && number ? nameOf(this.table, number) : (slot.choices.find(([each]) => each === number)?.[1] ?? "");
  }

  get chosen() {
    const { slots } = this.offer ?? this.prompt;
    const names = this.numbers.map((number, index) => this.label(slots[Math.min(index, slots.length - 1)], number));
    return names.length ? sentence(listed(names, true)) : "";
  }

  begin(command) {
    // In the dark there is no Back button, for it would light one phone alone: the same button backs out.
    const offer = this.offer?.command === command ? null : this.offers.find((each) => each.command === command);
    const nominees = command === "second" ? (offer?.slots[0]?.choices ?? []) : [];
    Object.assign(this, { offer, numbers: nominees.length === 1 ? [nominees[0][0]] : [], more: false });
    if (offer) this.advance();
    else this.onChange();
  }

  pick(number) {
    const { slots } = this.offer ?? this.prompt;
    if (this.isPair) {
      // One name more takes the place of the oldest, so the marks are always the pick that stands.
      const standing = this.numbers.length ? this.numbers : this.picked;
      if (standing.includes(number)) return;
      this.numbers = standing.slice(1 - slots.length);
    }
    const at = this.slot.many ? this.numbers.indexOf(number, slots.length - 1) : -1;
    if (at < 0) this.numbers.push(number);
    else this.numbers.splice(at, 1);
    this.advance();
  }

  advance() {
    const { slots } = this.offer ?? this.prompt;
    if (this.numbers.length >= slots.length && !this.slot?.many) this.finish();
    else this.onChange();
  }

  /** It passes the question that is shown, which may be an earlier one of the same call. */
  pass() {
    this.numbers = [];
    this.finish();
  }

  back() {
    if (!this.offer && !this.numbers.length) return this.tap("cancel", []);
    Object.assign(this, { offer: null, numbers: [] });
    this.onChange();
  }

  finish() {
    const { offer, numbers, prompt } = this;
    Object.assign(this, { offer: null, numbers: [] });
    if (!offer && prompt.secret) {
      Object.assign(this, { sent: numbers, changing: false });
      clearTimeout(this.echo);
      this.echo = setTimeout(() => ((this.sent = null), this.onChange()), ECHO_MS);
    }
    const fresh = offer ? offer.unconfirmed : !this.table.dark && ["yesno", "go"].includes(prompt.slots[0].kind);
    this.tap(offer?.command ?? ANSWER, numbers, fresh);
  }

  tap(command, numbers, fresh = false) {
    const { table, view } = this;
    this.tappedInSecret = table.dark || table.prompt.secret || view.prompt.secret;
    this.send(["tap", command, numbers, view.prompt.id], { secret: this.tappedInSecret, fresh });
    this.onChange();
  }
}

/** In even columns, as large as the room allows. A name too long for a column at the smallest size takes more. */
function layOut(choices) {
  const buttons = [...choices.children];
  const columns = buttons.length > 16 && !isLarge() ? 3 : 2;
  choices.style.setProperty("--columns", columns);
  const uneven = () => buttons.slice(0, -columns).some((node) => node.offsetWidth > choices.clientWidth / columns);
  fit(choices, smallest(), document.querySelector("main"), uneven);
}
