"""Trying each name by voice, through the very speaker and ear that the game will use."""

import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

from voicemod.devices.audio.chosen import voice_of
from voicemod.devices.audio.hearing.names import name_warnings
from voicemod.devices.audio.hearing.process import HearingProcess
from voicemod.devices.audio.sound.microphone import Microphone
from voicemod.devices.audio.speech.announcer import Announcer
from voicemod.files.settings import Settings
from voicemod.hosting.wizard.dialogue import choose, forget_keys, line_waits, tell, warn
from voicemod.hosting.wizard.names import Guests, ask_alias, ask_respelling
from voicemod.hosting.wizard.wording import current_language, say
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Component, Health, Input, Spoken, Unsure
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot

PATIENCE = 8.0
"""Seconds for which a name is waited for."""
_TICK = 0.05


class _Room:
    def __init__(self, guests: Guests, settings: Settings) -> None:
        self.guests, self.serial = guests, 0
        self.news: SimpleQueue[Input] = SimpleQueue()
        self._engine = settings.engine
        self.ear = HearingProcess(guests, self.news.put, engine=self._engine, language=current_language().id)
        self.announcer = Announcer(self.news.put, voice_of(settings), settings.speaker)
        self.announcer.prepare(map(_spoken, guests))
        self.ear.start()
        self.microphone = Microphone(lambda sound: self.ear.feed(sound), self.news.put, settings.microphone)

    def close(self) -> None:
        for part in (self.microphone, self.announcer, self.ear):
            part.close()

    def rename(self, guests: Guests) -> None:
        """An ear is made for its names, so a changed name needs a new one."""
        self.ear.close()
        self.guests, self.ear = (
            guests,
            HearingProcess(guests, self.news.put, engine=self._engine, language=current_language().id),
        )
        self.ear.start()

    def try_name(self, index: int) -> bool:
        """Say a name, and tell whether it was then heard and nothing else was."""
        guest = self.guests[index]
        self.serial += 1
        if fault := self._fault():
            warn([fault])
            return False
        tell(say("try.say", n=index + 1, names=f" {say('or')} ".join((guest.name, *guest.aliases))))
        self.ear.deafen(True)
        self.announcer.say(self.serial, Line(guest.name, (_spoken(guest),)))
        while self._next() != Spoken(self.serial):
            pass
        choices = tuple(Choice(each.name, each.name, seat) for seat, each in enumerate(self.guests, 1))
        self.ear.listen_for(Prompt(self.serial, slots=(Slot(Kind.PLAYER, "", choices),)))
        self.ear.asking(True)  # The name is waited for longer than an answer in a game.
        self.ear.deafen(False)
        tell(say("try.listening"), "  ")
        heard = self._listen()
        if heard is not None:
            tell(say("try.heard", names=f" {say('or')} ".join(heard) or say("try.no_name")), "  ")
        return heard == (guest.name,)

    def _fault(self) -> str:
        """Wait until the table can be heard, or tell why it cannot."""
        while not self.ear.ready.is_set():
            if self._next() == Health(Component.HEARING, False) or line_waits():
                return say("try.deaf")
        return "" if self.microphone.settle() else self.microphone.problem

    def _listen(self) -> tuple[str, ...] | None:
        """`None` if the host has pressed Enter."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if line_waits():
                return None
            match self._next():
                case Act(args=names, prompt=self.serial) if names:
                    return names
                case Unsure(Act(prompt=self.serial), between=names):
                    return names
        return ()

    def _next(self) -> Input | None:
        with suppress(Empty):
            return self.news.get(timeout=_TICK)
        return None


def _spoken(guest: Guest) -> str:
    return f"{guest.say or guest.name}."


def check_names(guests: Guests, settings: Settings) -> Guests:
    """The guests, with any aliases and respellings that the host gave on the way."""
    tell()
    tell(say("try.how"))
    index = 0
    with closing(_Room(guests, settings)) as room:
        while index < len(guests):
            index = _check(room, index)
    forget_keys()
    return room.guests


def _check(room: _Room, index: int) -> int:
    """Try one name once, and give the index of the one to try next."""
    guests, name = room.guests, room.guests[index].name
    if room.try_name(index):
        return index + 1
    forget_keys()
    warn(str(warning) for warning in name_warnings(guests, current_language()) if warning.name == name)
    options = {
        "again": say("try.again"),
        "next": say("try.next", n=index + 1),
        "alias": say("try.alias"),
        "respell": say("try.respell"),
        "stop": say("try.stop"),
    }
    choice = choose(say("try.what", name=name), options)
    if mend := {"alias": ask_alias, "respell": ask_respelling}.get(choice):
        room.rename(mend(guests, index))
    return {"next": index + 1, "stop": len(guests)}.get(choice, index)
