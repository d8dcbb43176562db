"""What installs and starts voicemod. Small programs on the PATH play the systems that are not here."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.setup import environment

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def program(tmp_path):
    def write(name, text):
        path = tmp_path / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)

    return write


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """`pip_says` is what the next installs print as they fail; when it is empty they succeed."""
    venv, pip_says = tmp_path / ".venv", []
    places = {"ROOT": tmp_path, "VENV": venv, "FORMER": tmp_path / "former"}
    for name, path in (places | {"PYTHON": venv / "bin/python", "STAMP": venv / "stamp"}).items():
        monkeypatch.setattr(environment, name, path)
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.delenv("PYTHON", raising=False)
    really_run = environment.run

    def run(*command):
        if "install" in command and pip_says:
            raise environment.Failure(pip_says[0])
        return "pip" if "pip" in command else really_run(*command, *["--without-pip"] * ("venv" in command))

    monkeypatch.setattr(environment, "run", run)
    return venv, pip_says


@pytest.mark.parametrize(
    ("printed", "told"),
    [
        ("ERROR: Failed building wheel for soxr", "no wheel for Python 3."),
        ("ERROR: No matching distribution found for vosk", "no wheel for Python 3."),
        ("WARNING: Retrying (Retry(total=0))\nERROR: No matching distribution found for vosk", "Go online"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
    ],
)
def test_a_failed_install_names_its_cause_and_leaves_no_environment(checkout, capsys, printed, told):
    venv, pip_says = checkout
    pip_says.append(printed)
    assert environment.main(set()) == 2
    assert told in capsys.readouterr().err.splitlines()[-1]
    assert not venv.exists()


def test_python_replaces_an_environment_of_another_but_only_by_one_that_works(checkout, monkeypatch):
    venv, pip_says = checkout
    assert environment.main(set()) == 0
    other = "#!/bin/sh\necho Python 3.99\n"
    (venv / "bin/python").unlink()
    (venv / "bin/python").write_text(other)
    (venv / "bin/python").chmod(0o755)
    assert environment.main(set()) == 0
    monkeypatch.setenv("PYTHON", sys.executable)
    pip_says.append("Retrying (")
    assert environment.main(set()) == 0
    assert (venv / "bin/python").read_text() == other
    pip_says.clear()
    assert environment.main(set()) == 0
    assert (venv / "bin/python").is_symlink()


@pytest.mark.parametrize(("system", "asks"), [("Darwin", False), ("Linux", True)])
def test_a_mac_is_not_asked_for_espeak(tmp_path, program, system, asks):
    program("uname", f"echo {system}")
    check = f". {SCRIPTS}/setup/system.sh; install_missing voice"
    done = subprocess.run(["/bin/sh", "-c", check], env={"PATH": f"{tmp_path}/bin"}, capture_output=True)
    assert (b"espeak-ng" in done.stderr) is asks


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng")
def test_a_pi_speaks_a_mistake_in_a_file_on_every_sound_card(tmp_path, program):
    program(
        "voicemod",
        "echo 'voicemod: /boot/firmware/voicemod/guests.txt, line 3: Ana is there twice.' >&2; exit 2",
    )
    program("sleep", "")
    program(
        "aplay",
        f"""case $* in
        -L) printf 'default\\nplughw:CARD=vc4hdmi0,DEV=0\\n    HDMI\\nplughw:CARD=USB,DEV=0\\n    Jabra\\n' ;;
        *CARD=USB*) cat >{tmp_path}/heard.wav ;;
        *) exit 1 ;;
        esac""",
    )
    moderate = shutil.copy(SCRIPTS / "pi/moderate", tmp_path)
    env = os.environ | {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "PULSE_SERVER": ""}
    assert subprocess.run(["sh", moderate, "party.yaml"], env=env, capture_output=True).returncode == 2
    assert (tmp_path / "heard.wav").stat().st_size > 3 * 2 * 22050
