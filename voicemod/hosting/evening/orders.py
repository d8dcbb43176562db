"""What an order does to an evening, and what the room is told of it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from inspect import signature

from voicemod.base.text import fold
from voicemod.bots.styles import STYLES
from voicemod.conductor.lobby.notices import Notice
from voicemod.game.setup import FEWEST, MOST
from voicemod.hosting.evening import guests as people
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.lineup import STYLE, Lineup
from voicemod.hosting.evening.options import APPROVE, MINUTES, OPTIONS, labels_of
from voicemod.hosting.evening.state import Evening, Member, Standing
from voicemod.protocol.evening import OTHER, SAME, Order, Verb
from voicemod.protocol.guests import Guest
from voicemod.words.listing import HOUSE_RULES, listed

MOST_WAITING = 10
_MOST_MINUTES = 600


@dataclass(frozen=True)
class Surroundings:
    seat_name: str
    """The script's name for a guest who has only a seat, with {n} in it."""
    devices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The machine's speakers and microphones, by setting, with their labels."""
    playing: tuple[str, ...] = ()
    """The names in a game that is under way. They lead to its cards, so none may be given out or changed."""


@dataclass(frozen=True)
class Change:
    evening: Evening
    told: Notice | None = None
    name: str = ""
    """Under which a guest has joined."""


def carry_out(evening: Evening, order: Order, around: Surroundings) -> Change:
    """Raises `Declined`, and then nothing has changed."""
    if not (handler := _HANDLERS.get(order.verb)):
        raise Declined("stale")
    try:
        signature(handler).bind(evening, around, *order.args)
    except TypeError:
        raise Declined("stale") from None
    change = handler(evening, around, *order.args)
    if around.playing:
        return change
    return replace(change, evening=renumbered(change.evening, around.seat_name, around.seat_name))


def renumbered(evening: Evening, old: str, new: str) -> Evening:
    """Those who go by their seat are named for the one that they now have, by the pattern `new`."""
    return evening.changing(
        *(
            replace(member, guest=replace(member.guest, name=new.replace("{n}", str(seat))))
            for seat, member in enumerate(evening.seated, 1)
            if people.is_seat_name(member.name, old)
        )
    )


def _named(members: Iterable[Member], name: str) -> Member:
    for member in members:
        if member.name == name:
            return member
    raise Declined("stale")


def _checked(evening: Evening, around: Surroundings, guest: Guest, but: str = "") -> Guest:
    guest = people.checked(guest, [member.guest for member in evening.present if member.name != but])
    people.checked(guest, [Guest(name) for name in around.playing])
    if any(
        people.is_seat_name(name, around.seat_name) for name in (guest.name, *guest.aliases) if name != but
    ):
        raise Declined("name_odd")
    return guest


def _arriving(evening: Evening, around: Surroundings, guest: Guest, who: str, phone: str = "") -> Member:
    """A guest who comes back has their points again. Their phone knows them; a name alone is asked about."""
    guest = _checked(evening, around, guest)
    away = evening.having_standing(Standing.AWAY)
    known = next((member for member in away if phone and member.phone == phone), None)
    if not known or fold(known.name) != fold(guest.name):
        known = evening.who_left(guest.name) if who != OTHER else None
        played = known and any(known.id in game.players for game in evening.games)
        if known and played and who != SAME:
            raise Declined("was_here", known.name)
    if not known:
        return replace(evening.newcomer(guest), phone=phone)
    try:
        as_before = replace(
            known.guest, aliases=guest.aliases or known.guest.aliases, say=guest.say or known.guest.say
        )
        guest = _checked(evening, around, as_before)
    except Declined:  # Somebody has taken their alias meanwhile.
        pass
    return replace(known, guest=guest, standing=Standing.SEATED, phone=phone or known.phone)


def _with_member(evening: Evening, member: Member) -> Evening:
    """They come last, and their phone is nobody else's."""
    if member.standing is Standing.SEATED and len(evening.seated) >= MOST:
        raise Declined("full")
    return _without_phone(evening, member.phone).appending(member)


