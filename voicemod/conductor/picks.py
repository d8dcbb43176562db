"""What is chosen while one call is open. Nothing takes effect, or reaches the room, until it closes."""

from voicemod.base.catalogue import Call, Takes
from voicemod.conductor.offers import YES
from voicemod.conductor.play import Play
from voicemod.game.moves import Move, Refused
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line


class Picks:
    def __init__(self, play: Play, call: Call, linked: frozenset[Seat]) -> None:
        self._play, self._call = play, call
        self.wakers = play.game.night.card_of(call.id).wakers()
        self.report: Move | None = None
        """A power used during this call."""
        self.guess: bool | None = None
        self._picks: dict[Seat | None, Move] = {}
        self._remarks: dict[Seat | None, Line] = {}
        """What each sender's latest act came to."""
        self._on_screen = not linked.issuperset(self.wakers)
        self._guide = tuple(play.narrator.text(key) for key in self._guide_keys())
        self._told = dict(play.confidences.told)
        self._show()

    def _guide_keys(self) -> list[str]:
        if not self._play.stage.prompt.slots:
            return []
        return [f"night.how.{self._call.takes}", *["night.how.answer"] * self._call.answer]

    @property
    def made(self) -> bool:
        return bool(self._picks)

    @property
    def choice(self) -> Move | None:
        """Several wakers get their way only if all the picks that were made are the same."""
        agreed = set(self._picks.values())
        return agreed.pop() if len(agreed) == 1 else None

    def take(self, act: Act) -> None:
        play = self._play
        if act.sender and act.command == ANSWER:
            play.confidences.picked[act.sender] = act.args  # A sleeper's phone must look like a waker's.
        names = act.args[: self._call.takes.players] if act.command == ANSWER else act.args
        seats = tuple(seat for name in names for seat in play.table.seats if play.table.name(seat) == name)
        if len(seats) < len(names):
            seats = (0,)
        move: Move | None = Move(self._call.id if act.command == ANSWER else act.command, seats)
        if not act.args or (act.command == ANSWER and self._call.takes is Takes.YESNO and act.args != (YES,)):
            move = None
        guesses = act.args[len(names) :] if self._call.answer else ()
        self.propose(
            move, act.sender, aside=act.command != ANSWER, guess=guesses[0] == YES if guesses else None
        )

    def propose(
        self, move: Move | None, sender: Seat | None = None, *, aside: bool = False, guess: bool | None = None
    ) -> None:
        if not self.wakers or (sender and sender not in self.wakers):
            return
        self._on_screen |= sender is None
        key = sender if len(self.wakers) > 1 else None
        move, remark = self._vet(move, aside)
        if aside:
            self.report = move
        else:
            self._picks.pop(key, None)
            self._picks |= {key: move} if move else {}
            self.guess = guess
        self._remarks[key] = remark
        for seat in self.wakers:
            if key in (None, seat):
                self._play.confidences.whisper(seat, remark)
            elif move and not aside:
                self._play.confidences.whisper(seat, self._pick_of(key))
        self._show()

    def _vet(self, move: Move | None, aside: bool) -> tuple[Move | None, Line]:
        play = self._play
        if move is None:
            return None, play.line("night.passed")
        if 0 in move.seats:
            return None, play.line("refused.not_offered")
        if not aside and len(move.seats) < self._call.takes.players:
            return None, play.line("night.half", *move.seats)
        try:
            play.game.vet_power(move) if aside else play.game.night.vet_choice(move)
        except Refused as refusal:
            return None, play.line(f"refused.{refusal.reason}")
        if aside:
            return move, play.line("night.reporting", *move.seats)
        return move, play.line("night.picked" if move.seats else "night.agreed", *move.seats)

    def _pick_of(self, seat: Seat | None) -> Line:
        assert seat
        return self._play.line("night.pick", seat, *self._picks[seat].seats)

    def _lines_for(self, seat: Seat | None) -> tuple[str, ...]:
        others = [self._pick_of(other) for other in self._picks if other not in (None, seat)]
        remarks = [remark for key, remark in self._remarks.items() if key in (None, seat)]
        return (*self._told.get(seat or self.wakers[0], ()), *(line.text for line in others + remarks))

    def _show(self) -> None:
        play, confidences = self._play, self._play.confidences
        for seat in play.table.seats:
            if seat in self.wakers:
                confidences.told[seat] = self._lines_for(seat)
            elif play.room.eyes_open and self._guide:
                confidences.told[seat] = (play.narrator.text("night.pretend"),)
        confidences.pane = (*self._guide, *(self._lines_for(None) if self._on_screen and self.wakers else ()))

    def show_answer(self) -> None:
        """What the call's close has told its wakers."""
        confidences = self._play.confidences
        told = tuple(
            line for seat in self.wakers * self._on_screen for line in confidences.told.get(seat, ())
        )
        confidences.pane = told or (self._play.narrator.text("night.no_answer"),)
