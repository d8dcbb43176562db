// The page's words, which the server sends in the phone's language.

const words = JSON.parse(document.getElementById("words").textContent);

export const LANGUAGE = document.documentElement.lang;

const plurals = new Intl.PluralRules(LANGUAGE);

export const hasWords = (key) => key in words;

export function say(key, blanks = {}) {
  const entry = words[key];
  const text = typeof entry === "string" ? entry : (entry[plurals.select(blanks.n)] || entry.other);
  return text.replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
}

export const sentence = (text) => say("sentence", { text });

/** With no "and", unless it is asked for. Safari before 14.1 has no ListFormat. */
export const listed = (items, and = false) =>
  Intl.ListFormat ? new Intl.ListFormat(LANGUAGE, { style: and ? "long" : "narrow" }).format(items) : items.join(", ");
