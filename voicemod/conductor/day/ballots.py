"""The votes that phones have cast in the trial under way. They are kept in the journal as they come."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from voicemod.conductor.public.flow import NEVER
from voicemod.game.board import Board
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

_NOTE = "ballots"
"""A trial's number follows it. Older journals have it bare, for the trial under way."""


class Ballots:
    def __init__(self, notes: Mapping[str, str], keep: Callable[[str, str], None]) -> None:
        self._notes, self._keep = notes, keep
        self._trial = 0
        self.cast: dict[Seat, bool] = {}
        """Whether each votes guilty."""
        self.changed_at = 0.0
        self.unfolded = False
        """The vote has been called, so the room may know them."""

    def follow(self, trials: int, *, under_way: bool) -> bool:
        """`trials` have begun in this game. Gives whether ballots are back, after an undo or a crash."""
        if self._notes.get(f"{_NOTE}.{trials + 1}"):  # That trial was taken back.
            self._keep(f"{_NOTE}.{trials + 1}", "")
        if bare := self._notes.get(_NOTE):
            self._keep(f"{_NOTE}.{trials}", bare)
            self._keep(_NOTE, "")
        if self._trial == trials * under_way:
            return False
        self.close()
        if under_way:
            kept = json.loads(self._notes.get(f"{_NOTE}.{trials}") or "{}")
            self.cast.update({int(seat): guilty for seat, guilty in kept.items()})
            self._trial, self.changed_at = trials, NEVER
        return bool(self.cast)

    def take(self, seat: Seat, now: float, *, guilty: bool) -> bool:
        """Whether it changed anything."""
        if self.cast.get(seat) == guilty:
            return False
        self.cast[seat], self.changed_at = guilty, now
        self._keep(f"{_NOTE}.{self._trial}", json.dumps(self.cast))
        return True

    def close(self) -> None:
        self._trial = 0
        self.cast.clear()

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
