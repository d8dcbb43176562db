"""What is said to the benchmark's moderator: real words, orders, and sentences that Piper speaks."""

import csv
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from scripts.benchmarks.hearing.material import Material, load
from scripts.benchmarks.hearing.mixing import RATE, span, stretch
from scripts.benchmarks.hearing.scenes import Saying
from scripts.benchmarks.hearing.synthetic import (
    SPANISH_TUNING_VOICES,
    SPANISH_VOICES,
    TUNING_VOICES,
    VOICES,
    spoken,
)
from tests.harness.situations import READ_BACK, in_notation, situation
from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot
from voicemod.words.commands import ANSWERS
from voicemod.words.language import load_language
from voicemod.words.understanding import understand

TUNING_NAMES = (
    "Ana Ben Cleo Dev Eli Fay Gus Hana Ivan Jo Marvin Sheila "
    "Karim Lucy Mateo Nadia Oscar Priya Quentin Rosa Sam Tariq Uma Victor Wendy"
)
HELD_OUT_NAMES = (
    "Alice Bruno Chen Dora Emeka Farah George Imogen Kofi Luis Marvin Sheila "
    "Aisha Boris Carmen Dmitri Elena Felix Grace Hiro Jamal Keiko Noor Pablo Zoe"
)
SPANISH_TUNING_NAMES = (
    "Lucía Javier Carmen Diego Inés Pablo Rosa Andrés Marta Hugo Sofía Raúl Elena Mateo Nuria Tomás"
)
SPANISH_HELD_OUT_NAMES = (
    "Alba Joaquín Beatriz Sergio Ximena Gonzalo Pilar Íñigo "
    "Valeria Ramón Dolores Felipe Noelia Óscar Teresa Jesús"
)
CARDS = ("seer", "sentinel", "hunter", "copycat")
"""For claims and questions."""
TABLES = 12
SCRIPTS = Path(__file__).parent.parent
NOTHING = "nothing"

Row = dict[str, str]


@dataclass(frozen=True)
class Party:
    """The guests and the voices of one half."""

    size: int
    held_out: bool
    other_voices: tuple[str, ...] = ()
    language: str = "en"

    @property
    def voices(self) -> tuple[str, ...]:
        halves = (SPANISH_TUNING_VOICES, SPANISH_VOICES) if self.language == "es" else (TUNING_VOICES, VOICES)
        return self.other_voices or halves[self.held_out]

    def table(self, number: int | None = None) -> tuple[str, ...]:
        """Each `number` seats other guests. With none, the two whose names are recorded are among them."""
        spanish, english = (SPANISH_TUNING_NAMES, SPANISH_HELD_OUT_NAMES), (TUNING_NAMES, HELD_OUT_NAMES)
        names = (spanish if self.language == "es" else english)[self.held_out].split()
        return tuple(names[: self.size] if number is None else random.Random(number).sample(names, self.size))

    def rows(self, name: str) -> list[Row]:
        """Of the half's model-written wordings."""
        half = "es-" * (self.language == "es") + ("held-out" if self.held_out else "tuning")
        return rows(SCRIPTS / "wordings" / half / f"{name}.tsv")


def rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def plain_rows(language: str = "en") -> list[Row]:
    """The first release's wordings, or their like in Spanish."""
    return rows(SCRIPTS / "hearing" / ("es-plain.tsv" if language == "es" else "plain.tsv"))


@cache
def who(names: tuple[str, ...]) -> Prompt:
    choices = tuple(Choice(name, name, seat) for seat, name in enumerate(names, 1))
    return Prompt(question="Who?", slots=(Slot(Kind.PLAYER, "Who?", choices),))


def words(material: Material, party: Party, *kinds: str) -> list[Saying]:
    names = party.table()
    guests, confirm = situation("confirm", names)
    found = []
    for clip in material.clips(*kinds):
        if clip.kind == "yesno":
            asked, meant = confirm, clip.text
        elif clip.kind == "seat":
            asked, meant = who(names), names[ANSWERS["numbers"].index(clip.text) - 1]
        else:
            asked, meant = who(names), clip.text.title() * (clip.kind == "name")
        found.append(Saying(clip.text, partial(load, clip.path), guests, asked, meant))
    return found


def orders(material: Material) -> list[Saying]:
    return [
        Saying(path.name, partial(load, path), (), Prompt(), str(sorted(slots.items())), after_key=True)
        for path, slots in material.orders().items()
    ]


