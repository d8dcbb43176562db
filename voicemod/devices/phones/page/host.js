// The host's page. It takes no seat, and is sent the table's public message and the evening's set-up.

import { $, button, draw, isShown, make, write } from "./dom.js";
import { drawCards, inWords, untold } from "./host-cards.js";
import { askFirst, closeDialog } from "./host-dialog.js";
import { drawOptions, drawSound, wireSound } from "./host-forms.js";
import { drawGuests, wireGuests } from "./host-guests.js";
import { Link } from "./link.js";
import { keyOf, redraw, whenMissed } from "./presses.js";
import { listed, say } from "./say.js";
import { recall, remember } from "./store.js";
import { drawLine, drawScores, drawTable } from "./table.js";
import { toast } from "./toast.js";

const STEPS = [...$("steps").children];

let table = null;
let status = null;
let desk = null;
let step = STEPS[0].value;
/** For each order that is under way, what to do with its refusal, or with none. */
let awaited = [];
let replies = 0;

const link = new Link({ token: () => recall("host"), onNews, onLine, onDesk: (next) => ((desk = next), show()) });

function order(verb, args = [], onReply = toast) {
  if (!link.live) return onReply(say("trouble"));
  awaited.push(onReply);
  link.send(["order", verb, ...args.map(String)]);
}

function signIn(code) {
  awaited.push((refusal) => code && write($("code-refusal"), refusal));
  link.send(["host", code]);
}

function onLine(up) {
  drawLine(up);
  if (!up) return;
  [awaited, replies] = [[], 0];
  signIn("");
}

function onNews(nextTable, nextStatus) {
  const dealt = table?.scene === "lobby" && nextTable && nextTable.scene !== "lobby";
  if (nextTable && table && nextTable.scene !== table.scene) closeDialog();
  if (nextTable && table && partOf(nextTable) !== partOf(table)) turnTo(STEPS[0].value);
  [table, status] = [nextTable ?? table, nextStatus ?? status];
  if (status?.token) remember("host", status.token);
  // Only the latest of several replies is sent.
  for (; replies < status?.replies && nextStatus; replies++) {
    awaited.shift()?.(status.refusal && replies === status.replies - 1 ? say(`refusal.${status.refusal}`, { text: status.about }) : "");
  }
  // A host who plays on this device needs their card now.
  if (dealt && status?.host && playsHere()) location.assign("/");
  show();
}

const partOf = ({ scene, settled }) => (scene === "lobby" ? scene : settled);

const playsHere = () => Boolean(recall("token") && desk?.guests.some(({ name }) => name === recall("name")));

function show() {
  if (!table || !status) return;
  const focused = document.activeElement;
  const key = focused.matches("button, select") && keyOf(focused);
  redraw(drawPage);
  if (key && !focused.isConnected) [...document.querySelectorAll("button, select")].find((node) => isShown(node) && keyOf(node) === key)?.focus();
}

function drawPage() {
  const open = Boolean(desk && (status.host || !status.replies));
  const lobby = open && table.scene === "lobby";
  drawTable(table);
  $("sign-in").hidden = open || !status.replies || status.host;
  $("steps").hidden = $("dock").hidden = !lobby;
  $("game").hidden = !open || lobby;
  $("closing").hidden = !(lobby && step === STEPS[0].value) && !(open && table.settled);
  $("clear").hidden = !lobby || !(desk.guests.length || desk.waiting.length || table.evening.games);
  // After a game the scores come before the long list of seats, and in the lobby after it.
  const home = lobby ? document.querySelector("main") : $("game").firstElementChild;
  if ($("closing").parentNode !== home) home.append($("closing"));
  $("recap").hidden = !table.recap;
  for (const node of STEPS) {
    $(`step-${node.value}`).hidden = !lobby || node.value !== step;
    node.ariaCurrent = node.value === step ? "step" : null;
  }
  drawScores(table);
  if (lobby) drawLobby();
  else if (open) drawGame();
}

