"""What was heard, written as `voicemod hear` prints it."""

from collections.abc import Iterable

from voicemod.game.notation import as_word
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Asked, Heard, Missed, Unsure
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import Language
from voicemod.words.understanding import in_one_breath, missing

AGAIN = "again, please?"
UNNAMED = "?"


def transcribe(
    results: Iterable[Heard | Asked], prompt: Prompt, language: Language
) -> tuple[list[str], list[str]]:
    """What the moderator would act on or read back, and what it would ask."""
    heard: list[str] = []
    asked: list[str] = []
    for result in results:
        if isinstance(result, Unsure):
            asked.append(f"{' or '.join(between or UNNAMED for between in result.between)}?")
        elif isinstance(result, Asked):
            asked.append(AGAIN)
        elif isinstance(result, Missed):
            asked += [] if result.withdrawn else [AGAIN]
        else:
            for act in in_one_breath(result):
                if question := _question(act, prompt, language):
                    asked.append(question)
                    break
                heard += written(act, prompt)
    return heard, asked


def written(act: Act, prompt: Prompt) -> list[str]:
    """An answer as its value, and a command as the moves of a game file."""
    if act.command in (ANSWER, CANCEL):
        return list(act.args)
    offer = prompt.offer(act.command) or next(o for o in prompt.follow_ups if o.command == act.command)
    words = [as_word(word) if word else UNNAMED for word in act.args]
    words += [UNNAMED for slot in offer.slots[len(words) :] if slot.unnamed]
    if act.command == "try":
        nominator, seconder, accused = words
        return [f"nominate {nominator} {accused}", f"second {seconder}"]
    return [" ".join([act.command, *words])]


def _question(act: Act, prompt: Prompt, language: Language) -> str:
    if slot := missing(act, prompt, language):
        return slot.question
    offer = prompt.offer(act.command)
    slots = offer.slots if offer else ()
    named = [value for value in act.args if value]
    given = ((slots[min(at, len(slots) - 1)], value) for at, value in enumerate(act.args) if value and slots)
    twice = offer is not None and offer.distinct and len(set(named)) < len(named)
    return AGAIN if twice or not all(slot.choice(value) for slot, value in given) else ""
