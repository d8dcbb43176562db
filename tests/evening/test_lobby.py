"""The lobby's voice and its number pad, on a clock that does not wait."""

import pytest

from tests.harness.party import ByKeys
from tests.harness.random_games import NAMES
from voicemod.conductor.lobby.flow import Lobby
from voicemod.conductor.lobby.notices import Invitation, Notice
from voicemod.conductor.output import Finish
from voicemod.hosting.evening.lineup import Lineup
from voicemod.protocol.effects import Say
from voicemod.protocol.evening import Order, Score, Verb
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Asked, Component, Health

INVITATION = Invitation("192.168.1.20:8765", "raspberrypi.local:8765", "402817")


def table(names):
    return Lineup(tuple(map(Guest, names))).table


class InTheLobby(ByKeys):
    def __init__(self, guests=0, hosted=True, **room):
        self._hosted = hosted
        super().__init__(table=table(NAMES[:guests]), phones=True, **room)

    def activity(self, history, script, deal):
        self.lobby = Lobby(history.table, self.room, script, {"a": "First game", "b": "Classic"})
        self.lobby.hosted = self._hosted
        self.lobby.invite(INVITATION)
        return self.lobby

    @property
    def orders(self):
        return [effect for _, effect in self.log if isinstance(effect, Order)]


def test_with_no_screen_the_code_is_spoken_but_never_captioned_and_repeated_until_somebody_takes_charge():
    party = InTheLobby(by_ear=True)
    party.pass_time(200)
    spoken = [" ".join(effect.line.phrases) for _, effect in party.log if isinstance(effect, Say)]
    assert sum("4, 0, 2, 8, 1, 7" in line for line in spoken) == 3
    assert any("raspberrypi dot local, colon, 8765" in line for line in spoken)
    assert "Or open: raspberrypi.local:8765." in party.said and not any("4, 0" in line for line in party.said)
    party.lobby.taken_in_hand()
    party.play([]).said.clear()
    party.pass_time(200)
    assert party.said == []


def test_the_pad_sets_the_number_and_the_cards_and_deals_after_a_yes():
    party = InTheLobby(8, by_ear=True)
    party.press("2", "4", "enter", "1", "2", "enter", "3", "2", "enter", "1", "0")
    assert "That would leave too few players." in party.said
    assert party.play([]).orders == [Order(Verb.PLAYERS, ("12",)), Order(Verb.STYLE, ("b",))]
    party.press("1", "1")
    assert party.play([]).orders[2:] == [Order(Verb.DEAL)]


def test_too_few_are_not_dealt_to_and_no_phone_is_asked_what_the_pad_is():
    party = InTheLobby(2)
    party.press("1", "2")
    assert "A game needs at least 5 players." in party.said and party.prompt.slots
    assert party.conductor.seat_view(1).prompt.slots == party.conductor.seat_view(1).prompt.offers == ()


def test_a_rush_of_changes_is_told_briefly_and_all_of_it_before_the_deal():
    party = InTheLobby(6)
    for name in NAMES[:3]:
        party.lobby.tell(Notice("joined", names=(name,)))
    assert party.play([]).said[-1] == "Welcome, Ana, Ben and Cleo."
    for pace in ("Brisk", "Slow"):
        party.lobby.tell(Notice("option", "pace", text="Pace", other=pace))
        party.lobby.tell(Notice("cards"))
    party.lobby.deal()
    party.feed()
    assert not party.orders
    party.until(lambda: party.orders)
    assert party.said[-2:] == [
        "The host has changed a setting. Pace: Slow.",
        "The host has changed the cards.",
    ]


def test_endless_notices_do_not_hold_up_the_deal():
    party = InTheLobby(6)
    party.lobby.deal()
    for second in range(35):
        party.lobby.tell(Notice("left", str(second), text="Spam"))
        party.pass_time(1)
    assert party.orders == [Order(Verb.DEAL)]


def test_the_code_is_spoken_when_it_is_asked_for_and_still_not_captioned():
    party = InTheLobby()
    party.lobby.tell(Notice("code"))
    assert not any("4, 0" in line for line in party.play([]).said)
    assert "4, 0, 2, 8, 1, 7" in str(
        [effect.line.phrases for _, effect in party.log if isinstance(effect, Say)]
    )


def test_a_lost_pad_stops_nothing():
    party = InTheLobby(5, by_ear=True)
    party.feed(Health(Component.KEYPAD, False))
    assert not party.view.paused and "The keypad is disconnected." in party.play([]).said


def test_many_clicks_on_the_cards_are_told_once():
    party = InTheLobby(6)
    for _ in range(3):
        party.lobby.tell(Notice("cards"))
        party.pass_time(10)
    assert party.said.count("The host has changed the cards.") == 1


def test_with_no_host_a_phone_or_any_key_says_that_all_are_ready():
    for answer in (lambda party: party.press("enter"), lambda party: party.tap(2, "answer", "go")):
        answer(party := InTheLobby(5, hosted=False))
        assert party.play([]).orders == [Order(Verb.DEAL)]
    assert not InTheLobby(5).conductor.seat_view(2).prompt.slots


