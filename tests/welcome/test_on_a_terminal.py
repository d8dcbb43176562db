import re
import select
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from tests.harness.house import NO_SOUND
from tests.harness.pty_screen import PtyScreen
from tests.harness.soundcard import RATE
from tests.harness.voices import spoken
from voicemod.conductor.opening.flow import BEGUN
from voicemod.devices.audio.models.offer import decline, due
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.gamewriter import save_table
from voicemod.files.settings import Settings
from voicemod.game.setup import fill_deck
from voicemod.game.table import Table
from voicemod.hosting.evening.remembered import table_path
from voicemod.hosting.session import Session
from voicemod.protocol.guests import Guest

VOICEMOD = Path(sys.executable).with_name("voicemod")
TWELVE = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Mary Jane", "李明", "Zoë", "O'Brien", "Kofi", "No"]
QUESTION = re.compile(r"(?:Enter for 1|\[Y/n\]|that is all):\s*\Z")


def answer(terminal, topic, text):
    """Wait for a question on this topic, and answer it."""
    terminal.until(lambda: QUESTION.search(terminal.text) and topic in terminal.text)
    asked = terminal.scrollback.rstrip()
    terminal.type(f"{text}\r")
    # The echo alone is no sign that the answer was taken.
    terminal.until(lambda: terminal.scrollback.removeprefix(asked).strip() not in text or terminal.alternate)


def remembered(names):
    save_table(table_path(), Table(tuple(map(Guest, names)), fill_deck((), len(names))))


def decline_downloads(terminal):
    answer(terminal, "MB now?", "n")


def test_without_a_terminal_it_asks_nothing_and_prints_help(home):
    done = subprocess.run([VOICEMOD], input="Ana\n", capture_output=True, text=True, check=True)
    assert "Usage: voicemod" in done.stdout and "Who is playing" not in done.stdout
    assert not home.exists()


def test_the_browser_is_offered_first_and_one_ctrl_c_leaves_its_lobby(home):
    # The settings cannot name an address, and a test must listen on loopback alone.
    on_loopback = "from voicemod.devices.phones import server; server.EVERYWHERE = '127.0.0.1'"
    (home / "config").mkdir(parents=True)
    (home / "config/settings.yaml").write_text("port: 0")
    command = [sys.executable, "-c", f"{on_loopback}; from voicemod.cli.main import main; main()"]
    with PtyScreen(command, env=NO_SOUND | {"BROWSER": "true"}) as terminal:
        terminal.wait_for("Names:")
        assert terminal.text.index("host from a browser") < terminal.text.index("Who is playing?")
        terminal.type("\r")
        terminal.wait_for(re.compile(r"The host's page: http://127.0.0.1:\d+/host"))
        terminal.type("\x03")
        assert terminal.wait_exit() == 0
        assert "Go on with: voicemod party" in terminal.scrollback


def test_twelve_pasted_names_reach_the_deal_in_four_answers(card):
    card.loop()
    with PtyScreen([VOICEMOD]) as terminal:
        terminal.wait_for("Names:")
        terminal.type("".join(f"{seat}. {name}\r" for seat, name in enumerate(TWELVE, 1)) + "\r")
        # No default reply: Enter at an unforeseen question might start a download.
        replies = {"MB now?": "n", "Ready?": "straight"}
        replies |= dict.fromkeys(("Which cards", "Try each name by voice?"), "")
        answers = 0
        while not terminal.alternate:
            terminal.until(lambda: QUESTION.search(terminal.text) or terminal.alternate)
            question = terminal.text.rstrip().rpartition("\n\n")[2]
            if not terminal.alternate:
                answer(terminal, "", next(reply for topic, reply in replies.items() if topic in question))
                answers += "Try each name by voice?" not in question
        terminal.wait_for("THE DEAL")
        assert answers <= 4
        terminal.until(lambda: all(f"{seat} {name}" in terminal.text for seat, name in enumerate(TWELVE, 1)))
        assert "Sound check" in terminal.scrollback and "wireless number pad" in terminal.scrollback
    saved = read_game(table_path())
    assert [guest.name for guest in saved.table.guests] == TWELVE
    assert saved.deal is None and "seer" in saved.table.deck


