"""Render the synthetic speech that the hearing is taught with. Stopped, it goes on next time.

python -m scripts.training.hearing.corpus RECORDINGS WORK --language en
"""

import io
import json
import random
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import click
import numpy as np
import soundfile
import soxr
from piper import SynthesisConfig

from scripts.benchmarks.hearing.mixing import RATE, span
from scripts.benchmarks.hearing.synthetic import TUNING_VOICE, piper
from scripts.training.hearing import kokoro
from scripts.training.hearing.texts import Text, Texts

NATIVE = {
    "en": "af_alloy af_aoede af_bella af_heart af_jessica af_nicole af_nova af_river af_sky am_adam am_echo "
    "am_eric am_fenrir am_liam am_onyx bf_alice bf_lily bm_daniel bm_fable",
    "es": "em_alex pm_alex if_sara im_nicola ff_siwis",
}
FOREIGN = (
    "hf_alpha hf_beta hm_psi jf_alpha jf_gongitsune jf_nezumi jf_tebukuro jm_kumo zf_xiaobei zf_xiaoni "
    "zf_xiaoxiao zf_xiaoyi zm_yunjian zm_yunxi zm_yunxia zm_yunyang"
)
"""No voice that the benchmark reports on is here, nor its namesake in another language."""
FLITE = ("slt", "awb", "kal16")
"""`rms` is kept for fitting the confidence, which needs a voice that the encoder has not met."""
ACCENTS = {"en": ("en-us",) * 5 + ("en-gb-x-rp", "en-gb-x-rp", "en-gb-scotland"), "es": ("es", "es-419")}
ESPEAK = ("", "+m1", "+m3", "+m7", "+f1", "+f2", "+f4", "+f5", "+klatt", "+whisper", "+whisperf", "+croak")
ENGINES = {
    "en": "piper flite kokoro flite kokoro piper flite kokoro flite espeak",
    "es": "piper espeak kokoro espeak piper espeak piper kokoro piper espeak",
}
"""Of each ten speakers."""
WITH_KOKORO = 30
"""Kokoro sounds best, but takes twenty times as long as Piper, so it is among the first speakers alone."""
SENTENCES, WORDS = 12, 7
"""What each speaker says."""


def engine_of(code: str, number: int) -> str:
    engine = ENGINES[code].split()[number % 10]
    return "piper" if engine == "kokoro" and number >= WITH_KOKORO else engine


def rendered(code: str, number: int, texts: Texts) -> Iterator[tuple[Text, np.ndarray, int]]:
    """All that one speaker says."""
    chance = random.Random(f"{code} {number}")
    sentences = [texts.sentence(chance) for _ in range(SENTENCES)]
    words = [texts.word(chance) for _ in range(WORDS)]
    engine = engine_of(code, number)
    if engine == "kokoro":
        short = [text for text in sentences if len(text.text) < 12]
        for group in (*([text] for text in sentences if text not in short), words[:4], words[4:] + short):
            sounds = _kokoro().render([text.text for text in group], _blend(code, chance), chance)
            yield from ((text, sound, kokoro.RATE) for text, sound in zip(group, sounds, strict=True))
        return
    for text in (*sentences, *words):
        if engine == "piper":
            yield text, *_piper(text.text, code, chance)
        else:
            say = _flite(chance) if engine == "flite" else _espeak(code, chance)
            done = subprocess.run([*say, text.text], capture_output=True, check=True)
            yield text, *soundfile.read(io.BytesIO(done.stdout), dtype="float32")


def _blend(code: str, chance: random.Random) -> kokoro.Blend:
    native, every = NATIVE[code].split(), " ".join([*NATIVE.values(), FOREIGN]).split()
    voices = chance.choice(native if chance.random() < 0.8 else every), chance.choice(every)
    pitch = 2 ** (chance.gauss(0, 2) / 12)
    return kokoro.Blend(voices, chance.uniform(-0.25, 0.6), pitch, chance.choice(ACCENTS[code]))


def _piper(text: str, code: str, chance: random.Random) -> tuple[np.ndarray, int]:
    """Played slower or faster than it was made, as if by a larger or a smaller throat."""
    voice, throat = piper(TUNING_VOICE), chance.uniform(0.76, 1.1)
    voice.config.espeak_voice = "en-us" if code == "en" else chance.choice(ACCENTS[code])
    pace = SynthesisConfig(length_scale=throat * chance.uniform(0.85, 1.15))
    pieces = list(voice.synthesize(text, pace))
    return np.concatenate([each.audio_float_array for each in pieces]), round(pieces[0].sample_rate * throat)


_kokoro = cache(kokoro.Kokoro)


def _flite(chance: random.Random) -> list[str]:
    stretch = f"duration_stretch={chance.uniform(0.8, 1.2):.2f}"
    return ["flite", "-voice", chance.choice(FLITE), "--setf", stretch, "-o", "/dev/stdout", "-t"]


def _espeak(code: str, chance: random.Random) -> list[str]:
    voice = chance.choice(ACCENTS[code]) + chance.choice(ESPEAK)
    speed, pitch = chance.randint(130, 185), chance.randint(30, 75)
    return ["espeak-ng", "--stdout", "-v", voice, "-s", str(speed), "-p", str(pitch)]


@click.command(help=__doc__)
@click.argument("recordings", type=click.Path(exists=True, path_type=Path))
@click.argument("work", type=click.Path(path_type=Path))
@click.option("--language", "code", type=click.Choice(list(NATIVE)), required=True)
@click.option("--speakers", default=90)
def main(recordings: Path, work: Path, code: str, speakers: int) -> None:
    texts = Texts(code, recordings)
    (folder := work / code).mkdir(parents=True, exist_ok=True)
    for number in range(speakers):
        if (index := folder / f"{number}.json").exists():
            continue
        rows, sounds = [], []
        for text, sound, rate in rendered(code, number, texts):
            sound = soxr.resample(np.pad(sound, rate // 10), rate, RATE)
            start, end = span(sound)
            sounds.append(sound[round((start - 0.06) * RATE) : round((end + 0.08) * RATE)])
            rows.append({"text": text.text, "names": text.names, "size": len(sounds[-1])})
        joined = np.concatenate(sounds)
        soundfile.write(index.with_suffix(".flac"), 0.9 * joined / np.abs(joined).max(), RATE)
        index.write_text(json.dumps(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
