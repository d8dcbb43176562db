"""From a question to the lines that answer it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby

from voicemod.base.languages import DEFAULT
from voicemod.conductor.public.answers.moment import MomentAnswers
from voicemod.conductor.public.answers.record import Fact
from voicemod.conductor.public.conversation import Conversation
from voicemod.game.board import Board, Phase
from voicemod.protocol.line import Line
from voicemod.protocol.translatable import Translatable, translated
from voicemod.words.language import Language, load_language
from voicemod.words.narrator import Narrator
from voicemod.words.questions.subjects import QUOTE, SHARED, Inquiry, Subject, subjects
from voicemod.words.questions.traits import traits_of
from voicemod.words.script import Script

OTHERWISE = "otherwise"
"""The condition that no line of this answer has been said so far."""
_SENTENCE = re.compile(r"(^[¿¡]?|[.?!] [¿¡]?)(\w)")


class AnswerScript(Script):
    """A script with the answers' lines too. They are not in the room's own, which is all rendered ahead."""

    def in_language(self, language: str) -> Script:
        return _with_answers(super().in_language(language))


@cache
def _lines_in(language: Language) -> dict[str, str]:
    lines = dict(language.words(SHARED).get("lines", {}))
    for name, subject in subjects(language).items():
        lines |= {f"{name}: {condition}": text for condition, text in subject.answer.items()}
        lines |= {f"{name}: title": next(iter(subject.examples), ""), f"{name}: label": subject.label}
    return {key: text for key, text in lines.items() if text}


def _with_answers(script: Script) -> Script:
    own = script.with_lines(_lines_in(load_language(DEFAULT)) | _lines_in(script.language))
    return AnswerScript(own.language, own.lines, own.forms, own.optional, own.name)


class Answers:
    def __init__(self, talk: Conversation) -> None:
        self._talk, self._subjects = talk, subjects(talk.narrator.language)
        self.narrator = Narrator(_with_answers(talk.script), talk.narrator.table)

    def line(self, key: str, fact: Fact, board: Board) -> Line:
        texts, narrator = dict(fact.texts), self.narrator
        if fact.round is not None:
            today = fact.round == board.round and board.phase is not Phase.NIGHT
            when = "night" if "by_night" in fact.tags else "today" if today else "day"
            texts["when"] = narrator.text(f"when.{when}", numbers=(fact.round,))
        line = narrator.line(key, *fact.seats, card=fact.card, numbers=fact.numbers, turn=0, **texts)
        # A card's article may open a sentence. The script's own lines stay as a host has written them.
        text = Translatable(_cased(line.text), lambda language: _cased(translated(line.text, language)))
        return line if key in self._talk.narrator.script.lines else replace(line, text=text)

    def title(self, question: Inquiry, board: Board) -> Line:
        card = self._card(self._subjects[question.subject], question, board) or board.table.roles.plain(False)
        return self.line(f"{question.subject}: title", Fact(card=card), board)

    def to(self, question: Inquiry, board: Board, record: list[Fact], *tags: str) -> list[Line]:
        """`tags` are conditions that hold."""
        lines: list[Line] = []
        for name in (each for each in (question.subject, question.also) if each in self._subjects):
            subject = self._subjects[name]
            card = self._card(subject, question, board)
            about = replace(question, cards=question.cards or ((card,) if card else ()))
            moment, fact = (
                MomentAnswers(about, board, record, self.narrator, self._talk),
                Fact(frozenset(tags), card=card),
            )
            if subject.needs_a_card and not card:
                if not (lines or question.also):
                    lines.append(self.line("answer.which_card", fact, board))
                continue
            lines += self._lines(subject, moment, fact, board)
            if name.startswith("explain.") and not moment.in_game(fact):
                lines.append(self.line("answer.absent", fact, board))
        return list(dict.fromkeys(lines))

    def _card(self, subject: Subject, question: Inquiry, board: Board) -> str:
        """The first named that it can be about. One about a trait needs none: a card with that is meant."""
        roles = board.table.roles
        named = sorted((roles[card] for card in question.cards), key=lambda role: not role.special)
        if subject.trait:
            fitting = (role for role in (*named, *board.table.in_play, *roles.values()))
            return next((role.id for role in fitting if subject.trait in traits_of(role)), "")
        return named[0].id if named else ""

    def _lines(self, subject: Subject, moment: MomentAnswers, start: Fact, board: Board) -> Iterator[Line]:
        """Neighbouring lines with the same first condition are said together, fact by fact."""
        said = False
        for first, keys in groupby(subject.answer, key=lambda key: key.split(",")[0]):
            group = list(keys)
            for fact in [start] if first == OTHERWISE else moment.test(first, start):
                for key in group:
                    facts = [] if first == OTHERWISE and said else [fact]
                    for condition in key.split(", ")[1:]:
                        facts = [found for each in facts for found in moment.test(condition, each)]
                    said, text = said or bool(facts), subject.answer[key]
                    name = text[1:] if text.startswith(QUOTE) else f"{subject.id}: {key}"
                    yield from (self.line(name, each, board) for each in facts if text)


def _cased(text: str) -> str:
    return _SENTENCE.sub(lambda found: found[1] + found[2].upper(), text)
