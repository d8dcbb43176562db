"""Filling a prompt's slots from keys: in the open by day, and blind at night."""

from dataclasses import dataclass, field

from voicemod.devices.keys.names import DIGITS
from voicemod.protocol.prompts import Choice, Kind, Slot

LONGEST = 24
"""More characters than this are a key held down."""
YES_NO = {"y": "1", "n": "0"}


def find(slot: Slot, text: str) -> Choice | None:
    """The choice with this number, or else the only one whose label is or begins with these letters."""
    if set(text) <= DIGITS:
        found = [choice for choice in slot.choices if text and choice.number == int(text)]
    else:
        found = [choice for choice in slot.choices if choice.label.lower().startswith(text)]
        found = [choice for choice in found if choice.label.lower() == text] or found
    return found[0] if len(found) == 1 else None


@dataclass
class KeyBuffer:
    """What has been keyed for some slots."""

    slots: tuple[Slot, ...]
    done: list[str] = field(default_factory=list)
    text: str = ""
    """The number that is still being keyed."""

    @property
    def slot(self) -> Slot:
        return self._slot(len(self.done))

    @property
    def full(self) -> bool:
        return len(self._texts) >= len(self.slots) and not self.slots[-1].many

    @property
    def choices(self) -> tuple[Choice, ...]:
        """A number that is no choice stands for itself, so that the moderator can say what was wrong."""
        found = (find(self._slot(at), text) or Choice(text, text, 0) for at, text in enumerate(self._texts))
        return tuple(found)

    @property
    def values(self) -> tuple[str, ...]:
        values = [choice.value for choice in self.choices]
        fixed = len(self.slots) - 1
        return (*values[:fixed], *dict.fromkeys(values[fixed:]))

    @property
    def astray(self) -> bool:
        """Whether no choice's number or label begins with what is being keyed."""
        forms = (form for choice in self.slot.choices for form in (str(choice.number), choice.label.lower()))
        return bool(self.text) and not any(form.startswith(self.text) for form in forms)

    def type(self, key: str) -> None:
        self.text = (self.text + key)[:LONGEST]

    def close(self) -> None:
        self.done, self.text = self._texts, ""

    def erase(self) -> bool:
        """Take back the latest number, if there is one."""
        texts = self._texts
        self.done, self.text = texts[:-1], ""
        return bool(texts)

    def grows_by(self, key: str) -> bool:
        return bool(self.text) and any(str(choice.number) == self.text + key for choice in self.slot.choices)

    def type_blind(self, key: str) -> bool:
        """Take a key from someone who gets no echo and may forget Enter. False if it means nothing here."""
        if self.grows_by(key):
            self.text += key
            return True
        done = [] if self.full else self._texts
        kind = self._slot(len(done)).kind
        key = YES_NO.get(key, key) if kind is Kind.YESNO else key
        if key not in DIGITS and not (kind is Kind.LETTER and len(key) == 1 and key.isalpha()):
            return False
        self.done, self.text = done, key
        return True

    @property
    def _texts(self) -> list[str]:
        return [*self.done, self.text] if self.text else list(self.done)

    def _slot(self, index: int) -> Slot:
        return self.slots[min(index, len(self.slots) - 1)]
