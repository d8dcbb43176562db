import numpy as np
import pytest

from tests.harness.soundcard import tone
from voicemod.devices.audio.sound.mixer import NIGHT_FADE, Mixer
from voicemod.devices.audio.sound.samples import RATE, loudness, to_wave
from voicemod.devices.audio.sound.synth import cue_sound, night
from voicemod.devices.audio.speech.phrases import SPEECH_LOUDNESS
from voicemod.protocol.line import Cue


def test_clips_play_one_after_another_and_report_their_ends():
    mixer, first, second = Mixer(), tone(300, 0.1, RATE), tone(500, 0.1, RATE)
    mixer.play(first, 1)
    mixer.play(second, 2)
    early = mixer.render(len(first) + 5)
    assert mixer.finished() == [1]
    late = mixer.render(len(second))
    assert mixer.finished() == [2]
    assert np.array_equal(np.concatenate([early, late]), np.concatenate([first, second, np.zeros(5)]))
    assert not mixer.sounding


def test_a_hush_drops_everything_without_a_click():
    mixer = Mixer()
    for ticket in (1, 2):
        mixer.play(np.full(RATE, 9000, np.int16), ticket)
    sound = [mixer.render(100)]
    mixer.hush()
    sound = np.concatenate([*sound, mixer.render(2 * RATE)])
    assert np.abs(np.diff(sound)).max() < 100
    assert not sound[RATE // 20 :].any()
    assert mixer.finished() == []


def test_the_sound_does_not_depend_on_the_size_of_the_blocks():
    def night_with_a_line(block):
        mixer, sound = Mixer(), []
        for on in (True, False):
            mixer.ambience(on)
            mixer.play(tone(300, 0.5, RATE))
            sound += [mixer.render(block) for _ in range(2 * RATE // block)]
        return np.concatenate(sound)

    assert np.array_equal(night_with_a_line(441), night_with_a_line(RATE))


def test_the_ambience_fades_in_and_out():
    mixer, fade = Mixer(), round(NIGHT_FADE * RATE)
    mixer.ambience(True)
    rising, full = to_wave(mixer.render(fade)), to_wave(mixer.render(RATE))
    mixer.ambience(False)
    falling = to_wave(mixer.render(fade))
    assert loudness(rising[:2000]) < loudness(full) / 10 > loudness(falling[-2000:])
    assert not mixer.sounding


def test_the_ambience_leaves_no_gap_for_a_rustle_or_a_click_and_stays_under_the_voice():
    loop = night()
    assert np.array_equal(loop, night())
    frames = np.tile(loop, 2)[500 : 500 + len(loop) // 1024 * 1024 + 1024].reshape(-1, 1024)
    power, hz = np.abs(np.fft.rfft(frames)) ** 2, np.fft.rfftfreq(1024, 1 / RATE)
    for low in (250, 500, 1000, 2000, 4000):
        octave = power[:, (hz >= low) & (hz < 2 * low)].sum(axis=1)
        assert octave.min() > power.sum(axis=1).mean() / 100
    assert loudness(loop) < SPEECH_LOUDNESS / 3


def test_loud_sound_is_limited_and_does_not_wrap_round():
    mixer = Mixer(volume=1.5)
    mixer.play(np.full(100, 30000, np.int16))
    assert set(mixer.render(100)) == {32767}


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_sounds_at_once_and_dies_away(cue):
    sound = np.abs(cue_sound(cue))
    assert sound[: RATE // 50].max() > 3000
    assert sound[-20:].max() < 30
