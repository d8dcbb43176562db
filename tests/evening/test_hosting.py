"""The real `voicemod party` with no terminal: who may host, what a stranger can do, and what a kill costs."""

import asyncio
import contextlib
import io
import re
from functools import partial

import aiohttp
import numpy as np
import pytest
import soundfile

from tests.harness.hall import NAMES, Caller, until
from tests.harness.house import TERSE, House
from tests.harness.phone_game import PARTY, muted
from voicemod.devices.phones.arrivals import Arrivals
from voicemod.devices.phones.hosting import HostAccess
from voicemod.devices.phones.limits import ServerLimits
from voicemod.files.journal import read_journal
from voicemod.game.records import History
from voicemod.protocol.evening import EveningView, Verb

ELSEWHERE = "127.0.0.2"


class Party(contextlib.AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.house = House(folder / "home", folder / "cache", script=TERSE)
        self.house.env |= muted(folder)

    def start(self, *command):
        self.process = self.enter_context(self.house.on_a_pipe(*command or PARTY))
        found = re.search(r":(\d+)/host, code (\d+)", self.process.hear("The host's page"))
        self.port, self.code = int(found[1]), found[2]

    async def hear(self, text):
        await asyncio.to_thread(self.process.hear, text)

    async def call(self, token="", source="127.0.0.1", host_token=""):
        return await self.enter_async_context(Caller(self.port, token, source, host_token=host_token))

    async def host(self):
        host = await self.call()
        assert await host.ask("host", "") is None
        await until(lambda: host.setup)
        return host

    async def guests(self, names):
        phones = {name: await self.call(source=f"127.0.1.{at}") for at, name in enumerate(names, 1)}
        for name, phone in phones.items():
            assert await phone.ask("join", name) is None
        return phones

    async def fetch(self, path, method="GET", source="127.0.0.1", **more):
        connector = aiohttp.TCPConnector(local_addr=(source, 0))
        async with (
            aiohttp.ClientSession(connector=connector) as session,
            session.request(method, f"http://127.0.0.1:{self.port}/{path}", **more) as reply,
        ):
            return reply.status, await reply.text()


def offers(phone):
    listed = phone.mine["view"]["prompt"]["offers"] if phone.seat else ()
    return [offer if isinstance(offer, str) else offer["command"] for offer in listed]


async def say_yes(phone, kind="yesno"):
    """Waits as a person would, and then answers."""
    prompt = await until(lambda: phone.seat and (p := phone.mine["view"]["prompt"])["slots"] and p)
    assert prompt["slots"][0]["kind"] == kind
    await phone.beats(4)
    await phone.send("tap", "answer", [1], prompt["id"])
    await until(lambda: phone.mine["view"]["prompt"]["id"] != prompt["id"])


def test_guesses_at_the_code_are_limited_and_one_stranger_cannot_lock_the_host_out():
    limits = ServerLimits()
    judge = partial(HostAccess("", print, limits).judge, code="123456")
    verdicts = [judge("\ud800", address="stranger", now=second) for second in range(3600)]
    assert verdicts[:6] == ["code_wrong"] * 5 + ["code_barred"] and verdicts.count("code_wrong") == 60
    assert judge("123456", address="stranger", now=3599) == "code_barred"
    assert judge("123456", address="host", now=3599) == ""
    many = [judge("0", address=str(address), now=7200) for address in range(1000)]
    assert many.count("code_wrong") == limits.guesses


def test_one_address_seats_a_few_names_and_then_asks_and_cannot_come_and_go_for_ever():
    arrivals, full = Arrivals(ServerLimits()), EveningView(NAMES[:4])
    for name in NAMES[:4]:
        arrivals.note("router", name, 0)
        arrivals.note("stranger", "Ana", 0)
    assert arrivals.way_in("router", full, 1) is Verb.ASK and arrivals.way_in("guest", full, 1) is Verb.JOIN
    assert arrivals.way_in("stranger", EveningView(), 599) is None
    assert arrivals.way_in("stranger", EveningView(), 600) is Verb.JOIN


@pytest.mark.long
async def test_a_stranger_cannot_fill_the_table_and_a_host_with_a_new_phone_can_hear_the_code(tmp_path):
    async with Party(tmp_path) as party:
        party.start()
        host, tabs = await party.host(), [await party.call(source=ELSEWHERE) for _ in range(9)]
        replies = await asyncio.gather(*(tab.ask("join", f"Spam {at}") for at, tab in enumerate(tabs)))
        assert replies.count("too_many") == 1
        await party.guests(["Ana"])
        await until(lambda: (len(host.setup["guests"]), len(host.setup["waiting"])) == (5, 4))
        assert [await tab.ask("code") for tab in tabs[:2]] == [None, "code_said"]
        await party.hear("listen for your code")


async def test_the_page_is_told_of_a_damaged_evening_and_gets_the_hosts_new_cards_on_a_reload(tmp_path):
    async with Party(tmp_path) as party:
        cards, kept = (party.house.folder / name for name in ("config/cards.yaml", "data/evening.json"))
        kept.parent.mkdir(exist_ok=True)
        kept.write_text("{")
        party.start()
        assert "evening-00001.json: the file is damaged" in (await party.host()).setup["remark"]
        for text, names, fault in [
            ("cupid: {name: Cupid, like: ring_bearer}", ["Cupid"], ""),
            ("cupid: {name: Amor, like: ring_baerer}", ["Cupid"], "Did you mean"),
            ("seer2: {name: Oracle, like: seer}", ["Oracle"], ""),
        ]:
            cards.write_text(text)
            host = await party.host()
            assert [card["name"] for card in host.setup["groups"][2]["cards"]] == names
            assert fault in host.setup["own_fault"] and bool(fault) == bool(host.setup["own_fault"])
            assert await host.ask("order", "card", host.setup["groups"][2]["cards"][0]["id"], "1") is None


@pytest.mark.long
async def test_only_this_machine_or_the_code_opens_the_hosts_page_and_a_stranger_can_only_ask(tmp_path):
    async with Party(tmp_path) as party:
        party.start()
        host, stranger, phone = await party.host(), *[await party.call(source=ELSEWHERE) for _ in range(2)]
        assert await host.ask("order", "option", "approve", "true") is None
        assert [await stranger.ask("host", code) for code in ("", "1")] == ["code_needed", "code_wrong"]
        await stranger.send("order", "add", "Mallory")
        assert await stranger.ask("join", "<b>Rude</b>") is None
        await until(
            lambda: host.setup["waiting"] == ["<b>Rude</b>"] and stranger.mine["standing"] == "waiting"
        )
        assert await host.ask("order", "remove", "<b>Rude</b>") is None
        await party.hear("Never mind that request for a seat.")
        await until(lambda: not stranger.mine["name"])
        assert host.setup["guests"] == [] and not any("Rude" in line for line in party.process.lines)
        assert stranger.setup is None and not any(party.code in frame for frame in stranger.frames)

        assert await phone.ask("host", party.code) is None
        await party.hear("The host's page is open on a phone.")
        assert await (await party.call("", ELSEWHERE, phone.host_token)).ask("host", "") is None

        async with aiohttp.ClientSession() as session:
            address = f"http://127.0.0.1:{party.port}/socket"
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await session.ws_connect(address, origin="http://example.com")
        # A local name that another machine has pointed here, in the host's own browser.
        async with Caller(party.port, name="other.local") as lured:
            assert await lured.ask("host", "") == "code_needed" and lured.setup is None

        tune = io.BytesIO()
        soundfile.write(tune, np.sin(np.arange(8000) / 3), 8000, format="FLAC")
        soundfile.write(silence := io.BytesIO(), np.zeros(8000), 8000, format="FLAC")
        for data in (b"no sound", b"", silence.getvalue()):
            assert await phone.upload("a.flac", data) == "music_odd"
        assert await phone.ask("music", "a.flac", 10**9, 0, "AAAA") == "music_size"
        assert await phone.ask("music", "a.flac", 9, 3, "AAAA") == "music_lost"
        await stranger.send("music", "a.flac", 3, 0, "AAAA")
        assert await stranger.ask("host", "") == "code_needed" and stranger.mine["refusals"] == 3
        assert (await party.fetch("music", "PUT", data=tune.getvalue()))[0] == 405
        assert not list(tmp_path.rglob("*.flac"))
        assert await phone.upload("../../Our song.flac", tune.getvalue(), piece=3000) is None
        await party.hear("The host has changed the night's music.")
        assert list(tmp_path.rglob("*.flac")) == [tmp_path / "home/data/music/Night - Our song.flac"]


@pytest.mark.long
async def test_an_ending_tells_nothing_until_it_stands_and_a_kill_at_any_point_costs_no_seat_or_point(
    tmp_path,
):
    async with Party(tmp_path) as party:
        party.house.set(script=TERSE, pace=8)
        party.start()
        host, phones = await party.host(), await party.guests(NAMES[:5])
        for order in (["rule", "start", "day"], ["option", "teach", "false"], ["add", "Fay"], ["deal"]):
            assert await host.ask("order", *order) is None
        tokens = {name: phone.token for name, phone in phones.items()}
        # With no screen to show Fay her card, everyone has paper ones. So she is sent home.
        await until(lambda: "Shuffle" in str(host.table["captions"]))
        assert await host.ask("order", "remove", "Fay") == "in_a_game"
        assert await host.ask("order", "give_up") is None
        await until(lambda: host.table["settled"])
        assert (await party.fetch("recap"))[0] == 404
        assert await host.ask("order", "again") is None
        await until(lambda: host.table["scene"] == "lobby")
        for order in (["remove", "Fay"], ["deal"]):
            assert await host.ask("order", *order) is None
        await say_yes(phones["Ana"], "go")
        await until(lambda: "nominate" in offers(phones["Ana"]))

        async def after_a_kill(*command, gone=None):
            party.process.kill()
            party.start(*command)
            again = {name: await party.call(token, ELSEWHERE) for name, token in tokens.items()}
            stayers = [name for name in again if name != gone]
            assert [again[name].seat for name in stayers] == list(range(1, len(stayers) + 1))
            assert not gone or again[gone].seat is None
            return await party.host(), again

        host, phones = await after_a_kill("resume")
        late = (await party.guests(["Gus"]))["Gus"]
        await until(lambda: late.mine["standing"] == "next")
        wolf = next(phone for phone in phones.values() if phone.mine["view"]["face"]["side"] == "wolf")
        wolfs_name = wolf.mine["name"]
        assert await wolf.ask("leave") == "in_a_game"
        await until(lambda: "leave" in offers(wolf))
        await wolf.send("tap", "leave", [], 0)
        await say_yes(wolf)
        await until(lambda: host.table["scene"] == "over")
        assert (await party.fetch("recap"))[0] == 404 and not host.table["settled"]
        assert host.table["evening"] == {"games": 0, "scores": []}

        await until(lambda: host.table["settled"])
        scores = host.table["evening"]
        assert [score["points"] for score in scores["scores"]] == [3, 3, 3, 3, 0, 0]
        host, phones = await after_a_kill(gone=wolfs_name)
        assert host.table["scene"] == "lobby" and host.table["evening"] == scores
        status, page = await party.fetch("recap")
        assert status == 200 and "Who was who" in page
        assert await host.ask("order", "end") is None
        await until(lambda: host.table["settled"])  # or the phones would blame the Wi-Fi
        assert await asyncio.to_thread(party.process.process.wait, 30) == 0
        party.start()
        assert (await party.host()).setup["guests"] == []


@pytest.mark.long
async def test_the_voice_comes_back_after_a_sound_check_and_a_change_of_volume(card, tmp_path):
    async with Party(tmp_path) as party:
        party.house.env = {"VOICEMOD_HOME": str(party.house.folder), **card.variables}
        card.loop()
        party.start()
        host = await party.host()
        party.process.write("hello there", "1")
        assert await host.ask("order", "check_sound") is None
        assert await host.ask("order", "option", "volume", "1.5") == "busy_sound"
        await until(lambda: host.setup["findings"], 60)
        assert {subject for subject, well, _ in host.setup["findings"] if well} >= {
            "voice",
            "speaker",
            "microphone",
        }
        for order in (["add", "Ana"], ["option", "volume", "1.5"]):
            recording = card.record()
            assert await host.ask("order", *order) is None
            await until(lambda recording=recording: recording.audible)
            assert await host.ask("order", "style", "classic") is None
            await party.hear("The cards: Classic.")  # so the line before it has ended
            await until(lambda recording=recording: recording.is_quiet(1.5))
            recording.stop()
        assert not host.table["notices"]


async def test_a_length_is_worked_out_told_to_the_room_and_dealt(tmp_path):
    async with Party(tmp_path) as party:
        party.start()
        host, _ = await party.host(), await party.guests(NAMES[:7])
        assert await host.ask("order", "option", "minutes", "5") is None
        await party.hear("It is set for its shortest")
        await until(lambda: "its shortest" in host.setup["length"])
        assert await host.ask("order", "deal") is None
        await until(lambda: host.table["scene"] != "lobby")
    (journal,) = (tmp_path / "home").rglob("*.journal")
    assert "day_minutes: 1" in History.of(read_journal(journal)).notes["settings"]
