"""The hooks through which a card takes part in the game. The core calls these, and names no card."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from voicemod.base.catalogue import Catalogue, Role
from voicemod.game.board import Board
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat


@dataclass(frozen=True)
class Vote:
    guilty: frozenset[Seat]
    complete: bool
    """False if hands were counted, so that others may have voted guilty too."""


@dataclass
class Attack:
    """The pack's, tonight."""

    victim: Seat | None = None
    fails: bool = False


class CardContext(Protocol):
    """All that a card may know of its game, and do to it."""

    roles: Catalogue
    board: Board
    cards: dict[Seat, str]
    holders: dict[str, Seat]
    """Who holds each card of which there is only one."""
    wolves: set[Seat]
    spare: list[str]
    attack: Attack

    def living_with(self, card: str) -> tuple[Seat, ...]: ...

    def wakers_of(self, card: str) -> tuple[Seat, ...]:
        """Who would answer that card's call now."""

    def announce(self, key: str, *seats: Seat, card: str = "") -> None:
        """Tell the whole table."""

    def tell(self, audience: Iterable[Seat], key: str, *seats: Seat, card: str = "") -> None: ...

    def note(self, key: str, *seats: Seat, letter: str = "") -> None:
        """Put something down for the recap. Nobody is told."""

    def answer(self, askers: tuple[Seat, ...], target: Seat, key: str, truth: bool) -> None: ...

    def breach(self, seat: Seat) -> None: ...

    def show(self, seat: Seat) -> str:
        """Make a player's card public, and give it."""

    def put_out(self, seat: Seat, cause: str) -> None:
        """Nothing prevents it. `cause` is the key of the line that announces it."""

    def strike(self, seat: Seat, cause: str) -> bool:
        """Put a player out unless their card escapes; returns whether it did."""

    def announce_survivor(self, seat: Seat) -> None: ...

    def halt_deaths(self) -> None:
        """The game has ended with the latest death, and nobody else goes out."""

    def end_night(self) -> None: ...

    def open_trial(self, accused: Seat) -> None: ...

    def fail_trial(self) -> None: ...

    def settle(self) -> None:
        """Announce who has gone out, and check for a shot and for the end."""


class Card:
    """A piece of one kind of card's behaviour, holding its secrets for one game.

    The `vet` hooks raise `Refused` and change nothing. The others run once a move is sure to be accepted.
    """

    says: ClassVar[Mapping[str, str]] = {}
    """The lines that a card's own module needs, each with its blanks."""

    def __init__(self, role: Role, game: CardContext) -> None:
        self.role = role
        self.game = game
        self._succession = game.board.table.succession(role.id)

    def key(self, line: str) -> str:
        """Of one of its lines. A copy of a card has lines of its own."""
        return f"{self.role.id}.{line}"

    @property
    def holder(self) -> Seat | None:
        """Who holds this card, living or out, if there is only one of it."""
        return self.game.holders.get(self.role.id)

    @property
    def living_holder(self) -> Seat | None:
        holder = self.holder
        return holder if holder in self.game.board.living else None

    @property
    def living_holders(self) -> tuple[Seat, ...]:
        return self.game.living_with(self.role.id)

    # Its call

    def is_called(self) -> bool:
        """Must rest on public facts alone."""
        return any(map(self.game.board.possibly_in_play, self._succession))

    def wakers(self) -> tuple[Seat, ...]:
        """Who answers the call; nobody makes it a decoy."""
        for card in self._succession:
            if living := self.game.living_with(card):
                return living
        return ()

    # Its power

    def vet_power(self, move: Move) -> None:
        """Refuse for a reason beyond the holder, the moment and the target."""

    def vet_target(self, target: Seat) -> None:
        """Refuse this living player as the choice of its call or the target of its power."""

    def use(self, move: Move) -> None:
        """The power takes effect."""

    # Everyone's night and day

    def at_nightfall(self) -> None: ...

    def at_dawn(self) -> None:
        """Before the attack lands."""

    def shields(self, seat: Seat) -> bool:
        """Whether it keeps tonight's attack from this player. Asked first."""
        return False

    def stand_in(self, seat: Seat) -> Seat | None:
        """Who goes out in the place of this victim of the pack. Asked second."""
        return None

    def escapes(self, seat: Seat) -> bool:
        """Whether its holder gets away from an attack."""
        return False

    def after_attack(self) -> None:
        """At dawn, whether or not there was one."""

    def at_daybreak(self) -> None:
        """The game has settled after dawn, and goes on."""

    def at_trial(self) -> None: ...

    def at_vote(self, vote: Vote) -> None: ...

    def survives_conviction(self, seat: Seat, numbers: tuple[int, ...]) -> bool:
        """Whether its holder, who called out these numbers, stays in."""
        return False

    def at_claim(self, seat: Seat, card: str) -> None: ...

    def at_lapse(self) -> None: ...

    # Going out, and the end

    def at_fall(self, cause: str) -> bool:
        """Its holder is going out. Returns whether the card is shown, whatever the house rules say."""
        return False

    def after_fall(self, seat: Seat) -> None:
        """Anyone has gone out."""

    def winners(self) -> Iterable[Seat] | None:
        """Who wins by this card's ending, if it holds now."""
        return None

    def plays_on(self) -> bool:
        """Whether its ending may yet come, so that the wolves must not win by parity."""
        return False

    def can_still_kill(self) -> bool:
        """Whether its living holder has a use left that puts another player out."""
        return False

    def strikes_out(self, winner: Seat) -> bool:
        return False
