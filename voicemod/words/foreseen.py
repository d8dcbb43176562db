"""The public lines with names or numbers in them that a table is likely to hear, to be rendered ahead."""

from collections.abc import Iterator
from itertools import permutations

from voicemod.game.table import Reveal
from voicemod.protocol.line import Line
from voicemod.words.narrator import Narrator

_OF_A_ROUND = ("night.falls", "day.begins", "status.day")
_OF_A_PLAYER = (
    *("out.night", "nominated.unnamed", "seconded", "trial.begins", "vote.defence", "confirm.convicts"),
    *("confirm.spares", "vote.convicted", "vote.spared", "out.convicted"),
)
_OF_A_COUNT = ("confirm.hands", "vote.convicted")
_SELDOM = ("deal.screen", "winners.one", "undo.nominated.unnamed", "power.keys.voice", "look", "confirm.look")
_OF_A_POWER = ("offer", "request", "used", "shot")
_ROUNDS = 6


def foreseen(narrator: Narrator) -> Iterator[Line]:
    """The likeliest first. It rests on the table alone, so the work is the same for every deal.

    No line of a call is among them, so none can sound one way on one night and another on the next.
    """
    table, script = narrator.table, narrator.script.lines
    seats, cards = table.seats, sorted({*table.deck, *table.spare})

    def wordings(
        key: str, *who: int, card: str = "", numbers: tuple[int, ...] = (0, len(seats))
    ) -> list[Line]:
        turns = range(len(script.get(key, ())))
        return [narrator.line(key, *who, card=card, numbers=numbers, turn=turn) for turn in turns]

    for key in _OF_A_ROUND:
        for number in range(1, _ROUNDS + 1):
            yield from wordings(key, numbers=(number,))
    for key in _OF_A_PLAYER:
        for seat in seats:
            yield from wordings(key, seat)
    for living in range(len(seats), 2, -1):
        yield from wordings("answer.majority", numbers=(living // 2 + 1, living))
        for key in _OF_A_COUNT:
            for hands in range(living + 1):
                yield from wordings(key, seats[0], numbers=(hands, living))
    for seat in seats:
        for card in cards:
            side = "wolf" if table.roles[card].wolf else "village"
            if table.rules.reveal is not Reveal.NONE:
                key = f"reveal.card_{side}" if table.rules.reveal is Reveal.ROLE else f"reveal.{side}"
                yield from wordings(key, seat, card=card)
    for pair in permutations(seats, 2):
        yield from wordings("nominated", *pair)
    for key in (*_SELDOM, *(f"{card}.{step}" for card in cards for step in _OF_A_POWER)):
        if all("{b}" not in wording and "{names}" not in wording for wording in script.get(key, ())):
            for seat in seats:
                yield from wordings(key, seat)
    for seat in seats:
        for card in cards:
            yield from wordings("story.was", seat, card=card)
            yield from wordings("claimed", seat, card=card)
