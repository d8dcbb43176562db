"""Pauses. The game's clock stands still in one, and nothing private is shown."""

from dataclasses import replace

from voicemod.conductor.commands import obey
from voicemod.conductor.offers import ALWAYS, offer
from voicemod.conductor.play import Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.protocol.inputs import PRESS, Act, Component, Heard
from voicemod.protocol.prompts import Prompt

_SETTLING = 0.3
"""Paces in which eyes shut again."""


class Pause:
    """Its flow ends when the game can go on, and raises `Quit` if the table gives the game up."""

    def __init__(self, play: Play) -> None:
        self._play, stage = play, play.stage
        self._since, self._awake = stage.now, play.confidences.awake
        self._suspended = stage.suspend()
        self._causes: set[Component | None] = set()
        """`None` is the table's own wish."""
        self.flow = self._wait()
        if stage.dark:
            play.confidences.buzz()

    @property
    def wanted(self) -> bool:
        """By the table, so that it will not end by itself."""
        return None in self._causes

    def add(self, cause: Component | None, *lines: str) -> None:
        play = self._play
        paused = "paused.night" if play.stage.dark else "paused"
        play.stage.say(*map(play.line, (*lines, *[paused] * (not self._causes))))
        self._causes.add(cause)
        self.flow = self._wait()

    def outdate(self, *keys: str) -> None:
        """These lines are no longer true, so if the pause cut them off they are not said after it."""
        stale = [self._play.line(key) for key in keys]
        lines = tuple(line for line in self._suspended.lines if line not in stale)
        self._suspended = replace(self._suspended, lines=lines)

    def mend(self, device: Component) -> None:
        """With its last cause gone, a pause ends by itself."""
        if device in self._causes:
            self._causes.remove(device)
            if not self._causes:
                self.flow = self._end()

    def close(self) -> float:
        """Put the stage back as it was, and give the seconds for which it stood still."""
        stage = self._play.stage
        stood, stage.now = stage.now - self._since, self._since
        stage.restore(self._suspended)
        if stage.timer and stage.prompt.secret:
            stage.timer.until = stage.now + stage.timer.total
        return stood

    def _wait(self) -> Flow[None]:
        play = self._play
        offers = play.offers.with_menu((offer("resume"), *play.offers.questions(), offer("quit"), ALWAYS[0]))
        while True:
            play.stage.pose(Prompt(offers=offers))
            heard: Heard | None = None
            while not isinstance(heard, Act):
                heard = self._written() or (yield NEVER)
            if heard.command in ("resume", PRESS):
                break
            yield from obey(play, heard)
        self._causes.clear()
        play.stage.cut()
        yield from self._end()

    def _written(self) -> Act | None:
        """Moves wait for the pause to end, so a command may be behind them."""
        play = self._play
        for entry in play.entries:
            if act := entry.act(play.stage.prompt):
                play.entries.remove(entry)
                return act
        return None

    def _end(self) -> Flow[None]:
        play, stage = self._play, self._play.stage
        play.say("unpaused.night" if stage.dark else "unpaused")
        if stage.dark:
            yield from play.hold(play.room.paces(_SETTLING))
            stage.say(*(line for line in stage.reprise if line not in self._suspended.lines))
            play.confidences.buzz(self._awake)
        yield from play.hold()
