"""Playing a list of moves through, with no waiting."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused
from voicemod.game.notation import parse
from voicemod.game.table import Deal


@dataclass
class Replay:
    game: Game
    events: list[Event]
    calls: list[tuple[str, ...]]
    """Each night's calls as they were drawn up."""
    accepted: list[Move] = field(default_factory=list)
    refused: dict[int, str] = field(default_factory=dict)
    """The reason for each refused move, by its number from 1."""


def play_out(deal: Deal, moves: Iterable[str | Move]) -> Replay:
    game = Game(deal)
    replay = Replay(game, list(game.opening), [game.board.calls] * game.board.round)
    for number, written in enumerate(moves, 1):
        try:
            move = parse(deal.table, written) if isinstance(written, str) else written
            replay.events += game.apply(move)
        except Refused as refusal:
            replay.refused[number] = refusal.reason
            continue
        replay.accepted.append(move)
        if game.board.round > len(replay.calls):
            replay.calls.append(game.board.calls)
    return replay
