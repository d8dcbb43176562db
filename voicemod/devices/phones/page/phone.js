// A player's page: puts the table's message and the seat's together.

import { Asking } from "./asking.js";
import { keepAwake } from "./awake.js";
import { drawBallot, wireBallot } from "./ballot.js";
import { Box } from "./box.js";
import { buzz } from "./buzz.js";
import { Card } from "./card.js";
import { $, draw, fit, isShown, make, write } from "./dom.js";
import { Joining } from "./joining.js";
import { Link } from "./link.js";
import { drawPane } from "./pane.js";
import { redraw, whenMissed } from "./presses.js";
import { listed, say } from "./say.js";
import { followPage, listenForSwitch, scanStep } from "./scanning.js";
import { applySetup, wireSetup } from "./setup.js";
import { speak } from "./speech.js";
import { ownToken, randomToken, recall, remember } from "./store.js";
import { drawLine, drawScores, drawTable, nameOf, showNewestCaption } from "./table.js";
import { toast } from "./toast.js";
import { askForTouch, listenForTouch } from "./touch.js";

/** So soon after dawn, a word about a missed tap would show who was tapping in the night. */
const DAWN_MS = 2000;

const main = document.querySelector("main");

let table = null;
let mine = null;
let settingUp = false;
let cutOff = false;
let darkUntil = -Infinity;
let secrets = "";
let scrolled = "";

const link = new Link({ tokens: () => [ownToken()], onNews, onLine });
const send = (message, how) => link.send(message, how);
const joining = new Joining(send, show);
const asking = new Asking(send, show);
const box = new Box(send, show);
listenForTouch(() => secrets, show);
const card = new Card(show);
listenForSwitch();

// On a beat like a secret, for only a phone that is in use would send it at night.
const tellScan = () => send(["scan", scanStep()], { secret: true });

function onNews(nextTable, nextSeat) {
  if (nextTable) onTable(nextTable);
  if (nextSeat) onSeat(nextSeat);
  show();
}

function onLine(up) {
  drawLine(up);
  if (up) return; // what is on the page stays stale until the seat's next message
  cutOff = true;
  show();
}

function onTable(next) {
  if (table?.dark) darkUntil = performance.now() + DAWN_MS;
  if (table && (next.dark !== table.dark || next.scene !== table.scene)) comeBack();
  if (next.dark && !table?.dark) toast("");
  table = next;
}

function onSeat(next) {
  if (joining.released && !next.name) {
    // Whoever has a copy of the old token must not get this phone's next seat with it.
    joining.released = settingUp = false;
    remember("token", randomToken(32));
    link.connect();
  }
  if (next.view && (cutOff || !mine?.view)) tellScan();
  if (next.view && mine?.view && next.view.buzz.serial !== mine.view.buzz.serial) {
    buzz(next.view.buzz.wake);
    comeBack();
  }
  if (next.late > mine?.late && !asking.tappedInSecret) tellByDay("tap.late");
  mine = next;
  cutOff = false;
}

/** The game comes first: nothing may lie over a call or a question. */
function comeBack() {
  settingUp = card.shown = asking.more = false;
}

function tellByDay(key) {
  if (table && !table.dark && performance.now() > darkUntil) toast(say(key));
}

function show() {
  if (!table || !mine) return;
  const focused = document.activeElement;
  redraw(drawPage);
  // Where the focused button has gone, a keyboard or a screen reader would be thrown back to the top.
  if (focused !== document.body && !isShown(focused)) focusMain();
  // In a game, a secret question gets its timer once it has been said. At the deal and in the rehearsal it may have none.
  followPage(Boolean(mine.view?.prompt.secret && asking.slot) && !table.timer && table.scene !== "deal");
}

function drawPage() {
  const { view } = mine;
  const fresh = view && asking.follow(table, view);
  if (fresh && asking.slot && asking.slot.kind !== "go") comeBack();
  keepAwake(Boolean(view) && !["lobby", "farewell"].includes(table.scene) && !table.settled);
  applySetup();
  drawTable(table);
  fit($("title"), 13);
  joining.draw(table, mine);
  write($("who"), view ? say("who", { name: nameOf(table, view.seat), n: view.seat }) : mine.name);
  drawScores(table, mine.name);
  $("recap").hidden = !table.recap;
  $("hosting").hidden = table.dark || !(recall("host") || table.scene === "lobby");
  draw($("notices"), table.notices, () => table.notices.map((text) => make("p", "notice", text)));
  $("open-setup").setAttribute("aria-expanded", settingUp);
  $("setup").hidden = !settingUp;
  $("join").hidden = settingUp || Boolean(mine.name) || mine.asking;
  $("play").hidden = settingUp || !mine.name;
  $("offers").hidden = !view;
  $("strip").hidden = !view;
  $("dock").hidden = !view || (table.scene === "lobby" && !view.face && !view.prompt.offers.length);
  // When the moderator dies in the night, eyes open. No phone may be left showing who was awake.
  $("ask").hidden = !view || (cutOff && table.dark);
  box.draw(table, view);
  if (view) drawSeat(view);
  else for (const id of ["card", "pane", "private", "card-read", "out", "aside"]) write($(id), "");
  const part = JSON.stringify([settingUp, asking.more, asking.key, asking.offer?.command, Boolean(view), joining.wanted]);
  if (part !== scrolled) main.scrollTop = 0;
  scrolled = part;
  pointDown();
}

