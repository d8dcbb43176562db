import hashlib
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from tests.harness.soundcard import tone, until
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.samples import RATE, to_wave
from voicemod.devices.audio.sound.synth import cue_sound
from voicemod.devices.audio.speech import renderer, system
from voicemod.devices.audio.speech.renderer import LineRenderer, NoVoice
from voicemod.devices.audio.speech.system import Espeak, Pyttsx3
from voicemod.devices.audio.speech.voice import EngineFails, Voice
from voicemod.protocol.inputs import Component, Health
from voicemod.protocol.line import Cue, Line

CRASH = "import os; os._exit(139)"


def line(*phrases, cue=None):
    return Line(" ".join(phrases), phrases, cue)


def render(*phrases, voice=None, engines=(), cue=None):
    with closing(LineRenderer(voice or Voice(), engines=engines)) as book:
        return book.render(line(*phrases, cue=cue))


class Fickle:
    """An engine that, like Piper, never gives the same sound twice."""

    label = timbre = "fickle"

    def __init__(self, before=lambda text, urgent: None):
        self.asked, self.before = [], before

    def render(self, text, urgent):
        self.asked.append(text)
        self.before(text, urgent)
        return to_wave(tone(np.random.default_rng().uniform(200, 900), 0.2, RATE))

    def rest(self):
        pass


def test_pyttsx3_keeps_to_the_speed_and_the_voice():
    normal, fast, american = (
        Pyttsx3(name, speed, "en").render("The village sleeps.", True)
        for name, speed in (("", 1), ("", 1.6), ("en-us", 1))
    )
    assert 0.7 * RATE < len(normal) < 3 * RATE
    assert len(fast) < 0.8 * len(normal)
    assert not np.array_equal(normal, american)


def test_a_voice_is_chosen_by_name_and_a_wrong_name_is_told():
    assert not np.array_equal(render("Ana"), render("Ana", voice=Voice("english (america)")))
    with pytest.raises(VoicemodError, match="Did you mean en_US-john-medium"):
        LineRenderer(Voice("en_US-jon-medium"))
    with pytest.raises(VoicemodError, match=r"voicemod models get en_US-john-medium|piper extra"):
        LineRenderer(Voice("en_US-john-medium"))


def test_a_line_is_its_cue_and_its_phrases_in_order():
    whole, cue = render("Ana", "is out.", cue=Cue.GAVEL), cue_sound(Cue.GAVEL)
    first, last = np.trim_zeros(render("Ana"), "b"), render("is out.")
    assert np.array_equal(whole[: len(cue) + len(first)], np.concatenate([cue, first]))
    assert np.array_equal(whole[-len(last) :], last)


def test_engine_commands_in_a_name_are_not_obeyed():
    assert np.array_equal(render("[[Ana]]"), render("Ana"))
    assert np.array_equal(render("\x0180S Ana"), render("80S Ana"))


@pytest.mark.parametrize("fault", [CRASH, "import time; time.sleep(600)"])
def test_espeak_stands_in_when_pyttsx3_crashes_or_hangs(sabotage, monkeypatch, fault):
    sabotage(fault)
    monkeypatch.setattr(system, "patience", lambda text, urgent: 1.5)
    with closing(LineRenderer(Voice())) as book:
        assert book.render(line("Good evening.")).any()
        assert book.working_engine().label == "espeak-ng"


def test_a_frozen_sound_server_does_not_stop_the_engines(card):
    with card.frozen():
        assert all(engine("", 1, "en").render("Ana", True).any() for engine in (Pyttsx3, Espeak))


