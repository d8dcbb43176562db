"""The seats and the title as screens show them, drawn from the board."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from voicemod.base.catalogue import ROLES
from voicemod.game.board import Board, Phase
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat
from voicemod.protocol.views import Chair, Scene
from voicemod.words.narrator import Narrator


@dataclass(frozen=True)
class Scenery:
    scene: Scene
    title: str
    chairs: tuple[Chair, ...]

    @classmethod
    def before(cls, narrator: Narrator, scene: Scene) -> "Scenery":
        table = narrator.table
        chairs = tuple(Chair(seat, table.name(seat)) for seat in table.seats)
        return cls(scene, narrator.text(f"title.{scene}"), chairs)

    def with_cards(self, cards: Mapping[Seat, str]) -> "Scenery":
        """For after the end."""
        chairs = tuple(replace(chair, card=ROLES[cards[chair.seat]].name) for chair in self.chairs)
        return replace(self, chairs=chairs)


def deck_in_words(table: Table) -> tuple[str, ...]:
    return tuple(ROLES[card].counted(count) for card, count in Counter(table.deck).items())


def scenery(narrator: Narrator, board: Board, ballots: Mapping[Seat, bool], ballots_open: bool) -> Scenery:
    def card(seat: Seat) -> str:
        words = [ROLES[board.shown[seat]].name] if seat in board.shown else []
        wolf = board.told_wolf.get(seat)
        if wolf is not None and not (words and ROLES[board.shown[seat]].wolf == wolf):
            words.append(narrator.text("side.wolf" if wolf else "side.village"))
        return ", ".join(words)

    def marks(seat: Seat) -> Iterator[str]:
        day, playing = board.day, seat in board.living and board.phase is not Phase.OVER
        if seat in board.winners:
            yield "winner"
        if not playing:
            return
        if seat == day.accused:
            yield "accused"
        if any(seat == nominee for _, nominee in day.nominations):
            yield "nominated"
        if seat == day.singer:
            yield "sings"
        if seat in board.weights:
            yield "weight"
        if seat in ballots and board.phase is Phase.TRIAL:
            # Hands go up together, so a ballot stays folded until the vote is called.
            yield ("guilty" if ballots[seat] else "spare") if ballots_open else "voted"

    chairs = tuple(
        Chair(
            seat,
            board.table.name(seat),
            seat in board.living,
            card(seat),
            tuple(narrator.text(f"mark.{mark}", numbers=(board.weight(seat),)) for mark in marks(seat)),
        )
        for seat in board.table.seats
    )
    return Scenery(Scene(board.phase), _title(narrator, board), chairs)


def _title(narrator: Narrator, board: Board) -> str:
    if not board.winners:
        return narrator.text(f"title.{board.phase}", board.day.accused or 1, numbers=(board.round,))
    key = f"title.won.{board.ending}"
    return narrator.text(key if key in narrator.script.lines else "title.won", *sorted(board.winners))
