// A browser buzzes only once the page has been touched, and Safari speaks only once it has been made to speak
// inside a touch. A reload forgets both.

import { canBuzz } from "./buzz.js";
import { intercept } from "./presses.js";
import { say } from "./say.js";
import { scanStep } from "./scanning.js";
import { speak } from "./speech.js";
import { recall } from "./store.js";

let touched = false;
let asked = false;

/** What to ask of the player; empty if the phone is ready. The buzz matters only in the dark. */
export function askForTouch(dark) {
  const hint = touched ? "" : recall("speak") ? say("touch.speak") : canBuzz && dark ? say("touch.buzz") : "";
  asked = Boolean(hint);
  return hint;
}

/** `missed()` gives what the phone could not say meanwhile. */
export function listenForTouch(missed, onChange) {
  intercept((event) => {
    if (touched) return false;
    touched = true;
    speak(missed() || say("touch.spoken"));
    // To the ring a touch anywhere is a pick, and this one was only asked for.
    const obeyed = asked && scanStep() > 0 && event.type === "click";
    setTimeout(onChange);
    return obeyed;
  });
}
