"""Phones that tap at random, well and badly, against the real conductor and any deck."""

import json
from random import Random

import pytest

from tests.harness.random_games import random_deal
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Finish
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.phones.messages import PhoneStatus, seat_message
from voicemod.devices.phones.requests import act_of, parse
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.protocol.effects import Say
from voicemod.protocol.inputs import Link, Phoned, Spoken
from voicemod.words.script import load_script

TAPS = 1500


def tap(dice, prompt):
    """Mostly what one of the page's buttons would send, and now and then that with a part spoilt."""
    rare = ("pause", "quit", "redeal", "leave") if dice.random() < 0.98 else ("quit", "redeal")
    offers = [(each.command, each.slots[each.own :]) for each in prompt.offers if each.command not in rare]
    command, slots = dice.choice([*offers, ("cancel", ()), *[("answer", prompt.slots)] * (1 + len(offers))])
    numbers = [dice.choice(slot.choices).number for slot in slots if slot.choices]
    if dice.random() < 0.2:
        numbers = [*numbers[: dice.randint(0, 2)], *dice.choices(range(-1, 32), k=dice.randint(0, 2))]
    return json.dumps(["tap", command, numbers, prompt.id - (dice.random() < 0.05)])


@pytest.mark.parametrize("seed", range(4))
def test_random_taps_make_a_game_that_the_rules_allow(seed):
    dice = Random(seed)
    deal = random_deal(dice, players=9)
    history = History(deal.table)
    conductor = Conductor(
        WholeGame(history, Room(phones=True, seen=True, pace=3), load_script("classic", language="en"), deal)
    )
    waiting, now, effects = [None, *(Phoned(seat, Link.TAKEN) for seat in deal.table.seats)], 0.0, []
    for _ in range(TAPS):
        while waiting:
            effects = conductor.step(now, waiting.pop(0))
            waiting += [Spoken(effect.serial) for effect in effects if isinstance(effect, Say)]
        if any(isinstance(effect, Finish) for effect in effects):
            break
        view = conductor.seat_view(dice.choice(deal.table.seats))
        assert seat_message(conductor.table_view(), view, PhoneStatus()).isascii()
        waiting.append(act_of(parse(tap(dice, view.prompt)), view))
        now += 0.3
    played = play_out(deal, history.moves)
    assert not played.refused
    assert any(move.seats for move in history.moves), "the taps never came to anything"
