import pytest

from tests.commands import home  # noqa: F401


@pytest.fixture
def write(tmp_path):
    def write(content, name="party.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write
