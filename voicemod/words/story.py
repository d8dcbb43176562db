"""The recap in words: who was who, and what turned the game. It tells every secret, so it is for the end."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from voicemod.base.catalogue import Origin
from voicemod.base.mechanics import Deed
from voicemod.game.events import CHOSE, CONVICTED, Event, EventKind
from voicemod.game.game import Game
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.words.narrator import Narrator

TURNS = 4
_LISTED = 4
"""More plain villagers than this are not named one by one."""
_STRIKING = (Deed.KILL, Deed.CONVERT, Deed.BIND)
_DECISIVE = (
    *("chose.preacher", "ai.turned", "auditor.saved", "shot.wolf", "saved", "attack.guarded", "attack.taken"),
    *("cult", "pardoned", "chose.preachers_wife", "deed", "attack.escaped", "attack.failed", "caught"),
    *("chose.ring_bearer", "chose.nemesis", "shot.innocent", "deadliest.used", "seer.yes", "spared"),
    *("chose.baker", "russian_spy.yes", "chose.werewolf"),
)
"""The kinds of turn, from those that do most to decide a game. Each has the line `turn.KIND`."""


class _Turn(NamedTuple):
    kind: str
    line: Line
    told: bool = True
    """Something came of it."""


def who_was_who(narrator: Narrator, deal: Deal, game: Game) -> list[Line]:
    """The wolves first. A plain wolf needs no line beside that one."""
    wolves = sorted(game.wolves)
    lines = [narrator.line("story.wolves" if wolves[1:] else "story.wolf", *wolves)] if wolves else []
    villagers = []
    for seat, card in enumerate(deal.cards, 1):
        if game.cards[seat] != card:
            lines.append(
                narrator.line("story.became", seat, card=card, text=narrator.a_card(game.cards[seat]))
            )
        elif card == game.roles.plain(wolf=False) and seat not in game.wolves:
            villagers.append(seat)
        elif card != game.roles.plain(wolf=True):
            lines.append(narrator.line("story.was", seat, card=card))
    if len(villagers) > _LISTED and "story.villagers" not in narrator.script.own:
        return [*lines, narrator.line("story.rest", card=game.roles.plain(wolf=False))]
    return [*lines, narrator.line("story.villagers", *villagers)] if villagers else lines


def deed_told(narrator: Narrator, event: Event) -> str:
    """A choice at night in its card's own words. Empty for a printed card, whose words are the script's."""
    if not event.key.startswith(CHOSE) or narrator.table.roles[event.card].origin is Origin.PRINTED:
        return ""
    key = f"{event.key.removeprefix(CHOSE)}.recap"
    return narrator.text(key, *event.seats) if key in narrator.script.lines else ""


def _turns(narrator: Narrator, deal: Deal, game: Game, events: Sequence[Event]) -> Iterator[_Turn]:
    deeds = {CHOSE + each.key: each.does for _, each in game.roles.actions.values()}
    happened = {(event.key, *event.seats[:1]) for event in events}
    born_wolves = {seat for seat, card in enumerate(deal.cards, 1) if game.roles[card].wolf}
    guards = {(e.round, e.seats[-1]): e.seats[0] for e in events if deeds.get(e.key) is Deed.GUARD}
    recruits = [event for event in events if event.key == f"{CHOSE}cult_leader"]

    def turn(kind: str, *seats: Seat, told: bool = True, text: str = "") -> _Turn:
        return _Turn(kind, narrator.line(f"turn.{kind}", *seats, numbers=(event.round,), text=text), told)

    def came_to(key: str, *seats: Seat) -> bool:
        return any((key, seat) in happened for seat in seats)

    for event in events:
        kind, seats = event.key.removeprefix("note."), (*event.audience, *event.seats)
        if kind == "attack.guarded" and (guard := guards.get((event.round, seats[0]), seats[0])) != seats[0]:
            yield (
                turn(kind, *seats) if f"turn.{kind}" in narrator.script.own else turn("saved", guard, *seats)
            )
        elif kind == "hunter.shot" and event.kind is EventKind.OUT:
            yield turn(
                "shot.wolf" if seats[0] in game.wolves else "shot.innocent", game.holders["hunter"], *seats
            )
        elif kind in ("governor.used", "vote.spared"):
            if seats[-1] in born_wolves:
                yield turn("spared" if kind == "vote.spared" else "pardoned", *seats)
        elif recruits[1:] and event is recruits[-1]:
            yield turn("cult", *(each.seats[1] for each in recruits), text=game.table.name(seats[0]))
        elif kind == "seer.yes":
            yield turn(kind, *seats, told=came_to(CONVICTED, seats[1]))
        elif kind == "chose.ring_bearer":
            yield turn(kind, *seats, told=came_to("ring_bearer.grief", *seats[1:]))
        elif kind == "chose.nemesis":
            yield turn(kind, *seats, told=came_to("ending.struck", *seats[1:]))
        elif kind in _DECISIVE:
            yield turn(kind, *seats, told=kind != "chose.werewolf")
        elif deeds.get(event.key) in _STRIKING and (text := deed_told(narrator, event)):
            yield turn("deed", text=text)


def best_turns(narrator: Narrator, deal: Deal, game: Game, events: Sequence[Event]) -> list[Line]:
    """The few that mattered most, in the order in which they happened.

    One of each kind comes before a second of any. What came to nothing is told only if there is nothing else.
    """
    turns, seen = list(_turns(narrator, deal, game, events)), Counter[str]()
    ranks = []
    for at, turn in reversed(list(enumerate(turns))):  # Of two alike, the later one weighed more.
        ranks.append((not turn.told, seen[turn.kind], _DECISIVE.index(turn.kind), at))
        seen[turn.kind] += 1
    best = [rank[-1] for place, rank in enumerate(sorted(ranks)[:TURNS]) if not place or not rank[0]]
    return [turns[at].line for at in sorted(best)]


def breaches(narrator: Narrator, events: Sequence[Event]) -> list[Line]:
    found = (event for event in events if event.key == "note.breach")
    return [narrator.line("story.breach", *e.seats, card=e.card, numbers=(e.round,)) for e in found]


def best_guesses(narrator: Narrator, scores: Mapping[Seat, int]) -> list[Line]:
    """`scores` are what the guesses of the players who were out came to."""
    most = max(scores.values(), default=0)
    best = sorted(seat for seat, score in scores.items() if score == most)
    return [narrator.line("story.guessed", *best)] if most > 0 else []


def tell_story(
    narrator: Narrator, deal: Deal, game: Game, events: Sequence[Event], guesses: Mapping[Seat, int]
) -> list[Line]:
    turns = [*best_turns(narrator, deal, game, events), *breaches(narrator, events)]
    heading = [narrator.line("story.turns")] if turns else []
    who = who_was_who(narrator, deal, game)
    return [narrator.line("story.who"), *who, *heading, *turns, *best_guesses(narrator, guesses)]
