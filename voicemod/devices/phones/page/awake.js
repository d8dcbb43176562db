// Keeps the screen on. A page that came by plain HTTP gets no wake lock, but no phone locks while a video plays.
//
// Browsers count a video that is out of sight only if it has a sound track and is not muted. WebKit counts none
// that loops, so this one is wound back by hand. It may start only once the page has been touched.

import { $ } from "./dom.js";
import { blankVideo, SECONDS } from "./video.js";

const video = Object.assign(document.createElement("video"), { playsInline: true, disableRemotePlayback: true, preload: "none", src: blankVideo() });

let wanted = false;
let loaded = false;

function follow() {
  if (wanted && !document.hidden) {
    if (video.paused) video.play().catch(({ name }) => name === "NotAllowedError" && ($("drowsy").hidden = !wanted));
  } else {
    video.pause();
    $("drowsy").hidden = true;
  }
}

function onTouch() {
  // WebKit lets a video that was loaded inside a touch start later by itself, as this one must at the deal.
  if (!loaded && video.paused) video.load();
  loaded = true;
  follow();
}

export function keepAwake(on) {
  wanted = on;
  follow();
}

video.addEventListener("play", () => ($("drowsy").hidden = true));
video.addEventListener("timeupdate", () => video.currentTime > SECONDS / 2 && (video.currentTime = 0));
document.addEventListener("visibilitychange", follow);
for (const type of ["touchend", "click", "keyup"]) addEventListener(type, onTouch, true);
