"""The remembered table: an ordinary game file, which holds no deal."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicemod.base.catalogue import Origin
from voicemod.base.errors import VoicemodError
from voicemod.base.folders import config_folder
from voicemod.cardfiles import own
from voicemod.files.gamefile import read_game
from voicemod.files.gamewriter import save_table
from voicemod.game.table import Table
from voicemod.hosting.wizard.dialogue import tell, warn
from voicemod.hosting.wizard.wording import say


def table_path() -> Path:
    return config_folder() / "table.yaml"


def recall() -> Table | None:
    path = table_path()
    own.host_catalogue([])  # A mistake in the host's cards must not be taken for one in the table.
    if not path.exists():
        return None
    try:
        return _with_todays_cards(read_game(path).table)
    except VoicemodError as error:
        tell(f"The last table cannot be used. {error}", say("note"))
        # It may be the host's own edit with one slip in it, and a new table is about to take its place.
        with suppress(OSError):
            tell(f"It is kept as {path.replace(path.with_name('table-unread.yaml'))}")
        return None


def _with_todays_cards(table: Table) -> Table:
    """The table's file has a copy of the host's own cards, which the config folder may have outdated."""
    kept = {
        card: entry for card, entry in table.roles.entries.items() if table.roles[card].origin is Origin.OWN
    }
    return replace(table, roles=own.catalogue_with(own.entries_of(kept) | own.usual_entries([])))


def remember(table: Table) -> None:
    """A file that already says the same is left alone, with any comments in it."""
    with suppress(VoicemodError):
        if read_game(table_path()).table == table:
            return
    try:
        save_table(table_path(), table)
    except VoicemodError as error:
        warn([f"the table will not be remembered. {error}"])
