// Taking a seat.

import { $, button, draw, heading, make, write } from "./dom.js";
import { SIZE } from "./link.js";
import { say } from "./say.js";
import { claimNotice, drawClaim } from "./table.js";
import { toast } from "./toast.js";

/** What is cut off here is too long for a name in any case, and is refused as that. */
function fitted(verb, name, ...rest) {
  let text = name;
  while (JSON.stringify([verb, text, ...rest]).length > SIZE) text = [...text.slice(0, SIZE)].slice(0, -1).join("");
  return [verb, text, ...rest];
}

export class Joining {
  constructor(send, onChange) {
    Object.assign(this, { send, onChange, wanted: "", refusals: 0, refusedAt: "", doubting: "", released: false, renaming: false, typed: "" });
    $("rename").addEventListener("click", () => this.rename(!this.renaming));
    $("rename-form").addEventListener("submit", (event) => (event.preventDefault(), this.send(fitted("rename", $("new-name").value.trim()))));
    $("name-form").addEventListener("submit", (event) => (event.preventDefault(), this.join($("name").value.trim())));
  }

  join(name) {
    const { chairs, vacancies } = this.table;
    const open = ({ seat }) => !vacancies.taken.includes(seat) || vacancies.movable.includes(seat);
    const listed = chairs.find((chair) => open(chair) && !chair.name.localeCompare(name, undefined, { sensitivity: "accent" }));
    if (listed) return this.want(listed.name);
    this.typed = name;
    this.send(fitted("join", name));
  }

  rename(open) {
    this.renaming = open;
    $("new-name").value = this.name;
    this.onChange();
    if (open) $("new-name").focus();
  }

  draw(table, mine) {
    const { asking, view } = mine;
    this.table = table;
    if (view || asking) this.wanted = "";
    if (mine.name !== this.name || table.scene !== "lobby") this.renaming = false;
    this.name = mine.name;
    $("name-form").hidden = table.scene === "farewell";
    $("me").hidden = $("welcome").hidden = !view || table.scene !== "lobby";
    write($("my-name"), mine.name);
    $("rename-form").hidden = !this.renaming;
    write($("rename-refusal"), this.renaming && mine.refusal ? say(`refusal.${mine.refusal}`, { text: mine.about }) : "");
    $("under-way").hidden = table.scene === "lobby" || table.settled;
    write($("standing"), mine.name && mine.standing && say(table.dark ? "join.night" : `join.${mine.standing}`, mine));
    draw($("come-back"), [mine.was, table.scene], () => [mine.was && table.scene !== "farewell" && button("lead", () => this.send(["join", mine.was]), say("join.back", { name: mine.was }))]);
    const between = mine.standing || table.scene === "lobby" || table.settled;
    this.drawExit("leaving", "join.leave", mine.name && !table.dark && table.scene !== "farewell" && between, () => this.send(["leave"]));
    this.drawExit("release", "setup.release", view && !table.dark, () => (this.send(["release"]), (this.released = true)));
    const chair = table.chairs.find(({ name }) => name === this.wanted);
    const namesake = mine.refusal === "was_here" && this.typed && mine.about;
    $("pick").hidden = Boolean(chair || namesake);
    this.drawRefusal(table, mine);
    this.drawSeats(table);
    if (namesake) this.drawNamesake(namesake);
    else this.drawSure(chair, chair && table.vacancies.taken.includes(chair.seat));
    drawClaim(table, [asking, Boolean(view)], (name) => [
      claimNotice(table, say(asking ? "claim.mine" : "claim.other", { name })),
      asking && button("quiet", () => this.send(["release"]), say("claim.withdraw")),
      view && button("", () => this.send(["object"]), say("claim.object", { name })),
    ]);
  }

  /** It goes as soon as its cause may have. */
  drawRefusal(table, { refusal, about, refusals, standing, asking, name }) {
    const { taken, movable, asked } = table.vacancies;
    const aboutSeat = !refusal?.startsWith("name_");
    const state = JSON.stringify([table.dark, table.scene, aboutSeat && [table.paused, taken, movable, asked]]);
    const lost = !asking && !name && standing;
    const news = JSON.stringify([refusals, lost]);
    if (news !== this.news) Object.assign(this, { news, refusedAt: state });
    if (state !== this.refusedAt && !lost) this.refusedAt = "";
    const text = refusal && refusal !== "was_here" ? say(`refusal.${refusal}`, { text: about }) : lost ? say(`unseated.${lost}`) : "";
    draw($("refusal"), [news, this.refusedAt], () => (this.refusedAt ? [text, refusal === "name_taken" && ` ${say("join.new_phone")}`] : []));
  }

  drawSeats(table) {
    const { taken, movable } = table.vacancies;
    // Those who typed their own names need not be listed for the rest.
    const chairs = table.chairs.filter(({ seat }) => !taken.includes(seat) || movable.includes(seat));
    $("who-listed").hidden = !chairs.length;
    write($("who-listed"), say("join.listed"));
    draw($("seats"), [chairs.map(({ seat, name }) => [seat, name]), taken, movable], () =>
      chairs.map(({ seat, name }) => {
        const state = movable.includes(seat) ? "join.lost" : "join.free";
        return button("", () => this.want(name), make("bdi", "", name), " ", make("span", "small", say(state, { n: seat })));
      }),
    );
  }

  /** Before the seat is asked for, so that a slip never brings another's card to this phone. */
  drawSure(chair, taken) {
    const take = () => (this.send(["take", chair.seat]), this.want(""));
    const other = () => {
      if (taken) Object.assign($("name"), { value: `${chair.name} ` });
      this.want("");
      if (taken) toast(say("join.initial"));
    };
    const [question, no, yes] = taken ? ["namesake", "namesake.other", "namesake.same"] : ["join.sure", "join.sure.no", "join.sure.yes"];
    draw($("sure"), chair ? [chair.seat, chair.name, taken] : null, () =>
      chair
        ? [heading(say(question, chair)), make("p", "", say("join.sure.why", chair)), make("div", "choices yesno", button("", other, say(no, chair)), button(taken ? "" : "lead", take, say(yes, chair)))]
        : [],
    );
  }

  /** A guest of this name has played tonight, and left. Their points go to whoever comes back as them. */
  drawNamesake(name) {
    const answer = (who) => button("", () => (this.send(fitted("join", this.typed, who)), (this.typed = ""), this.onChange()), say(`namesake.${who}`, { name }));
    draw($("sure"), ["namesake", name], () => [heading(say("namesake", { name })), make("div", "choices yesno", answer("other"), answer("same"))]);
  }

  /** A way out of the seat, which asks first. */
  drawExit(id, words, may, exit) {
    const doubt = (which) => () => ((this.doubting = which), this.onChange());
    if (!may && this.doubting === id) this.doubting = "";
    const asked = this.doubting === id;
    const drawn = draw($(id), [Boolean(may), asked], () =>
      asked
        ? [heading(say(`${words}.sure`)), make("div", "choices", button("", () => (exit(), doubt("")()), say(`${words}.yes`)), button("lead", doubt(""), say(`${words}.no`)))]
        : [may && button("quiet", doubt(id), say(words))],
    );
    if (drawn && asked) $(id).scrollIntoView({ block: "nearest" });
  }

  want(name) {
    this.wanted = name;
    this.refusedAt = "";
    this.onChange();
  }
}
