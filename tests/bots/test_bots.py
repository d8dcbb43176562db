import gc
from random import Random
from types import FunctionType, ModuleType

from tests.harness.random_games import SPECIALS, random_deal
from tests.harness.short_games import deal_of
from voicemod.bots.demo import demo_game
from voicemod.bots.match import Match, play
from voicemod.bots.mind import Mind
from voicemod.bots.tally import Tally
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.card import Card
from voicemod.game.game import Game
from voicemod.game.replay import play_out
from voicemod.game.table import Deal


def test_bots_finish_any_deck_with_no_refused_move_and_use_every_power():
    verbs = set()
    for seed, card in enumerate(SPECIALS * 3):
        deal = random_deal(Random(seed), including=[card])
        moves = play(deal, seed)
        replay = play_out(deal, moves)
        assert (replay.refused, bool(replay.game.board.ending)) == ({}, True)
        verbs |= {move.verb for move in moves}
    assert not {*BUILT_IN.actions, *BUILT_IN.powers} - verbs


def test_the_same_seed_gives_the_same_game():
    deal = deal_of("werewolf cub seer hunter", players=9)
    assert play(deal, 1) == play(deal, 1) != play(deal, 2)


def within_reach(start):
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return list(found.values())


def test_no_secret_but_its_own_is_within_a_bots_reach():
    match = Match(deal_of("preacher seer actress sentinel siren", spare="cub mayor", players=9), Random(1))
    match.finish()
    secret = Game | Deal | Card | Match | Mind
    assert any(isinstance(thing, Game) for thing in within_reach(match))
    for bot in match.bots.values():
        assert [thing for thing in within_reach(bot) if isinstance(thing, secret)] == [bot.mind]


def test_a_seer_acts_on_her_answers():
    deal, acted = deal_of("werewolf seer", players=7), 0
    for seed in range(60):
        game, known = Game(deal), {}
        for move in play(deal, seed):
            if move.verb == "vote" and 2 in game.board.living and game.board.day.accused in known:
                assert (2 in move.seats) == known[game.board.day.accused]
                acted += 1
            game.apply(move)
            known = {target: wolf for _, target, wolf in game.answers}
    assert acted > 10


def test_a_seer_helps_the_village_and_a_second_wolf_hurts_it():
    def village_share(cards):
        tally = Tally(deal_of(cards, players=7).table)
        tally.play(100, Random(1))
        return tally.share("village")

    assert village_share("werewolf seer") > village_share("werewolf") > village_share("werewolf werewolf")


def test_the_demo_is_a_whole_game():
    replay = play_out(*demo_game())
    assert (replay.refused, replay.game.board.ending) == ({}, "village")
