"""Makes .venv and installs voicemod in it, with the extras named as arguments, unless that is done."""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
STAMP = VENV / "voicemod-installed"
"""A digest of the checkout's place and its dependencies, then the extras that have been seen to."""

WHEEL_ONLY = {"piper": ["piper-tts", "onnxruntime"]}
"""The extras that a game can do without, where the machine has no wheels for them."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, quietly: bool = False) -> bool:
    # Standard input may be a game's moves, and standard output its result.
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=ROOT)
    except OSError:
        return False
    return done.returncode == 0


def pip_install(extras: set[str]) -> bool:
    wheels = [f"--only-binary={name}" for extra in extras & WHEEL_ONLY.keys() for name in WHEEL_ONLY[extra]]
    wanted = [*wheels, "--editable", f".[{','.join(sorted(extras))}]" if extras else "."]
    python = PROGRAMS / "python"
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    # The dev extra has uv anyway, and it is several times faster. pip remains for when uv cannot reach an
    # index, since uv reads none of pip's settings.
    if "dev" in extras and run(*pip, "uv") and run(python, "-m", "uv", "pip", "install", "--quiet", *wanted):
        return True
    return run(*pip, *wanted)


def install(extras: set[str]) -> bool:
    if not run(PROGRAMS / "python", "-m", "pip", "--version", quietly=True):
        # This may be the old environment's own Python, which clearing it would take away.
        base = getattr(sys, "_base_executable", sys.executable)
        if not run(base, "-m", "venv", "--clear", VENV):
            return False
    if pip_install(extras):
        return True
    optional = extras & WHEEL_ONLY.keys()
    if not optional or not pip_install(extras - optional):
        return False
    for extra in sorted(optional):
        if not pip_install({extra}):
            say(f"The {extra} extra cannot be installed on this machine. voicemod works without it.")
    return True


def main(extras: set[str]) -> int:
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    usable = (PROGRAMS / "python").exists() or (PROGRAMS / "python.exe").exists()
    before, *done = (STAMP.read_text().split() if usable and STAMP.exists() else None) or [""]
    if before == digest and extras <= set(done):
        return 0
    say("Installing voicemod into .venv. This needs the internet, once, and takes a minute or two.")
    wanted = extras | set(done)
    if install(wanted):
        STAMP.write_text(" ".join([digest, *sorted(wanted)]))
        return 0
    if before and extras <= set(done):
        say("The update failed, so this goes on with what was installed before.")
        return 0
    say(
        "The installation failed; the lines above say why. Check the internet connection, and run this again."
    )
    return 2


if __name__ == "__main__":
    sys.exit(main(set(sys.argv[1:])))
