// The host's house rules, options and sound. The forms are drawn from the lists that the server sends.

import { $, button, draw, make, write } from "./dom.js";
import { say } from "./say.js";
import { toast } from "./toast.js";

const PIECE = 147_000; // bytes, which in Base64 fit in the server's longest message

const megabytes = (bytes) => Math.ceil(bytes / 1e6);

export function choiceField(id, label, choices, onChange) {
  const select = Object.assign(make("select", "", ...choices.map(([value, text]) => new Option(text, value))), { id });
  select.addEventListener("change", () => onChange(select.value));
  return make("div", "field", Object.assign(make("label", "", label), { htmlFor: id }), select);
}

function switchField(id, label, about, onChange) {
  const box = Object.assign(make("input"), { type: "checkbox", id });
  box.addEventListener("change", () => onChange(box.checked));
  return make("label", "field", box, make("span", "", label, " ", make("span", "small", about)));
}

function textField(id, label, about, maxLength, onChange) {
  const box = Object.assign(make("input"), { type: "text", id, maxLength, autocomplete: "off" });
  box.addEventListener("change", () => onChange(box.value));
  return make("div", "field", Object.assign(make("label", "", label, " ", make("span", "small", about)), { htmlFor: id }), box);
}

function drawFields(node, verb, fields, order) {
  const id = (key) => `${verb}-${key}`;
  const drawn = draw(node, fields.map(({ value, ...rest }) => rest), () =>
    fields.map(({ key, label, about, choices, longest }) => {
      const change = (value) => order(verb, [key, value], (refusal) => refusal && (toast(refusal), delete $(id(key)).dataset.value));
      if (longest) return textField(id(key), label, about, longest, change);
      return choices ? choiceField(id(key), label, choices, change) : switchField(id(key), label, about, change);
    }),
  );
  for (const { key, choices, value } of fields) {
    // Only when the server's value changes, or a pick would jump back while it is on its way.
    const control = $(id(key));
    if (!drawn && control.dataset.value === value) continue;
    control.dataset.value = value;
    if (choices) control.value = value;
    else control.checked = value === "true";
  }
}

export function drawOptions({ rules, options }, order) {
  drawFields($("house-rules"), "rule", rules, order);
  for (const group of new Set(options.map((option) => option.group))) {
    drawFields($(`options-${group}`), "option", options.filter((option) => option.group === group), order);
  }
}

/** Piece by piece, over the sealed link. `ask(message, onReply)` sends one. Gives the refusal, if there is one. */
async function upload(file, ask) {
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE) {
    write($("music-refusal"), say("host.music.busy", { n: Math.floor((100 * offset) / (file.size || 1)) }));
    const bytes = new Uint8Array(await file.slice(offset, offset + PIECE).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const refusal = await new Promise((onReply) => ask(["music", file.name, file.size, offset, data], onReply));
    if (refusal) return refusal;
  }
  return "";
}

export function wireSound(order, ask) {
  $("check").addEventListener("click", () => order("check_sound"));
  $("music-pick").addEventListener("click", () => $("music-file").click());
  $("music-drop").addEventListener("click", () => order("music"));
  $("music-file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    $("music-pick").disabled = true;
    write($("music-refusal"), await upload(file, ask).catch(() => say("refusal.music_lost")));
    $("music-pick").disabled = false;
    target.value = "";
  });
}

export function drawSound({ checking, findings, faults, hearing, lacking, fetched, failures, music }, order) {
  write($("check"), say(checking ? "host.check.busy" : "host.check.go"));
  $("check").toggleAttribute("data-closed", checking);
  const found = findings.length ? findings : faults.map((text) => ["", false, text]);
  draw($("findings"), [found, checking], () =>
    checking
      ? []
      : [
          ...found.map(([, well, text]) => make("p", well ? "" : "wary", make("b", "", say(well ? "host.check.good" : "host.check.bad")), " ", text)),
          found.some(([, well]) => !well) && make("p", "", say("host.check.anyway")),
        ],
  );
  const total = megabytes(lacking.reduce((sum, [, bytes]) => sum + bytes, 0));
  draw($("models"), [lacking, fetched === null, failures, hearing], () => [
    make("p", "", say(lacking.length ? "host.models.how" : "host.models.none")),
    lacking.length > 0 && make("ul", "", ...lacking.map(([use, bytes]) => make("li", "", say(`host.model.${use}`, { n: megabytes(bytes) })))),
    ...failures.map((text) => make("p", "wary", text)),
    lacking.length > 0 && fetched === null && button("", () => order("fetch"), say("host.models.go", { n: total })),
    hearing && make("p", "small", hearing),
  ]);
  $("progress").hidden = fetched === null;
  $("progress").value = fetched ?? 0;
  write($("music-now"), say(music ? "host.music.own" : "host.music.none", { name: music }));
  $("music-drop").hidden = !music;
}
