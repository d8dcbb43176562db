"""Choosing the cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from voicemod.base import source
from voicemod.bots.advice import cautions
from voicemod.bots.decks import suggest
from voicemod.bots.styles import STYLES, Choices
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.problems import describe
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.welcome.dialogue import ask, choose, forget_keys, tell, warn

_KEEP, _PICK = "keep", "pick"


def choose_deck(table: Table) -> Table:
    """A deck for the table's guests. The one that it has may be for another number, or empty."""
    players, options = len(table.guests), {}
    kept = table if len(table.deck) == players else _dealt(table, _specials(table.deck), table.spare)
    if table.deck and not setup.refusals(kept):
        options[_KEEP] = f"As before: {card_list(kept.deck)}"
    options |= {style.id: f"{style.name}: {style.about}" for style in STYLES.values()}
    while True:
        choice = choose(f"Which cards, for {players} players?", options | {_PICK: "Pick the cards myself"})
        if choice == _KEEP:
            return kept
        if chosen := _picked(table) if choice == _PICK else _suggested(table, choice):
            return chosen


def card_list(cards: Iterable[str]) -> str:
    copies = Counter(sorted(cards, key=lambda card: (not BUILT_IN[card].wolf, not BUILT_IN[card].special)))
    return ", ".join(_named(card, count) for card, count in copies.items())


def _named(card: str, count: int) -> str:
    """A deck whose only wolf is the Preacher would seem to have none."""
    role = BUILT_IN[card]
    return f"{role.name} (a wolf)" if role.wolf and "wolf" not in role.name.lower() else role.counted(count)


def _specials(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if BUILT_IN[card].special]


def _dealt(table: Table, cards: Iterable[str], spare: tuple[str, ...]) -> Table:
    return replace(table, deck=setup.fill_deck(cards, len(table.guests)), spare=spare)


def _suggested(table: Table, style: str) -> Table:
    tell("Bots are trying out decks...")
    found = suggest(len(table.guests), style)
    forget_keys()
    village = next((entry.share for entry in found.endings if entry.ending == "village"), 0)
    record = f"The village won {village:.0%} of their {found.games} games with this one."
    tell(" ".join([record, *cautions(found)]))
    return replace(table, deck=found.deck, spare=found.spare)


def _picked(table: Table) -> Table | None:
    for wolf, side in ((True, "Wolves:  "), (False, "Village: ")):
        tell(", ".join(role.name for role in BUILT_IN.values() if role.wolf == wolf), side)
    tell("Name the cards that you want. Werewolves and villagers fill up the deck.")
    while answer := ask("Cards, parted by commas:"):
        found = {text: BUILT_IN.find(text) for text in map(str.strip, answer.split(",")) if text}
        if unknown := [text for text, card in found.items() if card is None]:
            cure = source.suggest(unknown[0], (role.name for role in BUILT_IN.values()), "")
            warn([f"{source.quote(unknown[0])} is not a card. {cure}"])
            continue
        cards = [card for text in answer.split(",") if (card := found.get(text.strip()))]
        spare = Choices(len(table.guests), next(iter(STYLES.values()))).table(frozenset(cards)).spare
        picked = _dealt(table, cards, spare)
        if not (refusals := setup.refusals(picked)):
            return picked
        warn(map(describe, refusals))
    return None
