"""Running the conductor on a clock that does not wait."""

from collections import deque
from collections.abc import Iterable

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Output
from voicemod.conductor.public.flow import NEVER
from voicemod.devices.audio.speech.announcer import reading_time
from voicemod.devices.typed.queue import TypedLines
from voicemod.game.moves import Move
from voicemod.game.notation import write
from voicemod.game.table import Table
from voicemod.protocol.effects import Hush, Receipt, Say
from voicemod.protocol.inputs import Input, Source, Spoken, Written
from voicemod.protocol.line import Line


def as_written(table: Table, moves: Iterable[Move]) -> list[Written]:
    return [Written(write(table, move), Source.FILE) for move in moves]


class Simulation:
    """By itself it only keeps time. A subclass gives it a voice, by the three methods at its end."""

    def __init__(self, conductor: Conductor) -> None:
        self.conductor = conductor
        self.now = 0.0
        self._news: deque[Input | None] = deque()
        self._typed = TypedLines(self._news.append)
        self._speech: tuple[float, int] | None = None
        """When the line under way ends, and its serial."""

    @property
    def idle(self) -> bool:
        """All that was written has been played, as far as it can be, and the room has heard it."""
        return self.conductor.idle and (self.conductor.paused_by_table or not self._typed.waiting)

    def feed(self, news: Input | None = None) -> None:
        if isinstance(news, Written):
            self._typed.write(news.text, news.source, self.conductor.prompt)
        else:
            self._news.append(news)
        while self._news:
            self._step(self._news.popleft())

    def _step(self, news: Input | None) -> None:
        for effect in self.conductor.step(self.now, news):
            if isinstance(effect, Say):
                self._speech = self.now + self.speak(effect.line), effect.serial
            elif isinstance(effect, Hush):
                self._speech = None
            if isinstance(effect, Receipt):
                self._typed.do(effect)
            else:
                self.notice(effect)
        if self._typed.waiting:
            self._typed.show(self.conductor.table_view())

    def advance(self, limit: float = NEVER) -> bool:
        """Go to the next moment at which anything happens, or to `limit`. False if there is none."""
        ends, serial = self._speech or (NEVER, 0)
        moment = min(ends, self.conductor.wake_at, limit)
        if moment == NEVER:
            return False
        self.wait(max(moment - self.now, 0))
        self.now = max(moment, self.now)
        if moment == ends:
            self._speech = None
        self.feed(Spoken(serial) if moment == ends else None)
        return True

    def run(self, inputs: Iterable[Input]) -> None:
        """Feed all of these at once, and go on until the moderator has nothing more to do about them."""
        for news in (None, *inputs):
            self.feed(news)
        while not self.idle and self.advance():
            pass

    def speak(self, line: Line) -> float:
        """Start a line, and give its length in seconds."""
        return reading_time(line)

    def wait(self, seconds: float) -> None: ...

    def notice(self, effect: Output) -> None: ...
