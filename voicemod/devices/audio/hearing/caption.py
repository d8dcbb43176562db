"""The line on the screen that says what was heard."""

from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Missed, Unsure
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import Language
from voicemod.words.understanding import in_one_breath


def caption(heard: Act | Unsure | Missed, prompt: Prompt, language: Language) -> str:
    """Empty where the words may be a secret: at a secret prompt, and at any that has been replaced."""
    if prompt.secret:
        return ""
    if isinstance(heard, Missed) and heard.withdrawn:
        return language.answers["cancel"][0]
    if isinstance(heard, Missed):
        return f"{language.wake.capitalize()}, ...?"
    act = heard.act if isinstance(heard, Unsure) else heard
    if act.prompt != prompt.id:
        return ""
    return "; ".join(_of_act(each, prompt, language) for each in in_one_breath(act))


def _of_act(act: Act, prompt: Prompt, language: Language) -> str:
    offer = next((each for each in (*prompt.offers, *prompt.follow_ups) if each.command == act.command), None)
    slots = offer.slots if offer else prompt.slots
    labels = {choice.value: choice.label for slot in slots for choice in slot.choices}
    values = ", ".join(labels.get(value, "?") for value in act.args)
    if offer:
        return f"{offer.label}: {values}" if values else offer.label
    return values or {ANSWER: language.answers["nobody"][0], CANCEL: language.answers["cancel"][0]}.get(
        act.command, ""
    )
