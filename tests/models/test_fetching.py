"""Downloads that go on where they stopped, revisions and certificates."""

import os
import pickle
import shutil
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.downloads import unreachable
from tests.models.server import CUT, LISTED, SERVED, VOICE, serving
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models.fetch import fetch, matches
from voicemod.devices.audio.models.install import adopt, download
from voicemod.devices.audio.models.listing import find
from voicemod.devices.audio.models.store import installed, partial_folder, still_to_fetch

SIZE = len(SERVED["vosk.zip"])


def broken_off(server):
    server.fault = "cut, then gone"
    with pytest.raises(VoicemodError, match="try again"):
        download("vosk")
    server.fault, server.requests = None, []
    return partial_folder(find("vosk")) / "vosk.zip"


def test_a_connection_that_keeps_dropping_still_brings_the_model(server):
    server.fault, told = "cut", []
    assert download("vosk", told.append) == installed("vosk")
    assert server.requests == list(range(0, SIZE, CUT))
    assert told == sorted(told) and told[-1] == SIZE


def test_a_later_run_asks_only_for_the_rest(server):
    piece = broken_off(server)
    assert installed("vosk") is None and still_to_fetch(find("vosk")) == SIZE - CUT
    assert download("vosk") == installed("vosk")
    assert server.requests == [CUT] and not piece.parent.exists()


def test_a_killed_download_goes_on_and_leaves_no_lock(server):
    server.fault = "cut, then stalled"
    code = "import pickle, sys; from voicemod.devices.audio.models import install, listing\n"
    code += "known = pickle.loads(bytes.fromhex(sys.argv[1])); listing.models = lambda: known\n"
    code += "install.download('vosk')"
    with subprocess.Popen([sys.executable, "-c", code, pickle.dumps(server.models).hex()]) as first:
        while first.poll() is None and still_to_fetch(find("vosk")) > SIZE - CUT // 2:
            time.sleep(0.02)
        first.kill()
    server.fault = None
    assert download("vosk") == installed("vosk")
    assert len(server.requests) == 2 and server.requests[1] >= CUT // 2


def test_a_server_with_no_ranges_sends_it_all_again(server):
    broken_off(server)
    server.ranges = False
    assert download("vosk") == installed("vosk")
    assert server.requests == [0]


def test_a_spoilt_piece_is_fetched_again(server):
    broken_off(server).write_bytes(bytes(CUT))
    assert download("vosk") == installed("vosk")
    assert server.requests == [CUT, 0]


def test_an_import_clears_the_piece_away(server, tmp_path):
    piece = broken_off(server)
    (tmp_path / "vosk.zip").write_bytes(SERVED["vosk.zip"])
    adopt(tmp_path / "vosk.zip", "", "en")
    assert not piece.exists()


def test_two_downloads_at_once_fetch_it_once(server):
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(download, ["vosk"] * 2)) == {installed("vosk")}
    assert server.requests == [0]


def test_a_mirror_that_lacks_the_revision_is_asked_for_main(server):
    server.revisions = {"main"}
    assert download(VOICE) == installed(VOICE)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_an_unknown_certificate_is_refused_with_its_likely_causes(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    make = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=127.0.0.1"
    subprocess.run(["openssl", *make.split()], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with serving(tls) as server, pytest.raises(VoicemodError, match=r"not trusted.*date"):
        list(fetch(server.models[0].parts[0], tmp_path / "vosk.zip"))
    assert not server.requests


def test_a_python_with_no_certificates_of_its_own_resumes_from_hugging_face(tmp_path, monkeypatch):
    part = next(model for model in LISTED if model.name == VOICE).parts[1]
    target = tmp_path / part.name
    try:
        list(fetch(part, target))
    except VoicemodError as error:
        unreachable(error)
    os.truncate(target, 1000)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert not ssl.create_default_context().get_ca_certs() or sys.platform == "win32"
    assert min(fetch(part, target)) == 1000
    assert matches(part, target)
