"""The terminal during a game: the full screen or plain lines, and whatever keys there are."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

from voicemod.files.settings import Settings
from voicemod.keys import names
from voicemod.keys.keypads import Keypads
from voicemod.keys.pad import Pad
from voicemod.live.rooms import has_keyboard
from voicemod.protocol.inputs import INTERRUPT, TALK, Act, Input, Source, Written
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Pane, TableView
from voicemod.terminal.keyboard import read_keys
from voicemod.terminal.lines import Lines
from voicemod.terminal.plain import print_line
from voicemod.terminal.render import Extras
from voicemod.terminal.screen import Screen, can_fill_screen


class Console:
    def __init__(self, settings: Settings, send: Callable[[Input | None], None]) -> None:
        self._settings, self._send = settings, send
        self.full_screen = settings.screen and not settings.plain and can_fill_screen()
        self.extras = Extras()
        self.ended = False
        """The input has come to its end."""
        self.was_written_to = False
        self._pad = Pad(one_switch=settings.switch, on_talk=lambda: send(Act(TALK)))
        self._screen: Screen | None = None
        self._lines: Lines | None = None
        self._prompt, self._dark = Prompt(), False

    def open(self, stack: ExitStack, *, read_pipe: bool = True) -> None:
        settings = self._settings
        if self.full_screen:
            self._screen = stack.enter_context(
                Screen(large_text=settings.large_text, one_switch=settings.switch)
            )
            stack.enter_context(read_keys(self._press, self._end))
        elif read_pipe or has_keyboard():
            self._lines = stack.enter_context(Lines(self._write, self._press, self._end))
        # With no screen, a pad is the only way in. Otherwise a piped game must not seize the host's keyboard.
        stack.enter_context(Keypads(self._press, self._send, read=None if not settings.screen else False))

    def show(self, view: TableView, pane: Pane) -> None:
        self._prompt, self._dark = view.prompt, view.dark
        if self._screen:
            self._screen.show(view, pane, replace(self.extras, typed=self._pad.typed(view.prompt)))
        if self._lines:
            self._lines.echo(not view.dark and not view.prompt.secret)

    def print(self, text: str) -> None:
        """In plain mode. The full screen has the same from the view."""
        if not self.full_screen:
            print_line(text)

    def _press(self, key: str) -> None:
        self._send(None)  # A window that has just closed must not take this key.
        interrupt = key == names.INTERRUPT
        self._send(Act(INTERRUPT) if interrupt else self._pad.press(key, self._prompt, dark=self._dark))

    def _write(self, text: str) -> None:
        self.was_written_to = True
        self._send(Written(text, Source.KEYS if has_keyboard() else Source.FILE))

    def _end(self) -> None:
        self.ended = True
        self._send(None)
