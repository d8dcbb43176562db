"""Stands between the conductor and the devices, so that nothing is told before it is on disk."""

from collections import deque
from collections.abc import Iterator

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Finish, Keep, Output, Recap
from voicemod.hosting.session import Session
from voicemod.protocol.effects import Effect, Say, SayPrivately
from voicemod.protocol.evening import Order
from voicemod.protocol.inputs import Component, Health, Input

_RETRY = 1.0


class WriteAhead:
    """When the disk refuses a record the game pauses, and the table may choose to go on without saving."""

    def __init__(self, session: Session, conductor: Conductor) -> None:
        self._session, self._conductor = session, conductor
        self._withheld: list[SayPrivately] = []
        self._retried = 0.0

    def step(self, now: float, news: Input | None) -> Iterator[Effect | Recap | Finish | Order]:
        """The conductor's effects, but for its records, each of which is kept before what follows it."""
        effects = deque(self._conductor.step(now, news))
        while effects:
            effect = effects.popleft()
            if not isinstance(effect, Keep):
                yield effect
            elif not self._session.keep(effect.record) and not self._reported:
                effects = self._halt(now, effects)
        if self._withheld and not self._paused:
            yield from self._withheld
            self._withheld.clear()

    def check(self, now: float) -> Health | None:
        """Call it often. It gives any change in the disk's health."""
        if now < self._retried + _RETRY and (self._reported or not self._session.trouble):
            return None
        self._retried = now
        return self.check_now()

    def check_now(self) -> Health | None:
        saved = self._session.retry()
        return Health(Component.DISK, saved) if saved == self._reported else None

    @property
    def _reported(self) -> bool:
        return Component.DISK in self._conductor.faulty

    @property
    def _paused(self) -> bool:
        return self._conductor.table_view().paused

    def _halt(self, now: float, rest: deque[Output]) -> deque[Output]:
        warning = self._conductor.step(now, Health(Component.DISK, False))
        if self._paused:
            # The conductor says the room's lines again after the pause.
            self._withheld += [effect for effect in rest if isinstance(effect, SayPrivately)]
            rest = deque(effect for effect in rest if not isinstance(effect, Say | SayPrivately))
        return deque([*rest, *warning])
