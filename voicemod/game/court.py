"""The day: nominations, trials, votes and claims."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicemod.base.catalogue import ROLES, When
from voicemod.game.board import Board, Phase
from voicemod.game.card import Vote
from voicemod.game.deaths import LEFT
from voicemod.game.moves import HOLD, Move, require
from voicemod.protocol.guests import Seat

if TYPE_CHECKING:
    from voicemod.game.game import Game

FAILURES_A_DAY = 2


def guilty_weight(board: Board, move: Move) -> int:
    """The weight of a `vote`, or of `hands`: a count, with any of the counted named."""
    unnamed = move.numbers[0] - len(move.seats) if move.verb == "hands" else 0
    return unnamed + sum(board.weight(seat) for seat in move.seats)


def total_weight(board: Board) -> int:
    return sum(board.weight(seat) for seat in board.living)


def convicts(board: Board, move: Move) -> bool:
    return 2 * guilty_weight(board, move) > total_weight(board)


class Court:
    """Its refusals rest on public facts alone, so the moderator may say them aloud."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.board = game.board

    def _vet_phase(self, *phases: Phase) -> None:
        require(self.board.phase in phases, "not_now")

    def begin_day(self) -> None:
        game, day = self.game, self.board.day
        if day.begun:
            return
        day.begun = True
        for card in game.behaviours.values():
            card.at_daybreak()
        game.announce("day.begins", numbers=(self.board.round,))
        self._offer(When.DAWN)

    def _offer(self, when: When) -> None:
        for role in self.board.open_powers(when):
            self.game.announce(f"{role.id}.offer")

    def nominate(self, move: Move) -> None:
        nominator, nominee = move.seats
        self._vet_phase(Phase.DAY)
        self.game.vet_living(nominator, nominee)
        require(nominator != nominee, "self")
        day = self.board.day
        day.nominations = [*(other for other in day.nominations if other != move.seats), (nominator, nominee)]
        self.game.announce("nominated", nominator, nominee)

    def second(self, move: Move) -> None:
        seconder, *named = move.seats
        self._vet_phase(Phase.DAY)
        self.game.vet_living(seconder)
        nominations = self.board.day.nominations
        meant = [pair for pair in nominations if pair[1] in named] if named else nominations[-1:]
        require(meant, "no_nomination")
        require(any(nominator != seconder for nominator, _ in meant), "own_nomination")
        self.game.announce("seconded", seconder)
        self.open_trial(meant[0][1])

    def open_trial(self, accused: Seat) -> None:
        self.board.day.nominations, self.board.day.accused = [], accused
        self.game.phases.trigger("accuse")
        self.game.announce("trial.begins", accused)
        for card in self.game.behaviours.values():
            card.at_trial()
        self._offer(When.DEFENCE)

    def fail_trial(self) -> None:
        day = self.board.day
        day.accused = None
        day.failures += 1
        day.done = day.failures == FAILURES_A_DAY
        self.game.announce("trial.last_failed" if day.done else "trial.failed")
        self.game.phases.trigger("settle")

    def vet_vote(self, move: Move) -> None:
        self._vet_phase(Phase.TRIAL)
        self.game.vet_living(*move.seats)
        require(len(set(move.seats)) == len(move.seats), "twice")
        if move.verb == "hands":
            # A hand that weighs more counts only if it is named.
            ordinary = self.board.living - set(self.board.weights) - set(move.seats)
            require(0 <= move.numbers[0] - len(move.seats) <= len(ordinary), "count")

    def vote(self, move: Move) -> None:
        self.vet_vote(move)
        game, board, accused = self.game, self.board, self.board.day.accused
        assert accused
        counted = move.verb == "hands"
        game.note(move.verb, accused, *sorted(move.seats), numbers=move.numbers[:counted])
        for card in game.behaviours.values():
            card.at_vote(Vote(None if counted else frozenset(move.seats)))
        tally = guilty_weight(board, move), total_weight(board)
        if not convicts(board, move):
            game.announce("vote.spared", accused, numbers=tally)
            self.fail_trial()
            return
        game.announce("vote.convicted", accused, numbers=tally)
        pleas = [card for card in game.behaviours if ROLES[card].plea and board.possibly_in_play(card)]
        for plea in pleas:
            game.announce(f"{plea}.offer", accused)
        if pleas and move.word == HOLD:
            board.day.pleading = True
        else:
            self._sentence(move.numbers[counted:])

    def plead(self, move: Move) -> None:
        require(self.board.day.pleading, "not_now")
        self.board.day.pleading = False
        self._sentence(move.numbers)

    def _sentence(self, numbers: tuple[int, ...]) -> None:
        game, day = self.game, self.board.day
        convict, day.accused, day.done = day.accused, None, True
        assert convict
        if not game.behaviour_of(convict).survives_conviction(convict, numbers):
            game.deaths.fall(convict, "out.convicted")
        game.settle()

    def claim(self, move: Move) -> None:
        self._vet_phase(Phase.DAY, Phase.TRIAL)
        self.game.vet_living(*move.seats)
        self.board.day.claimed = True
        self.game.announce("claimed", *move.seats, card=move.word)
        for card in self.game.behaviours.values():
            card.at_claim(move.seats[0], move.word)

    def lapse(self, _: Move) -> None:
        self._vet_phase(Phase.DAY, Phase.TRIAL)
        self.board.day.claimed = False
        self.game.announce("lapsed")
        for card in self.game.behaviours.values():
            card.at_lapse()
        self.game.settle()

    def leave(self, move: Move) -> None:
        self._vet_phase(Phase.DAY)
        self.game.vet_living(*move.seats)
        self.game.deaths.fall(move.seats[0], LEFT)
        self.game.settle()

    def dusk(self, _: Move) -> None:
        self._vet_phase(Phase.DAY)
        self.game.announce("dusk")
        self.game.phases.trigger("dusk")
