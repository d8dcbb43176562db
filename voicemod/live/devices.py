"""Which devices a table uses. A new one is added here."""

from voicemod.live.audio import Audio
from voicemod.live.console import Console
from voicemod.live.session import Session
from voicemod.protocol.device import Device, Hub
from voicemod.typed.queue import TypedLines


def devices_for(session: Session, hub: Hub, typed: TypedLines, *, players: bool) -> list[Device]:
    """In the order in which they are opened and shown. Without `players`, nothing is listened for."""
    settings = session.settings
    devices: list[Device] = []
    if settings.phones:
        from voicemod.phones.server import Phones  # Late, for the web server is slow to load.

        devices.append(Phones(hub, session.history.notes, session.bind, settings.port))
    # The console comes after those whose status it shows.
    return [
        *devices,
        Audio(settings, hub, listens=players),
        Console(settings, hub, typed, piped=players),
        typed,
    ]
