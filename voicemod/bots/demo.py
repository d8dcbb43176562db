"""A short game that is worth hearing."""

from itertools import count

from voicemod.bots.match import play
from voicemod.game.moves import Move
from voicemod.game.replay import play_out
from voicemod.game.setup import fill_deck
from voicemod.game.table import Deal, Table, shuffle
from voicemod.protocol.guests import Guest

_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")
_TABLE = Table(tuple(map(Guest, _NAMES)), fill_deck(("seer", "hunter"), len(_NAMES)))


def demo_game() -> tuple[Deal, list[Move]]:
    """The first bot game with a plot: two nights, two who claim to be the Seer, a shot, and a happy end."""
    for seed in count():
        deal = shuffle(_TABLE, seed)
        moves = play(deal, seed)
        verbs = [move.verb for move in moves]
        seers = sum(move.verb == "claim" and move.card == "seer" for move in moves)
        if (seers, verbs.count("dawn"), verbs.count("vote"), verbs.count("hunter")) != (2, 2, 1, 1):
            continue
        if play_out(deal, moves).game.board.ending == "village":
            break
    return deal, moves
