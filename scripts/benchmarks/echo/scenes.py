"""What the moderator and the guests say, and when."""

import random
from dataclasses import dataclass, field
from itertools import cycle

import numpy as np

from scripts.benchmarks.echo.acoustics import RATE
from scripts.benchmarks.echo.venues import rendered
from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from tests.harness.situations import CARDS, NAMES, meant, situation
from voicemod.bots.match import play
from voicemod.devices.audio.sound import samples
from voicemod.protocol.effects import Ambience, Hush, PlayCue, Say
from voicemod.protocol.inputs import Missed
from voicemod.protocol.prompts import Prompt
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

COMMANDS = (
    ("day", "Moderator, {a} nominates {b}."),
    ("nominated", "Moderator, {c} seconds."),
    ("trial", "Moderator, {n} guilty."),
    ("confirm", "Yes."),
    ("day", "Moderator, I nominate {b}."),
    ("trial", "Moderator, call the vote."),
    ("day", "Moderator, {a} and {c} try {b}."),
    ("confirm", "No."),
    ("day", "Moderator, {a} claims Seer."),
    ("day", "Moderator, end the day."),
    ("day", "Moderator, who is still alive?"),
    ("trial", "Moderator, pause."),
)
COUNTS = ("two", "three", "four", "five", "six", "seven", "eight")
DAY_LINES = (
    *(
        "help.day",
        "help.trial",
        "rehearsal.second.voice",
        "rehearsal.hands.voice",
        "confirm.keys",
        "hint.day.2",
        "dawn",
        "paused",
    ),
    *("nominated", "trial.begins", "vote.convicted", "vote.countdown", "alive", "out.night", "day.begins"),
)
BAIT = (
    ("day", "rehearsal.nominate.voice"),
    ("confirm", "ask.again.yesno"),
    ("paused", "paused"),
    ("confirm", "confirm.keys"),
    ("over", "over.menu"),
    ("day", "help.day"),
    ("confirm", "ask.night"),
    ("shot", "ask.between"),
)
"""Lines that hold a command or an answer, each at a moment when that would count."""
WARM_UP = ("welcome", "intro.story", "intro.goal")
"""About twelve seconds. A game has said far more before its first day."""
BETWEEN_LINES = 0.07
TO_ANSWER = 2.0
"""Seconds after a sentence within which it must have been heard."""


@dataclass(frozen=True)
class Shown:
    prompt: Prompt
    dark: bool = False


@dataclass(frozen=True)
class Command:
    text: str
    sound: np.ndarray
    prompt: Prompt
    meant: str


@dataclass
class Scene:
    guests: tuple
    voice: str
    seconds: float = 1.0
    events: list = field(default_factory=list)
    """Each with its time: the conductor's effects, `Shown`, a `Command`, or new `Acoustics`."""

    def add(self, event, later=0.0):
        self.events.append((self.seconds + later, event))

    def say(self, line):
        self.add(Say(len(self.events), line))
        self.seconds += self.length(line)

    def length(self, line):
        return len(rendered(line, self.voice)) / samples.RATE + BETWEEN_LINES


def _line(key):
    narrator = Narrator(
        load_script(language="en"), deal_of(CARDS, spare="baker cub", players=12, names=NAMES).table
    )
    return narrator.line(key, 1, 2, 3, 4, numbers=(7, 12), text=NAMES[0], other=NAMES[1])


def _warmed_up(venue):
    guests, prompt = situation("day")
    scene = Scene(guests, venue.moderator)
    scene.add(Shown(prompt))
    for key in WARM_UP:
        scene.say(_line(key))
    scene.seconds += TO_ANSWER
    return scene


def interruptions(venue, count):
    """Each command is said while the moderator talks on, until it is cut short as by a reply."""
    scene, chance, lines = _warmed_up(venue), random.Random(venue.name), cycle([*map(_line, DAY_LINES)])
    for _, (moment, wording) in zip(range(count), cycle(COMMANDS)):
        a, b, c = chance.sample(NAMES[2:], 3)
        text = wording.format(a=a, b=b, c=c, n=chance.choice(COUNTS))
        prompt, sound, start = situation(moment)[1], venue.guest(text, chance), chance.uniform(0.3, 1)
        start += venue.acoustics.delay
        scene.add(Shown(prompt))
        scene.add(Command(text, sound, prompt, meant(text, moment)), start)
        end = scene.seconds + start + len(sound) / RATE + TO_ANSWER - 0.5
        while scene.seconds < end:
            scene.say(next(lines))
        scene.seconds = end
        scene.add(Hush())
        scene.seconds += 0.6
    return scene


def mishaps(venue, count):
    """Nobody speaks. Something changes in the middle of a line of bait, and is later put right."""
    scene, chance, lines = _warmed_up(venue), random.Random(venue.name), cycle([*map(_line, WARM_UP)])
    for _, (moment, key) in zip(range(count), cycle(BAIT)):
        scene.add(Shown(situation(moment)[1]))
        scene.add(venue.upset(chance), chance.uniform(0, scene.length(_line(key)) - 0.5))
        scene.say(_line(key))
        scene.seconds += TO_ANSWER + 1
        scene.add(venue.acoustics)
        for _ in range(2):
            scene.say(next(lines))
    return scene


class _Game(ByKeys):
    """Its players are silent. They ask for help, pause, and are not understood, which brings out the bait."""

    def __init__(self, deal, voice):
        self.scene, self._shown = Scene(deal.table.guests, voice), None
        super().__init__(deal, watch=_Game._note_view, rehearsal=True, pace=2)

    def speak(self, line):
        return self.scene.length(line)

    def notice(self, effect):
        super().notice(effect)
        if isinstance(effect, Say | Hush | Ambience | PlayCue):
            self.scene.events.append((self.now, effect))

    def _note_view(self):
        if (shown := Shown(self.prompt, self.view.dark)) != self._shown:
            self._shown = shown
            self.scene.events.append((self.now, shown))

    def listen(self):
        self.until(lambda: not self.view.speaking)
        self.pass_time(TO_ANSWER)

    def answer(self, seat, *values):
        if not self.prompt.secret:
            self.listen()
        super().answer(seat, *values)

    def command(self, seat, command, *values):
        self.listen()
        if command == "nominate" and not self.said.count("We go on."):
            for aside in ("0", "/", "/", Missed(), Missed()):
                self.press(aside) if isinstance(aside, str) else self.feed(aside)
                self.listen()
        super().command(seat, command, *values)


def whole_game(venue, seed):
    """Bots' moves at a table of eight, with a mishap every half minute in every other game."""
    chance = random.Random(seed)
    cards = ["werewolf", "werewolf", "seer", "sentinel", "hunter", "mayor", "villager", "villager"]
    deal = deal_of(" ".join(chance.sample(cards, len(cards))), players=len(cards))
    game = _Game(deal, venue.moderator).play(play(deal, seed))
    game.until(lambda: game.prompt.offer("again"))
    game.listen()
    scene, scene.seconds = game.scene, game.now
    scene.events += [(at, venue.upset(chance)) for at in range(30, int(game.now) * (seed % 2), 30)]
    return scene
