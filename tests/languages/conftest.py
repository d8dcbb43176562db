import pytest

from tests.commands import home, voicemod  # noqa: F401
from tests.harness.marked import write_marked
from tests.phones.conftest import browser, pytest_pyfunc_call, run  # noqa: F401


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    """The path of a language in which every string is marked."""
    return str(write_marked(tmp_path_factory.mktemp("languages") / "marked"))
