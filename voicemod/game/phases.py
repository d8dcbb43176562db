"""The state machine that takes a game from phase to phase."""

from collections.abc import Callable
from typing import Any

from transitions import Machine

from voicemod.game import endings
from voicemod.game.board import Phase
from voicemod.game.events import EventKind
from voicemod.game.state import GameState

NIGHT, DAY, TRIAL, SHOT, OVER = (phase.value for phase in Phase)
_AWAKE = [DAY, TRIAL, SHOT]

# Of a trigger's transitions, the first whose condition holds is taken.
TRANSITIONS: list[dict[str, Any]] = [
    {"trigger": "dawn", "source": NIGHT, "dest": SHOT, "conditions": "shot_is_due"},
    {"trigger": "dawn", "source": NIGHT, "dest": OVER, "conditions": "an_ending_holds"},
    {"trigger": "dawn", "source": NIGHT, "dest": DAY},
    {"trigger": "accuse", "source": DAY, "dest": TRIAL},
    {"trigger": "dusk", "source": DAY, "dest": NIGHT},
    {"trigger": "settle", "source": _AWAKE, "dest": SHOT, "conditions": "shot_is_due"},
    {"trigger": "settle", "source": _AWAKE, "dest": OVER, "conditions": "an_ending_holds"},
    {"trigger": "settle", "source": [TRIAL, SHOT], "dest": NIGHT, "conditions": "day_is_done"},
    {"trigger": "settle", "source": [TRIAL, SHOT], "dest": TRIAL, "conditions": "trial_goes_on"},
    {"trigger": "settle", "source": _AWAKE, "dest": DAY},
]


class Phases:
    """The machine's model. Its state lives on the board."""

    trigger: Callable[[str], bool]

    def __init__(
        self,
        game: GameState,
        fall_night: Callable[[], None],
        begin_day: Callable[[], None],
        machine: type[Machine] = Machine,
    ) -> None:
        self.game = game
        self.on_enter_night, self.on_enter_day = fall_night, begin_day
        self.machine = machine(
            self,
            states=[*_AWAKE, NIGHT, OVER],
            transitions=TRANSITIONS,
            initial=game.board.phase.value,
            auto_transitions=False,
        )

    @property
    def state(self) -> str:
        return self.game.board.phase.value

    @state.setter
    def state(self, value: str) -> None:
        self.game.board.phase = Phase(value)

    def shot_is_due(self) -> bool:
        return self.game.board.shooter is not None and bool(self.game.board.living)

    def an_ending_holds(self) -> bool:
        return endings.find(self.game) is not None

    def day_is_done(self) -> bool:
        return self.game.board.day.done

    def trial_goes_on(self) -> bool:
        return self.game.board.day.accused is not None

    def on_enter_shot(self) -> None:
        shooter = self.game.board.shooter
        assert shooter
        self.game.announce(f"{self.game.cards[shooter]}.offer", shooter, kind=EventKind.OFFER)

    def on_enter_over(self) -> None:
        endings.declare(self.game)
