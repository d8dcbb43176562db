"""The terminal during a game: the full screen or plain lines, and whatever keys there are."""

import asyncio
import math
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace

from voicemod.devices.keys import names
from voicemod.devices.keys.keypads import Keypads
from voicemod.devices.keys.pad import Pad
from voicemod.devices.keys.presses import PressFilter
from voicemod.devices.terminal.keyboard import read_strokes
from voicemod.devices.terminal.lines import Lines
from voicemod.devices.terminal.plain import print_line
from voicemod.devices.terminal.render import Extras
from voicemod.devices.terminal.screen import Screen, fills_screen, has_keyboard
from voicemod.devices.terminal.wording import screen_words
from voicemod.devices.typed.queue import TypedLines
from voicemod.files.settings import Settings
from voicemod.protocol.device import Device, GameLink, Hub
from voicemod.protocol.effects import Caption, Effect, Say
from voicemod.protocol.inputs import INTERRUPT, STRAY, TALK, Act, Source
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene, TableView

_METER = 0.1
"""Seconds between two looks at the microphone's level."""


class Console(Device):
    def __init__(self, settings: Settings, hub: Hub, typed: TypedLines, *, piped: bool) -> None:
        """`piped` is whether lines are read from an input that is no terminal."""
        self._settings, self._send, self._status, self._typed = settings, hub.send, hub.status, typed
        self._full_screen = fills_screen(settings)
        self._reads = piped or has_keyboard()
        self._piped, self._lent = piped, False
        self._pad = self._new_pad()
        self._presses = PressFilter()
        self._terminal = ExitStack()
        self._screen: Screen | None = None
        self._lines: Lines | None = None
        self._prompt, self._dark = Prompt(), False
        self._advised: tuple[str, ...] = ()
        self._level: float | None = None

    async def open(self, stack: AsyncExitStack) -> None:
        status = self._status
        if status.address:
            for line in (
                self._say("address.phones", address=status.address),
                self._say("address.display", address=status.display_address),
                self._say("address.help"),
                *status.qr,
            ):
                self.print(line)
        self._code = status.host_code
        for line in self._for_the_host():
            self.print(line)
        stack.enter_context(self._terminal)
        # With no screen, a pad is the only way in. Otherwise a piped game must not seize the host's keyboard.
        stack.enter_context(
            Keypads(self._press, self._send, read=None if not self._settings.screen else False)
        )

    def begin(self, game: GameLink) -> None:
        settings, self._views = self._settings, game.views
        if self._screen or self._lines or self._lent:
            return
        if self._full_screen:
            screen = Screen(large_text=settings.large_text, one_switch=settings.switch)
            self._screen = self._terminal.enter_context(screen)
            self._terminal.enter_context(read_strokes(self._stroke, self._end))
            self._terminal.callback(asyncio.create_task(self._follow_level()).cancel)
        elif self._reads:
            self._lines = self._terminal.enter_context(Lines(self._write, self._stroke, self._end))

    def retune(self, settings: Settings) -> None:
        """The next `begin` takes the terminal again, if it has to."""
        before, self._settings = self._settings, settings
        if (settings.switch, settings.large_text) != (before.switch, before.large_text):
            self._pad = self._new_pad()
            self._release_terminal()

    def _new_pad(self) -> Pad:
        return Pad(
            one_switch=self._settings.switch,
            on_talk=lambda: self._send(Act(TALK)),
            on_stray=lambda: self._send(Act(STRAY)),
        )

    def _say(self, key: str, **blanks: str) -> str:
        return screen_words(self._settings.language)(key, **blanks)

    def _for_the_host(self) -> tuple[str, ...]:
        status = self._status
        key = "address.host" if status.host_code else "address.host.bare"
        return (
            (self._say(key, address=status.host_address, code=status.host_code),)
            if status.host_address
            else ()
        )

    def lend_terminal(self, lent: bool) -> None:
        """Meanwhile the host is asked questions there. The next `begin` takes it back."""
        self._lent = lent
        if lent:
            self._release_terminal()

    def _release_terminal(self) -> None:
        self._terminal.close()
        self._screen = self._lines = None

    def expects_input(self, *, over: bool) -> bool:
        return (self._piped and not self._status.input_ended) or not self._settings.screen

    def do(self, effect: Effect) -> None:
        if isinstance(effect, Say | Caption):
            self.print(effect.line.text)

    def show(self, view: TableView) -> None:
        status = self._status
        self._prompt, self._dark, self._level = view.prompt, view.dark, status.level
        advice = (*status.faults, *filter(None, status.warnings.values()))
        for line in advice:
            if line not in self._advised:
                self.print(line)
        self._advised = advice
        if status.host_code != self._code:
            self._code = status.host_code
            if self._code and status.host_address:
                self.print(*self._for_the_host())
        if self._screen:
            extras = Extras(
                self._pad.typed(view.prompt), status.level, status.heard, status.address, status.qr
            )
            self._screen.show(replace(view, notices=self._notices(view, advice)), self._views.pane, extras)
        if self._lines:
            self._lines.echo(not view.dark and not view.prompt.secret)

    def _notices(self, view: TableView, advice: tuple[str, ...]) -> tuple[str, ...]:
        status, before_play = self._status, view.scene in (Scene.LOBBY, Scene.DEAL)
        notices = list(view.notices)
        if view.scene is Scene.LOBBY or view.paused or (status.host_code and not view.dark):
            notices[:0] = self._for_the_host()
        if before_play:
            notices.append(status.remark)
        notices += advice
        if view.scene is Scene.DEAL:
            notices.append(status.on_names)
        if before_play or view.paused:
            notices.append(status.on_hearing)
        if view.scene is Scene.LOBBY and status.address:
            notices.append(self._say("address.tv", address=status.display_address))
            notices.append(self._say("address.help"))
        return tuple(filter(None, notices))

    def print(self, text: str) -> None:
        """In plain mode. The full screen has the same from the view."""
        if not (self._full_screen or self._lent):
            print_line(text)

    async def _follow_level(self) -> None:
        while True:
            await asyncio.sleep(_METER)
            if self._status.level != self._level:
                self.show(self._views.table_view())

    def _press(self, key: str) -> None:
        now = asyncio.get_running_loop().time()
        self._presses.press(key, now)
        self._take_presses(now)

    def _stroke(self, key: str, text: str) -> None:
        loop = asyncio.get_running_loop()
        self._presses.stroke(key, text, loop.time())
        self._take_presses(loop.time())
        if self._presses.due < math.inf:
            loop.call_at(self._presses.due, self._take_presses, self._presses.due)

    def _take_presses(self, now: float) -> None:
        for press in self._presses.take(now):
            self._send(None)  # A window that has just closed must not take this key.
            interrupt = press.key == names.INTERRUPT
            act = Act(INTERRUPT) if interrupt else self._pad.press(press.key, self._prompt, dark=self._dark)
            self._send(act and replace(act, after=press.after))

    def _write(self, text: str) -> None:
        self._status.was_written_to = True
        self._typed.write(text, Source.KEYS if has_keyboard() else Source.FILE, self._prompt)

    def _end(self) -> None:
        self._status.input_ended = True
        self._send(None)
