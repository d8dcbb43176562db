from pathlib import Path

import pytest
from click.testing import CliRunner

from voicemod.base.errors import VoicemodError
from voicemod.cli.export import command
from voicemod.conductor.closing import OVER
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.journal import Journal
from voicemod.game.moves import Move
from voicemod.game.records import Dealt, Noted, Played, Undone
from voicemod.game.replay import play_out

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "docs/examples/finished-game.yaml"


def keep(deal, moves):
    with Journal.create(deal.table) as journal:
        journal.append(Dealt(deal.cards, deal.spare))
        journal.append(Played((Move("dawn"),)))
        journal.append(Undone())
        journal.append(Played(tuple(moves)))
    return journal.path


def keep_sample(moves=None):
    game = read_game(SAMPLE)
    return keep(game.deal, play_out(game.deal, game.moves[:moves]).accepted)


def export(*arguments, answer=None):
    return CliRunner().invoke(command, list(map(str, arguments)), input=answer, catch_exceptions=False)


def test_every_scenario_exports_to_a_file_that_replays_the_same(tmp_path):
    for path in sorted((ROOT / "tests/scenarios").glob("*.yaml")):
        game = read_game(path)
        played = play_out(game.deal, game.moves)
        export(keep(game.deal, played.accepted), "-o", tmp_path / path.name, answer="y\n")
        exported = read_game(tmp_path / path.name)
        replayed = play_out(exported.deal, exported.moves)
        assert (replayed.events, replayed.refused) == (played.events, {})


def test_the_latest_finished_game_is_printed_with_no_question():
    keep_sample(moves=2)
    with Journal.reopen(keep_sample()) as journal:
        journal.append(Noted(OVER, "ended"))
    Journal.create(read_game(SAMPLE).table).close()  # as a Pi does at each power-on
    game = parse_game(export().stdout)
    assert play_out(game.deal, game.moves).game.board.ending == "village"


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_an_unfinished_game_stays_secret_without_a_yes(answer):
    keep_sample(moves=4)
    result = export(answer=answer)
    assert result.exit_code == 1
    assert "has not ended" in result.output and "werewolf" not in result.output


def test_what_cannot_be_exported_is_explained(write):
    deal = read_game(SAMPLE).deal
    with pytest.raises(VoicemodError, match="No game has been played"):
        export()
    with Journal.create(deal.table) as undealt, pytest.raises(VoicemodError, match="before the deal"):
        export(undealt.path)
    with pytest.raises(VoicemodError, match="the rules do not allow"):
        export(keep(deal, [Move("dusk")]))
    with pytest.raises(VoicemodError, match="exists already"):
        export(keep_sample(), "-o", write("the host's own"))
