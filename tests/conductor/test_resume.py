"""Going on from a journal, and from a device's fault."""

import pytest

from tests.harness.party import ByKeys, outcome
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.protocol.inputs import Component, Health

DEAL = deal_of("seer werewolf hunter preacher", players=9)
GAME = [
    *["seer Ben", "preacher Eli", "werewolves Cleo", "dawn", "hunter Dev"],
    *["nominate Ana Ben", "second Fay", "hands 6", "seer Eli", "dawn"],
    *["nominate Ana Eli", "second Fay", "hands 5"],
]


def resumed(party, **room):
    return ByKeys(records=party.records, seen=False, **room)


def test_a_game_goes_on_from_every_record_with_nothing_lost_and_no_answer_told_again():
    whole = ByKeys(DEAL).play(GAME)
    assert whole.board.ending == "village"
    for length in range(3, len(whole.records)):
        records = whole.records[:length]
        party = ByKeys(records=records, earbuds=frozenset({1}), seen=False)
        history = History.of(records)
        assert outcome(party.game) == outcome(play_out(DEAL, history.moves).game)
        party.settle()
        assert party.said[0] == "We go on where we left off."
        party.pass_time(200)
        assert not [line for _, line in party.whispered if "a wolf" in line]


def test_an_interrupted_call_sounds_the_same_whether_or_not_it_had_been_answered():
    def after_crash(keys):
        party = ByKeys(DEAL)
        party.await_call("seer")
        party.press(*keys)
        party.pass_time(8)
        again = resumed(party)
        again.hear("Day 1.")
        return party.records, again.log

    assert after_crash("2") == after_crash("")


def test_the_seer_gets_no_second_look():
    party = ByKeys(DEAL)
    party.make(Move("seer", (2,)))
    again = resumed(party)
    again.hear("Day 1.")
    assert not any("Choose another player" in line for line in again.said)
    assert len(again.game.answers) == 1


def test_taps_that_a_crash_may_have_cut_off_are_made_again():
    party = ByKeys(DEAL)
    party.make(Move("preacher", (5,)))
    again = resumed(party)
    again.await_call("werewolves")
    assert any("tap their shoulder" in line for line in again.said)


def test_the_room_is_reminded_of_the_public_facts():
    again = resumed(ByKeys(DEAL).play(GAME[:7]))
    again.settle()
    assert again.said[2:] == [
        "Cleo has been shown as the Hunter.",
        "Dev has been shown as the Preacher.",
        "It is day 1.",
        "Ben is on trial.",
    ]


def test_the_deal_goes_on_with_the_next_player():
    party = ByKeys(DEAL, seen=False)
    for _ in range(4):
        party.until(lambda: party.prompt.slots)
        party.pass_time(1)
        party.press("enter")
    again = resumed(party)
    again.until(lambda: again.prompt.slots)
    assert again.prompt.question.startswith("Cleo, take the screen")


def test_an_ending_that_a_crash_cut_off_is_told():
    whole = ByKeys(DEAL).play(GAME)
    again = ByKeys(records=whole.records[:-1])
    again.settle()
    assert "The last wolf is gone. The village wins!" in again.said


@pytest.mark.parametrize(
    "device", [Component.EARBUD, Component.SPEAKER, Component.KEYPAD, Component.DISK, Component.CLOCK]
)
def test_a_device_that_the_night_needs_pauses_it_until_it_is_back(device):
    party = ByKeys(DEAL)
    party.await_call("seer")
    party.feed(Health(device, False))
    party.pass_time(500)
    assert party.view.paused
    assert party.board.ahead[0] == "seer"
    assert not any(guest.name in line for guest in DEAL.table.guests for line in party.said)
    party.feed(Health(device, True))
    party.until(lambda: not party.view.paused)
    assert party.play(GAME).board.ending == "village"
    assert party.view.notices == ()


@pytest.mark.parametrize(
    "health", [Health(Component.MICROPHONE, False), Health(Component.SPEAKER, False, found=False)]
)
def test_with_no_microphone_or_no_speaker_at_all_the_game_goes_on(health):
    party = ByKeys(DEAL)
    party.await_call("seer")
    party.feed(health)
    assert party.play(GAME).board.ending == "village"
    assert party.view.notices[0] in party.said


def test_a_pause_that_the_table_asked_for_outlasts_a_devices_return():
    party = ByKeys(DEAL).play(["dawn"])
    party.press("/")
    party.feed(Health(Component.EARBUD, False))
    party.feed(Health(Component.EARBUD, True))
    party.pass_time(100)
    assert party.view.paused


def test_news_of_a_device_that_a_pause_cut_off_is_not_told_once_it_is_stale():
    party = ByKeys(DEAL)
    party.await_call("seer")
    for working in (False, True):
        party.feed(Health(Component.MICROPHONE, working))
        party.feed(Health(Component.SPEAKER, working))
    party.play(["dawn"])
    assert [line for line in party.said if "microphone" in line][-1] == "The microphone is back."
