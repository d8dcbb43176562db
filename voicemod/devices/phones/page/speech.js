// The phone's own voice, for earphones. It is silent until it is asked for.

import { LANGUAGE } from "./say.js";
import { recall } from "./store.js";

/** Apple lists its joke and robot voices first, such as Albert and Bad News, and may call every voice the default. */
const ODD = /speech\.synthesis\.voice|eloquence/i;

function bestOf(voices) {
  const tag = (voice) => voice.lang.replace("_", "-");
  const merits = (voice) => [tag(voice).split("-")[0] === LANGUAGE.split("-")[0], !ODD.test(voice.voiceURI), tag(voice) === navigator.language, voice.default];
  const rank = (voice) => merits(voice).reduce((sum, merit) => 2 * sum + Boolean(merit), 0);
  return [...voices].sort((a, b) => rank(b) - rank(a))[0] ?? null;
}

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
  line.voice = bestOf(local);
  speechSynthesis.speak(line);
}

window.speechSynthesis?.getVoices(); // some browsers load the list only when first asked
