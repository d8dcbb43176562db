"""What a test does when a model will not download."""

import os

import pytest


def unreachable(error):
    """A developer may be offline. In CI a skip would hide that nothing was tested."""
    if os.environ.get("CI"):
        pytest.fail(f"a model did not download: {error}")
    pytest.skip(str(error))
