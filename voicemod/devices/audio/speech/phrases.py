"""A piece of a line: the text that an engine is given, the trimming of its sound, and the pause after it."""

import re
import unicodedata

import numpy as np

from voicemod.base.languages import DEFAULT, language_folder
from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.sound.samples import RATE, Samples, Wave, loudness, to_samples

PAUSES = {"...": 0.55, ".": 0.36, "!": 0.36, "?": 0.36, ":": 0.26, ";": 0.26, ",": 0.16}
JOIN = 0.035
"""Between pieces with no punctuation: enough to set a name off, and too short to be heard as a break."""
SPEECH_LOUDNESS = 0.15
PEAK = 0.85
LONGEST = 600
"""Characters of a piece that are spoken."""
FRAME = RATE // 200

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "—": ", ", "–": ", ", "。": ".", "、": ",", "،": ","})
_PUNCTUATION = ".,!?;:'-"


def sayable(phrase: str, language: str) -> str:
    """The text for an engine; empty if there is nothing to say.

    Only digits, plain punctuation and the letters of Latin or of the language's own alphabets get through,
    so no name can command an engine.
    """
    text = _plain(phrase, language)[:LONGEST].lstrip(" .,!?;:'-")
    # An engine ends bare text as a sentence, with a falling voice. A comma keeps it up for what follows.
    return text + "," if text and not text.endswith(tuple(PAUSES)) else text


def pause_after(phrase: str) -> float:
    text = _plain(phrase, DEFAULT)
    return next((seconds for mark, seconds in PAUSES.items() if text.endswith(mark)), JOIN)


def _plain(phrase: str, language: str) -> str:
    about = language_folder(language).words(ABOUT)
    text = (
        unicodedata.normalize("NFKC", phrase).translate(_TYPOGRAPHY).replace("&", f" {about['ampersand']} ")
    )
    is_native = language_folder(language).is_native
    words = "".join(each if is_native(each) else _in_latin(each) for each in text).split()
    return re.sub(r" (?=[.,!?;:])", "", " ".join(words)).rstrip("' ")


def _in_latin(character: str) -> str:
    return "".join(each if each.isalnum() or each in _PUNCTUATION else " " for each in _letter(character))


def _letter(character: str) -> str:
    if character < "ƀ":
        return character
    if unicodedata.category(character)[0] not in "LMN":
        return " "
    # An English voice would read 李明 as "Chinese letter, Chinese letter".
    from anyascii import anyascii

    return anyascii(character).lower()


def trim(wave: Wave) -> Samples:
    """Cut the silence from both ends, and bring the rest to one loudness. Nothing is left of silence."""
    frames = np.nan_to_num(wave[: len(wave) // FRAME * FRAME]).reshape(-1, FRAME)
    levels = np.sqrt(np.mean(np.square(frames), axis=1))
    if not len(levels) or levels.max() < 0.003:
        return np.zeros(0, np.int16)
    heard = np.flatnonzero(levels > levels.max() / 80)
    kept = frames[max(0, heard[0] - 1) : heard[-1] + 3].flatten()
    edge = np.linspace(0, 1, FRAME // 2)
    kept[: len(edge)] *= edge
    kept[-len(edge) :] *= edge[::-1]
    return to_samples(kept * min(SPEECH_LOUDNESS / loudness(frames[heard]), PEAK / np.abs(kept).max()))
