"""The first release, as a baseline for the benchmarks. It runs from the git history, in a child."""

import io
import os
import pickle
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

RELEASE = "f90632f"
HERE = Path(__file__).parent


@contextmanager
def release() -> Iterator[Callable]:
    """Gives a way to call the functions of child.py, by name."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=HERE.parent.parent)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        command, env = [sys.executable, HERE / "child.py"], os.environ | {"PYTHONPATH": folder}
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as child:

            def call(*request):
                pickle.dump(request, child.stdin)
                child.stdin.flush()
                return pickle.load(child.stdout)

            yield call