@pytest.mark.parametrize(
    ("points", "ending"),
    [
        ((6, 3), "Zed wins the evening, with 6 points!"),
        ((3, 3), "Zed and Ana share the evening, with 3 points each!"),
    ],
)
def test_the_evening_ends_with_its_winners_even_if_they_have_left(points, ending):
    party = InTheLobby(5)
    party.lobby.seat(party.table, (Score("Zed", points[0], 0, away=True), Score("Ana", points[1], 0)))
    party.conductor.give_up()
    party.feed()
    party.until(lambda: party.log[-1][1] == Finish(again=False))
    assert party.said[-2] == party.view.title == ending and party.view.settled and not party.prompt.slots


def told(party, text):
    party.feed(Asked(text))
    return party.play([]).orders


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I am Ana.", ["Ana"]),
        ("my name is Mary Jane", ["Mary Jane"]),
        ("I’m Zoë!", ["Zoë"]),
        ("add Ana, Ben, and Cleo.", ["Ana", "Ben", "Cleo"]),
        ("Ana and Ben are here", ["Ana", "Ben"]),
        ("I'm hungry", []),
        ("this is Ana's first game", []),
        ("I am not sure", []),
    ],
)
def test_guests_take_seats_by_saying_their_names(text, names):
    assert told(InTheLobby(hands_free=True), text) == [Order(Verb.SEAT, (name, "other")) for name in names]


def test_a_misheard_name_is_taken_back_and_a_guest_leaves_however_the_name_is_spelt():
    party = InTheLobby(hands_free=True)
    told(party, "I am Clio")
    party.lobby.seat(table(["Ana", "Clio"]), ())
    assert party.utter("Moderator, undo")
    told(party, "Zed is leaving")
    assert told(party, "Anna is leaving.")[1:] == [Order(Verb.REMOVE, (name,)) for name in ("Clio", "Ana")]
    assert "Nobody here is called Zed." in party.said


def test_a_name_that_is_taken_is_refused_and_one_that_played_before_is_asked_about():
    party = InTheLobby(hands_free=True)
    party.lobby.seat(table(["Ana"]), (Score("Ben", 3, 3, away=True),))
    assert told(party, "I am Ana") == [] and "add your last name" in party.said[-1]
    for answer in ("yes", "no"):
        party.feed(Asked("I'm Ben"))
        assert party.prompt.question == "Are you the Ben who played before?" and party.utter(answer)
    assert party.play([]).orders == [Order(Verb.SEAT, ("Ben", who)) for who in ("same", "other")]


def test_a_name_takes_the_place_of_a_seats_number():
    party = InTheLobby(hands_free=True)
    party.lobby.seat(table(["Ana", "Seat 2", "Seat 3"]), ())
    assert told(party, "I am Ben") == [Order(Verb.EDIT, ("Seat 2", "Ben", ""))]


@pytest.mark.parametrize(
    ("said", "order"),
    [
        (["Moderator, we are seven players"], Order(Verb.PLAYERS, ("7",))),
        (["Moderator, we have twenty five minutes"], Order(Verb.OPTION, ("minutes", "25"))),
        (["Moderator, other cards", "Classic"], Order(Verb.STYLE, ("b",))),
        (["Moderator, hands free"], Order(Verb.OPTION, ("hands_free", "true"))),
        (["Moderator, that's everyone", "yes"], Order(Verb.DEAL)),
        (["Moderator, goodbye", "yes"], Order(Verb.END)),
    ],
)
def test_all_that_the_pad_sets_can_be_said(said, order):
    party = InTheLobby(8, by_ear=True)
    party.hear("Or do it all by voice")
    assert all(party.utter(sentence) for sentence in said)
    assert party.play([]).orders == [order]


def test_any_length_can_be_said_when_it_is_asked_for():
    party = InTheLobby(8, by_ear=True)
    party.press("7")
    assert party.utter("twenty")
    assert party.play([]).orders == [Order(Verb.OPTION, ("minutes", "20"))]


@pytest.mark.parametrize("minutes", ["22", "45"])
def test_a_length_is_taken_in_one_sentence(minutes):
    party = InTheLobby(8, hands_free=True).play([])
    party.chat(f"Moderator, we have {minutes} minutes")
    assert party.orders == [Order(Verb.OPTION, ("minutes", minutes))]


@pytest.mark.parametrize(("language", "said"), [("en", "Hi, I'm Ben."), ("es", "Hola, soy Ben.")])
def test_a_greeting_may_come_before_a_name(language, said):
    party = InTheLobby(hands_free=True, language=language).play([])
    party.feed(Asked(said))
    assert [order.args[0] for order in party.orders] == ["Ben"]


def test_everyone_is_here_asks_for_the_deal_and_is_nobodys_name():
    party = InTheLobby(8, hands_free=True).play([])
    party.chat("Moderator. Everyone is here.")
    assert "Deal for 8 players." in party.said and not party.orders
