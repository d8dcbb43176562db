"""What a game that is over comes to for the evening."""

from voicemod.conductor.guesses import forecast_points, guess_points
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.protocol.guests import Seat

WIN = 3


def points_for(history: History) -> tuple[int, ...]:
    """In seat order; none for a game that was given up."""
    replay = play_out(history.deal, history.moves) if history.deal else None
    if not (replay and replay.game.board.ending):
        return ()
    game, notes = replay.game, history.notes
    points = {seat: WIN if seat in game.board.winners else 0 for seat in history.table.seats}
    for seat, won in (*guess_points(notes, game).items(), *forecast_points(notes, replay.events).items()):
        points[seat] += won
    return tuple(points.values())


def leavers(history: History) -> list[Seat]:
    return [move.seats[0] for move in history.moves if move.verb == "leave"]