/** A phone shows no scroll bar, and a list may happen to end at the edge. */
function pointDown() {
  const edge = main.getBoundingClientRect().bottom;
  $("dock").classList.toggle("more-below", [...main.querySelectorAll("button")].some((node) => node.getBoundingClientRect().bottom > edge + 12));
}

function drawSeat(view) {
  const guess = view.guess.length ? [say("card.guess", { names: listed(view.guess.map((seat) => nameOf(table, seat)), true) })] : [];
  card.draw({ ...view, notes: [...view.notes, ...guess] }, table.dark);
  asking.draw();
  drawOut(view);
  const half = asking.lines;
  const news = table.dark ? [view.buzz.wake && say("night.wake"), ...view.told, ...half] : view.told;
  const lines = cutOff ? [] : news.filter(Boolean);
  const touch = askForTouch(table.dark);
  const nothing = cutOff || lines.length || touch ? [] : [say(table.chairs[view.seat - 1].living ? "night.asleep" : "night.out")];
  drawPane(table.dark && (card.shown ? card.brief : [touch, ...lines.slice(view.buzz.wake && lines.length > 1 ? 1 : 0), ...nothing].filter(Boolean)), table.chairs);
  $("hint").hidden = drawBallot(table, view, asking.offers) || table.dark;
  write($("hint"), touch || say(hintFor(view)));
  $("hint").classList.toggle("brief", $("hint").textContent.length < 16);
  if (!$("hint").hidden) fit($("hint"), 14);
  if (lines.join(" ") !== secrets && (secrets = lines.join(" "))) speak(secrets);
  write($("private"), [recall("speak") && touch, secrets].filter(Boolean).join(" "));
  // In a trial the ballot has the hint's place.
  write($("aside"), $("hint").hidden && !table.dark ? touch || (view.seconding ? say("hint.seconding") : table.paused ? say("paused") : "") : "");
}

function offered(wanted) {
  return asking.offers.some(({ command }) => command === wanted);
}

function drawOut(view) {
  const out = !table.chairs[view.seat - 1].living && table.scene !== "over" && !asking.slot;
  const keys = out ? [offered("forecast") ? "out.forecast" : "out.may", view.guess.length ? "out.guessed" : "out.guess"] : [];
  draw($("out"), keys, () => keys.map((key) => make("p", "", say(key))));
}

function hintFor(view) {
  if (view.seconding) return "hint.seconding";
  if (table.paused) return "paused";
  if (asking.isOwnCard && !view.face) return asking.picked.length && !asking.changing ? "hint.paper.done" : "hint.paper";
  if (view.prompt.slots.length && view.prompt.slots[0].kind !== "go") return "hint.asked";
  if (table.scene === "over") return table.settled && !offered("again") ? "hint.story" : table.winners.includes(view.seat) ? "hint.won" : "hint.over";
  if (table.scene === "farewell") return "hint.farewell";
  if (table.scene === "lobby") return view.prompt.slots.length ? "hint.lobby" : "hint.lobby.evening";
  if (!table.chairs[view.seat - 1].living) return "hint.out";
  if (table.scene === "day" && offered("second")) return "hint.second";
  if (table.scene === "day" && offered("nominate")) return "hint.day";
  return { deal: view.face && "hint.deal", shot: "hint.shot" }[table.scene] || "hint.listen";
}

function focusMain() {
  const targets = [...document.querySelectorAll("main h2[tabindex], main button")];
  targets.find(isShown)?.focus({ preventScroll: true });
}

function setUp(open) {
  settingUp = open;
  show();
  if (!scanStep()) focusMain();
}

$("open-setup").addEventListener("click", () => setUp(!settingUp));
$("close-setup").addEventListener("click", () => setUp(false));
$("more").addEventListener("click", () => settingUp && setUp(false));
$("open-access").addEventListener("click", () => setUp(true));
addEventListener("resize", show);
// Whoever scans the code twice has two tabs. The other one follows the first to its seat.
addEventListener("storage", ({ key }) => key === "voicemod.token" && link.connect());
main.addEventListener("scroll", pointDown);
wireBallot((command, number) => asking.tap(command, [number]));
wireSetup(() => (show(), showNewestCaption()), tellScan);
whenMissed((node) => {
  if (!node || !("closed" in node.dataset)) tellByDay("tap.changed");
  else if (node.closest("#ballot")) tellByDay("ballot.closed");
});
applySetup();
