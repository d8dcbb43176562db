"""The echo canceller, behind the speaker's own code and a room, on a clock that does not wait."""

import shutil
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pytest
import soxr

from scripts.benchmarks.echo.acoustics import CARD_RATE, LEVEL, RATE, Acoustics, Air, level, made_up_room
from scripts.benchmarks.echo.performance import perform
from voicemod.devices.audio.sound import samples
from voicemod.devices.audio.sound.echo.canceller import EchoCanceller
from voicemod.devices.audio.sound.echo.recent import RecentSound
from voicemod.devices.audio.sound.messages import Cut, Dropped, PlayClip, SetAmbience, Sounded
from voicemod.devices.audio.speech.interruption import judge_interruption
from voicemod.devices.audio.speech.phrases import trim
from voicemod.devices.audio.speech.system import Espeak

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not shutil.which("espeak-ng"), reason="the voices need espeak-ng"),
]

LINES = (
    "There are wolves among you, and each night they take a victim.",
    "By day, one of you nominates, another seconds, and you all vote.",
    "The village wins when no wolf is left.",
    "Is that right? Say yes or no, or key one or zero.",
    "Paused. Say moderator, resume, or press slash.",
    "Grey light creeps over the roofs. Everyone, open your eyes.",
    "For another game, say moderator, again, or press one.",
)
SECONDS, HISS, CHUNK = 24, 3e-4, 700
ROOM = Acoustics()


@cache
def monologue():
    orders, at = [], 1.0
    for text in LINES:
        sound = np.concatenate([trim(Espeak("", 1, "en").render(text, True)), samples.silence(0.2)])
        orders.append((at, PlayClip(0, sound.tobytes())))
        at += len(sound) / samples.RATE + 0.07
    assert at > SECONDS
    return tuple(orders)


@cache
def performed(orders):
    return perform(orders, SECONDS)


@dataclass
class Run:
    events: list
    sound: np.ndarray
    reliable: np.ndarray
    suspects: np.ndarray

    def during(self, what, start, end):
        return getattr(self, what)[round(start * RATE) : round(end * RATE)]

    def is_hushed(self, start, end):
        return self.during("sound", start, end).std() < 2.5 * HISS


def run(acoustics=ROOM, then=None, guest=None, orders=None):
    """`then` is the acoustics from 14 s on, and `guest` is heard from 12 s on."""
    performance = performed(orders or monologue())
    played = performance.sound / np.float32(32768)
    air = Air(acoustics, soxr.resample(played, CARD_RATE, RATE))
    first = air.carry(played[: 14 * CARD_RATE])
    air.change(then or acoustics)
    heard = np.concatenate([first, air.carry(played[14 * CARD_RATE :])])
    heard += HISS * np.random.default_rng(0).standard_normal(len(heard), np.float32)
    if guest is not None:
        heard[12 * RATE :][: len(guest)] += guest
    chunks = [((at + CHUNK) / RATE, heard[at : at + CHUNK]) for at in range(0, len(heard), CHUNK)]
    events = [event for _, event in sorted([*performance.news, *chunks], key=lambda each: each[0])]
    canceller, pieces = EchoCanceller(), []
    for event in events:
        if isinstance(event, Sounded | Dropped):
            canceller.played(event)
        else:
            sound = canceller.feed(event)
            verdicts = canceller.reliable, canceller.suspects(2 * RATE)
            pieces.append((sound, *(np.full(len(sound), verdict) for verdict in verdicts)))
    return Run(events, *map(np.concatenate, zip(*pieces, strict=True)))


def test_while_the_speaker_is_silent_sound_goes_straight_through():
    canceller, sound = EchoCanceller(), np.random.default_rng(0).uniform(-1, 1, 333).astype(np.float32)
    assert np.array_equal(canceller.feed(sound), sound)
    assert not canceller.working and not canceller.reliable


