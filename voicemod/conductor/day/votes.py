"""Counting a trial's vote, and the pause for a convict's last words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voicemod.base.catalogue import ROLES
from voicemod.conductor.day.ballots import Ballots
from voicemod.conductor.public.asking import agreed, confirm, drop, fill
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, Wait
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.offers import ALWAYS
from voicemod.game.moves import PLEAD, Move
from voicemod.game.votes import convicts, guilty_weight, vet_vote
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt, Slot

PLEA = 20.0
"""Seconds that every convict gets for the numbers."""


class Votes:
    def __init__(self, talk: Conversation, game: PublicGame, ballots: Ballots) -> None:
        self._talk, self._game, self._ballots = talk, game, ballots

    def by_count(self, act: Act, hands: int) -> Flow[None]:
        """The raised hands and the phones' ballots together."""
        talk, board = self._talk, self._game.board
        voters = board.living - self._ballots.voters
        heavy = sorted(voters & set(board.weights))
        named: list[Seat] = []
        for seat in heavy:
            among: bool | None = hands > len(voters) - len(heavy)
            if hands and not among:
                among = yield from agreed(talk, talk.line("ask.heavy", seat), act.sender)
            if among is None:
                drop(talk)
                return
            named += [seat] * among
        if hands > len(voters):
            talk.say("refused.count")
            return
        ballots = self._ballots.guilty(board)
        yield from self.vote(act, Move("hands", (*named, *ballots), numbers=(hands + len(ballots),)))

    def by_name(self, act: Act, seats: Sequence[Seat]) -> Flow[None]:
        guilty = {*seats, *self._ballots.guilty(self._game.board)}
        yield from self.vote(act, Move("vote", tuple(sorted(guilty))))

    def vote(self, act: Act, move: Move) -> Flow[None]:
        talk, board = self._talk, self._game.board
        vet_vote(board, move)
        talk.display.post(board, ballots_open=True)
        if not (yield from confirm(talk, act, *self._read_back(move), expects=("hands",))):
            return
        counted = move.verb == "hands"
        events = self._game.commit(replace(move, hold=True, numbers=move.numbers[:counted]))
        yield from talk.narrate(board, events)
        if board.day.pleading:
            yield from self.plea(move.numbers[counted:])

    def _read_back(self, move: Move) -> list[Line]:
        line, board = self._talk.line, self._game.board
        assert board.day.accused
        count = move.numbers[0] if move.verb == "hands" else len(move.seats)
        if move.verb == "hands":
            key = "confirm.phones" if self._ballots.guilty(board) else "confirm.hands"
            lines = [line(key, numbers=(count, len(board.living)))]
        else:
            lines = [line("confirm.vote" if count else "confirm.nobody", *move.seats)]
        if (weight := guilty_weight(board, move)) != count:
            lines.append(line("confirm.weight", numbers=(weight,)))
        return [
            *lines,
            line("confirm.convicts" if convicts(board, move) else "confirm.spares", board.day.accused),
        ]

    def plea(self, numbers: tuple[int, ...] = ()) -> Flow[None]:
        """The pause lasts its whole time, whether or not the convict uses it."""
        talk, stage, accused = self._talk, self._talk.stage, self._game.board.day.accused
        assert accused
        count = max(ROLES[card].plea for card in talk.table.deck + talk.table.spare)
        slots = tuple(talk.offers.numbers(len(talk.table.guests), f"ask.plea.{at}") for at in range(count))
        timer = None
        while timer is None or stage.now < timer.until:
            if timer is None and not stage.backlog:
                timer = talk.countdown("wait", PLEA * talk.room.stretch)
            if stage.prompt.slots != slots:
                stage.pose(Prompt(0, slots[0].question, slots, ALWAYS), frozenset({accused}))
            stage.timer = timer
            heard = yield Wait(timer.until) if timer else Wait()
            if isinstance(heard, Act) and (
                heard.command == PRESS or (heard.command == ANSWER and heard.args)
            ):
                stage.timer = None
                if called := (yield from self._numbers(heard, slots)):
                    numbers = called
                else:
                    timer = None  # A mishearing must not cost the convict their time.
        stage.timer = None
        yield from talk.narrate(self._game.board, self._game.commit(Move(PLEAD, numbers=numbers)))

    def _numbers(self, act: Act, slots: tuple[Slot, ...]) -> Flow[tuple[int, ...]]:
        """The convict's numbers, once they are all there and confirmed."""
        talk = self._talk
        with suppress(Superseded):
            called = tuple(map(int, (yield from fill(talk, Offer(PLEAD, "", slots=slots), act)) or ()))
            if called and (yield from confirm(talk, act, talk.line("confirm.plea", numbers=called))):
                return called
        return ()
