import os
import shutil
import sys

import pytest

from tests.harness.house import House
from tests.harness.small_game import DEAL

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """The speech for `DEAL`, rendered once for all of pytest's processes."""
    if not shutil.which("espeak-ng"):
        pytest.skip("the moderator's voice needs espeak-ng")
    base = tmp_path_factory.getbasetemp()
    cache = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "live-speech"
    House(tmp_path_factory.mktemp("home"), cache).render_ahead(DEAL.table)
    return cache


@pytest.fixture
def house(tmp_path, cache):
    """With no sound card, until it is connected to one."""
    return House(tmp_path / "home", cache)
