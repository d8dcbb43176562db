// Getting the phone ready.

import { buzz, canBuzz, rhythm } from "./buzz.js";
import { $ } from "./dom.js";
import { say } from "./say.js";
import { speak } from "./speech.js";
import { recall, remember } from "./store.js";

export function wireSetup(onChange, onScan) {
  $(canBuzz ? "cannot-buzz" : "can-buzz").hidden = true;
  for (const [id, wake] of [["try-wake", true], ["try-sleep", false]]) {
    $(id).lastElementChild.textContent = say(rhythm(wake).words);
    $(id).addEventListener("click", () => buzz(wake));
  }
  for (const id of ["large", "latch", "speak", "hush"]) {
    $(id).checked = Boolean(recall(id));
    $(id).addEventListener("change", () => {
      if (id === "speak") speak("");
      remember(id, $(id).checked ? "on" : "");
      if (id === "speak") speak(say("setup.speak.test"));
      onChange();
    });
  }
  for (const speed of $("scan").querySelectorAll("input")) {
    speed.checked = speed.value === recall("scan");
    speed.addEventListener("change", () => {
      remember("scan", speed.value);
      onScan();
      onChange();
    });
  }
}

export function applySetup() {
  document.documentElement.classList.toggle("large", Boolean(recall("large")));
  $("captions").setAttribute("aria-live", recall("hush") ? "off" : "polite");
}
