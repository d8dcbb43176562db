"""Machines that hosts own, as far as this one can play them. check-platforms installs what they need."""

import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from tests.harness.pty_screen import PtyScreen

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
NO_COMPILER = dict.fromkeys(("CC", "CXX"), "/bin/false")
_CTRL_C = """
import contextlib, win32api, win32console, win32file, win32process
key = win32console.PyINPUT_RECORDType(win32console.KEY_EVENT)
key.KeyDown, key.RepeatCount, key.VirtualKeyCode, key.Char = True, 1, ord("C"), chr(3)
win32console.FreeConsole()
for process in win32process.EnumProcesses():
    with contextlib.suppress(win32api.error):
        handle = win32api.OpenProcess(0x410, False, process)
        if win32process.GetModuleFileNameEx(handle, 0).endswith("cmd.exe"):
            win32console.AttachConsole(process)
            break
console = win32file.CreateFile("CONIN$", win32file.GENERIC_WRITE, 3, None, win32file.OPEN_EXISTING, 0, None)
win32console.PyConsoleScreenBufferType(console).WriteConsoleInput([key])
"""

CORTEX_A72 = """processor\t: 0
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""


def run(*command, env=None, cwd=None, input="", seconds=900):
    """Gives what it printed, which a failure shows too."""
    done = subprocess.run(
        list(map(str, command)),
        env=environment(env or {}),
        cwd=cwd,
        input=input.encode(),
        capture_output=True,
        timeout=seconds,
    )
    printed = done.stdout.decode(errors="replace")
    errors = done.stderr.decode(errors="replace")
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{printed}\n{errors}"
    return printed


def environment(more):
    # Without bytecode, each of a game's processes would compile NumPy anew.
    return os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": ""} | more


def clone(folder):
    """The project's files as they stand, as a host would have them."""
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def conda_python(folder, version, *options):
    root = f"{folder}-root"  # Its own, for micromamba locks that while it works.
    command = ["micromamba", "create", "--yes", "--root-prefix", root, "--prefix", folder, *options]
    command += ["--channel", "conda-forge", f"python={version}"]
    try:
        run(*command)
    except AssertionError:  # On rare occasions it ends in the middle of its downloads, with no message.
        for unfinished in (folder, root):
            shutil.rmtree(unfinished, ignore_errors=True)
        run(*command)
    return folder


def raspberry_pi(folder):
    """Debian's Python for aarch64 with voicemod's wheels, under qemu. Gives a program that runs it."""
    system, site, python = folder / "system", folder / "site", folder / "python"
    folder.mkdir()
    extract = ["--quiet", "--variant=extract", "--architectures=arm64", "--skip=check/qemu"]
    run("mmdebstrap", *extract, "--include=python3,libportaudio2,libatomic1,libstdc++6", "bookworm", system)
    wheels = ["--only-binary", ":all:", "--no-binary", "srt", "--no-binary", "voicemod"]
    target = ["--python-platform", "aarch64-manylinux_2_36", "--python-version", "3.11", "--target", site]
    run(
        UV,
        "pip",
        "install",
        "--quiet",
        "--python",
        sys.executable,
        *wheels,
        *target,
        clone(folder / "source"),
    )
    # qemu would show the host's processor, and ONNX Runtime crashes on the mismatch.
    (system / "sys/devices/system/cpu").mkdir(parents=True)
    for name in ("online", "possible", "present"):
        (system / "sys/devices/system/cpu" / name).write_text("0\n")
    (system / "proc").mkdir(exist_ok=True)
    (system / "proc/cpuinfo").write_text(CORTEX_A72)
    # A Pi 4's processor. The default has SVE, which is far slower to emulate.
    qemu = f"qemu-aarch64-static -cpu cortex-a72 -L {system} -0 {python} {system}/usr/bin/python3.11"
    # It is its own `sys.executable`, so that child processes are emulated too.
    python.write_text(f'#!/bin/sh\nPYTHONHOME={system}/usr PYTHONPATH={site} exec nice -n 5 {qemu} "$@"\n')
    python.chmod(0o755)
    return python


class Windows:
    """Windows' Python 3.11 under Wine, for the user José, who has a clone and has yet to run it."""

    START = ("wine", "cmd", "/c", r"scripts\start.cmd")

    def __init__(self, folder):
        self._drive = folder / "wine/drive_c"
        self.env = {
            "LC_ALL": "C.UTF-8",
            "USER": "José",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": r"C:\Python;C:\Python\Library\bin",
            # Wine's pip has not this machine's settings, so the wheels are fetched for it.
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": f"Z:{folder}/wheels",
            "PIP_CERT": "",
        }
        self.user = self._drive / "users/José"
        self.clone = self.user / "voicemod"
        if not self.clone.exists():
            self._build(folder)

    def _build(self, folder):
        with ThreadPoolExecutor() as pool:
            wheels = pool.submit(self._fetch_wheels, folder / "wheels")
            run("wine", "winecfg", "-v", "win10", env=self.env)
            clone(self.clone)
            conda_python(self._drive / "Python", "3.11", "--platform", "win-64")
            wheels.result()
        # Wine 8 lacks the DLL from which Rust's libraries take random numbers.
        exports = folder / "random.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        dll = self._drive / "windows/system32/bcryptprimitives.dll"
        run("x86_64-w64-mingw32-ld", "--dll", "-e", "0", "-o", dll, exports)

    def _fetch_wheels(self, folder):
        target = ["--python-version", "3.11", "--python-platform", "x86_64-pc-windows-msvc"]
        sources = [ROOT / "pyproject.toml", "-", "--extra", "piper", "--python", sys.executable]
        builders = "hatchling\neditables\nsetuptools\n"
        pins = run(UV, "pip", "compile", "--no-header", "--no-annotate", *target, *sources, input=builders)
        download = [sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder]
        run(*download, "--platform", "win_amd64", "--python-version", "3.11", *pins.split())

    def path(self, path):
        return str(PureWindowsPath("C:/", path.relative_to(self._drive)))

    def start(self, *arguments, env=None, input=""):
        return run(*self.START, *arguments, env=self.env | (env or {}), cwd=self.clone, input=input)

    @contextmanager
    def console(self, *arguments, env):
        env = environment(self.env | env)
        with WineConsole([*self.START, *arguments], cwd=self.clone, env=env, columns=100, rows=40) as console:
            yield console

    def press_ctrl_c(self):
        """As a key, which it is while the game reads keys. A typed one would end Wine 8's input."""
        run("wine", self.clone / ".venv/Scripts/python.exe", "-c", _CTRL_C, env=self.env)

    def signal_ctrl_c(self):
        """As the event that it is otherwise. Wine makes that of SIGINT."""
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = os.fsencode(self.env["WINEPREFIX"]) in (process / "environ").read_bytes()
                if ours and re.match(rb"C:\\Python\\.*voicemod\.exe", (process / "cmdline").read_bytes()):
                    os.kill(int(process.name), signal.SIGINT)

    def shut_down(self):
        """Ends every process of this machine, and of no other."""
        subprocess.run(["wineserver", "--kill"], env=os.environ | self.env)


class WineConsole(PtyScreen):
    """Wine 8's console takes escape sequences for text, and passes them on broken into lines."""

    def _mended(self, output):
        return re.sub(rb"\r+\n", b"", output) if self._alternate else output
