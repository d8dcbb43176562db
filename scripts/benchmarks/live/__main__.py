"""Measure the live moderator: how soon it answers a voice or a key, how soon it starts, and its memory.

Run it from the checkout as `python -m scripts.benchmarks.live`, on Linux with nothing else at work. It needs
PulseAudio and the extras dev and piper, and downloads the models that it lacks. The moderator is the
real command, with its full screen on a terminal, and a virtual speaker that is looped into its microphone.
"""

import random
import signal
import tempfile
import time
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import soundfile

from scripts.benchmarks.hearing.mixing import RATE, in_room, levelled, made_up_room
from scripts.benchmarks.hearing.synthetic import spoken
from scripts.benchmarks.live.rig import (
    chatter,
    cpu_seconds,
    first_sound,
    is_silent,
    megabytes,
    quarter_core,
    speech_end,
)
from scripts.benchmarks.phones import stutters
from tests.harness.house import House, signal_family
from tests.harness.short_games import deal_of
from tests.harness.soundcard import SoundCard, until
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed
from voicemod.words.commands import ANSWERS

CARDS = "werewolf werewolf seer sentinel hunter mayor"
ENGINES = {"best": ("whisper-tiny.en", "minilm", "en_US-ljspeech-medium"), "fall-back": ()}
GUEST = "en_US-john-medium"
FIRM_YES = "Moderator, yes."
PATIENCE = 4
"""Seconds after which a command counts as unanswered."""
LOGGED = """
from voicemod.devices.console import Console
Console.print = lambda _, text, log=open("said.txt", "w", 1): print(text, file=log)
"""
BASELINE = "from scripts.benchmarks.live.baseline import install; install()"


@dataclass(frozen=True)
class Turn:
    words: str
    keys: str
    """The same, on the number pad."""
    reply: str

    @property
    def kind(self):
        return "command" if self.words.startswith("Moderator") else "answer"


def trial(table, chance):
    """A trial that is taken back, so that the day never ends."""
    seats = a, b, c = chance.sample(table.seats, 3)
    nominator, accused, seconder = map(table.name, seats)
    hands = chance.randrange(2, 10)
    return [
        Turn(
            f"Moderator, {nominator} nominates {accused}.",
            f"1{a}\r{b}\r",
            f"{nominator} nominates {accused}.",
        ),
        Turn(f"Moderator, {seconder} seconds.", f"2{c}\r", f"{seconder} seconds."),
        Turn(f"Moderator, {ANSWERS['numbers'][hands]} guilty.", f"4{hands}\r", f"{hands} guilty"),
        Turn("No.", "0", "Never mind."),
        Turn("Moderator, undo that.", "8", "I am about to take this back"),
        Turn("Yes.", "1", "Taken back."),
    ]


