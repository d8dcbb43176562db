"""The host's own music in place of the night's ambience."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound import music
from voicemod.devices.audio.sound.mixer import Mixer, prepare_night
from voicemod.devices.audio.sound.samples import RATE, loudness
from voicemod.devices.audio.sound.speaker import Speaker
from voicemod.devices.audio.sound.synth import NIGHT_LOUDNESS

HERTZ = 440


def song(path, seconds=3, rate=44100, level=0.9):
    note = level * np.sin(2 * np.pi * HERTZ * np.arange(seconds * rate) / rate)
    soundfile.write(path, np.stack([note, note], axis=1), rate)
    return str(path)


def pitch(samples):
    return np.argmax(np.abs(np.fft.rfft(samples))) * RATE / len(samples)


@pytest.mark.parametrize(
    ("name", "level"), [("a.mp3", 0.9), ("a.ogg", 0.9), ("a.flac", 0.01), ("a.wav", 0.5)]
)
def test_music_is_as_loud_as_the_ambience_and_loops_with_no_click(tmp_path, name, level):
    loop = music.music_loop(song(tmp_path / name, level=level), RATE)
    assert pitch(loop) == pytest.approx(HERTZ, abs=2) and loop[0] == loop[-1] == 0
    assert loudness(loop[RATE : 2 * RATE]) == pytest.approx(NIGHT_LOUDNESS, rel=0.05)


def test_a_long_file_is_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(music, "LONGEST", 2)
    assert len(music.music_loop(song(tmp_path / "a.wav"), RATE)) == 2 * RATE


@pytest.mark.parametrize("kind", ["missing", "text", "empty", "silent"])
def test_what_is_no_music_is_named_and_the_night_keeps_its_ambience(tmp_path, kind):
    path = tmp_path / "a.wav"
    if kind == "text":
        path.write_text("la la la")
    elif kind != "missing":
        song(path, seconds=int(kind == "silent"), level=0)
    with pytest.raises(VoicemodError, match=r"a\.wav"):
        music.music_loop(str(path), RATE)
    prepare_night(RATE, str(path))
    mixers = Mixer(music=str(path)), Mixer()
    for mixer in mixers:
        mixer.ambience(True)
    assert np.array_equal(*(mixer.render(RATE) for mixer in mixers))


def test_the_room_hears_it_at_night(card, tmp_path):
    with closing(Speaker(print, music=song(tmp_path / "a.flac"))) as speaker:
        assert speaker.settle()
        recording = card.record(rate=RATE)
        speaker.ambience(True)
        recording.run_on(4)
        assert pitch(recording.stop()[-RATE:]) == pytest.approx(HERTZ, abs=3)
