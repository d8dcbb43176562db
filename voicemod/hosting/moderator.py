"""One asyncio loop that runs the conductor against the devices, for as many games as a table plays."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Finish, Recap
from voicemod.conductor.room import Room
from voicemod.devices.processes.child import in_background
from voicemod.devices.terminal.modes import on_interrupt
from voicemod.devices.terminal.screen import has_keyboard
from voicemod.devices.typed.queue import TypedLines
from voicemod.game.setup import FEWEST
from voicemod.game.table import Table
from voicemod.hosting.advice import Advice
from voicemod.hosting.awake import awake
from voicemod.hosting.clock import GameClock
from voicemod.hosting.devices import Devices
from voicemod.hosting.faults import catching_strays, discreet
from voicemod.hosting.rooms import room_for
from voicemod.hosting.session import Session, recap_page
from voicemod.hosting.write_ahead import WriteAhead
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.evening import EveningLink, Order
from voicemod.protocol.inputs import INTERRUPT, Act, Component, Input, Source
from voicemod.words.foreseen import foreseen
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script, load_script

BEAT = 0.1

Between = Callable[[Table], Table | None]
"""Asks in the terminal who plays the next game; `None` if there is to be none. It may block."""


class Moderator:
    def __init__(
        self,
        session: Session,
        *,
        between: Between | None = None,
        script: Sequence[str] | None = None,
        remark: str = "",
        evening: EveningLink | None = None,
    ) -> None:
        """With no `between`, "again" keeps the table. `script` is moves that stand in for the players.

        `remark` stands on the host's screen until the first game is under way.
        """
        self.session = session
        self._between, self._script = between, script
        self._hub = Hub(self.send, evening=evening)
        self._hub.status.remark = remark
        self._typed = TypedLines(self.send)
        self._devices = Devices(session, self._hub, self._typed, players=script is None)
        self._news: deque[Input | None] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._advice = Advice(self._cause_of)
        self._stderr = sys.stderr

    def play(self) -> None:
        # Windows' usual loop stops listening for good if a phone hangs up just as it connects.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.run())

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._news.append(None)  # What devices report as they open waits for the first game.
        async with AsyncExitStack() as stack:
            stack.enter_context(discreet())
            stack.enter_context(catching_strays(self._fail))
            for device in self._devices:
                await device.open(stack)
            stack.enter_context(awake())
            stack.enter_context(on_interrupt(lambda: self.send(Act(INTERRUPT))))
            self._clock = GameClock(self.send)
            self._begin()
            for text in self._script or ():
                self._typed.write(text, Source.FILE, self._conductor.prompt)
            self._drain()
            self._beat()
            await self._done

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

    def _begin(self, faulty: Iterable[Component] = ()) -> None:
        session = self.session
        room = room_for(session.settings, session.table, self._hub.status)
        self._room = session.adjust(replace(room, seen=session.seen))
        script = load_script(session.settings.script, session.settings.language)
        conductor = self._conductor = self._conduct(self._room, script, faulty)
        self._write_ahead = WriteAhead(session, conductor)
        self._advice.recap_trouble = ""
        self.send(None)
        fresh = session.seen or not session.history.deal
        lines = (
            partial(foreseen, Narrator(script, session.table))
            if len(session.table.guests) >= FEWEST
            else tuple
        )
        self._link = GameLink(
            session.table.guests,
            conductor,
            session.history.notes,
            self._keep,
            conductor.phrases,
            fresh,
            lines,
        )
        for device in self._devices:
            device.begin(self._link)

    def _conduct(self, room: Room, script: Script, faulty: Iterable[Component]) -> Conductor:
        return Conductor(self.session.history, room, script, self.session.deal, faulty)

    def _keep(self, key: str, value: str) -> None:
        self.session.note(key, value)

    def _step(self, news: Input | None) -> None:
        conductor = self._conductor
        if isinstance(news, Act) and news.command == INTERRUPT:
            asks = has_keyboard() and self._script is None and not self.session.over
            if conductor.interrupted or not asks:
                self._stop()
                return
            # The question says whether the game is saved, so the conductor must know it first.
            if health := self._write_ahead.check_now():
                self._step(health)
        finish = None
        for output in self._write_ahead.step(self._clock.now(), news):
            if isinstance(output, Finish | Order):
                finish = output
            elif isinstance(output, Recap):
                self._ended()
            else:
                for device in self._devices:
                    device.do(output)
        self._show()
        if finish:
            self._finished(finish)
        elif self._is_deserted():
            self._stop()

    def _ended(self) -> None:
        """No undo can reopen the game now, so its secrets may be told."""
        self._advice.recap_trouble = self.session.write_recap()
        if self._devices.phones:
            self._hub.status.recap = recap_page(self.session.history, self.session.settings)

    def _finished(self, output: Finish | Order) -> None:
        assert isinstance(output, Finish)
        if not output.again:
            self._stop()
        elif self._between and not output.table:
            self._ask_who_plays()
        else:
            self._play_again(output.table or self.session.table)

    def _show(self) -> None:
        conductor = self._conductor
        self._hub.status.faults = self._advice.lines(conductor.faulty)
        view = conductor.table_view()
        for device in self._devices:
            device.show(view)
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(min(conductor.wake_at - self._clock.now(), 60), self.send, None)

    def _cause_of(self, component: Component) -> str:
        if component is Component.DISK:
            return self.session.trouble
        return next(filter(None, (device.problem(component) for device in self._devices)), "")

    def _beat(self) -> None:
        """For the watch on the clock, and a disk that was full."""
        if self._done.done():
            return
        self._loop.call_later(BEAT, self._beat)
        if health := self._write_ahead.check(self._clock.now()):
            self.send(health)

    def _is_deserted(self) -> bool:
        """Whether the input has ended, and nothing else could move the game on."""
        conductor, view = self._conductor, self._conductor.table_view
        if self._hub.status.input_ended and has_keyboard():
            return True
        if not conductor.idle or (self._typed.waiting and not conductor.paused_by_table):
            return False
        expected = any(device.expects_input(over=self.session.over) for device in self._devices)
        return not expected and (view().paused or not view().dark)

    def _ask_who_plays(self) -> None:
        """In a thread, so that the phones stay connected meanwhile."""
        between, table = self._between, self.session.table
        assert between
        for device in self._devices:
            device.release_terminal()
        self.session.tell_recap(self._stderr)

        def ask() -> None:
            chosen = None
            with suppress(EOFError):
                chosen = between(table)
            self._loop.call_soon_threadsafe(self._play_again, chosen)

        in_background(ask)

    def _play_again(self, table: Table | None) -> None:
        if table is None or self._done.done():
            self._stop()
            return
        self._hub.status.recap = ""
        self._switch_to(self.session.next(table))

    def _switch_to(self, session: Session) -> None:
        nested = bool(self._news)
        self._news.append(None)  # No step may come before every device has the new game.
        self.session, self._hub.status.remark = session, ""
        self._begin(self._conductor.faulty)
        if not nested:
            self._drain()

    def _stop(self) -> None:
        if not self._done.done():
            self._done.set_result(None)

    def _fail(self, fault: BaseException) -> None:
        if not self._done.done():
            self._done.set_exception(fault)
