// A message that is shown once and goes by itself. It lies over the page, so that no button moves for it.

import { $, fill } from "./dom.js";

const SHOWN_MS = 3000;
const MS_A_LETTER = 50;

let timer = 0;

export function toast(text) {
  fill($("toast"), text);
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), SHOWN_MS + MS_A_LETTER * text.length);
}
