"""What is chosen while one call is open. Nothing takes effect, or reaches the room, until it closes."""

from voicemod.base.catalogue import Action, Call, Takes
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.offers import YES
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line

BACK = "*"
"""The key that answers a call's question before this one anew."""


class Picks:
    def __init__(
        self, talk: Conversation, game: Game, channels: PrivateChannels, call: Call, linked: frozenset[Seat]
    ) -> None:
        self._talk, self._game, self._channels, self.call = talk, game, channels, call
        self.prompt = talk.stage.prompt.id
        """The one with which the call opened."""
        self.wakers = game.night.wakers(call.id)
        self.action = call.actions[0]
        """The one that is being asked about."""
        self.report: Move | None = None
        """A power used during this call."""
        self.guess: bool | None = None
        self._picks: dict[tuple[str, Seat | None], Move] = {}
        """By their verbs and senders."""
        self._remarks: dict[Seat | None, Line] = {}
        """What each sender's latest act came to."""
        self._on_screen = not linked.issuperset(self.wakers)
        self._guide: tuple[str, ...] = ()
        self._told = dict(channels.told)

    def ask(self, action: Action) -> None:
        """The prompt for this action has been posed."""
        talk, prompt = self._talk, self._talk.stage.prompt
        self.action, self._remarks, self._channels.picked, self._guide = action, {}, {}, ()
        if prompt.slots and not talk.all_on_phones:
            keys = [f"night.how.{action.takes}", *["night.how.answer"] * action.answer]
            back = [offer.label for offer in prompt.offers if offer.command in self._game.roles.actions]
            self._guide = (
                *map(talk.narrator.text, keys),
                *(talk.line("night.how.back", text=t).text for t in back),
            )
        self._show()

    def has(self, verb: str) -> bool:
        return verb in (self.report and self.report.verb, *(picked for picked, _ in self._picks))

    @property
    def made(self) -> bool:
        return bool(self._picks)

    @property
    def choices(self) -> list[Move]:
        """Several wakers get their way only if all the picks that were made are the same."""
        moves = list(dict.fromkeys(self._picks.values()))
        return [move for move in moves if [other.verb for other in moves].count(move.verb) == 1]

    @property
    def takes_shared_keys(self) -> bool:
        """They do not answer for players whose phones are alive."""
        return not self._talk.equipment.phones.issuperset(self.wakers)

    def take(self, act: Act) -> None:
        table = self._talk.table
        if not act.sender and not self.takes_shared_keys:
            return
        if act.sender and act.command == ANSWER:
            self._channels.picked[act.sender] = act.args  # A sleeper's phone must look like a waker's.
        verb = self.action.verb if act.command == ANSWER else act.command
        action = table.roles.actions[verb][1] if verb in table.roles.actions else None
        names = act.args[: action.takes.players] if action else act.args
        seats = tuple(seat for name in names for seat in table.seats if table.name(seat) == name)
        move: Move | None = Move(verb, seats if len(seats) == len(names) else (0,))
        if not act.args or (action and action.takes is Takes.YESNO and act.args != (YES,)):
            move = None
        guesses = act.args[len(names) :] if action and action.answer else ()
        self.propose(verb, move, act.sender, guess=guesses[0] == YES if guesses else None)

    def propose(
        self, verb: str, move: Move | None, sender: Seat | None = None, *, guess: bool | None = None
    ) -> None:
        """With no move, what was picked for that verb is taken back."""
        if not self.wakers or (sender and sender not in self.wakers):
            return
        self._on_screen |= sender is None
        key = sender if len(self.wakers) > 1 else None
        _, action = self._game.roles.actions.get(verb, (None, None))
        move, remark = self._vet(move, action)
        if action:
            self._picks.pop((verb, key), None)
            self._picks |= {(verb, key): move} if move else {}
            self.guess = guess if action.answer else self.guess
        else:
            self.report = move
        self._remarks[key] = remark
        for seat in self.wakers:
            if key in (None, seat):
                self._channels.whisper(seat, remark)
            elif move and action and key:
                self._channels.whisper(seat, self._pick_of(key, move))
        for seat in self.wakers * bool(self._quarrel):
            self._channels.whisper(seat, *self._quarrel)
        self._show()

    @property
    def _quarrel(self) -> list[Line]:
        key = "night.disagree" if self.call.always else "night.no_agreement"
        return [self._talk.line(key)] * (len(self.choices) < len(set(self._picks.values())))

    def _vet(self, move: Move | None, action: Action | None) -> tuple[Move | None, Line]:
        talk = self._talk
        if move is None:
            return None, talk.line("night.passed")
        if 0 in move.seats:
            return None, talk.line("refused.not_offered")
        if action and len(move.seats) < action.takes.players:
            return None, talk.line("night.half", *move.seats)
        try:
            self._game.night.vet_choice(move) if action else self._game.vet_power(move)
        except Refused as refusal:
            return None, talk.line(f"refused.{refusal.reason}")
        if not action:
            return move, talk.line("night.reporting", *move.seats)
        return move, talk.line("night.picked" if move.seats else "night.agreed", *move.seats)

    def _pick_of(self, seat: Seat, move: Move) -> Line:
        key = ("night.pick.yes", "night.pick", "night.pick.pair")[len(move.seats)]
        return self._talk.line(key, seat, *move.seats)

    def _lines_for(self, seat: Seat | None) -> tuple[str, ...]:
        others = [
            self._pick_of(other, move)
            for (verb, other), move in self._picks.items()
            if other and other != seat and verb == self.action.verb
        ]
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
