"""Seeded pairs of games that differ only in what the rules keep secret.

What the rules make public is spelt out in `_facts`. It leaves out the calls, the offers, the order of the
victims and every wording, so a secret that gets into one of those makes the twins sound different.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from tests.harness.random_games import random_game
from voicemod.base.mechanics import Whom
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.board import Phase
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Reveal


def unheard(table):
    """The moves that the table does not hear."""
    actions = (action for role in table.in_play for action in role.actions)
    return [
        *(action.verb for action in actions if action.takes.players or action.whom is Whom.VICTIM),
        "caught",
    ]


def _learns(role):
    """Whether its holder may be told something that a twin's is not."""
    return role.wolf or role.call or role.survival or role.id in ("actress", "assistant_seer", "copycat")


@dataclass(frozen=True)
class Twin:
    deal: Deal
    moves: tuple[Move, ...]
    """All allowed. They stop short of the end, at which secrets are told."""


@dataclass(frozen=True)
class Twins:
    a: Twin
    b: Twin
    blind: tuple[int, ...]
    """The seats that have no right to tell the two apart."""


def _facts(game, events):
    board = game.board
    sides = {seat: seat in game.wolves for seat in board.out if game.table.rules.reveal is not Reveal.NONE}
    grieving = [event.seats for event in events if event.key.endswith(".grief")]
    return board.phase, board.out, dict(board.shown), sides, board.day.singer, grieving


def _watch(twin):
    """The twin without its refused night choices, and all that the table may know of it."""
    game, kept = Game(twin.deal), []
    seen = [_facts(game, game.opening)]
    for move in twin.moves:
        cut = (len(game.board.ahead), game.board.awake) if move.verb == "baby" else None
        try:
            events = game.apply(move)
        except Refused:
            continue
        kept.append(move)
        if move.verb not in unheard(game.table):
            seen.append((move, cut, _facts(game, events)))
    return replace(twin, moves=tuple(kept)), seen


def _altered(twin, dice):
    deal, moves = twin.deal, list(twin.moves)
    if dice.random() < 0.6:
        cards = list(deal.cards)
        one, other = dice.sample(range(len(cards)), 2)
        cards[one], cards[other] = cards[other], cards[one]
        spare = tuple(dice.sample(deal.spare, len(deal.spare)))
        return replace(twin, deal=Deal(deal.table, tuple(cards), spare))
    places = [place for place, move in enumerate(moves) if move.verb in (*unheard(deal.table), "dawn")]
    if places:
        place = dice.choice(places)
        old, actions = moves[place], deal.table.roles.actions
        verb = dice.choice(unheard(deal.table)) if old.verb == "dawn" else old.verb
        new = Move(
            verb,
            tuple(dice.sample(deal.table.seats, actions[verb][1].takes.players if verb in actions else 1)),
        )
        moves[place : place + 1] = [new, old] if old.verb == "dawn" else dice.choice(([new], []))
    return replace(twin, moves=tuple(moves))


def _is_news(move, roles):
    return move.verb in roles.actions and roles.actions[move.verb][1].news


def _blind(a, b):
    blind = {seat for seat, card in enumerate(a.deal.cards, 1) if card == b.deal.cards[seat - 1]}
    for twin in (a, b):
        blind -= play_out(twin.deal, twin.moves).game.wolves
        blind -= {seat for move in twin.moves if _is_news(move, twin.deal.table.roles) for seat in move.seats}
        blind -= {s for s, card in enumerate(twin.deal.cards, 1) if _learns(twin.deal.table.roles[card])}
    return tuple(sorted(blind))


def random_twins(seed, players=None, including=(), most_moves=60, tries=16, roles=BUILT_IN, lapses=True):
    """Each try alters one secret, and is kept if the table may not know. Now and then none is kept.

    Without `lapses` they stop before the first, which nobody can key.
    """
    dice = Random(f"twins {seed}")
    deal, written = random_game(seed, players, including, most_moves, roles)
    replay = play_out(deal, written)
    moves = replay.accepted[:-1] if replay.game.board.phase is Phase.OVER else replay.accepted
    moves = list(takewhile(lambda move: lapses or move.verb != "lapse", moves))
    # Ending on a move that is heard leaves both twins at the same point of the night.
    while moves and moves[-1].verb in unheard(deal.table):
        moves.pop()
    a, seen = _watch(Twin(deal, tuple(moves)))
    b = a
    for _ in range(tries):
        candidate, seen_there = _watch(_altered(b, dice))
        if seen_there == seen:
            b = candidate
    return Twins(a, b, _blind(a, b))
