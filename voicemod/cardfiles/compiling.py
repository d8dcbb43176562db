"""From many entries to a catalogue, in which no two cards share an id, a name or a move."""

from collections.abc import Mapping
from dataclasses import replace

from voicemod.base.catalogue import Catalogue, Origin, Role, folded
from voicemod.base.languages import DEFAULT, LanguageFolder, language_folder
from voicemod.base.source import SourceFile, keyword, quote
from voicemod.base.yamltext import Node, Pairs, Text
from voicemod.cardfiles.entry import KEYS, WORDS, Entry, read_role
from voicemod.cardfiles.night import as_id
from voicemod.cardfiles.references import References
from voicemod.cardfiles.renaming import Renamings

MAX_CARDS = 100

_RESERVED = """
    accused again alive answer ask ballot call_vote cancel cards choice claim close_call couple cult dawn
    deck dusk ending explain goodbye hands help interrupt lapse last_night leave look majority mark menu
    more_time night nobody nominate note open_call out paper pause plead power press quit recap record
    redeal refused repeat resume room second skip skip_look status stray talk time timer title top_spare
    try turn undo village vote werewolves wolves
"""
RESERVED = frozenset(_RESERVED.split())
"""The words of moves, commands, endings and the script's keys, with which a card's own would be confused."""


def read_entries(source: SourceFile, node: Node, base: Catalogue) -> dict[str, Entry]:
    """By id. They are voicemod's own if there is no `base`."""
    pairs = source.pairs(node, "cards", "bodyguard:")
    if len(pairs) == 1 and keyword(pairs[0][0].text) == "cards" and isinstance(pairs[0][1], Pairs):
        pairs = pairs[0][1].pairs  # Cut from a game file, heading and all.
    if len(pairs) > MAX_CARDS:
        raise source.error(pairs[MAX_CARDS][0].line, f"there are more cards than the limit of {MAX_CARDS}.")
    entries: dict[str, Entry] = {}
    for key, value in pairs:
        card = base.find(key.text[:100]) or as_id(key.text)
        if fault := _id_fault(card, key, value):
            raise source.error(key.line, f"{quote(key.text)} {fault}")
        if card in entries:
            raise source.error(
                key.line, f"{quote(key.text)} is repeated from line {entries[card].key.line}. Keep one."
            )
        entries[card] = Entry.read(source, key, value, built_in=not base)
    return entries


def _id_fault(card: str, key: Text, value: Node) -> str:
    if keyword(key.text) in KEYS:
        return 'belongs to a card. Indent it under that card\'s id, which is a line such as "bodyguard:".'
    if isinstance(value, Text) and ":" in value.text:
        return 'needs a space after each colon below it, as in "side: village".'
    if isinstance(value, Text):
        return 'has nothing under it. Indent its keys below it, as in "name: Cupid".'
    if not card:
        return "cannot be a card's id. Start it with a letter, and keep it to 40 characters."
    return f'is a word that the game needs. Use another id, such as "my_{card}".' if card in RESERVED else ""


def compile_cards(entries: Mapping[str, Entry], base: Catalogue) -> list[Role]:
    """The cards of `base`, and after them those of `entries`, in English."""
    rewordings = {card: entry for card, entry in entries.items() if _rewords(entry, base.get(card))}
    new = {card: entry for card, entry in entries.items() if card not in rewordings}
    # A host's card hides an extra one of its name, so that a later extra card breaks no host's file.
    taken = {folded(text) for card, entry in new.items() for text in (card, entry.name())}
    taken |= {folded(entry.name(base[card].name)) for card, entry in rewordings.items()}
    kept = [
        role
        for role in base.values()
        if role.origin is Origin.PRINTED
        or role.id in rewordings
        or not taken & {folded(role.id), folded(role.name)}
    ]
    built = build_cards(entries, kept, language_folder(DEFAULT))
    check_apart(built, entries, base)
    return built


def build_cards(
    entries: Mapping[str, Entry], kept: list[Role], language: LanguageFolder, english: Catalogue | None = None
) -> list[Role]:
    """`kept` are in that language already. An entry names other cards as `english` does, if it is given."""
    rewordings = {role.id: entries[role.id] for role in kept if role.id in entries}
    new = {card: entry for card, entry in entries.items() if card not in rewordings}
    roles = _reworded(kept, rewordings, language)
    names = {card: role.name for card, role in roles.items()} | {
        card: entry.name() for card, entry in new.items()
    }
    spellings = {card: role.name for card, role in english.items()} if english else names
    waiting: set[str] = set()

    def build(card: str) -> Role | None:
        if card not in roles and card not in waiting:
            waiting.add(card)
            others = References(new[card].block.source, names, spellings, language, build)
            roles[card] = read_role(card, new[card], others)
        return roles.get(card)

    # A host's cards go by id, so that their order does not turn on which file each came from.
    order = [*roles, *(sorted(new) if kept else new)]
    return [role for card in order if (role := build(card))]


def _rewords(entry: Entry, role: Role | None) -> bool:
    """Whether the entry gives new words to a card that there is already."""
    others = [key for key in entry.block.given if key not in WORDS]
    if role and role.origin is Origin.PRINTED and others:
        cure = (
            f'For a card that does something else, use another id, such as "my_{role.id}", and another name.'
        )
        raise entry.block.error(
            others[0], f"the {role.name} is a printed card, so only its words can change. {cure}"
        )
    if role and others and "side" not in entry.block and "like" not in entry.block:
        cure = f'Write it whole, with its "side", or use another id with "like: {role.id}".'
        raise entry.block.error(others[0], f"there is a {role.name} already. {cure}")
    return bool(role and not others)


def _reworded(roles: list[Role], entries: Mapping[str, Entry], language: LanguageFolder) -> dict[str, Role]:
    if not entries:
        return {role.id: role for role in roles}
    named = {
        role.id: entries[role.id].named(role, language.inflection) for role in roles if role.id in entries
    }
    renamings = Renamings([(role, named[role.id]) for role in roles if role.id in named], roles)
    reworded = {}
    for role in roles:
        new = named.get(role.id, role)
        if new.name != role.name:
            new = replace(
                new, lines={key: text for key, text in new.lines.items() if not key.endswith(".called")}
            )
        new = renamings.for_card(role.id).role(new)
        reworded[role.id] = entries[role.id].worded(new) if role.id in entries else new
    return reworded


def check_apart(roles: list[Role], entries: Mapping[str, Entry], base: Catalogue) -> None:
    owners = {folded(role.name): role.id for role in base.values() if role.origin is Origin.PRINTED}
    movers: dict[str, str] = {}
    for role in sorted(roles, key=lambda role: role.id in entries):
        verbs = {action.verb for action in role.actions} | ({role.power.verb} if role.power else set())
        for known, words in ((owners, (role.id, role.name)), (movers, (role.id, *verbs))):
            for word in words:
                if (owner := known.setdefault(folded(word), role.id)) != role.id:
                    entry = entries.get(role.id) or entries[owner]
                    raise entry.words.error(
                        "name", f'{quote(word)} is taken by the card "{owner}". Use another name.'
                    )
        if role.origin is not Origin.PRINTED and (needed := verbs & RESERVED):
            cause = f"{quote(min(needed))} is a word that the game needs. Use another name."
            raise entries[role.id].block.error("night", cause)
