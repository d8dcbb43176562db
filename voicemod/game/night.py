"""The night's calls, and the dawn."""

from collections.abc import Callable

from voicemod.game.board import DayState, Phase
from voicemod.game.card import Attack, Card
from voicemod.game.deaths import AT_NIGHT, Deaths
from voicemod.game.events import CALL_CLOSES, CALL_OPENS, EventKind
from voicemod.game.moves import Move, require
from voicemod.game.state import GameState


class Night:
    def __init__(self, game: GameState, deaths: Deaths, trigger: Callable[[str], None]) -> None:
        """`trigger` moves the machine of phases."""
        self.game, self.deaths, self.trigger = game, deaths, trigger
        self.board = game.board
        calls = [(card.role.call, card.role.id) for card in game.behaviours.values() if card.role.call]
        self._order = sorted(calls, key=lambda entry: entry[0].order)

    def fall(self) -> None:
        game, board = self.game, self.board
        board.round += 1
        board.day = DayState()
        game.attack = Attack()
        board.calls = tuple(
            call.id
            for call, card in self._order
            if (board.round == 1 or not call.first_night)
            and (board.may_attack or not call.hunts)
            and (call.always or game.behaviours[card].is_called())
        )
        board.ahead, board.awake = list(board.calls), False
        for behaviour in game.behaviours.values():
            behaviour.at_nightfall()
        key = "night.first" if board.round == 1 else "night.falls"
        game.announce(key, numbers=(board.round,), kind=EventKind.NIGHTFALL)

    def card_of(self, call: str) -> Card:
        return self.game.behaviours[self.game.roles.calls[call].id]

    def vet_reach(self, call: str) -> Card:
        """Refuse unless this call is still to come tonight, and somebody can answer it."""
        require(self.board.phase is Phase.NIGHT and call in self.board.ahead, "not_now")
        card = self.card_of(call)
        require(card.wakers(), "not_yours")
        return card

    def vet_choice(self, move: Move) -> Card:
        card = self.vet_reach(move.verb)
        card.vet_call()
        self.board.vet_living(*move.seats)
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
        game, victim = self.game, self.game.attack.victim
        self.board.ahead, self.board.awake = [], False
        game.announce("dawn", kind=EventKind.DAWN)
        for card in game.behaviours.values():
            card.at_dawn()
        if victim is not None and victim in self.board.living:
            if game.attack.fails:
                game.note("attack.failed", victim)
            elif any(card.shields(victim) for card in game.behaviours.values()):
                game.note("attack.guarded", victim)
            elif self.deaths.attack(victim, AT_NIGHT):
                game.note("attack.escaped", victim)
        if not self.deaths.unannounced:
            game.announce("dawn.quiet")
        self.deaths.announce()
        self.trigger("dawn")
