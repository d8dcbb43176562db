from tests.commands import home, voicemod  # noqa: F401
