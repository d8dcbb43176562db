"""The web server's side: the page's files, and the checks on every request."""

import logging
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from voicemod.base.folders import packaged
from voicemod.devices.phones.address import is_local
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.scripts import with_imports
from voicemod.devices.phones.wording import on_offer, page_words, wanted_language
from voicemod.protocol.translatable import translated
from voicemod.words.language import Language, load_language

DISPLAY, HOST, RECAP = "tv", "host", "recap"

# Not the mimetypes module, which on Windows may take JavaScript for plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_OWN = "script-src 'self'; style-src 'self'; img-src 'self' data:; media-src data:;"
_RECAP = "script-src 'self'; style-src 'unsafe-inline';"
_FOLDER = Path(__file__).with_name("page")
_ENTRANCES = {"/": "phone.html", f"/{DISPLAY}": "display.html", f"/{HOST}": "host.html"}

# aiohttp logs a traceback for each malformed request, which would land in the middle of the table's screen.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


@dataclass(frozen=True)
class Routes:
    """Those that are no mere files."""

    socket: Handler
    recap: Callable[[], str]
    """The page; empty while there is none."""
    language: Callable[[], str]
    """The room's."""


def _pages(language: Language, room: str, limits: ServerLimits, version: int) -> dict[str, bytes]:
    """By route, and by `RECAP` the one that says there is none."""
    words = page_words(language.id)
    templates = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined)
    # In the page itself, for fetching one drawing would tell the network whose card it is.
    drawings = packaged("drawings.svg").read_text(encoding="utf-8")
    templates.globals.update(say=words.__getitem__, settle=round(1000 * limits.settle), drawings=drawings)
    names = {each.folder.locale: each.folder.name for each in on_offer(room).values()}
    templates.globals.update(words=words, locale=language.folder.locale, languages=names, version=version)
    pages = {}
    for route, name in _ENTRANCES.items():
        pages[route] = pages[f"/{name}"] = templates.get_template(name).render().encode()
    pages[RECAP] = templates.get_template("absent.html").render(cause="error.recap").encode()
    return pages


@cache
def _file(path: Path) -> bytes:
    return with_imports(path).encode() if path.suffix == ".js" else path.read_bytes()


def web_server(routes: Routes, limits: ServerLimits) -> web.Server:
    paths = {f"/{path.name}": path for path in sorted(_FOLDER.iterdir()) if path.suffix in _TYPES}
    version = zlib.crc32(b"".join(path.read_bytes() for path in paths.values()))
    pages_in = cache(partial(_pages, limits=limits, version=version))

    async def respond(request: web.BaseRequest) -> web.StreamResponse:
        host, room = request.headers.get("Host", ""), routes.language()
        shared = request.path in (f"/{DISPLAY}", "/display.html")
        language = load_language(room) if shared else wanted_language(request, room)

        def refuse(status: int, cause: str) -> web.Response:
            return _respond_with(status, str(page_words(language.id)[cause]).encode(), "text/plain")

        if not is_local(host):
            return refuse(421, "error.host")
        if request.method != "GET" or request.body_exists:
            return refuse(405, "error.method")
        if request.path == "/socket":
            if request.headers.get("Origin") != f"http://{host}":
                return refuse(403, "error.origin")
            return await routes.socket(request)
        if path := paths.get(request.path):
            response = _respond_with(200, _file(path), _TYPES[path.suffix])
            if request.query_string == str(version) or path.suffix == ".svg":
                response.headers["Cache-Control"] = "max-age=86400"
            return response
        pages = pages_in(language, room)
        # The socket is named in full because older Safari does not count ws: as 'self'.
        socket = f"connect-src 'self' ws://{host};"
        if request.path == f"/{RECAP}":
            page = translated(routes.recap(), language.id)
            return (
                _respond_with(200, page.encode(), "text/html", f"{_RECAP} {socket}")
                if page
                else _respond_with(404, pages["recap"], "text/html")
            )
        if not (request.path.startswith("/") and request.path in pages):
            return refuse(404, "error.missing")
        return _respond_with(200, pages[request.path], "text/html", f"{_OWN} {socket}")

    return web.Server(respond, access_log=None, logger=_LOG, lingering_time=0)


def _respond_with(status: int, body: bytes, kind: str, allowed: str = _OWN) -> web.Response:
    headers = {
        "Content-Security-Policy": (
            f"default-src 'none'; {allowed} base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
    }
    response = web.Response(status=status, body=body, content_type=kind, charset="utf-8", headers=headers)
    response.force_close()  # an idle connection would count against the caps
    return response
