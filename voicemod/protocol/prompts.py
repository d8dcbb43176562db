"""How the moderator asks. Keys, voice, phones and bots all work from these, and know no card."""

from dataclasses import dataclass
from enum import StrEnum

from voicemod.protocol.guests import Seat


class Kind(StrEnum):
    PLAYER = "player"
    """The value is the player's name, and the number their seat."""
    CARD = "card"
    """The value is the card's id, and the label its printed name."""
    NUMBER = "number"
    LETTER = "letter"
    YESNO = "yesno"
    """The values are `yes` (number 1) and `no` (number 0)."""
    ITEM = "item"
    """An entry of a menu, named by its label."""
    GO = "go"
    """One choice, `go`: any key, or a word such as "ready"."""


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    number: int
    """What is keyed for it on a number pad."""


@dataclass(frozen=True)
class Slot:
    """One blank to fill."""

    kind: Kind
    question: str
    choices: tuple[Choice, ...]
    many: bool = False
    """Takes any number of different choices. Only a last slot does."""
    unnamed: bool = False
    """A sentence may leave it empty, as "I nominate Ben" does, and then it is not asked for."""

    def choice(self, value: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.value == value), None)


@dataclass(frozen=True)
class Offer:
    """A command that can be given now."""

    command: str
    label: str
    key: str = ""
    """Its key on the number pad; empty if it is reached through a menu."""
    slots: tuple[Slot, ...] = ()
    wordings: tuple[str, ...] = ()
    """What may follow the wake word, as in `{0} nominates {1}`. The moderator asks for a slot left out."""
    own: bool = False
    """The first slot is the player who acts, so a phone fills in its own seat."""
    distinct: bool = False
    """No player may fill two of its slots."""
    phones: frozenset[Seat] | None = None
    """The seats whose phones get it; `None` for all."""
    unconfirmed: bool = False
    """It cannot be undone and is not read back, so it needs a fresh act."""

    def is_for(self, seat: Seat) -> bool:
        if self.own and not any(choice.number == seat for choice in self.slots[0].choices):
            return False
        return self.phones is None or seat in self.phones


@dataclass(frozen=True)
class Prompt:
    """All that can be said, keyed or tapped at this moment."""

    id: int = 0
    """Counts up on public facts alone. An answer must carry it, so that a late one lands nowhere."""
    question: str = ""
    slots: tuple[Slot, ...] = ()
    """What the answer is made of; empty when nothing is asked. An answer needs no wake word."""
    offers: tuple[Offer, ...] = ()
    optional: bool = False
    """An empty answer is allowed: a pass, or nobody."""
    secret: bool = False
    """The answer is never echoed, and can be changed until the window closes."""
    aloud: bool = True
    """The answer may be spoken. When false, only the offers are listened for."""
    expects: tuple[str, ...] = ()
    """The offers that answer what was just said, and so need no wake word: a second, a new count."""
    follow_ups: tuple[Offer, ...] = ()
    """Commands that are not on offer yet, but may follow one that is in the same breath."""
    firm: bool = False
    """Any spoken answer but a no needs the wake word, and the question has said so."""

    def offer(self, command: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.command == command), None)
