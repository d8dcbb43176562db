// The host's one dialog.

import { $, button, heading, make } from "./dom.js";
import { redraw } from "./presses.js";
import { say } from "./say.js";

export const closeDialog = () => redraw(() => $("dialog").close());

/** `parts` stand between the title and the two buttons. It stays open until `closeDialog`. */
export function openDialog(title, parts, action, onSubmit) {
  const cancel = Object.assign(button("", closeDialog, say("host.cancel")), { type: "button" });
  const top = Object.assign(heading(title), { id: "dialog-title" });
  const form = make("form", "", top, ...parts, make("div", "choices", cancel, make("button", "lead", action)));
  form.addEventListener("submit", (event) => (event.preventDefault(), onSubmit()));
  redraw(() => {
    $("dialog").replaceChildren(form);
    delete $("dialog").dataset.deal;
    if (!$("dialog").open) $("dialog").showModal();
    top.focus();
  });
}

export const askFirst = (question, notes, action, act) =>
  openDialog(question, notes.map((note) => make("p", "", note)), action, () => (closeDialog(), act()));
