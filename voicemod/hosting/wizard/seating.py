"""Who sits where."""

from collections.abc import Callable

from voicemod.files.firstnames import written_aliases
from voicemod.game.setup import FEWEST, MOST
from voicemod.hosting.terminal_questions import Orders
from voicemod.hosting.wizard.dialogue import ask, choose, tell
from voicemod.hosting.wizard.language import name_other_languages
from voicemod.hosting.wizard.names import Guests, ask_alias, ask_names, ask_respelling, ask_who
from voicemod.hosting.wizard.ordering import give, seat
from voicemod.hosting.wizard.wording import say
from voicemod.protocol.evening import Verb
from voicemod.protocol.guests import Guest


def new_seating(*, or_browser: bool = False) -> Guests:
    """Nobody, if the host takes the offer of a browser. With that offer it may raise `LanguageNamed`."""
    tell()
    if or_browser:
        tell(say("browser"))
        tell(say("browser.or"))
        name_other_languages()
        tell()
    tell(say("who"))
    tell(say("list.how"))
    guests = ask_names(or_language=or_browser)
    return _playable(guests) if guests or not or_browser else ()


def change_seating(guests: Guests, orders: Orders) -> None:
    def rename(guests: Guests) -> Guests:
        for index in ask_who(guests, say("who.which")):
            if name := ask(say("rename", name=guests[index].name)):
                give(orders, Verb.EDIT, guests[index].name, name, "", *written_aliases(guests[index]))
        return guests

    changes: dict[Callable[[Guests], Guests] | None, str] = {
        None: say("done"),
        _join: say("change.join"),
        _leave: say("change.leave"),
        _move: say("change.move"),
        _for_each(ask_alias): say("change.alias"),
        _for_each(ask_respelling): say("change.respell"),
        _anew: say("change.anew"),
        rename: say("change.rename"),
    }
    change: Callable[[Guests], Guests] | None = tuple
    while change:
        if (changed := change(guests)) != guests:
            seat(orders, guests, changed if len(changed) <= MOST else _playable(changed))
        guests = orders.evening.lineup.guests
        if len(guests) < FEWEST:
            guests = seat(orders, guests, _playable(guests))
        change = choose(say("change", names=seat_list(guests)), changes)


def seat_list(guests: Guests) -> str:
    return ", ".join(f"{n} {_described(guest)}" for n, guest in enumerate(guests, 1)) + "."


def _described(guest: Guest) -> str:
    notes = [say("guest.alias", name=alias) for alias in guest.aliases]
    if guest.say:
        notes.append(say("guest.said", name=guest.say))
    return f"{guest.name} ({', '.join(notes)})" if notes else guest.name


def _playable(guests: Guests) -> Guests:
    while not FEWEST <= len(guests) <= MOST:
        if guests:
            tell(say("so_far", names=seat_list(guests)))
        if len(guests) < FEWEST:
            tell(say("too_few", m=FEWEST, n=FEWEST - len(guests)))
            guests = ask_names(guests)
        else:
            tell(say("too_many", m=MOST, n=len(guests) - MOST))
            guests = _leave(guests)
    return guests


def _anew(guests: Guests) -> Guests:
    tell(say("who.anew", how=say("list.how")))
    return ask_names() or guests


def _join(guests: Guests) -> Guests:
    tell(say("who.joins", how=say("list.how")))
    return ask_names(guests)


def _leave(guests: Guests) -> Guests:
    gone = ask_who(guests, say("who.leaves"))
    return tuple(guest for index, guest in enumerate(guests) if index not in gone)


def _move(guests: Guests) -> Guests:
    movers = [guests[index] for index in ask_who(guests, say("who.moves"))]
    if not movers or not (places := ask_who(guests, say("who.where"))):
        return guests
    rest = [guest for guest in guests if guest not in movers]
    return (*rest[: places[0]], *movers, *rest[places[0] :])


def _for_each(amend: Callable[[Guests, int], Guests]) -> Callable[[Guests], Guests]:
    def change(guests: Guests) -> Guests:
        for index in ask_who(guests, say("who.which")):
            guests = amend(guests, index)
        return guests

    return change
