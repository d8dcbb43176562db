"""What newcomers are told before the first night."""

from collections.abc import Iterator
from contextlib import suppress

from voicemod.base.catalogue import When
from voicemod.base.mechanics import Deed
from voicemod.conductor.public.asking import ask
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, TypedMove
from voicemod.conductor.public.offers import ALWAYS
from voicemod.conductor.public.status import deck
from voicemod.conductor.public.windows import GROUPED_FROM
from voicemod.game import setup
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt

_CARDS_EXPLAINED = 4
"""More than these would take the introduction far past a minute."""
_PRACTICE = 30.0


def the_table(talk: Conversation, *, seats: bool) -> Iterator[Line]:
    if seats:
        yield talk.line("seats")
        yield from (talk.line("seats.one", seat, numbers=(seat,)) for seat in talk.table.seats)
    yield from deck(talk)


def introduction(talk: Conversation) -> Iterator[Line]:
    goal = "goal.parity" if talk.table.rules.parity else "goal"
    yield from (talk.line(f"intro.{part}") for part in ("story", goal, "night", "day", "voice"))
    special = [card for card in dict.fromkeys(talk.table.deck) if talk.table.roles[card].special]
    # Those who are woken at night have the least chance to ask.
    special.sort(key=lambda card: talk.table.roles[card].call is None)
    yield from (talk.line("intro.card", card=card) for card in special[:_CARDS_EXPLAINED])
    yield talk.line("intro.more")


def untold(talk: Conversation) -> Iterator[Line]:
    """Said before the deal, while the table can still fetch a phone or change its deck."""
    room = talk.room
    if not talk.equipment.linked.issuperset(talk.table.seats):
        screen = not (room.by_ear or room.eyes_stay_open)
        yield from (
            talk.line("night.untold", card=role.id) for role in setup.untold(talk.table, screen=screen)
        )
    if room.quick_night and talk.all_on_phones:
        yield from (talk.line("night.quick.no_peeking", card=role.id) for role in setup.peekers(talk.table))


def the_night(talk: Conversation) -> Iterator[Line]:
    room, roles = talk.room, [talk.table.roles[card] for card in talk.table.deck + talk.table.spare]
    shared = not talk.equipment.linked.issuperset(talk.table.seats)
    quick = room.quick_night and talk.all_on_phones
    wanted = {
        "night.keys": not talk.all_on_phones,
        "night.switch.groups" if len(talk.table.guests) >= GROUPED_FROM else "night.switch": bool(room.scan)
        and not talk.all_on_phones,
        "night.guesses": (room.by_ear or room.eyes_stay_open)
        and shared
        and any(role.does(Deed.INSPECT) for role in roles),
        "night.cry": any(role.power and role.power.when is When.NIGHT for role in roles),
        "night.eyes_open": room.eyes_open and not quick,
        "night.quick.how": quick,
        "night.voice": room.night_voice,
    }
    yield from (talk.line(key) for key, said in wanted.items() if said)
    if room.eyes_open and not quick:
        yield from (talk.line("night.no_peeking", card=role.id) for role in setup.peekers(talk.table))


def practice(talk: Conversation) -> Flow[None]:
    if talk.all_on_phones and not talk.equipment.hears:
        return
    seats = talk.table.seats
    slot = talk.offers.players(seats)
    for _ in range(0 if talk.all_on_phones else 2):
        values = None
        with suppress(Superseded):
            values = yield from ask(talk, talk.line("practice.keys", seats[-1]), slot, patience=_PRACTICE)
        right = values == (talk.table.name(seats[-1]),)
        if values:
            talk.stage.say(
                talk.line("practice.good" if right else "practice.seat", seats[-1], numbers=(seats[-1],))
            )
        if right or not values:
            break
    if talk.equipment.hears:
        line = talk.line("practice.voice", 1, 2)
        talk.stage.say(line)
        offers = (talk.offers.nominate(seats), *ALWAYS)
        talk.stage.pose(Prompt(0, line.text, (talk.offers.go(),), offers, aloud=False))
        while (heard := (yield from talk.listen(_PRACTICE))) and not isinstance(heard, TypedMove):
            if isinstance(heard, Act) and heard.command in (ANSWER, PRESS):
                break
            understood = isinstance(heard, Act) and heard.command == "nominate"
            talk.say("practice.good" if understood else "ask.again")
            if understood:
                break
    talk.say("practice.done")
