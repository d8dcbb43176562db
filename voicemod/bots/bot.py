"""A player with no power, on either side. A card's tactics are a subclass.

A bot holds its own `Mind`, the public `Talk` and `Board`, and dice. It has no way to the game.
"""

from collections.abc import Callable, Iterable
from random import Random

from voicemod.base.catalogue import Role
from voicemod.bots.mind import Mind
from voicemod.bots.talk import CERTAIN, Talk
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

_RELUCTANCE = (0.45, 0.2)
"""How slow a bot is to vote guilty in a day's earlier trials, and in its last."""
_BLUFFS_WHEN_NAMED, _BLUFFS_ON_TRIAL, _BLUFFS_UNPROVOKED = 0.4, 0.5, 0.02


class Bot:
    def __init__(self, mind: Mind, talk: Talk, dice: Random) -> None:
        self.mind, self.talk, self.dice = mind, talk, dice
        self.seat, self.board = mind.seat, talk.board

    @property
    def role(self) -> Role:
        return self.mind.roles[self.mind.card]

    # Weighing the others

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def others(self) -> list[Seat]:
        return [seat for seat in self.talk.odds if seat != self.seat]

    def best(self, seats: Iterable[Seat], worth: Callable[[Seat], float]) -> Seat | None:
        """The seat worth most, give or take a whim."""
        whim = self.dice.random
        return max(seats, key=lambda seat: worth(seat) * (1 + whim()), default=None)

    def protects(self, seat: Seat) -> bool:
        return seat in self.mind.dear or (self.mind.wolf and seat in self.mind.pack)

    def suspicion(self, seat: Seat) -> float:
        """How much this player wants that one convicted."""
        mind, odds = self.mind, self.talk.odds[seat]
        if self.protects(seat):
            return 0.0
        if seat in mind.known and not mind.wolf:
            return CERTAIN * 3 if mind.known[seat] else 0.0
        return odds * 3 if seat == mind.enemy else odds

    def threat(self, seat: Seat) -> float:
        """How much a wolf would gain by that player's loss. The village can reckon this too."""
        claim = self.talk.claims.get(seat)
        if claim in self.talk.seers and self.talk.trust(seat) > 0.5:
            return CERTAIN * 3
        worth = self.board.weight(seat) / (self.talk.odds[seat] + 0.2)
        return worth / 4 if claim == "hunter" else worth

    def prey(self) -> list[Seat]:
        return [seat for seat in self.others() if seat not in self.mind.pack]

    def seer_is_exposed(self) -> bool:
        return any(
            card in self.talk.seers and seat in self.board.living and self.talk.trust(seat) > 0.5
            for seat, card in self.talk.claims.items()
        )

    # Night

    def choose(self) -> tuple[Seat, ...] | None:
        """The choice at this card's own call; `None` passes."""
        return None

    def hunt(self) -> Seat | None:
        mind = self.mind
        return self.best(
            self.prey(),
            lambda seat: 0 if seat in mind.dear else self.threat(seat) * (1 + (seat == mind.enemy)),
        )

    def cries(self) -> bool:
        """Asked just before the pack wakes."""
        return False

    def peeks(self) -> bool:
        return False

    # Day

    def first_word(self) -> Move | None:
        """Asked at daybreak of those who are out."""
        return None

    def defence(self) -> Move | None:
        """Asked before each vote of those who are out."""
        return None

    def power(self) -> Move | None:
        """Asked before each nomination and each vote, until the card is shown."""
        return None

    def claim(self) -> str | None:
        """The card to claim now, if any."""
        if self.seat in self.talk.claims or self.talk.is_proven(self.seat):
            return None
        if self.mind.wolf:
            return self._bluff()
        card = self.mind.card
        pressed = self.board.day.accused == self.seat or card in self.talk.claims.values()
        return card if self.board.table.roles[card].special and (pressed or self.has_news()) else None

    def has_news(self) -> bool:
        """Whether what this player knows is worth the danger of saying so."""
        return False

    def _bluff(self) -> str | None:
        """Any false claim is disputed by the true holder, so the best one makes the Seer show herself."""
        talk = self.talk
        accusers = [speaker for speaker, said in talk.reports.items() if said.get(self.seat)]
        if accusers:
            card, nerve = talk.claims[accusers[0]], _BLUFFS_WHEN_NAMED
        elif self.board.day.accused == self.seat:
            card, nerve = "seer", _BLUFFS_ON_TRIAL
        elif not talk.reports:
            card, nerve = "seer", _BLUFFS_UNPROVOKED
        else:
            return None
        bluffs = self.chance(nerve) and self.board.possibly_held(card, self.seat)
        return card if bluffs and len(talk.claimants(card)) < 2 else None

    def reports(self) -> dict[Seat, bool]:
        """What to tell the table of others' sides. Asked of those who have claimed a card."""
        if not self.mind.wolf:
            return self.mind.known
        said = self.talk.reports.get(self.seat, {})
        if self.talk.claims[self.seat] not in self.talk.seers or len(said) >= self.board.round:
            return {}
        # A false Seer frames one player, and keeps the story alive by clearing the rest.
        target = self.best((seat for seat in self.others() if seat not in said), self.suspicion)
        return {target: not said and not self.protects(target)} if target else {}

    def is_eager(self) -> bool:
        """Whoever has seen a wolf, or says so, is the first to nominate."""
        sides = self.talk.reports.get(self.seat, {}) if self.mind.wolf else self.mind.known
        return any(wolf and seat in self.board.living for seat, wolf in sides.items()) if sides else False

    def nominee(self, spared: Iterable[Seat]) -> Seat | None:
        tried = set(spared)
        seat = self.best(self.others(), lambda seat: self.suspicion(seat) / (4 if seat in tried else 1))
        return seat if seat and self.suspicion(seat) else None

    def wants_out(self, accused: Seat) -> bool:
        mind = self.mind
        if accused == self.seat or accused in mind.dear:
            return False
        if accused == mind.enemy:
            return True
        if not mind.wolf and accused in mind.known:
            return mind.known[accused]
        case = self.talk.standing(accused, self.seat) ** 2
        belief = case / (
            case + _RELUCTANCE[self.board.day.failures + 1 == self.board.table.rules.failed_trials]
        )
        if mind.wolf:
            # A wolf votes nearly as the village does, until the pack is strong enough to stop hiding.
            living = self.board.living
            if 2 * len(living.intersection(mind.pack)) + 1 >= len(living):
                return not self.protects(accused)
            belief = belief**3 if self.protects(accused) else belief**0.5
        return self.dice.random() < belief

    def votes_guilty(self, accused: Seat, accuser: bool) -> bool:
        """An accuser stands by the charge, unless the accused has since claimed a card."""
        return (accuser and accused not in self.talk.claims) or self.wants_out(accused)

    def plea(self) -> tuple[int, ...]:
        """The numbers to call out when convicted."""
        return ()

    def shot(self) -> Seat | None:
        return self.best(self.prey(), self.threat) if self.mind.wolf else self.nominee(())
