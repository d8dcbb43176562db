"""The web server's side: the page's files, and the checks on every request."""

import json
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from voicemod.phones.address import is_local
from voicemod.phones.limits import ServerLimits
from voicemod.phones.wording import PageWords, page_words

DISPLAY = "tv"

# Not the mimetypes module, which on Windows may take JavaScript for plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOLDER = Path(__file__).with_name("page")
_ENTRANCES = {"/": "phone.html", f"/{DISPLAY}": "display.html"}

# aiohttp logs a traceback for each malformed request, which would land in the middle of the table's screen.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False

Socket = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


def _files(words: PageWords, limits: ServerLimits) -> dict[str, tuple[bytes, str]]:
    """Each route's body and type."""
    files = {
        f"/{path.name}": (path.read_bytes(), _TYPES[path.suffix])
        for path in _FOLDER.iterdir()
        if path.suffix in _TYPES
    }
    files["/words.js"] = f"export default {json.dumps(words)};".encode(), _TYPES[".js"]
    templates = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined)
    for route, name in _ENTRANCES.items():
        page = templates.get_template(name).render(say=words.__getitem__, settle=round(1000 * limits.settle))
        files[route] = files[f"/{name}"] = page.encode(), "text/html"
    return files


def web_server(socket: Socket, limits: ServerLimits) -> web.Server:
    words = page_words()
    files = _files(words, limits)

    def refuse(status: int, cause: str) -> web.Response:
        return _response(status, str(words[cause]).encode(), "text/plain")

    async def respond(request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not is_local(host):
            return refuse(421, "error.host")
        if request.method != "GET" or request.body_exists:
            return refuse(405, "error.method")
        if request.path == "/socket":
            if request.headers.get("Origin") != f"http://{host}":
                return refuse(403, "error.origin")
            return await socket(request)
        if not (file := files.get(request.path)):
            return refuse(404, "error.missing")
        return _response(200, *file, sockets=f"ws://{host}")

    return web.Server(respond, access_log=None, logger=_LOG, lingering_time=0)


def _response(status: int, body: bytes, kind: str, sockets: str = "'none'") -> web.Response:
    headers = {
        # The socket is named in full because older Safari does not count ws: as 'self'.
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"connect-src {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }
    response = web.Response(status=status, body=body, content_type=kind, charset="utf-8", headers=headers)
    response.force_close()  # an idle connection would count against the caps
    return response
