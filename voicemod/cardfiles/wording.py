"""A card's words: those that its entry has, and the default ones for the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voicemod.base.catalogue import Action, Lines, Power, Role, Takes, When
from voicemod.base.languages import LanguageFolder
from voicemod.base.mechanics import Again, Camp, DayDeed, Deed, Whom
from voicemod.base.source import SourceFile, keyword, quote, suggest
from voicemod.base.yamltext import Items, Node, Pairs
from voicemod.cardfiles.block import checked_text

BLANK = re.compile(r"\{(\w+)\}")
FOR_PHONES = ".all_phones"
"""Ends the key of a line's wording for a table where everyone is on a phone."""
MAX_LINE, MAX_WORDINGS = 200, 10

_DEFAULTS = "card-defaults.yaml"
_OF_THE_CALL = ("close", f"close{FOR_PHONES}")
_CALLED = "called"
"""The card with its article, for one that the script's own would not suit."""


def _filled(text: str, role: Role, **more: object) -> str:
    values = {"name": role.name, "plural": role.plural, **more}
    values["holders"] = role.plural if role.limits.fewest > 1 else role.name
    return re.sub(r"<(\w+)>", lambda found: str(values[found[1]]), text)


def as_wording(name: str) -> str:
    """A name without the signs that have a meaning in a wording."""
    return " ".join(re.sub(r"[][(){}<>|]", " ", name).split())


def with_default_words(power: Power, role: Role, language: LanguageFolder) -> Power:
    assert power.does
    words = language.words(_DEFAULTS)["powers"][power.does]
    heard = replace(role, name=as_wording(role.name))
    return replace(
        power,
        label=power.label or _filled(words["label"], role),
        wordings=power.wordings or tuple(_filled(text, heard) for text in words["wordings"]),
    )


def _variant(action: Action, role: Role) -> str:
    if action.whom is Whom.VICTIM:
        return ".victim"
    if action.does is Deed.MEET and action.finds == role.id:
        return ".own"
    return ".card" if action.finds else ""


def _limits(action: Action, role: Role) -> Iterator[str]:
    if action.whom in (Whom.OTHERS, Whom.NON_WOLVES):
        yield action.whom
    if action.again is not Again.ALWAYS:
        yield action.again
    if action.uses:
        yield "once" if action.uses == 1 else "uses"
    if role.limits.fewest > 1 and action.takes is not Takes.NOTHING:
        yield "agree"


def _of_action(
    action: Action, role: Role, names: Mapping[str, str], defaults: Any
) -> Iterator[tuple[str, str]]:
    lines, limits = dict(defaults["night"][f"{action.does}{_variant(action, role)}"]), defaults["limits"]
    lines["ask"] = " ".join([lines["ask"], *(limits[key] for key in _limits(action, role))])
    if action.takes is Takes.YESNO:
        lines |= {f"ask{FOR_PHONES}": lines["ask"], "ask": f"{lines['ask']} {limits['yesno']}"}
    if action.key == role.id:
        lines.pop("label", None)
    for key, text in lines.items():
        owner = role.id if key in _OF_THE_CALL else action.key
        yield f"{owner}.{key}", _filled(text, role, found=names.get(action.finds), count=action.uses)


def default_lines(role: Role, names: Mapping[str, str], language: LanguageFolder) -> Lines:
    """Every line that its mechanics can say. `names` are the cards', by id."""
    defaults = language.words(_DEFAULTS)
    groups: list[Mapping[str, Any]] = [defaults["call"]] if role.call else []
    if role.power and role.power.does:
        weighs = role.power.does is DayDeed.SHOW and role.votes > 1
        groups.append(defaults["day"][role.power.does + (".votes" if weighs else "")])
    if role.shown_at_daybreak:
        groups.append(defaults["votes"])
    if role.survival:
        groups.append(defaults["survives"].get(role.survival.then, {}))
    if role.feat:
        groups.append(defaults["wins_alone"][role.feat])
    if role.wins_with is Camp.WOLVES and not role.wolf:
        groups.append(defaults["ally"])
    lines = {
        f"{role.id}.{key}": _filled(text, role, count=role.votes)
        for group in groups
        for key, text in group.items()
    }
    for action in role.actions:
        lines.update(_of_action(action, role, names, defaults) if action.does else ())
    return {key: (text,) for key, text in lines.items()}


def lines_of_a_module(role: Role) -> Iterator[str]:
    """Those that the moderator says for a card with a module, and that have no default."""
    for action in role.actions:
        yield from ["ask", *(["tap"] if action.news else [])] if not action.does else ()
    if (power := role.power) and not power.does:
        if power.when.names_user:
            yield from ("request", "used")
        if power.when in (When.DAWN, When.DEFENCE, When.SHOT):
            yield "offer"
        if power.when is When.SHOT:
            yield from ("request", "decline")
    if role.plea:
        yield "offer"
    if role.ending and not role.feat:
        yield "ending"


def overlaid(lines: Lines, more: Lines) -> Lines:
    """A line that is replaced takes its wording for phones with it."""
    return {**{key: text for key, text in lines.items() if key.removesuffix(FOR_PHONES) not in more}, **more}


def read_lines(source: SourceFile, node: Node, role: Role, *, any_key: bool) -> Lines:
    """They replace some of `role.lines`. A module may say others, which `any_key` lets through."""
    known = {key.removeprefix(f"{role.id}."): text for key, text in role.lines.items()} | {_CALLED: ("",)}
    lines: dict[str, tuple[str, ...]] = {}
    for key, value in source.pairs(node, "lines", 'open: "Wake up."'):
        name = keyword(key.text)
        if name not in known and not any_key:
            listed = ", ".join(each for each in known if not each.endswith(FOR_PHONES))
            cure = suggest(key.text, known, f"Its lines are: {listed}.")
            raise source.error(key.line, f"{quote(key.text)} is not a line of this card. {cure}")
        if f"{role.id}.{name}" in lines:
            raise source.error(key.line, f"the line {quote(key.text)} is given twice. Keep one.")
        nodes = value.items if isinstance(value, Items) else (value,)
        if isinstance(value, Pairs) or not 1 <= len(nodes) <= MAX_WORDINGS:
            cause = f"a line is one text in quotes, or a list of up to {MAX_WORDINGS}."
            raise source.error(key.line, cause)
        texts = tuple(checked_text(source, each, f"the line {quote(name)}", MAX_LINE) for each in nodes)
        if name in known and (fault := blanks_fault(texts, known[name][0])):
            raise source.error(key.line, f"the line {quote(name)} {fault}.")
        lines[f"{role.id}.{name}"] = texts
    return lines


def blanks_fault(wordings: tuple[str, ...], model: str) -> str:
    # The same blanks exactly: with one fewer a fact would go unsaid, and with one more it could be a secret.
    wanted = set(BLANK.findall(model))
    if all(set(BLANK.findall(text)) == wanted for text in wordings):
        return ""
    blanks = ", ".join(f"{{{blank}}}" for blank in sorted(wanted))
    return f"must have the blanks {blanks} and no others" if wanted else "must have no blanks"
