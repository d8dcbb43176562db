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
from voicemod.evening.lineup import Lineup
from voicemod.files.problems import describe
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.welcome.dialogue import ask, choose, forget_keys, tell, warn
from voicemod.words.listing import GROUPS

_KEEP, _PICK = "keep", "pick"


def choose_deck(table: Table) -> Table:
    """A deck for the table's guests. The one that it has may be for another number, or empty."""
    players, options, roles = len(table.guests), {}, _all_cards(table)
    lineup = Lineup.of(table, roles)
    kept = lineup.table
    if table.deck and not setup.refusals(kept):
        options[_KEEP] = f"As before: {card_list(kept.deck, roles)}"
    options |= {style.id: f"{style.name}: {style.about}" for style in STYLES.values()}
    options[_PICK] = "Pick the cards myself, extra ones and my own too"
    while True:
        choice = choose(f"Which cards, for {players} players?", options)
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
    copies = Counter(sorted(cards, key=lambda card: (not roles[card].wolf, not roles[card].special)))
    return ", ".join(_named(roles[card], count) for card, count in copies.items())


def _named(role: Role, count: int = 1) -> str:
    """A deck whose only wolf is the Preacher would seem to have none."""
    return role.counted(count) + " (a wolf)" * (role.wolf and "wolf" not in role.name.lower())


def _suggested(lineup: Lineup, style: str) -> Table:
    """The style's own deck; under house rules, the fairest that the bots find near it."""
    tell("Bots are trying out decks...")
    found = suggest(lineup.size, style, roles=lineup.roles, rules=lineup.rules)
    forget_keys()
    village = next((entry.share for entry in found.endings if entry.ending == "village"), 0)
    record = f"The village won {village:.0%} of their {found.games} games with this one."
    tell(" ".join([record, *cautions(found)]))
    return replace(lineup.picking(found.deck), spare=found.spare).table


def _list_cards(roles: Catalogue) -> None:
    for origin, group in roles.groups().items():
        if origin is not Origin.PRINTED:
            tell(", ".join(map(_named, group)), f"{GROUPS[origin]}: ")
            continue
        for wolf, side in ((True, "Wolves:  "), (False, "Village: ")):
            tell(", ".join(role.name for role in group if role.wolf == wolf), side)
    if not roles.entries:
        tell(f"Cards of your own go in {cards_path()}")


def _picked(lineup: Lineup) -> Table | None:
    _list_cards(roles := lineup.roles)
    tell("Name the cards that you want. Werewolves and villagers fill up the deck.")
    while answer := ask("Cards, parted by commas:"):
        found = {text: roles.find(text) for text in map(str.strip, answer.split(",")) if text}
        if unknown := [text for text, card in found.items() if card is None]:
            cure = source.suggest(unknown[0], (role.name for role in roles.values()), "")
            warn([f"{source.quote(unknown[0])} is not a card. {cure}"])
            continue
        picked = lineup.picking(card for text in answer.split(",") if (card := found.get(text.strip()))).table
        if not (refusals := setup.refusals(picked)):
            return picked
        warn(map(describe, refusals))
    return None
