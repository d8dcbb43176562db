"""All that is public can be done by voice, and at a hands-free table all the rest too."""

import re

import pytest

from tests.harness.party import ByKeys, ByWords
from tests.harness.random_games import NAMES
from tests.harness.short_games import deal_of
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.inputs import Component, Health
from voicemod.words.language import usable_languages
from voicemod.words.script import load_script

DEAL = deal_of("mayor werewolf seer", players=7)
KEYS = {
    "en": r"\bkey(s|ed)?\b|\bpress|\bEnter\b|\bslash\b|\bspace bar\b|\b[Oo]ne is yes|\bdot\b",
    "es": r"\btecla|\b[Pp]ulse|\b[Pp]ulsa\b|\bEnter\b|\b[Mm]arc[ao]\b|\b[Mm]arquen|asterisco|[Ee]l uno es",
}
NEVER_SAID = re.compile(
    r"help\.key|key\.|evening\.dot|interrupted|.*switch|.*keypad|paper\.(keys|stuck)|deal\.by_voice"
    r"|rehearsal\.(nominate|second|hands)\.keys|night\.(how\.back|scan)"
)
"""At a hands-free table; or only in reply to a key, a keypad or a switch."""


@pytest.mark.parametrize("language", usable_languages())
def test_no_line_of_a_hands_free_table_speaks_of_keys(language):
    script = load_script("wedding", language=language)
    assert len([key for key, texts in script.lines.items() if re.search(KEYS[language], texts[0], re.I)]) > 40
    lines = script.with_cards(BUILT_IN).without_keys().lines
    assert lines.keys() == script.lines.keys()
    said = {key: " ".join(texts) for key, texts in lines.items() if not NEVER_SAID.match(key)}
    assert {key: text for key, text in said.items() if re.search(KEYS[language], text)} == {}


def test_cards_are_shown_and_hidden_by_next_at_an_ordinary_laptop():
    party = ByKeys(DEAL, seen=False)
    party.hear("you can say moderator, and then: next")
    for guest, card in zip(DEAL.table.guests, DEAL.cards, strict=True):
        party.until(lambda guest=guest: party.prompt.question.startswith(f"{guest.name}, take"))
        assert party.prompt.firm and party.conductor.pane == ()
        assert party.utter("Moderator, next")
        assert BUILT_IN[card].name in party.conductor.pane[0]
        assert party.utter("Moderator, next")
        assert party.conductor.pane == ()
    party.hear("for the first night")
    assert party.utter("ready")
    party.until(lambda: party.view.dark)


def confirming(name):
    party = ByKeys(DEAL).play(["dawn"])
    assert party.utter(f"Moderator, {name} is the Mayor and tries Dev")
    party.hear("Or say moderator, and then: yes.")
    party.until(lambda: not party.view.speaking)
    return party


def test_a_mayor_confirms_aloud_with_the_wake_word():
    party = confirming("Ana")
    assert party.prompt.firm and party.utter("Moderator, yes")
    assert party.play([]).board.day.accused == 4


def test_a_false_yes_a_no_and_silence_are_refused_in_the_same_words_at_the_same_time():
    logs = []
    for name, answer in [("Ana", ""), ("Ana", "Moderator, no"), ("Eli", "Moderator, yes")]:
        party = confirming(name)
        began, first = party.now, len(party.said)
        assert not answer or party.utter(answer)
        party.hear("Nothing happens.")
        logs.append((round(party.now - began, 3), party.said[first:]))
    assert logs[0] == logs[1] == logs[2]


def test_a_speech_is_skipped_by_voice_and_still_captioned():
    party = ByKeys(DEAL, seen=False, by_ear=True)
    party.hear("The seats are")
    began = party.now
    assert party.utter("Moderator, skip that")
    party.until(lambda: party.prompt.slots)
    assert party.now - began < 15 and "7, Gus." in party.said


def hands_free(deal, **room):
    """With no screen, through the roll call."""
    party = ByWords(table=deal.table, seen=False, hands_free=True, pane=False, by_ear=True, **room)
    party.hear("Shuffle those cards")
    assert party.utter("Moderator, ready")
    while True:
        party.until(lambda: party.prompt.slots and not party.view.speaking)
        if not party.view.dark:
            return party
        card = next(card for card in deal.cards if BUILT_IN[card].name in party.prompt.question)
        for guest, held in zip(deal.table.guests, deal.cards, strict=True):
            if held == card:
                party.chat(guest.name)
        party.hear("Close your eyes.")


def test_a_whole_game_with_paper_cards_whispers_and_no_key():
    deal = deal_of("mayor werewolf seer villager werewolf", names=NAMES, players=9)
    party = hands_free(deal)
    assert party.game.cards == dict(enumerate(deal.cards, 1))
    assert party.utter("Moderator, ready")
    party.hear("whisper your guess")
    assert party.utter("Ben, yes")
    party.hear("Right.")
    party.play(["werewolves Dev", "dawn", "mayor Ana Ben", "hands 6", "werewolves Fay", "dawn"])
    party.play(["nominate Ana Eli", "second Cleo", "hands 5"])
    assert party.board.ending == "village"
    party.until(lambda: party.prompt.offer("again"))
    party.play([]).utter("Moderator, play again")
    assert party.log[-1][1].again
    assert sum("A neighbour may hear a whisper" in line for line in party.said) == 1
    assert [line for line in party.said if re.search(KEYS["en"], line, re.I)] == []


def test_a_hands_free_night_waits_for_a_lost_microphone():
    party = ByWords(DEAL, hands_free=True)
    party.await_call("seer")
    party.feed(Health(Component.MICROPHONE, False))
    party.pass_time(300)
    assert party.view.paused and party.board.ahead[0] == "seer"
    party.feed(Health(Component.MICROPHONE, True))
    party.until(lambda: not party.view.paused)
