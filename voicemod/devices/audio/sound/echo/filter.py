"""Predicting the echo in each block: finding every take in the microphone's sound, and keeping it found."""

from voicemod.devices.audio.sound.echo.blocks import BLOCK, TINY, blocks_in, cut_out, samples_in
from voicemod.devices.audio.sound.echo.delay import locate
from voicemod.devices.audio.sound.echo.path import LEAD, NO_ECHO, PARTS, Echo, EchoPath
from voicemod.devices.audio.sound.echo.recent import RECENT, RecentSound
from voicemod.devices.audio.sound.echo.reference import Reference, SpeakerTake
from voicemod.devices.audio.sound.resampling import Floats

SHORTEST_DELAY, LONGEST_DELAY = -samples_in(0.2), samples_in(0.8)
JITTER = samples_in(0.1)
"""How much sooner or later than the last one a take may well be heard."""
SHORTEST_HOLD, LONGEST_HOLD = samples_in(0.2), samples_in(0.7)
"""Sound is held back while a take is looked for, so that a guest's sentence can span two lines."""
FAR_AFTER = samples_in(0.36)
"""Until then it is sought only where it is expected, for the gavel's two knocks are just alike."""
SEARCH_EVERY, SEARCH_IN_HOLD = samples_in(0.3), samples_in(0.08)
TO_MATCH, TO_MATCH_FIRST = samples_in(0.1), samples_in(0.3)
GIVE_UP = blocks_in(2.5)
"""Blocks of its own sound that are not found, after which the speaker or the microphone is another one."""
YOUNG = blocks_in(3)
"""Blocks for which a new path is too rough to tell that the delay has jumped."""


class EchoFilter:
    def __init__(self, reference: Reference, recent: RecentSound) -> None:
        self._reference, self._recent = reference, recent
        self.path: EchoPath | None = None
        """`None` until the microphone has been found to hear the speaker."""
        self.slips = 0
        """It counts up whenever some of the echo is known to have gone by uncancelled."""
        self._unfound = self._ringing = self._age = 0
        self._jumped = -LONGEST_HOLD
        self._usual = 0.0

    def next(self, heard: Floats, learn: bool) -> Echo | None:
        """The echo in the next block; `None` if more must be heard first."""
        at, takes = self._recent.done, self._reference.takes
        if not all(take.placed or self._look_for(take) for take in takes):
            return None
        sounding = [take for take in takes if take.sounds_in(at)]
        placed = [take for take in sounding if take.placed]
        self._ringing = PARTS if placed else max(self._ringing - 1, 0)
        if not (self._ringing and (path := self.path)):
            return NO_ECHO
        forecast = path.forecast(sum((take.heard(at, path.drift) for take in placed), NO_ECHO.sound))
        watchful = self._age > YOUNG and at >= self._jumped + LONGEST_HOLD
        if not learn or len(placed) < len(sounding):
            path.skip(forecast)
            echo = NO_ECHO
        elif placed and watchful and path.misfit(forecast, heard):
            placed[-1].placed, self._jumped = False, at
            return self.next(heard, learn)
        else:
            echo = path.learn(forecast, heard)
            self._age += 1
            self.slips += self._made_worse(heard, echo.sound)
        for take in placed:
            take.delay += path.drift
        return echo

    def _made_worse(self, heard: Floats, echo: Floats) -> bool:
        """Whether a loud echo was predicted so badly that taking it away adds to the sound."""
        self._usual += 0.02 * (float(echo.var()) - self._usual)
        return bool(
            echo.var() > 0.3 * self._usual and 1.4 * heard.var() < (heard - echo).var() < 4 * echo.var()
        )

    def _look_for(self, take: SpeakerTake) -> bool:
        """False while sound must be held back for it."""
        at, now = self._recent.done, self._recent.now
        since = max(round(take.start) - JITTER, self._jumped)
        if at + BLOCK <= since or at > take.due + len(take.sound) + LONGEST_DELAY:
            return True
        holding = self.path is not None and now < since + LONGEST_HOLD
        waited = now - max(take.start, since)
        if holding and waited < SHORTEST_HOLD:
            return False
        if now >= take.searched + (SEARCH_IN_HOLD if holding else SEARCH_EVERY):
            take.searched = now
            if self.path:
                self._find_again(take, self.path, max(since, now - RECENT), far=waited >= FAR_AFTER)
            else:
                self._find_first(take)
        if take.placed:
            self._unfound, self._reference.delay = 0, take.delay
        elif not holding and self.path and cut_out(take.sound, round(at - take.start), BLOCK).std() > 1e-3:
            self._unfound, self.slips = self._unfound + 1, self.slips + 1
            if self._unfound > GIVE_UP:
                self.path, self._unfound = None, 0
        return take.placed or not holding

    def _find_again(self, take: SpeakerTake, path: EchoPath, since: int, far: bool) -> None:
        at, now = self._recent.done, self._recent.now
        heard, guess = self._recent.without_rumble(since, now), round(take.delay)
        for least, most in [(guess - JITTER, guess + JITTER), (SHORTEST_DELAY, LONGEST_DELAY)][: 1 + far]:
            known = cut_out(take.sound, since - most - take.due, len(heard) + most - least)
            if (place := locate(heard, path.through(known), TO_MATCH)) is not None:
                delay = most - place + path.drift * (at - (since + now) / 2) / BLOCK
                self.slips += take.due + delay < at and abs(delay - take.delay) > 1
                take.delay, take.placed = delay, True
                path.placed_anew()
                return

    def _find_first(self, take: SpeakerTake) -> None:
        """What has just gone by is learnt from too."""
        recent, since = self._recent, self._recent.now - RECENT
        heard = recent.without_rumble(since, recent.now)
        known = cut_out(take.sound, since - LONGEST_DELAY - take.due, RECENT + LONGEST_DELAY - SHORTEST_DELAY)
        if (place := locate(heard, known, TO_MATCH_FIRST)) is not None:
            take.delay, take.placed = LONGEST_DELAY - place - LEAD, True
            sound = cut_out(known, round(place), RECENT)
            self.path, self._age = (path := EchoPath(float(heard @ heard / (sound @ sound + TINY)))), 0
            for at in range(recent.done - RECENT + BLOCK, recent.done, BLOCK):
                path.learn(path.forecast(take.heard(at, 0)), recent.without_rumble(at, at + BLOCK))
