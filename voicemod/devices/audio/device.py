"""The speaker, the earbuds, the microphone and the hearing, as one."""

import asyncio
import sys
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemod.devices.audio.chosen import earbuds_at, music_path, voice_of
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.audio.speech.announcer import Announcer
from voicemod.devices.terminal.screen import fills_screen
from voicemod.devices.terminal.wording import screen_words
from voicemod.files.settings import Settings
from voicemod.protocol.device import Device, GameLink, Hub
from voicemod.protocol.effects import Ambience, Effect, Hush, PlayCue, PushToTalk, Say, SayPrivately, Tune
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Component, Health, Input, Spoken
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene, TableView
from voicemod.words.language import load_language

if TYPE_CHECKING:
    from voicemod.devices.audio.hearing.process import HearingProcess
    from voicemod.devices.audio.hearing.sound import Sound
    from voicemod.devices.audio.sound.microphone import Microphone

_DYING_AWAY = 0.3
"""Seconds for a line that is cut short to leave the speaker, and for the pause that would have ended it."""
_HEARD = (
    "language",
    "voice",
    "speed",
    "volume",
    "speaker",
    "microphone",
    "push_to_talk",
    "hands_free",
    "music",
)
_BY_DAY = (Scene.DAY, Scene.TRIAL, Scene.SHOT)


