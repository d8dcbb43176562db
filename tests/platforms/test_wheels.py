import pytest

from tests.harness import machines

pytestmark = pytest.mark.platform


def test_every_python_on_every_platform_installs_with_no_compiler():
    told = machines.run(machines.ROOT / "scripts/check-wheels").splitlines()
    assert len(told) == 24
    # A marker that leaves an engine out must spare the usual laptop, and the Pi.
    for platform in ("x86_64-manylinux_2_28", "x86_64-pc-windows-msvc", "aarch64-manylinux_2_36"):
        (line,) = (line for line in told if line.startswith(f"Python 3.11 on {platform}:"))
        assert line.endswith("with onnxruntime pocketsphinx vosk")
