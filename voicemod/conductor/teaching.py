"""What newcomers are told before the first night."""

from collections import Counter
from collections.abc import Iterator

from voicemod.base.catalogue import ROLES, When
from voicemod.conductor.asking import ask
from voicemod.conductor.offers import ALWAYS
from voicemod.conductor.play import Play
from voicemod.conductor.stage import Flow
from voicemod.protocol.inputs import ANSWER, PRESS, Act, Component
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt

_CARDS_EXPLAINED = 4
"""More than these would take the introduction far past a minute."""
_PRACTICE = 30.0


def the_table(play: Play) -> Iterator[Line]:
    if play.room.by_ear:
        yield play.line("seats")
        yield from (play.line("seats.one", seat, numbers=(seat,)) for seat in play.table.seats)
    for heading, pile in (("deck", play.table.deck), ("deck.spare", play.table.spare)):
        yield from [play.line(heading)] * bool(pile)
        for card, count in Counter(pile).items():
            yield play.line("deck.card", text=ROLES[card].counted(count))


def introduction(play: Play) -> Iterator[Line]:
    yield from (play.line(f"intro.{part}") for part in ("story", "goal", "night", "day", "voice"))
    special = [card for card in play.table.deck if ROLES[card].special]
    # Those who are woken at night have the least chance to ask.
    special.sort(key=lambda card: ROLES[card].call is None)
    yield from (play.line("intro.card", card=card) for card in special[:_CARDS_EXPLAINED])
    yield play.line("intro.more")


def the_night(play: Play) -> Iterator[Line]:
    room, roles = play.room, [ROLES[card] for card in play.table.deck + play.table.spare]
    shared = not play.confidences.linked.issuperset(play.table.seats)
    wanted = {
        "night.keys": not play.confidences.phones.issuperset(play.table.seats),
        "night.switch": bool(room.scan),
        "night.guesses": room.by_ear and shared and any(role.call and role.call.answer for role in roles),
        "night.cry": any(role.power and role.power.when is When.NIGHT for role in roles),
        "night.eyes_open": room.eyes_open,
        "night.voice": room.night_voice,
    }
    yield from (play.line(key) for key, said in wanted.items() if said)
    if room.eyes_open:
        peekers = (role for role in roles if role.power and role.power.when is When.CALL)
        yield from (play.line("night.no_peeking", card=role.id) for role in peekers)


def practice(play: Play) -> Flow[None]:
    seats = play.table.seats
    slot = play.offers.players(seats)
    for _ in range(2):
        values = yield from ask(play, play.line("practice.keys", seats[-1]), slot, patience=_PRACTICE)
        right = values == (play.table.name(seats[-1]),)
        if values:
            play.stage.say(
                play.line("practice.good" if right else "practice.seat", seats[-1], numbers=(seats[-1],))
            )
        if right or not values:
            break
    if not {Component.MICROPHONE, Component.HEARING} & set(play.notices):
        line = play.line("practice.voice", 1, 2)
        play.stage.say(line)
        offers = (play.offers.nominate(seats), *ALWAYS)
        play.stage.pose(Prompt(0, line.text, (play.offers.go(),), offers, aloud=False))
        while (heard := (yield from play.listen(_PRACTICE))) and not play.entries:
            if isinstance(heard, Act) and heard.command in (ANSWER, PRESS):
                break
            understood = isinstance(heard, Act) and len(heard.args) == 2
            play.say("practice.good" if understood else "ask.again")
            if understood:
                break
    play.say("practice.done")
