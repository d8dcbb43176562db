"""The one queue through which players go out."""

from dataclasses import dataclass, replace

from voicemod.game.events import AT_NIGHT, EventKind
from voicemod.game.state import GameState
from voicemod.game.table import Reveal
from voicemod.protocol.guests import Seat


@dataclass(frozen=True)
class Fall:
    seat: Seat
    cause: str
    """The key of the line that announces it."""
    shown: bool


class Deaths:
    def __init__(self, game: GameState) -> None:
        self.game = game
        self.unannounced: list[Fall] = []
        self.halted = False
        """The game ended with the last fall, and nobody else goes out."""

    def fall(self, seat: Seat, cause: str) -> None:
        """Put a player out, and whoever must follow. Nothing prevents it."""
        game, day = self.game, self.game.board.day
        if cause == AT_NIGHT and game.table.edition > 1:
            # Struck after following a partner out. To call only one of the two a victim would tell who
            # was struck first, and so by whom.
            self.unannounced = [
                replace(fall, cause=cause) if fall.seat == seat else fall for fall in self.unannounced
            ]
        if self.halted or seat not in game.board.living:
            return
        game.board.living.remove(seat)
        day.nominations = [nomination for nomination in day.nominations if seat not in nomination]
        shown = [card.at_fall(cause) for card in game.behaviours_of(seat)]
        self.unannounced.append(Fall(seat, cause, any(shown)))
        for card in game.hooks:
            card.after_fall(seat)

    def attack(self, seat: Seat, cause: str) -> bool:
        """Put a player out unless their card escapes; returns whether it did."""
        if any(card.escapes(seat) for card in self.game.behaviours_of(seat)):
            return True
        self.fall(seat, cause)
        return False

    def announce_survivor(self, seat: Seat) -> None:
        """With two cards about that could have survived, the table must not learn which this was."""
        game = self.game
        if sum(bool(game.roles[card].survival) for card in game.table.deck + game.table.spare) > 1:
            game.announce("survivor.hidden", seat)
        else:
            game.announce("survivor.shown", seat, card=game.show(seat))

    def announce(self) -> None:
        # The night's victims go in seat order, and then their partners: the order of falling would tell why.
        victims = [fall for fall in self.unannounced if fall.cause == AT_NIGHT]
        others = [fall for fall in self.unannounced if fall.cause != AT_NIGHT]
        victims.sort(key=lambda fall: fall.seat)
        if victims and self.game.table.edition > 1:
            others.sort(key=lambda fall: fall.seat)
        for fall in victims + others:
            self.game.announce(fall.cause, fall.seat, kind=EventKind.OUT)
            self._reveal(fall)
        self.unannounced.clear()
        day = self.game.board.day
        if day.accused is not None and day.accused not in self.game.board.living:
            day.accused = None
            self.game.announce("trial.dropped")

    def _reveal(self, fall: Fall) -> None:
        game, seat = self.game, fall.seat
        reveal = game.table.rules.reveal
        card = game.show(seat) if fall.shown or reveal is Reveal.ROLE else ""
        told = ["card"] if card else []
        if reveal is not Reveal.NONE:
            game.board.told_wolf[seat] = seat in game.wolves
            told.append("wolf" if seat in game.wolves else "village")
        if told:
            game.announce(f"reveal.{'_'.join(told)}", seat, card=card)
