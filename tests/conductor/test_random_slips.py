"""Random games in every set-up, with careless fingers thrown in. Planted faults show that this can fail."""

from dataclasses import replace
from random import Random

import pytest

from tests.harness.party import Party
from tests.harness.random_games import random_deal
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor import admission
from voicemod.conductor.admission import Admission
from voicemod.conductor.room import Room
from voicemod.devices.keys import presses
from voicemod.devices.keys.presses import PressFilter
from voicemod.game.records import Noted, Played, Undone
from voicemod.protocol.inputs import ANSWER, Act, Link, Phoned, Source
from voicemod.protocol.prompts import Kind

SET_UPS = {
    "laptop": {},
    "no screen": {"pane": False, "by_ear": True},
    "one switch": {"scan": 0.5},
    "earbuds": {"earbuds": frozenset({1, 2})},
    "phones": {"phones": True},
    "eyes open": {"phones": True, "eyes_open": True},
}
GRAVE = {"vote", "hands", "dusk", "leave", *BUILT_IN.powers} - {"caught"}
PASTES = ["1 more round? 07123 456", "Taxi: 07123 456", "1\r1\r1\r1\r1\r1\r", "0118 999 881 999"]
NAMES = {"\r": "enter", " ": "space"}


class Careless(Party):
    """Each act of its own is meant. The slips that follow one are not."""

    def __init__(self, seed, set_up):
        self.dice, self.presses, self.slips = Random(seed), PressFilter(), 0
        deal = random_deal(self.dice, players=self.dice.randint(6, 9), including=("seer", "baby"))
        super().__init__(deal, seen=False, pace=3, watch=Careless.check_the_screen, **SET_UPS[set_up])
        for seat in self.table.seats if self.room.phones else ():
            if self.dice.random() < 0.8:
                self.feed(Phoned(seat, Link.TAKEN))

    def check_the_screen(self):
        assert not (self.room.eyes_open and self.view.dark and self.conductor.pane), "a secret in plain sight"

    def gravest(self):
        """All that a slip must not bring about."""
        grave = [
            record
            for record in self.records
            if isinstance(record, Undone)
            or (isinstance(record, Played) and GRAVE & {move.verb for move in record.moves})
            or (isinstance(record, Noted) and record.key == "over")
        ]
        return len(grave), any(line.startswith("You are") for line in self.conductor.pane)

    def slip(self, act):
        self.feed()
        grave, card = self.gravest()
        self.feed(act)
        self.slips += 1
        assert self.gravest()[0] == grave, f"a slip confirmed something: {self.said[-3:]}"
        assert self.gravest()[1] <= card, "a slip showed a card"

    def strokes(self, strokes, meant):
        """Seconds to wait, and the terminal's text, for each."""
        for wait, text in [*strokes, (1, None)]:
            end = self.now + wait
            while self.now < end:
                self.pass_time(min(end, max(self.presses.due, self.now + 1e-4)) - self.now)
                for press in self.presses.take(self.now):
                    act = self.pad.press(press.key, self.prompt, dark=self.view.dark)
                    act = act and replace(act, after=press.after)
                    self.feed(act) if meant else self.slip(act)
                    meant = False
            if text:
                self.presses.stroke(NAMES.get(text, text.lower()), text, self.now)

    def key(self):
        dice, kind = self.dice, self.prompt.slots[0].kind if self.prompt.slots else None
        usual = {None: "11223478 ", Kind.YESNO: "1110", Kind.GO: "\r\r "}.get(kind, "12345\r\r\r")
        key = dice.choice(usual + " " * 3 * bool(self.room.scan))
        match dice.randrange(5):
            case 0:
                repeats = [(dice.uniform(0.03, 0.09), key)] * dice.randint(3, 60)
                self.strokes([(0, key), (dice.uniform(0.25, 1.0), key), *repeats], meant=True)
            case 1:
                self.strokes([(0, key), (dice.uniform(0.05, 0.4), key)], meant=True)
            case 2:
                self.strokes([(0.001, char) for char in dice.choice(PASTES)], meant=False)
            case _:
                self.strokes([(0, key)], meant=True)

    def touch(self):
        dice, phones = self.dice, sorted(self.conductor._talk.equipment.phones)
        seat, before = dice.choice(phones or [1]), self.prompt.id
        prompt = self.conductor.seat_view(seat).prompt
        offers = [
            offer for offer in prompt.offers if offer.command not in ("pause", "quit", "redeal", "goodbye")
        ]
        offers = [offer for offer in offers if offer.command in GRAVE or dice.random() < 0.2]
        if not phones or dice.random() < 0.1:
            self.feed(Phoned(dice.choice(self.table.seats), dice.choice([Link.LOST, Link.BACK, Link.BACK])))
            return
        if prompt.slots or not offers:
            command, slots = ANSWER, prompt.slots
        else:
            offer = dice.choice(offers)
            command, slots = offer.command, offer.slots
        args = [dice.choice(slot.choices).value for slot in slots]
        if command != ANSWER and offer.own:
            args[0] = self.table.name(seat)
        self.feed(Act(command, tuple(args), prompt.id, Source.PHONE, seat))
        other, wait = dice.choice(phones), dice.uniform(0.05, 0.4)
        self.pass_time(wait)
        self.slip(Act(ANSWER, ("yes",), self.prompt.id, Source.PHONE, seat, after=wait))
        self.pass_time(1)
        if self.prompt.id != before:
            self.slip(Act(ANSWER, ("yes",), before, Source.PHONE, other))

    def play_carelessly(self, turns=120):
        for _ in range(turns):
            self.pass_time(self.dice.uniform(0.7, 3))
            self.touch() if self.room.phones and self.dice.random() < 0.6 else self.key()
        return self


@pytest.mark.parametrize("set_up", SET_UPS)
def test_no_slip_shows_a_card_or_confirms_anything(set_up):
    parties = [Careless(seed, set_up).play_carelessly() for seed in range(4)]
    assert sum(party.slips for party in parties) > 50
    assert sum(party.gravest()[0] for party in parties) > 0, "meant acts must get somewhere"


def take_repeats(monkeypatch):
    monkeypatch.setattr(presses, "REPEAT", 0)
    monkeypatch.setattr(admission, "STILL", 0)


def take_pastes(monkeypatch):
    monkeypatch.setattr(presses, "LONGEST_BURST", 99)


def take_double_taps(monkeypatch):
    monkeypatch.setattr(admission, "STILL", 0)
    monkeypatch.setattr(Admission, "is_ripe", lambda *_: True)


def take_stale_taps(monkeypatch):
    fault = Admission._answer_fault
    monkeypatch.setattr(
        Admission,
        "_answer_fault",
        lambda self, act, prompt: fault(self, replace(act, prompt=prompt.id), prompt),
    )


def show_the_pane_for_a_lost_phone(monkeypatch):
    monkeypatch.setattr(Room, "eyes_stay_open", False)


@pytest.mark.parametrize(
    ("plant", "set_up"),
    [
        (take_repeats, "laptop"),
        (take_pastes, "laptop"),
        (take_double_taps, "phones"),
        (take_stale_taps, "phones"),
        (show_the_pane_for_a_lost_phone, "eyes open"),
    ],
)
def test_a_planted_fault_is_caught(plant, set_up, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=r"a slip|a secret"):
        for seed in range(12):
            Careless(seed, set_up).play_carelessly()
