"""Offering the games that were broken off."""

from collections.abc import Sequence
from pathlib import Path

from voicemod.terminal.cells import printable
from voicemod.welcome.dialogue import choose
from voicemod.welcome.unfinished import UnfinishedGame, set_aside, worth_a_reminder

_NAMED = 6
_NEW, _NO_REMINDER = "Set up a new game", "Set one up, and do not ask again"


def described(game: UnfinishedGame) -> str:
    names = ", ".join(guest.name for guest in game.guests[:_NAMED])
    others = f" and {len(game.guests) - _NAMED} more" * (len(game.guests) > _NAMED)
    stage = "stopped" if game.dealt else "stopped before the deal"
    return printable(f"{names}{others}; {stage} on {game.stopped.day} {game.stopped:%B at %H:%M}")


def reminder(games: Sequence[UnfinishedGame]) -> str:
    if not games:
        return ""
    # The command comes early, since a small screen cuts a notice short.
    way_back = f"voicemod resume {games[0].journal.name}"
    others = f" `voicemod resume` lists {len(games) - 1} more." * (len(games) > 1)
    return f"An earlier game is unfinished: `{way_back}` ({described(games[0])}).{others}"


def choose_game(games: Sequence[UnfinishedGame]) -> Path | None:
    options: dict[Path | None, str] = {game.journal: described(game) for game in games}
    return choose("Go on with which game?", options | {None: "None"})


def offer_unfinished() -> Path | None:
    """The game to go on with, if there is one and the host wants to."""
    if not (games := worth_a_reminder()):
        return None
    options: dict[Path | str, str] = {game.journal: f"Go on with {described(game)}" for game in games}
    # Enter takes the first. It must not bring back a game that the table has played others since.
    options = options | {_NEW: _NEW} if games[0].latest else {_NEW: _NEW, **options}
    title = "A game was left unfinished." if len(games) == 1 else f"{len(games)} games were left unfinished."
    chosen = choose(title, options | {_NO_REMINDER: _NO_REMINDER})
    if chosen == _NO_REMINDER:
        for game in games:
            set_aside(game)
    return chosen if isinstance(chosen, Path) else None
