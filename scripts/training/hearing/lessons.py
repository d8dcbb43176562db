"""Batches of clean pieces of one length, with their transcripts."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
import torch
from torch import Tensor

from scripts.benchmarks.hearing.material import Material, load
from scripts.benchmarks.hearing.mixing import RATE
from scripts.training.hearing.corpus import engine_of
from scripts.training.hearing.model import Memory, published, spectra
from scripts.training.hearing.rooms import levelled
from scripts.training.hearing.texts import Text, Texts
from voicemod.devices.audio.hearing.whisper.tokens import CONTEXT, END, Tokens
from voicemod.words.language import load_language

SECONDS = 16
"""Of sound in a batch, with its padding."""
COMMON = 9000
"""The loss weighs a token against so many of the commonest, and those of the batch."""
REAL, LONGEST = 0.55, 4 * RATE
LONG = 0.15
"""The share of English batches that are of real speech alone, and up to twice as long as the rest."""
SHORT = 2 * RATE
"""A batch of shorter pieces also has one with nobody near, for a noise can pass only for a short answer."""
STEP = RATE // 50


@dataclass(frozen=True)
class Lesson:
    pieces: list[np.ndarray]
    """One of them may be silence."""
    hint: list[Memory]
    tokens: Tensor
    """Whisper's opening and each transcript, filled up with the end token."""
    counted: Tensor
    """The places whose next token counts."""
    vocabulary: Tensor
    written: Tensor
    """The next token at each counted place, as an index into the vocabulary."""
    trust: Tensor
    """The share of the target that is that token, and not the teacher's opinion."""


