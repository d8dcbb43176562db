// Taking a seat.

import { $, button, draw, heading, make, write } from "./dom.js";
import { SIZE } from "./link.js";
import { say } from "./say.js";
import { claimNotice, drawClaim } from "./table.js";

export class Joining {
  constructor(send, onChange) {
    Object.assign(this, { send, onChange, wanted: "", refusals: 0, refusedAt: "", leaving: false });
    $("name-form").addEventListener("submit", (event) => (event.preventDefault(), this.join($("name").value.trim())));
  }

  join(name) {
    const { chairs, vacancies } = this.table;
    const open = ({ seat }) => !vacancies.taken.includes(seat) || vacancies.movable.includes(seat);
    const listed = chairs.find((chair) => open(chair) && !chair.name.localeCompare(name, undefined, { sensitivity: "accent" }));
    if (listed) return this.want(listed.name);
    // What is cut off here is too long for a name in any case, and is refused as that.
    let text = name;
    while (JSON.stringify(["join", text]).length > SIZE) text = [...text.slice(0, SIZE)].slice(0, -1).join("");
    this.send(["join", text]);
  }

  draw(table, mine) {
    const { asking, view } = mine;
    this.table = table;
    if (view || asking) this.wanted = "";
    $("name-form").hidden = $("host-link").hidden = !table.evening;
    $("under-way").hidden = table.scene === "lobby" || table.settled;
    write($("standing"), mine.standing && say(table.dark ? "join.night" : `join.${mine.standing}`, mine));
    this.drawLeaving(table.evening && !table.dark && (mine.standing || table.scene === "lobby" || table.settled));
    const chair = table.chairs.find(({ name }) => name === this.wanted);
    $("pick").hidden = Boolean(chair);
    this.drawRefusal(table, mine);
    this.drawSeats(table);
    this.drawSure(chair);
    drawClaim(table, [asking, Boolean(view)], (name) => [
      claimNotice(table, say(asking ? "claim.mine" : "claim.other", { name })),
      asking && button("quiet", () => this.send(["release"]), say("claim.withdraw")),
      view && button("", () => this.send(["object"]), say("claim.object", { name })),
    ]);
  }

  /** It goes as soon as its cause may have. */
  drawRefusal(table, { refusal, about, refusals, token, asking, name }) {
    const { taken, movable, asked } = table.vacancies;
    const aboutSeat = !refusal?.startsWith("name_");
    const state = JSON.stringify([table.dark, table.scene, aboutSeat && [table.paused, taken, movable, asked]]);
    const lost = Boolean(token) && !asking && !name;
    const news = JSON.stringify([refusals, lost]);
    if (news !== this.news) Object.assign(this, { news, refusedAt: state });
    if (state !== this.refusedAt) this.refusedAt = "";
    const text = refusal ? say(`refusal.${refusal}`, { text: about }) : lost ? say("join.no_seat") : "";
    draw($("refusal"), [news, this.refusedAt], () => (this.refusedAt ? [text, refusal === "name_taken" && ` ${say("join.new_phone")}`] : []));
  }

  drawSeats(table) {
    const { taken, movable } = table.vacancies;
    // Those who typed their own names need not be listed for the rest.
    const chairs = table.chairs.filter(({ seat }) => !table.evening || !taken.includes(seat) || movable.includes(seat));
    $("who-listed").hidden = !chairs.length;
    write($("who-listed"), say(table.evening ? "join.listed" : "join.who"));
    draw($("seats"), [chairs.map(({ seat, name }) => [seat, name]), taken, movable], () =>
      chairs.map(({ seat, name }) => {
        const state = movable.includes(seat) ? "join.lost" : taken.includes(seat) ? "join.taken" : "join.free";
        const press = state === "join.taken" ? () => this.send(["take", seat]) : () => this.want(name);
        return button(state === "join.taken" ? "quiet" : "", press, make("bdi", "", name), " ", make("span", "small", say(state, { n: seat })));
      }),
    );
  }

  /** Before the seat is asked for, so that a slip never brings another's card to this phone. */
  drawSure(chair) {
    const take = () => (this.send(["take", chair.seat]), this.want(""));
    draw($("sure"), chair ? [chair.seat, chair.name] : null, () =>
      chair
        ? [
            heading(say("join.sure", chair)),
            make("p", "", say("join.sure.why", chair)),
            make("div", "choices yesno", button("", () => this.want(""), say("join.sure.no")), button("lead", take, say("join.sure.yes"))),
          ]
        : [],
    );
  }

  drawLeaving(may) {
    const ask = (state) => () => ((this.leaving = state), this.onChange());
    const leave = () => (this.send(["leave"]), ask(false)());
    this.leaving &&= Boolean(may);
    const drawn = draw($("leaving"), [Boolean(may), this.leaving], () =>
      this.leaving
        ? [heading(say("join.leave.sure")), make("div", "choices", button("", leave, say("join.leave")), button("lead", ask(false), say("join.leave.no")))]
        : [may && button("quiet", ask(true), say("join.leave"))],
    );
    if (drawn && this.leaving) $("leaving").scrollIntoView({ block: "nearest" });
  }

  want(name) {
    this.wanted = name;
    this.refusedAt = "";
    this.onChange();
  }
}
