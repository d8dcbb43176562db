"""An offline voice moderator for Wedding Werewolf.

The names in `__all__` are public, and keep working in later releases. Every submodule is internal.
"""

import os
from pathlib import Path
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT

__all__ = ["VoicemodError", "replay_file"]


def replay_file(path: str | os.PathLike[str]) -> dict[str, Any]:
    """What `voicemod replay --json` prints for a game file, in the classic script.

    Raises `VoicemodError` if the file cannot be read, or its table is refused.
    """
    # Imported here, since every child process of the moderator loads this package.
    from voicemod.files.gamefile import read_game
    from voicemod.game.replay import play_out
    from voicemod.words.report import report
    from voicemod.words.script import load_script

    game_file = read_game(Path(path))
    return report(play_out(game_file.dealt(), game_file.moves), load_script(language=DEFAULT))
