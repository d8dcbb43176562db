"""Times `voicemod replay` as it refuses files that are past a limit, beside an ordinary game. Linux only.

usage: python -m scripts.benchmarks.limits
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.harness.oversize import PAST

ROOT = Path(__file__).resolve().parents[2]


def measure(label: str, path: Path, status: int) -> None:
    start = time.monotonic()
    command = [sys.executable, "-m", "voicemod", "replay", str(path), "--json"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, ended, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"{label}: the exit status is not {status}")
    print(f"{label:20} {seconds:7.2f} {usage.ru_utime + usage.ru_stime:7.2f} {usage.ru_maxrss / 1024:5.0f}")


def main() -> None:
    print(f"{'file':20} {'seconds':>7} {'of CPU':>7} {'MB':>5}")
    measure("an ordinary game", ROOT / "docs/examples/finished-game.yaml", 0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        for label, (text, _) in PAST.items():
            path.write_text(text, encoding="utf-8")
            measure(label, path, 2)


if __name__ == "__main__":
    main()
