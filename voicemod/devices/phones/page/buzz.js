// Waking and sleeping by touch.
//
// The two rhythms have the same pulses and the same length; only the middle pulse moves. Each phone tosses a
// coin for which of them means "wake", so the room is always a mix of both and one phone that differs does
// not stand out.

import { recall, remember } from "./store.js";

const RHYTHMS = [
  { pattern: [90, 110, 90, 420, 90], words: "setup.buzz.early" },
  { pattern: [90, 420, 90, 110, 90], words: "setup.buzz.late" },
];

if (!recall("rhythm")) remember("rhythm", String(crypto.getRandomValues(new Uint8Array(1))[0] % 2));

export const canBuzz = "vibrate" in navigator;

export const rhythm = (wake) => RHYTHMS[(Number(recall("rhythm")) + Number(wake)) % 2];

export const buzz = (wake) => canBuzz && navigator.vibrate(rhythm(wake).pattern);
