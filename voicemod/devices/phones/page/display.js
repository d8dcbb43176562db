// The table display. It takes no seat, so it is sent public facts only. A TV may have Chromium 68, so this file
// and all that it imports keep to ES2019.

import { $, draw, fit, make } from "./dom.js";
import { Link } from "./link.js";
import { LANGUAGE, say } from "./say.js";
import { drawStage } from "./stage.js";
import { bare, claimNotice, drawClaim, drawLine, drawScores, drawTable, showNewestCaption } from "./table.js";

/** Of the screen's height: 28 pixels at 1080p, which can be read across a room. */
const SMALLEST_NAME = 28.1 / 1080;

const smallestName = () => SMALLEST_NAME * Math.min(innerHeight, innerWidth);
const isTooWide = (node) => node.scrollWidth > node.clientWidth + 1;

let table = null;
let laidOut = "";

function show() {
  if (!table) return;
  if (table.locale !== LANGUAGE) return location.reload(); // The host has changed the room's.
  document.body.classList.toggle("crowded", table.chairs.length > 16);
  drawTable(table);
  drawClaim(table, null, (name) => [claimNotice(table, say("tv.claim", { name }))]);
  $("paused").hidden = !table.paused;
  $("empty").hidden = table.chairs.length > 0;
  $("chairs").hidden = !table.chairs.length;
  $("invitation").hidden = !table.qr;
  $("side").hidden = !(drawScores(table) | Boolean(table.qr));
  document.body.classList.toggle("scored", !$("scores").hidden);
  draw($("invitation"), table.qr, () => (table.qr ? invitation(table) : []));
  const address = $("invitation").querySelector("p");
  if (address) fit(address, 12, address, () => address.scrollWidth > address.clientWidth);
  fit($("title"), smallestName(), $("title"), () => isTooWide($("title")));
  const facts = JSON.stringify([table.chairs, $("chairs").textContent, $("chairs").clientWidth, $("chairs").clientHeight]);
  if (facts !== laidOut) layOut($("chairs"));
  laidOut = facts;
  drawStage(table);
  showNewestCaption(); // Its box may have changed size since the captions were drawn.
}

/** The names as large as they can be with no word broken. At the smallest size, a very long one is cut. */
function layOut(chairs) {
  const wide = chairs.clientWidth / (chairs.clientHeight || 1);
  chairs.style.setProperty("--columns", Math.max(1, Math.min(6, Math.round(Math.sqrt((chairs.children.length * wide) / 2.4)))));
  chairs.classList.remove("cut", "tight");
  const broken = () => [...chairs.querySelectorAll("bdi, body:not(.crowded) .facts")].some(isTooWide);
  fit(chairs, smallestName(), chairs, broken);
  chairs.classList.add("cut");
  chairs.classList.toggle("tight", chairs.scrollHeight > chairs.clientHeight + 1);
}

function invitation({ qr, address, scene }) {
  const [title, page] = scene !== "lobby" ? ["tv.scan.recap", "recap"] : ["tv.scan.join", ""];
  const code = make("img");
  Object.assign(code, { src: qr, alt: say("tv.code") });
  return [make("h2", "", say(title)), code, make("p", "", bare(address + page))];
}

$("too-old").remove();
addEventListener("resize", show);
new Link({ onNews: (next) => next && ((table = next), show()), onLine: (up) => drawLine(up, "trouble") });
