"""One confidence for a guess, from all the evidence: logistic models that a training script fits."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from voicemod.base.yamltext import read_plain

WEIGHTS = Path(__file__).with_name("confidence.yaml")
UNFITTED = {"bias": -2.0, "lead": 1.5, "before": 0.1, "after": 0.1}
"""For Vosk, which has no measured model. It acts on a clear lead, and no more is known."""
BARE, STANDS_OUT = "answer", "standing out"

Evidence = Mapping[str, float]


@cache
def _weights() -> dict[str, dict[str, float]]:
    tables = read_plain(WEIGHTS)
    return {kind: {name: float(weight) for name, weight in table.items()} for kind, table in tables.items()}


def confidence(kind: str, language: str, evidence: Evidence) -> float:
    """The probability that a guess is what was meant. `kind` names the engine and how the sentence began.

    A bare answer must be read rightly and be meant for the moderator, which are weighed apart: the table's
    own "yes" is as clear as any.
    """
    meant = _probability(STANDS_OUT, evidence) if kind.endswith(BARE) else 1
    own = f"{language} {kind}"  # A language with no table of its own takes English's.
    return _probability(own if own in _weights() else kind, evidence) * meant


def _probability(table: str, evidence: Evidence) -> float:
    weights = _weights().get(table, UNFITTED)
    if evidence.get("button") and "button" not in weights:
        weights = UNFITTED  # Its doubts are mostly whether the moderator was meant, which the button settles.
    odds = weights["bias"] + sum(weights.get(name, 0) * value for name, value in evidence.items())
    return 1 / (1 + math.exp(min(-odds, 50)))
