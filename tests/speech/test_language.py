"""Which of a Mac's or Windows' voices reads the script. Neither is here, so pyttsx3 is a stand-in."""

import pytest

from voicemod.devices.audio.speech.soundcheck import _try_voice, lines_to_try
from voicemod.devices.audio.speech.system import Espeak, Pyttsx3
from voicemod.devices.audio.speech.voice import Voice

PYTTSX3 = """
import subprocess
from types import SimpleNamespace

class init:
    driver_name = "nsss"
    def __init__(self):
        voices = [SimpleNamespace(id=id, name=name, languages=[tag]) for id, name, tag in {voices!r}]
        self.getProperty = dict(voices=voices, voice={usual!r}).get
    def setProperty(self, name, value):
        pass
    def save_to_file(self, text, path):
        subprocess.run(["espeak-ng", "-w", path, text])
    def runAndWait(self):
        pass
"""
ANNA = ("com.apple.voice.compact.de-DE.Anna", "Anna", "de_DE")
BAD_NEWS = ("com.apple.speech.synthesis.voice.BadNews", "Bad News", "en_US")
SAMANTHA = ("com.apple.voice.compact.en-US.Samantha", "Samantha", "en_US")
RISHI = ("com.apple.voice.compact.en-IN.Rishi", "Rishi", "en_IN")
HEDDA = ("TTS_MS_DE-DE_HEDDA_11.0", "Microsoft Hedda Desktop - German", "de-DE")
ZIRA = ("TTS_MS_EN-US_ZIRA_11.0", "Microsoft Zira Desktop - English (United States)", "en-US")


@pytest.mark.parametrize(
    ("voices", "named", "speaks"),
    [
        ([ANNA, BAD_NEWS, RISHI, SAMANTHA], "", SAMANTHA),
        ([ANNA, BAD_NEWS, RISHI], "", RISHI),
        ([RISHI, SAMANTHA], "", RISHI),
        ([HEDDA, ZIRA], "", ZIRA),
        ([ZIRA, HEDDA], HEDDA[0], HEDDA),
    ],
)
def test_a_voice_of_the_scripts_language_speaks_unless_another_is_named(sabotage, voices, named, speaks):
    sabotage(PYTTSX3.format(voices=voices, usual=voices[0][0]))
    engine = Pyttsx3(named, 1, "en")
    assert engine.render("Good evening.", True).any()
    assert engine.chosen == speaks[0]


def test_with_no_voice_of_the_language_the_usual_one_speaks_and_the_host_is_told(sabotage):
    sabotage(PYTTSX3.format(voices=[HEDDA], usual=HEDDA[0]))
    (line,), finding = _try_voice(Voice(), lines_to_try("en")[:1])
    assert line.any()
    assert not finding.ok
    assert "no voice for the script's language" in finding.text


@pytest.mark.parametrize("engine", [Pyttsx3, Espeak])
def test_espeak_follows_the_language_and_so_does_the_cache(engine):
    english, spanish = engine("", 1, "en"), engine("", 1, "es")
    assert english.timbre != spanish.timbre
    assert abs(len(english.render("77", True)) - len(spanish.render("77", True))) > 500
