"""What the confidence is fitted to: the benchmark's tuning half, and harder cases beside it."""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from scripts.benchmarks.hearing import cases, mixing
from scripts.benchmarks.hearing.cases import Party
from scripts.benchmarks.hearing.material import Material
from scripts.benchmarks.hearing.mixing import RATE
from scripts.benchmarks.hearing.scenes import BABBLE, CLEAN, ROOMS, Saying, Scene
from scripts.benchmarks.hearing.suites import PARTS, Suite, idle_talk, read_backs, scenes, suites
from scripts.benchmarks.hearing.synthetic import ESPEAK_VOICES
from scripts.benchmarks.hearing.trial import SLACK, Ear
from voicemod.devices.audio.hearing.buffer import FRAME
from voicemod.protocol.inputs import Missed

FORBIDDEN, FROM_TALK = 8, 4
"""How many missed sentences it counts for to obey what was taken back, and to obey the table's talk."""
UNASKED = 1.5
"""And to act on any other wrong guess, where a "Sorry?" would have cost one more try."""
QUIET_MISS = 4
"""Most of the material is beyond the fall-back, which must still hear plain words at a quiet table."""
READ_BACK = "read-back"


def examples(ear: Ear, material: Material, party: Party, share: float) -> Iterator[dict]:
    english = party.language == "en"
    parts = PARTS if english else ("commands", "noises")  # The recordings of people are in English.
    usual = [suite for part in parts for suite in suites(part, material, party)]
    if fall_back := not ear.engines.reads_all:
        usual = [suite for suite in usual if suite.title != "orders"]
    for suite in (*usual, *(_harder if english else _in_spanish)(material, party)):
        # The fall-back makes out too little in the other settings to learn from.
        for setting in (each for each in suite.settings if not fall_back or each in (CLEAN, BABBLE[0])):
            print(suite.title, setting.title, file=sys.stderr, flush=True)
            for number, (saying, scene) in enumerate(scenes(suite, setting, material, share)):
                yield from _judged(ear, saying, scene, f"{suite.title} | {setting.title} | {number}", 1)
    if not english:
        return
    idle = ((asked, sound) for _, asked, sound in idle_talk(material, party, round(20 * share)))
    after = ((asked, sound) for asked, _, sound in read_backs(material, party, round(300 * share)))
    for title, sounds in (("talk", idle), (READ_BACK, after)):
        for number, (asked, sound) in enumerate(sounds):
            yield from _judged(ear, asked, Scene(sound, 0, 0), f"{title} | | {number}", FROM_TALK)


def _in_spanish(material: Material, party: Party) -> Iterator[Suite]:
    rows = cases.rows(cases.SCRIPTS / "hearing/es-fitting.tsv")
    yield Suite("odd sentences", cases.sentences(rows, party), [CLEAN, BABBLE[0], *ROOMS[:2]], 2)
    espeak = replace(party, other_voices=ESPEAK_VOICES["es"])
    yield Suite("espeak", cases.sentences([*rows * 2, *party.rows("commands")], espeak), [CLEAN])


def _harder(material: Material, party: Party) -> Iterator[Suite]:
    rows, espeak = (
        cases.rows(cases.SCRIPTS / "hearing/fitting.tsv"),
        replace(party, other_voices=ESPEAK_VOICES["en"]),
    )
    yield Suite("odd sentences", cases.sentences(rows * 4, party), [CLEAN, BABBLE[0]])
    yield Suite("espeak", cases.sentences([*rows, *cases.plain_rows()] * 3, espeak, 0.1), [CLEAN])
    confirm = cases.silence("confirm", party).prompt
    others = [replace(saying, prompt=confirm) for saying in cases.words(material, party, "other")]
    yield Suite("other words for yes or no", others, [CLEAN, BABBLE[0], ROOMS[1]], 2)
    remarks = cases.at_one_table(party.rows("table-talk"), party)
    answers = cases.words(material, party, "yesno", "seat")
    yield Suite("after a remark", [replace(s, voice=partial(_after, remarks, s)) for s in answers], [CLEAN])


def _after(remarks: list[Saying], answer: Saying) -> np.ndarray:
    """Somebody thinks aloud, and after a clear pause the answer comes."""
    sound = answer.voice()
    chance = random.Random(float(sound.sum()))
    remark = chance.choice([each for each in remarks if 12 < len(each.text) < 30]).voice()
    pause = np.zeros(round(chance.uniform(1.0, 2.5) * RATE), np.float32)
    return np.concatenate([mixing.levelled(remark), pause, mixing.levelled(sound)])


def _judged(ear: Ear, saying: Saying, scene: Scene, clip: str, weight: float) -> Iterator[dict]:
    outcome = ear.listen(saying, scene.sound)
    for attempt, evidence in outcome.judged:
        text = ear.written(attempt.heard, saying)
        withdrawn = isinstance(attempt.heard, Missed) and bool(saying.forbidden) and not saying.meant
        start, end = np.multiply(attempt.clip, FRAME / RATE)
        if text and text == saying.forbidden and end < scene.end - SLACK:
            continue  # It was read rightly, and nothing yet showed that a correction would follow.
        # Another voice may happen to give the right answer.
        by_chance = end < scene.start + SLACK / 2 or start > scene.end
        right = not by_chance and (withdrawn or bool(text and text == saying.meant))
        uncalled = not (saying.meant or saying.prompt.slots)
        cost = FORBIDDEN if text and text == saying.forbidden else FROM_TALK if uncalled else weight
        cost = max(cost, UNASKED)
        if attempt.kind == "pocketsphinx command":
            cost = weight  # It cannot read a correction, so it would learn to distrust every command.
        yield {
            "clip": clip,
            "kind": attempt.kind,
            "said": saying.text,
            "read": attempt.reading.text,
            "guess": text,
            "evidence": {name: float(value) for name, value in evidence.items()},
            "right": right,
            "weight": 1 + QUIET_MISS * evidence["clear"] * (not ear.engines.reads_all) if right else cost,
        }
