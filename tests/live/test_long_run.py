"""Nothing piles up over an evening, or within a game. A benchmark gives the times and megabytes."""

import cProfile

import pytest

from tests.harness.long_run import USUAL, evening, long_game
from voicemod.hosting.session import Session

pytestmark = pytest.mark.long


def test_twenty_games_in_one_process_leave_nothing_behind(house):
    house.set(pace=0.1, more_time=0.1)
    usage = list(evening(house, 20))
    assert len(house.journals) == 20
    # Helpers' threads and pipes come and go, so the least of several readings is what has stayed.
    for measure, slack in {"objects": 400, "files": 4, "threads": 4}.items():
        early, late = (min(getattr(each, measure) for each in some) for some in (usage[2:7], usage[15:]))
        assert late <= early + slack, usage


def calls(work, *arguments):
    """A count of function calls, which unlike a time is the same on a busy machine."""
    with cProfile.Profile() as profile:
        result = work(*arguments)
    return sum(entry.callcount for entry in profile.getstats()), result


def test_a_game_ten_times_as_long_is_at_most_twelve_times_the_work(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path))
    long_game(2)  # Fills the caches, which would flatter the ratio.
    (usual, short_journal), (long, long_journal) = calls(long_game, USUAL), calls(long_game, 10 * USUAL)
    assert long <= 12 * usual
    usual, long = (calls(lambda p: Session.reopened(p).close(), p)[0] for p in (short_journal, long_journal))
    assert long <= 12 * usual
