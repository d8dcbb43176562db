"""What only the host's screen is told: the causes of faults, and their cures."""

from collections.abc import Callable, Collection

from voicemod.protocol.inputs import Component


class Advice:
    def __init__(self, cause_of: Callable[[Component], str]) -> None:
        self._cause_of = cause_of
        self._causes: dict[Component, str] = {}
        self.recap_trouble = ""

    def lines(self, faulty: Collection[Component]) -> tuple[str, ...]:
        """A fault keeps the cause that it began with, and one that has struck two devices is told once."""
        self._causes = {each: self._causes.get(each) or self._cause_of(each) for each in faulty}
        return tuple(dict.fromkeys(filter(None, [*self._causes.values(), self.recap_trouble])))
