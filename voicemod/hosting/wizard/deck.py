"""Choosing the cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from voicemod.base import source
from voicemod.base.catalogue import Catalogue, Origin, Role
from voicemod.base.errors import VoicemodError
from voicemod.bots.advice import cautions
from voicemod.bots.decks import suggest
from voicemod.bots.styles import STYLES
from voicemod.cardfiles.own import cards_path, widened
from voicemod.files.listwords import card_named
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.wizard.dialogue import ask, choose, forget_keys, tell, warn
from voicemod.hosting.wizard.wording import current_language, local, say, told
from voicemod.words.listing import GROUPS

_KEEP, _PICK = "keep", "pick"


def choose_deck(table: Table) -> Table:
    """A deck for the table's guests. The one that it has may be for another number, or empty."""
    players, options, roles = len(table.guests), {}, _all_cards(table)
    lineup = Lineup.of(table, roles)
    kept = lineup.table
    if table.deck and not setup.refusals(kept):
        options[_KEEP] = say("deck.keep", cards=card_list(kept.deck, roles))
    options |= {style.id: f"{local(style.name)}: {local(style.about)}" for style in STYLES.values()}
    options[_PICK] = say("deck.pick")
    while True:
        choice = choose(say("deck.which", n=players), options)
        if choice == _KEEP:
            return kept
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


def _suggested(lineup: Lineup, style: str) -> Table:
    """The style's own deck; under house rules, the fairest that the bots find near it."""
    tell(say("deck.bots"))
    found = suggest(lineup.size, style, roles=lineup.roles, rules=lineup.rules)
    forget_keys()
    record = say("deck.record", percent=f"{100 * found.share('village'):.0f}", n=found.games)
    tell(" ".join([record, *cautions(found)]))
    return replace(lineup.picking(found.table.deck), spare=found.table.spare).table


def _list_cards(roles: Catalogue) -> None:
    for origin, group in roles.groups().items():
        if origin is not Origin.PRINTED:
            tell(", ".join(map(_named, group)), f"{local(GROUPS[origin])}: ")
            continue
        for wolf, side in ((True, say("lead.wolves")), (False, say("lead.village"))):
            tell(", ".join(role.name for role in group if role.wolf == wolf), side)
    if not roles.entries:
        tell(say("deck.own", path=cards_path()))


def _picked(lineup: Lineup) -> Table | None:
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
        picked = lineup.picking(card for text in answer.split(",") if (card := found.get(text.strip()))).table
        if not (refusals := setup.refusals(picked)):
            return picked
        warn(map(told, refusals))
    return None
