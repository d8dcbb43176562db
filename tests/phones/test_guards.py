"""Who gets through to the server, and what a page that misbehaves costs the others."""

import asyncio
import contextlib
import socket
from dataclasses import replace

import aiohttp
import pytest
import segno

from tests.harness.hall import QUICK, Hall, until
from voicemod.base.errors import VoicemodError
from voicemod.devices.phones import address, requests


async def reply(hall, request):
    """All that the server answers to some bytes; empty if it hangs up."""
    with contextlib.suppress(ConnectionError):
        reader, writer = await asyncio.open_connection("127.0.0.1", hall.phones.port)
        with contextlib.closing(writer):
            writer.write(request.encode())
            return (await asyncio.wait_for(reader.read(), 30)).decode()
    return ""


def get(path="/", host="192.168.1.20:8765"):
    return f"GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (get(), 200),
        (get("/tv"), 200),
        (get(host="party.local"), 200),
        (get(host="[::1]:8765"), 200),
        (get(host="example.com"), 421),
        (get(host="192.168.1.20.example.com"), 421),
        (get(host="party.local.example.com:8765"), 421),
        (get(host="example.com;.local"), 421),
        (get("/../server.py"), 404),
        (get("/%2e%2e/server.py"), 404),
        (get("/socket"), 403),
        (get().replace("GET", "POST"), 405),
        ("nonsense\r\n\r\n", 400),
    ],
)
async def test_only_the_page_is_served_and_only_by_a_local_name(sent, status, capfd):
    async with Hall() as hall:
        answer = await reply(hall, sent)
    assert answer.split()[1] == str(status)
    assert status != 200 or "script-src 'self'" in answer
    assert capfd.readouterr() == ("", ""), "this would land on the table's screen"


@pytest.mark.parametrize("origin", [None, "null", "http://example.com", "http://127.0.0.1:1"])
async def test_a_page_from_elsewhere_gets_no_socket(origin):
    async with Hall() as hall, aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{hall.status.address}socket", origin=origin)


@pytest.mark.parametrize(
    "sent", [['["idle"]'.ljust(requests.SIZE + 1)], ["{"], ['["hello", ""]'], [b"bytes"], ['["idle"]'] * 500]
)
async def test_a_page_that_breaks_a_limit_is_dropped_alone(sent):
    async with Hall(limits=replace(QUICK, messages_a_second=100)) as hall:
        ana, other = await hall.call(seat=1), await hall.call()
        with contextlib.suppress(ConnectionError):
            for each in sent:
                await (other.send_text if isinstance(each, str) else other.socket.send_bytes)(each)
        await until(lambda: other.dropped)
        await ana.beats(2)


@pytest.mark.parametrize("cap", ["connections", "connections_an_address"])
async def test_connections_are_capped_and_a_closed_one_makes_room(cap):
    async with Hall(limits=replace(QUICK, **{cap: 2})) as hall:
        ana, other = await hall.call(seat=1), await hall.call()
        assert await reply(hall, get()) == ""
        await other.send("nonsense")
        await until(lambda: other.dropped)
        assert "200 OK" in await reply(hall, get())
        await ana.beats(2)


async def test_new_connections_are_capped_by_the_second():
    async with Hall(limits=replace(QUICK, arrivals_a_second=2)) as hall:
        answers = await asyncio.gather(*(reply(hall, get()) for _ in range(20)))
    assert "" in answers and any(answers)


async def test_a_request_that_never_ends_is_cut_off():
    async with Hall(limits=replace(QUICK, dawdle=0.1)) as hall:
        assert await reply(hall, "GET / HT") == ""


async def test_a_phone_that_falls_behind_is_dropped_rather_than_waited_for():
    async with Hall() as hall:
        phone = await hall.call(seat=1)
        for number in range(QUICK.backlog):  # nothing is delivered until this task yields
            hall.say(f"Line {number}.")
        await until(lambda: phone.dropped)
        assert (await hall.call(phone.token)).seat == 1


async def test_a_busy_port_is_passed_over_and_a_closed_server_listens_no_more():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        async with Hall(port=port) as hall:
            assert hall.phones.port > port
            assert hall.status.display_address == f"http://127.0.0.1:{hall.phones.port}/tv"
    socket.create_server(("127.0.0.1", hall.phones.port)).close()


async def test_a_port_that_cannot_be_had_is_explained():
    with pytest.raises(VoicemodError, match=r"cannot be served at 127\.0\.0\.1, port 70000"):
        await Hall(port=70000).__aenter__()


def test_the_address_shown_is_the_one_that_guests_can_reach():
    unreachable = [("lo", "127.0.0.1"), ("eth1", "169.254.3.4")]
    others = [("docker0", "172.17.0.1"), ("tailscale0", "100.64.0.5"), ("eth0", "10.0.0.4")]
    assert address.likeliest([*unreachable, *others, ("wlan0", "192.168.1.20")]) == "192.168.1.20"
    assert address.likeliest([*unreachable, *others]) == "10.0.0.4"
    assert address.likeliest(unreachable) == ""


def test_the_printed_code_is_the_address_module_for_module():
    url = "http://192.168.1.20:8765/"
    drawn = [[cell not in light for cell in row] for row in address.qr_rows(url) for light in ("█▀", "█▄")]
    assert drawn[:-1] == [list(map(bool, row)) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]