class Audio(Device):
    """The devices' threads are kept behind it: inputs are sent on the loop."""

    def __init__(self, settings: Settings, hub: Hub, *, listens: bool) -> None:
        self._settings, self._send, self._status, self._listens = settings, hub.send, hub.status, listens
        self._guests: tuple[Guest, ...] = ()
        self._open = False
        self._parts, self._stderr = ExitStack(), sys.stderr
        self._hearing: HearingProcess | None = None
        self._microphone: Microphone | None = None
        self._speaking: int | None = None
        self._dying: asyncio.TimerHandle | None = None
        self._mute = self._talk = False
        self._unwatched = not (sys.stdout.isatty() or settings.phones or settings.earbuds) and settings.screen
        """Captions go to a pipe alone, so with no speaker they need no time to be read."""

    async def open(self, stack: AsyncExitStack) -> None:
        self._loop = asyncio.get_running_loop()
        stack.enter_context(self._parts)

    def begin(self, game: GameLink) -> None:
        if game.guests != self._guests or not self._open:  # The earbuds go by seat, and the hearing by name.
            self._guests = game.guests
            self._start(game.fresh)
        self.announcer.prepare(game.phrases(), game.foreseen())
        self._upcoming = game.upcoming

    def release(self) -> None:
        """Let go of the speaker and the microphone, until the next `begin`."""
        self._parts.close()
        self._open, self._hearing, self._microphone, self._mute = False, None, None, False
        self._status.level = None

    def retune(self, settings: Settings, *, anew: bool) -> bool:
        """Gives whether the devices are to be opened anew by the next `begin`."""
        if anew or any(getattr(settings, key) != getattr(self._settings, key) for key in _HEARD):
            self.release()
        self._settings = settings
        return not self._open

    def _start(self, check_names: bool) -> None:
        settings = self._settings
        self._parts.close()
        self._speaking, self._fed, self._open = None, False, True
        self._prompt: Prompt | None = None
        self._told: tuple[Prompt | None, bool | None] = None, None
        earbuds = earbuds_at(self._guests, settings)
        on_played = self._played if self._listens else None
        self.announcer = Announcer(
            self._post, voice_of(settings), settings.speaker, earbuds, on_played, music_path(settings)
        )
        self._parts.callback(self.announcer.close)
        if self._listens and (self._guests or settings.hands_free or not settings.screen):
            self._loop.call_soon(self._listen)  # After the first line has been set going.
            if check_names:
                self._loop.run_in_executor(None, self._check_names)

    def _listen(self) -> None:
        from voicemod.devices.audio.hearing.process import HearingProcess
        from voicemod.devices.audio.sound.microphone import Microphone

        if not self._open:
            return
        settings = self._settings
        self._hearing = HearingProcess(
            self._guests,
            self._post,
            self._set_heard,
            self._set_level,
            settings.push_to_talk and not settings.hands_free,
            settings.engine,
            language=settings.language,
        )
        self._parts.callback(self._hearing.close)
        self._microphone = Microphone(self._feed, self._post, settings.microphone)
        self._parts.callback(self._microphone.close)
        self._send(None)

    def _check_names(self) -> None:
        """It takes a moment, for it reads a dictionary."""
        from voicemod.devices.audio.hearing.names import name_warnings

        with suppress(Exception):  # No warning is worth the game.
            names = ", ".join(
                warning.name
                for warning in name_warnings(self._guests, load_language(self._settings.language))
            )
            self._status.on_names = names and screen_words(self._settings.language)(
                "names.alike", names=names
            )
            if names and not fills_screen(self._settings):
                print(self._status.on_names, file=self._stderr, flush=True)

    def _feed(self, sound: "Sound") -> None:
        """The engines are loaded at the first sound: after the first word, and never with no microphone."""
        if not (hearing := self._hearing):
            return
        if not self._fed:
            self._fed = True
            hearing.start()
        hearing.feed(sound)

    def _played(self, news: Sounded | Dropped) -> None:
        if self._hearing:
            self._hearing.played(news)

    def expects_input(self, *, over: bool) -> bool:
        can_hear = self._listens and not (self._microphone and self._microphone.problem)
        return can_hear and (self._settings.hands_free or not over) and not self._status.was_written_to

    def problem(self, component: Component) -> str:
        if component is Component.MICROPHONE and self._microphone:
            return self._microphone.problem
        return self.announcer.problem(component)

    def do(self, effect: Effect) -> None:
        match effect:
            case _ if not self._open:
                pass
            case Say(serial, line):
                self._speaking = serial
                self._tell_hearing()
                if self._mute and self._unwatched and not self.announcer.has_worked:
                    self._post(Spoken(serial))
                else:
                    self.announcer.say(serial, line)
                    self._loop.call_soon(self._look_ahead)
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
            case Tune():
                self.announcer.tune(effect)
            case PlayCue(cue):
                self.announcer.play(cue)
            case PushToTalk():
                self._talk = True

    def _look_ahead(self) -> None:
        if self._open and (phrases := self._upcoming()):
            self.announcer.prepare_more(phrases)

    def show(self, view: TableView) -> None:
        self.announcer.give_way(view.scene in _BY_DAY)
        self._prompt = view.prompt
        self._tell_hearing()  # After the whole step, so that it stays deaf between two lines.
        if self._hearing:
            self._status.warnings[Component.HEARING] = self._hearing.problem
            self._tell_host(self._hearing.summary)
            if self._talk:
                self._hearing.talk()
        self._talk = False
        if view.dark or view.prompt.secret:
            self._status.heard = ""  # A whispered choice must not be on the screen at dawn.

    def _tell_host(self, summary: str) -> None:
        if summary != self._status.on_hearing and summary and not fills_screen(self._settings):
            print(summary, file=self._stderr, flush=True)
        self._status.on_hearing = summary

    def _died_away(self) -> None:
        self._dying = None
        self._tell_hearing()

    def _tell_hearing(self) -> None:
        deaf = (self._speaking is not None or self._dying is not None) and not self._mute
        prompt = self._prompt
        if deaf and prompt and prompt.secret and prompt.aloud:
            # A secret choice is not read back, so no trace of the moderator's own voice may pass for one.
            prompt = replace(prompt, slots=())
        if self._hearing:
            if prompt is not None and prompt != self._told[0]:
                self._hearing.listen_for(prompt)
            self._hearing.asking(self._speaking is not None)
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
            self._status.level = None
        self._send(news)

    def _set_heard(self, text: str) -> None:
        self._status.heard = text

    def _set_level(self, level: float) -> None:
        self._status.level = round(level, 1)  # The meter shows no more, and each change redraws the screen.
