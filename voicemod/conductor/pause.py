"""Pauses. The game's clock stands still in one, and nothing private is shown."""

from dataclasses import replace

from voicemod.conductor.day.commands import DayCommands
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, Wait
from voicemod.conductor.public.offers import ALWAYS, offer
from voicemod.protocol.inputs import PRESS, Act, Component
from voicemod.protocol.prompts import Prompt

_SETTLING = 0.3
"""Paces in which eyes shut again."""


class Pause:
    """Its flow ends when the game can go on, and raises `Quit` if the table gives the game up."""

    def __init__(self, talk: Conversation, channels: PrivateChannels, commands: DayCommands) -> None:
        self._talk, self._channels, self._commands, stage = talk, channels, commands, talk.stage
        self._since, self._awake = stage.now, self._channels.awake
        self._rehearsing = bool(stage.prompt.offer("end_rehearsal"))
        self._suspended = stage.suspend()
        self._causes: set[Component | None] = set()
        """`None` is the table's own wish."""
        self.flow = self._wait()
        if stage.dark:
            self._channels.buzz()

    @property
    def wanted(self) -> bool:
        """By the table, so that it will not end by itself."""
        return None in self._causes

    @property
    def _eyes_are_shut(self) -> bool:
        stage = self._talk.stage
        return stage.dark and not (stage.eyes_on_phones or self._rehearsing)

    def add(self, cause: Component | None, *lines: str) -> None:
        talk = self._talk
        paused = "paused.night" if self._eyes_are_shut else "paused"
        talk.stage.say(*map(talk.line, (*lines, *([] if self._causes else [paused]))))
        self._causes.add(cause)
        self.flow = self._wait()

    def outdate(self, *keys: str) -> None:
        """These lines are no longer true, so if the pause cut them off they are not said after it."""
        lines = tuple(line for line in self._suspended.lines if line.key not in keys)
        self._suspended = replace(self._suspended, lines=lines)

    def mend(self, device: Component) -> None:
        """With its last cause gone, a pause ends by itself."""
        if device in self._causes:
            self._causes.remove(device)
            if not self._causes:
                self.flow = self._end()

    def close(self) -> float:
        """Put the stage back as it was, and give the seconds for which it stood still."""
        stage = self._talk.stage
        stood, stage.now = stage.now - self._since, self._since
        stage.restore(self._suspended)
        if stage.timer and stage.prompt.secret:
            stage.timer.until = stage.now + stage.timer.total
        return stood

    def _wait(self) -> Flow[None]:
        talk = self._talk
        give_up = offer("quit", phones=talk.display.living)
        offers = talk.offers.with_menu(
            (
                offer("resume"),
                *talk.offers.questions(),
                replace(give_up, key=offer("dusk").key),
                ALWAYS[0],
                *talk.offers.more_questions(),
            )
        )
        waiting: Act | None = None
        while True:
            talk.stage.pose(Prompt(offers=offers))
            heard, waiting = (yield waiting) if waiting else None, None
            while not isinstance(heard, Act):
                heard = yield Wait()
            if heard.command in ("resume", PRESS):
                break
            try:
                yield from self._commands.obey(heard)
            except Superseded as other:
                waiting = other.act
        self._causes.clear()
        talk.stage.cut()
        talk.name_sender(heard)
        yield from self._end()

    def _end(self) -> Flow[None]:
        talk, stage = self._talk, self._talk.stage
        talk.say("unpaused.night" if self._eyes_are_shut else "unpaused")
        if stage.dark:
            yield from talk.hold(talk.room.paces(_SETTLING))
            stage.say(*(line for line in stage.reprise if line not in self._suspended.lines))
            self._channels.buzz(self._awake)
        yield from talk.hold()