class Teacher:
    def __init__(self, model: Path, material: Material, work: Path, codes: list[str], chance: random.Random):
        self.encoder, self.decoder, self.murmur = published(model)
        self._codes, self._chance = codes, chance
        self._tokens = {code: Tokens(model, load_language(code)) for code in codes}
        self._texts = {code: Texts(code, material.folder) for code in set(codes)}
        self._said = {code: _rendered(work / code) for code in set(codes)}
        for said in self._said.values():
            said.sort(key=lambda each: len(each[1]))
        speakers = defaultdict(list)
        for path in (*sorted(material.folder.glob("training/*")), *(c.path for c in material.clips("talk"))):
            speakers[path.name.partition("-")[0]].append(load(path))
        self._real = [voice for voice in map(np.concatenate, speakers.values()) if len(voice) > 4 * LONGEST]
        self.voices = self._real + [
            np.concatenate([sound for _, sound in chance.sample(said, 12)])
            for said in self._said.values()
            for _ in range(8)
        ]

    @torch.no_grad()
    def lesson(self) -> Lesson:
        chance = self._chance
        code = chance.choice(self._codes)
        tokens, said = self._tokens[code], self._said[code]
        at = chance.randrange(len(said))
        length, share = len(said[at][1]), REAL if code == "en" else 0
        if code == "en" and chance.random() < LONG:
            length, share = chance.randrange(LONGEST, 2 * LONGEST), 1
        size = (length + round(chance.uniform(0.2, 0.9) * RATE)) // STEP * STEP
        count, silent = round(SECONDS / (size / RATE + 0.8)), 1 if size < SHORT else 0
        real = round(count * share)
        chosen = chance.choices(said[max(0, at - len(said) // 8) : at + 1], k=count - real)
        sounds = [self._piece(length) for _ in range(real)] + [sound for _, sound in chosen]
        pieces = [self._placed(sound, size) for sound in sounds] + [np.zeros(size, np.float32)] * silent
        rows, hint = torch.tensor(tokens.rows), self._hint(code, [text for text, _ in chosen], size)
        opening, end = rows[tokens.opening].tolist(), tokens.rows[tokens.ids[END]]
        lines = self._transcripts(pieces[:real], hint, opening, rows[:COMMON]) if real else []
        lines += [rows[tokens.encode(f" {text.text}")].tolist() for text, _ in chosen] + [[]] * silent
        width = max(map(len, lines)) + 1
        whole = torch.tensor([opening + line + [end] * (width - len(line)) for line in lines])
        places = torch.arange(whole.shape[1] - 1) - len(opening) + 1
        counted = (places >= 0) & (places <= torch.tensor(list(map(len, lines)))[:, None])
        vocabulary = torch.cat([rows[:COMMON], whole[:, 1:][counted]]).unique()
        trust = torch.tensor([0.0] * real + [0.35] * len(chosen) + [1.0] * silent)
        trust = trust[:, None].expand_as(counted)[counted]
        written = torch.searchsorted(vocabulary, whole[:, 1:][counted])
        return Lesson(pieces, hint, whole[:, :-1], counted, vocabulary, written, trust)

    def _piece(self, size: int) -> np.ndarray:
        """Of real speech, cut where it is softest, and played a little fast or slow."""
        (voice,) = self._chance.choices(self._real, [len(each) ** 0.5 for each in self._real])
        speed = round(self._chance.triangular(0.8, 1.26, 1), 2)
        length = round(size * speed) // STEP
        start = self._chance.randrange(len(voice) - (length + 100) * STEP)
        power = np.square(voice[start:][: (length + 100) * STEP]).reshape(-1, STEP).mean(axis=1)
        soft = np.log(np.convolve(power, np.ones(3), "same") + power.mean() / 100)
        first, last = min(
            ((a, a + b) for a in range(1, 99) for b in range(length * 3 // 4, length)),
            key=lambda cut: soft[cut[0]] + soft[cut[1]] - soft[cut[0] + 3 : cut[1] - 2 : 3].max(initial=-30),
        )
        return soxr.resample(voice[start + first * STEP : start + last * STEP], speed * RATE, RATE)

    def _placed(self, sound: np.ndarray, size: int) -> np.ndarray:
        """Anywhere in the clip. Some have a pause put in, through which other voices will show."""
        spare = size - len(sound) - RATE // 10
        if len(sound) > 1.2 * RATE and self._chance.random() < 0.3:
            power = np.square(sound[: len(sound) // STEP * STEP]).reshape(-1, STEP).sum(axis=1)
            at = (17 + np.convolve(power, np.ones(4), "same")[17:-17].argmin()) * STEP
            sound = np.insert(sound, at, np.zeros(pause := self._chance.randrange(spare)))
            spare -= pause
        before = RATE // 20 + round(spare * self._chance.random() ** 2)
        return levelled(np.pad(sound, (before, size - before - len(sound))))

    def _hint(self, code: str, said: list[Text], size: int) -> list[Memory]:
        chance, texts, tokens = self._chance, self._texts[code], self._tokens[code]
        names = [name for text in said for name in text.names][:12]
        names += [texts.name(chance) for _ in range(12 - len(names))]
        chance.shuffle(names)
        language = tokens.language
        if size > 1.6 * RATE:
            text = language.hints["command"].format(names=", ".join(names), cards=", ".join(texts.cards[:8]))
        elif chance.random() < 0.5:
            text = language.hints["yesno"]
        else:
            numbers = chance.sample(list(language.answers["numbers"][1:13]), 12)
            text = " ".join(f"{name}. {number.title()}." for name, number in zip(names, numbers, strict=True))
        hint = [tokens.rows[token] for token in (tokens.ids[CONTEXT], *tokens.encode(f" {text}"))]
        return self.decoder.run(torch.tensor([hint]), self.decoder.hear(self.murmur), [])[1]

    def _transcripts(self, pieces: list[np.ndarray], hint: list[Memory], opening: list[int], rows: Tensor):
        """Greedy, among `rows`, of which the first is the end token."""
        encoded = self.encoder(spectra(pieces))
        heard, table = self.decoder.hear(encoded), self.decoder.weights["embed_tokens.weight"][rows]
        lines = torch.tensor([opening] * len(encoded))
        for _ in range(2 + encoded.shape[1] // 16):
            best = rows[(self.decoder.run(lines, heard, hint)[0][:, -1] @ table.T).argmax(1)]
            lines = torch.cat([lines, best[:, None]], 1)
            if (lines == rows[0]).any(1).all():
                break
        return [line[: [*line, rows[0]].index(rows[0])] for line in lines[:, len(opening) :].tolist()]


def _rendered(folder: Path) -> list[tuple[Text, np.ndarray]]:
    """What `corpus` rendered. Kokoro's pieces come three times, for they are the best."""
    found = []
    for index in sorted(folder.glob("*.json")):
        rows = json.loads(index.read_text(encoding="utf-8"))
        sounds = np.split(load(index.with_suffix(".flac")), np.cumsum([row["size"] for row in rows]))
        said = [(Text(row["text"], tuple(row["names"])), sounds[at]) for at, row in enumerate(rows)]
        found += said * (3 if engine_of(folder.name, int(index.stem)) == "kokoro" else 1)
    return [each for each in found if RATE / 4 < len(each[1]) < LONGEST]
