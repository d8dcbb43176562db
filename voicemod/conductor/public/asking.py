"""Questions in the open: filling a command's blanks, reading back, and scanning for one switch."""

from collections.abc import Sequence
from dataclasses import replace

from voicemod.conductor.public.conversation import TRIES, Conversation
from voicemod.conductor.public.flow import NEVER, Admitted, Flow, Superseded, TypedMove
from voicemod.conductor.public.offers import ALWAYS, YES
from voicemod.conductor.public.stage import FRESH, Question
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, Act, Missed, Source, Unsure
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.protocol.translatable import concatenated

PATIENCE = 20.0
"""Seconds for which a question stands."""
_SCANS = 2
_LISTED = (Kind.CARD, Kind.ITEM)
_HINTED = (Kind.YESNO, Kind.PLAYER, Kind.NUMBER)
_BEFORE_REPEAT, _AFTER_REPEAT = 0.35, 0.5
"""Shares of a question's patience. Saying it again takes the rest."""

Values = tuple[str, ...]


def ask(
    talk: Conversation,
    question: Line,
    slot: Slot,
    sender: Seat | None = None,
    *,
    optional: bool = False,
    patience: float = PATIENCE,
    about: Sequence[Line] = (),
    expects: tuple[str, ...] = (),
    seconded: bool = False,
    guarded: bool = True,
) -> Flow[Values | None]:
    """`None` if the table backs out or says nothing. Raises `Superseded` if it gives another command.

    The commands that were on offer stay so, though while it is `guarded` no phone gets them but the `sender`,
    if a phone began this. Only that one answers; or, for a question that must be `seconded`, anyone else.
    Otherwise any living player does. The table's own questions are answered, and leave it standing.
    `about` is said first, and stands with the question on the screens, for those who read can answer at once.
    """
    stage, lines = talk.stage, (*about, question)
    prompt = Prompt(0, joined(lines).text, (slot,), stage.prompt.offers or ALWAYS, optional, expects=expects)
    by_voice = talk.equipment.hears and (seconded or not sender)
    if slot.kind is Kind.YESNO and by_voice and talk.equipment.noisy:
        prompt, lines = replace(prompt, firm=True), (*about, with_wake_word(talk, question))
    stage.say(*lines)
    if talk.room.by_ear and slot.kind in _LISTED and not talk.room.scan and not sender:
        options = (talk.line("ask.option", numbers=(c.number,), text=c.label) for c in slot.choices)
        stage.say(*options)
    asked = Question(
        prompt,
        talk.display.living,
        phones_ask=concatenated(" ", (line.on_phones or line.text for line in (*about, question))),
        guarded=guarded,
        asker=sender,
        fresh_after=FRESH if slot.kind is Kind.YESNO else 0,
    )
    if sender and not seconded:
        asked = replace(asked, only=frozenset({sender}), whose=sender)
    patience += talk.equipment.scanning_time([slot])
    failures, against, standing = 0, set[Seat](), False
    while True:
        if not standing:  # Posing it anew would turn away the answers that are on their way.
            stage.pose(asked)
        heard = yield from (
            scan(talk) if talk.room.scan else _listen(talk, question, patience, by_voice=by_voice)
        )
        standing = isinstance(heard, Act) and heard.source is Source.PHONE
        if isinstance(heard, TypedMove):
            raise Superseded
        if isinstance(heard, Unsure):
            heard = yield from clarify(talk, heard)
        if isinstance(heard, Missed) and not heard.withdrawn:
            failures += 1
            hint = talk.line(_hint(slot, failures))
            stage.say(with_wake_word(talk, hint) if prompt.firm and failures < TRIES else hint)
        elif not isinstance(heard, Act) or heard.command == CANCEL:
            return None
        elif heard.command != ANSWER:
            if not talk.answer(heard):
                raise Superseded(heard)
            if not standing:  # A key or a voice has cut it short.
                stage.say(*lines)
        elif not all(map(slot.choice, heard.args)) or not (heard.args or optional):
            fault = "ask.range" if slot.kind is Kind.NUMBER else "refused.not_offered"
            stage.say(talk.line(fault, numbers=(slot.choices[-1].number,)), question)
        elif not heard.sender or _settles(talk, heard, against, read_back=bool(about)):
            talk.answered_by = heard.sender
            return heard.args


def _settles(talk: Conversation, answer: Act, against: set[Seat], *, read_back: bool) -> bool:
    """Whether a phone's answer ends the question. Another's read-back takes one yes, or two noes."""
    question, seat, yes = talk.stage.question, answer.sender, answer.args == (YES,)
    assert seat
    if not read_back or seat == question.asker:
        if yes and seat == question.asker and not question.whose:
            return False
        talk.stage.cut()
    elif yes:
        talk.stage.cut()
        talk.say(
            "answer.by.both" if question.asker else "answer.by.yes", *filter(None, [question.asker, seat])
        )
    elif seat not in against:
        against.add(seat)
        if len(against) > 1:
            talk.stage.cut()
        talk.say("answer.by.no" if len(against) > 1 else "answer.by.no.first", seat)
    return yes or not read_back or seat == question.asker or len(against) > 1


def _hint(slot: Slot, failures: int) -> str:
    if failures >= TRIES:
        return "ask.keys.yesno" if slot.kind is Kind.YESNO else "ask.keys.number"
    return f"ask.again.{slot.kind}" if slot.kind in _HINTED else "ask.again"


def with_wake_word(talk: Conversation, question: Line) -> Line:
    """A question as it is repeated."""
    return joined([question, talk.line("ask.wake")]) if talk.equipment.hears else question


