"""A clean piece in a made-up room: among other voices for the student, and without them for the teacher."""

import random

import numpy as np
import soxr

from scripts.benchmarks.hearing.material import Material, load
from scripts.benchmarks.hearing.mixing import RATE, in_room, level, shifted, stretch
from voicemod.devices.audio.hearing.buffer import BAND, FRAME, SMOOTHED, WINDOW
from voicemod.devices.audio.hearing.clips import LEVEL

BESIDE = {"talker": 36, "talkers": 5, "babble": 13, "party": 20, "knocks": 3, "echo": 3, "hum": 6, "": 14}
ALONE = {"party": 4, "knocks": 4, "babble": 2, "hum": 1}
LEFT_IN = {"party": 0.4, "knocks": 0.4, "hum": 0.4}
"""Of a noise that is no voice, for the teacher. Whisper has met far more of those than any lesson holds."""
WHISPERS, ODD_VOICES = 0.09, 0.24
"""The share that is whispered, and the share that is whispered or at another pitch."""


def levelled(sound: np.ndarray) -> np.ndarray:
    """As the listener levels a clip: by its loudest 80 ms."""
    pieces = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    power = np.square(np.abs(np.fft.rfft(pieces * WINDOW)[:, BAND])).sum(axis=1)
    return sound * np.float32(LEVEL / np.sqrt(np.convolve(power, np.ones(SMOOTHED) / SMOOTHED).max() + 1e-12))


