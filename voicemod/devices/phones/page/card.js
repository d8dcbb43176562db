// The card and the notes, which are in the page only while they are asked for. All cards look alike.

import { $, draw, drawing, fit, make, smallest } from "./dom.js";
import { intercept } from "./presses.js";
import { say, sentence } from "./say.js";
import { scanStep } from "./scanning.js";
import { speak } from "./speech.js";
import { recall } from "./store.js";

const READING_MS = 8000;

const latched = () => Boolean(recall("latch") || scanStep());

export class Card {
  constructor(onChange) {
    Object.assign(this, { onChange, shown: false, view: null, dark: false });
    const hold = $("hold");
    const holding = (shown) => !latched() && this.show(shown);
    const isPress = (event) => event.key === " " || event.key === "Enter";
    hold.addEventListener("pointerdown", () => holding(true));
    for (const end of ["pointerup", "pointercancel", "pointerleave", "blur"]) hold.addEventListener(end, () => holding(false));
    hold.addEventListener("keydown", (event) => isPress(event) && holding(true));
    hold.addEventListener("keyup", (event) => isPress(event) && holding(false));
    hold.addEventListener("contextmenu", (event) => event.preventDefault());
    hold.addEventListener("click", () => this.glance());
    document.addEventListener("visibilitychange", () => this.show(false));
    intercept((event, doubled) => {
      if (!this.shown || !latched()) return false;
      // In the dark the card covers no name, so a tap on one is meant for it.
      const aimed = this.dark && !scanStep() && event.target.closest("main button, #cry button");
      if (aimed || !doubled) this.show(false);
      return !aimed;
    });
  }

  show(shown) {
    if (shown === this.shown) return;
    this.shown = shown;
    this.onChange();
  }

  /** A screen reader cannot hold. It gets the words, and the screen, which its user may not see, gets none. */
  glance() {
    if (latched()) this.show(true);
    const { face, notes } = this.view;
    const words = face ? [sentence(face.name), sentence(face.side), ...face.facts, ...[...notes].reverse(), face.description] : notes;
    $("card-read").replaceChildren(words.join(" "));
    speak(words.join(" "));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => $("card-read").replaceChildren(), READING_MS);
  }

  /** In the dark the card is told in the pane, which keeps its brightness. */
  get brief() {
    const { face, notes } = this.view;
    return [...notes.slice(-2), ...(face ? face.facts : []), face && say("card.brief", { card: face.name, side: face.side })].filter(Boolean);
  }

  draw(view, dark) {
    Object.assign(this, { view, dark });
    $("hold").hidden = !view.face && !view.notes.length;
    if ($("hold").hidden) this.shown = false;
    const label = say(latched() ? "card.tap" : "card.hold");
    // By day the neighbours can read this button, so it is the same with news as without.
    const hint = dark ? "" : say("card.news");
    const room = [$("hold").clientWidth, smallest()];
    if (draw($("hold"), [label, hint, room], () => [label, " ", make("span", "small", hint)])) fit($("hold"), 14);
    const open = this.shown && !dark;
    document.body.classList.toggle("card-open", this.shown && latched());
    $("card").hidden = !open;
    if (draw($("card"), open && [view.face, view.notes], () => (open ? faceOf(view) : []))) fit($("card"), smallest());
  }
}

const list = (lines) => lines.length > 0 && make("ul", "", ...lines.map((line) => make("li", "", line)));

function faceOf({ face, notes }) {
  return [
    drawing(face?.drawing),
    face && make("p", "face", face.name),
    face && make("p", "side", face.side),
    face && make("p", "", face.description),
    face && list(face.facts),
    list([...notes].reverse()),
    latched() && make("p", "small", say("card.close")),
  ];
}
