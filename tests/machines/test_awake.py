"""A game keeps the desktop awake. The bus is a real one, on which this test plays the screen saver."""

import shutil
import subprocess

import pytest

from tests.harness.house import House
from tests.harness.small_game import DEAL, NIGHT


@pytest.fixture
def bus(tmp_path):
    if not shutil.which("dbus-daemon"):
        pytest.skip("it needs dbus-daemon")
    command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:tmpdir={tmp_path}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        yield daemon.stdout.readline().strip()
        daemon.kill()


def test_the_screen_saver_is_held_off_from_a_games_start_to_its_end(tmp_path, bus):
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def next_call(*reply):
        while (call := saver.receive(timeout=60)).header.message_type is not MessageType.method_call:
            pass
        saver.send(new_method_return(call, *reply))
        return call.header.fields[HeaderFields.member], call.body

    house = House(tmp_path / "house", tmp_path / "cache")
    house.lay(DEAL, NIGHT)
    house.env["DBUS_SESSION_BUS_ADDRESS"] = bus
    with open_dbus_connection(bus) as saver:
        saver.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        with house.on_a_pipe("play", "party.yaml") as moderator:
            assert next_call("u", (7,))[0] == "Inhibit"
            with pytest.raises(TimeoutError):
                saver.receive(timeout=0.5)
            moderator.process.stdin.close()
            assert next_call() == ("UnInhibit", (7,))