class Rooms:
    def __init__(self, material: Material, voices: list[np.ndarray], chance: random.Random) -> None:
        """`voices` are long recordings of one speaker each."""
        self._voices, self._chance = voices, chance
        self._random = np.random.default_rng(chance.getrandbits(32))
        self._noises = [load(path) for path in material.of_half("noise")]
        self._measured = [load(path) for path in material.of_half("rooms")]

    def around(self, clean: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For the student, and for the teacher. Silence stands for a clip with nobody near."""
        chance = self._chance
        if not clean.any():
            return self._recorded(self._coloured(self._noise(_drawn(ALONE, chance), len(clean)), 3))[0], clean
        voice = plain = self._trailing_off(clean) if chance.random() < 0.5 else clean
        if (odd := chance.random()) < WHISPERS:
            voice = self._whispered(voice)
        elif odd < ODD_VOICES:
            voice = shifted(voice, chance.choice((-1, 1, 1)) * chance.uniform(2, 8))
        kind = _drawn(BESIDE, chance)
        if chance.random() < (0.75 if kind else 0.4):
            voice = self._echoing(voice, chance.uniform(-4, 12))
        if chance.random() < 0.5:
            voice = self._coloured(voice, 3)
        voice, easy = levelled(voice), levelled(plain if odd < ODD_VOICES else voice)
        if kind:
            noise = self._noise(kind, len(voice))
            ratio = chance.triangular(2, 22, 6) + 6 * (odd < WHISPERS) - 2 * (kind == "party")
            noise = noise * (level(voice) / level(noise) * 10 ** (-ratio / 20))
            voice, easy = voice + noise, easy + noise * LEFT_IN.get(kind, 0)
        student, teacher = self._recorded(voice, easy)
        return student, teacher

    def _trailing_off(self, sound: np.ndarray) -> np.ndarray:
        """Readers keep their level, and talkers do not. Else a soft word would pass for a neighbour's."""
        along = np.linspace(0, 1, 2 + 2 * len(sound) // RATE)
        fall = self._chance.uniform(0, min(14, 4 * len(sound) / RATE)) * along ** self._chance.uniform(1, 3)
        gains = 10 ** ((self._random.normal(0, 2.5, len(along)) - fall) / 20)
        return (sound * np.interp(np.linspace(0, 1, len(sound)), along, gains)).astype(np.float32)

    def _recorded(self, *sounds: np.ndarray) -> list[np.ndarray]:
        """By one microphone."""
        chance = self._chance
        hiss = LEVEL * 10 ** (-chance.uniform(25, 55) / 20) if chance.random() < 0.6 else 0
        hum, gain = self._hum(len(sounds[0])) * hiss, 10 ** (chance.gauss(0, 1.5) / 20)
        return [(levelled(levelled(sound) + hum) * gain).astype(np.float32) for sound in sounds]

    def _noise(self, kind: str, size: int) -> np.ndarray:
        chance = self._chance
        match kind:
            case "talker" | "talkers" | "babble":
                count = {"talker": 1, "talkers": 2}.get(kind) or chance.randint(5, 9)
                noise = sum(levelled(self._any(self._voices, size)) for _ in range(count))
            case "party":
                noise = levelled(self._coloured(self._any(self._noises, size, 0.5), 6)) * chance.random()
                for more in chance.sample(
                    ("babble", "knocks", "knocks", "hum", "tune"), chance.randint(1, 3)
                ):
                    noise = noise + levelled(self._noise(more, size)) * chance.random()
            case "tune":
                noise = self._tune(size)
            case "knocks":
                noise = self._knocks(size)
            case "echo":  # What an echo canceller leaves: a voice with holes in it.
                holes = np.interp(np.arange(size), np.linspace(0, size, 30), self._random.random(30) ** 3)
                noise = self._coloured(np.tanh(20 * levelled(self._any(self._voices, size))), 8) * holes
            case _:
                noise = self._hum(size)
        return self._echoing(noise, chance.uniform(-8, 6)) if chance.random() < 0.45 else noise

    def _any(self, sounds: list[np.ndarray], size: int, octaves: float = 0.2) -> np.ndarray:
        speed = round(2 ** self._chance.uniform(-octaves, octaves), 1)
        piece = stretch(self._chance.choice(sounds), round(size * speed) + 8, self._chance)
        return soxr.resample(piece, speed * RATE, RATE, "LQ")[:size] + self._random.normal(0, 1e-6, size)

    def _knocks(self, size: int) -> np.ndarray:
        """Claps, thumps and the clink of glasses."""
        chance, sound, times = self._chance, np.zeros(size), np.arange(size) / RATE
        for _ in range(chance.randint(1, 4)):
            if chance.random() < 0.5:
                ring = self._hum(size)
            else:
                lowest = 80 * 2 ** chance.uniform(0, 5)
                ring = sum(np.sin(2 * np.pi * lowest * chance.uniform(1, 3) * times) for _ in range(3))
            start = chance.randrange(size * 3 // 4)
            sound[start:] += (ring * np.exp(-times * 5 * 2 ** chance.uniform(0, 4.5)))[: size - start]
        return sound

    def _tune(self, size: int) -> np.ndarray:
        """Notes with overtones, held or plucked."""
        chance, sound = self._chance, self._random.normal(0, 1e-3, size + RATE)
        times, decay = np.arange(RATE * 3 // 4, dtype=np.float32) / RATE, chance.uniform(0, 10)
        shape = np.hanning(len(times)) ** 0.2 * np.exp(-times * decay)
        for start in chance.sample(range(size), 2 + 4 * size // RATE):
            pitch = 110 * 2 ** (chance.randrange(44) / 12)
            note = sum(np.sin(2 * np.pi * pitch * n * times) * chance.random() / n for n in range(1, 6))
            sound[start:][: len(times)] += note * shape
        return sound[:size]

    def _hum(self, size: int) -> np.ndarray:
        noise = self._coloured(self._random.standard_normal(size), 6, self._chance.uniform(0, 30))
        return noise / noise.std()

    def _coloured(self, sound: np.ndarray, decibels: float, tilt: float = 0) -> np.ndarray:
        bins = np.fft.rfft(sound, 1 << len(sound).bit_length())
        gains = 10 ** ((self._random.normal(0, decibels, 8) - np.linspace(0, tilt, 8)) / 20)
        bins *= np.interp(np.linspace(0, 1, len(bins)), np.linspace(0, 1, 8) ** 2.5, gains)
        return np.fft.irfft(bins)[: len(sound)]

    def _echoing(self, sound: np.ndarray, direct: float) -> np.ndarray:
        """`direct` is how many decibels the direct sound is above the echo."""
        chance = self._chance
        if self._measured and chance.random() < 0.15:
            response = soxr.resample(chance.choice(self._measured), chance.uniform(0.8, 1.25) * RATE, RATE)
            return in_room(sound, response[np.abs(response).argmax() :][:RATE])[: len(sound)]
        times = np.arange(round(chance.uniform(0.2, 0.9) * RATE)) / RATE
        sparse = self._random.random(len(times)) < 0.01 + (times / 0.06) ** 2
        response = (
            self._random.standard_normal(len(times)) * sparse / np.sqrt(np.minimum(0.05 + times / 0.06, 1))
        )
        response = self._coloured(response * 10 ** (-3 * times / times[-1]), 3, chance.uniform(0, 12))
        response *= 10 ** (-direct / 20) / np.linalg.norm(response)
        response[0] = 1
        return in_room(sound, response)[: len(sound)]

    def _whispered(self, sound: np.ndarray) -> np.ndarray:
        """Noise under the voice's own spectral envelope, with little of its lowest formant."""
        size, window = 512, np.hanning(512)
        pieces = np.lib.stride_tricks.sliding_window_view(np.pad(sound, size), size)[:: size // 4] * window
        cepstra = np.fft.irfft(np.log(np.abs(np.fft.rfft(pieces)) + 1e-6))
        cepstra[:, 30:-29] = 0
        hertz = np.fft.rfftfreq(size, 1 / RATE)
        envelope = np.exp(np.fft.rfft(cepstra).real) / (
            1 + (self._chance.uniform(300, 900) / (hertz + 1)) ** 2
        )
        breath = np.fft.irfft(envelope * np.exp(2j * np.pi * self._random.random(envelope.shape))) * window
        result = np.zeros(len(sound) + 2 * size)
        for at, piece in enumerate(breath):
            result[at * size // 4 :][:size] += piece
        return result[size:-size]


def _drawn(shares: dict[str, int], chance: random.Random) -> str:
    return chance.choices(list(shares), list(shares.values()))[0]