class Bench:
    def __init__(self, folder, cache, models, card, deal, echo, prelude):
        self.deal, self.echo, self.prelude = deal, echo, prelude
        self.card, self.house = card, House(folder / "home", cache or folder / "cache")
        self.house.set(speed=1, pace="normal", day_minutes=600, trial_seconds=3600)
        self.house.connect(card)
        self.house.env["PYTHONPATH"] = str(Path(__file__).resolve().parents[3])
        for name in models:
            (self.house.folder / "data/models" / name).symlink_to(installed(name) or download(name))
        self.speaker, self.microphone = card.record("spk"), card.record("mic")

    @contextmanager
    def launched(self, moves=None, prelude=""):
        """Gives the seconds to its first word."""
        self.house.lay(self.deal, moves)
        until(lambda: is_silent(self.speaker, 0.3))
        mark, began = len(self.speaker.arrivals), time.monotonic()
        with self.house.on_a_terminal("play", "party.yaml", prelude=self.prelude + prelude) as self.terminal:
            self.pid = self.terminal.process.pid
            try:
                yield first_sound(self.speaker, mark, 60) - began
            finally:
                signal_family(self.pid, signal.SIGKILL)

    @contextmanager
    def by_day(self, prelude=""):
        with self.launched(["dawn"], LOGGED + prelude):
            until(lambda: "It is day 1." in self.said())
            self.hush()
            time.sleep(5)  # The hearing is loaded.
            yield

    def said(self):
        return (self.house.folder / "said.txt").read_text().splitlines()

    def hush(self):
        """Let the moderator finish, and fall silent for longer than it does between two lines."""
        time.sleep(0.3)
        until(lambda: is_silent(self.speaker, 0.7), 120)

    def start_over(self):
        """Take back whatever has been done, or was misheard."""
        for _ in range(10):
            self.enter("/" * ("PAUSED" in self.terminal.text) + "-")
            if len(self.house.history.moves) == 1:
                return
            self.enter("8", "1")
        raise click.ClickException(f"The keys took nothing back. The moderator said: {self.said()[-4:]}")

    def enter(self, *commands):
        """Each after the last has been answered, for a yes that comes at once is taken for a slip."""
        for keys in commands:
            self.terminal.type(keys)
            self.hush()

    def first_run(self):
        """The seconds to the first word and to the last phrase's rendering, and the most memory meanwhile."""
        began = time.monotonic()
        with self.launched() as first_word:
            phrases, grew, peak = 0, time.monotonic(), 0
            while time.monotonic() < grew + 8:
                peak = max(peak, megabytes(self.pid))
                if (count := len(list(self.house.folder.glob("cache/phrases/*")))) > phrases:
                    phrases, grew = count, time.monotonic()
                time.sleep(0.1)
        return first_word, grew - began, peak

    def first_night(self):
        """The seconds until the first call of the night, where the players know their cards."""
        began = time.monotonic()
        with self.launched([], LOGGED):
            until(lambda: any("open your eyes" in line for line in self.said()), 600)
            return time.monotonic() - began

    def launch(self):
        with self.launched() as first_word:
            return first_word

    def key(self, key):
        time.sleep(random.uniform(0, 0.1))
        mark, pressed = len(self.speaker.arrivals), time.monotonic()
        self.terminal.type(key)
        delay = first_sound(self.speaker, mark, 30) - pressed
        self.hush()
        return delay

    def keys(self, count):
        """Key 1 is answered with "Who nominates?", and minus with "Never mind"."""
        return [self.key(key) for _ in range(count // 2) for key in "1-"]

    def say(self, turn):
        """The seconds to the reply; `None` if there was none, or a wrong one."""
        firm = turn.words == "Yes." and self.said()[-1].endswith("Say moderator first.")
        dry = spoken(FIRM_YES if firm else turn.words, GUEST)
        clip = (levelled(in_room(dry, made_up_room(0)) if self.echo else dry) * 32768).astype(np.int16)
        marks, count = (len(self.microphone.arrivals), len(self.speaker.arrivals)), len(self.said())
        self.card.speak(np.pad(clip, (RATE // 5, 0)))
        answered = first_sound(self.speaker, marks[1], PATIENCE)
        right = answered and "".join(self.said()[count:]).startswith(turn.reply)
        return answered - speech_end(clip, dry, self.microphone, marks[0]) if right else None

    def replies(self, trials):
        delays = {"command": [], "answer": []}
        for turns in trials:
            for at, turn in enumerate(turns, 1):
                self.hush()
                delays[turn.kind].append(delay := self.say(turn))
                if delay is None:
                    self.start_over()
                    self.enter(*(each.keys for each in turns[:at]))
            self.start_over()
            if not any(delays["command"]):
                break
        return delays

    def listening(self, seconds=20):
        """The share of one core that all its processes take."""
        self.hush()
        before = cpu_seconds(self.pid)
        time.sleep(seconds)
        return (cpu_seconds(self.pid) - before) / seconds


def report(what, delays):
    times = [delay for delay in delays if delay is not None]
    median, high, most = np.percentile(times, (50, 95, 100)) if times else [np.nan] * 3
    click.echo(f"  {what:40}{median:8.3f}{high:8.3f}{most:8.3f}{len(times):6} of {len(delays)}")


def measure(bench, rooms, trials, baseline, brief):
    if not (brief or any(bench.house.folder.glob("cache/phrases/*"))):
        first_word, rendered, peak = bench.first_run()
        click.echo(
            f"  first run: first word {first_word:.2f} s, all rendered {rendered:.0f} s, peak {peak:.0f} MB"
        )
    click.echo(f"  {'seconds to the first sound':40}  median     p95    most  answered rightly")
    report("launch", [bench.launch() for _ in range(1 if brief else 5)])
    for name, prelude in {"": "", "baseline, ": BASELINE}.items() if baseline else [("", "")]:
        with bench.by_day(prelude):
            report(f"{name}key", bench.keys(6 if prelude or brief else 20))
            for room, noise in rooms.items():
                with nullcontext() if noise is None else chatter(bench.card, noise):
                    time.sleep(0 if noise is None else 5)
                    for kind, delays in bench.replies(trials[: baseline if prelude else None]).items():
                        report(f"{name}{kind}, {room}", delays)
                    if not (prelude or brief) and noise is not None:
                        click.echo(f"  listening to chatter: {bench.listening():.0%} of one core")
            if not prelude:
                click.echo(f"  memory in play: {megabytes(bench.pid):.0f} MB")
    played = np.frombuffer(b"".join(block for _, block in bench.speaker.arrivals), np.int16)
    click.echo(f"  stutters: {stutters(played)}")


@click.command(help=__doc__)
@click.option("--babble", type=click.Path(exists=True), help="16 kHz party noise, to mix in at 10 dB.")
@click.option("--engines", type=click.Choice(list(ENGINES)), multiple=True, help="By default, both.")
@click.option("--trials", default=6, show_default=True, help="Each is four commands and two answers.")
@click.option("--baseline", default=3, show_default=True, help="How many of them the baseline gets.")
@click.option("--players", type=click.IntRange(10, 30), default=12, show_default=True)
@click.option("--echo", is_flag=True, help="Give the guest's voice the echo of a room.")
@click.option("--cache", type=Path, help="Keep the rendered speech here, to spare the next first run.")
@click.option("--quarter", is_flag=True, help="Leave it a quarter of one core, as a stand-in for a Pi 4.")
@click.option("--brief", is_flag=True, help="Little but the replies and the memory.")
def main(babble, engines, trials, baseline, players, echo, cache, quarter, brief):
    deal = deal_of(CARDS, players=players)
    chance, rooms = random.Random(1), {"quiet": None}
    script = [trial(deal.table, chance) for _ in range(trials)]
    for words in (FIRM_YES, *(turn.words for turns in script for turn in turns)):
        spoken(words, GUEST)
    if babble:
        noise = soundfile.read(babble, dtype="float32")[0]
        rooms["chatter at 10 dB"] = (noise * 0.05 / noise.std() * 10 ** (-10 / 20) * 32768).astype(np.int16)
    for name in engines or ENGINES:
        click.echo(name)
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(SoundCard()) as card,
            quarter_core() if quarter else nullcontext("") as prelude,
        ):
            card.loop()
            new = Bench(Path(folder, "new"), None, ENGINES[name], card, deal, echo, prelude)
            click.echo(f"  from a first start to the night's first call: {new.first_night():.0f} s")
            bench = Bench(Path(folder), cache and cache.resolve(), ENGINES[name], card, deal, echo, prelude)
            measure(bench, rooms, script, baseline, brief)


if __name__ == "__main__":
    main()
