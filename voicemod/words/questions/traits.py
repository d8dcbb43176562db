"""What a card is like, in the words by which a subject or an answer's line applies to it.

They come from a card's mechanics and never from its name, so that a host's own cards have them too.
"""

from collections.abc import Callable
from functools import lru_cache

from voicemod.base.catalogue import Action, Origin, Role, Takes, When
from voicemod.base.mechanics import Aftermath, Camp, DayDeed, Deed, Feat, Nights, Peril, Whom


def _survives(role: Role, peril: Peril) -> bool:
    return role.survival is not None and role.survival.what is peril


def _then(role: Role, aftermath: Aftermath) -> bool:
    return role.survival is not None and role.survival.then is aftermath


def _is(role: Role, *printed: str) -> bool:
    """A host's copy of a printed card has that card's module."""
    return role.module in printed or (role.origin is Origin.PRINTED and role.id in printed)


def _by_day(role: Role) -> bool:
    return role.power is not None and role.power.when.names_user


def _kills(role: Role) -> bool:
    by_day = role.power is not None and role.power.does is DayDeed.KILL
    return by_day or role.does(Deed.KILL) or _is(role, "deadliest")


def _camp(role: Role) -> Camp:
    if role.wins_with is not Camp.SIDE:
        return role.wins_with
    return Camp.WOLVES if role.wolf else Camp.VILLAGE


_TRAITS: dict[str, Callable[[Role], object]] = {
    "wolf": lambda role: role.wolf,
    "special": lambda role: role.special,
    "couple": lambda role: _is(role, "bride", "groom"),
    "heir": lambda role: role.heir_of,
    "duty": lambda role: _is(role, "optimist", "loyalist"),
    "heavy": lambda role: role.votes > 1,
    "shown_at_daybreak": lambda role: role.shown_at_daybreak,
    "day_power": _by_day,
    "open_power": lambda role: _is(role, "baker") or (role.power and role.power.when is not When.CALL),
    "aims_by_day": lambda role: role.power and role.power.when is not When.CALL and role.power.takes.players,
    "speaks_when_out": lambda role: role.power and role.power.out,
    "chooses": lambda role: role.power or any(each.takes is not Takes.NOTHING for each in role.actions),
    "finds_wolves": lambda role: any(each.does is Deed.MEET and not each.finds for each in role.actions),
    "seen_as_wolf": lambda role: role.wolf if role.seen_as_wolf is None else role.seen_as_wolf,
    "disguised": lambda role: role.seen_as_wolf not in (None, role.wolf),
    "deadly": lambda role: _kills(role) or role.does(Deed.BIND) or _is(role, "hunter", "copycat", "spy"),
    "stops_attack": lambda role: (
        role.does(Deed.GUARD) or _survives(role, Peril.ATTACK) or _is(role, "baker", "baby", "spy")
    ),
    "survives": lambda role: role.survival,
    "survives_attack": lambda role: _survives(role, Peril.ATTACK),
    "survives_trial": lambda role: _survives(role, Peril.CONVICTION),
    "survives_conviction": lambda role: _survives(role, Peril.CONVICTION) or role.plea,
    "plain_survivor": lambda role: _then(role, Aftermath.NOTHING),
    "turns": lambda role: _then(role, Aftermath.JOINS_WOLVES),
    "wounded": lambda role: _then(role, Aftermath.OUT_NEXT_DAWN),
    "changes_sides": lambda role: (
        role.does(Deed.CONVERT) or _then(role, Aftermath.JOINS_WOLVES) or role.limits.draws
    ),
    "own_ending": lambda role: role.ending or role.feat or _is(role, "groom"),
    "wins_by_falling": lambda role: role.feat in (Feat.FIRST_OUT, Feat.CONVICTED),
    "plays_on": lambda role: role.feat is Feat.LAST_LIVING or _is(role, "bride", "groom"),
    "lone_killer": lambda role: role.feat is Feat.LAST_LIVING and _kills(role),
    "ally": lambda role: not role.wolf and role.wins_with is Camp.WOLVES,
    "wins_with_village": lambda role: _camp(role) is Camp.VILLAGE,
    "wins_with_wolves": lambda role: _camp(role) is Camp.WOLVES,
    "wins_with_nobody": lambda role: _camp(role) is Camp.NOBODY,
}


@lru_cache(maxsize=512)
def traits_of(role: Role) -> frozenset[str]:
    """Those above; what it does at night; how it wins alone; and a printed card's id."""
    found = {name for name, holds in _TRAITS.items() if holds(role)}
    found |= {action.does for action in role.actions if action.does}
    found |= {role.feat or "", role.module, role.id if role.origin is Origin.PRINTED else ""}
    return frozenset(found - {""})


def traits_of_action(role: Role, action: Action) -> frozenset[str]:
    """What it does and on which nights; and for one that picks players, whom and whom again."""
    found = {action.does or "", action.nights, "several" if len(role.actions) > 1 else "single"}
    found.add("limited" if action.uses else "unlimited")
    if action.takes is not Takes.NOTHING:
        found.add("picks")
    if action.takes.players or action.whom is Whom.VICTIM:
        found |= {action.whom, action.again}
    if action.uses != 1 and action.nights is not Nights.FIRST:
        found.add("repeats")
    if action.does is Deed.INSPECT:
        found.add("finds_card" if action.finds else "finds_wolf")
    found |= {name for name in ("news", "dies_instead") if getattr(action, name)}
    return frozenset(found - {""})
