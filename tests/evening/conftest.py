import pytest

from tests.phones.conftest import browser, pytest_pyfunc_call, run  # noqa: F401


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path))
    return tmp_path
