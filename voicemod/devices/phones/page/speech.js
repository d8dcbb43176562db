// The phone's own voice, for earphones. It is silent until it is asked for.

import { LANGUAGE } from "./say.js";
import { recall } from "./store.js";

export function speak(text) {
  if (!recall("speak") || !window.speechSynthesis) return;
  const voices = speechSynthesis.getVoices();
  const local = voices.filter((voice) => voice.localService);
  // Any other voice would send the secret to a server.
  if (voices.length && !local.length) return;
  speechSynthesis.cancel();
  if (!text) return;
  const line = new SpeechSynthesisUtterance(text);
  line.lang = LANGUAGE;
  line.voice = local.find((voice) => voice.lang.startsWith(LANGUAGE.split("-")[0])) ?? local[0] ?? null;
  speechSynthesis.speak(line);
}

window.speechSynthesis?.getVoices(); // some browsers load the list only when first asked
