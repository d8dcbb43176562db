// Taking a seat.

import { $, button, draw, heading, make } from "./dom.js";
import { say } from "./say.js";
import { claimNotice, drawClaim } from "./table.js";

export class Joining {
  constructor(send, onChange) {
    Object.assign(this, { send, onChange, wanted: "", refusals: 0, refusedAt: "" });
  }

  draw(table, mine) {
    const { asking, view } = mine;
    if (view || asking) this.wanted = "";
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
  drawRefusal(table, { refusal, refusals, token, asking, view }) {
    const { taken, movable, asked } = table.vacancies;
    const state = JSON.stringify([table.dark, table.scene, table.paused, taken, movable, asked]);
    const lost = Boolean(token) && !asking && !view;
    const news = JSON.stringify([refusals, lost]);
    if (news !== this.news) Object.assign(this, { news, refusedAt: state });
    if (state !== this.refusedAt) this.refusedAt = "";
    const text = refusal ? say(`refusal.${refusal}`) : lost ? say("join.no_seat") : "";
    draw($("refusal"), [news, this.refusedAt], () => [this.refusedAt && text]);
  }

  drawSeats(table) {
    const { taken, movable } = table.vacancies;
    draw($("seats"), [table.chairs.map(({ name }) => name), taken, movable], () =>
      table.chairs.map(({ seat, name }) => {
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

  want(name) {
    this.wanted = name;
    this.refusedAt = "";
    this.onChange();
  }
}
