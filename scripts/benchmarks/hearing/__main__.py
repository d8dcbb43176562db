"""Measure hearing: how often it is right, wrong or falsely woken, which stage loses a clip, and how soon.

    python -m scripts.benchmarks.hearing FOLDER [--engine vosk] [--half tuning] [--part words] [--share 0.25]

docs/dev/benchmarks.md describes FOLDER and the method.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in a game

import re
from collections import Counter, defaultdict
from pathlib import Path

import click
import numpy as np

from scripts.benchmarks.hearing.baseline import PlainListener
from scripts.benchmarks.hearing.cases import Party
from scripts.benchmarks.hearing.material import Material
from scripts.benchmarks.hearing.mixing import RATE
from scripts.benchmarks.hearing.scenes import Setting
from scripts.benchmarks.hearing.suites import PARTS, Suite, idle_talk, read_backs, scenes, suites
from scripts.benchmarks.hearing.trial import STAGES, Ear
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load
from voicemod.devices.audio.hearing.listener import Listener

BASELINE = "plain"
READ_BACKS = 300


def header(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def score(ear: Ear, suite: Suite, setting: Setting, material: Material, share: float, show: bool) -> None:
    counts, delays = Counter[str](), []
    for saying, scene in scenes(suite, setting, material, share):
        outcome = ear.listen(saying, scene.sound)
        mark = "right" if outcome.heard == saying.meant else "wrong" if outcome.acts else "missed"
        counts.update(["all", mark])
        counts["forbidden"] += saying.forbidden in outcome.acts[:1]
        if mark == "right" and outcome.acts:
            delays.append(outcome.decided - scene.end)
        elif mark != "right":
            counts[stage := ear.lost_by(saying, scene, outcome)] += 1
            if show:
                texts = [
                    attempt.reading.text
                    for attempt in outcome.attempts
                    if attempt.reading.guesses or stage == "wake word"
                ]
                print(f"  {mark} by {stage}: {saying.text} -> {outcome.heard} {texts}")
    if counts:
        shares = (f"{100 * counts[mark] / counts['all']:.1f}" for mark in ("right", "wrong"))
        lost = ", ".join(
            f"{stage} {counts[stage]}" for stage in STAGES if counts[stage] and ear.listener is Listener
        )
        delay = "{:.2f}, {:.2f}".format(*np.percentile(delays, [50, 95])) if delays else ""
        row(f"{suite.title} ({counts['all']})", setting.title, *shares, counts["forbidden"], lost, delay)


def false_alarms(ear: Ear, material: Material, party: Party, minutes: int, show: bool) -> None:
    totals: dict[str, Counter] = defaultdict(Counter)
    for title, asked, sound in idle_talk(material, party, minutes):
        outcome = ear.listen(asked, sound)
        totals[title].update(
            seconds=len(sound) / RATE, acts=len(outcome.acts), asks=outcome.asks, cpu=outcome.cpu
        )
        if show and (outcome.acts or outcome.asks):
            print(outcome.acts, [each.reading.text for each in outcome.attempts if each.reading.addressed])
    header("not meant for the moderator", "minutes", "acted", "asked", "of one core")
    for title, total in totals.items():
        row(
            title,
            f"{total['seconds'] / 60:.0f}",
            total["acts"],
            total["asks"],
            f"{total['cpu'] / total['seconds']:.1%}",
        )


def confirmed(ear: Ear, material: Material, party: Party, count: int) -> None:
    """A yes counts even if it is then taken back."""
    header("table talk after a read-back", "stretches", "confirm it", "answer it otherwise")
    for title, size, quiet in (("under way", count, False), ("in a room that was quiet", count // 3, True)):
        firsts = Counter(
            ear.listen(asked, after, 0 * before if quiet else before).first
            for asked, before, after in read_backs(material, party, size)
        )
        row(title, size, firsts["yes"], size - firsts["yes"] - firsts[""])


def ear_of(engine: str, language: str, grammar: Path) -> Ear:
    if engine != BASELINE:
        return Ear(load(EngineName(engine), language), grammar)
    return Ear(load(EngineName.POCKETSPHINX, language), grammar, PlainListener)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "engines", multiple=True, type=click.Choice([BASELINE, *map(str, EngineName)]))
@click.option("--part", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option("--setting", "wanted", default="", help="Only the settings whose title matches this pattern.")
@click.option("--table", type=click.IntRange(12, 25), default=12, help="How many guests.")
@click.option("--half", type=click.Choice(["tuning", "held-out"]), default="held-out")
@click.option("--share", type=click.FloatRange(0.01, 1), default=1.0, help="Of each row's clips.")
@click.option("--minutes", default=60, help="Of synthetic table talk.")
@click.option("--language", type=click.Choice(["en", "es"]), default="en")
@click.option("--voice", "voices", multiple=True, help="In place of the half's own.")
@click.option("--show", is_flag=True, help="List the clips that fail. Never those that are held out.")
def main(folder, engines, parts, wanted, table, half, share, minutes, language, voices, show) -> None:
    held_out = half == "held-out"
    material, party, show = (
        Material(folder, held_out),
        Party(table, held_out, voices, language),
        show and not held_out,
    )
    if language != "en":  # The recordings of people are in English.
        engines, parts = (
            engines or [EngineName.WHISPER],
            [p for p in parts if p in ("commands", "everyday", "corrections", "noises", "talk")],
        )
    for engine in engines or (BASELINE, EngineName.POCKETSPHINX, EngineName.VOSK, EngineName.WHISPER):
        print(f"\n## {engine}: table of {table}, {half} half")
        try:
            ear = ear_of(engine, language, folder / "orders/grammar.yaml")
        except VoicemodError as error:
            print(error)
            continue
        header(
            "said",
            "setting",
            "% right",
            "% wrong",
            "as first said, or opposite",
            "lost by",
            "seconds: median, 95th",
        )
        for suite in (suite for part in parts for suite in suites(part, material, party)):
            for setting in (each for each in suite.settings if re.search(wanted, each.title)):
                score(ear, suite, setting, material, share, show)
        if "talk" in parts:
            false_alarms(ear, material, party, minutes, show)
        if "read-backs" in parts:
            confirmed(ear, material, party, round(READ_BACKS * share))


if __name__ == "__main__":
    try:
        main()
    except VoicemodError as error:
        raise SystemExit(str(error)) from None
