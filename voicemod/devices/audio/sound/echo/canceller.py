"""The microphone's sound with the moderator's own taken out, and whether that can be relied on just now."""

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import BLOCK, HOP, blocks_in, samples_in
from voicemod.devices.audio.sound.echo.filter import JITTER, LONGEST_HOLD, EchoFilter
from voicemod.devices.audio.sound.echo.guard import EARLY, TraceGuard
from voicemod.devices.audio.sound.echo.recent import RECENT, RecentSound
from voicemod.devices.audio.sound.echo.reference import Reference
from voicemod.devices.audio.sound.echo.suppressor import Suppressor
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.audio.sound.resampling import Floats

PROOF = blocks_in(1.5)
"""Blocks of its own speech that must leave no trace, before the stage is relied on."""
AFTER_SLIP = blocks_in(0.6)
"""And so many, after a little of it has slipped through."""
SUSPECT, TRACE, PLAIN = 0.9, 1.1, 1.5
"""The likeness from which nothing heard is acted on, trust is not earned, and trust is lost."""
FAINTEST = 10 ** (-18 / 10)
"""What is left of the microphone's sound must be this share of it, or it may be residue and no guest."""
LEAKY = 10 ** (-18 / 10)
"""If more of the echo is left than this, hiding the rest would hide the guests too."""
TOO_SLOW = 0.35
"""The share of a core above which it is not worth running."""
AFTER_CUT = samples_in(0.16)


class EchoCanceller:
    """It has no clock: time passes as it is fed. While the speaker is silent, sound goes straight through."""

    def __init__(self) -> None:
        self._reference, self._recent = Reference(), RecentSound()
        self._filter = EchoFilter(self._reference, self._recent)
        self._suppressor, self._guard = Suppressor(), TraceGuard()
        self._proof = 0
        self._muted = range(0)
        self.working = False
        self.delay = 0
        """Samples by which its own voice is heard late, as far as is known."""

    @property
    def reliable(self) -> bool:
        """Whether a guest could be heard over the moderator's voice, and that voice could not."""
        left, room = self._suppressor.residue, float(self._suppressor.floor.sum())
        return self._proof >= PROOF and left <= max(LEAKY * self._suppressor.echo, room)

    def suspects(self, samples: int) -> bool:
        """Whether the loudest sounds, in the latest so many samples that it has given, may be its own."""
        if not self.working:
            return False
        likeness, share = self._guard.of_loudest(samples)
        return likeness > SUSPECT or share < FAINTEST

    def played(self, news: Sounded | Dropped) -> None:
        if isinstance(news, Sounded):
            self._reference.add(news, self._recent.now)
        elif (take := self._reference.drop(news)) and self._filter.path:
            # Nobody knows at just which sample the speaker fell silent, so the filter would be wrong there.
            brief = not take.placed and len(take.sound) < LONGEST_HOLD
            start = round(take.start if brief else take.end) - JITTER
            if self._muted.stop > max(start, self._recent.done):
                start = min(start, self._muted.start)
            self._muted = range(start, round(take.end) + AFTER_CUT)
            if brief:  # It is too short to be found.
                take.sound, take.placed = 0 * take.sound, True

    def feed(self, chunk: Floats) -> Floats:
        """It may give less than it is given, and the rest later."""
        recent, pieces = self._recent, [chunk[:0]]
        recent.add(np.nan_to_num(chunk).clip(-1, 1))
        self._reference.forget_before(recent.done)
        if self._reference.takes and not self.working:
            past = min(max(recent.done, BLOCK), RECENT)
            self._suppressor.start(recent.without_rumble(recent.done - past, recent.done))
        elif self.working and not self._reference.takes:
            pieces.append(self._suppressor.stop())
        self.working = bool(self._reference.takes)
        if not self.working:
            pieces.append(recent.between(recent.done, recent.now))
            recent.done = recent.now
        while recent.now - recent.done >= BLOCK and (block := self._next()) is not None:
            pieces.append(block)
        return np.concatenate(pieces)

    def _next(self) -> Floats | None:
        at, path, slips = self._recent.done, self._filter.path, self._filter.slips
        muted = self._muted.start - BLOCK < at < self._muted.stop
        heard = self._recent.without_rumble(at, at + BLOCK)
        echo = self._filter.next(heard, learn=not muted)
        if self._filter.path is not path:
            self._proof = -PROOF if path else 0
            self._suppressor.forget()
        elif self._filter.slips > slips and self._suppressor.echo > 4 * self._suppressor.floor.sum():
            self._proof = min(self._proof, PROOF - AFTER_SLIP)
        if echo is None:
            return None
        sound = self._suppressor.clean(heard, echo, muted)
        self._judge(heard, sound)
        self._recent.done += BLOCK
        return sound

    def _judge(self, heard: Floats, sound: Floats) -> None:
        at, path = self._recent.done - HOP, self._filter.path
        whole = np.pad(sound, (BLOCK - len(sound), 0)) if len(sound) < BLOCK else sound
        self._guard.add(self._reference.spoken(at + EARLY), heard, whole, self._suppressor.floor)
        likeness, delay = self._guard.lately()
        if path:
            self.delay = round(self._reference.delay)
        elif likeness > TRACE:
            self.delay = delay
        if likeness > (TRACE if self._proof < PROOF else PLAIN):
            if path and self._proof > PROOF // 3:  # Once, and not for as long as the trace lasts.
                path.doubt_all()
            self._proof = min(self._proof, 0)
        elif self._reference.spoken(at - self.delay).std() > 3e-3:
            self._proof += 1