def sentences(lines: Iterable[Row], party: Party, by_seat: float = 0) -> list[Saying]:
    """Each row with its blanks filled. `by_seat` is how often a player is named by seat."""
    lines = list(lines)
    return [
        _saying(row, party, party.table(at * TABLES // len(lines)), at, by_seat)
        for at, row in enumerate(lines)
    ]


def after_a_pause(party: Party) -> Iterator[Saying]:
    """The second thoughts that follow a whole command, each after two pauses of up to two seconds."""
    language = load_language(party.language)
    for saying in sentences(party.rows("second-thoughts"), party):
        for mark in re.finditer(r"[,.?!] ", saying.text):
            first, rest = f"{saying.text[: mark.start()]}.", saying.text[mark.end() :]
            heard = understand(first, saying.guests, saying.prompt, language).heard
            if saying.forbidden and in_notation(heard, saying.prompt) == saying.forbidden:
                chance = random.Random(saying.text)
                voice = chance.choice(party.voices)
                for pause in (chance.uniform(0.3, 1), chance.uniform(1, 2)):
                    yield replace(saying, voice=partial(_with_pause, first, pause, rest, voice))
                break


def _with_pause(first: str, pause: float, rest: str, voice: str) -> np.ndarray:
    one, other = spoken(first, voice), spoken(rest, voice)
    one, other = one[: round(span(one)[1] * RATE)], other[round(span(other)[0] * RATE) :]
    return np.concatenate([one, np.zeros(round(pause * RATE), np.float32), other])


def noises(material: Material, party: Party) -> Iterator[Saying]:
    """Claps, clinks and thumps: the loudest moment in a few seconds of party noise, which then dies away."""
    for number in range(100):
        chance = random.Random(f"noise {number}")
        sound = stretch(material.noise("party", chance), 4 * RATE, chance)
        piece = sound[max(np.abs(sound[: 3 * RATE]).argmax() - RATE // 50, 0) :][:RATE]
        piece = piece * np.exp(-np.arange(RATE, dtype=np.float32) / RATE / chance.uniform(0.08, 0.4))
        yield replace(silence("confirm" if number % 4 else "who", party), voice=piece.copy)


def at_one_table(lines: Iterable[Row], party: Party) -> list[Saying]:
    """Sentences to make table talk of. Each names other guests of the usual table."""
    names = party.table()
    return [_saying(row, party, names, at, 0, shuffled=True) for at, row in enumerate(lines)]


def silence(moment: str, party: Party) -> Saying:
    """Nothing is said to the moderator, at the usual table."""
    return Saying("", lambda: np.zeros(0, np.float32), *_situation(moment, party.table(), party.language), "")


def _saying(
    row: Row, party: Party, names: tuple[str, ...], number: int, by_seat: float, shuffled: bool = False
) -> Saying:
    chance = random.Random(f"{number} {row['text']}")
    a, b, c = chance.sample(names, 3) if shuffled else names[:3]
    n, m = chance.sample([count for count in range(2, 12) if count != READ_BACK], 2)
    card = chance.choice(CARDS)
    values = {"a": a, "b": b, "c": c, "n": n, "m": m, "card": card, "id": card}
    language = load_language(party.language)
    numbers, role = language.answers["numbers"], language.cards()[card]
    said = values | {"n": numbers[n], "m": numbers[m], "card": role.name}
    said["the_card"] = " ".join((*role.articles[:1], role.name))
    said |= {
        key: f"{language.answers['seat'][0]} {seat}"
        for seat, key in enumerate("abc", 1)
        if chance.random() < by_seat
    }
    meant, first = (
        re.sub(r"\b(Villager|Werewolf)\b", lambda name: name[0].lower(), row.get(key) or "").format(**values)
        for key in ("means", "first")
    )
    text, opposite = row["text"].format(**said), {"yes": "no", "no": "yes"}.get(meant, "")
    text = text.replace(" a asiento ", " al asiento ")
    voice = partial(spoken, text, chance.choice(party.voices))
    guests, prompt = _situation(row["situation"], names, party.language)
    return Saying(text, voice, guests, prompt, meant.replace(NOTHING, ""), first or opposite)


def _situation(moment: str, names: tuple[str, ...], language: str) -> tuple[tuple[Guest, ...], Prompt]:
    return (situation("day", names)[0], who(names)) if moment == "who" else situation(moment, names, language)


def near_misses() -> Iterator[Row]:
    """Talk about the game that is full of its commands, and of words like the wake word."""
    for text in (SCRIPTS / "hearing/near-misses.txt").read_text(encoding="utf-8").splitlines():
        yield {"situation": "day", "text": text, "means": NOTHING}
