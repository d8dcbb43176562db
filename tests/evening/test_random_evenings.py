"""Random orders, games, kills, bad card files, full disks and jumps of the clock cost nobody a point."""

import os
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from unittest import mock

import pytest

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import FileError
from voicemod.cardfiles.own import cards_path
from voicemod.cli.hosting import Remarks, prepared
from voicemod.files.gamefile import GameFile
from voicemod.files.settings import Settings
from voicemod.game.moves import DAWN, Move
from voicemod.game.records import Dealt, Played
from voicemod.game.table import shuffle
from voicemod.hosting.evening import keeper as keeping
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.orders import Surroundings
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import MAIN, evenings, read_evening
from voicemod.hosting.next_game import new_session, ready_table
from voicemod.hosting.session import Session
from voicemod.hosting.starting import evening_of, tonights_evening, unfinished_game
from voicemod.protocol.evening import Order, Verb

NAMES = ["Ana", "ana", "Ben", "Cleo", "Eli", "Eli B", "Seat 2", "李明", "Fay", "Gus"]
CARD_FILES = ["oracle: {like: seer}", "oracle: {like: sear}", "oracle: [", ""]


def points_of(evening):
    total = Counter()
    for game in evening.results:
        total.update(game)
    return +total


class Night:
    """It does to an evening what the host's loop does, and keeps each guest's points by itself."""

    def __init__(self, seed):
        self.dice, self.keeper, self.session = random.Random(seed), None, None
        self.due = {}
        """By the evening's file and the guest's id."""
        self.restart()

    def restart(self):
        for held in filter(None, (self.keeper, self.session)):
            held.close()
        while True:
            keeper, self.session = tonights_evening(id, anew=False, screen=True), None
            if journal := unfinished_game(keeper.evening, pytest.fail):
                keeper.close()
                self.session = Session.reopened(journal)
                keeper = evening_of(self.session, pytest.fail)
            try:
                self.keeper = prepared(keeper, Settings(), {}, Remarks(), self.session).keeper
                return self.keeper.save()
            except VoicemodError as error:
                assert "cards.yaml" in str(error)
                keeper.close()
                cards_path().write_text(CARD_FILES[0])

    def order(self):
        pick, name = self.dice.choice, self.dice.choice(NAMES)
        seated = pick(self.keeper.evening.names or NAMES)
        verb, *args = pick(
            [
                *[("join", name, pick(["", "same", "other"]), pick(["", "one", "two"]))] * 8,
                ("add", ", ".join(self.dice.sample(NAMES, 2)), "same"),
                ("leave", seated),
                ("rename", seated, name),
                ("edit", seated, name, "", pick(NAMES)),
                ("move", seated, "1"),
                ("players", pick("567")),
                ("card", "oracle", pick("01")),
                (pick(["clear", "new_evening"]),) if self.dice.random() < 0.2 else ("free", seated),
            ]
        )
        playing = tuple(guest.name for guest in self.session.table.guests) if self.session else ()
        with suppress(Declined):
            if verb == "join" or not playing:
                self.keeper.obey(Order(Verb(verb), tuple(args)), Surroundings("Seat {n}", playing=playing))

    def play(self):
        if not self.session:
            with suppress(Declined):
                self.session = new_session(self.keeper, GameFile(ready_table(self.keeper.evening)))
                deal = shuffle(self.session.table, self.dice.random())
                self._record(Dealt(deal.cards, deal.spare))
            return None
        session, evening = self.session, self.keeper.evening
        wolves = [
            seat for seat, card in enumerate(session.history.deal.cards, 1) if session.table.roles[card].wolf
        ]
        self._record(Played((DAWN, *(Move("leave", (seat,)) for seat in wolves))))
        session.note("over", "ended")
        ids = {member.name: member.id for member in evening.seated}
        winners = (ids[session.table.name(seat)] for seat in session.table.seats if seat not in wolves)
        self.due.setdefault(self.keeper.path, Counter()).update(dict.fromkeys(winners, 3))
        if self.dice.random() < 0.3:  # between the journal's last record and the evening's
            return self.restart()
        self.keeper.become(evening.after(session.name, session.history))
        self.session = session.close()
        return None

    def _record(self, record):
        self.session.history.add(record)
        self.session.keep(record)

    def write_cards(self):
        cards_path().parent.mkdir(exist_ok=True)
        cards_path().write_text(self.dice.choice(CARD_FILES))

    def jump(self):
        os.utime(self.keeper.path, (time.time() + self.dice.choice([-13, 13, -9000]) * 3600,) * 2)
        self.restart()

    def fill_the_disk(self):
        with mock.patch.object(keeping, "save_evening", side_effect=FileError("it", None, "full")):
            self.order()
        self.keeper.save()

    def run(self, steps):
        for _ in range(steps):
            events = [self.order, self.play, self.restart, self.write_cards, self.jump, self.fill_the_disk]
            self.dice.choices(events, [30, 12, 4, 2, 1, 1])[0]()
            assert points_of(self.keeper.evening) == self.due.get(self.keeper.path, Counter())
            names = Counter(member.name.casefold() for member in self.keeper.evening.present)
            assert set(names.values()) <= {1} and not self.keeper.unsaved
        self.keeper.close()
        assert {
            path: points for path in evenings(MAIN) if (points := points_of(read_evening(path)))
        } == self.due
        return self.due


@pytest.mark.parametrize("seed", range(6))
def test_no_guests_points_change_but_by_a_game_and_every_evening_opens(seed):
    assert Night(seed).run(150)


def test_an_evening_that_forgets_those_who_leave_is_caught(monkeypatch):
    def forgetting(self, members):
        gone = {member.id for member in members}
        games = (replace(g, players=tuple(0 if id in gone else id for id in g.players)) for g in self.games)
        return replace(self, members=tuple(m for m in self.members if m.id not in gone), games=tuple(games))

    monkeypatch.setattr(Evening, "sending_away", forgetting)
    with pytest.raises(AssertionError):
        Night(0).run(150)
