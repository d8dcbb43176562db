import pytest

from tests.harness.oversize import PAST, TABLE
from voicemod.base.textfile import FileError
from voicemod.files.gamefile import MAX_MOVES, read_game
from voicemod.files.roster import MAX_NAME


@pytest.mark.parametrize("case", PAST)
def test_past_a_limit_comes_a_short_refusal_that_names_it(write, case):
    text, limit = PAST[case]
    with pytest.raises(FileError, match=limit) as raised:
        read_game(write(text))
    assert len(raised.value.cause) < 200


def test_a_file_at_the_limits_is_read(write):
    game = read_game(write(TABLE.replace("Ana", "A" * MAX_NAME) + "moves:\n" + "- dusk\n" * MAX_MOVES))
    assert len(game.moves) == MAX_MOVES
    assert game.table.name(1) == "A" * MAX_NAME


def test_ordinary_yaml_aliases_work(write):
    assert read_game(write(TABLE + "moves: [&d dawn, dusk, *d]")).moves == ("dawn", "dusk", "dawn")
