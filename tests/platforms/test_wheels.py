import pytest

from tests.harness import machines

pytestmark = pytest.mark.platform


def test_every_python_on_every_platform_installs_with_no_compiler():
    told = machines.run(machines.ROOT / "scripts/check-wheels").splitlines()
    assert len(told) == 24
    # The markers that leave an engine out must not do so where it has a wheel.
    assert sum("pocketsphinx" in line for line in told) == 14
    assert sum("vosk" in line for line in told) == 20
