"""The other cards that an entry names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from voicemod.base.catalogue import Role, folded
from voicemod.base.languages import LanguageFolder
from voicemod.base.source import SourceFile, quote, suggest
from voicemod.base.yamltext import Node, Text
from voicemod.cardfiles.block import Block


@dataclass
class References:
    """One for each entry. It notes the cards that the entry names."""

    source: SourceFile
    names: Mapping[str, str]
    """Of every card there will be, by id."""
    spellings: Mapping[str, str]
    """Their names as files write them, whatever the language."""
    language: LanguageFolder
    build: Callable[[str], Role | None]
    """Gives `None` for a card that is waiting for this one."""
    mentioned: set[str] = field(default_factory=set)

    def find(self, text: str) -> str | None:
        wanted = folded(text[:100])
        return next(
            (card for card, name in self.spellings.items() if wanted in (folded(card), folded(name))), None
        )

    def card(self, node: Node, what: str) -> str:
        text = self.source.text(node, what).text.strip()
        if not (card := self.find(text)):
            cure = suggest(text, self.names, 'The command "voicemod roles" lists them.')
            raise self.source.error(node.line, f"{quote(text)} is not a card. {cure}")
        self.mentioned.add(card)
        return card

    def cards(self, block: Block, key: str, default: tuple[str, ...]) -> tuple[str, ...]:
        if key not in block:
            return default
        node = block[key]
        listed = self.source.texts(Text(node.line, node.text) if isinstance(node, Text) else node, key)
        return tuple(self.card(each, key) for each in listed)

    def role(self, block: Block, key: str) -> Role:
        role = self.build(card := self.card(block[key], key))
        if role is None:
            raise block.error(key, f'"{key}: {card}" leads back to this card. Name another.')
        return role
