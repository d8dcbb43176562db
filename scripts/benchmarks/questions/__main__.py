"""Measure how the table's questions are answered, typed.

    python -m scripts.benchmarks.questions [SET...] [--show] [--words-alone] [--sentences FILE]

A SET is a folder of scripts/benchmarks/questions. docs/dev/benchmarks.md describes them and the method.
"""

import statistics
import time
from collections import Counter
from pathlib import Path

import click

from scripts.benchmarks.questions import scoring
from scripts.benchmarks.questions.scoring import MARKS, MOMENTS, NAMES, is_a_move, party, rows, typed
from voicemod.devices.audio.models.install import download
from voicemod.protocol.inputs import Act

FOLDER = Path(__file__).parent
MET = {
    "help": ("help",),
    "repeat": ("repeat", "wish.slower.again", "wish.louder.again"),
    "speed": ("wish.slower", "wish.faster", "wish.usual_voice", "help.voice"),
    "thanks": ("chat.thanks",),
    "volume": ("wish.louder", "wish.quieter", "wish.usual_voice", "help.voice"),
}
"""The subjects that meet each kind of real people's wishes, by how their names begin."""


def shares(title: str, counts: Counter, marks) -> None:
    figures = (f"{mark} {counts[mark] / counts.total():.1%} ({counts[mark]})" for mark in marks)
    print(f"{title}, of {counts.total()}: {'; '.join(figures)}")


def questions(folder: Path, model: Path | None, show: bool) -> None:
    at, counts, seconds = party(folder.name), Counter(), []
    typed("who is next to me", at, model)
    for row in rows(folder / "questions.tsv"):
        began = time.process_time()
        meant = typed(row["text"], at, model)
        seconds.append(time.process_time() - began)
        counts[mark := scoring.mark(meant, row["subjects"].split())] += 1
        if show and mark not in MARKS[:2]:
            print(f"  {mark}: {row['text']} -> {scoring.name_of(meant)}, not {row['subjects']}")
    shares(f"{folder.name} questions", counts, MARKS)
    high = statistics.quantiles(seconds, n=20)[-1]
    print(f"  milliseconds: median {statistics.median(seconds) * 1e3:.1f}, 95th {high * 1e3:.1f}")


def not_moves(folder: Path, model: Path | None, show: bool) -> None:
    counts = Counter()
    for row in rows(folder / "not-moves.tsv"):
        meanings = (typed(row["text"], party(folder.name, moment), model) for moment in MOMENTS)
        move = next(filter(is_a_move, meanings), None)
        counts["a move" if move else "none"] += 1
        if show and move:
            print(f"  a move: {row['text']} -> {scoring.name_of(move)}")
    shares(f"{folder.name} sentences that are no moves, at three moments", counts, ["a move"])


def vote_counts(folder: Path, model: Path | None, show: bool) -> None:
    at, counts = party(folder.name, folder.parent.name), Counter()
    for row in rows(folder / "counts.tsv"):
        count = scoring.count_of(typed(row["text"], at, model), at)
        counts[mark := "asked" if count is None else "right" if str(count) == row["guilty"] else "wrong"] += 1
        if show and mark == "wrong":
            print(f"  wrong: {row['text']} -> {count}, not {row['guilty']}")
    shares(f"{folder.name} counts", counts, ["right", "asked", "wrong"])


def real_people(path: Path, half: int, model: Path | None, show: bool) -> None:
    wishes, unrelated = Counter(), Counter()
    for row in rows(path)[half::2]:
        if row["kind"] not in (*MET, "unrelated"):
            continue
        meant = typed(row["text"], party("en"), model)
        sure = isinstance(meant, Act) or (meant and meant.sure)
        if row["kind"] in MET:
            wishes[
                mark := "met" if sure and scoring.name_of(meant).startswith(MET[row["kind"]]) else "not"
            ] += 1
        else:
            mark = (
                "a move"
                if is_a_move(meant)
                else "answered"
                if sure
                else "asked about"
                if meant
                else "refused"
            )
            unrelated[mark] += 1
        if show and mark in ("not", "a move", "answered"):
            print(f"  {row['kind']}, {mark}: {row['text']} -> {scoring.name_of(meant)}")
    shares("real people's wishes", wishes, ["met"])
    shares("their unrelated sentences", unrelated, ["answered", "a move", "asked about"])


@click.command(help=__doc__)
@click.argument("sets", nargs=-1, type=click.Choice(["tuning", "held-out"]))
@click.option("--show", is_flag=True, help="List the sentences that fail.")
@click.option("--words-alone", is_flag=True, help="Do without the sentence model.")
@click.option(
    "--sentences", type=click.Path(exists=True, path_type=Path), help="CLINC150's, as `kind` and `text`."
)
def main(sets, show, words_alone, sentences) -> None:
    model = None if words_alone else download("minilm")
    for name in sets or ["tuning"]:
        for language in NAMES:
            for part in (questions, not_moves, vote_counts):
                part(FOLDER / name / language, model, show)
        if sentences:
            real_people(sentences, int(name != "tuning"), model, show)


if __name__ == "__main__":
    main()
