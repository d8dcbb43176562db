"""One action of a call: whom it may pick, how often, and on which nights."""

from voicemod.base.catalogue import Action, Role
from voicemod.base.mechanics import Again, Whom
from voicemod.game.card import Card, CardContext
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class NightAction(Card):
    """What it has used is a secret, and so is kept here and never on the board."""

    def __init__(self, role: Role, game: CardContext, action: Action) -> None:
        super().__init__(role, game)
        self.action = action
        self.picks: dict[int, tuple[Seat, ...]] = {}
        """By the night on which they were made."""

    @property
    def tonight(self) -> tuple[Seat, ...]:
        return self.picks.get(self.game.board.round, ())

    def wake(self) -> None:
        """The call opens on one of this action's nights, and is no decoy."""
        if self.action.whom is Whom.VICTIM:
            victim = self.game.attack.victim
            line = f"{self.action.key}.{'victim' if victim else 'no_victim'}"
            self.game.tell(self.wakers(), line, *filter(None, [victim]))

    def sleep(self) -> None:
        """The call closes, with or without a choice."""

    def vet_call(self) -> None:
        """Refuse any choice at all, as for a spent power."""
        action, night = self.action, self.game.board.round
        require(action.is_due(night), "not_now")
        require(night not in self.picks and not 0 < action.uses <= len(self.picks), "spent")
        require(action.whom is not Whom.VICTIM or self.game.attack.victim, "no_attack")

    def targets(self, named: tuple[Seat, ...]) -> tuple[Seat, ...]:
        victim = self.game.attack.victim
        return (victim,) if victim and self.action.whom is Whom.VICTIM else named

    def vet_target(self, target: Seat) -> None:
        whom, again = self.action.whom, self.action.again
        require(whom is not Whom.OTHERS or target not in self.wakers(), "self")
        require(whom is not Whom.NON_WOLVES or target not in self.game.wolves, "wolf")
        if again is Again.NEVER:
            require(not any(target in picked for picked in self.picks.values()), "again")
        elif again is Again.NOT_NEXT_NIGHT:
            require(target not in self.picks.get(self.game.board.round - 1, ()), "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        """The choice takes effect. It is in `tonight` already."""
