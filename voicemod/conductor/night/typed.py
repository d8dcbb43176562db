"""Typed moves at night. Those written ahead come to what `replay` makes of them."""

from collections.abc import Callable

from voicemod.base.catalogue import When
from voicemod.conductor.night.picks import Picks
from voicemod.conductor.public.flow import TypedMove
from voicemod.game.game import Game
from voicemod.game.moves import DAWN, Move
from voicemod.protocol.inputs import Source


class TypedNight:
    def __init__(self, game: Game, cry: Callable[[Move, bool], None]) -> None:
        self._game, self._cry = game, cry
        self.complete = False
        """`dawn` has been read, so the lines after it belong to the day."""

    def read(self, line: TypedMove, picks: Picks | None, *, resting: bool) -> None:
        """Take the line, unless it is for later. One that is written in its own call counts like a key."""
        move, calls, piped = line.move, self._game.board.ahead, line.source is Source.FILE
        ahead_of_time = not picks or line.prompt < picks.prompt
        power = self._game.roles.power(move.verb) if move else None
        call = self._game.roles.call_of(move.verb) if move else ""
        made = bool(picks and picks.made)
        # In a replay a choice closes its call, unless the call has several actions.
        closed = bool(picks and made and not picks.call.stays_open)
        if self.complete or (closed and ahead_of_time):
            return
        if move == DAWN:
            self.complete = True
        elif move and power and power.when is When.NIGHT:
            if not (picks or resting) or (made and ahead_of_time and self._game.allows(move)):
                return
            self._cry(move, piped)
        elif move and picks and call == picks.call.id:
            if (piped or picks.takes_shared_keys) and not (picks.has(move.verb) and ahead_of_time):
                picks.propose(move.verb, move)
        elif move and call in calls and (self._game.allows(move) or closed):
            return
        line.take()
