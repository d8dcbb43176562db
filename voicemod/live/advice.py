"""What only the host's screen is told: the causes of faults, and their cures."""

from collections.abc import Callable, Collection

from voicemod.game.table import Table
from voicemod.protocol.inputs import Component


class Advice:
    def __init__(self, cause_of: Callable[[Component], str], on_news: Callable[[str], None]) -> None:
        self._cause_of, self._on_news = cause_of, on_news
        self._causes: dict[Component, str] = {}
        self._warning = self.recap_trouble = ""

    def follow(self, troubled: Collection[str]) -> None:
        """A fault's cause is told once, even if it has struck two devices."""
        self._causes = {device: cause for device, cause in self._causes.items() if device in troubled}
        for device in Component:
            if device in troubled and device not in self._causes:
                cause = self._cause_of(device)
                if cause and cause not in self._causes.values():
                    self._on_news(cause)
                self._causes[device] = cause

    def warn(self, warning: str) -> None:
        """Of something that stops no device, and stays as it is for the rest of the game."""
        if warning and warning != self._warning:
            self._warning = warning
            self._on_news(warning)

    @property
    def lines(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [*self._causes.values(), self._warning, self.recap_trouble])))


def on_names(table: Table) -> str:
    """Which names will be misheard, if any. It takes a moment, for it reads a dictionary."""
    from voicemod.hearing.names import name_warnings

    names = ", ".join(warning.name for warning in name_warnings(table.guests))
    return names and f"These names sound like another, or like a command: {names}. Say seat numbers for them."
