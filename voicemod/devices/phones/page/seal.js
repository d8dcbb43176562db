// The page's half of the sealed link: X25519 from RFC 7748, and ChaCha20-Poly1305 from RFC 8439. A page that came
// by plain HTTP has no `crypto.subtle`. `seal.py` describes the exchange.
//
// BigInt does not take constant time. That is safe here because each private key is used for one connection.

const [ZERO, ONE, EIGHT, WORD] = [0, 1, 8, 32].map(BigInt);
const twoTo = (power) => ONE << BigInt(power);

const FIELD = twoTo(255) - BigInt(19);
const A24 = BigInt(121665);
const BASE_POINT = Uint8Array.of(9);
const POLY_PRIME = twoTo(130) - BigInt(5);
const POLY_CLAMP = BigInt("0x0ffffffc0ffffffc0ffffffc0fffffff");
const SIGMA = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const TAG = 16;
const NOTHING = new Uint8Array(0);

const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Both RFCs write numbers with the lowest byte first. */
const toNumber = (bytes) => bytes.reduceRight((sum, byte) => (sum << EIGHT) + BigInt(byte), ZERO);

const toBytes = (number, length) => new Uint8Array(length).map((_, at) => Number(BigInt.asUintN(8, number >> BigInt(8 * at))));

function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** The Montgomery ladder of RFC 7748, section 5. Remainders may be negative until the last line. */
export function x25519(scalar, point) {
  const times = (a, b) => (a * b) % FIELD;
  const bits = Uint8Array.from(scalar);
  bits[0] &= 248;
  bits[31] |= 64;
  const u = BigInt.asUintN(255, toNumber(point));
  let rungs = [[ONE, ZERO], [u, ONE]];
  for (let at = 254; at >= 0; at--) {
    const bit = (bits[at >> 3] >> (at & 7)) & 1;
    const [[x2, z2], [x3, z3]] = [rungs[bit], rungs[1 - bit]];
    const [aa, bb] = [times(x2 + z2, x2 + z2), times(x2 - z2, x2 - z2)];
    const [da, cb] = [times(x3 - z3, x2 + z2), times(x3 + z3, x2 - z2)];
    const doubled = [times(aa, bb), times(aa - bb, aa + A24 * (aa - bb))];
    const added = [times(da + cb, da + cb), times(u, times(da - cb, da - cb))];
    rungs = bit ? [added, doubled] : [doubled, added];
  }
  // x / z is x times z to the power of p - 2.
  let [x, z] = rungs[0];
  for (let power = FIELD - ONE - ONE; power > ZERO; power >>= ONE) {
    if (power & ONE) x = times(x, z);
    z = times(z, z);
  }
  return toBytes((x + FIELD) % FIELD, 32);
}

function mix(state, sum, term, target, turn) {
  state[sum] += state[term];
  const word = state[target] ^ state[sum];
  state[target] = (word << turn) | (word >>> (32 - turn));
}

function quarterRound(state, a, b, c, d) {
  mix(state, a, b, d, 16);
  mix(state, c, d, b, 12);
  mix(state, a, b, d, 8);
  mix(state, c, d, b, 7);
}

/** RFC 8439, section 2.4. */
export function chacha20(key, nonce, counter, text) {
  const words = (bytes) => Array.from({ length: bytes.length / 4 }, (_, at) => viewOf(bytes).getInt32(4 * at, true));
  const start = Int32Array.of(...SIGMA, ...words(key), counter, ...words(nonce));
  const [state, result] = [new Int32Array(16), new Uint8Array(text.length)];
  for (let offset = 0; offset < text.length; offset += 64, start[12]++) {
    state.set(start);
    for (let round = 0; round < 10; round++) {
      for (let at = 0; at < 4; at++) quarterRound(state, at, 4 + at, 8 + at, 12 + at);
      for (let at = 0; at < 4; at++) quarterRound(state, at, 4 + ((at + 1) & 3), 8 + ((at + 2) & 3), 12 + ((at + 3) & 3));
    }
    for (let at = 0; at < 64 && offset + at < text.length; at++) {
      result[offset + at] = text[offset + at] ^ ((state[at >> 2] + start[at >> 2]) >>> (8 * (at & 3)));
    }
  }
  return result;
}

/** RFC 8439, section 2.5, for a message of whole blocks, which is all that the AEAD makes. */
function poly1305(key, blocks) {
  const [r, view] = [toNumber(key.subarray(0, 16)) & POLY_CLAMP, viewOf(blocks)];
  let sum = ZERO;
  for (let offset = 0; offset < blocks.length; offset += 16) {
    let block = ONE;
    for (let at = 12; at >= 0; at -= 4) block = (block << WORD) | BigInt(view.getUint32(offset + at, true));
    sum = ((sum + block) * r) % POLY_PRIME;
  }
  return toBytes(sum + toNumber(key.subarray(16)), TAG);
}

function tagOf(key, nonce, cipher, extra) {
  const padding = (part) => new Uint8Array(-part.length & 15);
  const length = (part) => toBytes(BigInt(part.length), 8);
  const blocks = joined(extra, padding(extra), cipher, padding(cipher), length(extra), length(cipher));
  return poly1305(chacha20(key, nonce, 0, new Uint8Array(32)), blocks);
}

/** RFC 8439, section 2.8. */
export function encrypt(key, nonce, text, extra = NOTHING) {
  const cipher = chacha20(key, nonce, 1, text);
  return joined(cipher, tagOf(key, nonce, cipher, extra));
}

/** Null if the frame is not whole. */
export function decrypt(key, nonce, frame, extra = NOTHING) {
  if (frame.length < TAG) return null;
  const cipher = frame.subarray(0, -TAG);
  const differences = tagOf(key, nonce, cipher, extra).reduce((sum, byte, at) => sum | (byte ^ frame[cipher.length + at]), 0);
  return differences ? null : chacha20(key, nonce, 1, cipher);
}

const nonceOf = (count) => toBytes(BigInt(count), 12);

export class Seal {
  constructor(privateKey = crypto.getRandomValues(new Uint8Array(32))) {
    Object.assign(this, { privateKey, publicKey: x25519(privateKey, BASE_POINT), agreed: false, sent: 0, received: 0 });
  }

  /** Gives whether the server's public key is valid. */
  agree(theirs) {
    if (theirs.length !== 32) return false;
    const shared = x25519(this.privateKey, theirs);
    const keys = chacha20(shared, nonceOf(0), 1, new Uint8Array(64));
    Object.assign(this, { privateKey: null, up: keys.subarray(0, 32), down: keys.subarray(32), agreed: shared.some(Boolean) });
    return this.agreed;
  }

  close(bytes) {
    return encrypt(this.up, nonceOf(this.sent++), bytes);
  }

  open(frame) {
    return decrypt(this.down, nonceOf(this.received++), frame);
  }
}
