"""Putting a misread word right. The templates say what would make sense, and Whisper whether it fits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.near_words import Variant
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.protocol.inputs import Act, Missed
from voicemod.protocol.prompts import Prompt
from voicemod.words.understanding import Understanding, in_one_breath

TRIED, WEIGHED = 30, 4
"""How many variants are read by the templates, and how many of those by Whisper."""
FOR_A_WORD, FOR_A_NAME = 3.5, 6.5
"""In nats: how much less likely than the transcript Whisper may find a variant."""
UNDERSTOOD = 0.9
BLANK = 0.05
"""What each value that is left unnamed takes off a sentence's sense."""

Weigh = Callable[[Sequence[str]], list[Route]]


@dataclass(frozen=True)
class Transcript:
    text: str
    route: Route
    meant: Understanding


def mend(read: Transcript, expectation: Expectation, weigh: Weigh) -> list[Transcript]:
    """The variants of a transcript that make more sense and fit the sound, the likeliest first."""
    prompt = expectation.prompt
    meanings = {variant: expectation.understand(variant.text) for variant in _variants(read, expectation)}
    better = [
        variant
        for variant, meant in meanings.items()
        if _improves(meant, read.meant, prompt) and not _explains_away(variant, meant, expectation)
        if not (read.meant.inquires and expectation.is_move(meant.heard))
    ]
    better = sorted(better, key=lambda variant: -round(_sense(meanings[variant], prompt), 1))[:WEIGHED]
    if not better:
        return []
    fitting = [
        Transcript(variant.text, route, meanings[variant])
        for variant, route in zip(better, weigh([variant.text for variant in better]), strict=False)
        if route.odds > read.route.odds - (FOR_A_NAME if variant.by_name else FOR_A_WORD)
    ]
    return sorted(fitting, key=lambda each: -each.route.odds)


def _variants(read: Transcript, expectation: Expectation) -> list[Variant]:
    meant, prompt = read.meant, expectation.prompt
    understood = _sense(meant, prompt) >= UNDERSTOOD
    if understood and not _blanks(meant, prompt):
        return []
    if expectation.opening is Opening.ANSWER or not meant.addressed:
        return []  # Any remark is near some answer, and "moderation" is near the wake word.
    return expectation.near_words.variants(read.text, only_names=understood or meant.wary)[:TRIED]


def _improves(new: Understanding, old: Understanding, prompt: Prompt) -> bool:
    return new.wary >= old.wary and new.heard != old.heard and _sense(new, prompt) > _sense(old, prompt)


def _explains_away(variant: Variant, meant: Understanding, expectation: Expectation) -> bool:
    """The command was whole a clause earlier, so the misread word may have been taking it back."""
    earlier = re.match(r".*[,.?!]", variant.text[: variant.start])
    return earlier is not None and expectation.understand(earlier[0]).heard == meant.heard


def _sense(meant: Understanding, prompt: Prompt) -> float:
    return 0 if meant.heard in (None, Missed()) else meant.fit - BLANK * _blanks(meant, prompt)


def _blanks(meant: Understanding, prompt: Prompt) -> int:
    """How many of its values are left unnamed, as the seconder is in "then seconds"."""
    acts = in_one_breath(meant.heard) if isinstance(meant.heard, Act) else []
    own = {offer.command for offer in (*prompt.offers, *prompt.follow_ups) if offer.own}
    return sum(act.args.count("") if act.args else act.command in own for act in acts)
