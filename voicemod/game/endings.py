"""How a game ends, and who wins."""

from collections.abc import Iterable

from voicemod.base.catalogue import Ending, Role
from voicemod.game.events import EventKind
from voicemod.game.state import GameState
from voicemod.protocol.guests import Seat

NOBODY, VILLAGE, WOLVES = Ending("nobody", 20), Ending("village", 60), Ending("wolves", 70)


def endings_of(roles: Iterable[Role]) -> list[tuple[Ending, str]]:
    """Each ending with the card that brings it, if one does. The first that holds ends the game."""
    own = [(role.ending, role.id) for role in roles if role.ending]
    return sorted([(NOBODY, ""), (VILLAGE, ""), (WOLVES, ""), *own], key=lambda entry: entry[0].rank)


def _winners(game: GameState, ending: Ending, card: str) -> Iterable[Seat] | None:
    if card:
        return game.behaviours[card].winners() if card in game.holders else None
    living = game.board.living
    if ending is NOBODY:
        return None if living else ()
    side = game.wolves if ending is WOLVES else set(game.table.seats) - game.wolves
    if not living <= side:
        return None
    return [seat for seat in side if ending.id not in game.roles[game.cards[seat]].no_share]


def find(game: GameState) -> tuple[Ending, str, list[Seat]] | None:
    for ending, card in endings_of(game.table.in_play):
        if (winners := _winners(game, ending, card)) is not None:
            return ending, card, sorted(winners)
    return None


def declare(game: GameState) -> None:
    found = find(game)
    assert found
    ending, card, winners = found
    cards = game.behaviours.values()
    struck = [] if ending.absolute else [seat for seat in winners if any(c.strikes_out(seat) for c in cards)]
    game.board.ending = ending.id
    game.board.winners = tuple(seat for seat in winners if seat not in struck)
    game.announce(f"{card}.ending" if card else f"ending.{ending.id}", kind=EventKind.ENDING)
    for seat in struck:
        game.announce("ending.struck", seat, kind=EventKind.ENDING)
    game.announce(
        ("winners.none", "winners.one", "winners.many")[min(len(game.board.winners), 2)],
        *game.board.winners,
        kind=EventKind.WINNERS,
    )
