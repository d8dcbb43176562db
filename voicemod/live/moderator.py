"""One asyncio loop that runs the conductor against the devices, for as many games as a table plays."""

import asyncio
import signal
import sys
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Finish, Output, Recap
from voicemod.live.advice import Advice, on_names
from voicemod.live.audio import Audio
from voicemod.live.clock import GameClock
from voicemod.live.console import Console
from voicemod.live.faults import catching_strays, discreet
from voicemod.live.rooms import has_keyboard, room_for
from voicemod.live.session import Session
from voicemod.live.write_ahead import WriteAhead
from voicemod.protocol.effects import Caption, Effect, Say
from voicemod.protocol.inputs import INTERRUPT, TALK, Act, Component, Input
from voicemod.protocol.views import Scene, TableView
from voicemod.words.script import load_script

if TYPE_CHECKING:
    from voicemod.phones.server import Phones

BEAT = 0.1


class Moderator:
    def __init__(
        self, session: Session, *, stay: bool = False, script: Sequence[Input] | None = None
    ) -> None:
        """`stay` plays "again" at the same table without returning. `script` stands in for the players."""
        self.session = session
        self._stay, self._script = stay, script
        self._console = Console(session.settings, self.send)
        self._phones: Phones | None = None
        self._news: deque[Input | None] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._advice = Advice(self._cause_of, self._console.print)
        self._on_names, self._stderr = "", sys.stderr

    async def run(self) -> bool:
        """Whether the table wants another game."""
        self._loop = asyncio.get_running_loop()
        self._done: asyncio.Future[bool] = self._loop.create_future()
        session = self.session
        async with AsyncExitStack() as outer:
            outer.enter_context(discreet())
            outer.enter_context(catching_strays(self._fail))
            if session.settings.phones:
                await self._serve_phones(outer)
            # Nothing is awaited from here until there is a conductor, for a device may report at once.
            stack = outer.enter_context(ExitStack())
            self._audio = Audio(session.table, session.settings, self.send, stack)
            self._console.open(stack, read_pipe=self._script is None)
            with suppress(NotImplementedError):
                self._loop.add_signal_handler(signal.SIGINT, self.send, Act(INTERRUPT))
                stack.callback(self._loop.remove_signal_handler, signal.SIGINT)
            self._clock = GameClock(self.send)
            fresh = session.seen or not session.history.deal
            self._begin({})
            if self._script is None:
                self._audio.listen()
                if fresh:
                    self._loop.run_in_executor(None, self._check_names)
            self._beat()
            return await self._done

    def _check_names(self) -> None:
        with suppress(Exception):  # No warning is worth the game.
            self._on_names = on_names(self.session.table)
            if self._on_names and not self._console.full_screen:
                print(self._on_names, file=self._stderr, flush=True)

    async def _serve_phones(self, stack: AsyncExitStack) -> None:
        from voicemod.phones.server import Phones

        session = self.session
        phones = self._phones = Phones(
            lambda: self._conductor.table_view(),
            lambda seat: self._conductor.seat_view(seat),
            self.send,
            lambda key, value: self.session.note(key, value),
            session.history.notes,
            session.bind,
            session.settings.port,
        )
        await phones.start()
        stack.push_async_callback(phones.close)
        for line in (
            f"Phones: {phones.address}",
            f"Table display: {phones.display_address}",
            *phones.qr_rows(),
        ):
            self._console.print(line)

    def _begin(self, troubles: Mapping[str, str]) -> None:
        session, settings = self.session, self.session.settings
        room = room_for(settings, session.table, full_screen=self._console.full_screen)
        address = self._phones.address.removeprefix("http://").rstrip("/") if self._phones else ""
        room = session.adjust(replace(room, address=address.replace(":", ", colon, "), seen=session.seen))
        self._conductor: Conductor = Conductor(
            session.history, room, load_script(settings.script), session.deal
        )
        self._conductor.notices.update(troubles)
        self._write_ahead = WriteAhead(session, self._conductor)
        self._advice.recap_trouble = ""
        self.send(None)
        self._audio.announcer.prepare(self._conductor.phrases())
        for news in self._script or ():
            self.send(news)

    def send(self, news: Input | None) -> None:
        """Take one input. One that comes in the middle of a step waits for its end."""
        self._news.append(news)
        if len(self._news) > 1:
            return
        try:
            while self._news and not self._done.done():
                self._step(self._news[0])
                self._news.popleft()
        except Exception as fault:
            self._fail(fault)

    def _step(self, news: Input | None) -> None:
        conductor = self._conductor
        if isinstance(news, Act) and news.command == INTERRUPT:
            asks = has_keyboard() and self._script is None and not self.session.over
            if conductor.interrupted or not asks:
                self._done.set_result(False)
                return
        finish = None
        for effect in self._write_ahead.step(self._clock.now(), news):
            if isinstance(effect, Finish):
                finish = effect
            else:
                self._do(effect)
        if isinstance(news, Act) and news.command == TALK:
            self._audio.follow(conductor.prompt)
            self._audio.talk()
        self._show()
        if finish:
            self._finish(finish.again)
        elif self._is_deserted():
            self._done.set_result(False)

    def _do(self, effect: Output) -> None:
        if isinstance(effect, Effect):
            self._audio.do(effect)
        if isinstance(effect, Say | Caption):
            self._console.print(effect.line.text)
        elif isinstance(effect, Recap):
            self._advice.recap_trouble = self.session.write_recap()

    def _cause_of(self, device: Component) -> str:
        return self.session.trouble if device is Component.DISK else self._audio.problem(device)

    def _show(self) -> None:
        conductor, console, phones = self._conductor, self._console, self._phones
        self._audio.follow(conductor.prompt)
        self._advice.follow(conductor.notices)
        self._advice.warn(self._audio.unused_engine)
        view = conductor.table_view()
        if view.dark or view.prompt.secret:
            self._audio.heard = ""  # A whispered choice must not be on the screen at dawn.
        console.extras = replace(console.extras, level=self._audio.level, heard=self._audio.heard)
        console.show(self._with_advice(view), conductor.pane)
        if phones:
            phones.refresh()
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(min(conductor.wake_at - self._clock.now(), 60), self.send, None)

    def _with_advice(self, view: TableView) -> TableView:
        advice, phones, console = self._advice.lines, self._phones, self._console
        if self._on_names and view.scene is Scene.DEAL:
            advice.append(self._on_names)
        if phones and view.scene is Scene.LOBBY:
            advice.append(f"For a TV: {phones.display_address}")
            if phones.address != console.extras.address:
                console.extras = replace(console.extras, address=phones.address, qr=phones.qr_rows())
        return replace(view, notices=(*view.notices, *advice))

    def _beat(self) -> None:
        """For the level meter, the watch on the clock, and a disk that was full."""
        if self._done.done():
            return
        self._loop.call_later(BEAT, self._beat)
        if health := self._write_ahead.check(self._clock.now()):
            self.send(health)
        if self._console.full_screen and self._audio.level != self._console.extras.level:
            self._show()

    def _is_deserted(self) -> bool:
        """Whether the input has ended, and nothing else could move the game on."""
        conductor, console, settings = self._conductor, self._console, self.session.settings
        if console.ended and has_keyboard():
            return True
        if not (console.ended or self._script is not None) or not conductor.idle:
            return False
        view = conductor.table_view()
        if settings.phones or not settings.screen or (view.dark and not view.paused):
            return False
        by_voice = self._audio.can_hear and not console.was_written_to
        return self.session.over or not by_voice

    def _finish(self, again: bool) -> None:
        if not (again and self._stay):
            self._done.set_result(again)
            return
        unread = self._conductor.unread
        self.session = self.session.next(self.session.table)
        self._begin(self._conductor.notices)
        if self._phones:
            self._phones.new_game()
        for written in unread:
            self.send(written)

    def _fail(self, fault: BaseException) -> None:
        if not self._done.done():
            self._done.set_exception(fault)
