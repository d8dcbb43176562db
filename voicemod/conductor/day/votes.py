"""Counting a trial's vote, and the pause for a convict's last words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voicemod.conductor.day.ballots import Ballots
from voicemod.conductor.day.telling import tell
from voicemod.conductor.public.asking import agreed, confirm, drop, fill
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, Wait
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.offers import ALWAYS
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import CUE_BEFORE
from voicemod.game.moves import PLEAD, Move, require
from voicemod.game.votes import convicts, guilty_weight, total_weight, vet_vote
from voicemod.protocol.effects import PlayCue
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Cue, Line
from voicemod.protocol.prompts import Offer, Prompt, Slot

PLEA = 20.0
"""Seconds that every convict gets for the numbers."""


class Votes:
    def __init__(self, talk: Conversation, game: PublicGame, ballots: Ballots) -> None:
        self._talk, self._game, self._ballots = talk, game, ballots

    def by_count(self, act: Act, hands: int) -> Flow[None]:
        """The raised hands and the phones' ballots together."""
        talk, board = self._talk, self._game.board
        voters = self._ballots.missing(board)
        heavy = sorted(voters & set(board.weights))
        named: list[Seat] = []
        for seat in heavy:
            among: bool | None = hands > len(voters) - len(heavy)
            if hands and not among:
                among = yield from agreed(talk, talk.line("ask.heavy", seat), act.sender, guarded=True)
            if among is None:
                drop(talk)
                return
            if among:
                named.append(seat)
        yield from self.vote(act, Move("hands", tuple(named), numbers=(hands,)))

    def by_name(self, act: Act, seats: Sequence[Seat]) -> Flow[None]:
        yield from self.vote(act, Move("vote", tuple(sorted(set(seats)))))

    def by_ballots(self) -> Flow[None]:
        """Every living player has cast their own, so there is nothing to read back."""
        yield from self._decide(self._ballots.added_to(self._game.board, Move("vote")))

    def vote(self, act: Act, hands: Move) -> Flow[None]:
        """`hands` is the vote of those who have cast no ballot. It is read back anew if a ballot changes."""
        talk, board = self._talk, self._game.board
        while True:
            move = self._ballots.added_to(board, hands)
            vet_vote(board, move)
            unnamed = hands.numbers[0] - len(hands.seats) if hands.verb == "hands" else 0
            require(unnamed <= len(self._ballots.missing(board) - set(move.seats)), "count")
            folded = self._ballots.cast and not self._ballots.unfolded
            talk.display.post(board, ballots_open=not folded)
            try:
                lines = self._hands_alone(hands) if folded else self._read_back(move)
                if (yield from confirm(talk, act, *lines, expects=("hands", "ballot"), seconded=True)):
                    yield from self._decide(move)
                return
            except Superseded as other:
                if not other.act or other.act.command != "ballot":
                    raise
                talk.stage.cut(captioned=False)

    def _decide(self, move: Move) -> Flow[None]:
        counted = move.verb == "hands"
        self._talk.display.post(self._game.board, ballots_open=True)
        events = self._game.commit(replace(move, hold=True, numbers=move.numbers[:counted]))
        self._ballots.close()
        yield from tell(self._talk, self._game, events)
        if self._game.board.day.pleading:
            yield from self.plea(move.numbers[counted:])

    def _hands_alone(self, hands: Move) -> list[Line]:
        """A total or a verdict would tell of the ballots, and the table could still say no and talk on."""
        line, named = self._talk.line, [seat for seat in hands.seats if seat not in self._ballots.cast]
        count = len(named) + (hands.numbers[0] - len(hands.seats) if hands.verb == "hands" else 0)
        by_name = hands.verb == "vote" and named
        read = line("confirm.vote", *named) if by_name else line("confirm.by_hand", numbers=(count,))
        return [read, line("confirm.folded")]

    def _read_back(self, move: Move) -> list[Line]:
        line, board = self._talk.line, self._game.board
        assert board.day.accused
        count = move.numbers[0] if move.verb == "hands" else len(move.seats)
        weighted = total_weight(board) != len(board.living)
        if move.verb == "hands":
            key = "confirm.phones" if any(self._ballots.cast.values()) else "confirm.hands"
            lines = [line(f"{key}.bare" if weighted else key, numbers=(count, len(board.living)))]
        else:
            lines = [line("confirm.vote" if count else "confirm.nobody", *move.seats)]
        if weighted:
            lines.append(line("confirm.total", numbers=(guilty_weight(board, move), total_weight(board))))
        return [
            *lines,
            line("confirm.convicts" if convicts(board, move) else "confirm.spares", board.day.accused),
        ]

    def plea(self, numbers: tuple[int, ...] = ()) -> Flow[None]:
        """The pause lasts its whole time, whether or not the convict uses it."""
        talk, stage, accused = self._talk, self._talk.stage, self._game.board.day.accused
        assert accused
        count = max(talk.table.roles[card].plea for card in talk.table.deck + talk.table.spare)
        slots = tuple(talk.offers.numbers(len(talk.table.guests), f"ask.plea.{at}") for at in range(count))
        seconds = PLEA * talk.room.stretch + talk.equipment.scanning_time(slots)
        asked = Question(Prompt(0, slots[0].question, slots, ALWAYS), frozenset({accused}), whose=accused)
        timer, cued = talk.countdown("wait", seconds), False
        stage.pose(asked)
        while left := timer.left(stage.now):
            timer.run(stage.now, not stage.backlog)
            stage.timer = timer
            if not cued and left <= CUE_BEFORE:
                stage.effects.append(PlayCue(Cue.CLOSING))
            cued = left <= CUE_BEFORE
            heard = yield Wait(timer.until - (0 if cued else CUE_BEFORE))
            if isinstance(heard, Act) and (
                heard.command == PRESS or (heard.command == ANSWER and heard.args)
            ):
                stage.timer = None
                if called := (yield from self._numbers(heard, slots)):
                    numbers, asked = called, Question(Prompt(offers=ALWAYS), busy=True)
                else:
                    timer = talk.countdown(
                        "wait", seconds
                    )  # A mishearing must not cost the convict their time.
                stage.pose(asked)
        stage.timer = None
        yield from tell(talk, self._game, self._game.commit(Move(PLEAD, numbers=numbers)))

    def _numbers(self, act: Act, slots: tuple[Slot, ...]) -> Flow[tuple[int, ...]]:
        """The convict's numbers, once they are all there and confirmed."""
        talk = self._talk
        with suppress(Superseded):
            called = tuple(map(int, (yield from fill(talk, Offer(PLEAD, "", slots=slots), act)) or ()))
            if called and (yield from confirm(talk, act, talk.line("confirm.plea", numbers=called))):
                return called
        return ()
