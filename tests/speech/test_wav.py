import numpy as np
import pytest
import soundfile

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.speech.voice import Voice
from voicemod.devices.audio.speech.wav import recording
from voicemod.protocol.line import Cue, Line

CALL = Line("Seer, open your eyes.", ("Seer,", "open your eyes."))
DAWN = Line("Dawn.", ("Dawn.",), Cue.CHIME)


def night(path, window=3.0):
    with recording(path) as tape:
        tape.ambience(True)
        tape.wait(dark := tape.say(CALL) + window)
        tape.ambience(False)
        tape.wait(dawn := tape.say(DAWN))
        return dark + dawn


def test_the_same_calls_give_the_same_file_and_others_do_not(tmp_path):
    first, second, other = (tmp_path / name for name in ("first.wav", "second.wav", "other.wav"))
    assert night(first) == night(second) == pytest.approx(soundfile.info(first).duration, abs=1 / RATE)
    night(other, window=3.001)
    assert first.read_bytes() == second.read_bytes() != other.read_bytes()


def test_a_line_can_be_cut_short_and_follows_the_volume(tmp_path):
    sounds = []
    for volume in (1, 0.5):
        with recording(tmp_path / "cut.wav", Voice(volume=volume)) as tape:
            tape.say(CALL)
            tape.wait(0.3)
            tape.hush()
            tape.wait(2)
        sounds.append(soundfile.read(tmp_path / "cut.wav")[0])
    assert sounds[0][: round(0.3 * RATE)].any() and not sounds[0][round(0.32 * RATE) :].any()
    assert np.allclose(sounds[0] / 2, sounds[1], atol=1e-4)


@pytest.mark.parametrize("path", ["/dev/full", "no/such/folder.wav"])
def test_a_file_that_cannot_be_written_is_a_clear_error(tmp_path, path):
    with pytest.raises(VoicemodError, match="Cannot write"):
        night(tmp_path / path)
