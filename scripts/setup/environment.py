"""Makes .venv and installs voicemod in it, with the extras named as arguments, unless that is done."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
FORMER = ROOT / ".venv-former"
"""An environment that is being replaced. It is put back if the new one fails."""
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "voicemod-installed"
"""A digest of the checkout's place and its dependencies, then the extras that have been seen to."""

WHEEL_ONLY = {"piper": ["piper-tts", "onnxruntime"]}
"""The extras that a game can do without, where the machine has no wheels for them."""

IDENTITY = "import sys, sysconfig; print('Python', sys.version.split()[0], 'on', sysconfig.get_platform())"
CAUSES = {
    r"No space left|not enough space|quota exceeded": "The disk is full. Free about 1 GB",
    r"CERTIFICATE_VERIFY_FAILED": "A certificate was refused. Check the clock and any proxy",
    r"Retrying \(|ConnectionError|ProxyError|timed out": "The packages could not be reached. Go online",
    r"No matching distribution|ResolutionImpossible|[Ff]ailed (building|to build)|subprocess-exited": (
        "A package has no wheel for {python}. Install a 64-bit Python 3.13, set PYTHON to its path"
    ),
    r"Permission denied|Access is denied|Read-only": "Move voicemod to a folder that you may write to",
    r"ensurepip is not": "This Python cannot make environments. Install the package python3-venv",
}
"""What pip or venv says, and what that means. The first that fits is told."""


class Failure(Exception):
    """With all that the command printed."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path) -> str:
    # Standard input may be a game's moves, and standard output its result.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    try:
        done = subprocess.run(command, cwd=ROOT, text=True, errors="replace", **pipes)
    except OSError as error:
        raise Failure(str(error)) from None
    if done.returncode:
        raise Failure(done.stdout.strip())
    return done.stdout.strip()


def ask(python: str | Path, *arguments: str) -> str:
    """Empty if this Python does not run, as after the system's own was upgraded."""
    try:
        return run(python, *arguments)
    except Failure:
        return ""


def pip_install(extras: set[str]) -> None:
    wheels = [f"--only-binary={name}" for extra in extras & WHEEL_ONLY.keys() for name in WHEEL_ONLY[extra]]
    wanted = [*wheels, "--editable", f".[{','.join(sorted(extras))}]" if extras else "."]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    # The dev extra has uv anyway, and it is several times faster. pip remains for when uv cannot reach an
    # index, since uv reads none of pip's settings.
    try:
        if "dev" in extras:
            run(*pip, "uv")
            run(PYTHON, "-m", "uv", "pip", "install", "--quiet", *wanted)
            return
    except Failure:
        pass
    run(*pip, *wanted)


def install(extras: set[str]) -> None:
    optional = extras & WHEEL_ONLY.keys()
    try:
        pip_install(extras)
    except Failure:
        if not optional:
            raise
        pip_install(extras - optional)
        say(f"The {' and '.join(optional)} extra cannot be installed here. voicemod works without it.")
    # Hatch writes the checkout's path in UTF-8, and Python 3.11 reads it in Windows' code page.
    for link in VENV.glob("Lib/site-packages/*voicemod.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent))


def install_anew(extras: set[str]) -> None:
    """An environment that fails is not left behind, where the next run would take it up."""
    # This may be the old environment's own Python, which is about to be moved.
    base = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    shutil.rmtree(FORMER, ignore_errors=True)
    if VENV.exists():
        VENV.rename(FORMER)
    try:
        run(base, "-m", "venv", VENV)
        install(extras)
    except BaseException:
        shutil.rmtree(VENV, ignore_errors=True)
        if FORMER.exists():
            FORMER.rename(VENV)
        raise
    shutil.rmtree(FORMER, ignore_errors=True)


def cause_of(printed: str, python: str) -> str:
    cause = next(
        (cause for signs, cause in CAUSES.items() if re.search(signs, printed)), "Mend what is named above"
    )
    return f"{cause.format(python=python)}, and run this again."


def main(extras: set[str]) -> int:
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    before, *done = (STAMP.read_text().split() if STAMP.exists() else None) or [""]
    python = ask(PYTHON, "-c", IDENTITY)
    runs = bool(python)
    usable = runs and not (os.environ.get("PYTHON") and python != ask(sys.executable, "-c", IDENTITY))
    if usable and before == digest and extras <= set(done):
        return 0
    say("Installing voicemod into .venv. This needs the internet, once, and takes a minute or two.")
    wanted = extras | set(done)
    try:
        if usable and ask(PYTHON, "-m", "pip", "--version"):
            install(wanted)
        else:
            python = ask(sys.executable, "-c", IDENTITY)
            install_anew(wanted)
        STAMP.write_text(" ".join([digest, *sorted(wanted)]))
    except (Failure, OSError) as failure:
        say(str(failure))
        if runs and before and extras <= set(done):
            say("That failed, so this goes on with what was installed before.")
            return 0
        say(f"The installation failed. {cause_of(str(failure), python)}")
        return 2
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(set(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
