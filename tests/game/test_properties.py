"""What must hold of every game, tried on seeded random ones."""

import copy
from contextlib import suppress
from functools import cache

import pytest

from tests.harness.random_games import random_game, verbs_of
from tests.harness.short_games import SCRIPT
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.journal import Journal, read_journal
from voicemod.game.board import Phase
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused
from voicemod.game.notation import parse, write
from voicemod.game.records import Dealt, History, Played, Undone
from voicemod.game.replay import play_out
from voicemod.words.report import report

PARTS = ("game", "board", "day", "night", "deaths", "court", "phases", "behaviours", "hooks")
PARTS += ("_calls", "_actions", "_events")


@cache
def games():
    return [random_game(seed) for seed in range(150)]


def state_of(game):
    """Every field of the game and its parts, so that a new secret is covered without being listed here."""
    parts = {"game": game, "board": game.board, "day": game.board.day, **dict(enumerate(game.hooks))}
    parts |= {"night": game.night, "deaths": game.deaths, "attack": game.attack}
    return {
        (part, name): copy.copy(value) if isinstance(value, list | set | dict) else value
        for part, holder in parts.items()
        for name, value in vars(holder).items()
        if name not in PARTS and not callable(value)
    }


def test_the_random_games_make_every_move_and_have_every_move_refused():
    made, refused = set(), set()
    for deal, moves in games():
        replay = play_out(deal, moves)
        made |= {move.verb for move in replay.accepted}
        refused |= {moves[number - 1].split()[0] for number in replay.refused}
    verbs = set(verbs_of(BUILT_IN))
    assert refused == verbs
    assert made == verbs - (BUILT_IN.calls.keys() - BUILT_IN.actions.keys())  # Some calls' names are no move.


def test_a_refused_move_changes_nothing():
    for deal, moves in games():
        game = Game(deal)
        before = state_of(game)
        for text in moves:
            try:
                game.apply(parse(deal.table, text))
            except Refused:
                assert state_of(game) == before, text
            else:
                before = state_of(game)


def test_public_facts_never_rule_out_a_power_that_the_rules_allow():
    """The live moderator listens only for what `possible_users` offers."""
    for deal, moves in games():
        game = Game(deal)
        for text in moves:
            with suppress(Refused):
                move = parse(deal.table, text)
                if (
                    (role := BUILT_IN.powers.get(move.verb))
                    and role.power.when.names_user
                    and game.allows(move)
                ):
                    assert move.seats[0] in game.board.possible_users(role), text
                game.apply(move)


def test_a_game_reads_the_same_without_its_refused_moves():
    for deal, moves in games()[:50]:
        whole = play_out(deal, moves)
        clean = play_out(deal, [write(deal.table, move) for move in whole.accepted])
        assert report(clean, SCRIPT) == report(whole, SCRIPT) | {"refused": []}


def test_from_any_point_a_game_can_reach_an_end():
    for seed, (deal, moves) in enumerate(games()):
        game = play_out(deal, moves[: seed % len(moves)]).game
        board = game.board
        for _ in range(5 * len(deal.cards)):
            if board.phase is Phase.OVER:
                break
            if board.phase is Phase.DAY:
                game.apply(Move("nominate", (min(board.living), max(board.living))))
                game.apply(Move("second", (max(board.living),)))
            elif board.phase is Phase.TRIAL:
                game.apply(Move("vote", tuple(board.living)))
            else:
                game.apply(Move("dawn" if board.phase is Phase.NIGHT else "hunter"))
        assert board.ending, seed


def test_no_move_is_taken_after_the_end():
    for deal, moves in games()[:50]:
        replay = play_out(deal, moves)
        if replay.game.board.phase is Phase.OVER:
            assert play_out(deal, moves * 2).accepted == replay.accepted


@pytest.mark.parametrize("seed", range(8))
def test_a_journal_replays_to_the_same_state(seed):
    deal, moves = random_game(seed, most_moves=80)
    replay = play_out(deal, moves)
    with Journal.create(deal.table) as journal:
        journal.append(Dealt(deal.cards, deal.spare))
        for move in replay.accepted[:-1]:
            journal.append(Played((move,)))
        for record in (Played((Move("dusk"),)), Undone(), Played((replay.accepted[-1],))):
            journal.append(record)
    history = History.of(read_journal(journal.path))
    again = play_out(history.deal, history.moves)
    assert again.events == replay.events
    assert state_of(again.game) == state_of(replay.game)
