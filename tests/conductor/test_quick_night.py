"""Quick nights come to what a night of calls does, and keep the same secrets."""

from itertools import takewhile
from random import Random

import pytest

from tests.conductor.test_twins import TWINS, alike, from_file, random_pair
from tests.harness.party import ByPhones, InWaves, outcome
from tests.harness.random_games import NAMES, random_game
from tests.harness.short_games import deal_of
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.night.waves import Wave, next_wave
from voicemod.devices.phones.requests import Tap, act_of
from voicemod.game.game import Game
from voicemod.game.moves import CLOSE_CALL, Move
from voicemod.game.records import History, Played
from voicemod.game.replay import play_out
from voicemod.hosting.simulation import as_written
from voicemod.protocol.inputs import ANSWER, Link, Phoned

DEAL = deal_of("seer werewolf preacher baker ring_bearer baby siren", players=10)


def in_a_wave(deal=DEAL, call="seer", **room):
    return InWaves(deal, **room).await_window(call)


def mine(party, seat):
    return party.conductor.seat_view(seat)


def journal(party):
    return [record for record in party.records if isinstance(record, Played)]


def waves(cards):
    game, found = Game(deal_of(cards, players=30, names=NAMES)), []
    while game.board.ahead:
        found.append([call.id for call in next_wave(game.board)])
        for _ in found[-1]:
            game.apply(CLOSE_CALL)
    return found


def test_the_printed_cards_take_three_waves_and_a_witch_waits_for_the_preachers_wife():
    printed = [id for id, role in BUILT_IN.items() if role.call and role.origin == "printed"]
    first, *rest = waves(" ".join([*printed, "groom"]))
    assert (len(first), rest) == (10, [["werewolves"], ["preachers_wife", "siren"]])
    assert waves("werewolf witch siren")[1:] == [["witch", "siren"]]
    assert waves("werewolf preachers_wife witch siren")[1:] == [["preachers_wife"], ["witch", "siren"]]


def playable(seed):
    """A cry discards a whole wave, and so has a test of its own. Nobody can tap a lapse."""
    deal, written = random_game(seed, 6 + seed % 9, (["witch"], ["preacher"], ["nemesis"])[seed % 3], 60)
    moves = play_out(deal, written).accepted
    return deal, list(takewhile(lambda move: move.verb not in ("baby", "lapse"), moves))


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.long) for n in range(6, 24))]
)
def test_a_random_game_has_the_same_journal_and_result_as_call_by_call(seed):
    deal, moves = playable(seed)
    by_calls, quick = (table(deal, pace=2, day_seconds=1e5) for table in (ByPhones, InWaves))
    by_calls.goes_back = False  # A journal has a call's choices in the order in which they were tapped.
    by_calls.play(moves), quick.play(moves)
    piped = [table(deal, pace=2, day_seconds=1e5) for table in (ByPhones, InWaves)]
    for party in piped:
        party.run(as_written(deal.table, moves))
    for party in (by_calls, quick, *piped):
        party.until(lambda party=party: party.board.phase != "night")
    assert journal(quick) == journal(by_calls) and journal(piped[0]) == journal(piped[1])
    assert outcome(quick.game) == outcome(by_calls.game)
    assert not any("open your eyes" in line for line in quick.said)


@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_are_alike(path):
    assert alike(InWaves, from_file(path), pace=6)


@pytest.mark.parametrize("seed", range(4))
def test_random_twins_are_alike(seed):
    assert alike(InWaves, random_pair(seed), pace=2)


def test_a_wave_that_ends_when_its_wakers_have_chosen_is_found_out(monkeypatch):
    take = Wave.take
    monkeypatch.setattr(Wave, "take", lambda wave, act: (take(wave, act), wave._talk.stage.skip()))
    assert not all(alike(InWaves, from_file(path)) for path in TWINS)


def test_every_phone_has_the_same_buttons_and_only_its_pane_differs():
    party = in_a_wave()
    assert party.said[-1].startswith("Baker. Seer. Ring Bearer. Preacher. Your phone")
    assert len({mine(party, seat).prompt.slots[0] for seat in party.table.seats}) == 1
    assert [len(mine(party, seat).prompt.slots) for seat in (1, 5)] == [1, 2]
    assert {
        (len(mine(party, seat).prompt.slots), *mine(party, seat).told) for seat in (2, 6, 7, 8, 9, 10)
    } == {
        (1, "This is not your call. Tap anything."),
        (2, "This is not your call. Tap any two names."),
    }
    assert [mine(party, seat).told[-1] for seat in (1, 4)] == [
        "Choose another player, and see what they are.",
        "Do you feed the wolves tonight?",
    ]
    assert party.conductor.pane == () and all(mine(party, seat).buzz.wake for seat in party.table.seats)


def test_answers_and_news_are_read_before_the_pack_wakes_with_its_convert():
    party = in_a_wave()
    for seat, names in {1: ["Ben"], 3: ["Hana"], 5: ["Ana", "Hana"]}.items():
        party.tap(seat, ANSWER, *names)
    party.hear("read your phone")
    assert [line[:16] for line in mine(party, 1).told] == ["Ben is a wolf.", "You are bound to"]
    assert "converted" in mine(party, 8).told[-1] and mine(party, 9).told == ("Nothing new for you.",)
    party.await_call("werewolves")
    assert mine(party, 8).told[0] == "The pack: Ben, Cleo, Gus and Hana."


