// What the phone remembers. A browser may refuse storage; the page then remembers until it is reloaded.

const memory = new Map();

// Speech is forgotten with the tab: at the next party there may be no earphones in.
const shelf = (key) => (key === "speak" ? sessionStorage : localStorage);

export function recall(key) {
  try {
    return shelf(key).getItem(`voicemod.${key}`) ?? memory.get(key) ?? "";
  } catch {
    return memory.get(key) ?? "";
  }
}

export function remember(key, value) {
  memory.set(key, value);
  try {
    shelf(key).setItem(`voicemod.${key}`, value);
  } catch {
    // `memory` has it.
  }
}