def _listen(talk: Conversation, question: Line, patience: float, *, by_voice: bool) -> Flow[Admitted | None]:
    """A bare answer counts only in its first seconds, so the question comes again and says what to do."""
    seconds = patience * talk.room.stretch
    if not (by_voice and patience >= PATIENCE):
        return (yield from talk.listen(seconds))
    if heard := (yield from talk.listen(seconds * _BEFORE_REPEAT)):
        return heard
    talk.stage.say(with_wake_word(talk, question), repeatable=False)
    return (yield from talk.listen(seconds * _AFTER_REPEAT))


def clarify(talk: Conversation, unsure: Unsure) -> Flow[Act | Missed | None]:
    """Ask which of two was meant."""
    act, prompt = unsure.act, talk.stage.prompt
    offer = prompt.offer(act.command)
    slots = offer.slots if offer else prompt.slots
    slot = slots[min(unsure.slot, len(slots) - 1)] if slots else None
    choices = tuple(filter(None, map(slot.choice, unsure.between))) if slot else ()
    if slot is None or slot.kind is Kind.YESNO or len(choices) < 2:
        return Missed()
    question = talk.line("ask.between", text=choices[0].label, other=choices[1].label)
    # Names that were confused once would be again, so their seats are given too.
    if slot.kind is Kind.PLAYER:
        seats = tuple(choice.number for choice in choices)
        question = talk.line("ask.between.seats", *seats, numbers=seats)
    values = yield from ask(talk, question, replace(slot, choices=choices, many=False))
    if not values:
        return None
    return replace(act, args=(*act.args[: unsure.slot], values[0], *act.args[unsure.slot + 1 :]))


def fill(talk: Conversation, offer: Offer, act: Act) -> Flow[Values | None]:
    """The act's arguments, with those that are missing asked for. `None` if that came to nothing.

    An unnamed player's is empty.
    """
    values: list[str] = []
    for index, slot in enumerate(offer.slots):
        given: Values | None = tuple(filter(None, act.args[index : None if slot.many else index + 1]))
        if not given and slot.unnamed and (act.args or act.source is Source.VOICE):
            given = ("",)
        elif not given:
            question = talk.narrator.label(slot.question)
            given = yield from ask(talk, question, slot, act.sender, optional=slot.many)
        if given is None:
            drop(talk)
            return None
        values += given
    players = [
        value for value, slot in zip(values, offer.slots, strict=False) if value and slot.kind is Kind.PLAYER
    ]
    if not all(
        offer.slots[min(at, len(offer.slots) - 1)].choice(value) for at, value in enumerate(values) if value
    ):
        talk.say("refused.not_offered")
    elif offer.distinct and len(set(players)) < len(players):
        talk.say("refused.self")
    else:
        return tuple(values)
    return None


def drop(talk: Conversation) -> None:
    talk.say("ask.dropped")


def agreed(
    talk: Conversation,
    question: Line,
    sender: Seat | None = None,
    patience: float = PATIENCE,
    *,
    guarded: bool = False,
) -> Flow[bool | None]:
    slot = talk.offers.yes_or_no()
    values = yield from ask(talk, question, slot, sender, patience=patience, guarded=guarded)
    return None if values is None else values == (YES,)


def confirm(
    talk: Conversation, act: Act, *lines: Line, expects: tuple[str, ...] = (), seconded: bool = False
) -> Flow[bool]:
    """Read back what is about to be done, and wait for a yes.

    What one guest may not do alone must be `seconded`: if it came from a phone, the yes comes from elsewhere.
    """
    if act.source is Source.FILE:
        return True
    explain = not talk.stage.keys_explained and act.source is not Source.PHONE and not talk.room.scan
    talk.stage.keys_explained |= explain
    key = "confirm.keys" if explain else "confirm.seconded" if seconded and act.sender else "confirm"
    question, slot = talk.line(key, *filter(None, [act.sender])), talk.offers.yes_or_no()
    answer = yield from ask(talk, question, slot, act.sender, about=lines, expects=expects, seconded=seconded)
    if answer != (YES,):
        drop(talk)
    return answer == (YES,)


def scanned(talk: Conversation, prompt: Prompt) -> list[tuple[str, Act]]:
    """What is read out for one switch at a prompt, with the act that a press then stands for."""
    choices = [(choice.label, Act(ANSWER, (choice.value,))) for choice in prompt.slots[0].choices]
    return choices + ([(talk.narrator.text("choice.nobody"), Act(ANSWER))] if prompt.optional else [])


def scan(talk: Conversation) -> Flow[Admitted | None]:
    """Like `Conversation.listen`, but it reads out the choices, and a press takes the latest."""
    stage = talk.stage
    items = [*scanned(talk, stage.prompt), (talk.narrator.text("choice.cancel"), Act(CANCEL))]
    current: Act | None = None
    for label, act in [("", None), *items * _SCANS]:
        if act:
            stage.say(talk.narrator.label(label), repeatable=False)
            current = act
        while heard := (yield from talk.listen(talk.room.scan if current else 0)):
            if not (isinstance(heard, Act) and heard.command == PRESS):
                return heard
            if current:
                stage.cut()
                return current
    return None


def go_on(talk: Conversation, line: Line, offers: tuple[Offer, ...] = ALWAYS) -> Flow[None]:
    """Say a line, and wait for any key. A typed line counts as one, and with nobody there it goes on."""
    talk.stage.say(line)
    if not talk.room.attended and not talk.room.phones:
        yield from talk.hold()
        return
    talk.stage.pose(Question(Prompt(0, line.text, (talk.offers.go(),), offers), fresh_after=FRESH))
    while not isinstance(heard := (yield from talk.listen(NEVER)), Act | TypedMove):
        pass
    if isinstance(heard, Act) and heard.command not in (ANSWER, PRESS):
        raise Superseded(heard)
    if isinstance(heard, TypedMove) and not heard.move:
        heard.take()
