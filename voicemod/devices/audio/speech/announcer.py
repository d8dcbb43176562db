"""All that the live moderator needs in order to be heard."""

import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from voicemod.devices.audio.sound.speaker import OnPlayed, Speaker, place_earbuds
from voicemod.devices.audio.sound.synth import cue_sound
from voicemod.devices.audio.speech.earbuds import Earbuds
from voicemod.devices.audio.speech.renderer import LineRenderer, NoVoice
from voicemod.devices.audio.speech.tuning import tuned
from voicemod.devices.audio.speech.voice import Voice
from voicemod.devices.processes.child import in_background
from voicemod.protocol.effects import Tune
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Component, Health, Spoken
from voicemod.protocol.line import Cue, Line


def reading_time(line: Line, speed: float = 1.0) -> float:
    """Seconds for which a caption stands when nothing is heard."""
    return (0.7 + len(line.text) / 17) / speed


class Announcer:
    """No method blocks. `report` is called from other threads, and must not block either.

    Making one checks a named voice and any earbuds, which takes a moment and may raise `VoicemodError`.
    """

    def __init__(
        self,
        report: Callable[[Spoken | Health], object],
        voice: Voice | None = None,
        speaker: str = "",
        earbuds: Mapping[Seat, str] | None = None,
        on_played: OnPlayed | None = None,
        music: str = "",
    ) -> None:
        self._listener = report
        self._voice = voice or Voice()
        self._lock = threading.RLock()
        self._under_way: list[threading.Event] = []
        """One for each line that is not over, in order; it is set when the line is."""
        self._closed = False
        self._tune, self._night = Tune(), False
        if earbuds:
            speaker = place_earbuds(speaker, earbuds.values())
        self._renderer = LineRenderer(self._voice, self._report)
        self._speaker = Speaker(self._report, speaker, self._voice.volume, on_played, music)
        self._earbuds = Earbuds(self._renderer, earbuds or {}, speaker, self._report)

    def say(self, serial: int, line: Line) -> None:
        """Speak to the room. `Spoken(serial)` follows unless the line is hushed, whatever else fails."""
        with self._lock:
            over = threading.Event()
            in_background(self._speak, serial, line, over, self._under_way[-1:])
            self._under_way.append(over)

    def hush(self) -> None:
        with self._lock:
            self._speaker.hush()
            while self._under_way:
                self._under_way.pop().set()

    def play(self, cue: Cue) -> None:
        self._speaker.play(cue_sound(cue), lambda heard: None)

    def ambience(self, on: bool) -> None:
        self._night = on
        self._speaker.ambience(on and self._tune.music)

    def tune(self, tune: Tune) -> None:
        self._tune = tune
        self.ambience(self._night)

    def whisper(self, seat: Seat, line: Line) -> None:
        """Speak into a seat's earbud, after its earlier lines. Nothing happens for a seat without one."""
        self._earbuds.whisper(seat, line)

    def prepare(self, phrases: Iterable[str], lines: Iterable[Line] = ()) -> None:
        self._renderer.prepare(phrases, lines)

    def prepare_more(self, phrases: Iterable[str]) -> None:
        self._renderer.prepare_more(phrases)

    def give_way(self, busy: bool) -> None:
        self._renderer.give_way(busy)

    @property
    def has_worked(self) -> bool:
        """Whether the room has ever had a speaker."""
        return self._speaker.has_worked

    def problem(self, device: Component) -> str:
        """The cause and cure of a `Health` that is not working, for the screen; empty if none is known."""
        return {Component.SPEAKER: self._speaker.problem, Component.VOICE: str(NoVoice())}.get(device, "")

    def close(self) -> None:
        self._closed = True
        self.hush()
        for part in (self._speaker, self._earbuds, self._renderer):
            part.close()

    def _speak(self, serial: int, line: Line, over: threading.Event, earlier: list[threading.Event]) -> None:
        samples = None
        # Not only NoVoice: whatever goes wrong with a line, the game must be told to go on.
        with suppress(Exception):
            samples = tuned(self._renderer.render(line), self._tune)
        for each in earlier:
            each.wait()
        read_at = time.monotonic() + reading_time(line, self._voice.speed * self._tune.speed)

        def finish(heard: bool) -> None:
            over.wait(0 if heard else read_at - time.monotonic())
            with self._lock:
                if not over.is_set():
                    self._under_way.remove(over)
                    self._report(Spoken(serial))
                    over.set()

        with self._lock:
            if samples is not None and not over.is_set():
                self._speaker.play(samples, lambda heard: in_background(finish, heard))
                return
        finish(heard=False)

    def _report(self, news: Spoken | Health) -> None:
        if not self._closed:
            self._listener(news)
