"""The recap in words: who was who, and the best turns. It tells every secret, so it is for after the end."""

from collections.abc import Sequence

from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.table import Deal
from voicemod.protocol.line import Line
from voicemod.words.narrator import Narrator

TURNS = 4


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


def _turn_key(event: Event) -> str:
    key = event.key.removeprefix("note.")
    return f"turn.chose.{event.card}" if key == "chose" else f"turn.{key}"


def best_turns(narrator: Narrator, events: Sequence[Event]) -> list[Line]:
    """The few turns that the script ranks highest, in the order in which they happened; then every breach."""
    rank = {key: place for place, key in enumerate(narrator.script.lines)}
    turns = [(index, event) for index, event in enumerate(events) if _turn_key(event) in rank]
    best = sorted(sorted(turns, key=lambda turn: rank[_turn_key(turn[1])])[:TURNS], key=lambda turn: turn[0])
    lines = [narrator.line(_turn_key(e), *e.audience, *e.seats, numbers=(e.round,)) for _, e in best]
    breaches = [event for event in events if event.key == "note.breach"]
    return lines + [
        narrator.line("story.breach", *e.seats, card=e.card, numbers=(e.round,)) for e in breaches
    ]


def tell_story(narrator: Narrator, deal: Deal, game: Game, events: Sequence[Event]) -> list[Line]:
    turns = best_turns(narrator, events)
    heading = [narrator.line("story.turns")] if turns else []
    return [narrator.line("story.who"), *who_was_who(narrator, deal, game), *heading, *turns]
