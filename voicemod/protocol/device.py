"""What a device is to the live moderator. A device is opened once, and may serve many games."""

from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Protocol

from voicemod.protocol.effects import Effect
from voicemod.protocol.guests import Guest, Seat
from voicemod.protocol.inputs import Component, Input
from voicemod.protocol.line import Line
from voicemod.protocol.views import Pane, SeatView, TableView

Send = Callable[[Input | None], None]
"""Gives the moderator an input, on its own loop. `None` only lets it catch up with the clock."""


@dataclass
class DeviceStatus:
    """What devices tell one another and the host's screen. None of it is a secret of the game."""

    level: float | None = None
    """The microphone's, from 0 to 1; `None` if nothing is listening."""
    heard: str = ""
    """The latest thing that was understood by day."""
    address: str = ""
    """What a phone opens; empty while the machine is on no network."""
    display_address: str = ""
    local_address: str = ""
    """The same by the machine's name, if that is announced on the network."""
    host_address: str = ""
    host_code: str = ""
    """Opens the host's page. It is empty, but for a moment after the host has asked for it."""
    qr: tuple[str, ...] = ()
    """The phones' address as a QR code, in rows of text."""
    faults: tuple[str, ...] = ()
    """The causes and cures of what is out of order."""
    warnings: dict[str, str] = field(default_factory=dict)
    """What stops no device but the host should know, by its topic."""
    on_names: str = ""
    """Which guests' names will be misheard."""
    on_hearing: str = ""
    """Which hearing is in use, and why if it is not the best."""
    remark: str = ""
    """For the host to read during the deal, since the full screen covers what was printed."""
    recap: str = ""
    """The page that tells the latest game, from its end until the next is dealt."""
    was_written_to: bool = False
    """Lines have been typed or piped in."""
    input_ended: bool = False


@dataclass(frozen=True)
class Hub:
    """What a device is made with."""

    send: Send
    status: DeviceStatus = field(default_factory=DeviceStatus)


class Views(Protocol):
    @property
    def pane(self) -> Pane: ...

    def table_view(self) -> TableView: ...

    def seat_view(self, seat: Seat) -> SeatView: ...


@dataclass(frozen=True)
class GameLink:
    """All that a device gets of one game, or of the lobby."""

    guests: tuple[Guest, ...]
    views: Views
    phrases: Callable[[], Iterable[str]]
    """What may be said at this table, the soonest needed first."""
    fresh: bool = True
    """It is not a resumed game."""
    foreseen: Callable[[], Iterable[Line]] = tuple
    """Public lines that this table is likely to hear, the likeliest first."""
    upcoming: Callable[[], Iterable[str]] = tuple
    """More phrases, which the game has made likely since this was last called."""


class Device:
    """Override what the device needs. All is called on the moderator's loop, and nothing may block."""

    async def open(self, stack: AsyncExitStack) -> None:
        """Take hold of the hardware, and put on `stack` whatever lets go of it."""

    def begin(self, game: GameLink) -> None:
        """A game begins, or is resumed. It may have other guests than the last."""

    def do(self, effect: Effect) -> None:
        """Every device gets every effect."""

    def show(self, view: TableView) -> None:
        """The game has taken a step, and its effects are done."""

    def expects_input(self, *, over: bool) -> bool:
        """Whether people can still move the game on with it. When no device can, the moderator stops."""
        return False

    def problem(self, component: Component) -> str:
        """The cause and cure of a fault that this device has reported."""
        return ""
