"""The phone's, the host's and the TV's page in WebKit, against the real command."""

import contextlib
import os

import pytest

from tests.harness import webkit
from tests.harness.hall import NAMES, Caller, until
from tests.harness.house import TERSE
from tests.harness.phone_game import PARTY, moderator, muted

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not (webkit.INSTALLED or os.environ.get("CI")), reason="WebKitWebDriver is missing"),
]
SETTINGS = f"{{speed: 2, pace: 20, script: '{TERSE}'}}"
WATCH = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  window.video = this;
  this.onseeked = () => (window.rewound = true);
  return play.call(this);
};
return true;
"""
FITS = "return document.documentElement.scrollWidth <= innerWidth && !errors.length;"


async def test_a_guest_joins_and_plays_while_the_host_deals_and_the_tv_follows(tmp_path):
    with moderator(tmp_path, "", SETTINGS, muted(tmp_path), PARTY) as (_, port):
        async with contextlib.AsyncExitStack() as stack:
            phone = await stack.enter_async_context(webkit.webkit(tmp_path, 390, 800))
            shared = await stack.enter_async_context(webkit.webkit(tmp_path, 1280, 800))
            await phone.open(port)
            await phone.until("return !isSecureContext && !crypto.subtle;")
            await phone.until(WATCH)
            await phone.fill("#name", "Zoë")
            await phone.press("Join")
            await phone.shows("#who", "Zoë, seat 1")
            host, *others = [await stack.enter_async_context(Caller(port)) for _ in range(6)]
            for other, name in zip(others, NAMES, strict=False):
                assert await other.ask("join", name) is None
            await host.ask("host", "")
            for order in (["rule", "start", "day"], ["option", "teach", "false"]):
                assert await host.ask("order", *order) is None

            await shared.open(port, "host")
            await shared.until(WATCH)
            await shared.shows("#seats", "Zoë")
            await shared.press("Cards")
            await shared.shows("#catalogue", "Werewolf")
            await shared.press("Deal the cards")
            await shared.shows("dialog", "Deal for 6 guests?")
            await shared.until(FITS)
            await shared.press("Deal", within="dialog")
            await until(lambda: others[0].mine["view"]["face"], 90)

            await shared.open(port, "tv")
            await shared.until(WATCH)
            await shared.shows("#chairs", "Zoë")
            await phone.press("Hold to see")
            await phone.until("return document.querySelector('#card-read').textContent;")
            await phone.until("return window.rewound && !video.paused && video.videoWidth > 0;")
            await phone.press("Everyone is ready", "Go on", "Nominate", "Ben")
            await shared.shows("#captions", "Zoë nominates Ben")
            await phone.until(FITS)
            await shared.until(FITS)
            await phone.open(port)
            await phone.shows("#who", "Zoë, seat 1")
