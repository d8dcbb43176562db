"""The lobby's voice and its number pad, on a clock that does not wait."""

from tests.harness.party import ByKeys
from tests.harness.random_games import NAMES
from voicemod.conductor.lobby.flow import Lobby
from voicemod.conductor.lobby.notices import Invitation, Notice
from voicemod.hosting.evening.lineup import Lineup
from voicemod.protocol.effects import Say
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Component, Health, Link, Phoned
from voicemod.words.script import load_script

INVITATION = Invitation("192.168.1.20:8765", "raspberrypi.local:8765", "402817")


def table(names):
    return Lineup(tuple(map(Guest, names))).table


class InTheLobby(ByKeys):
    def __init__(self, guests=0, **room):
        self._guests = table(NAMES[:guests])
        super().__init__(table=self._guests, phones=True, **room)

    def feed(self, news=None):
        if not isinstance(self.conductor, Lobby):
            self.conductor = Lobby(
                self._guests, self.room, load_script(), {"a": "First game", "b": "Classic"}
            )
            self.conductor.invite(INVITATION)
        super().feed(news)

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
    party.conductor.taken_in_hand()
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
        party.conductor.tell(Notice("joined", names=(name,)))
    assert party.play([]).said[-1] == "Welcome, Ana, Ben and Cleo."
    for pace in ("Brisk", "Slow"):
        party.conductor.tell(Notice("option", "pace", text="Pace", other=pace))
        party.conductor.tell(Notice("cards"))
    party.conductor.deal()
    party.feed()
    assert not party.orders
    party.until(lambda: party.orders)
    assert party.said[-2:] == ["A change by the host. Pace: Slow.", "The host has changed the cards."]


def test_endless_notices_do_not_hold_up_the_deal():
    party = InTheLobby(6)
    party.conductor.deal()
    for second in range(35):
        party.conductor.tell(Notice("left", str(second), text="Spam"))
        party.pass_time(1)
    assert party.orders == [Order(Verb.DEAL)]


def test_the_code_is_spoken_when_it_is_asked_for_and_still_not_captioned():
    party = InTheLobby()
    party.conductor.tell(Notice("code"))
    assert not any("4, 0" in line for line in party.play([]).said)
    assert "4, 0, 2, 8, 1, 7" in str(
        [effect.line.phrases for _, effect in party.log if isinstance(effect, Say)]
    )


def test_a_phone_follows_its_guest_to_another_seat_and_a_lost_pad_stops_nothing():
    party = InTheLobby(5, by_ear=True)
    party.feed(Phoned(1, Link.BACK))
    party.conductor.seat(table([*NAMES[1:5], "Anna"]), {"Ana": "Anna"})
    party.feed(Health(Component.KEYPAD, False))
    assert [chair.name for chair in party.view.chairs if chair.phone] == ["Anna"] and not party.view.paused
