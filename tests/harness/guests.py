"""Guests who play the small game at a real moderator: by keys at night, and by voice by day.

They go by the journal, by the speaker's silences and by the script's own lines, so that no change of wording
or of timing puts them out. Like people, they wait their turn and say a thing again if nothing comes of it.
"""

import re
import time
from contextlib import suppress
from itertools import cycle

from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS
from tests.harness.soundcard import until
from tests.harness.voices import await_silence, place_of, spoken_naturally
from voicemod.base.errors import VoicemodError
from voicemod.game.board import Phase
from voicemod.game.replay import play_out
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

SETTINGS = {"pace": 5, "trial_seconds": 900, "day_minutes": 30}
"""Time enough for a machine that is busy with other games."""
REACTION = 1.0
"""Seconds that a person takes to answer."""
TRIES = 5
NOMINATE = ["Moderator, Ana nominates Ben.", "Moderator, I nominate Ben."]
SECOND = ["Moderator, Cleo seconds."]
CONVICT = ["Moderator, three guilty.", "Yes.", "Moderator, yes."]


class SmallTable:
    def __init__(self, house, card, voice):
        """`voice` is the folder of the Piper voice that the guests have."""
        self._house, self._card = house, card
        sentences = NOMINATE + SECOND + CONVICT
        # Piper never says a thing twice alike, so each try is a new one.
        sounds = spoken_naturally(voice, sentences * TRIES)
        self._takes = {text: cycle(sounds[at :: len(sentences)]) for at, text in enumerate(sentences)}
        house.connect(card)
        house.set(**SETTINGS)
        house.lay(DEAL)
        card.loop()
        self._speaker = card.record()

    def play(self, terminal):
        self.look_at_the_cards(terminal)
        self.play_the_night(terminal)
        self.play_the_day(terminal)

    def await_the_moderator(self, terminal):
        terminal.until(lambda: terminal.alternate, 120)
        terminal.until(lambda: not self._speaker.is_quiet(1), 120)

    def look_at_the_cards(self, terminal):
        """Whenever the moderator falls silent, it is waiting for Enter. The night is never silent."""
        self.await_the_moderator(terminal)
        pressed = time.monotonic()

        def is_night():
            nonlocal pressed
            if self._speaker.is_quiet(REACTION) and time.monotonic() > pressed + 2 * REACTION:
                terminal.press("enter")
                pressed = time.monotonic()
            return shows(terminal, "seer.open")

        terminal.until(is_night, 240)

    def play_the_night(self, terminal):
        for question, key in (("seer.ask", "2"), ("werewolf.ask", "4")):
            terminal.until(lambda question=question: shows(terminal, question), 90)
            time.sleep(REACTION)
            terminal.press(key)
        terminal.until(lambda: self._has("dawn"), 90)

    def play_the_day(self, terminal):
        self._achieve(terminal, lambda: self._has("nominate"), NOMINATE)
        self._achieve(terminal, lambda: self._has("second"), SECOND)
        start = len(self._speaker.samples)
        self._achieve(terminal, self._is_over, CONVICT)

        played, meant = (play_out(DEAL, moves) for moves in (self._house.history.moves, NIGHT + DAY))
        assert played.game.answers == meant.game.answers
        narrator = Narrator(load_script(language="en"), DEAL.table)
        lines = [line for event in played.events if event.public for line in narrator.lines(event)]
        (winners,) = [line for line in lines if line.text == WINNERS]
        terminal.until(lambda: WINNERS in _words(terminal), 90)
        with self._house.renderer(own_voice=True) as renderer:
            sound = renderer.render(winners)

        def is_heard():
            self._speaker.run_on(1)
            return place_of(sound, self._speaker.samples[start:]) is not None

        until(is_heard, 60, "the winners to be heard at the speaker")

    def _achieve(self, terminal, done, sentences):
        for sentence in sentences * TRIES:
            await_silence(self._speaker, REACTION)
            if done():
                return
            self._card.speak(next(self._takes[sentence]))
            with suppress(AssertionError):
                until(lambda: done() or not self._speaker.is_quiet(0.1), 10)
            if done():
                return
        raise AssertionError(f"the moderator never understood {sentences}:\n{terminal.text}")

    def _moves(self):
        with suppress(VoicemodError, IndexError):  # The journal is not there yet.
            return self._house.history.moves
        return []

    def _has(self, verb):
        return any(move.verb == verb for move in self._moves())

    def _is_over(self):
        return play_out(DEAL, self._moves()).game.board.phase is Phase.OVER


def shows(terminal, key):
    """Whether the screen has the script's line of this key, in any of its wordings."""
    texts = load_script(language="en").lines[key]
    return any(max(re.split(r"\{\w+\}", text), key=len).strip() in _words(terminal) for text in texts)


def _words(terminal):
    return " ".join(terminal.text.split())
