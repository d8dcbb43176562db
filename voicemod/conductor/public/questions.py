"""Answers to the table's questions. They are made from the board and from what the room has been told."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.status import court, deck, known_of
from voicemod.game.events import EventKind
from voicemod.game.votes import total_weight
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Offer


class Questions:
    def __init__(self, talk: Conversation, game: PublicGame) -> None:
        self._talk, self._game, self._line = talk, game, talk.line
        self.answers: dict[str, Callable[[], Iterable[Line]]] = {
            "alive": self._alive,
            "out": self._out,
            "last_night": self._last_night,
            "accused": lambda: list(court(talk, game.board)) or [talk.line("answer.no_trial")],
            "majority": self._majority,
            "deck": lambda: deck(talk),
            "wolves": self._wolves,
        }
        """By command."""

    def help(self, offers: Sequence[Offer]) -> Iterator[Line]:
        commands, living = {offer.command for offer in offers}, sorted(self._game.board.living)
        if "second" in commands:
            yield self._line("help.second")
        if "nominate" in commands:
            yield self._line("help.day", living[0], living[-1])
        elif "call_vote" in commands:
            yield self._line("help.trial")
        keyed = sorted((offer for offer in offers if offer.key), key=lambda o: (not o.key.isdigit(), o.key))
        keys = [self._line("help.key", text=self._key_name(o.key), other=o.label) for o in keyed]
        yield joined([self._line("help.keys"), *keys])

    def time_left(self, seconds: int) -> Line:
        minutes = round(seconds / 60)
        if seconds >= 90:
            return self._line("answer.minutes", numbers=(minutes,))
        tens = round(seconds, -1)
        return self._line("answer.seconds", numbers=(tens,)) if tens else self._line("answer.no_time")

    def _key_name(self, key: str) -> str:
        return key if key.isdigit() else self._talk.narrator.text(f"key.{key}")

    def _alive(self) -> list[Line]:
        living = sorted(self._game.board.living)
        if self._talk.room.by_ear:
            return [self._line("seats.one", seat, numbers=(seat,)) for seat in living]
        return [self._line("alive", *living)]

    def _out(self) -> list[Line]:
        return self._gone("answer.out", self._game.board.out)

    def _last_night(self) -> list[Line]:
        events = self._game.told
        dawn = max(
            (at for at, event in enumerate(events) if event.kind is EventKind.DAWN), default=len(events)
        )
        morning = takewhile(lambda event: event.kind is not EventKind.DAYBREAK, events[dawn:])
        return self._gone("answer.last_night", [e.seats[0] for e in morning if e.kind is EventKind.OUT])

    def _gone(self, key: str, seats: Sequence[Seat]) -> list[Line]:
        if not seats:
            return [self._line(f"{key}.nobody")]
        return [self._line(key, *seats), *known_of(self._talk, self._game.board, seats)]

    def _majority(self) -> list[Line]:
        total = total_weight(self._game.board)
        return [self._line("answer.majority", numbers=(total // 2 + 1, total))]

    def _wolves(self) -> list[Line]:
        shown = sorted(seat for seat, wolf in self._game.board.told_wolf.items() if wolf)
        return [self._line("answer.wolves"), *(self._line("reveal.wolf", seat) for seat in shown)]
