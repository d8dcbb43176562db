"""A few of the kills that scripts/benchmarks/kills.py makes by the hundred."""

import asyncio
from random import Random

import pytest

from tests.harness.kills import SETTINGS, DoomedGame, Life, Moment, check
from tests.harness.small_game import DEAL
from voicemod.game.moves import Move
from voicemod.game.records import Dealt, Laid, Played

DEALT = [Laid(DEAL.table), Dealt(DEAL.cards, DEAL.spare)]
LOOKED = [*DEALT, Played((Move("seer", (2,)),))]
ANSWER = {(1, "Ben is a wolf.")}


@pytest.mark.long
def test_kills_lose_nothing_and_tell_nothing_twice(house):
    house.set(**SETTINGS)
    house.lay(DEAL)
    game = DoomedGame(house, Random(2))  # With these dice, the Seer looks on night 1.
    for moment in (
        Moment("Seer, close your eyes"),
        Moment("Everyone, open your eyes"),
        Moment(10, delay=0.3),
    ):
        asyncio.run(game.live(moment))
    assert game.tally["kills"] >= 2  # The game may end before the third.
    assert game.tally["announcements"] >= 5 and game.tally["cards"] >= 10


@pytest.mark.parametrize(
    ("before", "after", "life", "fault"),
    [
        (DEALT, DEALT, Life(["Seer, close your eyes."], plan=["seer Ben"]), "announced, and not in"),
        (DEALT, DEALT, Life(told=ANSWER, plan=["seer Ben"]), "told, and not in"),
        (LOOKED, LOOKED, Life(told=ANSWER), "told twice"),
        (LOOKED, DEALT, Life(), "a record has gone"),
        (DEALT, DEALT, Life(faces={(1, "Werewolf")}), "a card that"),
    ],
)
def test_the_check_finds_each_kind_of_fault(before, after, life, fault):
    with pytest.raises(AssertionError, match=fault):
        check(before, after, life)
