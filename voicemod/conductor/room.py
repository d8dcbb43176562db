"""What this table has and wants. Everyone knows all of it."""

from dataclasses import dataclass
from pathlib import Path

from voicemod.protocol.guests import Seat
from voicemod.words.storyteller import Occasion


@dataclass(frozen=True)
class Room:
    pane: bool = True
    """A shared screen can show secrets."""
    by_ear: bool = False
    """With no such screen, people play by ear: lists are read out, and answers at night go by the guess."""
    attended: bool = True
    """Somebody is at the keys before the game, and can be waited for."""
    paper: bool = False
    """Paper cards are wanted. By ear they are used anyway, unless every seat has a private channel."""
    seen: bool = False
    """The players know their cards already."""
    phones: bool = False
    pad_only: bool = False
    """There is no terminal, only a number pad."""
    questions: bool = False
    """The terminal can ask the host questions between games."""
    earbuds: frozenset[Seat] = frozenset()
    eyes_open: bool = False
    quick_night: bool = False
    """While all the living have phones, several calls share one window."""
    night_voice: bool = False
    hands_free: bool = False
    """No line speaks of keys, and whoever has no phone or earbud has a paper card."""
    scan: float = 0
    """Seconds after each choice that is read out for one switch; 0 if there is no switch."""
    pace: float = 10
    """Seconds in a window at night."""
    stretch: float = 1
    """A factor on every window and timer."""
    day_seconds: float = 480
    trial_seconds: float = 120
    defence_seconds: float = 20
    greeting: str = "welcome"
    rehearsal: bool = False
    story: bool = True
    """After the end, who was who is told."""
    sentence_model: Path | None = None
    """Its folder, if it is installed."""
    occasion: Occasion | None = None
    """What the storyteller knows of this party. Without it, every line is said as the script has it."""
    coin: int | None = None
    """Seeds the coin that a call with no guess tosses; by default the system does."""

    @property
    def eyes_stay_open(self) -> bool:
        """Some players watch their phones all night, and so could see the shared screen."""
        return self.eyes_open and self.phones

    @property
    def lacking(self) -> set[str]:
        """Words in the keys of the lines that a game here has no use for, which are not rendered ahead."""
        wanted = {
            "evening": False,
            "paper": self.paper or self.by_ear or self.hands_free,
            "rehearsal": self.rehearsal,
            "hands_free": self.hands_free,
            "earbud": bool(self.earbuds),
            "eyes_open": self.eyes_open,
            "scan switch": bool(self.scan),
            "phone phones all_phones quick wave": self.phones,
        }
        return {word for words, has in wanted.items() if not has for word in words.split()}

    def paces(self, count: float) -> float:
        return count * self.pace * self.stretch
