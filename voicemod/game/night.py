"""The night's calls, and the dawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicemod.base.catalogue import CALLS
from voicemod.game.board import DayState, Phase
from voicemod.game.card import Card
from voicemod.game.deaths import AT_NIGHT
from voicemod.game.events import CALL_CLOSES, CALL_OPENS
from voicemod.game.moves import Move, require
from voicemod.protocol.guests import Seat

if TYPE_CHECKING:
    from voicemod.game.game import Game

_ORDER = sorted(
    ((role.call, role.id) for role in CALLS.values() if role.call), key=lambda entry: entry[0].order
)


class Night:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.board = game.board
        self.victim: Seat | None = None
        self.attack_fails = False

    def fall(self) -> None:
        game, board = self.game, self.board
        board.round += 1
        board.day = DayState()
        self.victim, self.attack_fails = None, False
        board.calls = tuple(
            call.id
            for call, card in _ORDER
            if card in game.behaviours
            and (board.round == 1 or not call.first_night)
            and (board.may_attack or not call.hunts)
            and (call.always or game.behaviours[card].is_called())
        )
        board.ahead, board.awake = list(board.calls), False
        for behaviour in game.behaviours.values():
            behaviour.at_nightfall()
        game.announce("night.first" if board.round == 1 else "night.falls", numbers=(board.round,))

    def card_of(self, call: str) -> Card:
        return self.game.behaviours[CALLS[call].id]

    def vet_reach(self, call: str) -> Card:
        """Refuse unless this call is still to come tonight, and somebody can answer it."""
        require(self.board.phase is Phase.NIGHT and call in self.board.ahead, "not_now")
        card = self.card_of(call)
        require(card.wakers(), "not_yours")
        return card

    def vet_choice(self, move: Move) -> Card:
        card = self.vet_reach(move.verb)
        card.vet_call()
        self.game.vet_living(*move.seats)
        require(len(set(move.seats)) == len(move.seats), "twice")
        for target in move.seats:
            card.vet_target(target)
        return card

    def choose(self, move: Move) -> None:
        card = self.vet_choice(move)
        self.reach(move.verb)
        self.game.note("chose", *card.wakers()[:1], *move.seats, card=card.role.id)
        card.choose(move.seats)
        self._close()

    def reach(self, call: str) -> None:
        """Pass the calls before this one, and open it."""
        while self.board.ahead[0] != call:
            self._close()
        self._open()

    def open_call(self, _: Move) -> None:
        require(self.board.phase is Phase.NIGHT and self.board.ahead and not self.board.awake, "not_now")
        self._open()

    def close_call(self, _: Move) -> None:
        require(self.board.phase is Phase.NIGHT and self.board.ahead, "not_now")
        self._close()

    def _open(self) -> None:
        if self.board.awake:
            return
        self.board.awake = True
        card = self.card_of(self.board.ahead[0])
        hunting = self.board.may_attack or not (card.role.call and card.role.call.always)
        self.game.announce(CALL_OPENS, card=card.role.id, numbers=(hunting,))
        if card.wakers():
            card.wake()

    def _close(self) -> None:
        self._open()
        card = self.card_of(self.board.ahead.pop(0))
        self.board.awake = False
        card.sleep()
        self.game.announce(CALL_CLOSES, card=card.role.id)

    def pass_to_dawn(self, _: Move) -> None:
        require(self.board.phase is Phase.NIGHT, "not_now")
        while self.board.ahead:
            self._close()
        self.dawn()

    def dawn(self) -> None:
        game, victim = self.game, self.victim
        self.board.ahead, self.board.awake = [], False
        game.announce("dawn")
        for card in game.behaviours.values():
            card.at_dawn()
        if victim is not None and victim in self.board.living:
            if self.attack_fails:
                game.note("attack.failed", victim)
            elif any(card.shields(victim) for card in game.behaviours.values()):
                game.note("attack.guarded", victim)
            elif game.deaths.attack(victim, AT_NIGHT):
                game.note("attack.escaped", victim)
        if not game.deaths.unannounced:
            game.announce("dawn.quiet")
        game.deaths.announce()
        game.phases.trigger("dawn")
