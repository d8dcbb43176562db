"""Which games were broken off, and which are being played now. Nothing here prints or asks."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from voicemod.base.textfile import FileError
from voicemod.conductor.closing import is_over
from voicemod.files.journal import Journal, is_in_use, journals, read_journal
from voicemod.game.records import History, Noted
from voicemod.protocol.guests import Guest

ASIDE = "aside"
"""A note that the host wants no reminder of this game. `voicemod resume` still offers it."""
RECENT = 20
"""The journals that a launch reads unasked. All of them would keep a Pi's first word waiting."""


@dataclass(frozen=True)
class UnfinishedGame:
    """The journal may be a step ahead of what the room was told, so nothing of the play is here."""

    journal: Path
    guests: tuple[Guest, ...]
    stopped: datetime
    dealt: bool
    aside: bool
    latest: bool
    """No game has been dealt since."""


def unfinished_games(most: int | None = None) -> list[UnfinishedGame]:
    """The newest first. One that never got its cards counts only if it is the newest, and comes last."""
    games, latest = [], True
    for at, path in enumerate(journals()[:most]):
        with suppress(FileError, OSError):
            history = History.of(read_journal(path))
            dealt = history.deal is not None
            if (dealt or at == 0) and not is_over(history) and not is_in_use(path):
                stopped, aside = datetime.fromtimestamp(path.stat().st_mtime), bool(history.notes.get(ASIDE))
                games.append(UnfinishedGame(path, history.table.guests, stopped, dealt, aside, latest))
            latest = latest and not dealt
    return sorted(games, key=lambda game: not game.dealt)


def worth_a_reminder() -> list[UnfinishedGame]:
    return [game for game in unfinished_games(RECENT) if game.dealt and not game.aside]


def set_aside(game: UnfinishedGame) -> None:
    with suppress(FileError, OSError), Journal.reopen(game.journal) as journal:
        journal.append(Noted(ASIDE, "yes"))
    with suppress(OSError):
        os.utime(game.journal, (game.stopped.timestamp(),) * 2)


def running_games(but: Path | None = None) -> list[Path]:
    return [path for path in journals() if not (but and path.resolve() == but.resolve()) and is_in_use(path)]
