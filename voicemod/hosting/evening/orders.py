"""What an order does to an evening, and what the room is told of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from voicemod.bots.styles import STYLES
from voicemod.conductor.lobby.notices import Notice
from voicemod.game.setup import FEWEST, MOST
from voicemod.hosting.evening import guests as people
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.options import APPROVE, OPTIONS, labels_of
from voicemod.hosting.evening.state import Evening
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.guests import Guest
from voicemod.words.listing import HOUSE_RULES

MOST_WAITING = 10


@dataclass(frozen=True)
class Surroundings:
    seat_name: str
    """The script's name for a guest who has only a seat, with {n} in it."""
    phones: frozenset[str] = frozenset()
    """The guests who have one."""
    devices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The machine's speakers and microphones, by setting, with their labels."""
    playing: tuple[str, ...] = ()
    """The names in a game that is under way. A phone goes by name, so none may be given out or changed."""


@dataclass(frozen=True)
class Change:
    evening: Evening
    told: Notice
    renames: Mapping[str, str] = field(default_factory=dict)
    """For the phones. An empty new name takes a guest off theirs."""
    name: str = ""
    """Under which a guest has joined."""


def carry_out(evening: Evening, order: Order, around: Surroundings) -> Change:
    """Raises `Declined`, and then nothing has changed."""
    arguments, handler = _HANDLERS.get(order.verb, (-1, _join))
    if len(order.args) != arguments:
        raise Declined("stale")
    change = handler(evening, around, *order.args)
    numbers = people.renumbered(change.evening.lineup.guests, around.seat_name)
    if not numbers or around.playing:
        return change
    evening = renaming(change.evening, numbers)
    return replace(change, evening=evening, renames={**numbers, **change.renames})


def renaming(evening: Evening, names: Mapping[str, str]) -> Evening:
    """Their points go with them."""
    results = tuple(
        {name: points for name, points in game.items() if name not in names}
        | {names[name]: points for name, points in game.items() if name in names}
        for game in evening.results
    )
    return replace(evening.seating(people.renamed(evening.lineup.guests, names)), results=results)


def _new_guest(evening: Evening, around: Surroundings, guest: Guest, but: str = "") -> Guest:
    guest = people.checked(guest, people.without(evening.lineup.guests + evening.waiting, [but]))
    people.checked(guest, [Guest(name) for name in around.playing])
    names = (name for name in (guest.name, *guest.aliases) if name != but)
    if any(people.is_seat_name(name, around.seat_name) for name in names):
        raise Declined("name_odd")
    return guest


def _seated(evening: Evening, guest: Guest) -> Evening:
    if len(evening.lineup.guests) >= MOST:
        raise Declined("full")
    return evening.seating((*evening.lineup.guests, guest))


def _join(evening: Evening, around: Surroundings, name: str) -> Change:
    if evening.is_on(APPROVE):
        return _ask(evening, around, name)
    guest = _new_guest(evening, around, Guest(name))
    return Change(_seated(evening, guest), Notice("joined", names=(guest.name,)), name=guest.name)


def _ask(evening: Evening, around: Surroundings, name: str) -> Change:
    guest = _new_guest(evening, around, Guest(name))
    if len(evening.waiting) >= MOST_WAITING:
        raise Declined("queue")
    # The name is not spoken, for the host has yet to see it.
    return Change(replace(evening, waiting=(*evening.waiting, guest)), Notice("asks"), name=guest.name)


def _add(evening: Evening, around: Surroundings, text: str) -> Change:
    before = len(evening.names)
    for guest in people.listed(text):
        evening = _seated(evening, _new_guest(evening, around, guest))
    if len(evening.names) == before:
        raise Declined("name_odd")
    return Change(evening, Notice("joined", names=evening.names[before:]))


def _admit(evening: Evening, around: Surroundings, name: str) -> Change:
    seated = _seated(evening, evening.waiting[people.index_of(evening.waiting, name)])
    return Change(
        replace(seated, waiting=people.without(evening.waiting, [name])), Notice("joined", names=(name,))
    )


def _remove(evening: Evening, around: Surroundings, name: str) -> Change:
    people.index_of(evening.lineup.guests + evening.waiting, name)
    told = Notice("left", name, text=name) if name in evening.names else Notice("turned_away")
    evening = evening.seating(people.without(evening.lineup.guests, [name]))
    return Change(replace(evening, waiting=people.without(evening.waiting, [name])), told, {name: ""})


