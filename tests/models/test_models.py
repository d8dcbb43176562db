"""Downloads from a local server that misbehaves, and imports of what a host might have."""

import os
import resource
import shutil
import stat
import zipfile

import pytest
from click.testing import CliRunner

from tests.models.server import LISTED, SERVED, VOICE, VOSK, zipped
from voicemod.base.errors import VoicemodError
from voicemod.cli.models import command
from voicemod.devices.audio.models import fetch
from voicemod.devices.audio.models.install import adopt, download
from voicemod.devices.audio.models.listing import Use, find
from voicemod.devices.audio.models.store import UNFINISHED, installed, models_folder

pytestmark = pytest.mark.usefixtures("server")


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def bytes_kept():
    return sum(map(len, contents(models_folder()).values()))


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False).output


def test_the_real_list_is_complete():
    assert {model.use for model in LISTED} == set(Use)
    for model in LISTED:
        assert model.licence and model.holds
        assert all(part.address.startswith("https://") and len(part.sha256) == 64 for part in model.parts)
        assert not any("/resolve/main/" in part.address for part in model.parts)


def test_models_are_listed_fetched_and_not_fetched_twice(server):
    assert "installed" not in run()
    assert f"{VOICE} is installed" in run("get", "Vosk", VOICE)
    assert contents(installed("vosk")) == VOSK
    assert run().count("installed") == 2
    assert "already" in run("get", "vosk")
    assert len(server.requests) == 3
    assert sorted(path.name for path in models_folder().iterdir() if path.is_dir()) == [VOICE, "vosk"]


def test_a_misspelt_name_fetches_nothing(server):
    with pytest.raises(VoicemodError, match="Did you mean vosk"):
        run("get", VOICE, "vosc")
    assert not server.requests


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("empty", "ended after"),
        ("altered", "checksum"),
        ("endless", "checksum"),
        ("missing", "Not Found"),
        ("stalled", "timed out"),
    ],
)
def test_a_bad_download_leaves_nothing_and_can_be_tried_again(server, monkeypatch, fault, told):
    server.fault = fault
    with monkeypatch.context() as patch, pytest.raises(VoicemodError, match=told):
        patch.setattr(fetch, "PATIENCE", 0.2 if fault == "stalled" else 30)
        download("vosk")
    assert bytes_kept() == 0
    server.fault = None
    assert download("vosk") == installed("vosk")


def test_a_disk_that_fills_up_leaves_nothing():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))
    try:
        with pytest.raises(VoicemodError, match="Make room"):
            download("vosk")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert bytes_kept() == 0


def test_a_disk_that_is_too_full_is_told_before_the_download(server, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(VoicemodError, match="are free"):
        download("vosk")
    assert not server.requests


def test_what_a_killed_download_left_is_cleared_and_a_running_one_is_spared():
    old, running = (models_folder() / f"{UNFINISHED}{name}" for name in ("old", "running"))
    old.mkdir(parents=True)
    running.mkdir()
    os.utime(old, (0, 0))
    download("vosk")
    assert running.exists() and not old.exists()


def test_a_half_copied_model_is_not_installed_and_is_replaced():
    (download(VOICE) / f"{VOICE}.onnx").write_bytes(b"wei")
    assert installed(VOICE) is None
    assert download(VOICE) == installed(VOICE)


def test_a_zip_or_a_folder_is_imported_and_left_as_it_was(tmp_path):
    archive, folder = tmp_path / "model.zip", tmp_path / "stick"
    archive.write_bytes(zipped(VOSK, top=""))
    assert "vosk is installed" in run("import", str(archive))
    assert contents(installed("vosk")) == VOSK
    shutil.move(installed("vosk"), folder / "any name")
    for name in find(VOICE).holds:
        (folder / name).write_bytes(SERVED[name])
    before = contents(folder)
    assert [model.name for model in adopt(folder, "", "en")] == ["vosk", VOICE]
    assert contents(folder) == before
    adopt(installed("vosk"), "", "en")
    assert contents(installed("vosk")) == VOSK


def link():
    member = zipfile.ZipInfo("link")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("body", "told"),
    [
        (zipped(VOSK | {"../../stray": b"x"}), "leaves its folder"),
        (zipped(VOSK | {"..\\..\\stray": b"x"}), "leaves its folder"),
        (zipped({"stray": b"x"}, top="C:/"), "leaves its folder"),
        (zipped(VOSK | {link(): b"am"}), "holds a link"),
        (zipped({str(count): b"" for count in range(2001)}), "too big"),
        (SERVED["vosk.zip"][:-3000], "not a whole"),
        (SERVED["vosk.zip"][:5000] + b"damage" + SERVED["vosk.zip"][5006:], "not a whole"),
        (zipped({f"{VOICE}.onnx": b"WEIGHTS", f"{VOICE}.onnx.json": b"{}"}), "no whole, undamaged model"),
    ],
    ids=range(8),
)
def test_a_bad_zip_is_refused_and_the_old_model_stays(tmp_path, body, told):
    download("vosk")
    (tmp_path / "bad.zip").write_bytes(body)
    before = contents(tmp_path)
    with pytest.raises(VoicemodError, match=told):
        adopt(tmp_path / "bad.zip", "", "en")
    assert contents(tmp_path) == before


def test_a_checkout_keeps_its_models_beside_the_list(monkeypatch):
    monkeypatch.delenv("VOICEMOD_HOME")
    assert (models_folder() / "models.yaml").is_file()