function drawLobby() {
  drawGuests(desk, table, order);
  drawCards(desk, order, show);
  drawOptions(desk, order);
  drawSound(desk, order);
  $("onward").hidden = !onward();
  if (onward()) write($("onward"), say("host.step.next", { step: onward().textContent }));
  $("play").hidden = !recall("host");
  write($("play"), say(playsHere() ? "host.play.back" : "host.play"));
  const short = desk.fewest - desk.guests.length;
  const deck = desk.styles.find(({ id }) => id === desk.style)?.name ?? say("host.deck.own");
  const trouble = short > 0 ? say("host.need", { n: short }) : desk.refusals.length ? inWords(desk.refusals[0]) : "";
  const asking = desk.waiting.length > 0 && !desk.dealing && !desk.refusals.length && say("host.asking", { n: desk.waiting.length });
  write($("next"), asking || trouble || say(desk.dealing ? "host.dealing" : "host.ready", { n: desk.guests.length, deck }));
  write($("remark"), desk.remark);
  $("play").classList.toggle("lead", !playsHere());
  $("deal").toggleAttribute("data-closed", Boolean(trouble || desk.dealing));
}

function deal() {
  const names = (state) => desk.guests.map(({ name }) => name).filter((name) => desk.phones[name] === state);
  const [none, away] = [names(undefined), names(false)];
  const about = (key, guests) => guests.length > 0 && say(key, { names: listed(guests, true) });
  const notes = [
    desk.paper && say("host.deal.paper"),
    about(desk.shared_screen || desk.paper ? "host.deal.screen" : "host.deal.no_screen", desk.paper && !desk.shared_screen ? [] : none),
    about("host.deal.away", away),
  ].filter(Boolean);
  if (!notes.length) notes.push(say("host.deal.all"));
  if (recall("host") && !playsHere()) notes.unshift(say("host.deal.not_you"));
  if (desk.waiting.length) notes.push(about("host.deal.waiting", desk.waiting));
  notes.push(...untold(desk));
  if (desk.lacking.some(([use]) => use === "whisper")) notes.push(say("host.deal.hearing"));
  askFirst(say("host.deal.sure", { n: desk.guests.length }), [...notes, ...desk.faults], say("host.deal.go"), () => order("deal"));
}

const carefully = (verb) => () => askFirst(say(`host.${verb}.sure`), [], say(`host.${verb}`), () => order(verb));

function drawGame() {
  const offered = (wanted) => table.prompt.offers.some(({ command }) => command === wanted);
  const keyed = table.vacancies.taken.length < table.chairs.length;
  const advice = table.scene === "over" ? [] : [say("host.playing"), keyed && say("host.playing.keys"), ...desk.faults];
  draw($("game-advice"), advice, () => advice.filter(Boolean).map((text) => make("p", "", text)));
  const own = playsHere() && Object.assign(make("a", "button lead", say("host.play.back")), { href: "/" });
  // Once a next game has been asked for, not even Repeat is on offer.
  draw($("game-buttons"), [Boolean(own), table.paused, table.scene === "over", table.settled, offered("repeat")], () => [
    own,
    table.settled && (offered("repeat") ? button("lead", () => order("again"), say("host.again")) : make("p", "notice", say("hint.story"))),
    table.paused && button("lead", () => order("resume"), say("host.resume")),
    !table.paused && !table.settled && button("", () => order("pause"), say("host.pause")),
    table.scene !== "over" && button("quiet", carefully("give_up"), say("host.give_up")),
  ]);
}

const onward = () => STEPS[STEPS.findIndex(({ value }) => value === step) + 1];

function turnTo(wanted) {
  step = wanted;
  document.querySelector("main").scrollTop = 0;
}

const goTo = ({ value }) => (turnTo(value), show());

for (const node of STEPS) node.addEventListener("click", () => goTo(node));
$("onward").addEventListener("click", () => goTo(onward()));
$("sign-in").addEventListener("submit", (event) => (event.preventDefault(), signIn($("code").value.replace(/\D/g, "") || "-")));
$("say-code").addEventListener("click", () => {
  awaited.push((refusal) => write($("code-refusal"), refusal));
  link.send(["code"]);
});
$("deal").addEventListener("click", deal);
$("clear").addEventListener("click", carefully("clear"));
$("end").addEventListener("click", carefully("end"));
wireGuests(order, show);
wireSound(order);
whenMissed((node) => toast(node === $("deal") && "closed" in node.dataset ? $("next").textContent : node && "closed" in node.dataset ? "" : say("tap.changed")));
