"""Measure how many everyday wordings are understood as text.

    python -m scripts.benchmarks.wordings [SET...] [--show] [--bare]

A SET is a folder of scripts/benchmarks/wordings. docs/dev/benchmarks.md describes them and the method.
"""

import csv
import io
import random
import re
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import click

from scripts.benchmarks.wordings.asked import CARDS, as_command
from tests.harness.situations import NAMES, READ_BACK, SPANISH_NAMES, in_notation, situation
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.inputs import Act
from voicemod.words.language import Language, load_language
from voicemod.words.understanding import understand

FOLDER = Path(__file__).parent
HELD_OUT = "held-out"
TABLES = (
    NAMES,
    ("Will", "Mark", "Jess", "Noah", "Mary Jane", "Zoë", *NAMES[6:]),
    ("Priya", "Jess", "Will", *NAMES[3:]),
)
SPANISH_TABLES = (
    SPANISH_NAMES,
    ("Luz", "Íñigo", "María José", "Ángel", "Paz", "Salvador", *NAMES[6:]),
    NAMES,
)
COUNTS = [count for count in range(2, 12) if count != READ_BACK]
NOTHING = "nothing"


@dataclass(frozen=True)
class Wording:
    part: str
    situation: str
    names: tuple[str, ...]
    text: str
    means: str
    first: str
    """What a second thought said at first."""


def language_of(folder: Path) -> Language:
    return load_language("es" if folder.name.startswith("es-") else "en")


def wordings(folder: Path, bare: bool) -> list[Wording]:
    found, language = [], language_of(folder)
    tables, roles = SPANISH_TABLES if language.id == "es" else TABLES, language.cards()
    for path in sorted(folder.glob("*.tsv")):
        for number, row in enumerate(csv.DictReader(io.StringIO(path.read_text("utf-8")), delimiter="\t")):
            chance, names = random.Random(number), tables[number % len(tables)]
            n, m = chance.sample(COUNTS, 2)
            while "{m}" in row["text"] and n + m > len(names):  # No vote has more hands than voters.
                n, m = chance.sample(COUNTS, 2)
            card, players = chance.choice(CARDS), dict(zip("abc", names, strict=False))
            spell = language.answers["numbers"].__getitem__ if number % 2 else str
            name = roles[card].name
            the_card = " ".join((*roles[card].articles[:1], name))
            text = row["text"].format(**players, n=spell(n), m=spell(m), card=name, the_card=the_card)
            means, first = (
                re.sub(
                    r"\b(Villager|Werewolf)\b", lambda name: BUILT_IN.find(name[0]), row.get(key) or ""
                ).format(**players, n=n, m=m, card=card, id=card)
                for key in ("means", "first")
            )
            text = re.sub(r"[,.?!¿¡]", "", text).lower() if bare else text
            part = "yes and no" if row["situation"] == "confirm" and means != NOTHING else path.stem
            found.append(Wording(part.replace("-", " "), row["situation"], names, text, means, first))
    return found


def heard_of(case: Wording, language: Language) -> object:
    guests, prompt = situation(case.situation, case.names, language.id)
    meant = understand(case.text, guests, prompt, language)
    means = "" if case.means == NOTHING else case.means
    return (meant.asked and as_command(meant.asked, guests, prompt, language, means)) or meant.heard


def verdict(case: Wording, heard: object, got: str) -> str:
    # There is one nominee, so naming them changes nothing.
    got = got.replace("'", "")
    got = re.sub(rf"^(second .+) {case.names[1]}$", r"\1", got)
    if got == case.means:
        return "right"
    if (case.first and got == case.first) or {got, case.means} == {"yes", "no"}:
        return "as first said, or the opposite"
    # A blank that the wording should have filled brings a question, and nothing is done yet.
    half = "?" in got and re.fullmatch(re.escape(got).replace(r"\?", ".+"), case.means or "")
    if isinstance(heard, Act) and not (
        got.endswith("?") and got != "second ?" and (half or got == "hands ?")
    ):
        return "something else"
    return (
        "right"
        if case.means == NOTHING and not (case.part == "table talk" and heard)
        else "asked or passed over"
    )


def report(title: str, cases: list[Wording], results: list, show: bool) -> None:
    counts: dict[str, Counter] = defaultdict(Counter)
    for case, heard in zip(cases, results, strict=True):
        got = in_notation(heard, situation(case.situation, case.names)[1])
        counts[case.part][mark := verdict(case, heard, got)] += 1
        if show and mark != "right":
            print(f"{mark}: [{case.situation}] {case.text} -> {got or NOTHING}, not {case.means}")
    marks = ("right", "asked or passed over", "something else", "as first said, or the opposite")
    print(f"\n| {title} | {' | '.join(marks)} |\n{'|---' * (len(marks) + 1)}|")
    for part, count in counts.items():
        others = " | ".join(str(count[mark]) for mark in marks[1:])
        print(f"| {part} ({count.total()}) | {count['right'] / count.total():.1%} | {others} |")


@click.command(help=__doc__)
@click.argument(
    "sets", nargs=-1, type=click.Choice(sorted(p.name for p in FOLDER.iterdir() if any(p.glob("*.tsv"))))
)
@click.option("--show", is_flag=True, help="List the wordings that fail. Never those that are held out.")
@click.option("--bare", is_flag=True, help="Take out all capitals and punctuation.")
def main(sets, show, bare) -> None:
    for name in sets or ["tuning"]:
        cases, results, seconds = wordings(FOLDER / name, bare), [], []
        language = language_of(FOLDER / name)
        for case in cases:
            situation(case.situation, case.names, language.id)
            began = time.process_time()
            results.append(heard_of(case, language))
            seconds.append(time.process_time() - began)
        report(f"{name}, now", cases, results, show and not name.endswith(HELD_OUT))
        median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
        print(
            f"\nMilliseconds: median {median * 1e3:.1f}, 95th {high * 1e3:.1f}, first {seconds[0] * 1e3:.0f}."
        )


if __name__ == "__main__":
    main()
