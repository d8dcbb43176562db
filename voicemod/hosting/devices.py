"""Which devices a table uses. A new one is added here."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from voicemod.devices.audio.device import Audio
from voicemod.devices.console import Console
from voicemod.devices.typed.queue import TypedLines
from voicemod.files.settings import Settings
from voicemod.protocol.device import Device, Hub
from voicemod.protocol.evening import EveningLink

if TYPE_CHECKING:
    from voicemod.devices.phones.server import Phones


class Devices:
    def __init__(
        self, settings: Settings, hub: Hub, evening: EveningLink, typed: TypedLines, *, players: bool
    ) -> None:
        """Without `players`, nothing is listened for."""
        self._typed = typed
        self.phones: Phones | None = None
        if settings.phones:
            from voicemod.devices.phones import server  # Late, for the web server is slow to load.

            self.phones = server.Phones(hub, evening, settings.port)
        self.audio = Audio(settings, hub, listens=players)
        self.console = Console(settings, hub, typed, piped=players)

    def __iter__(self) -> Iterator[Device]:
        """In the order in which they are opened and shown: the console after those whose status it shows."""
        yield from filter(None, (self.phones, self.audio, self.console, self._typed))
