"""How a game ends, and who wins."""

from collections.abc import Iterable

from voicemod.base.catalogue import Ending
from voicemod.base.mechanics import Camp, Feat
from voicemod.game.events import EventKind
from voicemod.game.state import NOBODY, WOLVES, GameState
from voicemod.protocol.guests import Seat


def _side_winners(game: GameState, ending: Ending) -> Iterable[Seat] | None:
    living, wolves = game.board.living, ending is WOLVES
    if ending is NOBODY:
        return None if living else ()
    if not (_wolves_have_won(game) if wolves else living.isdisjoint(game.wolves)) or _killer_is_loose(game):
        return None
    camp = Camp.WOLVES if wolves else Camp.VILLAGE
    camps = ((seat, game.roles[card].wins_with) for seat, card in game.cards.items())
    return [
        seat for seat, own in camps if own is camp or (own is Camp.SIDE and (seat in game.wolves) == wolves)
    ]


def _wolves_have_won(game: GameState) -> bool:
    living = game.board.living
    return bool(living & game.wolves) and (living <= game.wolves | _allies(game) or _at_parity(game))


def _allies(game: GameState) -> set[Seat]:
    """The living who are no wolves, and win with them."""
    if game.table.edition == 1:
        return set()
    others = game.board.living - game.wolves
    return {seat for seat in others if game.roles[game.cards[seat]].wins_with is Camp.WOLVES}


def _killer_is_loose(game: GameState) -> bool:
    """Whether a living player wins alone as the last one, and can still put somebody out."""
    if game.table.edition == 1:
        return False
    loners = (seat for seat in game.board.living if game.roles[game.cards[seat]].feat is Feat.LAST_LIVING)
    return any(card.can_still_kill() for seat in loners for card in game.behaviours_of(seat))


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
    key = f"{card}.ending" if card else f"ending.{ending.id}"
    if ending is WOLVES and (others := game.board.living - game.wolves):
        key = f"{game.cards[min(others)]}.allied" if others == _allies(game) else "ending.parity"
    game.announce(key, kind=EventKind.ENDING)
    for seat in struck:
        game.announce("ending.struck", seat, kind=EventKind.ENDING)
    game.announce(
        ("winners.none", "winners.one", "winners.many")[min(len(game.board.winners), 2)],
        *game.board.winners,
        kind=EventKind.WINNERS,
    )
