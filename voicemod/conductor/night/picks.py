"""What is chosen while one call is open. Nothing takes effect, or reaches the room, until it closes."""

from voicemod.base.catalogue import Call, Takes
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.offers import YES
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line


class Picks:
    def __init__(
        self, talk: Conversation, game: Game, channels: PrivateChannels, call: Call, linked: frozenset[Seat]
    ) -> None:
        self._talk, self._game, self._channels, self._call = talk, game, channels, call
        self.prompt = talk.stage.prompt.id
        """The one with which the call opened."""
        self.wakers = self._game.night.card_of(call.id).wakers()
        self.report: Move | None = None
        """A power used during this call."""
        self.guess: bool | None = None
        self._picks: dict[Seat | None, Move] = {}
        self._remarks: dict[Seat | None, Line] = {}
        """What each sender's latest act came to."""
        self._on_screen = not linked.issuperset(self.wakers)
        self._guide = tuple(talk.narrator.text(key) for key in self._guide_keys())
        self._told = dict(self._channels.told)
        self._show()

    def _guide_keys(self) -> list[str]:
        if not self._talk.stage.prompt.slots or self._talk.all_on_phones:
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

    @property
    def takes_shared_keys(self) -> bool:
        """They do not answer for players whose phones are alive."""
        return not self._talk.equipment.phones.issuperset(self.wakers)

    def take(self, act: Act) -> None:
        talk = self._talk
        if not act.sender and not self.takes_shared_keys:
            return
        if act.sender and act.command == ANSWER:
            self._channels.picked[act.sender] = act.args  # A sleeper's phone must look like a waker's.
        names = act.args[: self._call.takes.players] if act.command == ANSWER else act.args
        seats = tuple(seat for name in names for seat in talk.table.seats if talk.table.name(seat) == name)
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
                self._channels.whisper(seat, remark)
            elif move and not aside:
                self._channels.whisper(seat, self._pick_of(key))
        for seat in self.wakers * bool(self._quarrel):
            self._channels.whisper(seat, *self._quarrel)
        self._show()

    @property
    def _quarrel(self) -> list[Line]:
        return [self._talk.line("night.disagree")] * (self.made and not self.choice)

    def _vet(self, move: Move | None, aside: bool) -> tuple[Move | None, Line]:
        talk = self._talk
        if move is None:
            return None, talk.line("night.passed")
        if 0 in move.seats:
            return None, talk.line("refused.not_offered")
        if not aside and len(move.seats) < self._call.takes.players:
            return None, talk.line("night.half", *move.seats)
        try:
            self._game.vet_power(move) if aside else self._game.night.vet_choice(move)
        except Refused as refusal:
            return None, talk.line(f"refused.{refusal.reason}")
        if aside:
            return move, talk.line("night.reporting", *move.seats)
        return move, talk.line("night.picked" if move.seats else "night.agreed", *move.seats)

    def _pick_of(self, seat: Seat | None) -> Line:
        assert seat
        return self._talk.line("night.pick", seat, *self._picks[seat].seats)

    def _lines_for(self, seat: Seat | None) -> tuple[str, ...]:
        others = [self._pick_of(other) for other in self._picks if other not in (None, seat)]
        remarks = [remark for key, remark in self._remarks.items() if key in (None, seat)]
        return (
            *self._told.get(seat or self.wakers[0], ()),
            *(line.text for line in others + remarks + self._quarrel),
        )

    def _show(self) -> None:
        talk, channels = self._talk, self._channels
        for seat in talk.table.seats:
            if seat in self.wakers:
                channels.told[seat] = self._lines_for(seat)
            elif talk.room.eyes_open and talk.stage.prompt.slots:
                channels.told[seat] = (talk.narrator.text("night.pretend"),)
        channels.pane = (*self._guide, *(self._lines_for(None) if self._on_screen and self.wakers else ()))

    def show_answer(self) -> None:
        """What the call's close has told its wakers."""
        channels = self._channels
        told = tuple(line for seat in self.wakers * self._on_screen for line in channels.told.get(seat, ()))
        channels.pane = told or (self._talk.narrator.text("night.no_answer"),)
