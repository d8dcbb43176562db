"""A whole game on real sound, in which nobody has read the manual and nobody touches a key."""

from functools import partial

import numpy as np
import pytest

from tests.harness.house import TERSE
from tests.harness.short_games import deal_of
from tests.harness.soundcard import RATE, until
from tests.harness.voices import await_reply, await_silence, spoken_naturally, steady_voice
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.sound.samples import to_samples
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


class Guest:
    """A busy machine drops sound. Like any guest, this one has a slip undone, and says the thing again."""

    def __init__(self, house, card, moderator, voice):
        self._house, self._card, self._lines, self._voice = house, card, moderator.lines, voice
        self._speaker = card.record()

    def say(self, words, sound, reply):
        made = len(self._house.history.moves)
        answered = partial(self._is_said, reply, len(self._lines))
        for _ in range(TRIES):
            await_silence(self._speaker)
            self._card.speak(sound)
            if await_reply(self._speaker, answered):
                return
            self._undo_back_to(made)
            sound = self._afresh(words)

    def _undo_back_to(self, made):
        for words in ["Moderator, undo that.", "Moderator, yes."] * TRIES:
            if len(self._house.history.moves) <= made:
                return
            sound, before = self._afresh(words), len(self._lines)
            await_silence(self._speaker)
            self._card.speak(sound)
            await_reply(self._speaker, partial(self._is_said, "", before))

    def _afresh(self, words):
        addressed = words if "moderator" in words.lower() else f"Moderator, {words}"
        return spoken_naturally(self._voice, [addressed])[0]

    def _is_said(self, reply, before):
        return any(reply in line for line in self._lines[before:])


@pytest.mark.long
@pytest.mark.skipif(not Use.PIPER.available, reason="the guest's voice needs the piper extra")
def test_two_days_in_everyday_words_alone(house, card, model):
    whisper, voice = model("whisper-tiny.en"), model("en_US-ljspeech-medium")
    say = steady_voice(voice)
    sounds = [np.pad(to_samples(say(words)), RATE // 4) for words, _ in DAYS]
    house.add(whisper)
    house.connect(card)
    house.set(script=TERSE, engine="whisper", trial_seconds=900, day_minutes=30)
    house.lay(DEAL, ["dawn"])
    card.loop()
    with house.on_a_pipe("play", "party.yaml") as moderator:
        guest = Guest(house, card, moderator, voice)
        moderator.hear("It is day 1.")
        until(lambda: any("Hearing with" in line for line in moderator.errors), 60, "the hearing")
        for (words, reply), sound in zip(DAYS, sounds, strict=True):
            guest.say(words, sound, reply)
            moderator.hear(reply, seconds=1)
    moves, said = [write(DEAL.table, move) for move in house.history.moves], "\n".join(moderator.lines)
    assert moves[1:4] == ["nominate ? Marvin", "second ?", "hands 5"], said
    assert moves[-3:] == ["nominate Alice George", "second Felix George", "hands 4"], said
