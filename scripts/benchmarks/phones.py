"""Measure a table of 30 phones on loopback: how soon a tap shows or a phone is back, and any stutter.

Run it as `python -m scripts.benchmarks.phones`. It needs PulseAudio, Chromium and the dev extra.
The moderator is the real command, on a terminal, speaking and listening through a virtual sound card.
"""

import asyncio
import contextlib
import json
import multiprocessing
import os
import random
import re
import signal
import socket
import tempfile
import time
from pathlib import Path

import click
import numpy as np
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from tests.harness.browser import Guests, chromium
from tests.harness.hall import Caller, until
from tests.harness.phone_game import PARTY, moderator
from tests.harness.random_games import NAMES
from tests.harness.soundcard import SoundCard
from voicemod.devices.phones.frames import SIZE
from voicemod.devices.phones.seal import Seal

GAME = json.dumps({"players": {**dict.fromkeys(NAMES, "villager"), NAMES[0]: "werewolf"}, "moves": ["dawn"]})
RATE = 48000
LOUD = 400
"""Of 32,767. The edges of the script's own pauses, where a phrase is trimmed, reach about 240."""
SLOWED = 6
SLEEP = 8
"""Seconds for which a phone is frozen: long enough for the moderator to drop it."""
BACK = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(take) {
  let frames = 0;
  set.call(this, take && ((event) => {
    take(event);
    if (++frames === 3 && document.querySelector("#offers button")) window.back = Date.now();
  }));
} });
"""
"""Notes when the page has drawn what a new connection brings: the key, the table and its own seat."""


class Phone(Caller):
    def on_table(self, table):
        self.table = table
        for chair in table["chairs"]:
            if chair["marks"]:
                self.marked.setdefault(chair["seat"], time.perf_counter())

    async def __aenter__(self):
        self.marked = {}
        return await super().__aenter__()


async def nominations(phones):
    """Each phone nominates its neighbour. Gives the seconds until the last of the others has the mark."""
    delays, dice = [], random.Random(1)
    for at, phone in enumerate(phones):
        await asyncio.sleep(dice.uniform(0.3, 0.7))
        nominee, others = (at + 1) % len(phones) + 1, [other for other in phones if other is not phone]
        tapped = time.perf_counter()
        await phone.send("tap", "nominate", [nominee], 0)
        await until(lambda nominee=nominee, others=others: all(nominee in each.marked for each in others))
        delays.append(max(other.marked[nominee] for other in others) - tapped)
    return delays


def stutters(samples):
    """Gaps of 5 ms or more with loud sound in the half millisecond on both sides."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], samples == 0, [0]])))
    side = RATE // 2000
    return sum(
        min(np.abs(samples[start - side : start]).mean(), np.abs(samples[end : end + side]).mean()) > LOUD
        for start, end in edges.reshape(-1, 2)
        if end - start >= RATE // 200 and side <= start and end + side <= len(samples)
    )


@contextlib.asynccontextmanager
async def table(home, card, count):
    """Day 1, with this many seats on phones."""
    with moderator(home, GAME, "", card.variables) as (terminal, port):
        async with contextlib.AsyncExitStack() as stack:
            phones = [await stack.enter_async_context(Phone(port)) for _ in range(count)]
            for seat, phone in enumerate(phones, 1):
                await phone.take(seat)
            async with Phone(port) as display:
                while "nominate" not in (offer["command"] for offer in display.table["prompt"]["offers"]):
                    terminal.press("enter")
                    await asyncio.sleep(1)
            yield terminal, port, phones


@contextlib.asynccontextmanager
async def evening(home, card):
    """Day 1 of `voicemod party`, with 30 phones and the host's page."""
    with moderator(home, "", "", card.variables, (*PARTY, "--new")) as (terminal, port):
        async with contextlib.AsyncExitStack() as stack:
            host, *phones = [await stack.enter_async_context(Phone(port)) for _ in range(1 + len(NAMES))]
            for phone, name in zip(phones, NAMES, strict=True):
                await phone.ask("join", name)
            await host.ask("host", "")
            for order in (["rule", "start", "day"], ["option", "teach", "false"], ["deal"]):
                await host.ask("order", *order)
            while "nominate" not in (offer["command"] for offer in host.table["prompt"]["offers"]):
                terminal.press("enter")
                await asyncio.sleep(1)
            yield phones


@contextlib.contextmanager
def listening(card, takes):
    recording = card.record(rate=RATE)
    yield
    takes.append(recording.stop().astype(int))


