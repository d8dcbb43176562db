"""What newcomers are told before the first night."""

from collections.abc import Iterator

from voicemod.base.catalogue import When
from voicemod.base.mechanics import Deed
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.status import deck
from voicemod.conductor.public.windows import GROUPED_FROM
from voicemod.game import setup
from voicemod.protocol.line import Line


def the_table(talk: Conversation, *, seats: bool) -> Iterator[Line]:
    if seats:
        yield talk.line("seats")
        yield from (talk.line("seats.one", seat, numbers=(seat,)) for seat in talk.table.seats)
    yield from deck(talk)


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
        "night.voice": room.night_voice and not room.hands_free,
    }
    yield from (talk.line(key) for key, said in wanted.items() if said)
    if room.eyes_open and not quick:
        yield from (talk.line("night.no_peeking", card=role.id) for role in setup.peekers(talk.table))
