"""A first game's rehearsal, tried by each kind of input, by nobody, and skipped."""

import pytest

from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords
from tests.harness.random_games import NAMES
from tests.harness.short_games import deal_of
from voicemod.game.records import History
from voicemod.protocol.inputs import ANSWER, Asked, Link, Missed, Phoned

BEGINS, ENDS = "There are wolves among you", "Ask me at any time"


def rehearsing(kind, players=8, cards="seer werewolf", **room):
    party = kind(
        deal_of(cards, names=NAMES, players=players),
        seen=False,
        rehearsal=True,
        phones=kind is ByPhones,
        **room,
    )
    party.hear(BEGINS)
    party.began = party.now
    return party


def asked(party, text):
    """Wait until the moderator has said this, and has fallen silent."""
    party.hear(text)
    party.until(lambda: not party.view.speaking)
    party.pass_time(1)


def seconds_taken(party):
    party.until(lambda: any(line.startswith(ENDS) for line in party.said))
    assert not History.of(party.records).played and not party.view.dark
    return party.now - party.began


def try_in_turn(party, choose):
    party.hear("When I name you")
    for guest in party.table.guests:
        party.until(lambda guest=guest: party.said[-1] == guest.name and not party.view.speaking)
        party.pass_time(0.8)
        choose()


def test_by_keys_everyone_tries_a_choice_and_the_table_holds_a_trial():
    party = rehearsing(ByKeys)
    try_in_turn(party, lambda: party.press("5"))
    assert party.said.count("Good.") == 8
    asked(party, "On the keys, press 1")
    party.press("1", "1", "enter", "2", "enter")
    asked(party, "On the keys, 2")
    party.press("2", "3", "enter")
    asked(party, "4, the count")
    party.press("4", "5", "enter")
    assert seconds_taken(party) < 120
    assert "5 of 8 is more than half, so Ben would be out." in party.said


def test_by_voice_with_no_word_of_keys():
    party = rehearsing(ByWords, 7, hands_free=True)
    try_in_turn(party, lambda: party.utter("Eli"))
    assert party.said.count("Good.") == 7
    for heard, said in [
        ("I nominate", "I nominate Eli"),
        ("I second", "I second that"),
        ("as in", "two guilty"),
    ]:
        asked(party, heard)
        assert party.utter(f"Moderator, {said}")
    assert seconds_taken(party) < 120
    assert "2 of 7. It takes more than half, so Eli would be spared." in party.said
    assert not [line for line in party.said if "key" in line]


def test_twenty_phones_try_at_once_and_a_slow_one_is_named():
    party = rehearsing(ByPhones, 20)
    asked(party, "tap Eli")
    assert party.view.dark
    for seat in range(2, 21):
        party.tap(seat, ANSWER, "Eli")
    party.tap(1, ANSWER, "Ben")
    party.hear("Still to try: Ana.")
    party.hear("On a phone, tap Eli.")
    party.tap(1, ANSWER, "Eli")
    asked(party, "tap Nominate")
    party.tap(1, "nominate", "Eli")
    asked(party, "tap Second")
    party.tap(2, "second")
    asked(party, "Tap Guilty or Spare")
    for seat in party.table.seats:
        party.tap(seat, ANSWER, "yes" if seat <= 11 else "no")
    assert seconds_taken(party) < 120
    assert "11 of 20 is more than half, so Eli would be out." in party.said


def test_a_phone_that_has_not_voted_is_named():
    party = rehearsing(ByPhones)
    asked(party, "tap Eli")
    for seat in party.table.seats:
        party.tap(seat, ANSWER, "Eli")
    party.tap(1, "nominate", "Eli")
    party.tap(2, "second")
    asked(party, "Tap Guilty or Spare")
    for seat in range(1, 8):
        party.tap(seat, ANSWER, "yes")
    party.hear("Still to try: Hana.")
    party.tap(8, ANSWER, "yes")
    assert seconds_taken(party) < 120
    assert "8 of 8 is more than half, so Eli would be out." in party.said


@pytest.mark.parametrize("heard", [Missed(), Asked("Eli"), Asked("nobody"), Asked("me")])
def test_half_a_nomination_brings_the_words_to_say(heard):
    party = rehearsing(ByWords, hands_free=True)
    asked(party, "I nominate")
    party.feed(heard)
    seconds_taken(party)
    assert party.said.count("Say moderator, and then: I nominate Eli.") == 2


