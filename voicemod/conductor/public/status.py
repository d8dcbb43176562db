"""Where the game stands, in lines. They are made from the board, which holds no secret."""

from collections import Counter
from collections.abc import Iterable, Iterator

from voicemod.conductor.public.conversation import Conversation
from voicemod.game.board import Board, Phase
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line


def status(talk: Conversation, board: Board, *, brief: bool = False) -> Iterator[Line]:
    """`brief` leaves out who is in and what has been shown."""
    day, line = board.day, talk.line
    if not brief:
        yield line("alive", *sorted(board.living))
        yield from known_of(talk, board, talk.table.seats)
    if board.phase in (Phase.NIGHT, Phase.OVER):
        return
    yield line("status.day", numbers=(board.round,))
    if day.singer in board.living and day.singer and not brief:
        yield line("status.sings", day.singer)
    if day.failures:
        yield line("status.failed.several" if day.failures > 1 else "status.failed", numbers=(day.failures,))
    yield from court(talk, board)
    if board.phase is Phase.SHOT and board.shooter:
        yield line(f"{board.shown[board.shooter]}.offer", board.shooter)


def known_of(talk: Conversation, board: Board, seats: Iterable[Seat]) -> Iterator[Line]:
    """What has been shown of these players."""
    for seat in seats:
        if seat in board.shown:
            yield talk.line("status.shown", seat, card=board.shown[seat])
        elif seat in board.told_wolf:
            yield talk.line("reveal.wolf" if board.told_wolf[seat] else "reveal.village", seat)


def court(talk: Conversation, board: Board) -> Iterator[Line]:
    """Who is nominated, or on trial."""
    for nominator, nominee in board.day.nominations:
        if nominator:
            yield talk.line("status.nominated", nominator, nominee)
        else:
            yield talk.line("undo.nominated.unnamed", nominee)
    if board.day.accused:
        yield talk.line("trial.begins", board.day.accused)


def deck(talk: Conversation) -> Iterator[Line]:
    for heading, pile in (("deck", talk.table.deck), ("deck.spare", talk.table.spare)):
        if pile:
            yield talk.line(heading)
        for card, count in Counter(pile).items():
            yield talk.line("deck.card", text=talk.narrator.card_name(card, count))