def _move(evening: Evening, around: Surroundings, name: str, seat: str) -> Change:
    number = _number(seat, 1, len(evening.names))
    guests = people.moved(evening.lineup.guests, [name], number - 1)
    return Change(evening.seating(guests), Notice("moved"))


def _edit(evening: Evening, around: Surroundings, name: str, new: str, say: str, alias: str) -> Change:
    guests = list(evening.lineup.guests)
    at = people.index_of(evening.lineup.guests, name)
    aliases = tuple(filter(None, (alias.strip(), *guests[at].aliases[1:])))
    guest = _new_guest(evening, around, Guest(new, aliases, say.strip()), but=name)
    guests[at] = replace(guest, name=name)
    evening = renaming(evening.seating(tuple(guests)), {name: guest.name})
    return Change(evening, Notice("edited", guest.name, (guest.name,), numbers=(at + 1,)), {name: guest.name})


def _free(evening: Evening, around: Surroundings, name: str) -> Change:
    people.index_of(evening.lineup.guests, name)
    return Change(evening, Notice("freed", name, (name,)), {name: ""})


def _players(evening: Evening, around: Surroundings, count: str) -> Change:
    """Those on phones stay, and the rest go by their seats."""
    size = _number(count, FEWEST, MOST)
    kept = [guest for guest in evening.lineup.guests if guest.name in around.phones][:size]
    gone = dict.fromkeys(around.phones.intersection(evening.names) - {guest.name for guest in kept}, "")
    # Numbers that no seat has, so that none is taken for a kept guest before all are numbered anew.
    added = (
        Guest(around.seat_name.replace("{n}", str(MOST + seat))) for seat in range(len(kept) + 1, size + 1)
    )
    return Change(evening.seating((*kept, *added)), Notice("players", numbers=(size,)), gone)


def _style(evening: Evening, around: Surroundings, style: str) -> Change:
    if style not in STYLES:
        raise Declined("stale")
    return _set_up(evening, evening.lineup.styled(style), Notice("style", text=STYLES[style].name))


def _card(evening: Evening, around: Surroundings, card: str, copies: str) -> Change:
    lineup = evening.lineup
    if card not in lineup.roles:
        raise Declined("stale")
    return _set_up(evening, lineup.with_copies(card, _number(copies, 0, MOST)), Notice("cards"))


def _rule(evening: Evening, around: Surroundings, key: str, value: str) -> Change:
    rule = next((rule for rule in HOUSE_RULES if rule.key == key and value in rule.labels), None)
    if not rule:
        raise Declined("stale")
    lineup = replace(evening.lineup, rules=evening.lineup.rules.having(key, value))
    return _set_up(evening, lineup, Notice("rule", key, text=rule.question, other=rule.labels[value]))


def _option(evening: Evening, around: Surroundings, key: str, value: str) -> Change:
    option = OPTIONS.get(key)
    if not option or not option.group or value not in (labels := labels_of(option, around.devices)):
        raise Declined("stale")
    return Change(evening.having(key, value), Notice("option", key, text=option.label, other=labels[value]))


def _clear(evening: Evening, around: Surroundings) -> Change:
    gone = dict.fromkeys((guest.name for guest in evening.lineup.guests + evening.waiting), "")
    return Change(replace(evening.seating(()), waiting=(), results=(), journal=""), Notice("cleared"), gone)


def _set_up(evening: Evening, lineup: Lineup, told: Notice) -> Change:
    return Change(replace(evening, lineup=lineup), told)


def _number(text: str, least: int, most: int) -> int:
    if text not in map(str, range(least, most + 1)):
        raise Declined("stale")
    return int(text)


_HANDLERS: dict[Verb, tuple[int, Callable[..., Change]]] = {
    Verb.JOIN: (1, _join),
    Verb.ASK: (1, _ask),
    Verb.LEAVE: (1, _remove),
    Verb.ADD: (1, _add),
    Verb.ADMIT: (1, _admit),
    Verb.REMOVE: (1, _remove),
    Verb.MOVE: (2, _move),
    Verb.EDIT: (4, _edit),
    Verb.FREE: (1, _free),
    Verb.PLAYERS: (1, _players),
    Verb.STYLE: (1, _style),
    Verb.CARD: (2, _card),
    Verb.RULE: (2, _rule),
    Verb.OPTION: (2, _option),
    Verb.CLEAR: (0, _clear),
}
"""Each with the number of its arguments."""
