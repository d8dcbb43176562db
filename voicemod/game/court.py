"""The day: nominations, trials, votes and claims."""

from collections.abc import Callable

from voicemod.base.catalogue import When
from voicemod.game.board import Phase
from voicemod.game.card import Vote
from voicemod.game.deaths import Deaths
from voicemod.game.events import CONVICTED, LEFT, EventKind
from voicemod.game.moves import UNNAMED, Move, require
from voicemod.game.state import GameState
from voicemod.game.votes import convicts, guilty_weight, total_weight, vet_vote
from voicemod.protocol.guests import Seat


class Court:
    """Its refusals rest on public facts alone, so the moderator may say them aloud."""

    def __init__(self, game: GameState, deaths: Deaths, trigger: Callable[[str], None]) -> None:
        """`trigger` moves the machine of phases."""
        self.game, self.deaths, self.trigger = game, deaths, trigger
        self.board = game.board

    def _vet_phase(self, *phases: Phase) -> None:
        require(self.board.phase in phases, "not_now")

    def settle(self) -> None:
        self.deaths.announce()
        self.trigger("settle")

    def begin_day(self) -> None:
        game, day = self.game, self.board.day
        if day.begun:
            return
        day.begun = True
        for card in game.hooks:
            card.at_daybreak()
        game.announce("day.begins", numbers=(self.board.round,), kind=EventKind.DAYBREAK)
        self._offer(When.DAWN)

    def _offer(self, when: When) -> None:
        for role in self.board.open_powers(when):
            self.game.announce(f"{role.id}.offer", kind=EventKind.OFFER)

    def nominate(self, move: Move) -> None:
        nominator, nominee = move.seats
        self._vet_phase(Phase.DAY)
        self.board.vet_living(nominator or nominee, nominee)
        require(nominator != nominee, "self")
        day = self.board.day
        day.nominations = [*(other for other in day.nominations if other != move.seats), (nominator, nominee)]
        key = "nominated.unnamed" if nominator == UNNAMED else "nominated"
        self.game.announce(key, *filter(None, move.seats), kind=EventKind.NOMINATION)

    def second(self, move: Move) -> None:
        seconder, *named = move.seats
        self._vet_phase(Phase.DAY)
        self.board.vet_living(*filter(None, [seconder]))
        nominations = self.board.day.nominations
        meant = [pair for pair in nominations if pair[1] in named] if named else nominations[-1:]
        require(meant, "no_nomination")
        require(seconder == UNNAMED or any(nominator != seconder for nominator, _ in meant), "own_nomination")
        key = "seconded.unnamed" if seconder == UNNAMED else "seconded"
        self.game.announce(key, *filter(None, [seconder]), kind=EventKind.BUSINESS)
        self.open_trial(meant[0][1])

    def open_trial(self, accused: Seat) -> None:
        self.board.day.nominations, self.board.day.accused = [], accused
        self.trigger("accuse")
        self.game.announce("trial.begins", accused, kind=EventKind.BUSINESS)
        for card in self.game.hooks:
            card.at_trial()
        self._offer(When.DEFENCE)

    def fail_trial(self) -> None:
        day = self.board.day
        day.accused = None
        day.failures += 1
        left = self.game.table.rules.failed_trials - day.failures
        day.done = not left
        if day.done:
            key = {1: "trial.only_failed", 2: "trial.last_failed"}.get(day.failures, "trial.all_failed")
            self.game.announce(key, numbers=(day.failures,))
        else:
            key = "trial.failed" if left == 1 else "trial.failed.several"
            self.game.announce(key, numbers=(left,), kind=EventKind.BUSINESS)
        self.trigger("settle")

    def vote(self, move: Move) -> None:
        vet_vote(self.board, move)
        game, board, accused = self.game, self.board, self.board.day.accused
        assert accused
        counted = move.verb == "hands"
        game.note(move.verb, accused, *sorted(move.seats), numbers=move.numbers[:counted])
        vote = Vote(frozenset(move.seats), complete=not counted)
        for card in game.hooks:
            card.at_vote(vote)
        tally = guilty_weight(board, move), total_weight(board)
        if not convicts(board, move):
            game.announce("vote.spared", accused, numbers=tally)
            self.fail_trial()
            return
        game.announce("vote.convicted", accused, numbers=tally)
        pleas = [card for card in game.behaviours if game.roles[card].plea and board.possibly_in_play(card)]
        for plea in pleas:
            game.announce(f"{plea}.offer", accused, kind=EventKind.OFFER)
        if pleas and move.hold:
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
        if not any(card.survives_conviction(convict, numbers) for card in game.behaviours_of(convict)):
            self.deaths.fall(convict, CONVICTED)
        self.settle()

    def claim(self, move: Move) -> None:
        self._vet_phase(Phase.DAY, Phase.TRIAL)
        self.board.vet_living(*move.seats)
        self.board.day.claimed = True
        self.game.announce("claimed", *move.seats, card=move.card, kind=EventKind.BUSINESS)
        for card in self.game.hooks:
            card.at_claim(move.seats[0], move.card)

    def lapse(self, _: Move) -> None:
        self._vet_phase(Phase.DAY, Phase.TRIAL)
        self.board.day.claimed = False
        self.game.announce("lapsed", kind=EventKind.BUSINESS)
        for card in self.game.hooks:
            card.at_lapse()
        if self.deaths.unannounced:
            self.settle()

    def leave(self, move: Move) -> None:
        self._vet_phase(Phase.DAY)
        self.board.vet_living(*move.seats)
        self.deaths.fall(move.seats[0], LEFT)
        self.settle()

    def dusk(self, _: Move) -> None:
        self._vet_phase(Phase.DAY)
        self.game.announce("dusk", kind=EventKind.DUSK)
        self.trigger("dusk")
