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

/** What to ask of the player; empty if the phone is ready. By day the buzz does not matter, and `awake.js` asks for itself. */
export function askForTouch(dark) {
  const hint = touched ? "" : recall("speak") ? say("touch.speak") : dark ? say(canBuzz ? "touch.buzz" : "touch.awake") : "";
  asked = Boolean(hint);
  return hint;
}

/** `missed()` gives what the phone could not say meanwhile. */
export function listenForTouch(missed, onChange) {
  // An iPhone makes a click of a touch only where an element below the body listens for one.
  for (const part of document.body.children) part.addEventListener("click", () => {});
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
