"""Keeps the addresses that the room is shown, and their QR codes, up to date."""

import asyncio
from ipaddress import ip_address

from voicemod.devices.phones import address, hosting
from voicemod.devices.phones.site import DISPLAY, HOST, RECAP
from voicemod.protocol.device import DeviceStatus

_LOOK_AGAIN = 5
"""Seconds between looks at the machine's address: a Pi may start before its Wi-Fi does."""


class AddressWatch:
    def __init__(self, status: DeviceStatus, bind: str, port: int) -> None:
        self._status, self._bind, self._port = status, bind, port
        self.codes: dict[str, str] = {}
        """A picture for each page that guests scan."""
        self._look()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_AGAIN)
            await asyncio.to_thread(self._look)

    def _look(self) -> None:
        status, everywhere = self._status, ip_address(self._bind).is_unspecified
        found = self._url(address.lan_address() if everywhere else self._bind)
        named = found and everywhere and hosting.is_announced()
        status.local_address = self._url(hosting.local_name()) if named else ""
        status.host_address = self._url("127.0.0.1" if everywhere else self._bind) + HOST
        status.warnings["network"] = "" if found else address.NO_NETWORK
        if found != status.address:
            self.codes |= {page: address.qr_picture(found + page) for page in ("", RECAP) if found}
            status.display_address = found and found + DISPLAY
            status.qr = address.qr_rows(found) if found else ()
            status.address = found

    def _url(self, host: str) -> str:
        return host and f"http://{f'[{host}]' if ':' in host else host}:{self._port}/"
