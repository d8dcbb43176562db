"""The table's questions and wishes. None makes a move, and a question of the moderator's own stands."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from voicemod.conductor.public.answers.record import Fact, facts_of
from voicemod.conductor.public.answers.wording import Answers
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.offers import MENU_OF_SUBJECTS, NO, YES
from voicemod.conductor.public.stage import FRESH, Question
from voicemod.conductor.public.wishes import Wishes
from voicemod.game.board import Board
from voicemod.game.events import Event
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Asked, Heard, Missed, Source
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Kind
from voicemod.protocol.views import PrivateAnswer
from voicemod.words.language import SHAPES, load_language
from voicemod.words.questions.subjects import Inquiry, Period, subjects

if TYPE_CHECKING:
    from voicemod.words.questions.matcher import Matcher

MOST_LINES = 14
"""Of a longer list, only the latest are told."""
DOUBT = 8.0
"""Seconds for which "Do you mean ...?" stands."""
_READY, _RETRY = 1.0, 0.25
"""Seconds for which a question waits for the sentence model, and after which a pipe's is tried again."""
_ON_ITS_WAY = 6.0
"""Seconds for which a private answer stays in its phone's messages, which it makes longer and so slower."""
_OWN = (
    *("record.voted", "record.claims", "record.seats", "record.neighbours", "record.scores", "alive.player"),
    *("out.how", "accused.by", "record.seconds", "record.votes", "wish.floor", "wish.pronounce"),
)
"""The subjects in which "I" is a player, and not anybody."""


@dataclass
class _Doubt:
    question: Inquiry
    prompt: int
    before: Question
    until: float = NEVER


