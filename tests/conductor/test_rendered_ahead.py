"""A game renders ahead only what its room has a use for, and so must say none of the rest."""

import pytest

from tests.conductor.test_quick_night import playable
from tests.harness.party import ByKeys, ByPhones, BySwitch, InWaves
from voicemod.protocol.effects import Say


@pytest.mark.parametrize("table", [ByKeys, ByPhones, BySwitch, InWaves])
def test_no_phrase_that_is_said_was_left_out(table):
    deal, moves = playable(2)
    party = table(deal).play(moves[:12])
    activity = party.conductor.activity
    left_out = {*activity.talk.narrator.phrases()} - {*activity.phrases()}
    said = {phrase for _, effect in party.log if isinstance(effect, Say) for phrase in effect.line.phrases}
    assert len(left_out) > 50 and len(said) > 30
    assert said & left_out == set()
