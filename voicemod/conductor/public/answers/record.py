"""The public record of a game, as a list of facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicemod.game.events import Event, EventKind
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat

VOTES = ("note.vote", "note.hands")
"""No line tells these, but the table saw the hands. The first seat is the accused; the rest voted guilty."""


@dataclass(frozen=True)
class Fact:
    """What fills the blanks of a line of an answer, and the tags by which its conditions know it."""

    tags: frozenset[str] = frozenset()
    seats: tuple[Seat, ...] = ()
    card: str = ""
    numbers: tuple[int, ...] = ()
    round: int | None = None
    texts: Mapping[str, str] = field(default_factory=dict)
    voters: frozenset[Seat] = frozenset()
    """All who had a vote."""
    guilty: frozenset[Seat] = frozenset()
    """Those of them who are known to have voted so."""


def facts_of(events: Sequence[Event], table: Table) -> Iterator[Fact]:
    living, actor, accused, by_night = set(table.seats), 0, 0, False
    vote = Event("", 0)
    for at, event in enumerate(events):
        (card, _, deed), seats = event.key.rpartition("."), event.seats

        def fact(*tags: str, event: Event = event) -> Fact:
            return Fact(frozenset(filter(None, tags)), event.seats, event.card, event.numbers, event.round)

        named = "by_player" if seats and deed != "unnamed" else ""
        if event.kind in (EventKind.DAWN, EventKind.DAYBREAK, EventKind.OFFER):
            by_night, actor = event.kind is EventKind.DAWN, next(iter(seats), actor)
        if event.kind is EventKind.DAWN:
            yield fact("dawns", "by_night")
        elif event.kind is EventKind.DUSK:
            yield fact("dusks")
        elif event.kind is EventKind.NOMINATION:
            yield fact("nominations", named)
        elif event.key.startswith("seconded"):
            yield replace(fact("seconds", named), seats=seats + events[at + 1].seats)
        elif event.key == "claimed":
            yield fact("claims")
        elif event.key == "trial.begins":
            accused = seats[0]
        elif event.key in VOTES:
            vote = event
        elif event.key in ("vote.spared", "vote.convicted"):
            complete = vote.key == VOTES[0] or vote.numbers[0] == len(vote.seats) - 1
            verdict = fact("verdicts", "tallies", deed, "named" if complete else "")
            yield replace(verdict, voters=frozenset(living), guilty=frozenset(vote.seats[1:]))
            accused = 0
        elif event.kind is EventKind.OUT:
            living.discard(seats[0])
            if deed == "shot":
                yield replace(fact("powers_used", "by_player", "hit"), seats=(actor, *seats), card=card)
            fall = fact("falls", f"cause {deed}", "by_night" if by_night else "")
            by = (actor,) if deed in ("shot", "struck") else ()
            yield replace(fall, seats=seats + by, card=card if card in table.roles else "")
        elif deed in ("used", "fed") and card in table.roles:
            actor = next(iter(seats), actor)
            used = fact("powers_used", deed, named or "by_night", "hit" if seats[1:] else "")
            yield replace(used, card=card, numbers=(event.round,))
        elif deed == "sings":
            yield fact("sang")
        elif card == "survivor" or deed == "saved":
            yield fact("survivors")
        elif accused and card == "trial":
            yield replace(fact("verdicts", "halted"), seats=(accused,))
            accused = 0
