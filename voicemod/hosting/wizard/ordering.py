"""From the host's answers to orders."""

from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.files.firstnames import written_aliases
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.orders import Surroundings
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.rooms import seat_name
from voicemod.hosting.terminal_questions import Orders
from voicemod.hosting.wizard.dialogue import choose, warn
from voicemod.hosting.wizard.wording import current_language, say
from voicemod.protocol.evening import OTHER, SAME, Order, Reply, Verb
from voicemod.protocol.guests import Guest
from voicemod.words.script import CLASSIC


class DirectOrders:
    """Before the devices are open, and so with no room to tell."""

    def __init__(self, keeper: EveningKeeper) -> None:
        self._keeper = keeper

    @property
    def evening(self) -> Evening:
        return self._keeper.evening

    def order(self, order: Order) -> Reply:
        try:
            pattern = seat_name(replace(self.evening.settings, script=CLASSIC))
            return Reply(text=self._keeper.obey(order, Surroundings(pattern)).name)
        except Declined as declined:
            return Reply(declined.key, declined.text)
        except VoicemodError as error:
            return Reply("machine", str(error))


def give(orders: Orders, verb: Verb, *args: str) -> bool:
    """Gives whether it was carried out. If not, the host is told why."""
    reply = orders.order(Order(verb, args))
    if reply.refusal == "was_here":
        choices = {SAME: say("namesake.same", name=reply.text), OTHER: say("namesake.other", name=reply.text)}
        return give(orders, verb, *args, choose(say("namesake", name=reply.text), choices))
    if reply.refusal:
        language = current_language()
        warn([language.fill(language.words("phone.yaml")[f"refusal.{reply.refusal}"], text=reply.text)])
    return not reply.refusal


def seat(orders: Orders, before: tuple[Guest, ...], after: tuple[Guest, ...]) -> tuple[Guest, ...]:
    """Make one change to the seating, and give the table as it then is. A phone may have joined meanwhile."""
    names = [guest.name for guest in after]
    for guest in reversed(before):  # From the end, for those who go by their seats are numbered anew.
        if guest.name not in names:
            give(orders, Verb.REMOVE, guest.name)
    for number, guest in enumerate(after, 1):
        if guest.name not in orders.evening.names and not give(orders, Verb.SEAT, guest.name):
            continue
        known = next((each for each in orders.evening.lineup.guests if each.name == guest.name), None)
        aliases = written_aliases(guest)
        if (
            known
            and (known.say, written_aliases(known)) != (guest.say, aliases)
            and (known in before or aliases or guest.say)
        ):
            give(orders, Verb.EDIT, guest.name, guest.name, guest.say, *aliases)
        if known and orders.evening.names[number - 1 : number] != (guest.name,):
            give(orders, Verb.MOVE, guest.name, str(min(number, len(orders.evening.names))))
    return orders.evening.lineup.guests
