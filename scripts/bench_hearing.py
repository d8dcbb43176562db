"""Measure hearing: how often each engine is right, wrong or falsely woken, how soon, and at what cost.

    python scripts/bench_hearing.py FOLDER [--engine vosk] [--table 25] [--echo] [--part words]

docs/hearing.md describes FOLDER and the method.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in a game

import io
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import click
import numpy as np
from pocketsphinx import Segmenter

from scripts.hearing_cases import Party, orders, prompt
from scripts.hearing_material import (
    LEVEL,
    RATE,
    VOICES,
    Recording,
    in_babble,
    in_room,
    recordings,
    speech_end,
    spoken,
    table_talk,
)
from voicemod.base.errors import VoicemodError
from voicemod.hearing.engine import EngineName
from voicemod.hearing.engines import load
from voicemod.hearing.grammar import Opening, grammar_for
from voicemod.hearing.listener import Heard
from voicemod.hearing.recording import listen_to
from voicemod.hearing.sound import pcm
from voicemod.hearing.sphinx import Network, sphinx_decoder
from voicemod.protocol.inputs import ANSWER, Act, Missed, Unsure
from voicemod.protocol.prompts import Offer, Prompt

BASELINE = "plain"
RATIOS = {"clean": None, "10dB": 10, "5dB": 5}
CHUNK = RATE // 25
PARTS = ("words", "commands", "talk")

Hear = Callable[[Iterable[np.ndarray], Prompt], Iterator[Heard]]


def ours(engine: str, party: Party) -> Hear:
    engines = load(EngineName(engine))
    return lambda chunks, asked: listen_to(chunks, engines, party.guests, asked)


def plain(party: Party) -> Hear:
    """PocketSphinx as it comes: its own end-pointing, the same grammar, and no path for other speech."""
    decoder, loaded = sphinx_decoder(), set()

    def hear(chunks: Iterable[np.ndarray], asked: Prompt) -> Iterator[Heard]:
        opening = Opening.ANSWER if asked.slots else Opening.WAKE
        grammar = grammar_for(
            party.guests, opening, Offer(ANSWER, "", slots=asked.slots), asked.offers, False
        )
        if asked not in loaded:
            Network.of(grammar).load(decoder, str(hash(asked)))
            loaded.add(asked)
        decoder.activate_search(str(hash(asked)))
        for segment in Segmenter().segment(io.BytesIO(pcm(np.concatenate([*chunks, np.zeros(RATE + 1)])))):
            decoder.start_utt()
            decoder.process_raw(segment.pcm, full_utt=True)
            decoder.end_utt()
            if (found := decoder.hyp()) and (meaning := grammar.parse(tuple(found.hypstr.split()))):
                yield Act(meaning.command, meaning.args)

    return hear


@dataclass
class Outcome:
    acts: list[tuple[str, tuple[str, ...]]]
    asks: int
    cpu: float
    decided: float
    """When the last result would have come, in seconds from the start, on a core of its own."""


def listen(hear: Hear, sound: np.ndarray, asked: Prompt) -> Outcome:
    clock, mark = 0.0, time.process_time()

    def now() -> float:
        return clock + time.process_time() - mark

    def chunks() -> Iterator[np.ndarray]:
        nonlocal clock, mark
        for start in range(0, len(sound), CHUNK):
            clock, mark = max(now(), (start + CHUNK) / RATE), time.process_time()
            yield sound[start : start + CHUNK]

    outcome, began = Outcome([], 0, 0.0, 0.0), time.process_time()
    for heard in hear(chunks(), asked):
        outcome.decided = now()
        if isinstance(heard, Unsure | Missed):
            outcome.asks += 1
        else:
            outcome.acts.append((heard.command, heard.args))
    outcome.cpu = time.process_time() - began
    return outcome


@dataclass
class Case:
    sound: np.ndarray
    asked: Prompt
    meant: tuple[str, tuple[str, ...]]
    held_out: bool = False


@dataclass
class Mark:
    ratio: int | None
    held_out: bool
    verdict: tuple[bool, bool, bool]
    """Heard right; heard as something else; answered with a question."""
    delay: float | None


@dataclass
class Bench:
    hear: Hear
    party: Party
    clips: list[Recording]
    babble: np.ndarray
    echo: bool
    timed: bool
    draws: int
    ratios: list[int | None]

    def of_kind(self, *kinds: str) -> list[Recording]:
        return [clip for clip in self.clips if clip.kind in kinds]

    def mixed(self, clip: np.ndarray, ratio: int | None, seed: str) -> np.ndarray:
        return in_babble(in_room(clip, seed) if self.echo else clip, self.babble, ratio, seed)

    def score(self, title: str, cases: list[Case], draws: int = 1) -> None:
        """Print a row, and another for the held-out speakers if they are only a part."""
        marks = [
            self.mark(case, ratio, f"{title} {number} {draw}")
            for ratio in self.ratios
            for draw in range(draws if ratio else 1)
            for number, case in enumerate(cases)
        ]
        held_out = [mark for mark in marks if mark.held_out]
        if marks:
            self.print_row(title, marks)
        if 0 < len(held_out) < len(marks):
            self.print_row(f"{title}, held out", held_out)

    def mark(self, case: Case, ratio: int | None, seed: str) -> Mark:
        got = listen(self.hear, self.mixed(case.sound, ratio, seed), case.asked)
        right = got.acts == [case.meant]
        verdict = right, bool(got.acts) and not right, got.asks > 0 and not got.acts
        return Mark(ratio, case.held_out, verdict, got.decided - speech_end(case.sound) if right else None)

    def print_row(self, title: str, marks: list[Mark]) -> None:
        columns = [[mark.verdict for mark in marks if mark.ratio == ratio] for ratio in self.ratios]
        cells = [" / ".join(f"{100 * share:.1f}" for share in np.mean(each, axis=0)) for each in columns]
        delays = [mark.delay for mark in marks if mark.delay is not None]
        delay = "{:.2f}, {:.2f}".format(*np.percentile(delays, [50, 95])) if delays and self.timed else ""
        print(f"| {title} ({len(columns[0])}) | {' | '.join(cells)} | {delay} |", flush=True)

    def words(self) -> None:
        for title, expect in (("yesno", "yesno"), ("seat and name", "player"), ("other", "player")):
            asked = prompt(self.party, expect)
            cases = [
                Case(clip.sound(), asked, (ANSWER, (self.party.answer(clip.text),)), clip.held_out)
                for clip in self.of_kind(*title.split(" and "))
            ]
            self.score(title, cases, 1 if title == "other" else self.draws)

    def commands(self, count: int) -> None:
        cases = [
            Case(
                spoken(order.text, VOICES[number % len(VOICES)]),
                prompt(self.party, "command", order.moment),
                (order.command, order.args),
            )
            for number, order in enumerate(islice(orders(self.party), count))
        ]
        self.score("commands, synthetic", cases)

    def talk(self, minutes: int) -> None:
        """Print a row for each kind of sound that is not meant for the moderator."""
        # Every other minute of table talk has the party behind it.
        synthetic = (
            minute + np.resize(self.babble, len(minute)) * np.float32(number % 2 * 10**-0.5)
            for number, minute in enumerate(table_talk(self.party.names[:12], minutes))
        )
        for title, sounds, expect in (
            ("commands from talk", (clip.sound() for clip in self.of_kind("talk")), "command"),
            ("commands from babble", [self.babble], "command"),
            ("commands from table talk, synthetic", synthetic, "command"),
            ("yes or no from babble", [self.babble], "yesno"),
            ("players from babble", [self.babble], "player"),
        ):
            seconds, outcomes = 0.0, []
            for number, sound in enumerate(sounds):
                asked = prompt(self.party, expect, "trial" if number % 4 > 1 else "day")
                outcomes.append(listen(self.hear, in_room(sound, title) if self.echo else sound, asked))
                seconds += len(sound) / RATE
            if seconds:
                acts, asks = sum(len(got.acts) for got in outcomes), sum(got.asks for got in outcomes)
                share = sum(got.cpu for got in outcomes) / seconds
                print(f"| {title} | {seconds / 60:.0f} | {acts} | {asks} | {share:.1%} |", flush=True)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "engines", multiple=True, type=click.Choice([BASELINE, *map(str, EngineName)]))
@click.option("--part", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option("--noise", "noises", multiple=True, type=click.Choice(list(RATIOS)), default=list(RATIOS))
@click.option("--table", type=click.IntRange(12, 25), default=12, help="How many guests.")
@click.option("--echo", is_flag=True, help="Add a room's echo.")
@click.option(
    "--half", type=click.Choice(["all", "tuning", "held-out"]), default="all", help="Of the speakers."
)
@click.option("--draws", default=1, help="Stretches of babble for each recorded answer.")
@click.option("--commands", default=120, help="How many synthetic commands.")
@click.option("--minutes", default=60, help="Of synthetic table talk.")
def main(folder, engines, parts, noises, table, echo, half, draws, commands, minutes) -> None:
    party, clips = Party(table, held_out=half != "tuning"), recordings(folder)
    noise = next((clip.sound() for clip in clips if clip.kind == "babble"), ())
    if len(noise) < 15 * RATE:
        raise VoicemodError(f"{folder} needs a recording of the kind babble, of 15 seconds or more.")
    babble = noise * np.float32(LEVEL / noise.std())
    clips = [clip for clip in clips if half == "all" or clip.held_out == party.held_out]
    for engine in engines or (BASELINE, EngineName.POCKETSPHINX, EngineName.VOSK, EngineName.WHISPER):
        print(f"\n## {engine}: table of {table}, {half} speakers{', echo' if echo else ''}\n")
        try:
            hear = plain(party) if engine == BASELINE else ours(engine, party)
        except VoicemodError as error:
            print(error)
            continue
        bench = Bench(
            hear, party, clips, babble, echo, engine != BASELINE, draws, [RATIOS[n] for n in noises]
        )
        if {"words", "commands"} & set(parts):
            print(f"| % right / wrong / asked | {' | '.join(noises)} | seconds: median, 95th |")
            print("|---" * (len(noises) + 2) + "|")
        if "words" in parts:
            bench.words()
        if "commands" in parts:
            bench.commands(commands)
        if "talk" in parts:
            print(f"\n| false alarms | minutes | acted | asked | of one core |\n{'|---' * 5}|")
            bench.talk(minutes)


if __name__ == "__main__":
    try:
        main()
    except VoicemodError as error:
        raise SystemExit(str(error)) from None
