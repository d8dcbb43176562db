import json
import math
from collections import Counter
from random import Random

import pytest

from tests.harness.random_games import SPECIALS
from tests.harness.short_games import deal_of
from voicemod.base.errors import VoicemodError
from voicemod.bots import decks
from voicemod.bots.advice import describe
from voicemod.bots.styles import STYLES, Choices
from voicemod.bots.tally import BotGame, Span, Tally
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.gamefile import parse_game
from voicemod.game import setup
from voicemod.game.moves import Move
from voicemod.game.replay import play_out
from voicemod.hosting.evening.lineup import Lineup
from voicemod.protocol.guests import Guest

SIZES = range(5, 31)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(decks, "_EFFORT", 400)


def assert_playable(table):
    assert setup.refusals(table) == []
    assert sum(BUILT_IN[card].wolf for card in table.deck) == setup.wolves_for(len(table.guests))


@pytest.mark.parametrize("style", STYLES)
def test_every_size_has_several_decks_that_are_allowed_and_suggested_as_they_were_found(style):
    for players in SIZES:
        choices, known = Choices(players, STYLES[style]), decks.known_decks(style, players)
        assert len({frozenset(cards) for cards in known}) == len(known) >= 3
        for cards in known:
            assert choices.nearest(cards) == set(cards)
            table = choices.table(frozenset(cards))
            assert_playable(table)
            assert {problem.key for problem in setup.warnings(table)} <= {"size"}
            assert set(STYLES[style].core) <= set(table.deck)
            assert "werewolf" in table.deck or style != "first-game"


def test_the_ring_bearer_turns_up():
    assert any("ring_bearer" in cards for n in SIZES for cards in decks.known_decks("classic", n))


@pytest.mark.parametrize("players", [5, 6])
def test_a_small_suggested_table_loses_nobody_before_its_first_day(players):
    for style in STYLES:
        for turn in range(len(decks.known_decks(style, players))):
            tally = Tally(Lineup(tuple(map(Guest, "ABCDEF"[:players])), style, turn=turn).table)
            tally.play(15, Random(turn))
            for game in tally.played:
                night = game.moves[: game.moves.index(Move("dawn")) + 1]
                assert len(play_out(game.deal, night).game.board.living) == players


def test_every_candidate_keeps_to_the_rules_and_to_the_hosts_wishes():
    dice, met = Random(1), 0
    for _ in range(60):
        cards = dice.sample(SPECIALS, 6)
        include, ban = cards[: dice.randint(0, 3)], cards[3:]
        try:
            choices = Choices(dice.choice(SIZES), dice.choice(list(STYLES.values())), include, ban)
        except VoicemodError:
            continue
        met += 1
        first = choices.nearest(())
        for candidate in (first, *filter(choices.allows, list(choices.neighbours(first))[::9])):
            table = choices.table(candidate)
            assert_playable(table)
            assert set(include) <= set(table.deck)
            assert set(ban).isdisjoint(table.deck + table.spare)
    assert met > 40


def test_a_first_game_is_even():
    suggestion = decks.suggest(10, patience=math.inf)
    assert 0.4 <= suggestion.share("village") <= 0.6
    assert decks.is_fair(suggestion)
    assert "No deck" not in " ".join(describe(STYLES["first-game"], suggestion, Span(1, 1, 1)))


def test_when_no_deck_is_even_the_output_says_so(voicemod, quick):
    out = voicemod("deck", 5, "--include", "preacher,optimist,redshirt,cult_leader,nemesis").out
    assert "No deck was found" in out
    assert "Bots are not people" in out


