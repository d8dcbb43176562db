import time
from contextlib import closing

import pytest

from tests.harness.soundcard import find, until
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.speech.announcer import Announcer, reading_time
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.inputs import Component, Health, Spoken
from voicemod.protocol.line import Line

FIRST = Line("Dusk.", ("Dusk.",))
SECOND = Line("Sleep.", ("Sleep.",))
SECRET = Line("Ben is a wolf.", ("Ben is a wolf.",))
LONG = Line("Listen. " * 60, ("Listen.",) * 60)


def place(line, recording):
    """Where the line is in the recording. A busy machine may stutter, so its best 0.1 s counts."""
    with closing(LineRenderer(Voice())) as book:
        sound = book.render(line)
    pieces = [sound[at : at + RATE // 10] for at in range(0, len(sound), RATE // 10)]
    found = [find(piece, recording.samples) for piece in pieces if piece.std() > 2000]
    at, likeness = max(found, key=lambda each: each[1])
    return at if likeness > 0.9 else None


def test_lines_are_heard_in_order_and_a_hushed_one_is_never_reported(card):
    news, room = [], card.record(rate=RATE)
    with closing(Announcer(news.append)) as announcer:
        announcer.say(1, LONG)
        until(lambda: room.audible)
        announcer.hush()
        announcer.say(2, FIRST)
        announcer.say(3, SECOND)
        until(lambda: Spoken(3) in news)
    room.run_on(0.2)
    assert news == [Spoken(2), Spoken(3)]
    assert place(FIRST, room) < place(SECOND, room)
    assert place(SECRET, room) is None


@pytest.mark.parametrize("lost", [Component.SPEAKER, Component.VOICE])
def test_with_no_speaker_or_no_voice_a_caption_gets_its_reading_time(card, sabotage, lost):
    if lost is Component.SPEAKER:
        card.unplug("spk")
    else:
        sabotage("raise ImportError", espeak=True)
    news, start = [], time.monotonic()
    with closing(Announcer(news.append)) as announcer:
        announcer.say(1, FIRST)
        until(lambda: Spoken(1) in news and len(news) == 2)
        assert time.monotonic() - start >= reading_time(FIRST)
        assert Health(lost, False) in news
        assert announcer.problem(lost)


def test_a_line_whose_speaker_is_unplugged_is_still_reported(card):
    news, room = [], card.record()
    with closing(Announcer(news.append)) as announcer:
        announcer.say(1, Line("Listen.", LONG.phrases))
        until(lambda: room.audible)
        card.unplug("spk")
        until(lambda: Spoken(1) in news)
    assert news == [Health(Component.SPEAKER, False), Spoken(1)]


def test_a_whisper_reaches_its_own_earbud_alone_and_waits_for_one_that_is_lost(card):
    for sink in ("ana", "cleo"):
        card.plug(sink)
    news, others = [], [card.record("spk"), card.record("cleo")]
    with closing(Announcer(news.append, earbuds={1: "ana", 3: "cleo"})) as announcer:
        card.unplug("ana")
        until(lambda: news)
        announcer.whisper(1, SECRET)
        announcer.whisper(2, SECRET)
        others[0].run_on(0.5)
        card.plug("ana")
        ana = card.record("ana", RATE)
        until(lambda: ana.audible and place(SECRET, ana) is not None)
    assert news == [Health(Component.EARBUD, False), Health(Component.EARBUD, True)]
    assert not any(recording.audible for recording in others)
