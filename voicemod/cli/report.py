"""`voicemod report`: a file about this machine, for a host to send with word of a fault.

It is made for machines on which something is broken, so each part imports what it needs, and may fail alone.
"""

import locale
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.lastfault import kind_and_place, noted_faults
from voicemod.cli.anonymous import Anonymiser

if TYPE_CHECKING:
    from voicemod.files.settings import Settings

FILE = Path("voicemod-report.txt")
_BENEATH = ("cffi", "comtypes", "jinxed", "onnxruntime", "piper-tts", "pyobjc-core", "pywin32")
"""Packages that matter here, beside those that voicemod asks for by name."""


@click.command()
def command() -> None:
    """Write a file to send with word of a fault. It has no secret and no guest's name."""
    click.echo("Keep quiet for a few seconds while the moderator says a line.\n", err=True)
    hide = Anonymiser()
    parts = {
        "Machine": _machine,
        "Packages": _packages,
        "Last faults": _faults,
        "Settings": _settings,
        "Devices": _devices,
        "Checks": _checks,
    }
    text = "\n".join(_section(title, part, hide) for title, part in parts.items())
    click.echo(text)
    FILE.write_text(text, encoding="utf-8")
    click.echo(f"This is now in {FILE.absolute()}. Nothing was sent anywhere.", err=True)


def _section(title: str, part: Callable[[Anonymiser], Iterator[str]], hide: Anonymiser) -> str:
    lines = [title]
    try:
        for line in part(hide):
            lines += hide.text(line).splitlines()
    except Exception as fault:
        lines.append(f"This part failed: {kind_and_place(fault)}")
    return "\n  ".join(lines) + "\n"


def _machine(_: Anonymiser) -> Iterator[str]:
    yield f"voicemod {metadata.version('voicemod')}"
    yield f"{platform.python_implementation()} {platform.python_version()} for {sysconfig.get_platform()}"
    yield f"{platform.platform()}, {os.cpu_count()} cores"
    with suppress(OSError):
        yield platform.freedesktop_os_release()["PRETTY_NAME"]
    yield f"encodings: {locale.getencoding()} in the locale, {sys.stdout.encoding} in the output"
    terminal = [os.environ.get(name, "") for name in ("TERM", "TERM_PROGRAM", "XDG_CURRENT_DESKTOP")]
    terminal.append("Windows Terminal" if "WT_SESSION" in os.environ else "")
    yield f"terminal: {', '.join(filter(None, terminal)) or 'unnamed'}"
    yield f"voicemod's folder has {'a plain' if __file__.isascii() else 'an accented'} path"


def _packages(_: Anonymiser) -> Iterator[str]:
    required = [each for each in metadata.requires("voicemod") or () if "extra ==" not in each]
    for name in sorted({*(re.split(r"[^\w.-]", each)[0] for each in required), *_BENEATH}):
        try:
            yield f"{name} {metadata.version(name)}"
        except metadata.PackageNotFoundError:
            if name not in _BENEATH:
                yield f"{name} is not installed"


def _faults(_: Anonymiser) -> Iterator[str]:
    yield from [f"{part}, {note}" for part, note in noted_faults().items()] or ["none"]


def _read_settings() -> "Settings | None":
    from voicemod.files.settings import read_settings

    with suppress(VoicemodError):  # Its text may quote the file.
        return read_settings()[0]
    return None


def _settings(hide: Anonymiser) -> Iterator[str]:
    from voicemod.devices.audio.models.listing import models

    if not (settings := _read_settings()):
        yield "The file cannot be read, so the checks use the usual settings."
        return
    known = {"auto", "system", "whisper", "vosk", "pocketsphinx", *(model.name for model in models())}
    for key in ("voice", "engine", "speaker", "microphone"):
        value = getattr(settings, key)
        yield f"{key}: {value if value in known else hide.device(value) or 'the usual one'}"
    yield f"earbuds: {len(settings.earbuds)}"
    for key in ("speed", "volume", "push_to_talk", "phones", "screen", "plain"):
        yield f"{key}: {getattr(settings, key)}"


def _devices(hide: Anonymiser) -> Iterator[str]:
    from voicemod.devices.audio.sound.devices import survey
    from voicemod.devices.keys.evdev import find_keypads

    for keypad in find_keypads():
        yield f"keys: {hide.device(keypad.name)}"
    try:
        found = survey()
    except VoicemodError as error:
        yield str(error)
        return
    yield found.system
    for kind, endpoints in (("speaker", found.outputs), ("microphone", found.inputs)):
        for each in endpoints:
            names = dict.fromkeys(map(hide.device, (each.label, each.id)))
            if each.listed or each.default:
                states = [state for state in ("default", "muted") if getattr(each, state)]
                yield f"{kind}: {', '.join([*names, *states])}"


def _checks(hide: Anonymiser) -> Iterator[str]:
    from voicemod.cli.checks import as_text, machine_findings
    from voicemod.devices.audio.speech.soundcheck import sound_check
    from voicemod.devices.audio.speech.voice import Voice
    from voicemod.files.settings import Settings

    settings = _read_settings() or Settings()
    voice = Voice(settings.voice, settings.speed, settings.volume, settings.language)
    findings = sound_check(voice, settings.speaker, settings.microphone) + machine_findings(
        settings.engine, settings.language
    )
    for finding in findings:
        # Before the text is wrapped, which could part a name.
        yield as_text(replace(finding, text=hide.text(finding.text)))
