"""The night's calls, and the dawn."""

from collections.abc import Callable

from voicemod.game.action import NightAction
from voicemod.game.board import DayState, Phase
from voicemod.game.card import Attack
from voicemod.game.deaths import Deaths
from voicemod.game.events import AT_NIGHT, CALL_CLOSES, CALL_OPENS, EventKind
from voicemod.game.moves import Move, require
from voicemod.game.state import GameState
from voicemod.protocol.guests import Seat


class Night:
    def __init__(self, game: GameState, deaths: Deaths, trigger: Callable[[str], None]) -> None:
        """`trigger` moves the machine of phases."""
        self.game, self.deaths, self.trigger = game, deaths, trigger
        self.board = game.board
        calls = [(role.call, game.behaviours[role.id]) for role in game.table.in_play if role.call]
        self._calls = {call.id: (call, card) for call, card in sorted(calls, key=lambda each: each[0].order)}
        self._actions = {each.action.verb: each for _, card in calls for each in card.actions}

    def fall(self) -> None:
        game, board = self.game, self.board
        board.round += 1
        board.day = DayState()
        game.attack = Attack()
        board.calls = tuple(
            call.id
            for call, card in self._calls.values()
            if call.due(board.round)
            and (board.may_attack or not call.hunts)
            and (call.always or card.own.is_called())
        )
        board.ahead, board.awake = list(board.calls), False
        for behaviour in game.hooks:
            behaviour.at_nightfall()
        key = "night.first" if board.round == 1 else "night.falls"
        game.announce(key, numbers=(board.round,), kind=EventKind.NIGHTFALL)

    def wakers(self, call: str) -> tuple[Seat, ...]:
        return self._calls[call][1].own.wakers()

    def vet_reach(self, call: str) -> None:
        """Refuse unless this call is still to come tonight, and somebody can answer it."""
        require(self.board.phase is Phase.NIGHT and call in self.board.ahead, "not_now")
        require(self.wakers(call), "not_yours")

    def vet_choice(self, move: Move) -> NightAction:
        self.vet_reach(self.game.roles.actions[move.verb][0].id)
        action = self._actions[move.verb]
        action.vet_call()
        self.board.vet_living(*move.seats)
        require(len(set(move.seats)) == len(move.seats), "twice")
        for target in action.targets(move.seats):
            action.vet_target(target)
        return action

    def choose(self, move: Move) -> None:
        action, (call, _) = self.vet_choice(move), self.game.roles.actions[move.verb]
        self.reach(call.id)
        targets = action.picks[self.board.round] = action.targets(move.seats)
        self.game.note(f"chose.{action.action.key}", self.wakers(call.id)[0], *targets, card=action.role.id)
        action.choose(targets)
        if not call.stays_open:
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
        call, card = self._calls[self.board.ahead[0]]
        hunting = self.board.may_attack or not call.always
        self.game.announce(CALL_OPENS, card=card.own.role.id, numbers=(hunting,))
        for each in card.actions if card.own.wakers() else ():
            if each.action.is_due(self.board.round):
                each.wake()

    def _close(self) -> None:
        self._open()
        _, card = self._calls[self.board.ahead.pop(0)]
        self.board.awake = False
        for each in card.actions:
            each.sleep()
        self.game.announce(CALL_CLOSES, card=card.own.role.id)

    def pass_to_dawn(self, _: Move) -> None:
        require(self.board.phase is Phase.NIGHT, "not_now")
        while self.board.ahead:
            self._close()
        self.dawn()

    def dawn(self) -> None:
        game, victim = self.game, self.game.attack.victim
        self.board.ahead, self.board.awake = [], False
        game.announce("dawn", kind=EventKind.DAWN)
        for card in game.hooks:
            card.at_dawn()
        if victim is not None and victim in self.board.living:
            self._land(victim)
        for card in game.hooks:
            card.after_attack()
        if not self.deaths.unannounced:
            game.announce("dawn.quiet")
        self.deaths.announce()
        self.trigger("dawn")

    def _land(self, victim: Seat) -> None:
        game = self.game
        if game.attack.fails:
            game.note("attack.failed", victim)
        elif any(card.shields(victim) for card in game.hooks):
            game.note("attack.guarded", victim)
        elif guard := next(filter(None, (card.stand_in(victim) for card in game.hooks)), None):
            game.note("attack.taken", guard, victim)
            self.deaths.fall(guard, AT_NIGHT)
        elif self.deaths.attack(victim, AT_NIGHT):
            game.note("attack.escaped", victim)