def test_the_loss_of_every_engine_is_reported_and_so_is_the_return(sabotage, monkeypatch):
    monkeypatch.setattr(renderer, "REST_AFTER", 0.05)
    monkeypatch.setitem(renderer.RETRY_AFTER, EngineFails, 0.3)
    espeak, cached, news = shutil.which("espeak-ng"), render("Ana"), []
    folder = sabotage(CRASH, espeak=True)
    with closing(LineRenderer(Voice(), news.append)) as book:
        assert np.array_equal(book.render(line("Ana")), cached)
        with pytest.raises(NoVoice):
            book.render(line("Ben is a wolf."), private=True)
        assert news == []
        with pytest.raises(NoVoice, match="espeak-ng"):
            book.render(line("Ben"))
        (folder / "espeak-ng").symlink_to(espeak)
        until(lambda: len(news) == 2)
        assert news == [Health(Component.VOICE, False), Health(Component.VOICE, True)]
        assert book.render(line("Ben")).any()


def test_a_name_that_the_voice_cannot_say_is_a_pause_and_no_failure():
    def choke(text, urgent):
        if "Xq" in text:
            raise EngineFails

    news = []
    with closing(LineRenderer(Voice(), news.append, [Fickle(choke)])) as book:
        assert not book.render(line("Xq", "🎉")).any()
        assert book.render(line("Xq", "is out.")).any()
    assert news == []


def test_phrases_are_prepared_in_order_and_one_that_is_needed_does_not_wait_for_them():
    go_on = threading.Event()
    engine = Fickle(lambda text, urgent: urgent or go_on.wait())
    with closing(LineRenderer(Voice(), engines=[engine])) as book:
        book.prepare(["One.", "Two.", "Three.", "Four."])
        until(lambda: engine.asked)
        book.render(line("Three."))
        book.prepare(["Five."])
        go_on.set()
        book.wait()
    assert engine.asked == ["One.", "Three.", "Five.", "Two.", "Four."]


def test_of_two_engines_with_one_voice_the_last_works_ahead():
    slow, quick = Fickle(), Fickle()
    with closing(LineRenderer(Voice(), engines=[slow, quick])) as book:
        book.prepare(["One.", "Two."])
        book.wait()
        book.render(line("Two.", "Three."))
    assert (slow.asked, quick.asked) == (["Three."], ["One.", "Two."])


def test_phrasebooks_that_render_a_phrase_at_once_agree_for_ever():
    together = threading.Barrier(6)
    with ThreadPoolExecutor(6) as pool:
        sounds = list(
            pool.map(lambda _: render("Ana", engines=[Fickle(lambda *_: together.wait())]), range(6))
        )
    sounds.append(render("Ana", engines=[Fickle()]))
    assert len({sound.tobytes() for sound in sounds}) == 1


@pytest.mark.parametrize(
    "damage", [lambda old: b"", lambda old: old[:-101], lambda old: old[:99] + b"xx" + old[101:]]
)
def test_a_damaged_entry_is_rendered_again(home, damage):
    sound = render("Ana")
    (entry,) = [path for path in home.rglob("*") if path.is_file()]
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert np.array_equal(render("Ana"), sound)
    assert entry.read_bytes() == whole


def test_a_stand_in_voice_is_kept_for_the_game_and_not_for_ever():
    broken = True

    def fail(text, urgent):
        if broken and text == "Ana,":
            raise EngineFails

    engines = [Fickle(fail), Espeak("", 1, "en")]
    with closing(LineRenderer(Voice(), engines=engines)) as book:
        stand_in = book.render(line("Ana"))
        broken = False
        assert np.array_equal(book.render(line("Ana")), stand_in)
    assert not np.array_equal(render("Ana", engines=engines), stand_in)


FULL_DISK = """
import hashlib, resource, signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXFSZ])  # A full disk fails writes, and kills nobody.
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.line import Line
print(hashlib.sha256(LineRenderer(Voice()).render(Line("Ana", ("Ana",)))).hexdigest())
"""


def test_a_full_disk_is_survived(home):
    done = subprocess.run([sys.executable, "-B", "-c", FULL_DISK], capture_output=True, text=True)
    assert done.stderr == ""
    assert not [path for path in home.rglob("*") if path.is_file()]
    assert done.stdout.strip() == hashlib.sha256(render("Ana", engines=[Espeak("", 1, "en")])).hexdigest()
