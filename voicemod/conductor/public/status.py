"""Answers to the table's questions. They are made from the board and the prompt, which hold no secret."""

from collections.abc import Iterator, Sequence

from voicemod.conductor.public.conversation import Conversation
from voicemod.game.board import Board, Phase
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Offer


def status(talk: Conversation, board: Board, *, brief: bool = False) -> Iterator[Line]:
    """Where the game stands. `brief` leaves out who is in and what has been shown."""
    day, line = board.day, talk.line
    if not brief:
        yield line("alive", *sorted(board.living))
        for seat in talk.table.seats:
            if seat in board.shown:
                yield line("status.shown", seat, card=board.shown[seat])
            elif seat in board.told_wolf:
                yield line("reveal.wolf" if board.told_wolf[seat] else "reveal.village", seat)
    if board.phase in (Phase.NIGHT, Phase.OVER):
        return
    yield line("status.day", numbers=(board.round,))
    if day.singer in board.living and day.singer and not brief:
        yield line("status.sings", day.singer)
    if day.failures:
        yield line("status.failed")
    for nomination in day.nominations:
        yield line("status.nominated", *nomination)
    if day.accused:
        yield line("trial.begins", day.accused)
    if board.phase is Phase.SHOT and board.shooter:
        yield line(f"{board.shown[board.shooter]}.offer", board.shooter)


def answer(
    talk: Conversation, board: Board, command: str, values: Sequence[str], offers: Sequence[Offer]
) -> Iterator[Line]:
    """The answer to `help`, `alive` or `explain`."""
    living = sorted(board.living)
    if command == "explain":
        yield talk.line("intro.card", card=values[0])
    elif command == "alive" and talk.room.by_ear:
        yield from (talk.line("seats.one", seat, numbers=(seat,)) for seat in living)
    elif command == "alive":
        yield talk.line("alive", *living)
    else:
        commands = {offer.command for offer in offers}
        if "nominate" in commands:
            yield talk.line("help.day", living[0], living[-1])
        elif "call_vote" in commands:
            yield talk.line("help.trial")
        yield joined([talk.line("help.keys"), *_keys(talk, offers)])


def _keys(talk: Conversation, offers: Sequence[Offer]) -> Iterator[Line]:
    for offer in sorted((offer for offer in offers if offer.key), key=lambda o: (not o.key.isdigit(), o.key)):
        key = offer.key if offer.key.isdigit() else talk.narrator.text(f"key.{offer.key}")
        yield talk.line("help.key", text=key, other=offer.label)
