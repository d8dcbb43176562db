"""How a game ends, and who wins."""

from collections.abc import Iterable

from voicemod.base.catalogue import Ending
from voicemod.base.mechanics import Camp
from voicemod.game.events import EventKind
from voicemod.game.state import NOBODY, WOLVES, GameState
from voicemod.protocol.guests import Seat


def _side_winners(game: GameState, ending: Ending) -> Iterable[Seat] | None:
    living, wolves = game.board.living, ending is WOLVES
    if ending is NOBODY:
        return None if living else ()
    if not (living <= game.wolves or _at_parity(game) if wolves else living.isdisjoint(game.wolves)):
        return None
    camp = Camp.WOLVES if wolves else Camp.VILLAGE
    camps = ((seat, game.roles[card].wins_with) for seat, card in game.cards.items())
    return [
        seat for seat, own in camps if own is camp or (own is Camp.SIDE and (seat in game.wolves) == wolves)
    ]


def _at_parity(game: GameState) -> bool:
    living = game.board.living
    return (
        game.table.rules.parity
        and 2 * len(living & game.wolves) >= len(living)
        and not any(card.plays_on() for card in game.hooks)
    )


def _card_winners(game: GameState, card: str) -> Iterable[Seat] | None:
    for each in game.behaviours[card].all if card in game.holders else ():
        if (winners := each.winners()) is not None:
            return winners
    return None


def find(game: GameState) -> tuple[Ending, str, list[Seat]] | None:
    for ending, card in game.endings:
        winners = _card_winners(game, card) if card else _side_winners(game, ending)
        if winners is not None:
            return ending, card, sorted(winners)
    return None


def declare(game: GameState) -> None:
    found = find(game)
    assert found
    ending, card, winners = found
    cards = game.hooks
    struck = [] if ending.absolute else [seat for seat in winners if any(c.strikes_out(seat) for c in cards)]
    game.board.ending = ending.id
    game.board.winners = tuple(seat for seat in winners if seat not in struck)
    key = "parity" if ending is WOLVES and game.board.living - game.wolves else ending.id
    game.announce(f"{card}.ending" if card else f"ending.{key}", kind=EventKind.ENDING)
    for seat in struck:
        game.announce("ending.struck", seat, kind=EventKind.ENDING)
    game.announce(
        ("winners.none", "winners.one", "winners.many")[min(len(game.board.winners), 2)],
        *game.board.winners,
        kind=EventKind.WINNERS,
    )
