"""The pad's inverse: which keys give an act."""

from voicemod.devices.keys.names import ENTER, NOBODY, SPACE
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, SKIP, Act
from voicemod.protocol.prompts import Kind, Prompt, Slot

_FIXED = {SKIP: ENTER, CANCEL: "-", PRESS: SPACE}


def keys_for(act: Act, prompt: Prompt) -> tuple[str, ...]:
    """The keys of a number pad whose last act is this one, when nothing has been keyed yet.

    Outside a secret prompt an offer has its key alone, and the moderator then asks for the arguments.
    Raises `ValueError` if no keys give the act, as for an offer that is reached through a menu.
    """
    if act.command in _FIXED:
        return (_FIXED[act.command],)
    if act.command == ANSWER:
        if not prompt.slots or not (act.args or prompt.optional or prompt.secret):
            raise ValueError("this prompt takes no such answer")
        return _fill(prompt.slots, act.args, prompt.secret)
    for offer in prompt.offers:
        if offer.command == act.command and offer.key:
            blind = prompt.secret and offer.slots
            return (offer.key, *(_fill(offer.slots, act.args, secret=True) if blind else ()))
    raise ValueError(f"{act.command} has no key at this prompt")


def _fill(slots: tuple[Slot, ...], values: tuple[str, ...], secret: bool) -> tuple[str, ...]:
    if not values:
        return (NOBODY,)
    if slots[0].kind is Kind.GO:
        return (ENTER,)
    keys: list[str] = []
    for at, value in enumerate(values):
        slot = slots[min(at, len(slots) - 1)]
        numbers = {choice.value: choice.number for choice in slot.choices}
        if value not in numbers:
            raise ValueError(f"{value} is not a choice")
        keys += str(numbers[value])
        if slot.kind is not Kind.YESNO:
            keys.append(ENTER)
    return (*keys, ENTER) if slots[-1].many and not secret else tuple(keys)
