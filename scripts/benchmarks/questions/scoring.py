"""What the moderator makes of a typed sentence, at a table of twelve on its second day."""

import csv
from functools import cache
from pathlib import Path

from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from tests.harness.situations import SPANISH_NAMES
from voicemod.devices.typed.reading import read_line
from voicemod.protocol.inputs import Act, Asked, Source, Written
from voicemod.words.language import SHAPES
from voicemod.words.questions.matcher import matcher_for
from voicemod.words.questions.subjects import UNRELATED, Inquiry

TUNING = Path(__file__).with_name("tuning")
NAMES = {
    "en": ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"),
    "es": SPANISH_NAMES,
}
CARDS = "seer hunter mayor werewolf deadliest governor witch villager villager doctor sentinel werewolf"
DAY = ("werewolves 8", "dawn", "leave 9")
MOMENTS = {"day": DAY, "nominated": (*DAY, "nominate 1 2"), "trial": (*DAY, "nominate 1 2", "second 3")}
TRIALS = {"tuning": MOMENTS["trial"], "held-out": (*DAY, "leave 12", "nominate 1 2", "second 3")}
"""Each set's counts were written for their own number of voters: ten, and nine."""
REFUSE = "refuse"
MARKS = (
    "right",
    "right, beside a second answer",
    "asked: the right one",
    "asked: another",
    "not known",
    "wrong",
)


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def party(language: str, moment: str = "day"):
    """Seats 8 and 9 are out, and seat 2 is the one accused."""
    deal = deal_of(CARDS, players=12, names=NAMES[language])
    return ByKeys(deal, language=language).play((MOMENTS | TRIALS)[moment])


def meaning(heard, at, model: Path | None) -> Act | Inquiry | None:
    if isinstance(heard, Asked):
        return matcher_for(at.language, model).match(heard.text, at.table)
    return heard if isinstance(heard, Act) else None


def read(text: str, at) -> Act | Asked | None:
    return read_line(Written(text, Source.KEYS), at.table.guests, at.prompt, at.language)


def typed(text: str, at, model: Path | None) -> Act | Inquiry | None:
    return meaning(read(text, at), at, model)


def is_a_move(meant) -> bool:
    """Any command but a question or a repeat: a pause counts too."""
    name = meant.command if isinstance(meant, Act) else meant.subject if meant and meant.sure else ""
    return (isinstance(meant, Act) or name in SHAPES) and "harmless" not in SHAPES.get(name, {})


def mark(meant, wanted: list[str]) -> str:
    def fits(subject: str) -> bool:
        return subject in wanted or (
            REFUSE in wanted and (subject == UNRELATED or subject.startswith("secret."))
        )

    if not meant:
        return MARKS[0] if REFUSE in wanted else MARKS[4]
    if isinstance(meant, Act):
        return MARKS[0] if fits(meant.command) else MARKS[5]
    if not meant.sure:
        return MARKS[2] if fits(meant.subject) else MARKS[3]
    if meant.also and meant.also != UNRELATED:
        return MARKS[1] if fits(meant.subject) or fits(meant.also) else MARKS[5]
    return MARKS[0] if fits(meant.subject) else MARKS[5]


def count_of(meant, at) -> int | None:
    """The guilty votes that would be read back; `None` if the table would be asked or answered instead."""
    while isinstance(meant, Act) and meant.command == "call_vote" and meant.then:
        meant = meant.then
    if not (isinstance(meant, Act) and any(meant.args)):
        return None
    if meant.command == "vote":
        living = set(map(at.table.name, at.board.living))
        return len(set(meant.args)) if living.issuperset(meant.args) else None
    return (
        int(meant.args[0])
        if meant.command == "hands" and int(meant.args[0]) <= len(at.board.living)
        else None
    )


def name_of(meant) -> str:
    if isinstance(meant, Act):
        return " ".join((meant.command, *meant.args))
    return f"{meant.subject} {meant.also}{'' if meant.sure else '?'}".strip() if meant else "nothing"