@pytest.mark.parametrize("ending", ["\x03", "\x04"])
def test_a_double_spaced_paste_is_one_list_and_leaving_is_quiet(ending):
    with PtyScreen([VOICEMOD]) as terminal:
        terminal.wait_for("Names:")
        terminal.type("Guests:\r\r" + "\r\r".join(TWELVE))
        terminal.until(lambda: "Kofi" in terminal.text and not select.select([terminal.slave], [], [], 0)[0])
        time.sleep(1)  # A finger is slower than a paste.
        terminal.press("enter")
        answer(terminal, "that is all", "")
        terminal.wait_for(re.compile(r"Which cards, for 12 players.*for 1:", re.DOTALL))
        terminal.type(ending)
        assert terminal.wait_exit() == 1
        assert "Traceback" not in terminal.scrollback and terminal.restored
        assert b"\x1b" not in terminal.output


def test_play_asks_about_all_downloads_at_once_and_only_once(tmp_path):
    (tmp_path / "guests.txt").write_text("\n".join(TWELVE))
    play = [VOICEMOD, "play", tmp_path / "guests.txt"]
    with PtyScreen(play, env=NO_SOUND) as terminal:
        terminal.wait_for("MB now?")
        *sizes, total = map(int, re.findall(r"(\d+) MB", terminal.text))
        assert "Whisper" in terminal.text and "Vosk" in terminal.text and abs(sum(sizes) - total) <= 1
        answer(terminal, "MB now?", "n")
        terminal.wait_for("THE DEAL")
    assert due("en") == ()


def test_play_asks_before_the_full_screen_covers_a_doubt():
    decline(due("en"))
    play = [VOICEMOD, "play", Path(__file__).parents[1] / "files/lists/lastfirst.txt"]
    with PtyScreen(play, env=NO_SOUND) as terminal:
        for line in range(1, 6):
            answer(terminal, f"Line {line}:", "")
        terminal.wait_for("THE DEAL")


def test_a_broken_off_game_is_offered_and_a_guest_joins_after_again(card):
    game = parse_game("players: [Ana, Ben, Cleo, Dev, Eli, Fay]\nseed: 1\nmoves: [dawn]")
    Session.new(game, Settings(speed=2), {BEGUN: ""}).close()
    with PtyScreen([VOICEMOD]) as terminal:
        answer(terminal, "A game was left unfinished", "")
        for shown, keys in [("More", "9"), ("End the game", "end\r"), ("1  Yes", "1"), ("Play again", "1")]:
            terminal.wait_for(re.compile(rf"{shown}\b(?! time)"))
            time.sleep(0.7)  # A confirmation that comes sooner is not meant.
            terminal.type(keys)
        answer(terminal, "Another game?", "players")
        answer(terminal, "Someone joins", "joins")
        terminal.wait_for("Names:")
        terminal.type("Gus\r")
        for topic in ("that is all", "7 Gus", "Another game?"):
            answer(terminal, topic, "")
        terminal.until(lambda: "THE DEAL" in terminal.text and "7 Gus" in terminal.text)


def test_names_are_tried_by_voice_and_one_that_fails_gets_an_alias(card):
    heard = []

    def say_back(seat, words):
        """Again if nothing was heard, for a busy machine drops sound. Nobody says a word twice alike."""
        listening = re.compile(rf"Seat {seat}: say [^\n]*\n +Listening\.\.\.\s*\Z")
        for speed in range(180, 132, -4):
            shown = terminal.until(lambda: listening.search(terminal.text) or QUESTION.search(terminal.text))
            if shown.re is QUESTION:
                answer(terminal, "Try again", "")
                continue
            before = terminal.scrollback.count("Heard ")
            card.speak(np.pad(spoken(words, speed=speed), RATE // 2))
            name = terminal.until(lambda n=before: re.findall(r"Heard (.+)\.", terminal.scrollback)[n:])[0]
            if name != "no name":
                heard.append(name)
                return
        pytest.fail(f"{words} was never heard")

    remembered(["Rebecca", "Christopher", "Michael", "Olivia", "Samuel"])
    with PtyScreen([VOICEMOD], rows=50) as terminal:
        decline_downloads(terminal)
        answer(terminal, "Ready?", "each name")
        say_back(1, "Rebecca")
        say_back(2, "Olivia")
        answer(terminal, "What about Christopher?", "alias")
        terminal.wait_for("What else may the table call Christopher?")
        terminal.type("Captain\r")
        say_back(2, "Captain")
        terminal.wait_for(re.compile(r"say Michael\.\s+Listening"))
        terminal.press("enter")
        answer(terminal, "What about Michael?", "stop")
        terminal.wait_for("2 Christopher (or Captain)")
        assert heard == ["Rebecca", "Olivia", "Christopher"]
    assert read_game(table_path()).table.guests[1].aliases == ("Captain",)