def _without_phone(evening: Evening, phone: str) -> Evening:
    return evening.changing(*(replace(each, phone="") for each in evening.members if each.phone == phone))


def _welcome(evening: Evening, member: Member) -> Change:
    back = any(member.id in game.players for game in evening.games)
    return Change(
        _with_member(evening, member), Notice("back" if back else "joined", names=(member.name,)), member.name
    )


def _join(evening: Evening, around: Surroundings, name: str, who: str = "", phone: str = "") -> Change:
    if evening.is_on(APPROVE):
        return _ask(evening, around, name, who, phone)
    return _welcome(evening, _arriving(evening, around, Guest(name), who, phone))


def _ask(evening: Evening, around: Surroundings, name: str, who: str = "", phone: str = "") -> Change:
    member = replace(_arriving(evening, around, Guest(name), who, phone), standing=Standing.WAITING)
    if len(evening.view.waiting) >= MOST_WAITING:
        raise Declined("queue")
    # The name is not spoken, for the host has yet to see it.
    return Change(_with_member(evening, member), Notice("asks"), member.name)


def _add(evening: Evening, around: Surroundings, text: str, who: str = "", *answers: str) -> Change:
    if not (guests := people.listed(text, answers)):
        raise Declined("name_odd")
    before = len(evening.names)
    for guest in guests:
        evening = _with_member(evening, _arriving(evening, around, guest, who))
    return Change(evening, Notice("joined", names=evening.names[before:]))


def _seat(evening: Evening, around: Surroundings, name: str, who: str = "") -> Change:
    return _welcome(evening, _arriving(evening, around, Guest(name), who))


def _admit(evening: Evening, around: Surroundings, name: str) -> Change:
    member = _named(evening.having_standing(Standing.WAITING), name)
    return _welcome(evening, replace(member, standing=Standing.SEATED))


def _leave(evening: Evening, around: Surroundings, name: str) -> Change:
    member = _named(evening.present, name)
    if member.standing is Standing.WAITING:
        return Change(evening.sending_away([replace(member, phone="")]), Notice("turned_away"))
    return Change(evening.sending_away([member]), Notice("left", name, text=name))


def _move(evening: Evening, around: Surroundings, name: str, seat: str) -> Change:
    mover = _named(evening.seated, name)
    order = [member for member in evening.seated if member != mover]
    order.insert(_number(seat, 1, len(evening.seated)) - 1, mover)
    return Change(evening.appending(*order), Notice("moved"))


def _edit(evening: Evening, around: Surroundings, name: str, new: str, say: str, *aliases: str) -> Change:
    member = _named(evening.seated, name)
    guest = _checked(evening, around, Guest(new, tuple(filter(str.strip, aliases)), say.strip()), but=name)
    told = Notice("edited", guest.name, (guest.name,), numbers=(evening.seated.index(member) + 1,))
    return Change(evening.changing(replace(member, guest=guest)), told, guest.name)


def _rename(evening: Evening, around: Surroundings, name: str, new: str) -> Change:
    """By the guest. Where the host sees each new name first, the host makes each change too."""
    if evening.is_on(APPROVE):
        raise Declined("ask_the_host")
    return _edit(evening, around, name, new, "", *_named(evening.seated, name).guest.aliases)


def _phone(evening: Evening, around: Surroundings, name: str, phone: str) -> Change:
    member = _named(evening.present, name)
    return Change(_without_phone(evening, phone).changing(replace(member, phone=phone)))


def _free(evening: Evening, around: Surroundings, name: str) -> Change:
    return replace(_phone(evening, around, name, ""), told=Notice("freed", name, (name,)))


