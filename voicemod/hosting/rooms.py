"""From the host's settings, and the terminal that there is, to what the conductor and the voice need."""

from dataclasses import replace

from voicemod.conductor.room import Room
from voicemod.devices.audio.chosen import earbuds_at, music_path, voice_of
from voicemod.devices.audio.hearing.engine import engine_named
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.models.suited import suited
from voicemod.devices.audio.sound.music import check_music
from voicemod.devices.audio.sound.speaker import place_earbuds
from voicemod.devices.audio.speech.engines import engines_for
from voicemod.devices.terminal.screen import fills_screen, has_keyboard
from voicemod.files.problems import describe
from voicemod.files.settings import Settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.words.script import load_script
from voicemod.words.storyteller import Occasion


def timed_room(settings: Settings, memory: str = "") -> Room:
    return Room(
        pace=settings.pace_seconds,
        stretch=settings.more_time,
        day_seconds=60 * settings.day_minutes,
        trial_seconds=settings.trial_seconds,
        occasion=Occasion(settings.couple, settings.place, memory) if settings.storyteller else None,
    )


def seat_name(settings: Settings) -> str:
    """The script's name for a guest who has only a seat, with {n} in it."""
    return load_script(settings.script, language=settings.language).lines["evening.seat"][0]


def bare_address(address: str) -> str:
    return address.removeprefix("http://").rstrip("/")


def room_for(settings: Settings, table: Table, memory: str = "") -> Room:
    """`memory` is the storyteller's, of the evening's earlier games."""
    full_screen = fills_screen(settings)
    attended = has_keyboard() or settings.hands_free or not settings.screen
    return replace(
        timed_room(settings, memory),
        pane=full_screen,
        by_ear=attended and not full_screen,
        attended=attended,
        paper=settings.paper,
        phones=settings.phones,
        pad_only=not settings.screen,
        earbuds=frozenset(earbuds_at(table.guests, settings)),
        eyes_open=settings.eyes_open,
        quick_night=settings.quick_night and settings.phones,
        night_voice=settings.night_voice or settings.hands_free,
        hands_free=settings.hands_free,
        scan=settings.scan_seconds * settings.switch,
        sentence_model=next(
            filter(None, (installed(m.name) for m in suited(settings.language, Use.MEANING))), None
        ),
    )


def untold_warnings(settings: Settings, table: Table) -> list[str]:
    """For the host, of the cards that work less well here. With phones the moderator sees to secrets."""
    if settings.phones and settings.quick_night:
        return [describe(setup.Problem("quick_night", (role,))) for role in setup.peekers(table)]
    if settings.phones or len(earbuds_at(table.guests, settings)) == len(table.guests):
        return []
    cure = "Switch on phones, give everyone an earbud, or let that card play in the dark."
    return [
        f"the {role.name} learns something at night, and this table has no way to tell it in secret. {cure}"
        for role in setup.untold(table, screen=settings.screen and not settings.plain)
    ]


def check(settings: Settings, table: Table) -> None:
    """Raise `VoicemodError` for whatever the host must mend before this table can play."""
    load_script(settings.script, language=settings.language)
    engines_for(voice_of(settings))
    engine_named(settings.engine)
    if settings.music:
        check_music(music_path(settings))
    if earbuds := earbuds_at(table.guests, settings):
        place_earbuds(settings.speaker, earbuds.values())