def test_a_baker_who_taps_a_name_like_everyone_feeds_nobody_and_sees_no_mark():
    party = in_a_wave()
    party.tap(4, ANSWER, "Ana")
    assert (mine(party, 4).picked, mine(party, 4).told) == ((), ("You pass.",))
    party.play(["baker", "dawn"])
    assert "baker" in party.board.used and not any("Werewolves," in line for line in party.said)


def test_a_cry_discards_the_open_wave():
    party = in_a_wave()
    party.tap(1, ANSWER, "Ben")
    party.tap(6, "baby")
    assert journal(party) == [Played((Move("baby"),))] and not party.game.answers


@pytest.mark.parametrize("moment", ["Your phone has", "read your phone"])
def test_a_kill_in_mid_wave_tells_nothing_of_who_had_tapped(moment):
    def resumed(cards, seer):
        party = InWaves(deal_of(cards))
        party.hear("Your phone has")
        party.tap(seer, ANSWER, "Ben") if seer == 1 else None
        party.until(lambda: moment in party.said[-1])
        frames = []
        again = InWaves(records=party.records, watch=lambda p: frames.append((p.now, p.view, mine(p, 6))))
        again.hear("Day 1")
        return len(party.records), again.said, frames, again

    *one, again = resumed("seer werewolf", 1)
    assert tuple(one) == resumed("villager werewolf seer", 3)[:3]
    assert mine(again, 1).notes == ("Night 1: Ben is a wolf.",) * (moment == "read your phone")


def test_with_a_phone_lost_at_dusk_the_night_goes_call_by_call_and_the_next_is_quick_again():
    party = InWaves(DEAL).play(["dawn"])
    party.feed(Phoned(9, Link.LOST))
    party.make(Move("dusk"))
    party.hear("this night goes call by call")
    party.hear("Seer, open your eyes.")
    party.feed(Phoned(9, Link.BACK))
    party.play(["dawn"]).make(Move("dusk"))
    party.hear("Night 3. Eyes on your own phone")


@pytest.mark.parametrize("tapped", [False, True], ids=["in the window", "before its answer is read"])
def test_a_phone_that_is_lost_in_a_wave_costs_its_player_nothing(tapped):
    party = in_a_wave()
    if tapped:
        party.tap(1, ANSWER, "Ben")
        party.hear("read your phone")
    party.watch = lambda party: seen.extend(party.conductor.pane)
    seen = []
    party.feed(Phoned(1, Link.LOST))
    party.hear("A phone is lost")
    assert seen == []
    party.hear("Seer, open your eyes.")
    party.press(*[] if tapped else ["2"])
    party.until(lambda: party.conductor.pane == ("Ben is a wolf.",))
    assert len(party.play(["dawn"]).game.answers) == 1


@pytest.mark.parametrize("seed", range(6))
def test_careless_taps_and_locking_phones_give_a_lawful_game_and_no_secret_on_the_screen(seed):
    def watch(party):
        assert not (party.conductor.activity.talk.stage.eyes_on_phones and party.conductor.pane)

    dice = Random(seed)
    party = InWaves(deal_of("witch nemesis baker spy seer preacher werewolf", players=9), watch=watch)
    while party.now < 400:
        party.pass_time(dice.uniform(0, 2))
        view = mine(party, seat := dice.choice(party.table.seats))
        offer = dice.choice([None, None, *(each for each in view.prompt.offers if each.command != "pause")])
        if dice.random() < 0.01 * seed:
            party.feed(Phoned(seat, dice.choice([Link.LOST, Link.BACK])))
        elif party.view.dark:
            numbers = tuple(dice.randrange(10) for _ in range(dice.randrange(3)))
            party.feed(act_of(Tap(offer.command if offer else ANSWER, numbers, view.prompt.id), view))
    history = History.of(party.records)
    assert not play_out(history.deal, history.moves).refused and len(history.moves) > 2


def test_a_spy_is_named_before_the_deal():
    party = InWaves(deal_of("spy werewolf"), seen=False)
    party.hear("In a quick night, the Spy has nothing to peek at.")
    assert not party.conductor.activity.referee.history.deal


def test_a_pause_does_not_tell_the_table_to_shut_its_eyes():
    party = in_a_wave()
    party.tap(2, "pause")
    party.tap(2, "resume")
    party.until(lambda: party.view.timer)
    assert not any("close your eyes" in line for line in party.said) and len(mine(party, 5).prompt.slots) == 2


def test_on_phones_the_first_nights_reminder_comes_within_its_window():
    party = in_a_wave()
    closes = party.now + party.view.timer.total
    party.hear("Choose now")
    party.until(lambda: not party.view.speaking)
    assert party.view.timer.left >= 3
    party.until(lambda: not party.view.timer)
    assert party.now == pytest.approx(closes)
