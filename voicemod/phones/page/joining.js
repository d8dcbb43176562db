// Taking a seat, and getting the phone ready.

import { buzz, canBuzz, rhythm } from "./buzz.js";
import { $, button, draw, make } from "./dom.js";
import { restartScanning } from "./scanning.js";
import { speak } from "./speech.js";
import { recall, remember } from "./store.js";
import { claimNotice, drawClaim } from "./table.js";

const REFUSALS = {
  taken: "That seat is on another phone. Give it up there; or, if that phone is lost, try again in half a minute.",
  night: "Seats are given by day. Use the shared keys until dawn.",
  paused: "Resume the game first: the table must hear that you ask for a seat.",
  busy: "Someone else is asking for a seat. Try again in a moment.",
  stopped: "The request for that seat was stopped. It can be made again in half a minute.",
};

export function drawJoining(table, { asking, refusal, refusals, token, view }, send) {
  const { taken, movable } = table.vacancies;
  const lost = token && !asking && !view && "This phone has no seat now.";
  draw($("refusal"), [refusal, refusals, lost], () => [REFUSALS[refusal] ?? lost]);
  draw($("seats"), [table.chairs.map(({ name }) => name), taken, movable], () =>
    table.chairs.map(({ seat, name }) => {
      const state = movable.includes(seat) ? "phone lost" : taken.includes(seat) ? "taken" : "free";
      const label = [make("bdi", "", name), " ", make("span", "small", `seat ${seat}, ${state}`)];
      return button(state === "taken" ? "quiet" : "", () => send(["take", seat]), ...label);
    }),
  );
  drawClaim(table, [asking, Boolean(view)], (name) => [
    claimNotice(table, asking ? `The table is told that you ask for ${name}'s seat. Wait a moment.` : `A phone asks for ${name}'s seat.`),
    asking && button("quiet", () => send(["release"]), "Never mind"),
    view && button("", () => send(["object"]), `That is not ${name}: stop it`),
  ]);
}

export function wireSetup(onChange) {
  $(canBuzz ? "cannot-buzz" : "can-buzz").hidden = true;
  for (const [id, wake] of [["try-wake", true], ["try-sleep", false]]) {
    $(id).lastElementChild.textContent = rhythm(wake).words;
    $(id).addEventListener("click", () => buzz(wake));
  }
  for (const id of ["large", "latch", "speak", "hush"]) {
    $(id).checked = Boolean(recall(id));
    $(id).addEventListener("change", () => {
      if (id === "speak") speak("");
      remember(id, $(id).checked ? "on" : "");
      if (id === "speak") speak("This is how your secrets will sound. Only you should hear it.");
      applySetup();
      onChange();
    });
  }
  for (const speed of $("scan").querySelectorAll("input")) {
    speed.checked = speed.value === recall("scan");
    speed.addEventListener("change", () => {
      remember("scan", speed.value);
      restartScanning();
      onChange();
    });
  }
  applySetup();
  restartScanning();
}

function applySetup() {
  document.documentElement.classList.toggle("large", Boolean(recall("large")));
  $("captions").setAttribute("aria-live", recall("hush") ? "off" : "polite");
}
