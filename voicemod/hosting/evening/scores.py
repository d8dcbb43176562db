"""Points for a game, and the evening's standings."""

from collections.abc import Iterable, Mapping, Sequence

from voicemod.conductor.closing import is_over
from voicemod.conductor.guesses import guesses_in
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.protocol.evening import Score

WIN = 3

Points = Mapping[str, int]
"""By name, for everyone who played one game."""


def points_for(history: History) -> Points | None:
    """`None` unless the game has had an ending that can no longer be undone."""
    if not (history.deal and is_over(history)):
        return None
    game = play_out(history.deal, history.moves).game
    if not game.board.ending:
        return None
    points = {seat: WIN * (seat in game.board.winners) for seat in history.table.seats}
    for seat, guess in guesses_in(history.notes).items():
        # A wolf knows the pack. A wrong name costs what a right one brings, or all would name everyone.
        if seat not in game.wolves and seat not in game.board.living:
            points[seat] += max(0, sum(1 if named in game.wolves else -1 for named in guess))
    return {history.table.name(seat): count for seat, count in points.items()}


def standings(games: Sequence[Points], present: Iterable[str]) -> tuple[Score, ...]:
    """Those who have gone home stay on the list."""
    names = dict.fromkeys([*(name for game in games for name in game), *present] if games else ())
    scores = (Score(name, sum(game.get(name, 0) for game in games), games[-1].get(name, 0)) for name in names)
    return tuple(sorted(scores, key=lambda score: -score.points))
