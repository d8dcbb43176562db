from tests.commands import home  # noqa: F401 (a lost device is noted there)
