"""The votes that phones have cast in the trial under way."""

from voicemod.conductor.public.display import BoardDisplay
from voicemod.game.board import Board
from voicemod.protocol.guests import Seat


class Ballots:
    def __init__(self, display: BoardDisplay) -> None:
        self._display = display
        self._cast: dict[Seat, bool] = {}
        self._read_back: dict[Seat, bool] = {}

    @property
    def voters(self) -> set[Seat]:
        return set(self._cast)

    def guilty(self, board: Board) -> list[Seat]:
        return [seat for seat, guilty in self._cast.items() if guilty and seat in board.living]

    def cast(self, seat: Seat, *, guilty: bool) -> None:
        self._cast[seat] = guilty
        self._display.ballots = dict(self._cast)

    def clear(self) -> None:
        self._cast, self._read_back, self._display.ballots = {}, {}, {}

    def are_all_in(self, board: Board) -> bool:
        return board.living <= self.voters

    @property
    def are_news(self) -> bool:
        """They have changed since they were last read back."""
        return self._cast != self._read_back

    def mark_read_back(self) -> None:
        self._read_back = dict(self._cast)
