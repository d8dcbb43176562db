"""Measure how the held-out English questions are answered when a synthetic voice says them to the hearing.

python -m scripts.benchmarks.questions.spoken [--every N]
"""

from collections import Counter

import click
import numpy as np

from scripts.benchmarks.hearing.mixing import RATE, levelled
from scripts.benchmarks.hearing.synthetic import VOICES, spoken
from scripts.benchmarks.questions import scoring
from scripts.benchmarks.questions.__main__ import FOLDER, shares
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.devices.audio.models.install import download
from voicemod.protocol.inputs import Corrected

CHUNK = RATE // 25


@click.command(help=__doc__)
@click.option("--every", default=4, help="Take every so manyth question.")
def main(every) -> None:
    download("whisper-tiny.en")
    at, model, engines = scoring.party("en"), download("minilm"), load(EngineName.AUTO, "en")
    said, typed = Counter(), Counter()
    for row in scoring.rows(FOLDER / "held-out" / "en" / "questions.tsv")[::every]:
        sound = np.pad(levelled(spoken(f"Moderator, {row['text']}", VOICES[0])), (RATE // 2, 3 * RATE))
        listener = Listener(engines, at.table.guests)
        listener.listen_for(at.prompt)
        results = [
            each
            for start in range(0, len(sound), CHUNK)
            for each in listener.feed(sound[start : start + CHUNK])
        ]
        heard = results[-1] if results else None
        meant = scoring.meaning(heard.instead if isinstance(heard, Corrected) else heard, at, model)
        wanted = row["subjects"].split()
        said[mark := scoring.mark(meant, wanted) if results else "not heard"] += 1
        typed[scoring.mark(scoring.typed(row["text"], at, model), wanted)] += 1
        if mark not in scoring.MARKS[:2]:
            print(f"  {mark}: {row['text']} -> {getattr(heard, 'text', '')} -> {scoring.name_of(meant)}")
    shares("spoken", said, (*scoring.MARKS, "not heard"))
    shares("the same, typed", typed, scoring.MARKS)


if __name__ == "__main__":
    main()
