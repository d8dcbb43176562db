"""Players who are out guess the wolves and forecast verdicts. Nothing answers them until the game is over."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.offers import YES
from voicemod.game.board import Phase
from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act
from voicemod.protocol.prompts import Offer
from voicemod.protocol.views import Scene

GUESS, FORECAST = GUESSES = "guess", "forecast"
_GUESSES = "guesses"
"""What the notes of all days' guesses begin with."""
_MOST_FOR_FORECASTS = 2
"""Less than a win brings, or going out early would pay."""


def guess_points(notes: Mapping[str, str], game: Game) -> dict[Seat, int]:
    """Each player's best day. A wrong name costs what a right one brings, or all would name everyone."""
    points: dict[Seat, int] = {}
    for day in (json.loads(text) for key, text in notes.items() if key.startswith(_GUESSES)):
        for seat, guess in ((int(seat), guess) for seat, guess in day.items()):
            if seat not in game.wolves and seat not in game.board.living:  # A wolf knows the pack.
                won = sum(1 if named in game.wolves else -1 for named in guess)
                points[seat] = max(points.get(seat, 0), won)
    return points


def forecast_points(notes: Mapping[str, str], events: Iterable[Event]) -> dict[Seat, int]:
    """The right forecasts less the wrong ones. A trial that came to no vote counts for nothing."""
    points, trials = Counter[Seat](), 0
    for event in events:
        trials += event.key == "trial.begins"
        if event.key in ("vote.convicted", "vote.spared"):
            for seat, convicted in json.loads(notes.get(_trial(trials, event.seats[0]), "{}")).items():
                points[int(seat)] += 1 if convicted == (event.key == "vote.convicted") else -1
    return {seat: min(won, _MOST_FOR_FORECASTS) for seat, won in points.items() if won > 0}


def _trial(number: int, accused: Seat | None) -> str:
    """A trial that is taken back leaves its number to the next."""
    return f"forecasts.{number}.{accused}"


class Guesses:
    def __init__(self, talk: Conversation, referee: Referee) -> None:
        self._talk, self._referee = talk, referee

    def _key(self, command: str) -> str:
        referee = self._referee
        if command == GUESS:
            return f"{_GUESSES}.{referee.board.round}"
        return _trial(referee.times("trial.begins"), referee.board.day.accused)

    def _made(self, command: str) -> dict[str, Any]:
        made: dict[str, Any] = json.loads(self._referee.history.notes.get(self._key(command), "{}"))
        return made

    def guess(self, seat: Seat) -> tuple[Seat, ...]:
        """Today's."""
        return tuple(self._made(GUESS).get(str(seat), ()))

    def forecast(self, seat: Seat) -> bool | None:
        """Whether it is that the trial under way convicts."""
        return self._made(FORECAST).get(str(seat))

    def offers(self, seat: Seat) -> tuple[Offer, ...]:
        """They rest on what the room has been told, so a wolf is offered them too.

        There is none while a move is being told, when a card may have been named whose seat is still shown.
        """
        talk, question, display = self._talk, self._talk.stage.question, self._talk.display
        by_day = display.scene in (Scene.DAY, Scene.TRIAL) and not talk.stage.dark and not question.busy
        if not by_day or display.chairs[seat - 1].living:
            return ()
        offers = []
        if not self.guess(seat) and self._referee.board.phase is not Phase.NIGHT:
            slot = talk.offers.players(display.living, "ask.wolves", many=True)
            offers.append(Offer(GUESS, talk.narrator.text("choice.guess"), slots=(slot,)))
        # Once the vote is called or a count is read back, the verdict is there to be seen.
        if question.prompt.offer("ballot") and not question.guarded and "hands" not in question.invites:
            verdict = talk.offers.yes_or_no("ask.ballot")
            offers.append(Offer(FORECAST, verdict.question, slots=(verdict,)))
        return tuple(offers)

    def take(self, act: Act) -> None:
        offers = self.offers(act.sender) if act.sender and act.args else ()
        for offer in (offer for offer in offers if offer.command == act.command):
            seats = sorted({choice.number for choice in map(offer.slots[0].choice, act.args) if choice})
            made = seats if act.command == GUESS else act.args == (YES,)
            self._referee.note(
                self._key(act.command), json.dumps(self._made(act.command) | {str(act.sender): made})
            )
