// The ballot. Its two buttons have one place for the whole trial, and only the server marks them.

import { $ } from "./dom.js";

export const BALLOT = "ballot";

const buttons = () => $("ballot").querySelectorAll("button");

export function wireBallot(vote) {
  for (const node of buttons()) node.addEventListener("click", () => vote(Number(node.value)));
}

/** Gives whether it is shown. */
export function drawBallot(table, view, offers) {
  const open = offers.some(({ command }) => command === BALLOT);
  $("ballot").hidden = table.scene !== "trial" || !table.chairs[view.seat - 1].living;
  for (const node of buttons()) {
    node.setAttribute("aria-pressed", view.ballot === Boolean(Number(node.value)));
    node.toggleAttribute("data-closed", !open);
  }
  return !$("ballot").hidden;
}
