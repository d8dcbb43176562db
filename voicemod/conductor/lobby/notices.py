"""What the lobby has to tell the room: the changes to the table, and how to join it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voicemod.conductor.public.conversation import Conversation
from voicemod.game import setup
from voicemod.protocol.line import Line

_MOST_NOTICES = 30
_TOLD_ONCE = ("cards", "moved")
"""They take many clicks, and name no detail. The deal reads out the cards."""


@dataclass(frozen=True)
class Notice:
    """A change that the room has yet to hear of. A later one with the same key and topic takes its place."""

    key: str
    topic: str = ""
    names: tuple[str, ...] = ()
    """Guests at the table. Those of two notices add up."""
    text: str = ""
    other: str = ""
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Invitation:
    address: str = ""
    local_address: str = ""
    code: str = ""


class NoticeQueue:
    """Words the changes in the order in which they came, and the way to join."""

    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self.invitation, self._told = Invitation(), set[str]()
        self.untold: dict[tuple[str, str], Notice] = {}

    def add(self, notice: Notice) -> None:
        earlier = self.untold.get((notice.key, notice.topic))
        names = tuple(dict.fromkeys((*(earlier.names if earlier else ()), *notice.names)))[-setup.MOST :]
        if earlier or len(self.untold) < _MOST_NOTICES:
            self.untold[notice.key, notice.topic] = replace(notice, names=names)

    def next_notice(self, *, hurried: bool) -> list[Line]:
        """It is then told. Nobody is welcomed who has gone again, or while a deal waits."""
        talk, notice = self._talk, self.untold.pop(next(iter(self.untold)))
        if notice.key in _TOLD_ONCE and notice.key in self._told:
            return []
        self._told.add(notice.key)
        seats = [seat for seat in talk.table.seats if talk.table.name(seat) in notice.names]
        if (notice.names and not seats) or (hurried and notice.key in ("joined", "back")):
            return []
        if notice.key == "code":
            return [self._code()]
        line = talk.line(
            f"evening.{notice.key}", *seats, numbers=notice.numbers, text=notice.text, other=notice.other
        )
        by_pad = (
            talk.room.by_ear
            and notice.key in ("players", "style", "length", "any_length")
            and not self.untold
        )
        return [line, talk.line("evening.keys")] if by_pad else [line]

    def addresses(self, *, with_code: bool) -> Iterator[Line]:
        talk, invitation = self._talk, self.invitation
        if not invitation.address:
            if talk.room.phones:
                yield talk.line("evening.no_network")
            return
        dot, colon = talk.narrator.text("evening.dot"), talk.narrator.text("evening.colon")
        for key, address in (("address", invitation.address), ("address.local", invitation.local_address)):
            spoken = address.replace(".", f" {dot} ").replace(":", f", {colon}, ")
            written, said = (talk.line(f"evening.{key}", text=text) for text in (address, spoken))
            if address:
                yield Line(written.text, said.phrases)
        if with_code:
            yield self._code()

    def size(self) -> list[Line]:
        count = len(self._talk.table.guests)
        return [self._talk.line("evening.size", numbers=(count,))] if count >= setup.FEWEST else []

    def _code(self) -> Line:
        """Captions reach everyone on the network, and the code is for those in the room."""
        line = self._talk.line("evening.code", text=", ".join(self.invitation.code))
        return Line(self._talk.narrator.text("evening.code.caption"), line.phrases)