def relay(listener, message):
    """The baseline: a server that only marks the seat, and seals messages of the same sizes to all."""
    sockets = []

    async def post(to):
        text = json.dumps(message)
        for page, seal in to:
            await page.send_bytes(seal.close(text))
            await page.send_bytes(seal.close('x.{"host_token": ""}'.ljust(SIZE)))

    async def converse(request):
        page, own = web.WebSocketResponse(compress=False), X25519PrivateKey.generate()
        await page.prepare(request)
        seal = Seal(own, await page.receive_bytes())
        await page.send_bytes(own.public_key().public_bytes_raw())
        sockets.append((page, seal))
        await post(sockets[-1:])
        async for sent in page:
            if (request := json.loads(seal.open(sent.data)))[0] == "tap":
                message["chairs"][request[2][0] - 1]["marks"] = ["nominated"]
                await post(sockets)
        return page

    app = web.Application()
    app.router.add_get("/socket", converse)
    web.run_app(app, sock=listener, print=None)


async def relayed(message):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = multiprocessing.get_context("spawn").Process(target=relay, args=(listener, message))
        server.start()
        try:
            async with contextlib.AsyncExitStack() as stack:
                port = listener.getsockname()[1]
                return await nominations([await stack.enter_async_context(Phone(port)) for _ in NAMES])
        finally:
            server.kill()


async def freeze_the_speaker(card):
    """The control: stutters that the count must find."""
    player = int(re.search(r'application\.process\.id = "(\d+)"', card.pactl("list", "sink-inputs"))[1])
    for _ in range(10):
        await asyncio.sleep(1)
        os.kill(player, signal.SIGSTOP)
        time.sleep(0.5)
        os.kill(player, signal.SIGCONT)


async def returns(port, token, slowed):
    """Seconds until a page in Chromium is back: after a reload, and after being frozen as in a pocket."""
    reloads, wakings = [], []
    async with chromium() as browser, Guests(browser, port) as guests:
        guests.scripts += BACK
        page = await guests.holding(token)
        control = await page.context.new_cdp_session(page)
        await control.send("Emulation.setCPUThrottlingRate", {"rate": slowed})

        async def back_since(began):
            await asyncio.sleep(2)  # Asking the page sooner would slow it.
            return await (await page.wait_for_function("() => window.back")).json_value() / 1000 - began

        for _ in range(20):
            began = time.time()
            await page.reload()
            reloads.append(await back_since(began))
        for _ in range(5):
            await page.evaluate("window.back = 0")
            await control.send("Debugger.enable")
            await control.send("Debugger.pause")
            await asyncio.sleep(SLEEP)
            began = time.time()
            await control.send("Debugger.disable")
            wakings.append(await back_since(began))
    return reloads, wakings


async def measure(home, card, rounds):
    delays = {"voicemod": [], "voicemod party": [], "bare relay": []}
    sound = {"30 phones": [], "no phones": [], "speaker frozen 10 times": []}
    for _ in range(rounds):
        async with table(home, card, len(NAMES)) as (_, _, phones):
            message = phones[0].table
            with listening(card, sound["30 phones"]):
                delays["voicemod"] += await nominations(phones)
        async with evening(home, card) as phones:
            delays["voicemod party"] += await nominations(phones)
        delays["bare relay"] += await relayed(message)
        async with table(home, card, 0) as (terminal, _, _):
            with listening(card, sound["no phones"]):
                terminal.press("0")  # help, which is long
                await asyncio.sleep(15)
    async with table(home, card, len(NAMES)) as (terminal, port, phones):
        with listening(card, sound["speaker frozen 10 times"]):
            terminal.press("0")
            await freeze_the_speaker(card)
        await phones[0].socket.close()
        for slowed, note in ((1, ""), (SLOWED, f", slowed {SLOWED}x")):
            back = await returns(port, phones[0].token, slowed)
            delays[f"back from a reload{note}"], delays[f"back from a sleep{note}"] = back
    return delays, sound


@click.command(help=__doc__)
@click.option("--rounds", default=6, help="Games of 30 taps each. The first has no speech cached.")
def main(rounds):
    with tempfile.TemporaryDirectory() as home, contextlib.closing(SoundCard()) as card:
        delays, sound = asyncio.run(measure(Path(home), card, rounds))
    click.echo(f"{os.cpu_count()} cores, load {os.getloadavg()[1]:.1f}\n")
    click.echo(f"{'milliseconds':32}{'count':>8}{'median':>8}{'p95':>8}{'most':>8}")
    for name, seconds in delays.items():
        figures = "".join(f"{1000 * figure:8.0f}" for figure in np.percentile(seconds, [50, 95, 100]))
        click.echo(f"{name:32}{len(seconds):8}{figures}")
    click.echo(f"\n{'speech':24}{'seconds':>8}{'sounding':>10}{'stutters':>10}")
    for name, takes in sound.items():
        seconds, sounding = (sum(map(size, takes)) / RATE for size in (len, np.count_nonzero))
        click.echo(f"{name:24}{seconds:8.0f}{sounding:10.0f}{sum(map(stutters, takes)):10}")


if __name__ == "__main__":
    main()