@pytest.mark.parametrize(
    "acoustics",
    [
        replace(ROOM, delay=0.02, drift=250),
        replace(ROOM, delay=0.5, drift=-150, distortion="lopsided", room=made_up_room(0.6, 1.5)),
        replace(ROOM, louder=-90),
    ],
    ids=["near", "far", "unheard"],
)
def test_a_guest_is_heard_over_its_voice_and_its_voice_is_not(acoustics):
    words = "Moderator, I would like to nominate Ben, if Cleo will second that."
    guest = soxr.resample(Espeak("en-us+f3", 1, "en").render(words, True), samples.RATE, RATE)
    guest *= LEVEL / level(guest)
    result = run(acoustics, guest=guest)
    recent = RecentSound()
    recent.add(guest)
    wanted, end = recent.without_rumble(0, len(guest)), 12 + len(guest) / RATE
    assert (result.during("sound", 12, end) - wanted).std() < wanted.std() / 4
    assert result.is_hushed(end + 0.3, SECONDS)
    assert not result.during("reliable", 0, 2).any() and result.during("reliable", 12, SECONDS).all()
    assert not result.during("suspects", end, end + 1).any()
    assert "can be interrupted" in judge_interruption(result.events)


@pytest.mark.parametrize("acoustics", [replace(ROOM, distortion="rattling"), replace(ROOM, delay=1.2)])
def test_it_is_not_relied_on_where_its_voice_cannot_be_taken_out(acoustics):
    result = run(acoustics)
    assert not result.during("reliable", 3, SECONDS).any()
    assert "cannot be interrupted" in judge_interruption(result.events)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ROOM, replace(ROOM, delay=0.4)),
        (ROOM, replace(ROOM, delay=0.151)),
        (ROOM, replace(ROOM, room=made_up_room(0.4, 0.5, seed=1))),
        (replace(ROOM, louder=-90), ROOM),
    ],
    ids=["underrun", "hiccup", "moved", "turned up"],
)
def test_a_mishap_is_noticed_within_a_word_or_two_and_got_over(before, after):
    result = run(before, then=after)
    trusted = result.reliable & ~result.suspects
    assert result.during("reliable", 12, 14).all()
    assert np.sum(np.abs(result.sound[14 * RATE :][trusted[14 * RATE :]]) > 0.02) < 0.15 * RATE
    assert result.reliable[-1] and result.is_hushed(22, SECONDS)


def test_a_line_that_is_cut_short_leaves_nothing_behind():
    lines = monologue()
    cuts = [(13, Cut()), (13.01, lines[0][1]), (13.2, Cut()), (13.21, lines[1][1]), (15, Cut())]
    result = run(orders=(*(order for order in lines if order[0] < 13), *cuts))
    assert any(isinstance(event, Dropped) for event in result.events)
    assert result.is_hushed(12.5, 17) and result.during("reliable", 12, SECONDS).all()
    assert len(result.sound) == sum(len(each) for each in result.events if isinstance(each, np.ndarray))


def test_the_nights_ambience_is_taken_out_too_and_teaches_it_the_room():
    result = run(orders=((1, SetAmbience(True)), (12, SetAmbience(False)), (15, monologue()[0][1])))
    assert result.is_hushed(8, 20) and result.reliable[-1]


def test_the_hearing_is_told_of_every_sample_that_sounds_and_of_no_silence():
    performance = perform(monologue()[:1], 8)
    told = np.frombuffer(b"".join(played.samples for _, played in performance.news), np.int16)
    assert told.tobytes() in performance.sound.tobytes()
    assert np.sum(np.abs(told) > 100) == np.sum(np.abs(performance.sound) > 100)
    assert len(told) / CARD_RATE < len(monologue()[0][1].samples) / 2 / samples.RATE + 0.05


def test_a_speaker_that_plays_on_with_no_microphone_fills_no_memory():
    canceller = EchoCanceller()
    for count in range(300):
        canceller.played(Sounded(RATE, bytes(2 * RATE), 0.3, follows=count > 100))
    assert sum(len(take.sound) for take in canceller._reference.takes) < 30 * RATE
    assert np.isfinite(canceller.feed(np.full(RATE, np.nan, np.float32))).all()
