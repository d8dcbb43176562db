"""A host of small models on loopback, which can misbehave."""

import hashlib
import io
import random
import threading
import zipfile
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicemod.devices.audio.models.listing import Part, find, models

LISTED = models()
VOICE = "en_US-john-medium"
REVISION = "0123456789" * 4
CUT = 100_000
VOSK = {
    "am/final.mdl": random.Random(0).randbytes(400_000),
    "conf/mfcc.conf": b"--low",
    "graph/words.txt": b"a",
}


def zipped(files, top="vosk-model/"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(top + name if isinstance(name, str) else name, body)
    return file.getvalue()


SERVED = {"vosk.zip": zipped(VOSK), f"{VOICE}.onnx": b"weights", f"{VOICE}.onnx.json": b"{}"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, (*_, revision, name) = self.server, self.path.split("/")
        if revision != "moved" and revision in server.revisions:
            # As Hugging Face sends a client on to its storage.
            self.send_response(302)
            self.send_header("Location", f"/moved/{name}")
            self.end_headers()
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * server.ranges
        body, fault = SERVED[name][start:], server.fault if name == "vosk.zip" else None
        server.requests.append(start)
        if fault == "missing" or revision != "moved" or (fault == "cut, then gone" and start):
            self.send_error(404)
            return
        self.send_response(206 if start else 200)
        if fault != "endless":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        spoilt = {"empty": b"", "stalled": b"", "altered": body[::-1]}
        spoilt |= dict.fromkeys(("cut", "cut, then gone", "cut, then stalled"), body[:CUT])
        with suppress(OSError):
            self.wfile.write(spoilt.get(fault, body))
            while fault == "endless":
                self.wfile.write(body)
            if fault in ("stalled", "cut, then stalled"):
                self.rfile.read()

    def log_message(self, *details):
        pass


@contextmanager
def serving(tls=None):
    """Gives the server. Its `requests` are the offsets that were asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault, server.requests, server.ranges, server.revisions = None, [], True, {REVISION}
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        top = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}/resolve/{REVISION}"
        zip_, *voice = (
            Part(f"{top}/{name}", len(body), hashlib.sha256(body).hexdigest())
            for name, body in SERVED.items()
        )
        server.models = (replace(find("vosk"), parts=(zip_,)), replace(find(VOICE), parts=tuple(voice)))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
