import sys

from tests.commands import home, voicemod  # noqa: F401

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]
