"""A suggested deck, in words for the host."""

from collections import Counter
from collections.abc import Iterable

from voicemod.base.catalogue import Catalogue
from voicemod.bots.decks import is_fair, misses_narrowly
from voicemod.bots.styles import DeckStyle
from voicemod.bots.tally import Span, Tally

_SIDES = {"village": "The village wins", "wolves": "The wolves win", "nobody": "Nobody is left"}


def _outcome(ending: str, roles: Catalogue) -> str:
    return _SIDES.get(ending) or f"The {roles[ending].name if ending in roles else ending.title()} wins"


def _listed(cards: Iterable[str], roles: Catalogue) -> str:
    copies = Counter(sorted(cards, key=lambda card: not roles[card].special))
    return ", ".join(roles[card].counted(n) for card, n in copies.items())


def describe(style: DeckStyle, tally: Tally, minutes: Span) -> list[str]:
    """Paragraphs and rows of plain text, with an empty one between sections."""
    deck, spare, roles = tally.table.deck, tally.table.spare, tally.table.roles
    nights = tally.nights
    lines = [
        f"{style.name} for {len(deck)} players: {style.about}.",
        f"  Wolves:   {_listed((card for card in deck if roles[card].wolf), roles)}",
        f"  Village:  {_listed((card for card in deck if not roles[card].wolf), roles)}",
    ]
    if spare:
        lines.append(f"  Spare:    {_listed(spare, roles)}")
    lines += ["", tally.odds, f"In {tally.games} games among bots (± is the sampling error, at 95%):"]
    lines += [
        f"  {_outcome(ending, roles):<19}{share:>5.0%} ± {max(1, round(tally.error(ending) * 100))}"
        for ending, share in tally.shares.items()
    ]
    lines += [
        f"  Nights:   about {nights.usual}, mostly {nights.low} to {nights.high}",
        f"  Minutes:  about {minutes.usual}, mostly {minutes.low} to {minutes.high}, talk assumed",
        "",
    ]
    return lines + cautions(tally)


def cautions(tally: Tally) -> list[str]:
    uneven = "No deck was found that gives the village 40 to 60% of the games. This is the best one tried."
    if misses_narrowly(tally):
        uneven += " It misses by less than the sampling error, so it may be even after all."
    bots = "Bots are not people: they cannot read a face, and they bluff by rote. Take this as a rough guide."
    return [bots] if is_fair(tally) else [uneven, bots]
