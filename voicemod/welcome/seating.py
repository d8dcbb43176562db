"""Who sits where."""

from collections.abc import Callable

from voicemod.evening.guests import moved
from voicemod.game.setup import FEWEST, MOST
from voicemod.protocol.guests import Guest
from voicemod.welcome.dialogue import choose, confirm, tell
from voicemod.welcome.names import Guests, ask_alias, ask_names, ask_respelling, ask_who

_HOW = "Put each on a line, or part them with commas. Press Enter on an empty line when all are in."


def new_seating(*, or_browser: bool = False) -> Guests:
    """Nobody, if the host takes the offer of a browser."""
    tell()
    if or_browser:
        tell("Press Enter to host from a browser, where guests scan a code and type their own names.")
        tell("Or set up here.")
        tell()
    tell("Who is playing? Type or paste the names in the order that people sit, or drag in a guest list.")
    tell(_HOW)
    guests = ask_names()
    return _playable(guests) if guests or not or_browser else ()


def change_seating(guests: Guests) -> Guests:
    changes: dict[Callable[[Guests], Guests] | None, str] = {
        None: "Done",
        _join: "Someone joins",
        _leave: "Someone leaves",
        _move: "Someone changes seats",
        _for_each(ask_alias): "Give someone an alias: another name to go by",
        _for_each(ask_respelling): "Spell a name as it sounds, for the moderator's voice",
        _anew: "A whole new list",
    }
    while change := choose(f"Players: {seat_list(guests)}", changes):
        guests = _playable(change(guests))
    return guests


def confirm_seating(guests: Guests) -> bool:
    tell()
    tell(seat_list(guests), "Players:  ")
    return confirm(f"Play with these {len(guests)}?")


def seat_list(guests: Guests) -> str:
    return ", ".join(f"{seat} {_described(guest)}" for seat, guest in enumerate(guests, 1)) + "."


def _described(guest: Guest) -> str:
    notes = [f"or {alias}" for alias in guest.aliases] + [f"said {guest.say}"] * bool(guest.say)
    return f"{guest.name} ({', '.join(notes)})" if notes else guest.name


def _playable(guests: Guests) -> Guests:
    while not FEWEST <= len(guests) <= MOST:
        if guests:
            tell(f"So far: {seat_list(guests)}")
        if len(guests) < FEWEST:
            tell(f"A game needs at least {FEWEST} players, so add {FEWEST - len(guests)} or more.")
            guests = ask_names(guests)
        else:
            tell(f"A game takes at most {MOST} players, so {len(guests) - MOST} or more must sit out.")
            guests = _leave(guests)
    return guests


def _anew(guests: Guests) -> Guests:
    tell(f"Who is playing? {_HOW}")
    return ask_names() or guests


def _join(guests: Guests) -> Guests:
    tell(f"Who joins? They take the last seats. {_HOW}")
    return ask_names(guests)


def _leave(guests: Guests) -> Guests:
    gone = ask_who(guests, "Who leaves? Names or seats, parted by commas:")
    return tuple(guest for index, guest in enumerate(guests) if index not in gone)


def _move(guests: Guests) -> Guests:
    movers = [guests[index] for index in ask_who(guests, "Who moves? A name or a seat:")]
    if not movers or not (places := ask_who(guests, "To which seat?")):
        return guests
    return moved(guests, [guest.name for guest in movers], places[0])


def _for_each(amend: Callable[[Guests, int], Guests]) -> Callable[[Guests], Guests]:
    def change(guests: Guests) -> Guests:
        for index in ask_who(guests, "Who? A name or a seat:"):
            guests = amend(guests, index)
        return guests

    return change
