"""The big moments: the picture and the sound that go with a public line."""

from collections.abc import Mapping
from dataclasses import replace

from voicemod.conductor.public.display import title_of
from voicemod.game.board import Board
from voicemod.game.events import CONVICTED, LEFT, Event, EventKind
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Cue, Line, Moment
from voicemod.words.narrator import Narrator


def staged(narrator: Narrator, line: Line, event: Event, board: Board | None) -> Line:
    """`board` is as it stands after the event, and only an ending needs it."""
    key, seats, text = event.key, event.seats, narrator.text
    if event.kind is EventKind.NIGHTFALL:
        return replace(
            line, cue=Cue.HOWL, moment=Moment("night", text("title.night", numbers=(event.round,)))
        )
    if event.kind is EventKind.DAWN:
        return replace(line, moment=Moment("dawn", text("title.day", numbers=(event.round,))))
    if event.kind is EventKind.OUT:  # A conviction has just had its gavel.
        return replace(
            line, cue=None if key in (CONVICTED, LEFT) else Cue.TOLL, moment=Moment("out", "", seats)
        )
    if key.startswith("reveal."):
        side = key.rpartition("_")[2].removeprefix("reveal.")
        label = "" if side == "card" else text(f"side.{side}")
        name = narrator.card_name(event.card) if event.card else ""
        moment = Moment("card", name, seats, (event.card,), (label,), wolf=side == "wolf")
        return replace(line, cue=Cue.FLIP, moment=moment)
    if key == "trial.begins":
        return replace(line, moment=Moment("trial", text("mark.accused"), seats))
    if key in ("vote.convicted", "vote.spared"):
        guilty, votes = event.numbers
        labels = text("choice.guilty"), text("choice.spare")
        return replace(
            line, moment=Moment("tally", "", seats, labels=labels, counts=(guilty, votes - guilty))
        )
    if board and event.kind is EventKind.WINNERS:
        moment = Moment("winners", title_of(narrator, board), seats, wolf=board.ending == "wolves")
        return replace(line, cue=Cue.FANFARE if seats else None, moment=moment)
    return line


def unmasking(narrator: Narrator, line: Line, cards: Mapping[Seat, str]) -> Line:
    """For the lines of the closing story."""
    if line.key not in ("story.wolf", "story.wolves"):
        return line
    title = narrator.of_card("werewolf", lambda role: role.plural if line.seats[1:] else role.name)
    drawings = tuple(cards[seat] for seat in line.seats)
    return replace(line, cue=Cue.HOWL, moment=Moment("wolves", title, line.seats, drawings, wolf=True))
