import json
import math
from collections import Counter
from random import Random

import pytest

from tests.harness.random_games import SPECIALS
from tests.harness.short_games import deal_of
from voicemod.base.errors import VoicemodError
from voicemod.base.yamltext import read_plain
from voicemod.bots import decks
from voicemod.bots.advice import describe
from voicemod.bots.styles import STYLES, Choices
from voicemod.bots.tally import Tally
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.gamefile import parse_game
from voicemod.game import setup

SIZES = range(5, 31)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(decks, "_EFFORT", 400)


def assert_playable(table):
    assert setup.refusals(table) == []
    assert sum(BUILT_IN[card].wolf for card in table.deck) == setup.wolves_for(len(table.guests))


@pytest.mark.parametrize("style", STYLES)
def test_at_every_size_the_first_deck_is_allowed_and_follows_the_table_of_wolves(style):
    for players in SIZES:
        choices = Choices(players, STYLES[style])
        table = choices.table(choices.nearest(decks.known_deck(style, players)))
        assert_playable(table)
        assert {problem.key for problem in setup.warnings(table)} <= {"size"}
        assert set(STYLES[style].core) <= set(table.deck)


@pytest.mark.parametrize("style", ["first-game", "classic"])
def test_the_balanced_decks_are_suggested_as_they_were_found(style):
    assert list(read_plain(decks.STARTS)[style]) == list(map(str, SIZES))
    for players in SIZES:
        known = decks.known_deck(style, players)
        assert Choices(players, STYLES[style]).nearest(known) == set(known)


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
    suggestion = decks.suggest(7, patience=math.inf)
    assert 0.4 <= suggestion.share("village") <= 0.6
    assert decks.is_fair(suggestion)
    assert "No deck" not in " ".join(describe(STYLES["first-game"], suggestion))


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
        tally.nights.append(1)
        tally.minutes.append(1)

    monkeypatch.setattr(Tally, "play", play)
    monkeypatch.setattr(decks, "known_deck", lambda *_: ["seer"])
    monkeypatch.setattr(decks, "_EFFORT", 50 * 8)
    suggestion = decks.suggest(8, patience=math.inf)
    assert (suggestion.games, decks.is_fair(suggestion)) == (games, balanced)
    assert ("may be even after all" in " ".join(describe(STYLES["first-game"], suggestion))) == doubt


def test_a_slow_machine_plays_fewer_games_and_owns_up_to_a_wider_error():
    suggestion = decks.suggest(6, "wedding-chaos", patience=1e-9)
    assert suggestion.games == 20
    assert suggestion.error(next(iter(suggestion.shares))) > 0.15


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
    tally = Tally(deal_of("werewolf").table, Counter(village=50, wolves=50), nights=[1] * 100)
    assert tally.error("village") == pytest.approx(0.0962, abs=0.0001)
    assert tally.error("cult") == pytest.approx(0.0185, abs=0.0001)
