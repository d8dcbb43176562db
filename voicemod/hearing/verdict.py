"""The choice between acting on a reading, asking which of two players was meant, and staying silent."""

from voicemod.hearing.engine import SURE, Reading
from voicemod.hearing.grammar import Meaning
from voicemod.protocol.inputs import Act, Source, Unsure


def verdict(reading: Reading, prompt: int, doubt: float = 0) -> Act | Unsure | None:
    guesses = sorted(reading.guesses, key=lambda guess: -guess.score)
    if not guesses or guesses[0].score < doubt:
        return None
    best = guesses[0].meaning
    for guess in guesses:  # the first words of a sentence always fit about as well as the whole
        if guess.score > guesses[0].score - 2 * SURE and _is_part_of(best, guess.meaning):
            best = guess.meaning
    rivals = (guess.meaning for guess in guesses if guess.score > guesses[0].score - SURE)
    rival = next((meaning for meaning in rivals if not _is_part_of(meaning, best)), None)
    if rival is None:
        return Act(best.command, best.args, prompt, Source.VOICE)
    if rival.command != best.command or len(rival.args) != len(best.args):
        return None
    slots = [slot for slot, value in enumerate(best.args) if value != rival.args[slot]]
    if len(slots) > 1:
        return None
    args = tuple("" if slot in slots else value for slot, value in enumerate(best.args))
    between = (best.args[slots[0]], rival.args[slots[0]])
    return Unsure(Act(best.command, args, prompt, Source.VOICE), slots[0], between)


def _is_part_of(meaning: Meaning, whole: Meaning) -> bool:
    """ "Cleo seconds" does not contradict "Cleo seconds Ben"."""
    return meaning.command == whole.command and whole.args[: len(meaning.args)] == meaning.args
