"""Setting a game up with a number pad, or by voice."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from voicemod.conductor.lobby.introducing import goes_by_seat
from voicemod.conductor.lobby.notices import NoticeQueue
from voicemod.conductor.public.asking import ask, confirm
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.offers import ALWAYS, offer
from voicemod.conductor.public.status import deck
from voicemod.game import setup
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.inputs import Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Choice, Kind, Offer, Slot

_MINUTES = range(0, 121, 5)


class LobbyCommands:
    def __init__(
        self, talk: Conversation, notices: NoticeQueue, styles: Mapping[str, str], deal: Callable[[], None]
    ) -> None:
        self._talk, self._notices, self._styles, self._deal = talk, notices, styles, deal

    def offers(self) -> tuple[Offer, ...]:
        talk = self._talk
        count = talk.offers.numbers(setup.MOST, "ask.who")
        longer = (Choice(str(n), str(n), n) for n in _MINUTES if n > setup.MOST)
        return (
            offer("deal"),
            offer("players", count),
            *map(offer, ("style", "table", "address", *(["change"] if talk.room.questions else []))),
            offer("length", replace(count, choices=(*count.choices, *longer))),
            *map(offer, ("quick", "hands_free")),
            replace(offer("goodbye"), key=""),
            offer("help"),
            ALWAYS[0],
        )

    def obey(self, act: Act) -> Flow[None]:
        talk, stage = self._talk, self._talk.stage
        match act.command:
            case "deal" | "answer" | "press" if len(talk.table.guests) < setup.FEWEST:
                stage.say(talk.line("evening.too_few", numbers=(setup.FEWEST,)))
            case "deal" | "answer" | "press" if setup.refusals(talk.table):
                talk.say("evening.bad_deck")
            case "answer" | "press":
                self._deal()
            case "change":
                stage.effects.append(Order(Verb.QUESTIONS))
            case "deal":
                line = talk.line("confirm.deal", numbers=(len(talk.table.guests),))
                if (yield from confirm(talk, act, line)):
                    self._deal()
            case "goodbye":
                if (yield from confirm(talk, act, talk.line("confirm.end"))):
                    stage.effects.append(Order(Verb.END))
            case "hands_free":
                stage.effects.append(
                    Order(Verb.OPTION, ("hands_free", str(not talk.room.hands_free).lower()))
                )
            case "players" if any(act.args) and int(act.args[0]) >= setup.FEWEST:
                stage.effects.append(Order(Verb.PLAYERS, act.args))
            case "length" if any(act.args):
                stage.effects.append(Order(Verb.OPTION, ("minutes", *act.args)))
            case "players":
                counts = talk.offers.numbers(setup.MOST, "ask.who").choices
                question = talk.line("evening.ask.players", numbers=(setup.FEWEST, setup.MOST))
                yield from self._order(Verb.PLAYERS, question, Kind.NUMBER, counts)
            case "style":
                styles = [
                    Choice(key, talk.narrator.own(name), n)
                    for n, (key, name) in enumerate(self._styles.items(), 1)
                ]
                yield from self._order(Verb.STYLE, talk.line("evening.ask.style"), Kind.ITEM, styles)
            case "length":
                minutes = [Choice(str(n), str(n), n) for n in _MINUTES]
                yield from self._order(
                    Verb.OPTION, talk.line("evening.ask.length"), Kind.NUMBER, minutes, "minutes"
                )
            case "quick":
                either = zip(talk.offers.yes_or_no().choices, ("true", "false"), strict=True)
                choices = [replace(choice, value=value) for choice, value in either]
                yield from self._order(
                    Verb.OPTION, talk.line("evening.ask.quick"), Kind.ITEM, choices, "quick_night"
                )
            case "table":
                seats = (talk.line("seats.one", seat, numbers=(seat,)) for seat in talk.table.seats)
                named = (line for line in seats if not goes_by_seat(talk, line.seats[0]))
                stage.say(
                    *self._notices.size(),
                    *named,
                    *(deck(talk) if self._notices.size() else [talk.line("evening.keys")]),
                )
            case "address":
                stage.say(*self._notices.addresses(with_code=False))
                stage.effects.append(Order(Verb.SAY_CODE))
            case "help":
                talk.say("evening.keys")

    def _order(
        self, verb: Verb, question: Line, kind: Kind, choices: Iterable[Choice], *args: str
    ) -> Flow[None]:
        talk, slot = self._talk, Slot(kind, question.text, tuple(choices))
        while (values := (yield from ask(talk, question, slot))) and verb is Verb.PLAYERS:
            if int(values[0]) >= setup.FEWEST:
                break
            talk.say("refused.too_few")
        if values:
            self._talk.stage.effects.append(Order(verb, (*args, *values)))
        else:
            talk.say("ask.dropped")
