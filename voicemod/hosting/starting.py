"""Which evening a command enters, and where: in its lobby, at a deal, or in a game that was broken off."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import FileError
from voicemod.conductor.closing import is_over
from voicemod.files.journal import journal_folder, read_journal
from voicemod.files.lock import WriteLock
from voicemod.files.settings import Settings
from voicemod.game.records import History
from voicemod.hosting.evening.keeper import EveningInUse, EveningKeeper
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening, GameResult
from voicemod.hosting.evening.store import (
    MAIN,
    OLD_SEATS,
    SIDE,
    evenings,
    evenings_folder,
    read_evening,
    shelve_format_1,
)
from voicemod.hosting.rooms import check
from voicemod.hosting.session import EVENING, Session, recap_page

STALE = 12 * 3600
"""Seconds after which a laptop's evening is taken to be over. A Pi with no network has no clock."""
Warn = Callable[[str], object]


def latest_evening(kind: str) -> Path | None:
    with suppress(OSError):
        shelve_format_1()
    return next(iter(evenings(kind)), None)


def tonights_evening(warn: Warn, *, anew: bool, screen: bool, same_table: bool = False) -> EveningKeeper:
    """The host's latest, if it is under way; or else a new one, which has its guests if `same_table`."""
    evening = Evening()
    if path := latest_evening(MAIN):
        try:
            keeper = EveningKeeper.open(path)
        except FileError as error:
            warn(f"{error} It is left as it is, and a new evening begins.")
        else:
            last = keeper.evening
            if not anew and goes_on(path, last, screen=screen):
                return keeper
            keeper.close()
            if not last.ended and last.view.games:
                warn(f"A new evening begins. To go on with the last one, run: voicemod resume {path.name}")
            if same_table:
                members = tuple(replace(member, phone="") for member in last.seated)
                evening = Evening(members, last.cards, sources=last.sources, own_cards=last.own_cards)
    return EveningKeeper(evening, MAIN)


def goes_on(path: Path, evening: Evening, *, screen: bool = True) -> bool:
    recent = time.time() - path.stat().st_mtime <= STALE
    return not evening.ended and (recent or not screen or bool(unfinished_game(evening, id)))


def evening_under_way() -> Path | None:
    """Of either kind, the one that changed last."""
    found = []
    for path in filter(None, map(latest_evening, (MAIN, SIDE))):
        with suppress(FileError, OSError):
            if not WriteLock(path).is_held() and goes_on(path, read_evening(path)):
                found.append((path.stat().st_mtime, path))
    return max(found)[1] if found else None


def unfinished_game(evening: Evening, warn: Warn) -> Path | None:
    """Its latest, if that has its cards and is not over."""
    if not evening.games or evening.games[-1].points is not None or not evening.games[-1].journal:
        return None
    path = journal_folder() / evening.games[-1].journal
    try:
        history = History.of(read_journal(path))
    except FileError as error:
        warn(f"The last game cannot be resumed. {error}")
        return None
    return path if history.deal and not is_over(history) else None


def evening_of(session: Session, warn: Warn) -> EveningKeeper:
    """The one in which this game was begun. If that is lost, or there was none, the game begins one."""
    named = Path(session.history.notes.get(EVENING, "")).name
    latest_evening(MAIN)
    for path in [evenings_folder() / named] if named else evenings(MAIN):
        try:
            if named or read_evening(path).game(session.name):
                keeper = EveningKeeper.open(path)
                break
        except EveningInUse:
            warn(f"Another voicemod has this game's evening, {path.name}, so the game gets its own.")
        except FileError as error:
            warn(f"{error} The game goes on without that evening's scores.")
    else:
        keeper = EveningKeeper(_from_journal(session), SIDE)
    keeper.evening = replace(_with_game(keeper.evening, session.name, session.history), ended=False)
    return keeper


def _from_journal(session: Session) -> Evening:
    """Before journals named their evening, they kept the phones' port and seats themselves."""
    table, notes = session.table, session.history.notes
    evening = Evening(usual=session.settings, own_cards=dict(table.roles.entries))
    evening = evening.seating(table.guests).with_cards(Lineup.of(table, table.roles))
    phones = json.loads(notes.get(OLD_SEATS, "{}"))
    evening = evening.changing(*(replace(each, phone=phones.get(each.name, "")) for each in evening.members))
    return replace(
        evening, notes={k: v for k, v in notes.items() if k.startswith("phones.") and k != OLD_SEATS}
    )


def _with_game(evening: Evening, journal: str, history: History) -> Evening:
    """It is the evening's latest, and its players are seated under the names that they have in it."""
    game, guests = evening.game(journal), history.table.guests
    if game and game.players and game is evening.games[-1]:
        return evening
    if game and game.players:
        members = {member.id: member for member in evening.members}
        players = [replace(members[id], guest=guest) for id, guest in zip(game.players, guests, strict=True)]
        evening = evening.sending_away(evening.present).sending_away(players)
    latecomers = [m for m in evening.present if m.name not in {guest.name for guest in guests}]
    evening = evening.seating(guests)
    begun = GameResult(journal, tuple(member.id for member in evening.seated))
    return replace(
        evening.appending(*latecomers), games=(*(each for each in evening.games if each is not game), begun)
    )


def caught_up(evening: Evening) -> tuple[Evening, str]:
    """With the points of a game that ended just before a crash; and the page that tells its latest game."""
    recap, journal = "", evening.games[-1].journal if evening.games else ""
    with suppress(VoicemodError):
        history = History.of(read_journal(journal_folder() / journal))
        if is_over(history):
            if evening.games[-1].points is None:
                evening = _with_game(evening, journal, history).after(journal, history)
            recap = recap_page(history, evening.settings) if evening.settings.phones else ""
    return evening, recap


def playable(settings: Settings, evening: Evening, warn: Warn) -> Settings:
    """A language, script, voice, earbud or music that has gone since must not cost the game."""
    usual = Settings()
    for key in ("language", "script", "voice", "earbuds", "music"):
        if getattr(settings, key) == getattr(usual, key):
            continue
        try:
            check(
                replace(usual, speaker=settings.speaker, **{key: getattr(settings, key)}),
                evening.lineup.table,
            )
        except VoicemodError as error:
            warn(f"{error} Going on without it.")
            settings = replace(settings, **{key: getattr(usual, key)})
    return settings