def _players(evening: Evening, around: Surroundings, count: str) -> Change:
    """Those on phones stay, and the rest go by their seats."""
    size = _number(count, FEWEST, MOST)
    on_phones = [member for member in evening.seated if member.phone]
    by_seat = [m for m in evening.seated if not m.phone and people.is_seat_name(m.name, around.seat_name)]
    kept = (on_phones + by_seat)[:size]
    evening = evening.sending_away(member for member in evening.seated if member not in kept)
    for _ in range(size - len(kept)):
        evening = evening.appending(evening.newcomer(Guest(around.seat_name.replace("{n}", "0"))))
    return Change(evening, Notice("players", numbers=(size,)))


def _deck(evening: Evening, around: Surroundings, deck: str, spare: str) -> Change:
    lineup = evening.lineup
    if not lineup.roles.keys() >= {*deck.split(), *spare.split()}:
        raise Declined("stale")
    table = replace(lineup.table, deck=tuple(deck.split()), spare=tuple(spare.split()), roles=lineup.roles)
    picked = replace(Lineup.of(table, lineup.roles), rules=lineup.rules, chosen=lineup.chosen)
    return _set_up(evening, picked, Notice("cards"))


def _style(evening: Evening, around: Surroundings, style: str) -> Change:
    if style not in STYLES:
        raise Declined("stale")
    lineup = evening.lineup.styled(style)
    if evening.settings.minutes:  # A style that is picked after the length was given holds.
        lineup = replace(lineup, chosen=lineup.chosen | {STYLE})
    return _set_up(evening, lineup, Notice("style", text=STYLES[style].name))


def _card(evening: Evening, around: Surroundings, card: str, copies: str) -> Change:
    lineup = evening.lineup
    if card not in lineup.roles:
        raise Declined("stale")
    return _set_up(evening, lineup.with_copies(card, _number(copies, 0, MOST)), Notice("cards"))


def _rule(evening: Evening, around: Surroundings, key: str, value: str) -> Change:
    rule = next((rule for rule in HOUSE_RULES if rule.key == key and value in rule.labels), None)
    if not rule:
        raise Declined("stale")
    lineup = evening.lineup.ruled(key, value)
    return _set_up(evening, lineup, Notice("rule", key, text=rule.question, other=rule.labels[value]))


def _option(evening: Evening, around: Surroundings, key: str, value: str) -> Change:
    if key == MINUTES:  # The room is told when it has been worked out.
        cards = replace(evening.cards, chosen=evening.cards.chosen - {STYLE})
        minutes = _number(value, 0, _MOST_MINUTES)
        told = None if minutes else Notice("any_length")
        return Change(replace(evening, cards=cards, fit=None).having(key, value), told)
    option = OPTIONS.get(key)
    if option and option.typed:
        value = getattr(evening.settings.having(key, value), key)
        told = Notice("option", key, text=option.label, other=value or listed("unnamed"))
        return Change(evening.having(key, value), told)
    if not option or not option.group or value not in (labels := labels_of(option, around.devices)):
        raise Declined("stale")
    return Change(evening.having(key, value), Notice("option", key, text=option.label, other=labels[value]))


def _set_up(evening: Evening, lineup: Lineup, told: Notice) -> Change:
    return Change(evening.with_cards(lineup), told)


def _number(text: str, least: int, most: int) -> int:
    if text not in map(str, range(least, most + 1)):
        raise Declined("stale")
    return int(text)


_HANDLERS: dict[Verb, Callable[..., Change]] = {
    Verb.JOIN: _join,
    Verb.ASK: _ask,
    Verb.LEAVE: _leave,
    Verb.RENAME: _rename,
    Verb.PHONE: _phone,
    Verb.ADD: _add,
    Verb.SEAT: _seat,
    Verb.ADMIT: _admit,
    Verb.REMOVE: _leave,
    Verb.MOVE: _move,
    Verb.EDIT: _edit,
    Verb.FREE: _free,
    Verb.PLAYERS: _players,
    Verb.STYLE: _style,
    Verb.DECK: _deck,
    Verb.CARD: _card,
    Verb.RULE: _rule,
    Verb.OPTION: _option,
}