def test_whoever_is_lost_is_told_the_step_again():
    party = rehearsing(ByKeys)
    asked(party, "On the keys, press 1")
    party.press("0")
    party.hear("On the keys, press 1")
    party.feed(Asked("What do we do now?"))
    assert party.said[-1] == "This is only the rehearsal. By day you hold trials. Somebody, nominate Eli."


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("all guilty", "8 of 8 is more than half, so Eli would be out."),
        ("Ana and Ben vote guilty", "2 of 8. It takes more than half, so Eli would be spared."),
        ("hmm", "I got no count. More than half would convict Eli."),
    ],
)
def test_the_count_is_taken_as_in_a_game_and_never_made_up(said, told):
    party = rehearsing(ByWords, hands_free=True)
    asked(party, "as in")
    party.chat(f"Moderator, {said}")
    seconds_taken(party)
    assert told in party.said


def test_the_nominator_is_not_offered_the_second():
    party = rehearsing(ByPhones)
    asked(party, "tap Nominate")
    party.tap(1, "nominate", "Eli")
    assert [bool(party.conductor.seat_view(seat).prompt.offer("second")) for seat in (1, 2)] == [False, True]


def test_a_pause_shuts_no_eyes_that_nobody_would_open_again():
    party = rehearsing(ByKeys)
    asked(party, "When I name you")
    party.press("/")
    party.pass_time(6)
    party.press("/")
    seconds_taken(party)
    assert "We go on." in party.said and not [line for line in party.said if "close your eyes" in line]


def test_a_wrong_key_is_put_right():
    party = rehearsing(ByKeys)
    asked(party, "When I name you")
    party.press("3")
    assert party.said[-1] == "Once more. Key 5, for Eli."
    party.press("5")
    assert party.said[-1] == "Good."


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("players", [5, 12, 30])
def test_a_silent_table_with_every_kind_of_input_is_done_in_two_minutes(players, language):
    deal = deal_of("seer werewolf", names=NAMES, players=players)
    party = ByKeys(deal, seen=False, rehearsal=True, phones=True, language=language)
    party.feed(Phoned(1, Link.TAKEN))
    party.until(lambda: party.prompt.offer("end_rehearsal"))
    began = party.now
    party.until(lambda: not party.prompt.offer("end_rehearsal"))
    party.until(lambda: party.said[-1] == party.conductor.activity.talk.line("intro.more").text)
    assert party.now - began < 120


@pytest.mark.parametrize("after", range(0, 100, 9))
@pytest.mark.parametrize("kind", [ByKeys, ByWords, ByPhones])
def test_it_can_be_skipped_from_anywhere(kind, after):
    party = rehearsing(kind)
    party.pass_time(after * 0.8)
    before = party.now
    if kind is ByWords:
        assert party.utter("Moderator, skip")
    else:
        party.command(3, "end_rehearsal")
    assert seconds_taken(party) < before - party.began + 1


def test_one_switch_tries_a_choice():
    party = rehearsing(BySwitch)
    party.pick("Eli")
    party.hear("You choose Eli.")


def test_it_sounds_the_same_whatever_the_deal():
    first, second = (rehearsing(ByKeys, cards=cards) for cards in ("seer werewolf", "werewolf seer"))
    assert seconds_taken(first) == seconds_taken(second) and first.said == second.said


def test_help_is_given_in_the_nights_choice_too():
    party = rehearsing(ByWords, hands_free=True)
    asked(party, "When I name you")
    party.feed(Asked("What do I do?"))
    party.until(lambda: sum(line.startswith("When I name you") for line in party.said) == 2)


def test_a_refused_nomination_is_tried_again_and_a_missing_one_is_not_made_up():
    party = rehearsing(ByKeys, 5)
    try_in_turn(party, lambda: party.press("5"))
    asked(party, "On the keys, press 1")
    party.press("1", "5", "enter", "5", "enter")
    seconds_taken(party)
    assert sum(line.startswith("On the keys, press 1") for line in party.said) == 2
    assert {"Pretend Eli is nominated.", "Pretend Eli is on trial."} <= set(party.said)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Moderator, stop the rehearsal"),
        ("en", "Moderator, enough practice"),
        ("en", "Moderator, skip this part"),
        ("en", "Moderator, we know how to play"),
        ("es", "Moderador, basta de ensayo"),
        ("es", "Moderador, ya sabemos jugar"),
    ],
)
def test_it_is_skipped_in_a_guests_own_words(language, words):
    party = ByWords(deal_of("seer werewolf"), seen=False, rehearsal=True, language=language)
    party.until(lambda: party.prompt.offer("end_rehearsal"))
    before = party.now
    party.chat(words)
    assert not party.prompt.offer("end_rehearsal") and party.now < before + 30
