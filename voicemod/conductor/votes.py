"""Counting a trial's vote, and the pause for a convict's last words."""

from collections.abc import Sequence
from dataclasses import replace

from voicemod.base.catalogue import ROLES
from voicemod.conductor.asking import agreed, confirm, drop, fill
from voicemod.conductor.offers import ALWAYS
from voicemod.conductor.play import Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.game import court
from voicemod.game.moves import HOLD, PLEAD, Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt

PLEA = 20.0
"""Seconds that every convict gets for the numbers."""


def _guilty_ballots(play: Play) -> list[Seat]:
    return [seat for seat, guilty in play.ballots.items() if guilty and seat in play.board.living]


def by_count(play: Play, act: Act, hands: int) -> Flow[None]:
    """The raised hands and the phones' ballots together."""
    board = play.board
    voters = board.living - set(play.ballots)
    heavy = sorted(voters & set(board.weights))
    named: list[Seat] = []
    for seat in heavy:
        among: bool | None = hands > len(voters) - len(heavy)
        if hands and not among:
            among = yield from agreed(play, play.line("ask.heavy", seat), act.sender)
        if among is None:
            drop(play)
            return
        named += [seat] * among
    if hands > len(voters):
        play.say("refused.count")
        return
    ballots = _guilty_ballots(play)
    yield from vote(play, act, Move("hands", (*named, *ballots), numbers=(hands + len(ballots),)))


def by_name(play: Play, act: Act, seats: Sequence[Seat]) -> Flow[None]:
    yield from vote(play, act, Move("vote", tuple(sorted({*seats, *_guilty_ballots(play)}))))


def vote(play: Play, act: Act, move: Move) -> Flow[None]:
    play.game.court.vet_vote(move)
    play.post(ballots_open=True)
    if not (yield from confirm(play, act, *_read_back(play, move))):
        return
    counted = move.verb == "hands"
    yield from play.narrate(play.commit(replace(move, word=HOLD, numbers=move.numbers[:counted])))
    if play.board.day.pleading:
        yield from plea(play, move.numbers[counted:])


def _read_back(play: Play, move: Move) -> list[Line]:
    board, accused = play.board, play.board.day.accused
    assert accused
    count = move.numbers[0] if move.verb == "hands" else len(move.seats)
    if move.verb == "hands":
        key = "confirm.phones" if _guilty_ballots(play) else "confirm.hands"
        lines = [play.line(key, numbers=(count, len(board.living)))]
    else:
        lines = [play.line("confirm.vote" if count else "confirm.nobody", *move.seats)]
    if (weight := court.guilty_weight(board, move)) != count:
        lines.append(play.line("confirm.weight", numbers=(weight,)))
    return [
        *lines,
        play.line("confirm.convicts" if court.convicts(board, move) else "confirm.spares", accused),
    ]


def plea(play: Play, numbers: tuple[int, ...] = ()) -> Flow[None]:
    """The pause lasts its whole time, whether or not the convict uses it."""
    stage, accused = play.stage, play.board.day.accused
    assert accused
    count = max(ROLES[card].plea for card in play.table.deck + play.table.spare)
    slots = tuple(play.offers.numbers(len(play.table.guests), f"ask.plea.{at}") for at in range(count))
    timer = None
    while timer is None or stage.now < timer.until:
        if timer is None and not stage.backlog:
            timer = play.countdown("wait", PLEA * play.room.stretch)
        if stage.prompt.slots != slots:
            stage.pose(Prompt(0, slots[0].question, slots, ALWAYS), frozenset({accused}))
        stage.timer = timer
        heard = yield timer.until if timer else NEVER
        if not isinstance(heard, Act) or not (
            heard.command == PRESS or (heard.command == ANSWER and heard.args)
        ):
            continue
        stage.timer = None
        values = yield from fill(play, Offer(PLEAD, "", slots=slots), heard)
        called = tuple(map(int, values or ()))
        if called and (yield from confirm(play, heard, play.line("confirm.plea", numbers=called))):
            numbers = called
        else:
            timer = None  # A mishearing must not cost the convict their time.
    stage.timer = None
    yield from play.narrate(play.commit(Move(PLEAD, numbers=numbers)))
