"""How any card's mechanics are played, where the card has no tactics of its own."""

from voicemod.base.catalogue import Action
from voicemod.base.mechanics import Again, DayDeed, Deed, Whom
from voicemod.bots.bot import Bot
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

_STRONG_CASE = 2.5
_SAVES_A_STRANGER = 0.5


def night_choice(bot: Bot, action: Action) -> tuple[Seat, ...] | None:
    """`None` passes."""
    picks, night = bot.mind.picks.setdefault(action.verb, {}), bot.board.round
    if 0 < action.uses <= len(picks):
        return None
    nights = {Again.ALWAYS: (), Again.NOT_NEXT_NIGHT: (night - 1,), Again.NEVER: tuple(picks)}[action.again]
    barred = {seat for each in nights for seat in picks.get(each, ())}
    seats = [seat for seat in _reach(bot, action) if seat not in barred]
    if not (targets := _targets(bot, action, seats)):
        return None
    picks[night] = targets
    return () if action.whom is Whom.VICTIM else targets


def _reach(bot: Bot, action: Action) -> list[Seat]:
    if action.whom is Whom.VICTIM:
        return list(bot.mind.told(f"{action.key}.victim", bot.board.round))
    if action.whom is Whom.NON_WOLVES:
        return bot.prey() if bot.mind.pack else []
    return bot.others() if action.whom is Whom.OTHERS else list(bot.talk.odds)


def _targets(bot: Bot, action: Action, seats: list[Seat]) -> tuple[Seat, ...]:
    mind, others = bot.mind, [seat for seat in seats if seat != bot.seat]
    match action.does:
        case Deed.BIND:
            return tuple(bot.dice.sample(others, 2)) if len(others) > 1 else ()
        case Deed.INSPECT:
            seat = bot.best([each for each in others if each not in mind.known], bot.talk.odds.__getitem__)
        case Deed.GUARD:
            seat = bot.best([each for each in seats if _is_worth_a_guard(bot, action, each)], bot.threat)
        case _:
            seat = _mark(bot, others)
    return (seat,) if seat else ()


def _is_worth_a_guard(bot: Bot, action: Action, seat: Seat) -> bool:
    if bot.board.round > 2 * len(bot.board.table.guests):
        return False  # The last wolf and a guard at their own door would face each other for ever.
    if bot.mind.wolf:
        return bot.protects(seat)
    if action.whom is not Whom.VICTIM or seat == bot.seat or bot.protects(seat):
        return True
    return seat in bot.talk.claims or bot.chance(_SAVES_A_STRANGER)


def _mark(bot: Bot, seats: list[Seat]) -> Seat | None:
    """A wolf goes for the greatest threat. Anyone else waits for a strong case, or for the last moment."""
    seats = [seat for seat in seats if not bot.protects(seat)]
    if bot.mind.wolf:
        return bot.best(seats, bot.threat) if bot.mind.pack else None
    seat = bot.best(seats, bot.suspicion)
    if not seat or not bot.suspicion(seat):
        return None
    sure = bot.mind.known.get(seat) or bot.talk.standing(seat, bot.seat) > _STRONG_CASE
    return seat if sure or _is_late(bot) or bot.role.ending else None


def _is_late(bot: Bot) -> bool:
    return len(bot.board.living) <= 2 * bot.talk.wolves_left + 2


def day_power(bot: Bot) -> Move | None:
    power, pressed = bot.role.power, bot.board.day.accused == bot.seat
    if power and power.does is DayDeed.SHOW and not bot.mind.wolf and (pressed or _is_late(bot)):
        return Move(power.verb, (bot.seat,))
    # A wolf's card gives it away, so it waits until it is on trial.
    if power and power.does is DayDeed.KILL and (pressed or not bot.mind.wolf):
        seat = _mark(bot, bot.others())
        return Move(power.verb, (bot.seat, seat)) if seat else None
    return None
