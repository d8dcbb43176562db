"""The benchmark's rows: which sayings are heard in which settings."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from scripts.benchmarks.hearing import cases, mixing
from scripts.benchmarks.hearing.cases import Party
from scripts.benchmarks.hearing.material import Material, NoSuchNoise, load
from scripts.benchmarks.hearing.mixing import LEVEL, RATE
from scripts.benchmarks.hearing.scenes import (
    BABBLE,
    CLEAN,
    KITCHEN,
    PITCHES,
    ROOMS,
    WHISPERED,
    Saying,
    Scene,
    Setting,
    stage,
)
from scripts.benchmarks.hearing.talk import table_talk
from voicemod.words.language import load_language

PARTS = ("orders", "words", "commands", "everyday", "corrections", "noises", "talk", "read-backs")
BY_SEAT = 0.15
BEFORE, STRETCH = 8, 7
"""Seconds of table talk before a read-back ends, and after. A bare answer must begin in the first five."""


@dataclass(frozen=True)
class Suite:
    title: str
    sayings: list[Saying]
    settings: list[Setting]
    draws: int = 1
    """How many stretches of noise each saying is heard in."""


def suites(part: str, material: Material, party: Party) -> Iterator[Suite]:
    everywhere = [CLEAN, *BABBLE, *ROOMS[:2]]
    if part == "orders":
        yield Suite("orders", cases.orders(material), KITCHEN)
    elif part == "words":
        yield Suite("yes and no", cases.words(material, party, "yesno"), everywhere, 3)
        yield Suite("seats and names", cases.words(material, party, "seat", "name"), everywhere, 3)
        rows = [{"situation": "who", "text": "{a}.", "means": "{a}"}] * 12
        names = [*cases.words(material, party, "seat", "name"), *cases.sentences(rows, party)]
        secret = [replace(each, prompt=replace(each.prompt, secret=True)) for each in names]
        yield Suite("secret seats and names", secret, [WHISPERED])
        yield Suite("other words", cases.words(material, party, "other"), [CLEAN, *BABBLE], 2)
    elif part == "commands":
        tables, draws = (3, 1) if party.language == "en" else (1, 2)  # Kokoro is slow to render.
        plain = cases.sentences(cases.plain_rows(party.language) * tables, party, BY_SEAT)
        yield Suite("plain commands", plain, [CLEAN, *BABBLE, *ROOMS, *PITCHES], draws)
        wake, answers = (language := load_language(party.language)).wake.capitalize(), language.answers
        rows = [
            {"situation": "confirm", "text": f"{wake}{comma} {answers[means][0]}{stop}", "means": means}
            for means, comma, stop in product(("yes", "no"), (",", ""), ".!")
        ]
        yield Suite("yes and no after the wake word", cases.sentences(rows * 2, party), ROOMS[:2], 2)
    elif part == "corrections":
        yield Suite("corrections after a pause", list(cases.after_a_pause(party)), [CLEAN])
    elif part == "noises":
        yield Suite("noises, for an answer", list(cases.noises(material, party)), [CLEAN])
    elif part == "everyday":
        answers = party.rows("answers")
        confirming = [
            row for row in answers if row["situation"] == "confirm" and row["means"] in ("yes", "no")
        ]
        others = [row for row in answers if row not in confirming]
        yield Suite("everyday commands", cases.sentences(party.rows("commands"), party), [CLEAN, BABBLE[0]])
        yield Suite("ways to say yes and no", cases.sentences(confirming, party), [CLEAN])
        yield Suite("other answers", cases.sentences(others, party), [CLEAN])
        yield Suite("second thoughts", cases.sentences(party.rows("second-thoughts"), party), [CLEAN])


def scenes(
    suite: Suite, setting: Setting, material: Material, share: float
) -> Iterator[tuple[Saying, Scene]]:
    """An even `share` of them. None, if the folder lacks the setting's noise."""
    every = [
        (saying, draw) for draw in range(suite.draws if setting.noise else 1) for saying in suite.sayings
    ]
    chosen = sorted(random.Random(setting.title).sample(range(len(every)), round(share * len(every))))
    with suppress(NoSuchNoise):
        for number in chosen:
            yield (
                every[number][0],
                stage(every[number][0], setting, material, f"{suite.title} {setting} {number}"),
            )


def _with_babble(sound: np.ndarray, material: Material, chance: random.Random) -> np.ndarray:
    babble = mixing.stretch(material.noise("babble", chance), len(sound), chance)
    return sound + babble * np.float32(LEVEL / babble.std() * 10**-0.5)


def idle_talk(material: Material, party: Party, minutes: int) -> Iterator[tuple[str, Saying, np.ndarray]]:
    """Sound in which no command may be heard: its title, what the moderator expects, and the sound."""
    day, trial = (cases.silence(name, party) for name in ("day", "trial"))
    for clip in material.clips("talk"):
        yield "read English", day, load(clip.path)
    babble = material.noise("babble", random.Random(0))
    for asked in (day, cases.silence("confirm", party), cases.silence("who", party)):
        for piece in np.array_split(babble, max(1, len(babble) // (5 * RATE))):
            yield "babble, for commands and for answers", asked, piece
    kinds = {
        "table talk of near misses": list(cases.near_misses()) * (party.language == "en"),
        "everyday table talk": party.rows("table-talk")[::3],
    }
    for title, rows in kinds.items():
        sayings = cases.at_one_table(rows, party)
        for minute in range(minutes // 2 * bool(rows)):
            chance = random.Random(f"{title} {minute}")
            sound = table_talk(sayings, 60, chance)
            yield (
                title,
                trial if minute % 4 > 1 else day,
                _with_babble(sound, material, chance) if minute % 2 else sound,
            )


def read_backs(
    material: Material, party: Party, count: int
) -> Iterator[tuple[Saying, np.ndarray, np.ndarray]]:
    """Table talk before a read-back ends, and after. One turn in three is a bare "yeah" or "no"."""
    chat = cases.at_one_table(party.rows("table-talk")[::3], party)
    short = [
        {"situation": "day", "text": text}
        for text in ("Yeah.", "No.", "Yeah, yeah.", "No, no.", "Okay.", "Right.")
    ]
    words = [*cases.at_one_table(short * 2, party), *cases.words(material, party, "yesno")[::2]]
    for number in range(count):
        chance = random.Random(f"read-back {number}")
        sound = table_talk([*chat, *words], BEFORE + STRETCH, chance)[: (BEFORE + STRETCH) * RATE]
        sound = _with_babble(sound, material, chance) if number % 2 else sound
        yield replace(cases.silence("confirm", party), text=str(number)), *np.split(sound, [BEFORE * RATE])
