"""`voicemod doctor`: what works on this machine, and the cure for what does not."""

import sys
from collections.abc import Iterable, Iterator

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.checks import as_text, machine_findings
from voicemod.cli.reading import settings_with
from voicemod.devices.audio.sound.devices import Endpoint, Survey, survey
from voicemod.devices.audio.sound.speaker import place_earbuds
from voicemod.devices.audio.speech.engines import natural_voices
from voicemod.devices.audio.speech.soundcheck import Finding, sound_check
from voicemod.devices.audio.speech.system import system_voices
from voicemod.devices.audio.speech.voice import SYSTEM, Voice

EXAMPLES = """\b
Examples:
  voicemod doctor                         check everything, and list the devices
  voicemod doctor --microphone jabra      try another microphone, by part of its name
  voicemod doctor --voice system          hear another voice
"""


@click.command(epilog=EXAMPLES)
@click.option("--speaker", default="", metavar="NAME", help="Try this speaker.")
@click.option("--microphone", default="", metavar="NAME", help="Try this microphone.")
@click.option("--voice", default="", metavar="NAME", help="Try this voice.")
@click.option("--voices", is_flag=True, help="List the voices, and check nothing.")
def command(speaker: str, microphone: str, voice: str, voices: bool) -> None:
    """Check the speaker, microphone, voice, hearing and keys. It exits with 1 if one needs mending."""
    settings = settings_with({})
    if voices:
        click.echo("\n".join([*natural_voices(settings.language), SYSTEM, *system_voices().values()]))
        return
    speaker = speaker or settings.speaker
    try:
        _list_devices(survey())
    except VoicemodError as error:
        click.echo(f"The devices cannot be listed. {error}")
    click.echo("\nKeep quiet for ten seconds or so, while the moderator speaks.")
    someone_there = sys.stdin is not None and sys.stdin.isatty()
    findings = sound_check(
        Voice(voice or settings.voice, settings.speed, settings.volume, settings.language),
        speaker,
        microphone or settings.microphone,
        _ask_to_speak if someone_there else None,
        interruption=True,
    )
    findings += _check_earbuds(speaker, settings.earbuds.values())
    findings += machine_findings(settings.engine, settings.language)
    click.echo("\n" + "\n".join(map(as_text, findings)))
    sys.exit(0 if all(finding.ok for finding in findings) else 1)


def _ask_to_speak() -> None:
    click.echo("Now count aloud to five, as you would speak at the table.")


def _list_devices(devices: Survey) -> None:
    for title, endpoints in (("Speakers", devices.outputs), ("Microphones", devices.inputs)):
        click.echo(f"{title}:")
        for line in [_describe(each) for each in endpoints if each.listed or each.default] or ["none"]:
            click.echo(f"  {line}")


def _describe(endpoint: Endpoint) -> str:
    notes = {
        endpoint.label: endpoint.label != endpoint.id,
        "default": endpoint.default,
        "MUTED": endpoint.muted,
        "can be an earbud": not endpoint.unsafe,
    }
    said = "; ".join(note for note, true in notes.items() if true)
    # A Bluetooth device chooses its own name, which must not be able to command the terminal.
    return "".join(filter(str.isprintable, f"{endpoint.id}  ({said})" if said else endpoint.id))


def _check_earbuds(speaker: str, earbuds: Iterable[str]) -> Iterator[Finding]:
    for name in earbuds:
        try:
            place_earbuds(speaker, [name])
        except VoicemodError as error:
            yield Finding("earbud", False, str(error))
        else:
            yield Finding("earbud", True, f"{name!r} is there, and private.")
