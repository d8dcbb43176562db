"""Offering the games that were broken off."""

from collections.abc import Sequence
from pathlib import Path

from voicemod.devices.terminal.cells import printable
from voicemod.hosting.unfinished import UnfinishedGame, set_aside, worth_a_reminder
from voicemod.hosting.wizard.dialogue import choose
from voicemod.hosting.wizard.wording import current_language, say

_NAMED = 6
_NEW, _NO_REMINDER = "old.new", "old.never"


def described(game: UnfinishedGame) -> str:
    names = ", ".join(guest.name for guest in game.guests[:_NAMED])
    others = say("old.others", n=len(game.guests) - _NAMED) if len(game.guests) > _NAMED else ""
    stage = "old.stopped" if game.dealt else "old.undealt"
    when, months = game.stopped, current_language().inflection.locale.months["format"]["wide"]
    return printable(
        say(stage, names=names + others, day=when.day, month=months[when.month], time=f"{when:%H:%M}")
    )


def reminder(games: Sequence[UnfinishedGame]) -> str:
    if not games:
        return ""
    # The command comes early, since a small screen cuts a notice short.
    way_back = f"voicemod resume {games[0].journal.name}"
    others = say("old.more", n=len(games) - 1) if len(games) > 1 else ""
    return say("old.reminder", command=way_back, game=described(games[0]), others=others)


def choose_game(games: Sequence[UnfinishedGame]) -> Path | None:
    options: dict[Path | None, str] = {game.journal: described(game) for game in games}
    return choose(say("old.which"), options | {None: say("old.none")})


def offer_unfinished() -> Path | None:
    """The game to go on with, if there is one and the host wants to."""
    if not (games := worth_a_reminder()):
        return None
    options: dict[Path | str, str] = {game.journal: say("old.go_on", game=described(game)) for game in games}
    # Enter takes the first. It must not bring back a game that the table has played others since.
    options = options | {_NEW: say(_NEW)} if games[0].latest else {_NEW: say(_NEW), **options}
    title = say("old", n=len(games))
    chosen = choose(title, options | {_NO_REMINDER: say(_NO_REMINDER)})
    if chosen == _NO_REMINDER:
        for game in games:
            set_aside(game)
    return chosen if isinstance(chosen, Path) else None
