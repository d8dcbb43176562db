"""The words of which a card's entry is made. Hosts write them in their files, so each is kept for ever."""

from enum import StrEnum


class Deed(StrEnum):
    """What an action does at night."""

    INSPECT = "inspect"
    MEET = "meet"
    BIND = "bind"
    GUARD = "guard"
    CONVERT = "convert"
    KILL = "kill"


class DayDeed(StrEnum):
    SHOW = "show"
    KILL = "kill"


class Whom(StrEnum):
    ANYONE = "anyone"
    OTHERS = "others"
    NON_WOLVES = "non_wolves"
    VICTIM = "victim"
    """Whoever the pack's attack is aimed at. The holder is told who that is, and says yes or no."""


class Again(StrEnum):
    """When the same player may be picked again."""

    ALWAYS = "always"
    NOT_NEXT_NIGHT = "not_next_night"
    NEVER = "never"


class Nights(StrEnum):
    ALL = "all"
    FIRST = "first"
    LATER = "later"


class Peril(StrEnum):
    ATTACK = "attack"
    CONVICTION = "conviction"


class Aftermath(StrEnum):
    """What comes of surviving."""

    NOTHING = "nothing"
    JOINS_WOLVES = "joins_wolves"
    OUT_NEXT_DAWN = "out_next_dawn"


class Feat(StrEnum):
    """What wins the game for one player alone."""

    FIRST_OUT = "first_out"
    CONVICTED = "convicted"
    LAST_LIVING = "last_living"


class Camp(StrEnum):
    """Whose win a card's holder shares."""

    SIDE = "side"
    VILLAGE = "village"
    WOLVES = "wolves"
    NOBODY = "nobody"
