"""Lines that wait for their moment. A program may pipe in a whole game at once."""

from collections import deque
from dataclasses import replace

from voicemod.devices.typed.reading import is_yes_or_no, read_line
from voicemod.protocol.device import Device, GameLink, Send
from voicemod.protocol.effects import Effect, Receipt
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, Act, Asked, Source, Written
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene, TableView
from voicemod.words.language import load_language

_BY_DAY = (Scene.DAY, Scene.TRIAL, Scene.SHOT)


class TypedLines(Device):
    """It offers the first line after every step, until the conductor takes it."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._lines: deque[Written] = deque()
        self._prompt = 0
        self._guests: tuple[Guest, ...] = ()
        self._offered: Written | None = None
        self._refused_at: int | None = None
        """The prompt at which a line has just been left lying. Offering it again at once would never end."""
        self._answered: int | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._lines)

    def write(self, text: str, source: Source, at: Prompt) -> None:
        self._lines.append(Written(text, source, at.id))
        self._send(None)

    def begin(self, game: GameLink) -> None:
        self._lines = deque(replace(line, prompt=0) for line in self._lines)
        self._guests, self._answered = game.guests, None

    def do(self, effect: Effect) -> None:
        if isinstance(effect, Receipt) and self._offered:
            if effect.taken:
                self._lines.remove(self._offered)
            self._offered, self._refused_at = None, None if effect.taken else self._prompt

    def show(self, view: TableView) -> None:
        refused_at, self._refused_at, self._prompt = self._refused_at, None, view.prompt.id
        if self._offered or refused_at == view.prompt.id:
            return
        if due := self._in_a_pause(view) if view.paused else self._next(view):
            self._offered, act = due
            self._send(replace(self._offered, act=act, read_at=view.prompt.id))

    def _read(self, line: Written, view: TableView) -> Act | Asked | None:
        # A simulation begins no device, so there the names come from the seats, without their aliases.
        guests = self._guests or tuple(Guest(chair.name) for chair in view.chairs)
        return read_line(line, guests, view.prompt, load_language(view.language))

    def _in_a_pause(self, view: TableView) -> tuple[Written, Act | Asked | None] | None:
        """Moves wait for the pause to end, so a command may be behind them."""
        meanings = [(line, self._read(line, view)) for line in self._lines]
        acts = (each for each in meanings if isinstance(each[1], Act))
        asked = (each for each in meanings[-1:] if each[1] and each[0].source is not Source.FILE)
        return next(acts, None) or next(asked, None)

    def _next(self, view: TableView) -> tuple[Written, Act | Asked | None] | None:
        while self._lines:
            line, prompt = self._lines[0], view.prompt
            meant, piped = self._read(line, view), line.source is Source.FILE
            act = meant if isinstance(meant, Act) else None
            if piped and view.speaking and not view.dark and not (act and act.command == "pause"):
                return None  # People may type over the moderator's voice, but a file takes turns with it.
            if act and act.command == ANSWER and view.scene is Scene.NIGHT:
                return line, None  # It may be left over from the day. A night's choice names its call.
            if act and act.command == ANSWER and prompt.secret:
                if line.prompt != prompt.id == self._answered:
                    return None  # A secret prompt stays open, and this answer is for the next.
                self._answered = prompt.id
            if act or not (
                piped and view.scene in _BY_DAY and is_yes_or_no(line.text, load_language(view.language))
            ):
                return line, meant
            self._lines.popleft()  # A file's moves are not read back, so its confirmations are not needed.
        return None
