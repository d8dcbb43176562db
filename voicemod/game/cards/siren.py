"""Makes one player sing for a day."""

from voicemod.game.action import NightAction


class Siren(NightAction):
    says = {"sings": "{a}"}

    def at_daybreak(self) -> None:
        for seat in self.game.board.living.intersection(self.tonight):
            self.game.board.day.singer = seat
            self.game.announce(self.key("sings"), seat)
