"""What a phone may send, and what a tap comes to."""

import base64
import json
import re
from contextlib import suppress
from dataclasses import dataclass

from voicemod.devices.phones.messages import spread
from voicemod.protocol.evening import OTHER, SAME, Order, Verb
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Source
from voicemod.protocol.prompts import Kind, Offer
from voicemod.protocol.views import SeatView

SIZE = 256
"""The page pads every message to this many bytes, and none may have more characters."""
ORDER_SIZE = 4096
"""But for the host's, which may hold a guest list."""
PIECE_SIZE = 200_000
"""And for a piece of the host's music."""

SLOWEST_SCAN = 3000
"""Milliseconds. The table waits for the slowest phone, so none may ask for more than the page offers."""

_HOSTS_VERBS = frozenset(Verb) - {
    Verb.JOIN,
    Verb.ASK,
    Verb.LEAVE,
    Verb.RENAME,
    Verb.PHONE,
    Verb.SIGN_IN,
    Verb.SAY_CODE,
    Verb.QUESTIONS,
}
_TOKEN = re.compile(r"[A-Za-z0-9_-]{0,64}")


class BadMessage(ValueError):
    """Our page never sends this. The text quotes nothing of the message."""


@dataclass(frozen=True)
class Hello:
    token: str
    """The page makes its own, so that a seat is never given before the phone can prove that it has it."""
    host_token: str = ""


@dataclass(frozen=True)
class Idle:
    """Sent on a beat when there is nothing to say."""

    mark: str = ""
    """Tells one browser from another: see `Sightings`."""


@dataclass(frozen=True)
class Take:
    seat: Seat


@dataclass(frozen=True)
class Release:
    """Gives up the phone's seat, or its request for one."""


@dataclass(frozen=True)
class Objection:
    """Against the request for a seat that is under way."""


@dataclass(frozen=True)
class Tap:
    command: str
    numbers: tuple[int, ...]
    """The choices' numbers, slot by slot, without a slot that stands for the phone's own seat."""
    prompt: int


@dataclass(frozen=True)
class TypedText:
    """Anything that could be said aloud."""

    text: str
    prompt: int


@dataclass(frozen=True)
class ScanStep:
    milliseconds: int
    """Between two steps of the one-switch ring; 0 if it is off."""


@dataclass(frozen=True)
class Join:
    name: str
    who: str = ""
    """`SAME` or `OTHER`, once it has been asked about a guest of that name who has left."""


@dataclass(frozen=True)
class Rename:
    name: str


@dataclass(frozen=True)
class Leave:
    """Leaves the evening, where `Release` leaves the guest on the shared keys."""


@dataclass(frozen=True)
class SignIn:
    code: str
    """Empty for a page that may need none."""


@dataclass(frozen=True)
class SayCode:
    """For a host with a new phone, and no screen or pad to get the code from."""


@dataclass(frozen=True)
class HostOrder:
    order: Order


@dataclass(frozen=True)
class MusicPiece:
    name: str
    size: int
    """Of the whole file."""
    offset: int
    data: bytes


_OfAnEvening = Join | Rename | Leave | SignIn | SayCode | HostOrder | MusicPiece
Request = ScanStep | Hello | Idle | Take | Release | Objection | Tap | TypedText | _OfAnEvening


def parse(text: str, *, host: bool = False) -> Request:
    longest = PIECE_SIZE if text.startswith('["music"') else ORDER_SIZE
    if len(text) > (longest if host else SIZE):
        raise BadMessage("the message is too long")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessage("the message is not JSON") from None
    match message:
        case ["hello", *tokens] if 0 < len(tokens) <= 2 and all(map(_is_token, tokens)):
            return Hello(*tokens)
        case ["idle", *marks] if len(marks) <= 1 and all(map(_is_token, marks)):
            return Idle(*marks)
        case ["take", seat] if _whole(seat):
            return Take(seat)
        case ["scan", step] if _whole(step) and 0 <= step <= SLOWEST_SCAN:
            return ScanStep(step)
        case ["release"]:
            return Release()
        case ["object"]:
            return Objection()
        case ["join", str(name)]:
            return Join(name)
        case ["join", str(name), str(who)] if who in (SAME, OTHER):
            return Join(name, who)
        case ["rename", str(name)]:
            return Rename(name)
        case ["leave"]:
            return Leave()
        case ["host", str(code)]:
            return SignIn(code)
        case ["code"]:
            return SayCode()
        case ["order", str(verb), *args] if verb in _HOSTS_VERBS and all(type(arg) is str for arg in args):
            return HostOrder(Order(Verb(verb), tuple(args)))
        case ["music", str(name), size, offset, str(data)] if _whole(size) and _whole(offset):
            with suppress(ValueError):
                return MusicPiece(name[:200], size, offset, base64.b64decode(data, validate=True))
        case ["say", str(words), prompt] if _whole(prompt):
            return TypedText(words.encode(errors="ignore").decode(), prompt)
        case ["tap", str(command), list(numbers), prompt] if all(map(_whole, [prompt, *numbers])):
            return Tap(command, tuple(numbers), prompt)
    raise BadMessage("the message is of no known kind")


def _is_token(value: object) -> bool:
    return type(value) is str and bool(_TOKEN.fullmatch(value))


def _whole(value: object) -> bool:
    return type(value) is int  # not isinstance, which lets True through


def act_of(tap: Tap, view: SeatView) -> Act | None:
    """The tap as an input, if this seat's prompt offers it. A late tap and a sleeper's come to nothing."""
    prompt = view.prompt
    values: tuple[str, ...] | None = None
    if tap.command not in (ANSWER, CANCEL):
        offer = next((offer for offer in prompt.offers if offer.command == tap.command), None)
        if offer and not tap.numbers and prompt.secret and prompt.optional:
            values = ()  # A pass of what was offered beside a call's question.
        elif offer:
            values = _values(offer, ((view.seat,) if offer.own else ()) + tap.numbers)
    elif tap.prompt == prompt.id and prompt.slots:
        if not tap.numbers and (tap.command == CANCEL or prompt.optional):
            values = ()
        elif tap.command == ANSWER:
            values = _values(Offer(ANSWER, "", slots=prompt.slots), tap.numbers)
    return None if values is None else Act(tap.command, values, tap.prompt, Source.PHONE, view.seat)


def _values(offer: Offer, numbers: tuple[int, ...]) -> tuple[str, ...] | None:
    slots = spread(offer.slots, len(numbers))
    if len(slots) != len(numbers):
        return None
    values: list[str] = []
    for slot, number in zip(slots, numbers, strict=True):
        value = next((choice.value for choice in slot.choices if choice.number == number), None)
        once = slot.many or (offer.distinct and slot.kind is Kind.PLAYER)
        if value is None or (once and value in values[0 if offer.distinct else len(offer.slots) - 1 :]):
            return None
        values.append(value)
    return tuple(values)
