"""What is chosen while one call is open. Nothing takes effect, or reaches the room, until it closes."""

from collections import Counter
from collections.abc import Callable

from voicemod.base.catalogue import Action, Call, Takes
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.offers import YES
from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.moves import Move, Refused, require
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line, joined

BACK = "*"
"""The key that answers a call's question before this one anew."""


class Picks:
    def __init__(self, talk: Conversation, game: Game, channels: PrivateChannels, call: Call) -> None:
        self._talk, self._game, self._channels, self.call = talk, game, channels, call
        self.prompt = talk.stage.prompt.id
        """The one with which the call opened."""
        self.wakers = game.night.wakers(call.id)
        self.action = call.actions[0]
        """The one that is being asked about."""
        self._asked: list[Action] = []
        self.report: Move | None = None
        """A power used during this call."""
        self.guess: bool | None = None
        self._picks: dict[tuple[str, Seat | None], Move] = {}
        """By their verbs and senders."""
        self._remarks: dict[Seat | None, Line] = {}
        """What each sender's latest act came to."""
        self._keyed = False
        self._question: Line | None = None
        self._guide: tuple[str, ...] = ()
        self._told = dict(channels.told)

    def ask(self, action: Action, question: Line | None = None) -> None:
        """The prompt for this action has been posed. A `question` is one that the room has not heard."""
        talk, prompt = self._talk, self._talk.stage.prompt
        self.action, self._remarks, self._channels.picked, self._guide = action, {}, {}, ()
        self._question = question
        if question:
            for seat in self.wakers:
                self._channels.whisper(seat, question)
        if action.takes is not Takes.NOTHING:
            self._asked.append(action)
        if prompt.slots and not talk.equipment.phones >= talk.display.living:
            keys = [f"night.how.{action.takes}", *(["night.how.answer"] if action.answer else [])]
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

    def close(self, close_call: Callable[..., list[Event]]) -> list[Event]:
        """Make the picks. Whoever thinks that they have given somebody news is told if they have not."""
        night = self._game.board.round
        events = close_call(*filter(None, [self.report]), *self.choices)
        if not self.choices and any(action.news for action in self.call.due(night)):
            self._channels.tell([Event("night.no_choice", night, audience=self.wakers)])
        return events

    @property
    def takes_shared_keys(self) -> bool:
        """They do not answer for players whose phones are alive."""
        return not self._talk.equipment.phones.issuperset(self.wakers)

    @property
    def _on_screen(self) -> bool:
        return self._keyed or not self._talk.equipment.reached.issuperset(self.wakers)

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
        self._keyed |= sender is None
        key = self._key(sender)
        _, action = self._game.roles.actions.get(verb, (None, None))
        move, refusal = self._vet(move, action)
        if action:
            self._picks.pop((verb, key), None)
            self._picks |= {(verb, key): move} if move else {}
            self.guess = guess if action.answer else self.guess
        else:
            self.report = move
        remark = self._remarks[key] = refusal or self._standing(move, action)
        for seat in self.wakers:
            if action == self.action and self._key(seat) == key and (refusal or not sender):
                self._channels.picked[seat] = tuple(map(self._talk.table.name, move.seats if move else ()))
        for seat in self.wakers:
            if key in (None, seat):
                self._channels.whisper(seat, remark)
            elif move and action and key:
                self._channels.whisper(seat, self._pick_of(key, move))
        for seat in self.wakers if self._quarrel else ():
            self._channels.whisper(seat, *self._quarrel)
        self._show()

    def _key(self, sender: Seat | None) -> Seat | None:
        """Whose pick an act is. With all wakers but one on their phones, the shared keys are that one's."""
        keyers = set(self.wakers) - self._talk.equipment.phones
        if len(self.wakers) == 1:
            return None
        return sender or (keyers.pop() if len(keyers) == 1 else None)

    @property
    def _quarrel(self) -> list[Line]:
        key = "night.disagree" if self.call.always else "night.no_agreement"
        return [self._talk.line(key)] if len(self.choices) < len(set(self._picks.values())) else []

    def _vet(self, move: Move | None, action: Action | None) -> tuple[Move | None, Line | None]:
        """The move, or else why it is refused."""
        talk = self._talk
        if move and action and len(move.seats) < action.takes.players and 0 not in move.seats:
            return None, talk.line("night.half", *move.seats)
        try:
            if move:
                require(0 not in move.seats, "not_offered")
                self._game.night.vet_choice(move) if action else self._game.vet_power(move)
        except Refused as refusal:
            return None, joined([talk.line(f"refused.{refusal.reason}"), talk.line("night.nothing")])
        return move, None

    def _standing(self, move: Move | None, action: Action | None) -> Line:
        """What a pick comes to. In a call with several actions, each is named."""
        talk = self._talk
        if action and self.call.stays_open:
            label = talk.narrator.text(f"{action.key}.label")
            if move and move.seats:
                return talk.line("night.standing", *move.seats, text=label)
            word = talk.narrator.text(
                f"choice.{'yes' if move else 'nobody' if action.takes.players else 'no'}"
            )
            return talk.line("night.standing.word", text=label, other=word)
        if not move:
            return talk.line("night.passed")
        key = "night.reporting" if not action else "night.picked" if move.seats else "night.agreed"
        return talk.line(key, *move.seats)

    def _pick_of(self, seat: Seat, move: Move) -> Line:
        key = ("night.pick.yes", "night.pick", "night.pick.pair")[len(move.seats)]
        return self._talk.line(key, seat, *move.seats)

    def _tally(self) -> list[Line]:
        """How many of several wakers have made each pick, the most first."""
        if not any(key for _, key in self._picks):
            return []  # The shared keys make one pick for all.
        counts = Counter(move for (verb, _), move in self._picks.items() if verb == self.action.verb)
        return [
            self._talk.line(
                f"night.tally{'' if move.seats else '.yes'}", *move.seats, numbers=(n, len(self.wakers))
            )
            for move, n in counts.most_common()
        ]

    def _lines_for(self, seat: Seat | None) -> tuple[str, ...]:
        """The one that matters most comes last, and a phone shows it large."""
        own = self._key(seat)
        standing = [self._standing(self.report, None)] if self.report else []
        if self.call.stays_open:
            standing += [self._standing(self._picks.get((each.verb, own)), each) for each in self._asked]
        remarks = [remark for key, remark in self._remarks.items() if key in (None, own)]
        question = [self._question] if self._question and not remarks else []
        lines = self._tally() + standing + remarks + question + self._quarrel
        return *self._told.get(seat or self.wakers[0], ()), *dict.fromkeys(line.text for line in lines)

    def _show(self) -> None:
        talk, channels = self._talk, self._channels
        for seat in talk.table.seats:
            if seat in self.wakers:
                channels.told[seat] = self._lines_for(seat)
            elif talk.room.eyes_open and talk.stage.prompt.slots and not self._question:
                channels.told[seat] = (talk.narrator.text("night.pretend"),)
        channels.pane = (*self._guide, *(self._lines_for(None) if self._on_screen and self.wakers else ()))

    def show_answer(self) -> None:
        """What the call's close has told its wakers. A decoy's pane is that of a waker with a phone."""
        channels, talk = self._channels, self._talk
        told = tuple(line for seat in self.wakers * self._on_screen for line in channels.told.get(seat, ()))
        elsewhere = talk.equipment.reached and not self._on_screen
        channels.pane = told or (talk.narrator.text("night.elsewhere" if elsewhere else "night.no_answer"),)
