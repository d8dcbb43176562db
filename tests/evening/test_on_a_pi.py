"""As the Pi's service runs it: its own script, no terminal, and a pad read from the kernel's events."""

import contextlib
import os
import re
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness.browser import SMALL, Guests, faults, press
from tests.harness.hall import NAMES, Caller
from tests.harness.house import House, Piped, signal_family
from tests.harness.keypad import Plugged
from tests.harness.phone_game import muted

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="a Pi runs Linux")]

PI = Path(__file__).parents[2] / "scripts/pi"
CODES = dict(zip("789-456+1230.", range(71, 84), strict=True)) | {"\n": 96, "/": 98}
LAUNCHER = """#!{python}
from pathlib import Path
from voicemod.devices.keys.keypads import Keypads
Keypads.__init__.__kwdefaults__["root"] = Path({root!r})
from voicemod.cli.main import main
main()
"""


class Service(Piped):
    def __init__(self, folder, house, *flags):
        (folder / "bin").mkdir(exist_ok=True)
        (folder / "bin/voicemod").write_text(LAUNCHER.format(python=sys.executable, root=str(folder)))
        (folder / "bin/voicemod").chmod(0o755)
        if not (folder / "dirname").exists():  # The script needs it, and nothing else is on the PATH.
            (folder / "dirname").symlink_to(shutil.which("dirname"))
        command = [
            shutil.which("sh"),
            "-c",
            'exec "$@" </dev/null',
            "-",
            shutil.copy(PI / "moderate", folder),
        ]
        super().__init__([*command, folder / "party.yaml", *flags], folder, house.env | muted(folder))

    def kill(self):
        signal_family(self.process.pid, signal.SIGKILL)
        super().kill()


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "home", tmp_path / "cache")


async def test_it_is_set_up_from_a_phone_by_its_local_name_and_twelve_are_dealt_to(browser, tmp_path, house):
    with Service(tmp_path, house, "--listen", "127.0.0.1:0") as service:
        port, code = re.search(r":(\d+)/host, code (\d+)", service.hear("The host's page")).groups()
        service.hear("open this address on your phone", "listen for your code")
        async with Guests(browser, port, "pi.local") as guests, contextlib.AsyncExitStack() as stack:
            host = await guests.open(device=SMALL)
            await host.get_by_role("link", name="I am the host").tap()
            await host.get_by_label("What is the host's code?").fill("1")
            await press(host, "Open the host's page")
            await expect(host.locator("#code-refusal")).to_contain_text("not the code")
            assert await faults(host) == []
            await host.locator("#code").clear()
            # At a finger's speed, or the second press would be half of a double tap.
            await host.locator("#code").press_sequentially(f"{code[:3]} {code[3:]}", delay=120)
            await press(host, "Open the host's page")
            await host.get_by_role("link", name="Join as a player").tap()
            await host.locator("#name").fill("Zoë")
            await press(host, "Join")
            for name in [*NAMES, "Ivo", "Jo", "Kit"]:
                assert await (await stack.enter_async_context(Caller(port))).ask("join", name) is None
            await host.get_by_role("link", name="I am the host").tap()
            await press(host, "Deal the cards", "Deal")
            await expect(host.locator("#hold")).to_be_visible()
            await press(host, "Everyone is ready", "Go on")
            await expect(host.locator("#title")).to_have_text("Night 1")
    assert len(house.history.deal.cards) == 12 and not any("Shuffle" in line for line in service.lines)


def test_the_pad_alone_sets_a_game_up_and_gives_up_an_old_one(tmp_path, house):
    pad = Plugged(tmp_path, "event3")
    for name in ("party.yaml", "guests.txt"):  # as the last release installed them
        shutil.copy(PI / name, tmp_path)

    def answer(line, keys):
        service.hear(line)
        time.sleep(1.2)
        for key in keys:
            pad.press(CODES[key])
            time.sleep(0.15)

    with Service(tmp_path, house, "--no-phones") as service:
        service.hear("The table is set for 8 players.")
        answer("On the keys", "2")
        answer("How many players?", "6\n")
        answer("who go by their seats", "3")
        answer("2, Classic.", "2\n")
        answer("The cards: Classic.", "1")
        answer("Is that right?", "1")
        answer("Shuffle those cards", "\n")
        table = house.history.table
        numbers = [card for card in table.roles if card in table.deck]
        for seat, card in enumerate(table.deck, 1):
            answer(f"Seat {seat}", str(numbers.index(card) + 1))
        answer("Press Enter for the first night", "\n")
        service.hear("Night falls")
    assert house.history.deal.cards == table.deck and table.name(6) == "Seat 6"

    with Service(tmp_path, house, "--no-phones") as service:
        answer("press slash, and then 7", "/")
        answer("Paused.", "7")
        answer("Is that right?", "1")
        answer("For another game", "1")
        service.hear("Between games.", "The table is set for 6 players.")
    os.close(pad.pipe)
