// The table display. It takes no seat, so it is sent public facts only.

import { $, draw, fit, make } from "./dom.js";
import { Link } from "./link.js";
import { say } from "./say.js";
import { claimNotice, drawClaim, drawLine, drawTable } from "./table.js";

/** Of the screen's height: 28 pixels at 1080p, which can be read across a room. */
const SMALLEST_NAME = 28.1 / 1080;

let table = null;
let laidOut = "";

function show() {
  if (!table) return;
  document.body.classList.toggle("crowded", table.chairs.length > 16);
  drawTable(table);
  drawClaim(table, null, (name) => [claimNotice(table, say("tv.claim", { name }))]);
  $("paused").hidden = !table.paused;
  $("invitation").hidden = !table.qr;
  draw($("invitation"), table.qr, () => (table.qr ? invitation(table) : []));
  const address = $("invitation").querySelector("p");
  if (address) fit(address, 12, address, () => address.scrollWidth > address.clientWidth);
  const facts = JSON.stringify([table.chairs, $("chairs").clientWidth, $("chairs").clientHeight]);
  if (facts !== laidOut) layOut($("chairs"));
  laidOut = facts;
}

/** The names as large as they can be with no word broken. At the smallest size, a very long one is cut. */
function layOut(chairs) {
  const wide = chairs.clientWidth / chairs.clientHeight;
  chairs.style.setProperty("--columns", Math.max(1, Math.min(6, Math.round(Math.sqrt((chairs.children.length * wide) / 2.4)))));
  chairs.classList.remove("cut");
  const broken = () => [...chairs.querySelectorAll("bdi")].some((name) => name.scrollWidth > name.clientWidth + 1);
  fit(chairs, SMALLEST_NAME * Math.min(innerHeight, innerWidth), chairs, broken);
  chairs.classList.add("cut");
}

function invitation({ qr, address }) {
  const code = make("img");
  Object.assign(code, { src: qr, alt: say("tv.code") });
  return [make("h2", "", say("tv.scan")), code, make("p", "", address.replace(/^http:\/\/|\/$/g, ""))];
}

addEventListener("resize", show);
new Link({ onNews: (next) => next && ((table = next), show()), onLine: drawLine });
