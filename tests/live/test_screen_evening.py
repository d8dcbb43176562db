"""Many games on the full screen, in one process."""

import re
import signal
from pathlib import Path

import pytest

from tests.harness.long_run import EXAMPLES_FIRST
from tests.harness.quick_evening import await_deal, convict_the_wolf, quick_terminal


def evening(house, games):
    """Yields the megabytes and the objects of the moderator after each game."""
    house.set(pace=0.1, more_time=0.1)
    (house.folder / "party.yaml").write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Seer]\n")
    (objects := house.folder / "objects").touch()

    with quick_terminal(house, "play", "party.yaml", prelude=EXAMPLES_FIRST) as (terminal, write):
        for game in range(1, games + 1):
            write("dawn", *convict_the_wolf(await_deal(house, terminal, game)))
            terminal.wait_for("Play again")
            terminal.type("1")
            terminal.until(lambda game=game: terminal.output.count(b"Enter for 1") == game)
            terminal.process.send_signal(signal.SIGUSR1)
            counted = terminal.until(lambda game=game: objects.read_text().split()[game - 1 :])
            status = Path(f"/proc/{terminal.process.pid}/status").read_text()
            yield int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000, int(counted[0])
            terminal.press("enter")


@pytest.mark.long
def test_memory_is_flat_over_twenty_five_games(house):
    usage = list(evening(house, 25))
    # The screen's and the parser's caches are bounded, and take the first few games to fill.
    (early_size, early_objects), (late_size, late_objects) = usage[4], usage[-1]
    assert late_size <= early_size + 2.5 and late_objects <= early_objects + 1000, usage
