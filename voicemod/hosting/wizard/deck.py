"""Choosing the cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from voicemod.base import source
from voicemod.base.catalogue import Catalogue, Origin, Role
from voicemod.base.errors import VoicemodError
from voicemod.bots.decks import is_fair, suggest
from voicemod.bots.styles import STYLES, rules_for
from voicemod.cardfiles.own import cards_path, widened
from voicemod.files.listwords import card_named
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.odds import try_deck
from voicemod.hosting.wizard.dialogue import ask, choose, forget_keys, tell, warn
from voicemod.hosting.wizard.wording import current_language, local, say, told
from voicemod.words.listing import GROUPS

_KEEP, _PICK = "keep", "pick"


def choose_deck(lineup: Lineup, *, fresh: bool = False) -> Lineup:
    """With `fresh`, the cards that it has are not on offer."""
    options, roles = {}, _all_cards(lineup.table)
    lineup = replace(lineup, roles=roles)
    if not fresh and not setup.refusals(lineup.table):
        options[_KEEP] = say("deck.keep", cards=card_list(lineup.table.deck, roles))
    options |= {style.id: f"{local(style.name)}: {local(style.about)}" for style in STYLES.values()}
    options[_PICK] = say("deck.pick")
    while True:
        choice = choose(say("deck.which", n=len(lineup.guests)), options)
        if choice == _KEEP:
            return lineup
        if chosen := _picked(lineup) if choice == _PICK else _suggested(lineup, choice):
            return chosen


def _all_cards(table: Table) -> Catalogue:
    warnings: list[str] = []
    try:
        roles = widened(table.roles, warnings)
    except VoicemodError as error:
        roles, warnings = table.roles, [str(error)]
    warn(warnings)
    return roles


def card_list(cards: Iterable[str], roles: Catalogue) -> str:
    roles = current_language().cards(roles)
    copies = Counter(sorted(cards, key=lambda card: (not roles[card].wolf, not roles[card].special)))
    return ", ".join(_named(roles[card], count) for card, count in copies.items())


def _named(role: Role, count: int = 1) -> str:
    """A deck whose only wolf is the Preacher would seem to have none."""
    return (
        say("deck.wolf", name=role.counted(count))
        if role.wolf and say("deck.wolf_word") not in role.name.lower()
        else role.counted(count)
    )


def _suggested(lineup: Lineup, style: str) -> Lineup:
    """The style's own decks; or, if house rules make those uneven, the fairest that the bots find."""
    tell(say("deck.bots"))
    lineup = replace(lineup.styled(style), haste={})
    rules, found = lineup.table.rules, try_deck(lineup.table)
    if found and STYLES[style].even and rules != rules_for(lineup.size) and not is_fair(found):
        found = suggest(lineup.size, style, roles=lineup.roles, rules=rules)
        lineup = replace(lineup.picking(found.table.deck), spare=found.table.spare)
    forget_keys()
    if found:
        tell(f"{local(found.odds)} {say('deck.fresh')}" if lineup.style else local(found.odds))
    return lineup


def _list_cards(roles: Catalogue) -> None:
    for origin, group in roles.groups().items():
        if origin is not Origin.PRINTED:
            tell(", ".join(map(_named, group)), f"{local(GROUPS[origin])}: ")
            continue
        for wolf, side in ((True, say("lead.wolves")), (False, say("lead.village"))):
            tell(", ".join(role.name for role in group if role.wolf == wolf), side)
    if not roles.entries:
        tell(say("deck.own", path=cards_path()))


def _picked(lineup: Lineup) -> Lineup | None:
    _list_cards(roles := current_language().cards(lineup.roles))
    tell(say("deck.how"))
    while answer := ask(say("deck.ask")):
        found = {
            text: roles.find(text) or card_named(text, lineup.roles)
            for text in map(str.strip, answer.split(","))
            if text
        }
        if unknown := [text for text, card in found.items() if card is None]:
            cure = source.suggest(unknown[0], (role.name for role in roles.values()), "")
            warn([say("deck.unknown", name=source.quote(unknown[0]), cure=cure)])
            continue
        picked = lineup.picking(card for text in answer.split(",") if (card := found.get(text.strip())))
        if not (refusals := setup.refusals(picked.table)):
            return picked
        warn(map(told, refusals))
    return None
