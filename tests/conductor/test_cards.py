"""Bots play every card through the live moderator, by each kind of device."""

from functools import cache

import pytest

from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords, Party, outcome
from tests.harness.random_games import NAMES, random_game
from tests.harness.short_games import SCRIPT
from voicemod.base.mechanics import Deed
from voicemod.bots.match import play
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.events import CHOSE
from voicemod.game.replay import play_out
from voicemod.game.setup import fill_deck
from voicemod.game.table import Table, shuffle
from voicemod.hosting.simulation import as_written
from voicemod.protocol.guests import Guest
from voicemod.words.report import report

# The event that shows each card's power at work. For the others it is their call's choice.
SIGNS = {
    **{role.id: f"{role.id}.used" for role in BUILT_IN.values() if role.power},
    "ai": "ai.turned",
    "auditor": "auditor.saved",
    "baker": "baker.fed",
    "bride": "bride.groom",
    "copycat": "copycat.owe",
    "cub": "survivor.shown",
    "groom": "bride.bride",
    "hunter": "hunter.shot",
    "optimist": "optimist.duty",
    "spy": "note.caught",
    "twinkle_toes": "note.attack.escaped",
    "villager": "vote.convicted",
}
# A Copycat needs a card that is claimed, and the Deadliest Werewolf strikes only if a wolf is left to win.
FOILS = {"copycat": ("seer",), "deadliest": ("werewolf",)}
# Bots take no time to talk, and a switch takes long to scan, so no timer may run out.
UNHURRIED = {"day_seconds": 1e5, "trial_seconds": 1e5}


def is_used(card, deal, events):
    if card == "assistant_seer":
        return any(e.key == "note.chose.seer" and deal.cards[e.seats[0] - 1] == card for e in events)
    if card == "loyalist":  # One switch gives votes as counts, which put him on his honour.
        return any(event.key in ("loyalist.guilty", "loyalist.honour") for event in events)
    if card in SIGNS:
        return any(event.key == SIGNS[card] for event in events)
    role, keys = BUILT_IN[card], {event.key for event in events}
    signs = [f"{each.key}.met" if each.does is Deed.MEET else CHOSE + each.key for each in role.actions]
    return keys.issuperset(signs + [f"{card}.ending"] * (role.feat is not None))


@cache
def bot_game_using(card):
    limits = BUILT_IN[card].limits
    deck = fill_deck((*[card] * limits.fewest, *limits.needs, *FOILS.get(card, ())), 7)
    table = Table(tuple(map(Guest, NAMES[:7])), deck, ("siren", "mayor") * limits.draws)
    for seed in range(2000):
        deal = shuffle(table, seed)
        moves = play(deal, seed)
        if is_used(card, deal, play_out(deal, moves).events):
            return deal, moves
    raise AssertionError(f"bots never use {card}")


@pytest.mark.parametrize("players", [ByKeys, ByWords, ByPhones, BySwitch])
@pytest.mark.parametrize("card", BUILT_IN)
def test_a_card_is_used_live_and_the_game_ends_as_in_replay(card, players):
    deal, moves = bot_game_using(card)
    party = players(deal, stretch=10 if card == "copycat" else 1, **UNHURRIED).play(moves)
    expected = play_out(deal, moves).game
    assert is_used(card, deal, party.conductor.activity.referee.events)
    assert expected.board.ending
    assert (party.board.ending, party.board.winners) == (expected.board.ending, expected.board.winners)
    assert party.game.answers == expected.answers
    assert "Here is who was who." in party.said


@pytest.mark.parametrize("seed", range(30))
def test_written_moves_are_said_exactly_as_replay_gives_them(seed):
    deal, written = random_game(seed, players=5 + seed % 9, most_moves=100)
    replay = play_out(deal, written)
    while replay.game.board.awake:  # A live call does not stay open.
        replay = play_out(deal, replay.accepted[:-1])
    party = Party(deal, attended=False, story=False)
    party.run(as_written(deal.table, replay.accepted))
    only_live = [
        key for key in SCRIPT.lines if key.endswith((".tap", ".meet", ".out_shut")) and key != "werewolf.meet"
    ]
    extra = {
        "Welcome to Wedding Werewolf. I am your moderator.",
        *(SCRIPT.lines[key][0] for key in only_live),
    }
    said = [line for line in party.said if not line.endswith(SCRIPT.lines["night.hurry"])]
    assert [line for line in said if line not in extra] == report(replay, SCRIPT)["public"]
    assert outcome(party.game) == outcome(replay.game)
