"""What the table can do at night, and where each of its inputs goes."""

from dataclasses import replace

from voicemod.base.catalogue import When
from voicemod.conductor.night.picks import Picks
from voicemod.conductor.night.typed import TypedNight
from voicemod.conductor.night.waves import Wave
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, Flow, TypedMove
from voicemod.conductor.public.offers import ALWAYS
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import attend
from voicemod.game.game import Game
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt, Slot

BETWEEN = 0.15
"""Paces between two calls."""


class NightCut(Exception):
    """A power has ended the night."""

    def __init__(self, move: Move) -> None:
        self.move = move


class UndoAsked(Exception):
    def __init__(self, act: Act) -> None:
        self.act = act


class NightListener:
    def __init__(self, talk: Conversation, game: Game) -> None:
        self._talk, self._stage, self._game = talk, talk.stage, game
        self._board, self._roles = game.board, talk.table.roles
        self.picks: Picks | None = None
        """Of the open call, unless a `wave` is open instead."""
        self.wave: Wave | None = None
        self.may_cut = True
        """False while a choice that has been made is still to be told. A cry waits for that."""
        self._typed = TypedNight(game, self._try_cry)
        self._resting = False
        self._cry: Move | None = None

    @property
    def open(self) -> list[Picks]:
        return self.wave.picks if self.wave else [self.picks] if self.picks else []

    @property
    def all_on_phones(self) -> bool:
        return self._talk.equipment.phones >= self._board.living

    def rest(self, paces: float, *offers: Offer) -> Flow[None]:
        self.pose((), *offers)
        yield from attend(self._talk, self.take)
        self._resting = True
        yield from attend(
            self._talk, self.take, self._talk.room.paces(paces), lambda: not self._typed.complete
        )
        self._resting = False

    def powers(self, *whens: When) -> list[Offer]:
        talk, board = self._talk, self._board
        roles = [
            role
            for role in self._roles.powers.values()
            if role.power
            and role.power.when in whens
            and board.possibly_in_play(role.id)
            and role.id not in board.used
            and (
                role.power.when is not When.CALL or (board.may_attack and role.power.call in board.ahead[:1])
            )
        ]
        offers = [talk.offers.power(role, board) for role in roles]
        return offers if talk.room.night_voice else [replace(each, wordings=()) for each in offers]

    def pose(
        self, slots: tuple[Slot, ...], *offers: Offer, question: Line | None = None, guessing: bool = False
    ) -> None:
        repeat, pause = ALWAYS
        text, on_phones = (question.text, question.on_phones) if question else ("", "")
        # A key that made the moderator speak would tell the room that somebody is awake.
        all_offers = (*offers, *self.powers(When.NIGHT), replace(repeat, key=""), pause)
        prompt = Prompt(0, text, slots, all_offers, True, True, self._talk.room.night_voice)
        self._stage.pose(Question(prompt, on_phones=slots[:-1] if guessing else None, phones_ask=on_phones))

    def take(self, heard: Admitted | None) -> None:
        if isinstance(heard, TypedMove) and self.may_cut and not self._cry:
            call = self._roles.call_of(heard.move.verb) if heard.move else ""
            picks = max(self.open, key=lambda each: (each.call.id == call, each.made), default=None)
            self._typed.read(heard, picks, resting=self._resting)
        act = heard if isinstance(heard, Act) else None
        if act and act.command == "undo":
            raise UndoAsked(act)
        power, taker = self._roles.power(act.command) if act else None, self.wave or self.picks
        if act and power and power.when is When.NIGHT:
            self._try_cry(Move(act.command), sender=act.sender)
        elif act and taker and (act.command == ANSWER or self._roles.call_of(act.command)):
            taker.take(act)
        if self._cry and self.may_cut:
            raise NightCut(self._cry)

    def _try_cry(self, move: Move, piped: bool = False, sender: Seat | None = None) -> None:
        holder = self._game.holders.get(self._roles.powers[move.verb].id)
        own = sender == holder if sender else piped or holder not in self._talk.equipment.phones
        if own and self._game.allows(move):
            self._cry = move