class Questions:
    def __init__(self, talk: Conversation, game: PublicGame | None = None) -> None:
        self._talk, self._stage, self._game = talk, talk.stage, game
        self._wishes, self._subjects = Wishes(talk), subjects(talk.narrator.language)
        self._known: tuple[Board, list[Event]] | None = None
        self._seen = -1
        self._doubt: _Doubt | None = None
        self._doubts: dict[Seat, Inquiry] = {}
        self._cards: dict[Seat | None, tuple[str, ...]] = {}
        """Those of each asker's last question, for "can he do it twice?"."""
        self._replies: dict[Seat, tuple[PrivateAnswer, float]] = {}
        self._retry_at = NEVER
        self.has_examples = any(subject.examples for subject in self._subjects.values())
        """A host's own language may have none."""
        talk.answer = self.answer
        self._catch_up()

    @property
    def wake_at(self) -> float:
        return min(self._doubt.until if self._doubt else NEVER, self._wishes.wake_at, self._retry_at)

    def follow(self, *, paused: bool) -> None:
        """After each step. The board may run ahead of the voice, so answers rest on a copy that does not."""
        stage, doubt = self._stage, self._doubt
        self._retry_at = NEVER if stage.now >= self._retry_at else self._retry_at
        if stage.prompt.id != self._seen and not (paused or stage.question.busy):
            self._seen = stage.prompt.id
            self._catch_up()
        if doubt and not stage.backlog:
            doubt.until = min(doubt.until, stage.now + DOUBT * self._talk.room.stretch)
        if doubt and (stage.now >= doubt.until or stage.prompt.id != doubt.prompt):
            self.drop_doubt()
        if seat := self._wishes.next_speaker(paused=paused):
            if seat > 0:
                self._say("floor", seat)
            else:
                self._say("floor.done")

    def _catch_up(self) -> None:
        if self._game and (not self._known or self._known[1] != self._game.record):
            board = self._game.board
            self._known = copy.deepcopy(board, {id(board.table): board.table}), list(self._game.record)
            self._wishes.end_round()

    @property
    def _board(self) -> Board:
        return self._known[0] if self._known else Board(self._talk.table, set(self._talk.table.seats))

    @cached_property
    def _made(self) -> Answers:
        return Answers(self._talk)

    @property
    def _answers(self) -> Answers:
        if self._made.narrator.table is not self._talk.narrator.table:
            self._made.narrator.table = self._talk.narrator.table
        return self._made

    def _matcher(self, asked: Asked, patience: float) -> "Matcher":
        from voicemod.words.questions.matcher import matcher_for  # A start can do without it.

        language = load_language(asked.language) if asked.language else self._talk.narrator.language
        return matcher_for(language, self._talk.room.sentence_model, patience)

    def is_ready(self, asked: Asked) -> bool:
        """A pipe's question waits for the sentence model, so that it is answered the same way every time."""
        ready = asked.source is not Source.FILE or not self._matcher(asked, 0).is_loading
        self._retry_at = NEVER if ready else self._stage.now + _RETRY
        return ready

    def meaning(self, asked: Asked) -> Inquiry | None:
        # A phone's does not wait, for that would show in the frames of all the others.
        return self._matcher(asked, 0 if asked.sender else _READY).match(asked.text, self._talk.table)

    def take(self, question: Inquiry | None, source: Source, *, public: bool) -> Act | Missed | None:
        """What was said aloud, or typed on the shared keys. Gives what is left for the flow."""
        stage = self._stage
        self.drop_doubt()
        if not public:
            if question and question.sure and (source is Source.KEYS or not self._talk.room.night_voice):
                self._wishes.tune(question.subject)  # In silence, for any word would shorten a window.
            return None
        asking = bool(stage.prompt.slots) and stage.prompt.slots[0].kind is not Kind.GO
        if not question or not question.sure:
            if asking or stage.question.busy:
                return Missed()  # A "yes" to another question could be taken for the answer to this one.
            stage.cut()
            if question:
                self._ask_whether(question)
            else:
                self._say("unknown")
            return None
        if act := self._command(question, source):
            return act
        if not stage.question.busy or question.subject == "wish.hush":
            stage.cut()
        lines = self._lines(question)
        if asking and question.subject != "help.now":
            lines.append(self._talk.narrator.label(stage.prompt.question))
        if question.tunes and question.subject.endswith(".again"):
            stage.repeat()
        stage.say(*lines)
        if asking:
            self._talk.interruptions += 1
            stage.pose(stage.question)
        return None

    def take_privately(self, asked: Asked, card: str, *, public: bool) -> Act | None:
        """What was typed on the phone that holds `card`. The room learns of it only if it is a wish."""
        seat, question, act = asked.sender, self._meaning_on_a_phone(asked, card), None
        assert seat
        if not question or question.subject == "help":
            lines = [self._line("unknown")]
        elif not question.sure:
            self._doubts[seat], lines = question, [self._unsure(question)]
        elif question.subject == "look":
            lines = [self._talk.line("look.phone", seat)]
        elif not self._subjects[question.subject].acts:
            lines = self._lines(question, seat)
        elif not public:
            lines = [self._talk.line("refused.not_now")]
        else:
            lines, act = [self._line("passed_on")], self._command(question, Source.PHONE)
            aloud = [] if act else self._lines(question)
            self._stage.answer(*aloud)
        self._reply(seat, lines)
        return act and replace(act, sender=seat)

    def _meaning_on_a_phone(self, asked: Asked, card: str) -> Inquiry | None:
        seat, language = asked.sender or 0, load_language(asked.language or self._talk.narrator.language.id)
        doubt, word = self._doubts.pop(seat, None), asked.text.casefold().strip(" .!¡")
        if doubt and word in (YES, *language.answers[YES]):
            return replace(doubt, sure=True)
        if doubt and word in (NO, *language.answers[NO]):
            return None
        if not (question := self.meaning(asked)) or not question.first_person:
            return question
        if question.subject in _OWN and seat not in question.players:
            return replace(question, players=(seat, *question.players))
        if question.subject.startswith("explain") and card and not question.cards:
            return replace(question, cards=(card,))
        return question

    def answer_for(self, seat: Seat) -> PrivateAnswer | None:
        answer, given = self._replies.get(seat, (None, 0))
        stands = seat in self._doubts and not self._stage.dark
        return answer if stands or abs(self._stage.now - given) < _ON_ITS_WAY else None

    @property
    def is_in_doubt(self) -> bool:
        return bool(self._doubt)

    def settle_doubt(self, act: Heard) -> Heard | None:
        """Anything ends "Do you mean ...?". Gives what is left for the flow."""
        doubt = self._doubt
        assert doubt
        self.drop_doubt()
        if not isinstance(act, Act) or act.command not in (ANSWER, CANCEL):
            return act
        if act.args == (YES,):
            return self.take(replace(doubt.question, sure=True), act.source, public=True)
        self._stage.cut()
        self._say("unknown")
        return None

    def answer(self, act: Act) -> bool:
        """Whether the act is a whole question. The answer leaves the prompt as it is."""
        if act.command == "help":
            self._stage.answer(*self._help())
        elif "asks" not in SHAPES.get(act.command, {}) or (
            SHAPES[act.command].get("slots") and not any(act.args)
        ):
            return False
        elif act.command not in MENU_OF_SUBJECTS:
            self._stage.answer(*self._lines(Inquiry(act.command, cards=act.args[:1])))
        elif act.sender and not self._subjects[act.args[0]].acts:
            self._reply(act.sender, self._lines(Inquiry(act.args[0], period=Period.EVERY), act.sender))
        else:
            self._stage.answer(*self._lines(Inquiry(act.args[0], period=Period.EVERY)))
        return True

    def _command(self, question: Inquiry, source: Source) -> Act | None:
        """A subject that has a command's name and no answer gives that command."""
        name, prompt = question.subject, self._stage.prompt
        if (
            name not in SHAPES
            or "asks" in SHAPES[name]
            or (name in ("recap", "help", "resume") and not prompt.offer(name))
        ):
            return None
        names = tuple(map(self._talk.table.name, question.players[:1])) or ("",)
        return Act(name, names if SHAPES[name].get("slots") else (), prompt.id, source)

    def _lines(self, question: Inquiry, sender: Seat | None = None) -> list[Line]:
        subject, board = self._subjects[question.subject], self._board
        if subject.id in ("help", "resume"):
            question = Inquiry("help.now")
        if subject.needs_a_card and not question.cards and not question.first_person:
            question = replace(question, cards=self._cards.get(sender, ()))
        self._cards[sender] = question.cards
        tags = self._wishes.grant(question, board) if subject.acts else ()
        record = list(facts_of(self._known[1], board.table)) if self._known else []
        lines = self._answers.to(question, board, record, *tags)
        if (
            len(lines) > MOST_LINES
            and subject.id.startswith(("recap", "record.", "accused."))
            and "seats" not in subject.id
        ):
            return [*lines[-MOST_LINES:], self._line("more")]
        return lines

    def _line(self, key: str, *seats: Seat) -> Line:
        return self._answers.line(f"answer.{key}", Fact(seats=seats), self._board)

    def _say(self, key: str, *seats: Seat) -> None:
        self._stage.say(self._line(key, *seats))

    def _reply(self, seat: Seat, lines: list[Line]) -> None:
        serial = self._replies[seat][0].serial + 1 if seat in self._replies else 1
        answer = PrivateAnswer(serial, tuple(line.text for line in lines), seat in self._doubts)
        self._replies[seat] = answer, self._stage.now

    def _unsure(self, question: Inquiry) -> Line:
        title = self._answers.title(question, self._board)
        if self._subjects[question.subject].acts or question.subject.startswith("chat."):
            return title
        return self._answers.line("answer.unsure", Fact(texts={"text": title.text}), self._board)

    def _ask_whether(self, question: Inquiry) -> None:
        stage, line = self._stage, self._unsure(question)
        before = stage.question
        stage.say(line)
        prompt = replace(stage.prompt, question=line.text, slots=(self._talk.offers.yes_or_no(),), expects=())
        stage.pose(Question(prompt, frozenset(), fresh_after=FRESH))
        self._doubt = _Doubt(question, stage.prompt.id, before)

    def drop_doubt(self, unless: object = None) -> None:
        """It stays for an act, which may be its answer."""
        if isinstance(unless, Act):
            return
        doubt, self._doubt = self._doubt, None
        if doubt and self._stage.prompt.id == doubt.prompt:
            self._stage.pose(doubt.before)

    def _help(self) -> Iterator[Line]:
        line, offers, living = self._talk.line, self._stage.prompt.offers, sorted(self._board.living)
        commands = {offer.command for offer in offers}
        if "second" in commands:
            yield line("help.second")
        if "nominate" in commands:
            yield line("help.day", living[0], living[-1])
        elif "call_vote" in commands:
            yield line("help.trial")
        keyed = sorted((offer for offer in offers if offer.key), key=lambda o: (not o.key.isdigit(), o.key))
        names = (o.key if o.key.isdigit() else self._talk.narrator.text(f"key.{o.key}") for o in keyed)
        keys = [line("help.key", text=name, other=o.label) for name, o in zip(names, keyed, strict=True)]
        if not self._talk.room.hands_free:
            yield joined([line("help.keys"), *keys])
