"""All that the table may say in one language, from a folder of data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from voicemod.base.catalogue import Power, Role, Takes
from voicemod.base.yamltext import read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.prompts import Kind
from voicemod.words.parsing.automaton import Label
from voicemod.words.parsing.phrasebook import Phrasebook, Wordings
from voicemod.words.parsing.templates import TemplateParser, lines_of, literal

LANGUAGES = Path(__file__).with_name("languages")
_SHAPES = read_plain(Path(__file__).with_name("commands.yaml"))


@dataclass(frozen=True)
class Command:
    label: str
    key: str
    wordings: tuple[str, ...]
    """The plain ones, which the engines follow word by word. The first is shown to the table."""
    replies: tuple[str, ...] = ()
    """What is enough, with no wake word, when the moderator has asked for this command."""
    after: str = ""
    sequels: tuple[str, ...] = ()
    """How it is said in one breath with the command `after`."""


class Language:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._plain = plain = read_plain(folder / "plain.yaml")
        say = TemplateParser({}).sentences
        self.wake: str = plain["wake"]
        self.answers: dict[str, tuple[str, ...]] = {
            name: say(text) for name, text in plain["answers"].items()
        }
        self.commands = {
            name: Command(
                entry["label"],
                _SHAPES[name].get("key", ""),
                say(entry.get("wordings", "")),
                say(entry.get("replies", "")),
                _SHAPES[name].get("after", ""),
                say(entry.get("sequels", "")),
            )
            for name, entry in plain["commands"].items()
        }
        self._powers: dict[tuple[str, Power], tuple[str, ...]] = {}

    def power_wordings(self, role: Role) -> tuple[str, ...]:
        """The plain ones, of any card that has a power."""
        assert role.power
        if (key := (role.name, role.power)) not in self._powers:
            self._powers[key] = self._plain_wordings(role, role.power)
        return self._powers[key]

    def needs(self, command: str) -> int | None:
        """How many of its slots a whole command fills; `None` for all of them."""
        return int(needs) if (needs := _SHAPES.get(command, {}).get("needs")) else None

    @cached_property
    def phrasebook(self) -> Phrasebook:
        """Made at first use, for most runs of voicemod read no sentence."""
        everyday, talk = (read_plain(self._folder / name) for name in ("everyday.yaml", "talk.yaml"))
        cards = {card: (*self._names(role), card) for card, role in BUILT_IN.items()}
        commands = [
            *self._of_powers(everyday.get("powers", {})),
            *self._of_commands(everyday.get("commands", {})),
        ]
        return Phrasebook(self.wake, self.answers, commands, cards, everyday, talk)

    def _card(self, role: Role) -> Mapping[str, Any]:
        card: Mapping[str, Any] = self._plain.get("cards", {}).get(role.id, {})
        return card if card and role.name == BUILT_IN[role.id].name else {}  # A host may have renamed it.

    def _names(self, role: Role) -> tuple[str, ...]:
        """The usual one first. A card's name is text, and no template."""
        return (*TemplateParser({}).sentences(self._card(role).get("called", "")), role.name)

    def _rules(self, role: Role, power: Power, names: tuple[str, ...]) -> dict[str, str | list[str]]:
        deeds = lines_of(self._card(role).get("deeds", list(power.deeds)))
        return {"card": list(map(literal, names)), "deed": deeds}

    def _plain_wordings(self, role: Role, power: Power) -> tuple[str, ...]:
        own = lines_of(self._card(role).get("wordings", list(power.wordings)))
        shared = lines_of(self._plain["powers"]) if power.when.names_user else []
        sentences = TemplateParser(self._rules(role, power, self._names(role)[:1])).sentences([*own, *shared])
        return tuple(text for text in sentences if f"{{{len(_kinds(power))}}}" not in text)

    def _of_powers(self, shared: Mapping[str, Any]) -> Iterator[Wordings]:
        for role in BUILT_IN.values():
            if power := role.power:
                entry = shared.get("by_a_player" if power.when.names_user else "by_the_card", {})
                label = Label(power.verb, _kinds(power), len(_kinds(power)), power=power.when.names_user)
                rules = self._rules(role, power, self._names(role))
                yield Wordings(label, self.power_wordings(role), entry, rules)

    def _of_commands(self, everyday: Mapping[str, Any]) -> Iterator[Wordings]:
        for name, command in self.commands.items():
            shape, entry = _SHAPES[name], everyday.get(name, {})
            kinds = tuple(shape.get("slots", ()))
            label = Label(name, kinds, self.needs(name) or len(kinds), after=command.after)
            label = replace(label, harmless="harmless" in shape, mild="mild" in shape, tally="tally" in shape)
            replies = [*command.replies, *lines_of(entry.get("replies", ""))]
            yield Wordings(label, command.wordings, {**entry, "replies": replies}, {})


def _kinds(power: Power) -> tuple[str, ...]:
    players = power.when.names_user + power.takes.players
    return (Kind.PLAYER,) * players + (Kind.LETTER,) * (power.takes is Takes.LETTER)
