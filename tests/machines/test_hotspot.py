"""Phones on a hotspot that has IPv6 alone."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from voicemod.devices.phones.address import NO_NETWORK, likeliest

TRANSLATED = [("lo0", "::1"), ("en0", "fe80::1c2"), ("en0", "192.0.0.2"), ("utun3", "fe80::9")]
IN_A_NAMESPACE = """
import asyncio, contextlib, subprocess
from tests.harness.hall import Hall

def add(address):
    subprocess.run(["ip", "address", "add", address, "dev", "lo"], check=True)
    # An IPv6 address is tentative at first, and can be used only once it has its local route.
    routes = ["ip", "route", "show", "table", "all", "type", "local"]
    while address.partition("/")[0] not in subprocess.check_output(routes, text=True).split():
        pass

async def serve(*phones):
    hall = Hall(port=8765)
    hall.phones._bind = "0.0.0.0"
    async with hall:
        print(hall.status.address or hall.status.warnings["network"])
        for phone in phones:
            add(phone)
            reader, writer = await asyncio.open_connection("2001:db8:1::5", 8765, local_addr=(phone, 0))
            writer.write(b"GET / HTTP/1.1\\r\\nHost: [2001:db8:1::5]:8765\\r\\n\\r\\n")
            answer = b""
            with contextlib.suppress(ConnectionError):
                answer = await reader.readline()
            print(answer.decode().strip() or "refused")

subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
add("192.0.0.2/32")
asyncio.run(serve())
add("2001:db8:1::5/64")
asyncio.run(serve("2001:db8:1::77", "2001:db8:2::77"))
"""


def test_an_address_that_is_only_for_translation_is_never_shown():
    assert likeliest(TRANSLATED) == ""
    assert likeliest([*TRANSLATED, ("docker0", "172.17.0.1"), ("en0", "2a00:23ee::5")]) == "2a00:23ee::5"
    assert likeliest([("en0", "2a00:23ee::5"), ("en0", "fd00::5"), ("en0", "172.20.10.2")]) == "172.20.10.2"


def test_the_page_is_served_to_the_hotspots_own_phones_alone():
    """In a network namespace of its own, which has nothing but a loopback interface."""
    apart = ["unshare", "--map-root-user", "--net"]
    probe = [*apart, "ip", "address", "add", "2001:db8::1", "dev", "lo"]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("it needs a network namespace with IPv6")
    command = [*apart, sys.executable, "-c", IN_A_NAMESPACE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=Path(__file__).parents[2])
    told = [NO_NETWORK, "http://[2001:db8:1::5]:8765/", "HTTP/1.1 200 OK", "refused"]
    assert done.stdout.splitlines() == told, done.stderr