@pytest.mark.parametrize(
    ("wins", "games", "balanced", "doubt"),
    [
        ([1, 0] * 25, 50, True, False),
        ([0] * 50, 50, False, False),
        ([1] * 18 + [0] * 32 + [1, 0] * 25, 100, True, False),
        (([1] * 18 + [0] * 32) * 2, 100, False, True),
    ],
)
def test_a_miss_within_the_error_gets_as_many_games_again(monkeypatch, wins, games, balanced, doubt):
    def play(tally, *_):
        tally.endings["village" if wins[tally.games] else "wolves"] += 1
        tally.played.append(BotGame(None, (), 1, 1, 1))

    monkeypatch.setattr(Tally, "play", play)
    monkeypatch.setattr(decks, "known_decks", lambda *_: [["seer"]])
    monkeypatch.setattr(decks, "ENOUGH_GAMES", 50)
    monkeypatch.setattr(decks, "_EFFORT", 50 * 8)
    suggestion = decks.suggest(8, patience=math.inf)
    assert (suggestion.games, decks.is_fair(suggestion)) == (games, balanced)
    assert (
        "may be even after all" in " ".join(describe(STYLES["first-game"], suggestion, Span(1, 1, 1)))
    ) == doubt


def test_a_slow_machine_gives_no_figure_from_a_handful_of_games():
    suggestion = decks.suggest(6, "wedding-chaos", patience=1e-9)
    assert suggestion.games == 100
    assert 0.05 < suggestion.error(next(iter(suggestion.shares))) < 0.1


def test_json_has_the_deck_and_each_endings_share(voicemod, quick):
    run = voicemod("deck", 9, "--style", "classic", "--include", "Twinkle Toes", "--ban", "seer", "--json")
    answer = json.loads(run.out)
    assert (len(answer["deck"]), "twinkle_toes" in answer["deck"], "seer" in answer["deck"]) == (
        9,
        True,
        False,
    )
    assert sum(answer["endings"].values()) == pytest.approx(1)
    assert answer["balanced"] == (0.4 <= answer["endings"].get("village", 0) <= 0.6)


def test_the_last_lines_can_be_pasted_into_a_game_file(voicemod, quick):
    arguments = ("deck", 8, "--style", "wedding-chaos", "--include", "actress")
    lines = voicemod(*arguments).out.splitlines()[-2:]
    table = parse_game("\n".join(["players: [A, B, C, D, E, F, G, H]", *lines])).table
    assert_playable(table)
    assert {"actress", "bride", "groom"} <= set(table.deck)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("4", "5 to 30 players"),
        ("31", "5 to 30 players"),
        ("6 --include cub,siren", "Too many wolves"),
        ("8 --include seer --ban seer", "Banned, but also included"),
        ("8 --include bride --ban groom", "Groom"),
        ("8 --ban werewolf", "Only special cards"),
        ("8 --include huntr", 'Did you mean "Hunter"?'),
    ],
)
def test_a_wish_that_cannot_be_met_gets_its_cause(voicemod, arguments, cause):
    run = voicemod("deck", *arguments.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_the_error_is_that_of_wilsons_interval():
    tally = Tally(deal_of("werewolf").table, Counter(village=50, wolves=50))
    assert tally.error("village") == pytest.approx(0.0962, abs=0.0001)
    assert tally.error("cult") == pytest.approx(0.0185, abs=0.0001)


@pytest.mark.parametrize(
    ("endings", "words"),
    [
        ({"village": 52, "wolves": 48}, "about equally often"),
        ({"village": 68, "wolves": 32}, "the village wins more"),
        ({"village": 30, "wolves": 60, "cult": 10}, "the wolves win more"),
        ({"village": 35, "wolves": 35, "cult": 30}, "anyone's game"),
    ],
)
def test_the_odds_are_said_in_words(endings, words):
    assert words in Tally(deal_of("werewolf").table, Counter(endings)).odds


def test_a_small_tables_lines_for_a_game_file_have_its_rule(voicemod, quick):
    lines = voicemod("deck", 6).out.splitlines()[-2:]
    assert not parse_game("\n".join(["players: [A, B, C, D, E, F]", *lines])).table.rules.first_night_kill
