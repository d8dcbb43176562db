"""Several engines as one, so that an unmeasured engine adds to a measured one and never replaces it."""

from voicemod.devices.audio.hearing.engine import Reader, Reading, Spotter
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.sound import Sound


class AnySpotter:
    def __init__(self, *spotters: Spotter) -> None:
        self._spotters = spotters

    def feed(self, sound: Sound) -> list[int]:
        return sorted((ago for spotter in self._spotters for ago in spotter.feed(sound)), reverse=True)

    def reset(self) -> None:
        for spotter in self._spotters:
            spotter.reset()


class FirstReader:
    """The second reader is asked only where the first makes nothing of a clip."""

    def __init__(self, first: Reader, second: Reader) -> None:
        self._first, self._second = first, second

    def prepare(self, expectation: Expectation) -> None:
        self._first.prepare(expectation)
        self._second.prepare(expectation)

    def read(self, clip: Sound, expectation: Expectation, thorough: bool = False) -> Reading:
        reading = self._first.read(clip, expectation, thorough)
        if reading.guesses:
            return reading
        other = self._second.read(clip, expectation, thorough)
        return other if other.guesses or other.wake > reading.wake else reading
