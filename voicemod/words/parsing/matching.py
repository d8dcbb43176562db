"""Finding every stretch of a sentence that a template fits, and the cheapest way to cover the whole."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicemod.words.parsing.automaton import AutomatonState, Label
from voicemod.words.parsing.tokens import ASKED, BREAK

INFLECTED = 0.01
"""So that a template with the very word beats one with its stem."""
MOST_COST, MOST_STRANGERS = 2.5, 3


class Mention(NamedTuple):
    """Words that may stand for a value."""

    kind: str
    values: tuple[str, ...]
    """One, but for a list of players."""
    start: int
    end: int
    cost: float = 0
    rival: str = ""
    """Another guest whom the words fit about as well."""


class Skip(NamedTuple):
    """Words that may be passed over inside a template."""

    end: int
    cost: float = 0
    stranger: bool = False
    """Only some commands put up with it."""
    negates: bool = False
    filler: bool = False
    subject: bool = False
    """It says who acts, so it may not come after a name: "Ben, I nominate him"."""


Fills = tuple[tuple[int | None, Mention], ...]


@dataclass(frozen=True)
class Piece:
    """A stretch of a sentence, and what it was taken for."""

    label: Label
    start: int
    end: int
    loss: float = 0
    """How much of it is not accounted for, in words."""
    fills: Fills = ()
    strangers: tuple[int, ...] = ()
    negated: bool = False
    price: float = 0
    """What choosing it costs besides."""


def find(
    root: AutomatonState,
    forms: Sequence[Sequence[str]],
    mentions: Sequence[Sequence[Mention]],
    skips: Sequence[Sequence[Skip]],
) -> Iterator[Piece]:
    """Each list has an entry for each token: its word and stems, and what begins at it."""
    Path = tuple[AutomatonState, int, Fills, tuple[int, ...], bool, bool]
    paths: list[dict[Path, float]] = [{} for _ in range(len(forms) + 1)]
    opened = root.after(BREAK) if BREAK in root.symbols else None
    for at, words in enumerate(forms):
        paths[at][root, at, (), (), False, False] = 0
        for (state, start, fills, strangers, negated, skipped), cost in paths[at].items():
            steps = [
                (state.after(word), at + 1, fills, cost + INFLECTED * (word is not words[0]))
                for word in words
                # A template's comma is next to its words, so ", what ," does not take every question.
                if word in state.symbols and not (skipped and word in (BREAK, ASKED))
            ]
            for mention in mentions[at]:
                for slot in state.blanks.get(mention.kind, ()):
                    after = state.after((mention.kind, slot))
                    steps.append((after, mention.end, (*fills, (slot, mention)), cost + mention.cost))
            onward = []
            for after, end, filled, total in steps:
                for label in after.labels:
                    yield Piece(label, start, end, total, filled, strangers, negated)
                if after.symbols:
                    onward.append((end, (after, start, filled, strangers, negated, False), total))
            for skip in skips[at] if start < at else ():
                if state is opened and not skip.filler:
                    continue
                passed = (*strangers, at) if skip.stranger else strangers
                if len(passed) <= MOST_STRANGERS and not (skip.subject and fills):
                    onward.append(
                        (
                            skip.end,
                            (
                                state,
                                start,
                                fills,
                                passed,
                                negated or skip.negates,
                                skipped or words[0] != ASKED,
                            ),
                            cost + skip.cost,
                        )
                    )
            for end, path, total in onward:
                if total < paths[end].get(path, MOST_COST):
                    paths[end][path] = total


def cheapest(pieces: Iterable[Piece], length: int) -> list[Piece]:
    """Pieces that cover the sentence end to end. Every token needs one of its own to fall back on."""
    best: dict[int, tuple[float, Piece | None]] = {0: (0, None)}
    for piece in sorted(pieces, key=lambda piece: piece.start):
        total = best[piece.start][0] + piece.loss + piece.price
        if piece.end not in best or total < best[piece.end][0] - 1e-9:
            best[piece.end] = total, piece
    cover = []
    while last := best[length][1]:
        cover.append(last)
        length = last.start
    return cover[::-1]
