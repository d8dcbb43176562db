"""Turns keys into acts, by the prompt alone. It knows no card and no rule."""

from collections.abc import Callable
from dataclasses import dataclass

from voicemod.devices.keys.buffer import YES_NO, KeyBuffer, find
from voicemod.devices.keys.names import (
    DIGITS,
    ENTER,
    ERASERS,
    ESCAPE,
    INTERRUPT,
    NOBODY,
    ON_THE_PAD,
    SIGNS,
    SPACE,
)
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, SKIP, Act
from voicemod.protocol.prompts import Kind, Offer, Prompt

BIG_KEY = "+"
"""What Space stands for in the dark, where it is the one key that can be found with eyes shut."""


@dataclass(frozen=True)
class Typed:
    """An answer in the making, as the room may see it."""

    done: tuple[str, ...] = ()
    """The labels of the choices entered so far."""
    text: str = ""
    match: str = ""
    """The label of the choice that Enter would take."""
    astray: bool = False
    """No more keys could make the text a choice."""


class Pad:
    def __init__(
        self,
        *,
        one_switch: bool = False,
        on_talk: Callable[[], None] = lambda: None,
        on_stray: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_stray` hears of a key that means nothing at an open prompt."""
        self._one_switch = one_switch
        self._on_talk, self._on_stray = on_talk, on_stray
        self._prompt = Prompt()
        self._answer = KeyBuffer(())
        self._aside: tuple[Offer, KeyBuffer] | None = None
        """An offer that is being filled in during a secret prompt."""

    def press(self, key: str, prompt: Prompt, *, dark: bool = False) -> Act | None:
        self._follow(prompt)
        if key == INTERRUPT:
            return None
        if self._one_switch and key not in ON_THE_PAD:
            return self._act(PRESS)
        if dark and key == SPACE:
            key = BIG_KEY
        waiting = bool(prompt.slots) and prompt.slots[0].kind is Kind.GO
        offer = next((offer for offer in prompt.offers if offer.key == key), None)
        if offer and (key in SIGNS or waiting or not prompt.slots):
            return self._take(offer)
        if waiting:
            return self._act(ANSWER, (prompt.slots[0].choices[0].value,))
        if key == SPACE:
            self._on_talk()
            return None
        if prompt.secret:
            return self._in_secret(key)
        if prompt.slots:
            return self._in_the_open(key)
        if key == ENTER:
            return None if dark else self._act(SKIP)
        self._on_stray()
        return None

    def typed(self, prompt: Prompt) -> Typed:
        self._follow(prompt)
        answer = self._answer
        if prompt.secret or not prompt.slots:
            return Typed()
        match = find(answer.slot, answer.text)
        done = tuple(choice.label for choice in answer.choices[: len(answer.done)])
        return Typed(done, answer.text, match.label if match else "", not match and answer.astray)

    def _follow(self, prompt: Prompt) -> None:
        before, self._prompt = self._prompt, prompt
        if (prompt.id, prompt.secret, prompt.slots) != (before.id, before.secret, before.slots):
            self._clear()

    def _clear(self) -> None:
        self._answer, self._aside = KeyBuffer(self._prompt.slots), None

    def _act(self, command: str, args: tuple[str, ...] = ()) -> Act:
        return Act(command, args, self._prompt.id)

    def _take(self, offer: Offer) -> Act | None:
        if not (self._prompt.secret and offer.slots):
            return self._act(offer.command)
        # Asking aloud for its slots would tell the room that it was taken.
        self._answer.close()
        self._aside = offer, KeyBuffer(offer.slots)
        return None

    def _in_the_open(self, key: str) -> Act | None:
        answer = self._answer
        if key == ESCAPE or (key in ERASERS and not answer.erase()):
            self._clear()
            return self._act(CANCEL)
        if key == NOBODY and self._prompt.optional:
            self._clear()
            return self._act(ANSWER)
        if key == ENTER and not answer.text:
            ends_many = answer.done and answer.slot.many
            return self._send() if ends_many else self._act(SKIP)
        if answer.slot.kind is Kind.YESNO:
            number = YES_NO.get(key, key)
            if number not in YES_NO.values():
                self._on_stray()
                return None
            answer.type(number)
        elif key != ENTER:
            if len(key) == 1 and key.isalnum():
                answer.type(key)
            return None
        answer.close()
        return self._send() if answer.full else None

    def _send(self) -> Act:
        values = self._answer.values
        self._clear()
        return self._act(ANSWER, values)

    def _in_secret(self, key: str) -> Act | None:
        command, entry = ANSWER, self._answer
        if self._aside:
            offer, aside = self._aside
            if aside.full and key in DIGITS and not aside.grows_by(key):
                self._aside = None
            else:
                command, entry = offer.command, aside
        if not entry.slots:
            return None
        if key in ERASERS or key in (NOBODY, ESCAPE):
            entry.done, entry.text, self._aside = [], "", None
            return self._act(command)
        if key == ENTER:
            entry.close()
        sent = entry.type_blind(key) and (command == ANSWER or entry.full)
        if entry.full and not any(entry.grows_by(digit) for digit in DIGITS):
            self._aside = None
        return self._act(command, entry.values) if sent else None
