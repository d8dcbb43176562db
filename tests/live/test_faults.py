"""Faults that are really caused in the middle of a game, which must then be played to its end."""

import resource
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.harness import tone_model
from tests.harness.house import TERSE, House, signal_family
from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS
from tests.harness.soundcard import until
from tests.harness.voices import place_of, spoken, tell
from tests.keys.test_keypads import KP1, KP2, KP_ENTER, Plugged
from voicemod.game.replay import play_out
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

NARRATOR = Narrator(load_script(TERSE, language="en"), DEAL.table)
KP3, KP4 = 81, 75


def lost(*devices):
    return [NARRATOR.text(f"lost.{device}") for device in devices]


def back(*devices):
    return [NARRATOR.text(f"back.{device}") for device in devices]


def played(house):
    return play_out(DEAL, house.history.moves).game


def was_heard(house, speaker, key):
    with house.renderer() as renderer:
        return place_of(renderer.render(NARRATOR.line(key)), speaker.stop()) is not None


@contextmanager
def suspended(moderator, card):
    """To a process, a suspend is a stretch in which neither it nor the sound server ran."""
    with card.frozen():
        signal_family(moderator.process.pid, signal.SIGSTOP)
        yield
    signal_family(moderator.process.pid, signal.SIGCONT)


@pytest.mark.long
def test_a_game_with_no_screen_outlives_the_loss_of_every_device(house, card, tmp_path):
    house.connect(card)
    house.set(script=TERSE)
    house.lay(DEAL, [])
    pad = Plugged(tmp_path, "event1")
    # No kernel device can be made here, so the pad is a pipe of input events under another root.
    prelude = (
        "import pathlib, voicemod.devices.keys.keypads as pads\n"
        f"pads.Keypads.__init__.__kwdefaults__['root'] = pathlib.Path({str(tmp_path)!r})"
    )
    with house.on_a_pipe("play", "party.yaml", "--no-screen", prelude=prelude) as moderator:
        moderator.hear("Seer, open your eyes.")
        pad.press(KP2, KP_ENTER, KP1)
        moderator.hear("Choose.")
        with suspended(moderator, card):
            time.sleep(5.5)
        moderator.hear(*lost("clock"), "Paused.")
        moderator.hear("We go on.")
        moderator.hear("Right.")

        moderator.hear("Werewolves, open your eyes.")
        pad.unplug()
        moderator.hear(*lost("keypad"), "Paused.")
        card.unplug("spk")
        moderator.hear(*lost("speaker"))
        card.plug("spk")
        pad = Plugged(tmp_path, "event2")
        moderator.hear(*back("keypad", "speaker"))
        # Again and again, for no caption tells when the pause is over.
        until(lambda: pad.press(KP4) or "Werewolves, close your eyes." in moderator.lines, 90)

        moderator.hear("The sun is up.")
        with card.frozen():
            moderator.hear(*lost("speaker"), "The microphone does not answer.")
        moderator.hear(*back("speaker", "microphone"), "Day 1.")

        card.unplug("mic")
        moderator.hear(*lost("microphone"))
        moderator.write(*DAY[:2])
        card.plug("mic")
        moderator.hear("Ben is on trial.", *back("microphone"))
        speaker = card.record()
        pad.press(KP4, KP3, KP_ENTER)
        moderator.hear("Is that right?")
        tell(
            card, speaker, spoken("Yes."), lambda: any("Ben is convicted" in line for line in moderator.lines)
        )
        moderator.hear(WINNERS)
    assert was_heard(house, speaker, "ending.village")
    assert (played(house).answers, set(played(house).board.out)) == ([(1, 2, True)], {2, 4})


@contextmanager
def striking(moderator, naming, number):
    """Signal each of the moderator's processes of this kind as soon as it starts."""
    struck, over = [], threading.Event()

    def strike():
        while not over.wait(0.01):
            struck.extend([number] * signal_family(moderator.process.pid, number, naming))

    thread = threading.Thread(target=strike)
    thread.start()
    try:
        yield struck
    finally:
        over.set()
        thread.join()
        signal_family(moderator.process.pid, signal.SIGKILL, naming)


@pytest.mark.long
def test_a_game_outlives_its_engines_and_a_model_that_is_half_there(card, tmp_path):
    house = House(tmp_path / "home", tmp_path / "nothing-rendered")
    house.connect(card)
    house.set(script=TERSE)
    house.lay(DEAL, NIGHT + DAY[:2])
    model = house.folder / "data/models/vosk"
    tone_model.build(model, ["moderator", "yes"])
    half = model / "am/final.mdl"
    half.write_bytes(half.read_bytes()[: half.stat().st_size // 2])
    speaker = card.record()
    with house.on_a_pipe("play", "party.yaml") as moderator:
        pid = moderator.process.pid
        with striking(moderator, "pyttsx3_child", signal.SIGKILL) as crashed:
            until(lambda: len(crashed) >= 2 and signal_family(pid, naming="hearing.worker"))
            moderator.hear(*lost("hearing"), *back("hearing"))
        with striking(moderator, "pyttsx3_child", signal.SIGSTOP) as hung:
            assert signal_family(pid, signal.SIGSTOP, "hearing.worker")
            moderator.hear(*lost("hearing"), *back("hearing"))
            # The stand-in may have rendered all of the script by now, but not a card from outside the deck.
            moderator.write("explain groom")
            moderator.write("alive")
            moderator.hear("Still in")
            tell(
                card, speaker, spoken("Moderator, three guilty."), lambda: "Is that right?" in moderator.lines
            )
            moderator.write("yes")
            moderator.hear(WINNERS)
    assert hung
    assert sum("voicemod models get vosk" in line for line in moderator.lines) == 1
    assert was_heard(house, speaker, "ending.village")


def test_a_disk_that_fills_in_the_night_holds_the_answer_back_until_it_is_saved(house):
    house.lay(DEAL, [])
    with house.on_a_pipe("play", "party.yaml") as moderator:
        pid, unlimited = moderator.process.pid, resource.getrlimit(resource.RLIMIT_FSIZE)
        moderator.write(NIGHT[0])
        moderator.hear("Seer, open your eyes.")
        # The next record is torn.
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (house.journals[-1].stat().st_size + 100, unlimited[1]))
        moderator.hear(*lost("disk"), "Paused.")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, unlimited)
        moderator.hear(*back("disk"))
        assert moderator.finish(*NIGHT[1:], *DAY) == 0
    assert WINNERS in moderator.lines
    assert (played(house).answers, played(house).board.ending) == ([(1, 2, True)], "village")


def test_a_disk_that_is_full_from_the_start_gets_the_whole_game_once_it_has_room(house):
    fill = 'mount -t tmpfs -o size=256k none data && { cat /dev/zero >data/films 2>&-; exec "$@"; }'
    on_a_full_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", fill, "sh"]
    if subprocess.run([*on_a_full_disk, "true"], cwd=house.folder, capture_output=True).returncode:
        pytest.skip("a small disk needs a private mount, which this system does not allow")
    house.lay(DEAL, [])
    with house.on_a_pipe("play", "party.yaml", under=on_a_full_disk) as moderator:
        moderator.hear("no space left on device", *lost("disk"), "Paused.")
        moderator.write("resume", *NIGHT)
        moderator.hear("Day 1.")
        house.folder = Path(f"/proc/{moderator.process.pid}/root{house.folder}")
        (house.folder / "data/films").unlink()
        moderator.hear(*back("disk"))
        moderator.write(*DAY)
        moderator.hear(WINNERS)
        assert (played(house).answers, played(house).board.ending) == ([(1, 2, True)], "village")
