"""The flags that `play`, `resume` and `party` share. Each changes one setting, for one run."""

import ipaddress
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.source import suggest
from voicemod.cli.reading import language_option, settings_with
from voicemod.files.settings import Settings
from voicemod.game.notation import find_seat
from voicemod.game.table import Table

F = TypeVar("F", bound=Callable[..., Any])


def _switch(name: str, about: str) -> Callable[[F], F]:
    return click.option(f"--{name}/--no-{name}", default=None, help=about)


_FLAGS: list[Callable[[Any], Any]] = [
    language_option,
    click.option("--pace", metavar="PACE", help="The night's pace: brisk, normal, slow, or seconds."),
    click.option("--minutes", metavar="N", help="Fit each game into so many minutes."),
    click.option("--script", metavar="NAME", help="classic, wedding, or a script file."),
    click.option("--couple", metavar="NAMES", help='Whose wedding it is, such as "Noor and Yves".'),
    click.option("--place", metavar="NAME", help='Where it is, such as "the Old Mill".'),
    _switch("storyteller", "Vary the lines, and recall what has happened."),
    _switch("phones", "Serve phones and a table display on the local network."),
    click.option("--listen", metavar="ADDRESS[:PORT]", help="Serve phones on this address alone."),
    _switch("screen", "With no screen, play by ear, with paper cards and a number pad."),
    _switch("plain", "Print plain lines, and take typed moves."),
    _switch("paper", "Deal paper cards, which each player then enters."),
    click.option("--earbud", multiple=True, metavar="NAME=DEVICE", help="A guest's private sound output."),
    _switch("switch", "Read out the choices, for players with one switch."),
    _switch("eyes-open", "At night, players with phones look at them."),
    _switch("quick-night", "With everyone on a phone, make the night's calls all at once."),
    _switch("hands-free", "Play by voice alone, with paper cards and whispers. Neighbours may hear those."),
    _switch("night-voice", "Take whispered choices at night. Neighbours may hear them."),
    _switch("push-to-talk", "Listen only after the space bar."),
    _switch("large-text", "Larger captions."),
    click.option("--engine", metavar="NAME", help="The hearing: auto, vosk, pocketsphinx or whisper."),
]


def table_flags(command: F) -> F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def flagged(flags: dict[str, Any], table: Table, settings: Settings | None = None) -> tuple[Settings, str]:
    """The settings as the flags change them, and the address to listen on, if one is given."""
    flags = dict(flags)
    earbuds, listen = flags.pop("earbud", ()), flags.pop("listen", None)
    bind = ""
    if listen:
        bind, flags["port"] = _address(listen)
        flags["phones"] = True
    settings = settings_with(flags, settings)
    return replace(
        settings, earbuds={**settings.earbuds, **dict(_earbud(text, table) for text in earbuds)}
    ), bind


def port_in(flags: dict[str, Any]) -> int:
    """The one that `--listen` names; 0 if any will do. `flagged` has checked it."""
    return int(_address(flags["listen"])[1] or 0) if flags.get("listen") else 0


def _address(text: str) -> tuple[str, str | None]:
    host, _, port = text.rpartition(":") if text.count(":") == 1 or "]:" in text else (text, "", "")
    try:
        return str(ipaddress.ip_address(host.strip("[]"))), port or None
    except ValueError:
        raise VoicemodError(f"--listen takes an address such as 192.168.1.20:8765, not {text!r}.") from None


def _earbud(text: str, table: Table) -> tuple[str, str]:
    name, _, device = (part.strip() for part in text.partition("="))
    if not device:
        raise VoicemodError(f'--earbud takes a guest and a device, such as "Ana=USB Headset", not {text!r}.')
    if not (seat := find_seat(table, name)):
        close = suggest(name, [guest.name for guest in table.guests], "Use a name or a seat number.")
        raise VoicemodError(f"--earbud: nobody at this table is called {name!r}. {close}")
    return table.name(seat), device
