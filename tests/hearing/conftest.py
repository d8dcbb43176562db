import pytest

from tests.commands import home, voicemod  # noqa: F401
from voicemod.hearing.engine import EngineName
from voicemod.hearing.engines import load


@pytest.fixture(scope="session")
def sphinx():
    return load(EngineName.POCKETSPHINX)
