"""The speaker, the earbuds, the microphone and the hearing, as one."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemod.files.settings import Settings
from voicemod.game.table import Table
from voicemod.live.rooms import earbuds_at, voice_of
from voicemod.protocol.effects import Ambience, Effect, Hush, Say, SayPrivately
from voicemod.protocol.inputs import Component, Health, Input, Spoken
from voicemod.protocol.prompts import Prompt
from voicemod.speech.announcer import Announcer

if TYPE_CHECKING:
    from voicemod.hearing.process import HearingProcess
    from voicemod.hearing.sound import Sound
    from voicemod.sound.microphone import Microphone

_DYING_AWAY = 0.3
"""Seconds for a line that is cut short to leave the speaker, and for the pause that would have ended it."""


class Audio:
    """Inside a running loop. The devices' threads are kept behind it: `send` is called on the loop."""

    def __init__(
        self, table: Table, settings: Settings, send: Callable[[Input | None], None], stack: ExitStack
    ) -> None:
        self._table, self._settings, self._send, self._stack = table, settings, send, stack
        self._loop = asyncio.get_running_loop()
        self.announcer = Announcer(
            self._post, voice_of(settings), settings.speaker, earbuds_at(table, settings)
        )
        stack.callback(self.announcer.close)
        self.level: float | None = None
        self.heard = ""
        self._hearing: HearingProcess | None = None
        self._microphone: Microphone | None = None
        self._speaking: int | None = None
        self._dying: asyncio.TimerHandle | None = None
        self._mute = self._fed = False
        self._unwatched = not (sys.stdout.isatty() or settings.phones or settings.earbuds) and settings.screen
        """Captions go to a pipe alone, so with no speaker they need no time to be read."""
        self._told: tuple[Prompt | None, bool | None] = None, None

    def listen(self) -> None:
        from voicemod.hearing.process import HearingProcess
        from voicemod.sound.microphone import Microphone

        settings = self._settings
        self._hearing = HearingProcess(
            self._table.guests,
            self._post,
            self._set_heard,
            self._set_level,
            settings.push_to_talk,
            settings.engine,
        )
        self._stack.callback(self._hearing.close)
        self._microphone = Microphone(self._feed, self._post, settings.microphone)
        self._stack.callback(self._microphone.close)

    def _feed(self, sound: "Sound") -> None:
        """The engines are loaded at the first sound: after the first word, and never with no microphone."""
        assert self._hearing
        if not self._fed:
            self._fed = True
            self._hearing.start()
        self._hearing.feed(sound)

    @property
    def can_hear(self) -> bool:
        return bool(self._microphone and not self._microphone.problem)

    @property
    def unused_engine(self) -> str:
        """Why the hearing is worse than it could be."""
        return self._hearing.problem if self._hearing else ""

    def problem(self, device: Component) -> str:
        """A fault's cause and cure."""
        if device is Component.MICROPHONE and self._microphone:
            return self._microphone.problem
        return self.announcer.problem(device)

    def do(self, effect: Effect) -> None:
        match effect:
            case Say(serial, line):
                self._speaking = serial
                self._tell_hearing(self._told[0])
                if self._mute and self._unwatched and not self.announcer.has_worked:
                    self._post(Spoken(serial))
                else:
                    self.announcer.say(serial, line)
            case Hush():
                self._speaking = None
                self.announcer.hush()
                if self._dying:
                    self._dying.cancel()
                self._dying = self._loop.call_later(_DYING_AWAY, self._died_away)
            case SayPrivately(seat, line):
                self.announcer.whisper(seat, line)
            case Ambience(on):
                self.announcer.ambience(on)

    def talk(self) -> None:
        if self._hearing:
            self._hearing.talk()

    def follow(self, prompt: Prompt) -> None:
        """Call after each step, so that the hearing stays shut between two lines."""
        self._tell_hearing(prompt)

    def _died_away(self) -> None:
        self._dying = None
        self._tell_hearing(self._told[0])

    def _tell_hearing(self, prompt: Prompt | None) -> None:
        deaf = (self._speaking is not None or self._dying is not None) and not self._mute
        if self._hearing:
            if prompt is not None and prompt is not self._told[0]:
                self._hearing.listen_for(prompt)
            if deaf != self._told[1]:
                self._hearing.deafen(deaf)
            self._told = prompt, deaf

    def _post(self, news: Input) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._receive, news)

    def _receive(self, news: Input) -> None:
        if isinstance(news, Spoken) and news.serial == self._speaking:
            self._speaking = None
        elif isinstance(news, Health) and news.device is Component.SPEAKER:
            self._mute = not news.working
            news = replace(news, found=self.announcer.has_worked)
        elif isinstance(news, Health) and news.device is Component.MICROPHONE:
            self.level = None
        self._send(news)

    def _set_heard(self, text: str) -> None:
        self.heard = text

    def _set_level(self, level: float) -> None:
        self.level = round(level, 1)  # The meter shows no more, and each change redraws the screen.
