// The host's page. It takes no seat, and is sent the table's public message and the evening's set-up.

import { $, button, draw, isShown, make, write } from "./dom.js";
import { drawCards, untold } from "./host-cards.js";
import { askFirst, closeDialog } from "./host-dialog.js";
import { drawOptions, drawSound, wireSound } from "./host-forms.js";
import { drawGuests, wireGuests } from "./host-guests.js";
import { Link } from "./link.js";
import { keyOf, redraw, whenMissed } from "./presses.js";
import { listed, say } from "./say.js";
import { ownToken, recall, remember } from "./store.js";
import { claimNotice, drawClaim, drawLine, drawScores, drawTable } from "./table.js";
import { toast } from "./toast.js";

const STEPS = [...$("steps").children];

let table = null;
let status = null;
let setup = null;
let step = STEPS[0].value;
/** For each order that is under way, what to do with its refusal, or with none. */
const awaited = [];
let replies = 0;

const link = new Link({ tokens: () => [ownToken(), recall("host")], onNews, onLine, onSetup: (next) => ((setup = next), show()) });

function ask(message, onReply) {
  if (!link.live) return onReply(say("trouble"));
  awaited.push(onReply);
  link.send(message);
}

const order = (verb, args = [], onReply = (text) => toast(text)) => ask(["order", verb, ...args.map(String)], onReply);

function signIn(code) {
  awaited.push((refusal) => code && write($("code-refusal"), refusal));
  link.send(["host", code]);
}

function onLine(up) {
  drawLine(up);
  for (const onReply of awaited.splice(0)) onReply(say("trouble"));
  replies = 0;
  if (up) signIn("");
}

function onNews(nextTable, nextStatus) {
  const needsCard = table && nextTable && nextTable.scene !== table.scene && ["deal", "night", "trial"].includes(nextTable.scene);
  if (nextTable && table && nextTable.scene !== table.scene) closeDialog();
  if (nextTable && table && partOf(nextTable) !== partOf(table)) turnTo(STEPS[0].value);
  [table, status] = [nextTable ?? table, nextStatus ?? status];
  if (status?.host_token) remember("host", status.host_token);
  // Only the latest of several replies is sent.
  for (; replies < status?.replies && nextStatus; replies++) {
    awaited.shift()?.(status.refusal && replies === status.replies - 1 ? say(`refusal.${status.refusal}`, { text: status.about }) : "", status);
  }
  // A host who plays on this device needs their card now, even if a new connection has yet to sign in.
  if (needsCard && playsHere()) location.assign("/");
  show();
}

const partOf = ({ scene, settled }) => (scene === "lobby" ? scene : settled);

const playsHere = () => Boolean(status?.name);

function show() {
  if (!table || !status) return;
  const focused = document.activeElement;
  const key = focused.matches("button, select") && keyOf(focused);
  redraw(drawPage);
  if ($("dialog").open && $("dialog").dataset.deal) deal(true);
  if (key && !focused.isConnected) [...document.querySelectorAll("button, select")].find((node) => isShown(node) && keyOf(node) === key)?.focus();
}

