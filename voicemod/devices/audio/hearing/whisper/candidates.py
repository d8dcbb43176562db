"""Weighing the sentences of the guided search and of the free reading against each other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voicemod.devices.audio.hearing.engine import Guess
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.protocol.inputs import Heard, Missed
from voicemod.words.understanding import Understanding, is_part_of

UNLISTED = 1.0
"""In nats: what a sentence costs for not being the grammar's. There are far more such to fit by chance."""
UNEXPLAINED = 0.3
"""What a sentence costs for each letter that it leaves unread, or that the free reading has more."""
DROPPED, DROPPED_BY_YES_OR_NO = 1, 2
"""A sentence that is this many letters short of a free reading with a "not" in it may have left that out,
as "I nominate Noah" is of "I nominate no one"."""


@dataclass(frozen=True)
class Candidate:
    route: Route
    text: str
    letters: int
    meant: Understanding
    mended: bool = False


def guesses(
    listed: Sequence[Candidate], written: Sequence[Candidate], seconds: float, dropped: int
) -> tuple[Guess, ...]:
    """One for each meaning, the best first. `listed` are the grammar's, and `written` the free reading's."""
    first, likeliest = written[0], max(each.route.odds for each in written)
    in_grammar = {each.meant.heard for each in listed}
    best: dict[Heard, Guess] = {}
    for candidate, cost in (*((each, 0.0) for each in listed), *((each, UNLISTED) for each in written)):
        heard, route = candidate.meant.heard, candidate.route
        unexplained = max(0, first.letters - candidate.letters)
        agrees = heard == first.meant.heard
        if heard is None or heard == Missed() or (first.meant.wary and not agrees and unexplained >= dropped):
            continue
        if not agrees and first.meant.heard and is_part_of(heard, first.meant.heard):
            continue  # "Then seconds" is a poor way to write "Ben seconds", and no other meaning.
        # A free reading would earn credit for each word that it garbles.
        credit = min(route.credit, first.route.credit) if cost else route.credit
        unread = (1 - candidate.meant.fit) * candidate.letters
        score = route.odds + credit - cost - UNEXPLAINED * (unexplained + unread)
        evidence = {
            "score": min(route.score, 4),
            "odds": max(route.odds, -15),
            "fall": min(route.fall, 12),
            "fit": candidate.meant.fit,
            "letters": math.log(1 + candidate.letters),
            "too_short": min(max(0, 7 * (seconds - 0.5) - candidate.letters), 10),
            "unlisted": heard not in in_grammar,
            "behind_free": min(max(0, likeliest - route.odds), 12),
            "unexplained": min(unexplained, 20),
            "word_unexplained": unexplained >= 3 and not agrees,
            "invented": min(max(0, candidate.letters - first.letters), 12),
            "free_agrees": agrees,
            "mended": agrees and first.mended,
            "free_differs": not agrees and first.meant.heard not in (None, Missed()),
            "free_addressed": first.meant.addressed,
        }
        if heard not in best or score > best[heard].score:
            best[heard] = Guess(heard, score, evidence, candidate.text)
    return tuple(sorted(best.values(), key=lambda guess: -guess.score))
