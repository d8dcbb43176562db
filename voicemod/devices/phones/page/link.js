// The sealed line to the moderator. Every message has one size, and each beat is answered whether or not there is
// anything to say, so a secret tap looks like no tap.

import { Seal } from "./seal.js";
import { randomToken, recall, remember } from "./store.js";

const SPACING_MS = Number(document.documentElement.dataset.settle);
export const SIZE = 256;
const SILENT_MS = 1500; // six beats missed
const WOKEN_MS = 600;
const CONNECT_MS = 3000;
const SLOWEST_MS = 12000;
const RETRY_MS = 250;
const STALE_MS = 3000;

export class Link {
  constructor({ tokens = () => [""], onNews, onLine, onSetup }) {
    Object.assign(this, { tokens, onNews, onLine, onSetup, waiting: [], tapped: -Infinity, patience: CONNECT_MS });
    remember("mark", randomToken(12)); // The server tells a second phone from a second tab by this.
    this.connect();
    setInterval(() => this.check(), RETRY_MS);
    // A socket that died while the phone slept still looks open.
    const woken = () => Date.now() - this.heard > WOKEN_MS && !document.hidden && this.connect();
    document.addEventListener("visibilitychange", woken);
    addEventListener("online", woken);
  }

  /** A secret message waits for the next beat. So does a `fresh` one, if the server would take it for a double tap. */
  send(message, { secret = false, fresh = false } = {}) {
    if (!secret && this.live && !this.waiting.length && this.isDue({ fresh })) return this.post(message);
    // Only the latest answer counts, and a queue of old ones would make it late.
    if (message[0] === "tap") this.waiting = this.waiting.filter((old) => old.message[0] !== message[0] || old.message[1] !== message[1]);
    this.waiting.push({ message, fresh, at: Date.now() });
  }

  isDue({ fresh }) {
    return !fresh || Date.now() - this.tapped >= SPACING_MS;
  }

  post(message) {
    if (message[0] === "tap") this.tapped = Date.now();
    const text = new TextEncoder().encode(JSON.stringify(message));
    const padded = new Uint8Array(Math.max(SIZE, text.length)).fill(" ".charCodeAt(0));
    padded.set(text);
    this.socket.send(this.seal.close(padded));
  }

  check() {
    const quiet = Date.now() - this.heard;
    // Only at a second look, for a page that was held up has yet to read what came meanwhile.
    const silent = this.doubted && quiet > SILENT_MS;
    this.doubted = quiet > SILENT_MS / 2;
    if (!this.live && quiet > this.patience) {
      // On a very slow link, tries of one length would all be cut short.
      this.patience = Math.min(2 * this.patience, SLOWEST_MS);
      this.drop();
    } else if (this.socket.readyState > WebSocket.OPEN || (this.live && silent)) this.drop();
  }

  drop() {
    this.onLine(false);
    this.connect();
  }

  connect() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = null;
      this.socket.close();
    }
    Object.assign(this, { live: false, heard: Date.now(), pieces: "", table: null });
    this.socket = new WebSocket(`ws://${location.host}/socket?language=${document.documentElement.lang}`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.socket.send((this.seal = new Seal()).publicKey);
    this.socket.onmessage = ({ data }) => this.unseal(new Uint8Array(data));
  }

  unseal(bytes) {
    this.heard = Date.now();
    if (!this.seal.agreed) return this.seal.agree(bytes) ? this.post(["hello", ...this.tokens()]) : this.drop();
    const frame = this.seal.open(bytes);
    return frame ? this.receive(new TextDecoder().decode(frame)) : this.drop();
  }

  receive(frame) {
    this.patience = CONNECT_MS;
    if (!this.live) this.onLine((this.live = true));
    // A private frame always follows, and the two are drawn together: one alone may not fit the other's past.
    if (frame[0] === "{") return void (this.table = JSON.parse(frame));
    if (frame[0] === "h") return this.onSetup(JSON.parse(frame.slice(1)));
    if (frame[0] === "b") {
      // Before any drawing, whose length might depend on what there is to draw.
      this.waiting = this.waiting.filter(({ at }) => this.heard - at < STALE_MS);
      this.post(this.waiting.length && this.isDue(this.waiting[0]) ? this.waiting.shift().message : ["idle", recall("mark")]);
    }
    this.pieces += frame.slice(2);
    const { table } = this;
    const message = frame[1] === "." && this.pieces.trim();
    if (frame[1] === ".") this.pieces = "";
    this.table = null;
    if (table || message) this.onNews(table, message ? JSON.parse(message) : null);
  }
}
