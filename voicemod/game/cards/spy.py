"""May peek at the pack, which may report one peeker a night."""

from voicemod.game.action import NightAction
from voicemod.game.events import AT_NIGHT
from voicemod.game.moves import Move, require
from voicemod.protocol.guests import Seat


class Spy(NightAction):
    says = {"reported": "{a}"}

    reported: Seat | None = None

    def at_nightfall(self) -> None:
        self.reported = None

    def vet_power(self, move: Move) -> None:
        board = self.game.board
        require(board.may_attack and board.possibly_in_play(self.role.id), "not_now")
        require(self.reported is None, "spent")

    def vet_target(self, target: Seat) -> None:
        require(target not in self.game.wolves, "wolf")

    def use(self, move: Move) -> None:
        game, (self.reported,) = self.game, move.seats
        game.attack.fails = self.reported != self.holder
        game.tell(game.wakers_of("werewolf"), self.key("reported"), *move.seats)

    def at_dawn(self) -> None:
        if self.reported and self.reported == self.holder:
            self.game.note("caught", self.reported)
            self.game.put_out(self.reported, AT_NIGHT)
