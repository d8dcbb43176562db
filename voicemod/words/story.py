"""The recap in words: who was who, and the best turns. It tells every secret, so it is for after the end."""

from collections.abc import Iterator, Sequence

from voicemod.base.catalogue import Origin
from voicemod.base.mechanics import Deed
from voicemod.game.events import CHOSE, Event
from voicemod.game.game import Game
from voicemod.game.table import Deal
from voicemod.protocol.line import Line
from voicemod.words.narrator import Narrator

TURNS = 4
_STRIKING = (Deed.KILL, Deed.CONVERT, Deed.BIND)


def who_was_who(narrator: Narrator, deal: Deal, game: Game) -> list[Line]:
    lines, villagers = [], []
    for seat, card in enumerate(deal.cards, 1):
        if game.cards[seat] != card:
            lines.append(
                narrator.line("story.became", seat, card=card, text=narrator.a_card(game.cards[seat]))
            )
        elif card == game.roles.plain(wolf=False):
            villagers.append(seat)
        else:
            lines.append(narrator.line("story.was", seat, card=card))
    return [*lines, narrator.line("story.villagers", *villagers)] if villagers else lines


def deed_told(narrator: Narrator, event: Event) -> str:
    """A choice at night in its card's own words. Empty for a printed card, whose words are the script's."""
    if not event.key.startswith(CHOSE) or narrator.table.roles[event.card].origin is Origin.PRINTED:
        return ""
    key = f"{event.key.removeprefix(CHOSE)}.recap"
    return narrator.text(key, *event.seats) if key in narrator.script.lines else ""


def _turns(narrator: Narrator, events: Sequence[Event]) -> Iterator[tuple[int, Line]]:
    """Each with its rank. What no printed card can do is rare, and comes first."""
    script = narrator.script
    rank = {key: 0 if key in script.optional else place for place, key in enumerate(script.lines, 1)}
    striking = {
        CHOSE + each.key for _, each in narrator.table.roles.actions.values() if each.does in _STRIKING
    }
    for event in events:
        if (key := f"turn.{event.key.removeprefix('note.')}") in rank:
            yield rank[key], narrator.line(key, *event.audience, *event.seats, numbers=(event.round,))
        elif event.key in striking and (text := deed_told(narrator, event)):
            yield 0, narrator.line("turn.deed", numbers=(event.round,), text=text)


def best_turns(narrator: Narrator, events: Sequence[Event]) -> list[Line]:
    """The few turns that the script ranks highest, in the order in which they happened; then every breach."""
    turns = list(_turns(narrator, events))
    best = sorted(range(len(turns)), key=lambda at: turns[at][0])[:TURNS]
    lines = [turns[at][1] for at in sorted(best)]
    breaches = [event for event in events if event.key == "note.breach"]
    return lines + [
        narrator.line("story.breach", *e.seats, card=e.card, numbers=(e.round,)) for e in breaches
    ]


def tell_story(narrator: Narrator, deal: Deal, game: Game, events: Sequence[Event]) -> list[Line]:
    turns = best_turns(narrator, events)
    heading = [narrator.line("story.turns")] if turns else []
    return [narrator.line("story.who"), *who_was_who(narrator, deal, game), *heading, *turns]
