"""An evening on real sound, from an empty table to the second deal, with no key and nothing typed."""

import time
from dataclasses import replace
from functools import cache as remembered
from itertools import count

import pytest

from tests.harness.house import TERSE
from tests.harness.soundcard import until
from tests.harness.voices import await_reply, await_silence, natural_voice
from voicemod.devices.audio.models.listing import Use
from voicemod.game.replay import play_out
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import read_evening, save_evening

NAMES = ("Sheila", "Peter", "Daniel", "George", "Felix", "Robert", "Victoria")
HOLDERS = {"Werewolf": "Peter", "Mayor": "Sheila"}
TRIES = 5
PAUSE = 2.5


class Table:
    """Guests who say a thing again if nothing comes of it."""

    def __init__(self, moderator, card, say):
        self.lines, self._card, self._speaker = moderator.lines, card, card.record()
        self._take = remembered(lambda words, _: say(words))

    def say(self, words, *replies):
        assert self._brings(words, replies, range(TRIES)), "\n".join(
            [f"{words} never brought {replies}:", *self.lines]
        )

    def confirm(self, words, read_back, reply):
        """A read-back lapses if its yes is missed twice or so, and then the whole is said again."""
        for first in range(3):
            self.say(words, read_back)
            if self._brings("Moderator, yes.", (reply,), range(first, first + 3)):
                return
        raise AssertionError("\n".join(self.lines))

    def _brings(self, words, replies, takes):
        first = len(self.lines)

        def answered():
            return any(reply in line for line in self.lines[first:] for reply in replies)

        for attempt in takes:
            await_silence(self._speaker)
            if not answered():
                self._card.speak(self._take(words, attempt))
            if await_reply(self._speaker, answered, 5):
                return True
        return False

    def seat(self, name):
        for wording in ("my name is", "I am", "call me", "I'm"):
            self.say(f"Moderator, {wording} {name}.", "Welcome, ")
            if f"Welcome, {name}." in self.lines:
                return
            self.say("Moderator, undo that.", "leaves the table")
        raise AssertionError("\n".join(self.lines))

    def answer_calls(self, answers, *endings):
        """The night is never silent, so whoever is called repeats their answer until the next line.

        Gives the ending that came. Repeats with short pauses would be taken for talk.
        """
        first, deadline, attempts = len(self.lines), time.monotonic() + 150, count()
        while True:
            time.sleep(PAUSE)
            if came := [end for end in endings for line in self.lines[first:] if end in line]:
                return came[0]
            assert time.monotonic() < deadline, "\n".join(self.lines)
            if words := next((words for cue, words in answers.items() if cue in self.lines[-1]), None):
                self._card.speak(self._take(f"{words}.", next(attempts) % TRIES))

    def call_the_roll(self):
        answers = {f"{card}, whisper": name for card, name in HOLDERS.items()}
        for _ in range(3):
            self.say("Moderator, ready.", "A roll call")
            if self.answer_calls(answers, "That adds up", "did not add up") == "That adds up":
                return
        raise AssertionError("\n".join(self.lines))


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.skipif(not Use.PIPER.available, reason="the guests' voice needs the piper extra")
def test_seven_are_seated_deal_paper_cards_play_to_the_end_and_begin_again(house, card, model):
    whisper, voice = model("whisper-tiny.en"), model("en_US-ljspeech-medium")
    house.add(whisper)
    house.connect(card)
    house.set(script=TERSE, engine="whisper", pace=14)
    path = house.folder / "data/evenings/evening-00001.json"
    save_evening(Evening(cards=replace(Lineup(), style="", picked=("mayor",))), path)
    card.loop()
    with house.on_a_pipe("--hands-free") as moderator, natural_voice(voice) as say:
        moderator.process.stdin.close()
        table = Table(moderator, card, say)
        moderator.hear("To take a seat")
        until(lambda: any("Hearing with" in line for line in moderator.errors), 120, "the hearing")
        for name in NAMES:
            table.seat(name)
        table.confirm("Moderator, deal the cards.", "Deal for 7 players", "Shuffle those cards")
        table.call_the_roll()
        table.say("Moderator, ready.", "Night falls")
        table.answer_calls({"Agree.": "George"}, "The sun is up")
        table.confirm(
            "Moderator, Sheila is the Mayor and tries Peter.", "to do it, say moderator", "is on trial"
        )
        table.confirm("Moderator, five guilty.", "That convicts", "For another game")
        first = house.history
        table.say("Moderator, play again.", "Between games")
        table.confirm("Moderator, deal the cards.", "Deal for 7 players", "Shuffle those cards")
    game = play_out(first.deal, first.moves).game
    assert first.deal.cards == ("mayor", "werewolf", *["villager"] * 5)
    assert (game.board.ending, sorted(game.board.out), game.board.used) == ("village", [2, 4], {"mayor"})
    assert len(house.journals) == 2 and [s.points for s in read_evening(path).view.scores] == [3] * 6 + [0]
    assert not [line for line in moderator.lines if "key" in line.lower() or "Enter" in line]
