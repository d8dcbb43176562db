"""A game of an evening, on a clock that does not wait: guesses, points, and the way to the next."""

from dataclasses import replace

import pytest

from tests.harness.party import ByKeys, ByPhones
from tests.harness.short_games import deal_of
from voicemod.conductor.output import Finish, Recap
from voicemod.game.records import History, Noted
from voicemod.hosting.evening.state import Evening, GameResult
from voicemod.protocol.effects import Hush
from voicemod.protocol.inputs import Act, Source

DEAL = deal_of("villager werewolf seer villager werewolf", players=8)
ANA_IS_OUT = ["werewolves Ana", "dawn"]
VILLAGE_WINS = ["leave Ben", "leave Eli"]


def commands(party, seat):
    return {offer.command for offer in party.conductor.seat_view(seat).prompt.offers}


def evening_after(history):
    evening = Evening().seating(DEAL.table.guests)
    return replace(evening, games=(GameResult("j", tuple(DEAL.table.seats)),)).after("j", history)


def points(party):
    return {score.name: score.points for score in evening_after(History.of(party.records)).view.scores}


def outputs(party, kind):
    return [effect for _, effect in party.log if isinstance(effect, kind)]


def test_the_first_who_is_out_is_told_what_they_may_do_and_only_the_first():
    party = ByPhones(DEAL).play([*ANA_IS_OUT, "leave Hana"])
    assert sum("Whoever is out stays silent" in line for line in party.said) == 1
    assert [seat for seat in DEAL.table.seats if "guess" in commands(party, seat)] == [1, 8]


@pytest.mark.parametrize(("named", "gain"), [("Ben Eli", 2), ("Ben", 1), ("Ben Dev", 0), ("Cleo Dev", 0)])
def test_a_guess_is_made_once_a_day_outlasts_a_crash_and_is_worth_its_right_names_less_its_wrong(named, gain):
    party = ByPhones(DEAL).play(ANA_IS_OUT)
    before = party.view
    party.tap(1, "guess", *named.split())
    assert party.view == before
    party = ByPhones(records=party.records).play([])
    assert "guess" not in commands(party, 1)
    party.feed(Act("guess", ("Ben", "Eli"), source=Source.PHONE, sender=1))
    party.feed(Act("guess", ("Ben", "Eli"), source=Source.PHONE, sender=3))
    won = points(party.play(VILLAGE_WINS))
    assert (won["Ana"], won["Cleo"], won["Ben"]) == (3 + gain, 3, 0)


@pytest.mark.parametrize("guesses", [("Ben Eli", "Cleo"), ("Cleo", "Ben Eli")])
def test_each_day_brings_a_new_guess_and_the_best_one_counts(guesses):
    party = ByPhones(DEAL).play(ANA_IS_OUT)
    party.tap(1, "guess", *guesses[0].split())
    party.play(["dusk", "dawn"]).tap(1, "guess", *guesses[1].split())
    assert points(party.play(VILLAGE_WINS))["Ana"] == 3 + 2


def test_a_guess_in_an_older_journal_counts():
    records = [*ByPhones(DEAL).play(ANA_IS_OUT).records, Noted("guesses", '{"1": [2]}')]
    assert points(ByPhones(records=records).play(VILLAGE_WINS))["Ana"] == 3 + 1


@pytest.mark.parametrize(("forecasts", "gain"), [("no", 1), ("no yes", 0), ("yes", 0), ("no no no", 2)])
def test_forecasts_are_worth_the_right_ones_less_the_wrong_and_at_most_two(forecasts, gain):
    party = ByPhones(DEAL).play(ANA_IS_OUT)
    for forecast in forecasts.split():
        before = party.play(["nominate Cleo Dev", "second Fay"]).view
        party.tap(1, "forecast", "yes")
        party.tap(1, "forecast", forecast)
        assert party.view == before and party.conductor.seat_view(1).ballot == (forecast == "yes")
        party = ByPhones(records=party.records).play(["vote Cleo", "dusk", "dawn"])
    assert points(party.play(VILLAGE_WINS))["Ana"] == 3 + gain


@pytest.mark.parametrize("keys", [("3", "3"), ("4", "6", "enter")], ids=["called", "counted"])
def test_no_forecast_is_taken_once_the_verdict_can_be_seen(keys):
    party = ByPhones(DEAL).play([*ANA_IS_OUT, "nominate Cleo Dev", "second Fay"])
    assert ["forecast" in commands(party, seat) for seat in (1, 3)] == [True, False]
    for key in keys:
        party.pass_time(8)
        party.press(key)
    party.feed(Act("forecast", ("yes",), source=Source.PHONE, sender=1))
    assert party.conductor.seat_view(1).ballot is None


def test_a_wolf_is_offered_a_guess_like_anyone_and_gains_nothing_by_it():
    party = ByPhones(DEAL).play(["dawn", "leave Ben"])
    party.tap(2, "guess", "Eli")
    assert points(party.play(["leave Eli"]))["Ben"] == 0


def test_there_are_no_points_and_no_recap_while_the_ending_can_be_undone():
    party = ByPhones(DEAL).play([*ANA_IS_OUT, "leave Ben"])
    party.command(5, "leave", "Eli")
    party.answer(5, "yes")
    party.until(lambda: party.view.scene == "over")
    assert not (points(party) or outputs(party, Recap) or party.view.settled or "guess" in commands(party, 1))
    party.command(3, "undo")
    party.answer(4, "yes")
    assert party.play([]).view.scene == "day" and not points(party)
    party.play(["leave Eli"])
    assert points(party) and outputs(party, Recap) and party.view.settled


def test_a_game_counts_once_and_one_that_is_given_up_not_at_all():
    history = History.of(ByPhones(DEAL).play(["dawn", *VILLAGE_WINS]).records)
    assert evening_after(history).after("j", history).view.games == 1
    party = ByPhones(DEAL)
    party.await_call("seer")
    party.conductor.give_up("evening.gave_up")
    party.feed()
    assert party.play([]).said[-3:-1] == ["The host ends the game.", "This game is over."]
    assert party.view.settled and not (party.view.dark or points(party) or outputs(party, Recap))


def test_whoever_had_to_leave_is_not_dealt_into_the_next_game_and_keeps_their_points():
    evening = evening_after(History.of(ByPhones(DEAL).play(["dawn", "leave Ana", *VILLAGE_WINS]).records))
    assert evening.names == ("Cleo", "Dev", "Fay", "Gus", "Hana")
    assert [(s.points, s.away) for s in evening.view.scores if s.name == "Ana"] == [(3, True)]


def test_again_on_a_phone_waits_for_the_story_and_no_phone_can_stop_the_moderator():
    party = ByPhones(DEAL).play(["dawn", "leave Ben"])
    party.command(5, "leave", "Eli")
    party.answer(5, "yes")
    party.hear("who was who")
    assert "goodbye" not in commands(party, 1)
    cut = len(outputs(party, Hush))
    party.tap(1, "again")
    party.until(lambda: outputs(party, Finish))
    assert len(outputs(party, Hush)) == cut and any(
        "Everyone else was a Villager" in line for line in party.said
    )
    assert outputs(party, Finish) == [Finish(again=True)]


def test_with_no_screen_the_pad_is_told_how_to_give_up_an_old_game():
    party = ByKeys(
        records=ByKeys(DEAL).play(["dawn", "dusk"]).records, by_ear=True, pad_only=True, seen=False
    )
    party.hear("press slash, and then 7")
    party.press("/", "7", "1")
    assert "This game is over." in party.play([]).said
