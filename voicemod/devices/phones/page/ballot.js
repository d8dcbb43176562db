// The ballot, or the forecast of a player who is out. Its two buttons have one place for the whole trial, and only
// the server marks them.

import { $ } from "./dom.js";
import { say } from "./say.js";

export const BALLOTS = ["ballot", "forecast"];

let command = "";

const buttons = () => $("ballot").querySelectorAll("button");

export function wireBallot(vote) {
  for (const node of buttons()) node.addEventListener("click", () => vote(command, Number(node.value)));
}

/** Gives whether it is shown. */
export function drawBallot(table, view, offers) {
  command = table.chairs[view.seat - 1].living ? "ballot" : "forecast";
  const open = offers.some((offer) => offer.command === command);
  $("ballot").hidden = table.scene !== "trial";
  $("ballot").setAttribute("aria-label", say(command));
  for (const node of buttons()) {
    const label = say(`${command}.${Number(node.value) ? "guilty" : "spare"}`);
    if (node.textContent !== label) node.textContent = label;
    node.setAttribute("aria-pressed", view.ballot === Boolean(Number(node.value)));
    node.toggleAttribute("data-closed", !open);
  }
  return !$("ballot").hidden;
}
