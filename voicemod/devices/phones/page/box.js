// The box in which a guest types or dictates anything that could be said aloud. A question is answered here alone.

import { $, button, draw, make } from "./dom.js";
import { SIZE } from "./link.js";
import { say } from "./say.js";
import { speak } from "./speech.js";

export class Box {
  constructor(send, onChange) {
    Object.assign(this, { send, onChange, answer: null, seen: "", prompt: 0 });
    $("box").addEventListener("submit", (event) => {
      event.preventDefault();
      this.post($("sentence").value);
      $("sentence").value = "";
      $("sentence").blur(); // The keyboard would cover the answer.
    });
  }

  /** It goes on a beat and at the usual size, so nobody can tell that anything was asked. */
  post(text) {
    const letters = [...text.trim()];
    const message = () => ["say", letters.join(""), this.prompt];
    while (new TextEncoder().encode(JSON.stringify(message())).length > SIZE) letters.pop();
    if (letters.length) this.send(message(), { secret: true });
    this.hide();
  }

  hide() {
    this.answer = null;
    this.onChange();
  }

  draw(table, view) {
    const key = view?.answer ? JSON.stringify(view.answer) : "";
    const fresh = key && key !== this.seen;
    if (fresh) this.answer = view.answer;
    if (table.dark || !view) this.answer = null;
    // Whoever began to type before a question came is not answering it.
    if (!$("sentence").value) this.prompt = view?.prompt.id ?? 0;
    this.seen = key;
    $("box").hidden = table.dark || !view || table.scene === "farewell";
    const { answer } = this;
    draw($("reply"), answer, () => (answer?.lines ?? []).map((line) => make("p", "", line)));
    draw($("reply-buttons"), answer, () => [
      answer?.unsure && plain(say("box.yes"), () => this.post("yes")),
      answer && plain(say("box.hide"), () => this.hide()),
    ]);
    if (fresh && answer) {
      speak(answer.lines.join(" "));
      requestAnimationFrame(() => $("reply").scrollIntoView({ block: "nearest" }));
    }
  }
}

/** In a form, any other button would send it. */
const plain = (label, onPress) => Object.assign(button("quiet", onPress, label), { type: "button" });
