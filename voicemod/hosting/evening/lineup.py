"""The next game's table while it is being set up. The wizard, the host's page and the pad all change this."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from voicemod.base.catalogue import Catalogue
from voicemod.bots.decks import known_decks
from voicemod.bots.styles import STYLES, Choices, rules_for
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game import setup
from voicemod.game.table import USUAL_RULES, Rules, Table
from voicemod.protocol.guests import Guest

FIRST_STYLE = next(iter(STYLES))
STYLE = "style"


@dataclass(frozen=True)
class Lineup:
    """It holds the wish for a deck and not the deck, which therefore follows the number of guests."""

    guests: tuple[Guest, ...] = ()
    style: str = FIRST_STYLE
    """Of the suggested deck; empty if the cards are picked."""
    picked: tuple[str, ...] = ()
    """Without the two plain cards that fill a deck up."""
    wolves: int | None = None
    """How many the host has asked for; `None` for the usual number at each size."""
    spare: tuple[str, ...] = ()
    """Empty for the usual pile, if a card needs one."""
    rules: Rules = USUAL_RULES
    roles: Catalogue = BUILT_IN
    """Every card that may be picked."""
    chosen: frozenset[str] = frozenset()
    """The keys of the rules, and `STYLE`, that the host has set. Neither size nor haste changes those."""
    turn: int = 0
    """Which of the style's decks it is. An evening sets this and `haste`, and keeps neither."""
    haste: Mapping[str, str] = field(default_factory=dict)
    """Rules and a style that shorten the game."""

    @classmethod
    def of(cls, table: Table, roles: Catalogue) -> Self:
        """With the table's deck as picked. That may be for another number of guests."""
        usual = rules_for(len(table.guests)).written()
        chosen = frozenset(key for key, _ in table.rules.written().items() - usual.items())
        lineup = cls(table.guests, rules=table.rules, roles=roles, chosen=chosen)
        return (
            replace(lineup._picking(table.deck, len(table.deck)), spare=table.spare) if table.deck else lineup
        )

    @property
    def size(self) -> int:
        """Of the deck. With too few guests or too many, it is the nearest that can be played."""
        return min(max(len(self.guests), setup.FEWEST), setup.MOST)

    @cached_property
    def table(self) -> Table:
        """`setup.refusals` says whether it can be played."""
        style, rules = self.dealt_style, self._rules()
        choices = Choices(self.size, STYLES[style or FIRST_STYLE], roles=self.roles)
        if style:
            decks = known_decks(style, self.size)
            suggested = choices.table(choices.nearest(decks[self.turn % len(decks)]))
            return Table(self.guests, suggested.deck, suggested.spare, rules, self.roles)
        wolves = max(self.wolves or setup.wolves_for(self.size), 1) - self._wolves(self.picked)
        deck = [*self.picked, *[self.roles.plain(wolf=True)] * wolves]
        deck += [self.roles.plain(wolf=False)] * (self.size - len(deck))
        usual = choices.table(frozenset(self.picked)).spare
        clash = any(self.roles[card].special for card in {*self.spare} & {*deck})
        return Table(self.guests, tuple(deck), usual if clash else self.spare or usual, rules, self.roles)

    @property
    def dealt_style(self) -> str:
        return self.style if STYLE in self.chosen else self.style and self.haste.get(STYLE, self.style)

    def _rules(self) -> Rules:
        rules = self.rules
        for key, usual in rules_for(self.size).written().items():
            if key not in self.chosen:
                rules = rules.having(key, self.haste.get(key, usual))
        return rules

    def ruled(self, key: str, value: str) -> Self:
        return replace(self, rules=self.rules.having(key, value), chosen=self.chosen | {key})

    def styled(self, style: str) -> Self:
        return replace(self, style=style, picked=(), wolves=None, spare=())

    def picking(self, cards: Iterable[str]) -> Self:
        """These cards, as often as each must come; plain ones fill up to the usual number of wolves."""
        counted = Counter(cards).items()
        wanted = [
            card for card, copies in counted for _ in range(max(copies, self.roles[card].limits.fewest))
        ]
        return self._picking(setup.fill_deck(wanted, self.size, self.roles), self.size)

    def with_copies(self, card: str, copies: int) -> Self:
        """The deck as it stands, with so many of one card, and with the cards that it needs."""
        role, deck, plain_wolf = self.roles[card], Counter(self.table.deck), self.roles.plain(wolf=True)
        if 0 < copies < role.limits.fewest:
            copies = role.limits.fewest if copies > deck[card] else 0
        wolves, deck[card] = self._wolves(deck.elements()), copies
        for needed in role.limits.needs if copies else ():
            deck[needed] = deck[needed] or self.roles[needed].limits.fewest
        if card != plain_wolf:  # A wolf of another kind takes a plain one's place, and gives it back.
            deck[plain_wolf] = max(0, deck[plain_wolf] + wolves - self._wolves(deck.elements()))
        picked = self._picking(deck.elements(), self.size)
        if card == plain_wolf or self.wolves:
            return replace(picked, wolves=self._wolves(deck.elements()))
        return picked

    def _picking(self, deck: Iterable[str], size: int) -> Self:
        cards, fillers = sorted(deck), (self.roles.plain(wolf=True), self.roles.plain(wolf=False))
        picked = tuple(card for card in cards if card not in fillers)
        unusual = self._wolves(cards) != setup.wolves_for(size)
        return replace(
            self, style="", picked=picked, wolves=self._wolves(cards) if unusual else None, spare=()
        )

    def with_roles(self, roles: Catalogue) -> Self:
        """A picked card that is there no more is left out."""
        picked, spare = (tuple(card for card in pile if card in roles) for pile in (self.picked, self.spare))
        return replace(self, roles=roles, picked=picked, spare=spare)

    def _wolves(self, cards: Iterable[str]) -> int:
        return sum(self.roles[card].wolf for card in cards)
