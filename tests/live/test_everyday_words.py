"""A whole game on real sound, in which nobody has read the manual and nobody touches a key."""

from functools import partial

import pytest

from tests.harness.house import TERSE
from tests.harness.short_games import deal_of
from tests.harness.soundcard import until
from tests.harness.voices import await_reply, await_silence, spoken_naturally
from voicemod.devices.audio.models.listing import Use
from voicemod.game.notation import write

NAMES = ("Alice", "Marvin", "Sheila", "George", "Felix", "Carmen")
DEAL = deal_of("villager werewolf villager werewolf", names=NAMES)
DAYS = [
    ("Hey moderator, who's still in the game?", "Carmen"),
    ("Moderator, I'd like to nominate Sheila, no wait, Marvin.", "Marvin is nominated."),
    ("I'll second that.", "Marvin is on trial."),
    ("Moderator, I count five hands.", "That convicts Marvin."),
    ("Yep, that's right.", "Day 2."),
    ("Moderator, Alice wants to accuse George, and Felix seconds it.", "George is on trial."),
    ("That makes four guilty votes, moderator.", "That convicts George."),
    ("Yes please.", "The winners are"),
]
"""What a guest says, and what the moderator comes to say."""
TRIES = 4


@pytest.mark.long
@pytest.mark.skipif(not Use.PIPER.available, reason="the guest's voice needs the piper extra")
def test_two_days_in_everyday_words_alone(house, card, model):
    whisper, voice = model("whisper-tiny.en"), model("en_US-ljspeech-medium")
    sounds = spoken_naturally(voice, [words for words, _ in DAYS])
    house.add(whisper)
    house.connect(card)
    house.set(script=TERSE, engine="whisper")
    house.lay(DEAL, ["dawn"])
    card.loop()
    speaker = card.record()
    with house.on_a_pipe("play", "party.yaml") as moderator:
        moderator.hear("It is day 1.")
        until(lambda: any("Hearing with" in line for line in moderator.errors), 60, "the hearing")
        for (words, reply), sound in zip(DAYS, sounds, strict=True):
            await_silence(speaker)
            before = len(moderator.lines)
            for _ in range(TRIES):
                card.speak(sound)
                if await_reply(speaker, partial(_is_said, reply, moderator, before)):
                    break
                # A busy machine drops sound. Like any guest, this one says it again, with the wake word.
                (sound,) = spoken_naturally(
                    voice, [words if "moderator" in words.lower() else f"Moderator, {words}"]
                )
            moderator.hear(reply, seconds=1)
    moves = [write(DEAL.table, move) for move in house.history.moves]
    assert moves[1:4] == ["nominate ? Marvin", "second ?", "hands 5"]
    assert moves[-3:] == ["nominate Alice George", "second Felix George", "hands 4"]


def _is_said(reply, moderator, before):
    return any(reply in line for line in moderator.lines[before:])
