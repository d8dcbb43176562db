// The host's list of guests: the invitation, adding, changing, and dragging the seats into order.

import { $, button, draw, heading, make, nameNode, write } from "./dom.js";
import { closeDialog, openDialog } from "./host-dialog.js";
import { choiceField } from "./host-forms.js";
import { say } from "./say.js";
import { recall } from "./store.js";
import { bare } from "./table.js";

const EDGE = 48; // pixels from the end of the list's window, within which a drag scrolls it

let dragged = null;

const labelled = (node, label) => Object.assign(node, { ariaLabel: label });

function keyed(node, key) {
  node.dataset.key = key;
  return node;
}

export function wireGuests(order, onChange) {
  $("add-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = $("add").value;
    $("add").value = "";
    const answers = [];
    let who = "";
    const add = () => order("add", [text, who, ...answers], onReply);
    const answer = (names) => (closeDialog(), answers.push(names), add());
    const questions = {
      was_here: (name) => askWho(name, (which) => ((who = which), add())),
      list_doubt: (about) => askMeant(...about.split("\n"), answer),
      list_declined: (names) => openDialog(say("refusal.list_declined", { text: names }), [], say("host.add.go"), () => answer("")),
    };
    const onReply = (refusal, status) => {
      const question = refusal && questions[status?.refusal];
      write($("add-refusal"), question ? "" : refusal);
      // The list stays in its box until it is taken, so that Cancel loses nothing.
      if (refusal) $("add").value ||= text;
      else if ($("add").value === text) $("add").value = "";
      if (question) question(status.about);
    };
    add();
  });
  $("add").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) event.preventDefault(), $("add-form").requestSubmit();
  });
  addEventListener("pointermove", follow);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => dragged && drop(order, end === "pointerup", onChange));
}

function askMeant(text, likeliest, answer) {
  const names = Object.assign(make("input"), { id: "meant", type: "text", value: likeliest });
  const label = Object.assign(make("label", "", say("host.add.meant")), { htmlFor: names.id });
  openDialog(say("refusal.list_doubt", { text }), [label, names], say("host.add.go"), () => answer(names.value));
}

function askWho(name, add) {
  const other = Object.assign(button("", () => (closeDialog(), add("other")), say("namesake.other", { name })), { type: "button" });
  openDialog(say("host.namesake", { name }), [other], say("namesake.same", { name }), () => (closeDialog(), add("same")));
}

function follow({ clientY }) {
  if (!dragged) return;
  const main = document.querySelector("main");
  const { top, bottom } = main.getBoundingClientRect();
  main.scrollTop += 12 * ((clientY > bottom - EDGE) - (clientY < top + EDGE));
  // The others move round it, for a node that is taken out of the page loses its touch.
  const middle = (row) => row.getBoundingClientRect().top + row.offsetHeight / 2;
  const { row } = dragged;
  while (row.nextElementSibling && clientY > middle(row.nextElementSibling)) row.before(row.nextElementSibling);
  while (row.previousElementSibling && clientY < middle(row.previousElementSibling)) row.after(row.previousElementSibling);
}

function drop(order, meant, onChange) {
  const { row, name, seat } = dragged;
  const to = [...$("seats").children].indexOf(row) + 1;
  const redrawn = () => (draw($("seats"), null, () => [...$("seats").children]), onChange());
  row.classList.remove("dragged");
  dragged = null;
  if (meant && to !== seat) order("move", [name, to], redrawn);
  else redrawn();
}

export function drawGuests(setup, table, order) {
  const { guests, phones, waiting, code } = setup;
  draw($("invite"), [table.address, code], () => invitation(table, code));
  write($("count"), say("host.seats", { n: guests.length }));
  write($("seats-how"), say(guests.length ? "host.seats.how" : "host.seats.none"));
  const asking = (name) =>
    make(
      "li",
      "",
      nameNode(name),
      keyed(labelled(button("quiet", () => order("remove", [name]), say("host.refuse.short")), say("host.refuse", { name })), `refuse ${name}`),
      keyed(labelled(button("lead", () => order("admit", [name]), say("host.admit.short")), say("host.admit", { name })), `admit ${name}`),
    );
  draw($("waiting"), waiting, () => (waiting.length ? [heading(say("host.waiting")), make("ul", "", ...waiting.map(asking))] : []));
  if (!dragged) draw($("seats"), [guests, phones], () => guests.map((guest, at) => seatRow(guest, at + 1, setup, order)));
}

