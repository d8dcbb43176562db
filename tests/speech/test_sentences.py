import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from tests.harness.soundcard import tone, until
from voicemod.base.languages import script_names
from voicemod.devices.audio.sound.samples import RATE, to_wave
from voicemod.devices.audio.speech import renderer, sentences
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.effects import Ambience, Say
from voicemod.protocol.line import Line
from voicemod.words.foreseen import foreseen
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

COUNT = Line("12 of 19. Ana is convicted.", ("12", "of", "19.", "Ana", "is convicted."))
DEAL = deal_of("seer werewolf werewolf hunter mayor sentinel", players=12)
MOVES = [
    *("seer Ben", "werewolves Gus", "dawn", "nominate Ana Ben", "second Cleo", "hands 2"),
    *("claim Ana seer", "nominate Ana Cleo", "second Dev", "hands 9", "werewolves Hana", "dawn"),
]


class Parrot:
    """An engine that notes what it is asked, and never gives the same sound twice."""

    label = timbre = "parrot"

    def __init__(self):
        self.asked, self.rested = [], threading.Event()

    def render(self, text, urgent):
        self.asked.append(text)
        self.rested.clear()
        return to_wave(tone(np.random.default_rng().uniform(200, 900), 0.2, RATE))

    def rest(self):
        self.rested.set()


@pytest.fixture
def engine():
    return Parrot()


@pytest.fixture
def book(engine, monkeypatch):
    monkeypatch.setattr(renderer, "REST_AFTER", 0.02)
    with closing(LineRenderer(Voice(), engines=[engine])) as book:
        yield book


def pieces(sound):
    """How many sounds there are, with silence between."""
    heard = np.flatnonzero(sound)
    return 1 + int((np.diff(heard) > RATE // 50).sum())


def texts(lines):
    found = (sentences.text_of(each, "en") for line in lines for each in sentences.sentences(line.phrases))
    return list(dict.fromkeys(filter(None, found)))


def test_sentences_are_rendered_whole_after_every_phrase(book, engine):
    book.prepare(["Dusk.", "Sleep."], [COUNT])
    book.wait()
    assert pieces(book.render(COUNT)) == 2
    assert engine.asked == ["Dusk.", "Sleep.", "12 of 19.", "Ana is convicted."]
    assert engine.rested.wait(30)


def test_a_sentence_that_is_not_ready_is_spliced_at_once_and_for_the_rest_of_the_game(book, engine):
    book.give_way(True)
    book.prepare(COUNT.phrases, [COUNT])
    book.wait()
    asked, first = list(engine.asked), book.render(COUNT)
    assert pieces(first) == 5 and engine.asked == asked
    assert engine.rested.wait(30), "the voice stayed in memory while it had to give way"
    book.give_way(False)
    until(lambda: "Ana is convicted." in engine.asked)
    book.wait()
    assert np.array_equal(book.render(COUNT), first)
    book.prepare([], [COUNT])
    assert pieces(book.render(COUNT)) == 2


def test_a_private_line_is_always_spliced(book):
    book.prepare([], [COUNT])
    book.wait()
    assert pieces(book.render(COUNT, private=True)) == 5
    assert pieces(book.render(COUNT)) == 2


def test_a_recording_waits_for_whole_sentences(book):
    assert pieces(book.render(COUNT, unhurried=True)) == 2


def test_the_oldest_sentences_of_other_tables_make_room(book, engine, home, monkeypatch):
    monkeypatch.setattr(sentences, "MOST_KEPT", 2)
    for name in ("Ana", "Ben", "Cleo", "Dev", "Eli", "Eli"):
        book.prepare([], [COUNT, Line("", (name, "is out."))])
        book.wait()
    assert len(list(home.glob("cache/sentences/*"))) == 5
    assert len(engine.asked) == len(set(engine.asked)) == 7


def test_a_disk_that_keeps_nothing_ends_the_work(book, engine, home):
    (home / "cache").mkdir(parents=True)
    (home / "cache/sentences").touch()
    book.prepare([], [COUNT])
    book.wait()
    assert engine.asked == ["12 of 19."]
    assert pieces(book.render(COUNT)) == 5


@pytest.mark.parametrize("script", script_names())
def test_the_days_sentences_are_foreseen_and_no_calls(script):
    listed = texts(foreseen(Narrator(load_script(script, language="en"), DEAL.table)))
    assert len(listed) <= sentences.MOST_A_TABLE
    by_day, in_calls, dark = [], [], False
    for _, effect in ByKeys(DEAL, script=script).play(MOVES).log:
        if isinstance(effect, Ambience):
            dark = effect.on
        elif isinstance(effect, Say):
            (in_calls if dark and not effect.line.key.startswith("night.falls") else by_day).append(
                effect.line
            )
    assert len(texts(by_day)) > 20
    assert [text for text in texts(by_day) if text not in listed] == []
    assert in_calls and not set(texts(in_calls)) & set(listed)


def test_what_is_foreseen_does_not_turn_on_the_order_of_the_cards():
    shuffled = replace(DEAL.table, deck=DEAL.table.deck[::-1])
    first, second = (
        list(foreseen(Narrator(load_script(language="en"), table))) for table in (DEAL.table, shuffled)
    )
    assert first == second
