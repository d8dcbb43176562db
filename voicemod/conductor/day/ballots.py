"""The votes that phones have cast in the trial under way. They are kept in the journal as they come."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from voicemod.game.board import Board
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

NOTE = "ballots"


class Ballots:
    def __init__(self, notes: Mapping[str, str], keep: Callable[[str, str], None]) -> None:
        self._keep = keep
        self.cast: dict[Seat, bool] = {int(seat): g for seat, g in json.loads(notes.get(NOTE, "{}")).items()}
        """Whether each votes guilty."""
        self.changed_at = 0.0

    def take(self, seat: Seat, now: float, *, guilty: bool) -> None:
        if self.cast.get(seat) != guilty:
            self.cast[seat], self.changed_at = guilty, now
            self._keep(NOTE, json.dumps(self.cast))

    def clear(self) -> None:
        if self.cast:
            self.cast.clear()
            self._keep(NOTE, "{}")

    def missing(self, board: Board) -> set[Seat]:
        """The living who have cast none, and so vote by hand."""
        return board.living - self.cast.keys()

    def added_to(self, board: Board, hands: Move) -> Move:
        """A `vote` or `hands` with the ballots in it. Whoever has cast one cannot be named against it."""
        named = [seat for seat in hands.seats if seat not in self.cast]
        guilty = [seat for seat, guilty in self.cast.items() if guilty and seat in board.living]
        if not self.cast:
            return hands
        if hands.verb == "vote":
            return replace(hands, seats=tuple(sorted([*named, *guilty])))
        count = hands.numbers[0] - len(hands.seats) + len(named) + len(guilty)
        return replace(hands, seats=(*named, *guilty), numbers=(count, *hands.numbers[1:]))