function invitation({ address, qr }, code) {
  if (!address) return [make("p", "", say("host.invite.none"))];
  return [
    heading(say("host.invite")),
    Object.assign(make("img"), { src: qr, alt: say("tv.code") }),
    make("b", "", bare(address)),
    !recall("host") && make("p", "", say("host.invite.you")),
    make("p", "small", say("host.invite.tv", { address: bare(`${address}tv`) })),
    make("details", "small", make("summary", "", say("host.invite.help")), make("p", "", say("host.invite.cures"))),
    make("details", "small", make("summary", "", say("host.invite.show")), make("p", "", say("host.invite.code", { code }))),
  ];
}

function seatRow(guest, seat, setup, order) {
  const { name, misheard } = guest;
  const phone = setup.phones[name];
  const handle = keyed(labelled(make("button", "handle"), say("host.drag", { name })), `move ${name}`);
  const facts = [
    make("span", phone === false ? "small wary" : "small", say(phone ? "host.phone" : phone === false ? "host.phone.away" : "host.phone.none")),
    misheard && make("span", "small wary", say("host.misheard")),
  ];
  const change = keyed(labelled(button("quiet", () => edit(guest, seat, setup, order), say("host.edit.short")), say("host.edit", { name })), `edit ${name}`);
  const row = make("li", "", handle, make("span", "badge", String(seat)), make("span", "guest", nameNode(name), make("span", "facts", ...facts)), change);
  handle.addEventListener("pointerdown", () => {
    dragged = { row, name, seat };
    row.classList.add("dragged");
  });
  handle.addEventListener("keydown", (event) => {
    const to = seat + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
    if (to >= 1 && to <= setup.guests.length) event.preventDefault(), order("move", [name, to]);
  });
  return row;
}

function edit(listed, seat, setup, order) {
  const guest = { ...listed, alias: listed.aliases[0] ?? "" };
  const keys = ["name", "say", "alias"];
  const inputs = keys.map((key) => Object.assign(make("input"), { type: "text", id: `edit-${key}`, value: guest[key], maxLength: 200 }));
  const fields = inputs.map((input, at) => make("div", "", Object.assign(make("label", "", say(`host.edit.${keys[at]}`)), { htmlFor: input.id }), input));
  const seats = setup.guests.map((_, at) => [String(at + 1), String(at + 1)]);
  const place = choiceField("edit-seat", say("host.edit.seat"), seats, () => {});
  place.lastElementChild.value = seat;
  const refusal = Object.assign(make("p", "notice"), { role: "alert" });
  const done = (text) => (text ? (refusal.replaceChildren(text), refusal.scrollIntoView({ block: "nearest" })) : closeDialog());
  const other = (verb) => Object.assign(button("quiet", () => order(verb, [guest.name], done), say(`host.edit.${verb}`)), { type: "button" });
  const others = make("div", "choices", guest.name in setup.phones && other("free"), other("remove"));
  openDialog(say("host.edit", guest), [refusal, fields[0], place, ...fields.slice(1), guest.misheard && make("p", "wary", say("host.edit.misheard")), others], say("host.edit.save"), () => {
    const to = Number(place.lastElementChild.value);
    const move = (name) => (to === seat ? done("") : order("move", [name, to], done));
    if (inputs.every((input, at) => input.value === guest[keys[at]])) return move(guest.name);
    const name = inputs[0].value.trim().replace(/\s+/g, " ").normalize();
    order("edit", [guest.name, ...inputs.map(({ value }) => value), ...guest.aliases.slice(1)], (text) => (text ? done(text) : move(name)));
  });
}
