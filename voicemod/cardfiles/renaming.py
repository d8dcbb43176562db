"""Putting a card's new name into words that were written for its old one."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from voicemod.base.catalogue import Role
from voicemod.base.inflection import capitalised
from voicemod.cardfiles.wording import as_wording


class Renaming:
    def __init__(self, changes: Iterable[tuple[Role, Role]], others: Iterable[Role]) -> None:
        """Each change is a card before and after. The names of `others` stay whole, as Russian Spy must."""
        self._names = {text: text for role in others for text in (role.name, role.plural, role.short) if text}
        for old, new in changes:
            self._names |= {
                old.plural: new.plural,
                old.name: new.name,
                old.short or old.name: new.short or new.name,
            }
            if old.gender != new.gender:
                self._names |= _with_articles(old, new)
        longest_first = sorted(self._names, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<![\w{{])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def text(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._names[found[0]], text)

    def role(self, role: Role) -> Role:
        """With all its words changed, but for its own name."""
        power = role.power
        if power:
            wordings = (
                self._pattern.sub(lambda found: as_wording(self._names[found[0]]), t) for t in power.wordings
            )
            power = replace(power, label=self.text(power.label), wordings=tuple(wordings))
        lines = {key: tuple(map(self.text, wordings)) for key, wordings in role.lines.items()}
        return replace(role, description=self.text(role.description), lines=lines, power=power)


def _with_articles(old: Role, new: Role) -> dict[str, str]:
    """So that "la Vidente" becomes "el Oráculo"."""
    names = {old.name: new.name, old.short or old.name: new.short or new.name}
    return {
        f"{case(before)} {name}": f"{case(after)} {names[name]}"
        for before, after in zip(old.articles, new.articles, strict=False)
        for name in names
        for case in (str, capitalised)
    }


class Renamings:
    """A special card's new name holds everywhere.

    A plain card's holds in its own words alone, for Werewolf is part of other names, the game's among them.
    """

    def __init__(self, changes: Collection[tuple[Role, Role]], roles: Collection[Role]) -> None:
        special = [(old, new) for old, new in changes if old.special]
        self._everywhere = Renaming(special, roles)
        self._plain = {
            old.id: Renaming([*special, (old, new)], roles) for old, new in changes if not old.special
        }

    def for_card(self, card: str) -> Renaming:
        return self._plain.get(card, self._everywhere)
