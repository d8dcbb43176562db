// What the phone remembers. A browser may refuse storage; the page then remembers until it is reloaded.

const memory = new Map();

// Speech is forgotten with the tab: at the next party there may be no earphones in.
const shelf = (key) => (key === "speak" ? sessionStorage : localStorage);

export function recall(key) {
  try {
    const stored = shelf(key).getItem(`voicemod.${key}`);
    return stored === null ? memory.get(key) || "" : stored;
  } catch {
    return memory.get(key) || "";
  }
}

export const randomToken = (bytes) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** What proves that a seat is this phone's. It is stored before a seat is asked for, so no lost reply can lose it. */
export function ownToken() {
  if (!recall("token")) remember("token", randomToken(32));
  return recall("token");
}

export function remember(key, value) {
  memory.set(key, value);
  try {
    shelf(key).setItem(`voicemod.${key}`, value);
  } catch {
    // `memory` has it.
  }
}
