"""What the conductor conducts: a game, or the lobby between two."""

from typing import Protocol

from voicemod.conductor.admission import Admission
from voicemod.conductor.pause import Pause
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.questions import Questions
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act, Asked
from voicemod.protocol.views import Pane, SeatView


class Activity(Protocol):
    talk: Conversation
    admission: Admission
    questions: Questions

    @property
    def settled(self) -> bool:
        """It is over, and no undo can reopen it."""

    @property
    def moves(self) -> int:
        """How many stand, as an undo counts them."""

    def run(self) -> Flow[None]: ...

    def abandon(self) -> Flow[None]:
        """The flow that takes the place of `run` when the table gives it up."""

    def pause(self) -> Pause | None:
        """`None` if there is no clock to stop."""

    def take_aside(self, act: Act) -> bool:
        """Deal with an act that no flow waits for, such as a ballot. Gives whether that is all to be done."""

    def read(self, asked: Asked) -> Act | None:
        """A command that no offer could spell out, such as one with a new guest's name in it."""

    def pane(self, *, paused: bool) -> Pane: ...

    def seat_view(self, seat: Seat, *, paused: bool) -> SeatView: ...

    def phrases(self) -> list[str]:
        """What may be said, to be rendered ahead."""
