"""From views to the messages that the page is sent. Pure, so that twins can be compared."""

import json
from dataclasses import dataclass, field

from voicemod.base.languages import language_folder
from voicemod.devices.phones.seating import Vacancies
from voicemod.protocol.evening import EveningView
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.protocol.translatable import plain_data
from voicemod.protocol.views import SeatView, TableView
from voicemod.words.language import SHAPES

Json = dict[str, object]


@dataclass(frozen=True)
class PhoneStatus:
    """How one phone stands with the table, apart from the game."""

    host_token: str = ""
    """Given to the page that signed in with the code, on that connection alone."""
    asking: bool = False
    refusal: str | None = None
    """The key of the page's words for it."""
    about: str = ""
    replies: int = 0
    refusals: int = 0
    """Counts up, so that the same refusal twice is told twice."""
    late: int = 0
    """How many of its taps came when they were no longer on offer."""
    name: str = ""
    standing: str = ""
    """Why it has no seat at this table, as a key of the page's words, such as `waiting` or `moved`."""
    was: str = ""
    """The name under which its guest has left."""
    host: bool = False


@dataclass(frozen=True)
class Venue:
    """What everyone is told beside the game."""

    address: str = ""
    qr: str = ""
    """Of the address, while guests can join; or of the recap."""
    recap: bool = False
    evening: EveningView = field(default_factory=EveningView)


def table_message(
    table: TableView, vacancies: Vacancies, venue: Venue | None = None, language: str = ""
) -> str:
    """The same for every phone and display of one language, which by default is the room's."""
    venue = venue or Venue()
    evening = venue.evening
    return _text(
        {
            "scene": table.scene,
            "title": table.title,
            "chairs": table.chairs,
            "deck": table.deck,
            "captions": table.captions,
            "said": table.said,
            "timer": table.timer,
            "prompt": _prompt(table.prompt),
            "dark": table.dark,
            "paused": table.paused,
            "notices": table.notices,
            "vacancies": vacancies,
            "winners": table.winners,
            "settled": table.settled,
            "moment": table.moment,
            "address": venue.address,
            "qr": venue.qr,
            "recap": venue.recap,
            "evening": {"games": evening.games, "scores": evening.scores},
            "locale": language_folder(table.language).locale,
        },
        language or table.language,
    )


def seat_message(table: TableView, view: SeatView | None, status: PhoneStatus, language: str = "") -> str:
    """For one phone alone; with no view, for one that has no seat."""
    seat = view and {
        "seat": view.seat,
        "face": view.face,
        "notes": view.notes,
        "told": view.told,
        "prompt": _prompt(view.prompt, known=table.prompt.offers),
        "picked": [
            choice.number
            for slot, value in zip(spread(view.prompt.slots, len(view.picked)), view.picked, strict=False)
            for choice in slot.choices
            if choice.value == value
        ],
        "buzz": view.buzz,
        "ballot": view.ballot,
        "guess": view.guess,
        "seconding": view.awaits_second,
        "answer": view.answer,
        "may_cancel": view.may_cancel,
        "invited": view.invited,
    }
    return _text({**vars(status), "view": seat}, language or table.language)


def spread(slots: tuple[Slot, ...], count: int) -> tuple[Slot, ...]:
    """The slot of each of `count` values. The result has another length if they do not fit."""
    if slots and slots[-1].many:
        return slots[:-1] + slots[-1:] * (count - len(slots) + 1)
    return slots


def _prompt(prompt: Prompt, known: tuple[Offer, ...] = ()) -> Json:
    spelt = {offer.command: offer for offer in known}
    return {
        "id": prompt.id,
        "question": prompt.question,
        "slots": [_slot(slot) for slot in prompt.slots],
        # An offer that the table's message spells out goes by name, which keeps a seat's within one frame.
        "offers": [o.command if _is_same(o, spelt.get(o.command)) else _offer(o) for o in prompt.offers],
        "optional": prompt.optional,
        "secret": prompt.secret,
    }


def _is_same(offer: Offer, other: Offer | None) -> bool:
    return offer is other or offer == other  # It mostly is the very same, and has 30 choices to compare.


def _offer(offer: Offer) -> Json:
    return {
        "command": offer.command,
        "label": offer.label,
        "slots": [_slot(slot) for slot in offer.slots],
        "own": offer.own,
        "distinct": offer.distinct,
        "unconfirmed": offer.unconfirmed,
        "power": offer.command not in SHAPES,
    }


def _slot(slot: Slot) -> Json:
    named = slot.kind is Kind.PLAYER  # the chairs have the names
    return {
        "kind": slot.kind,
        "question": slot.question,
        "many": slot.many,
        "choices": [[c.number] if named and c.number else [c.number, c.label] for c in slot.choices],
    }


def _text(message: Json, language: str) -> str:
    # ASCII, so that a frame's length in characters is its length on the wire.
    return json.dumps(plain_data(message, language), separators=(",", ":"), ensure_ascii=True)
