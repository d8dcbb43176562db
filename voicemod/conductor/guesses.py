"""Players who are out guess who the wolves are. Nothing answers a guess until the game is over for good."""

import json
from collections.abc import Mapping

from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.game.game import Game
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act
from voicemod.protocol.prompts import Offer
from voicemod.protocol.views import Scene

GUESS, _NOTE = "guess", "guesses"


def guesses_in(notes: Mapping[str, str]) -> dict[Seat, tuple[Seat, ...]]:
    return {int(seat): tuple(named) for seat, named in json.loads(notes.get(_NOTE, "{}")).items()}


def guess_points(notes: Mapping[str, str], game: Game) -> dict[Seat, int]:
    """A wolf knows the pack. A wrong name costs what a right one brings, or all would name everyone."""
    return {
        seat: max(0, sum(1 if named in game.wolves else -1 for named in guess))
        for seat, guess in guesses_in(notes).items()
        if seat not in game.wolves and seat not in game.board.living
    }


class Guesses:
    def __init__(self, talk: Conversation, referee: Referee) -> None:
        self._talk, self._referee = talk, referee
        self.made = guesses_in(referee.history.notes)

    def offers(self, seat: Seat) -> tuple[Offer, ...]:
        """One guess a game, by day. It rests on what the room has been told, so a wolf is offered one too.

        There is none while a move is being told, when a card may have been named whose seat is still shown.
        """
        talk, stage, display = self._talk, self._talk.stage, self._talk.display
        by_day = display.scene in (Scene.DAY, Scene.TRIAL) and not stage.dark and not stage.question.busy
        if not by_day or seat in self.made or display.chairs[seat - 1].living:
            return ()
        slot = talk.offers.players(display.living, "ask.wolves", many=True)
        return (Offer(GUESS, talk.narrator.text("choice.guess"), slots=(slot,)),)

    def take(self, act: Act) -> None:
        if act.sender and act.args and (offers := self.offers(act.sender)):
            choices = filter(None, map(offers[0].slots[0].choice, act.args))
            self.made[act.sender] = tuple(sorted({choice.number for choice in choices}))
            self._referee.note(_NOTE, json.dumps(self.made))
