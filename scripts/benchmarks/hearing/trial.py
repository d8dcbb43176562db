"""Playing a scene to the listener: what it made of it, how soon, and which stage lost it."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from scripts.benchmarks.hearing.mixing import RATE
from scripts.benchmarks.hearing.orders import expecting, slots_of
from scripts.benchmarks.hearing.scenes import Saying, Scene
from scripts.benchmarks.wordings.asked import as_command
from tests.harness.situations import in_notation
from voicemod.devices.audio.hearing.attempt import Attempt
from voicemod.devices.audio.hearing.buffer import FRAME
from voicemod.devices.audio.hearing.confidence import Evidence
from voicemod.devices.audio.hearing.engine import SOME_WAKE, Engines
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.protocol.inputs import Act, Asked, Corrected, Heard
from voicemod.protocol.prompts import Prompt

CHUNK = 2 * FRAME
AFTERWARDS = 2 * RATE
SLACK = 0.35
"""Seconds of a sentence's soft edges that a clip may lack, and still count as holding it."""
STAGES = ("phrases", "wake word", "reading", "decision")


@dataclass
class Outcome:
    acts: list[str] = field(default_factory=list)
    """What stands in the end."""
    first: str = ""
    """What was first acted on."""
    asks: int = 0
    cpu: float = 0
    decided: float = 0
    """When the last result would have come, in seconds from the start, on a core of its own."""
    attempts: list[Attempt] = field(default_factory=list)
    judged: list[tuple[Attempt, Evidence]] = field(default_factory=list)

    @property
    def heard(self) -> str:
        return "; ".join(self.acts)


@dataclass
class Ear:
    engines: Engines
    grammar: Path
    """Of the orders."""
    listener: Callable = Listener

    def written(self, heard: Heard | None, saying: Saying) -> str:
        """As a saying's `meant`; empty for a question, and for what was taken back."""
        if not isinstance(heard, Act):
            return ""
        if saying.after_key:
            return str(sorted(slots_of(heard, expecting(self.grammar).slots).items()))
        text = in_notation(heard, saying.prompt).replace("'", "")
        # There is one nominee, so naming them changes nothing.
        return re.sub(rf"^(second .+) {saying.guests[1].name}$", r"\1", text)

    def listen(self, saying: Saying, sound: np.ndarray, before: np.ndarray | None = None) -> Outcome:
        """The sound `before` the question decides whether that is a firm one, as in a game."""
        outcome, texts, prompt = Outcome(), [], saying.prompt

        def observe(attempt: Attempt, evidence: Evidence) -> None:
            outcome.judged.append((attempt, evidence)) if evidence else outcome.attempts.append(attempt)

        expect = expecting(self.grammar) if saying.after_key else Expectation
        listener = self.listener(self.engines, saying.guests, expect=expect, observe=observe)
        if before is not None:
            listener.listen_for(Prompt())
            listener.feed(before)
            prompt = replace(prompt, firm=listener.loud)
        listener.listen_for(prompt)
        if saying.after_key:
            listener.talk()
        sound, clock = np.pad(sound, (0, AFTERWARDS)), 0.0
        for start in range(0, len(sound), CHUNK):
            began = time.process_time()
            results = listener.feed(sound[start : start + CHUNK])
            took = time.process_time() - began
            outcome.cpu += took
            clock = max(clock, (start + CHUNK) / RATE) + took
            for heard in results:
                if isinstance(heard, Corrected):
                    heard, texts = heard.instead, texts[:-1]
                if isinstance(heard, Asked):
                    heard = as_command(heard, saying.guests, prompt, self.engines.language, saying.meant)
                text = self.written(heard, saying)
                texts.append("" if text != saying.meant and _is_half_of(text, saying.meant) else text)
                outcome.decided, outcome.first = clock, outcome.first or texts[-1]
        outcome.acts, outcome.asks = list(filter(None, texts)), texts.count("")
        return outcome

    def lost_by(self, saying: Saying, scene: Scene, outcome: Outcome) -> str:
        """The first of `STAGES` that failed."""
        if any(
            self.written(attempt.heard, saying) == saying.meant
            for attempt in outcome.attempts
            if attempt.heard
        ):
            return "decision"
        spans = [(attempt, *np.multiply(attempt.clip, FRAME / RATE)) for attempt in outcome.attempts]
        near = [attempt for attempt, start, end in spans if start < scene.end and end > scene.start]
        commands = [attempt for attempt in near if attempt.expectation.opening is Opening.WAKE]
        if commands == near and not saying.prompt.slots and all(x.reading.wake < SOME_WAKE for x in near):
            return "wake word"
        whole = any(abs(start - scene.start) < SLACK and end > scene.end - SLACK for _, start, end in spans)
        return "reading" if whole else "phrases"


def _is_half_of(text: str, meant: str) -> bool:
    """Its last blank is open, so the moderator would ask for that and do nothing yet."""
    if not text.endswith("?") or text.endswith("second ?"):
        return False
    return text == "hands ?" or bool(re.fullmatch(re.escape(text).replace(r"\?", ".+"), meant))
