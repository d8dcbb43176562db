"""One asyncio loop that runs a conductor against the devices. The host tells it which conductor."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path

from voicemod.conductor.activity import Activity
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Finish, Recap
from voicemod.devices.processes.child import in_background
from voicemod.devices.terminal.modes import on_interrupt
from voicemod.devices.terminal.screen import has_keyboard
from voicemod.devices.typed.queue import TypedLines
from voicemod.files.settings import Settings
from voicemod.game.setup import FEWEST
from voicemod.hosting.advice import Advice
from voicemod.hosting.awake import awake
from voicemod.hosting.clock import GameClock
from voicemod.hosting.devices import Devices
from voicemod.hosting.faults import catching_strays, discreet
from voicemod.hosting.session import Session
from voicemod.hosting.write_ahead import WriteAhead
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.evening import EveningLink, Order
from voicemod.protocol.inputs import INTERRUPT, Act, Component, Input
from voicemod.words.foreseen import foreseen
from voicemod.words.language import Language
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

BEAT = 0.1
_THREAD_TURN = 0.0005
"""Seconds. Each write to a phone gives a busy thread a turn, and sixty of the usual 5 ms hold a tap up."""
_READ_EXAMPLES = {True: 2.0, False: 30.0}
"""Seconds until the questions' examples are read, with the sentence model and without."""
Outcome = Finish | Recap | Order


def _prepare(language: Language, model: Path | None) -> None:
    from voicemod.words.questions.matcher import matcher_for

    matcher_for(language, model)


class DeviceLoop:
    conductor: Conductor
    session: Session

    def __init__(
        self,
        settings: Settings,
        evening: EveningLink,
        on_outcome: Callable[[Outcome], None],
        on_step: Callable[[], None],
        *,
        players: bool,
    ) -> None:
        """`on_step` comes before the devices see a step. Without `players`, nothing is listened for."""
        self._on_outcome, self._on_step, self._players = on_outcome, on_step, players
        hub = Hub(self.send)
        self.status, self.typed = hub.status, TypedLines(self.send)
        self.devices = Devices(settings, hub, evening, self.typed, players=players)
        self._evening = evening
        self.advice = Advice(self._cause_of)
        self._news: deque[Input | None] = deque()
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, first: Callable[[], None], on_beat: Callable[[], None]) -> None:
        """`first` is called once the devices are open, and must `begin` something."""
        sys.setswitchinterval(_THREAD_TURN)
        self._loop, self._on_beat = asyncio.get_running_loop(), on_beat
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._news.append(None)  # What devices report as they open waits for the first conductor.
        async with AsyncExitStack() as stack:
            stack.enter_context(discreet())
            stack.enter_context(catching_strays(self._fail))
            for device in self.devices:
                await device.open(stack)
            stack.enter_context(awake())
            stack.enter_context(on_interrupt(lambda: self.send(Act(INTERRUPT))))
            self._clock = GameClock(self.send)
            first()
            self._drain()
            self._beat()
            await self._done

    def begin(self, activity: Activity, session: Session) -> None:
        """A lobby's session has no journal."""
        with self.no_steps():
            talk = activity.talk
            talk.retune(self.conductor.activity.talk.tune if hasattr(self, "conductor") else talk.tune)
            talk.scores = lambda: self._evening.view().scores
            language, model = talk.narrator.language, talk.room.sentence_model
            self._loop.call_later(_READ_EXAMPLES[bool(model)], in_background, _prepare, language, model)
            self.conductor, self.session = Conductor(activity), session
            self._write_ahead = WriteAhead(session, self.conductor)
            self.advice.recap_trouble = ""
            link = self.link
            for device in self.devices:
                device.begin(link)

    @contextmanager
    def no_steps(self) -> Iterator[None]:
        """Inputs wait until this is over, and then there is a step."""
        nested = bool(self._news)
        self._news.append(None)
        yield
        if not nested:
            self._drain()

    @property
    def faulty(self) -> tuple[Component, ...]:
        """What the room knows to be out of order, which the next conductor need not tell again."""
        return self.conductor.faulty if hasattr(self, "conductor") else ()

    @property
    def link(self) -> GameLink:
        activity = self.conductor.activity
        guests, fresh = activity.talk.table.guests, self.session.seen or not self.session.history.deal
        script = load_script(self.session.settings.script, language=self.session.settings.language)
        lines = partial(foreseen, Narrator(script, activity.talk.table)) if len(guests) >= FEWEST else tuple
        return GameLink(guests, self.conductor, activity.phrases, fresh, lines, activity.talk.teller.upcoming)

    def send(self, news: Input | None) -> None:
        """Take one input. One that comes in the middle of a step waits for its end."""
        self._news.append(news)
        if len(self._news) == 1:
            self._drain()

    def _drain(self) -> None:
        try:
            while self._news and not self._done.done():
                self._step(self._news[0])
                self._news.popleft()
        except Exception as fault:
            self._fail(fault)

    def _step(self, news: Input | None) -> None:
        conductor = self.conductor
        if isinstance(news, Act) and news.command == INTERRUPT:
            asks = has_keyboard() and self._players and self.session.journal and not self.session.over
            if conductor.interrupted or not asks:
                self.stop()
                return
            # The question says whether the game is saved, so the conductor must know it first.
            if health := self._write_ahead.check_now():
                self._step(health)
        outcomes: list[Outcome] = []
        for output in self._write_ahead.step(self._clock.now(), news):
            if isinstance(output, Recap):
                self._on_outcome(output)  # The phones are shown the scores with the story's first line.
            elif isinstance(output, Finish | Order):
                outcomes.append(output)
            else:
                for device in self.devices:
                    device.do(output)
        self._show()
        for outcome in outcomes:
            self._on_outcome(outcome)
        if not outcomes and self._is_deserted():
            self.stop()

    def _show(self) -> None:
        conductor = self.conductor
        self._on_step()
        self.status.faults = self.advice.lines(conductor.faulty)
        view = conductor.table_view()
        for device in self.devices:
            device.show(view)
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(min(conductor.wake_at - self._clock.now(), 60), self.send, None)

    def _cause_of(self, component: Component) -> str:
        if component is Component.DISK:
            return self.session.trouble
        return next(filter(None, (device.problem(component) for device in self.devices)), "")

    def _beat(self) -> None:
        """For the watch on the clock, and a disk that was full."""
        if self._done.done():
            return
        self._loop.call_later(BEAT, self._beat)
        self._on_beat()
        if health := self._write_ahead.check(self._clock.now()):
            self.send(health)

    def _is_deserted(self) -> bool:
        """Whether the input has ended, and nothing else could move the game on."""
        conductor, view = self.conductor, self.conductor.table_view
        if self.status.input_ended and has_keyboard():
            return True
        if not conductor.idle or (self.typed.waiting and not conductor.paused_by_table):
            return False
        expected = any(device.expects_input(over=self.session.over) for device in self.devices)
        return not expected and (view().paused or not view().dark)

    def stop(self) -> None:
        if not self._done.done():
            self._done.set_result(None)

    def _fail(self, fault: BaseException) -> None:
        if not self._done.done():
            self._done.set_exception(fault)
