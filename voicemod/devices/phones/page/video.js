// A blank and silent MP4, of H.264 and AAC, which every phone plays. Fields are in the order of their standards.

/** Android gives a longer one a notification, and stops other apps' music for it. */
export const SECONDS = 4;

const BLOCKS = 8; // macroblocks along each side
const SIDE = 16 * BLOCKS;
const RATE = 44100;
const AAC_FRAME = 1024; // samples

const u16 = (...numbers) => numbers.flatMap((number) => [(number >>> 8) & 255, number & 255]);
const u32 = (...numbers) => numbers.flatMap((number) => u16(number >>> 16, number));
const zeros = (count) => Array(count).fill(0);
const letters = (text) => [...text].map((letter) => letter.charCodeAt(0));
const box = (type, ...parts) => [...u32(8 + parts.flat().length), ...letters(type), ...parts.flat()];
const descriptor = (tag, ...parts) => [tag, parts.flat().length, ...parts.flat()];

/** An Exp-Golomb code, as a string of bits. */
const ue = (number) => (number + 1).toString(2).padStart(2 * (number + 1).toString(2).length - 1, "0");
const nal = (header, ...bits) => [...header, ...`${bits.join("")}1`.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2))];

const BASELINE = [66, 0xc0, 30]; // profile, constraints and level
const SPS = nal([0x67, ...BASELINE], ue(0), ue(0), ue(2), ue(1), "0", ue(BLOCKS - 1), ue(BLOCKS - 1), "1100");
const PPS = nal([0x68], ue(0), ue(0), "00", ue(0), ue(0), ue(0), "000", ue(0), ue(0), ue(0), "000");
/** Predicted from its neighbours' mean, with no residual. */
const FLAT_BLOCK = `${ue(3)}${ue(0)}${ue(0)}1`;
/** One channel with no bands, and the end. */
const SILENCE = [0x00, 0xc8, 0x00, 0x07];
const AAC_LC_MONO = [0x12, 0x08];
const IDENTITY = u32(0x10000, 0, 0, 0, 0x10000, 0, 0, 0, 0x40000000);

function keyFrame(number) {
  const slice = nal([0x65], ue(0), ue(7), ue(0), "0000", ue(number % 2), "00", ue(0), FLAT_BLOCK.repeat(BLOCKS * BLOCKS));
  return [...u32(slice.length), ...slice];
}

const PICTURE = {
  id: 1,
  handler: "vide",
  side: SIDE,
  volume: 0,
  step: RATE,
  samples: Array.from({ length: SECONDS }, (_, number) => keyFrame(number)),
  header: box("vmhd", u32(1, 0, 0)),
  format: box(
    "avc1",
    u32(0, 1, 0, 0, 0, 0),
    u16(SIDE, SIDE, 72, 0, 72, 0, 0, 0, 1),
    zeros(32),
    u16(24, 0xffff),
    box("avcC", [1, ...BASELINE, 0xff, 0xe1], u16(SPS.length), SPS, [1], u16(PPS.length), PPS),
  ),
};

const SOUND = {
  id: 2,
  handler: "soun",
  side: 0,
  volume: 0x100,
  step: AAC_FRAME,
  samples: Array(Math.floor((SECONDS * RATE) / AAC_FRAME)).fill(SILENCE),
  header: box("smhd", u32(0, 0)),
  format: box(
    "mp4a",
    u32(0, 1, 0, 0),
    u16(1, 16, 0, 0, RATE, 0),
    box("esds", u32(0), descriptor(3, zeros(3), descriptor(4, [0x40, 0x15], zeros(11), descriptor(5, AAC_LC_MONO)), descriptor(6, [2]))),
  ),
};

/** Its samples lie in one chunk, at `offset` in the file. */
function track({ id, handler, side, volume, step, samples, header, format }, offset) {
  const count = samples.length;
  const table = box(
    "stbl",
    box("stsd", u32(0, 1), format),
    box("stts", u32(0, 1, count, step)),
    box("stsc", u32(0, 1, 1, count, 1)),
    box("stsz", u32(0, 0, count, ...samples.map(({ length }) => length))),
    box("stco", u32(0, 1, offset)),
  );
  return box(
    "trak",
    box("tkhd", u32(3, 0, 0, id, 0, count * step, 0, 0, 0), u16(volume, 0), IDENTITY, u16(side, 0, side, 0)),
    box(
      "mdia",
      box("mdhd", u32(0, 0, 0, RATE, count * step), u16(0x55c4, 0)),
      box("hdlr", u32(0, 0), letters(handler), zeros(13)),
      box("minf", header, box("dinf", box("dref", u32(0, 1), box("url ", u32(1)))), table),
    ),
  );
}

/** As a `data:` address. */
export function blankVideo() {
  const start = box("ftyp", letters("isom"), u32(0), letters("isomavc1mp41"));
  const [pictures, sounds] = [PICTURE.samples.flat(), SOUND.samples.flat()];
  const movie = box("mvhd", u32(0, 0, 0, RATE, SECONDS * RATE, 0x10000, 0x1000000, 0, 0), IDENTITY, zeros(24), u32(3));
  const first = start.length + 8;
  const file = [...start, ...box("mdat", pictures, sounds), ...box("moov", movie, track(PICTURE, first), track(SOUND, first + pictures.length))];
  return `data:video/mp4;base64,${btoa(String.fromCharCode(...file))}`;
}