function drawPage() {
  const open = Boolean(setup && (status.host || !status.replies));
  const lobby = open && table.scene === "lobby";
  drawTable(table);
  $("sign-in").hidden = open || !status.replies || status.host;
  $("steps").hidden = $("dock").hidden = !lobby;
  $("game").hidden = !open || lobby;
  $("closing").hidden = !(lobby && step === STEPS[0].value) && !(open && table.settled);
  $("end").hidden = table.scene === "farewell";
  drawClaim(table, open, (name) => [claimNotice(table, say("claim.other", { name })), open && button("", () => link.send(["object"]), say("claim.object", { name }))]);
  $("clear").hidden = !lobby || !(setup.guests.length || setup.waiting.length || table.evening.games);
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
  drawGuests(setup, table, order);
  drawCards(setup, order, show);
  drawOptions(setup, order);
  drawSound(setup, order);
  $("onward").hidden = !onward();
  if (onward()) write($("onward"), say("host.step.next", { step: onward().textContent }));
  $("play").hidden = !recall("host") && !playsHere();
  write($("play"), say(playsHere() ? "host.play.back" : "host.play"));
  const short = setup.fewest - setup.guests.length;
  const deck = setup.styles.find(({ id }) => id === setup.style)?.name ?? say("host.deck.own");
  const trouble = short > 0 ? say("host.need", { n: short }) : setup.refusals.length ? setup.refusals[0] : "";
  const asking = setup.waiting.length > 0 && !setup.dealing && !setup.refusals.length && say("host.asking", { n: setup.waiting.length });
  write($("next"), asking || trouble || say(setup.dealing ? "host.dealing" : "host.ready", { n: setup.guests.length, deck }));
  write($("remark"), setup.remark);
  write($("length"), setup.length);
  $("play").classList.toggle("lead", !playsHere());
  $("deal").toggleAttribute("data-closed", Boolean(trouble || setup.dealing));
}

/** The dialog follows the table for as long as it is open. */
function deal(again = false) {
  const names = (state) => setup.guests.map(({ name }) => name).filter((name) => setup.phones[name] === state);
  const [none, away] = [names(undefined), names(false)];
  const about = (key, guests) => guests.length > 0 && say(key, { names: listed(guests, true) });
  const notes = [
    setup.paper && say("host.deal.paper"),
    about(setup.shared_screen || setup.paper ? "host.deal.screen" : "host.deal.no_screen", setup.paper && !setup.shared_screen ? [] : none),
    about("host.deal.away", away),
  ].filter(Boolean);
  if (!notes.length) notes.push(say("host.deal.all"));
  if (recall("host") && !playsHere()) notes.unshift(say("host.deal.not_you"));
  if (setup.waiting.length) notes.push(about("host.deal.waiting", setup.waiting));
  notes.push(...untold(setup));
  if (setup.length) notes.push(setup.length);
  if (setup.lacking.some(([use]) => use === "whisper")) notes.push(say("host.deal.hearing"));
  const asked = [say("host.deal.sure", { n: setup.guests.length }), [...notes, ...setup.faults]];
  if (again && JSON.stringify(asked) === $("dialog").dataset.deal) return;
  askFirst(...asked, say("host.deal.go"), () => order("deal"));
  $("dialog").dataset.deal = JSON.stringify(asked);
}

const carefully = (verb) => () => askFirst(say(`host.${verb}.sure`), [], say(`host.${verb}`), () => order(verb));

function drawGame() {
  const offered = (wanted) => table.prompt.offers.some(({ command }) => command === wanted);
  const keyed = table.vacancies.taken.length < table.chairs.length;
  const over = ["over", "farewell"].includes(table.scene);
  const advice = over ? [] : [say("host.playing"), keyed && say("host.playing.keys"), ...setup.faults];
  draw($("game-advice"), advice, () => advice.filter(Boolean).map((text) => make("p", "", text)));
  const own = playsHere() && Object.assign(make("a", "button lead", say("host.play.back")), { href: "/" });
  // Once a next game has been asked for, not even Repeat is on offer.
  draw($("game-buttons"), [Boolean(own), table.paused, table.scene, table.settled, offered("repeat")], () => [
    own,
    table.scene === "over" && table.settled && (offered("repeat") ? button("lead", () => order("again"), say("host.again")) : make("p", "notice", say("hint.story"))),
    table.paused && button("lead", () => order("resume"), say("host.resume")),
    !table.paused && !table.settled && button("", () => order("pause"), say("host.pause")),
    !over && button("quiet", carefully("give_up"), say("host.give_up")),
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
$("deal").addEventListener("click", () => deal());
$("clear").addEventListener("click", carefully("clear"));
$("end").addEventListener("click", carefully("end"));
wireGuests(order, show);
wireSound(order, ask);
whenMissed((node) => toast(node === $("deal") && "closed" in node.dataset ? $("next").textContent : node && "closed" in node.dataset ? "" : say("tap.changed")));
