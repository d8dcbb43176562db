"""One language: all that the table may say in it, and its words for whatever shows any."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from voicemod.base.catalogue import Catalogue, Power, Role, Takes
from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT, LanguageFolder, language_folder, language_folders
from voicemod.base.overlay import ABOUT
from voicemod.base.yamltext import read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.translating import cards_in
from voicemod.cardfiles.wording import BLANK
from voicemod.protocol.prompts import Kind
from voicemod.words.parsing.automaton import Label
from voicemod.words.parsing.phrasebook import Phrasebook, Wordings
from voicemod.words.parsing.templates import TemplateParser, lines_of, literal

SHAPES: dict[str, dict[str, Any]] = read_plain(Path(__file__).with_name("commands.yaml"))
"""The table's commands, in no language."""
_FLAWS_SHOWN = 5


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
    def __init__(self, folder: LanguageFolder) -> None:
        self.folder, self.id, self.words, self.inflection = folder, folder.id, folder.words, folder.inflection
        self._plain = plain = folder.words("plain.yaml")
        say = TemplateParser({}).sentences
        self.wake: str = plain["wake"]
        self.answers: dict[str, tuple[str, ...]] = {
            name: say(text) for name, text in plain["answers"].items()
        }
        self.hints: dict[str, str] = plain["hints"]
        self.commands = {
            name: Command(
                entry["label"],
                SHAPES[name].get("key", ""),
                say(entry.get("wordings", "")),
                say(entry.get("replies", "")),
                SHAPES[name].get("after", ""),
                say(entry.get("sequels", "")),
            )
            for name, entry in plain["commands"].items()
        }
        self._powers: dict[tuple[str, Power], tuple[str, ...]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return load_language, (self.id,)

    def cards(self, roles: Catalogue = BUILT_IN) -> Catalogue:
        return cards_in(self.folder, roles)

    def fill(self, entry: str | Mapping[str, str], **blanks: object) -> str:
        """An entry of `words`, in its form for the blank `n` if it has forms."""
        if not isinstance(entry, str):
            entry = entry[self.inflection.form(entry, int(str(blanks["n"])) if "n" in blanks else None)]
        return BLANK.sub(lambda found: str(blanks.get(found[1], found[0])), entry)

    def as_it_sounds(self, word: str) -> str:
        """A lower-case word with one spelling for each sound, so that names which sound alike look alike."""
        sounds: Mapping[str, str] = self.words(ABOUT)["sounds"]
        spellings = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(spellings, lambda found: sounds[found[0]], word) if sounds else word

    def power_wordings(self, role: Role) -> tuple[str, ...]:
        """The plain ones, of any of its `cards` that has a power."""
        assert role.power
        if (key := (role.name, role.power)) not in self._powers:
            self._powers[key] = self._plain_wordings(role, role.power)
        return self._powers[key]

    def needs(self, command: str) -> int | None:
        """How many of its slots a whole command fills; `None` for all of them."""
        return int(needs) if (needs := SHAPES.get(command, {}).get("needs")) else None

    def is_harmless(self, command: str) -> bool:
        return "harmless" in SHAPES.get(command, {})

    @cached_property
    def by_meaning(self) -> frozenset[str]:
        """The commands that have only their plain wordings, for any other is matched by its meaning."""
        return frozenset(filter(self.is_harmless, SHAPES)).difference(
            self.words("everyday.yaml").get("commands", {})
        )

    @cached_property
    def phrasebook(self) -> Phrasebook:
        """Made at first use, for most runs of voicemod read no sentence."""
        everyday, talk = self.words("everyday.yaml"), self.words("talk.yaml")
        cards = {card: (*self._names(role), card) for card, role in self.cards().items()}
        commands = [
            *self._of_powers(everyday.get("powers", {})),
            *self._of_commands(everyday.get("commands", {})),
        ]
        return Phrasebook(self.wake, self.answers, commands, cards, everyday, talk)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words that mean something, as they are spelt. The phrasebook has them without their accents."""
        if not self.words("talk.yaml").get("spelling", {}).get("alike"):
            return frozenset(self.phrasebook.known)
        texts = str([self.words(name) for name in ("plain.yaml", "everyday.yaml", "talk.yaml")])
        texts = re.sub(r"'\w+':|\\n|<\w+>|\{\w+\}", " ", texts) + " ".join(
            role.name for role in self.cards().values()
        )
        return frozenset(re.findall(r"[^\W\d_]+", texts.lower()))

    def _names(self, role: Role) -> tuple[str, ...]:
        """The usual one first. A card's name is text, and no template."""
        usual = self.cards().get(role.id)
        card = self._plain["cards"].get(role.id, {}) if usual and usual.name == role.name else {}
        return (*TemplateParser({}).sentences(card.get("called", "")), role.name)

    def _rules(self, role: Role, power: Power, names: tuple[str, ...]) -> dict[str, str | list[str]]:
        english = BUILT_IN[role.id].power if role.id in BUILT_IN else None
        borrowed = self.id != DEFAULT and english and english.deeds == power.deeds
        return {"card": list(map(literal, names)), "deed": [] if borrowed else list(power.deeds)}

    def _plain_wordings(self, role: Role, power: Power) -> tuple[str, ...]:
        shared = lines_of(self._plain["powers"]) if power.when.names_user else []
        sentences = TemplateParser(self._rules(role, power, self._names(role)[:1])).sentences(
            [*power.wordings, *shared]
        )
        return tuple(text for text in sentences if f"{{{len(slot_kinds(power))}}}" not in text)

    def _of_powers(self, shared: Mapping[str, Any]) -> Iterator[Wordings]:
        for role in self.cards().values():
            if power := role.power:
                entry = shared.get("by_a_player" if power.when.names_user else "by_the_card", {})
                label = Label(
                    power.verb, slot_kinds(power), len(slot_kinds(power)), power=power.when.names_user
                )
                rules = self._rules(role, power, self._names(role))
                yield Wordings(label, self.power_wordings(role), entry, rules)

    def _of_commands(self, everyday: Mapping[str, Any]) -> Iterator[Wordings]:
        for name, command in self.commands.items():
            shape, entry = SHAPES[name], everyday.get(name, {})
            kinds = tuple(shape.get("slots", ()))
            label = Label(name, kinds, self.needs(name) or len(kinds), after=command.after)
            label = replace(label, harmless="harmless" in shape, mild="mild" in shape, tally="tally" in shape)
            replies = [*command.replies, *lines_of(entry.get("replies", ""))]
            yield Wordings(label, command.wordings, {**entry, "replies": replies}, {})


def load_language(name: str) -> Language:
    """By its code, its name or its folder's path. Raises `VoicemodError` for a mistake in a host's folder."""
    return _loaded(language_folder(name))


def usable_languages() -> dict[str, Language]:
    """By code. A host's folder with a mistake in it is left out, and is refused with the cause if named."""
    usable = {}
    for code, folder in language_folders().items():
        with suppress(VoicemodError):
            usable[code] = _loaded(folder)
    return usable


@cache
def _loaded(folder: LanguageFolder) -> Language:
    if folder.built_in:
        return Language(folder)
    if wrong := [str(flaw) for flaw in folder.flaws() if not flaw.missing]:
        cure = f"To list all {len(wrong)}, run: voicemod languages {folder.path}"
        more = [cure] if len(wrong) > _FLAWS_SHOWN else []
        raise VoicemodError("\n".join([f"In {folder.path}:", *wrong[:_FLAWS_SHOWN], *more]))
    language = Language(folder)
    # Now, so that no mistake in them waits for the middle of a game.
    _ = language.phrasebook, language.inflection.locale
    return language


def slot_kinds(power: Power) -> tuple[str, ...]:
    players = power.when.names_user + power.takes.players
    return (Kind.PLAYER,) * players + ((Kind.LETTER,) if power.takes is Takes.LETTER else ())
