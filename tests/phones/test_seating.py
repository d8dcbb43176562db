"""Taking a seat, keeping it, and moving it to another phone."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.harness.browser import Guests
from tests.harness.hall import NAMES, QUICK, SEER, BareEvening, Hall, day, lobby, night, tokens, until
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.seating import Refusal, Seating
from voicemod.protocol.inputs import Link, Phoned
from voicemod.protocol.views import Scene


async def test_a_taken_seat_is_refused_and_only_its_token_opens_it():
    async with Hall() as hall:
        hall.seats[1] = {"face": SEER}
        ana, other = await hall.call(seat=1), await hall.call("a-guess")
        assert await other.take(1) == "taken"
        assert await other.take(99) == "taken"
        hall.show(night())
        await other.send("tap", "answer", [2], 7)
        await other.beats(3)
        assert hall.inputs == [Phoned(1, Link.TAKEN)]
        assert not any(secret in "".join(other.frames) for secret in (ana.token, SEER.description))
        assert (await hall.call(ana.token)).mine["view"]["face"]["name"] == "Seer"


async def test_phones_keep_their_seats_on_resume_and_the_evenings_file_opens_none():
    async with Hall() as first:
        ana, ben = await first.call(seat=1), await first.call(seat=2)
    assert len(ana.token) >= 43 and ana.token != ben.token
    assert ana.token not in str(vars(first.evening))
    async with Hall(night(), first.evening.phones) as hall:
        assert await (await hall.call()).take(2) == "night"
        assert (await hall.call(ben.token)).seat == 2
        assert hall.inputs == [Phoned(1, Link.LOST), Phoned(2, Link.LOST), Phoned(2, Link.BACK)]


async def test_seats_follow_names_into_the_next_game():
    async with Hall() as hall:
        ana, ben = await hall.call(seat=1), await hall.call(seat=2)
        hall.table, hall.inputs = lobby(("Zoë", *NAMES[2:], "Ana")), []
        hall.begin()
        await until(lambda: (ana.seat, ben.seat) == (8, None))
        assert hall.inputs == [Phoned(8, Link.BACK)]
    async with Hall(hall.table, hall.evening.phones) as resumed:
        assert (await resumed.call(ana.token)).seat == 8


def test_at_night_nobody_can_find_out_whose_phone_has_locked_itself():
    seating = Seating(BareEvening(), print, ServerLimits(), 0)
    for seat in (1, 2):
        seating.take(seat, f"key {seat}", lobby(), 0)
    seating.hear("key 2", night(), 60)
    assert seating.vacancies(night(), 60).movable == () and seating.vacancies(day(), 60).movable == (1,)
    assert [seating.take(seat, "spy", night(), 60) for seat in (1, 2)] == [Refusal.NIGHT] * 2


class Moving:
    """On day 1, Ana's phone has been silent for a minute, and a new one asks for her seat."""

    def __init__(self):
        self.sent, self.table, self.now = [], lobby(), 0
        self.seating = Seating(BareEvening(), lambda news: self.sent.append(news.link), ServerLimits(), 0)
        self.seating.take(1, "old", self.table, self.now)
        self.table = day()
        self.wait(60)
        assert self.ask() is None

    def ask(self, seat=1, key="new"):
        return self.seating.take(seat, key, self.table, self.now)

    def show(self, **changes):
        self.table = replace(self.table, **changes)
        self.seating.watch(self.table, self.now)

    def announce(self):
        self.show(seats_asked_for=(*self.table.seats_asked_for, 1))

    def wait(self, seconds):
        self.now += seconds
        self.seating.tick(self.table, self.now)

    @property
    def holders(self):
        return [key for key in ("old", "new") if self.seating.seat_of(key, self.table)]


def test_a_seat_moves_only_once_the_room_has_had_time_to_object():
    moving = Moving()
    moving.wait(20)
    moving.announce()
    moving.wait(14)
    assert moving.holders == ["old"]
    assert moving.ask(2, "third") is Refusal.BUSY
    moving.wait(1)
    assert moving.holders == ["new"] and moving.seating.unseated == {"old": "moved"}
    assert moving.sent == [Link.TAKEN, Link.LOST, Link.ASKED, Link.MOVED]


def test_a_request_that_the_room_never_heard_lapses():
    moving = Moving()
    moving.show(captions=("Ben nominates Ana.",), said=1, seats_asked_for=(2,))
    moving.wait(600)
    assert moving.holders == ["old"] and not moving.seating.is_asking("new")


@pytest.mark.parametrize(
    "objection",
    [
        lambda moving: (moving.show(paused=True), moving.show(paused=False)),
        lambda moving: (moving.show(dark=True), moving.show(dark=False)),
        lambda moving: moving.seating.hear("old", moving.table, moving.now),
        lambda moving: moving.seating.stop_claim(moving.now),
        lambda moving: moving.seating.release("new", moving.table, moving.now),
    ],
    ids=["a pause", "nightfall", "the old phone", "a seated phone", "second thoughts"],
)
def test_an_objection_stops_the_move(objection):
    moving = Moving()
    moving.announce()
    objection(moving)
    moving.wait(16)
    assert moving.holders == ["old"]
    assert moving.ask() in (Refusal.STOPPED, Refusal.TAKEN)


@pytest.mark.parametrize(
    ("table", "refusal"), [(night(), "night"), (replace(day(), paused=True), "paused"), (day(), None)]
)
async def test_once_cards_are_dealt_a_free_seat_can_only_be_asked_for(table, refusal):
    async with Hall(table) as hall:
        phone = await hall.call()
        assert await phone.take(3) == refusal
        assert phone.seat is None
        assert hall.inputs == ([] if refusal else [Phoned(3, Link.ASKED)])


async def test_a_phone_whose_seat_was_given_to_a_namesake_is_told_why(browser):
    hall = Hall(lobby(), tokens(), replace(QUICK, gone=0, objection=0))
    async with hall, Guests(browser, hall.phones.port) as guests:
        namesake = await hall.call(seat=2)
        hall.show(seats_asked_for=(2,))
        await until(lambda: namesake.seat == 2)
        page = await guests.holding("token-2")
        await expect(page.locator("#refusal")).to_contain_text("Your seat was given to another phone")


async def test_only_a_seated_phone_can_object():
    async with Hall() as hall:
        ana = await hall.call(seat=1)
        hall.show(day())
        asker, stranger = await hall.call(seat=3), await hall.call()
        await stranger.send("object")
        assert await stranger.take(4) == "busy"
        await ana.send("object")
        await until(lambda: not asker.mine["asking"])


async def test_a_seat_is_given_up_by_day_alone():
    async with Hall() as hall:
        ana = await hall.call(seat=1)
        hall.show(night())
        await ana.send("release")
        await ana.send("tap", "answer", [2], 7)
        await until(lambda: len(hall.inputs) == 2)
        assert hall.inputs[1].args == ("Ben",)
        hall.show(day())
        await ana.send("release")
        await until(lambda: ana.seat is None)
        assert hall.inputs[2:] == [Phoned(1, Link.FREED)]


@pytest.mark.parametrize("settled", [False, True])
async def test_while_an_ending_can_be_undone_a_free_seat_is_not_given_at_once(settled):
    async with Hall(replace(day(), scene=Scene.OVER, settled=settled)) as hall:
        phone = await hall.call(seat=3)
        assert phone.seat == (3 if settled else None)
