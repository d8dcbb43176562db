"""Fit the hearing's confidence to the tuning half of the material, and write it to confidence.yaml.

    python -m scripts.training.confidence FOLDER --engine whisper [--language es] [--share 0.5]

Each guess that the listener judges is an example, with its evidence and whether it was right. Which guesses
those are depends a little on the confidence, so after a large change, fit twice.
A fit starts from the present weights, or for a new language from those of English.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import json
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import yaml

from scripts.benchmarks.hearing.cases import Party
from scripts.benchmarks.hearing.examples import READ_BACK, examples
from scripts.benchmarks.hearing.material import Material
from scripts.benchmarks.hearing.trial import Ear
from voicemod.devices.audio.hearing.confidence import BARE, STANDS_OUT, WEIGHTS
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load

HEADING = "# Log odds for each unit of evidence. scripts/training/confidence.py writes this file.\n"
RIDGE = 8.0
COST = {"yes": 1, "no": 0.2}
"""Of taking talk for the answer to a read-back. A "no" only makes the table say its command again."""
TIMING = {"before", "just_above", "after", "quiet_for", "talk_before", "goes_on", "lingers", "burst"}
TIMING |= {"fit", "unexplained"}
"""The evidence that a bare answer stands out from the table's talk, whichever engine reads it."""
FOR = {"score", "odds", "fit", "free_agrees", "free_addressed", "lead", "close_lead", "wake", "clear_wake"}
FOR |= {"spotted", "clear", "before", "just_above", "after", "quiet_for"}
AGAINST = {"fall", "too_short", "unlisted", "behind_free", "clear_behind_free", "unexplained", "invented"}
AGAINST |= {"word_unexplained", "free_differs", "goes_on", "lingers", "second_look", "yes", "talk_before"}
AGAINST |= {"unwritten_yes", "burst_yes", "unwritten_letters", "mended", "unfinished"}
AGAINST |= {"misfit", "worst_word", "first_word", "pause_misfit", "noises", "forced", "left_over"}
IGNORED = {
    "whisper command": {"quiet_for", "talk_before", "of_two"},
    "whisper answer": {"second_look"},
    "pocketsphinx command": {"talk_before", "of_two", "seconds"},
    "pocketsphinx answer": {"talk_before", "seconds", "above_floor", "forced", "second_look"},
}
"""The material has too few long names, slow speakers and second tries to learn these from."""


def tables(rows: list[dict], timing: bool) -> Iterator[tuple[str, list[dict]]]:
    """The examples for each table. The table's own "yes" is no misreading, and a misreading may stand out."""
    talk = [row for row in rows if row["kind"].endswith(BARE) and row["clip"].startswith(READ_BACK)]
    for kind in sorted({row["kind"] for row in rows}):
        own = [row for row in rows if row["kind"] == kind and row not in talk]
        yield kind, [_with_only(row, row["evidence"].keys() - IGNORED.get(kind, set())) for row in own]
    if timing:
        meant = [row for row in rows if row["kind"].endswith(BARE) and row["right"]]
        unmeant = [row | {"weight": COST.get(row["guess"], 0)} for row in talk]
        yield STANDS_OUT, [_with_only(row, TIMING) for row in (*meant, *unmeant)]


def _with_only(row: dict, names: set[str]) -> dict:
    return row | {"evidence": {name: row["evidence"].get(name, 0) for name in names}}


def fit(rows: list[dict], prior: dict[str, float]) -> dict[str, float]:
    """Evidence whose weight comes out against common sense is left out, for that would not carry over."""
    names = sorted({name for row in rows for name in row["evidence"]})
    while True:
        weights = regression(rows, names, prior)
        perverse = [name for name in names if weights.get(name, 0) * ((name in FOR) - (name in AGAINST)) < 0]
        if not perverse:
            return weights
        names.remove(max(perverse, key=lambda name: abs(weights[name])))


def regression(rows: list[dict], names: list[str], prior: dict[str, float]) -> dict[str, float]:
    """Logistic, by Newton's method, with a ridge on the standardised evidence that pulls it to `prior`."""
    evidence = np.array([[row["evidence"].get(name, 0) for name in names] for row in rows], float)
    right, weight = (np.array([row[key] for row in rows], float) for key in ("right", "weight"))
    mean, spread = evidence.mean(axis=0), np.maximum(evidence.std(axis=0), 0.25)
    design = np.column_stack([np.ones(len(rows)), (evidence - mean) / spread])
    ridge, fitted = np.diag([1e-3, *[RIDGE] * len(names)]), np.zeros(len(names) + 1)
    centre = np.array([0, *np.multiply([prior.get(name, 0) for name in names], spread)])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-design @ fitted))
        curvature = design.T @ (design * (weight * chance * (1 - chance))[:, None]) + ridge
        fitted += np.linalg.solve(
            curvature, design.T @ (weight * (right - chance)) - ridge @ (fitted - centre)
        )
    slopes = fitted[1:] / spread
    table = {"bias": fitted[0] - slopes @ mean, **dict(zip(names, slopes, strict=True))}
    return {name: round(float(value), 3) for name, value in table.items() if abs(value) >= 0.001}


def remembered(path: Path | None, rows: Iterator[dict]) -> list[dict]:
    if path and path.exists():
        return json.loads(path.read_text(encoding="utf-8"))
    found = list(rows)
    if path:
        path.write_text(json.dumps(found), encoding="utf-8")
    return found


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", type=click.Choice(["whisper", "pocketsphinx"]), required=True)
@click.option("--language", type=click.Choice(["en", "es"]), default="en")
@click.option("--share", type=click.FloatRange(0.01, 1), default=0.5, help="Of each row's clips.")
@click.option(
    "--examples", "path", type=click.Path(path_type=Path), help="Keep them here, or take them from here."
)
def main(folder: Path, engine: str, language: str, share: float, path: Path | None) -> None:
    ear = Ear(load(EngineName(engine), language), folder / "orders/grammar.yaml")
    party, english = Party(12, held_out=False, language=language), language == "en"
    rows = remembered(path, examples(ear, Material(folder, held_out=False), party, share))
    weights = yaml.safe_load(WEIGHTS.read_text(encoding="utf-8"))
    for kind, own in tables(rows, timing=english and engine == EngineName.WHISPER):
        table = kind if english else f"{language} {kind}"
        weights[table] = fit(own, weights.get(table) or weights.get(kind, {}))
        click.echo(f"{kind}: {len(own)} examples, {sum(row['right'] for row in own)} of them right")
    WEIGHTS.write_text(
        HEADING + yaml.safe_dump(dict(sorted(weights.items())), sort_keys=False), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
