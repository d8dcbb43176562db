"""People are called by their first names, where that is enough."""

from dataclasses import replace

from voicemod.files.listwords import ListWords, list_words, plain
from voicemod.files.roster import MAX_ALIASES
from voicemod.game.notation import AUDIT
from voicemod.protocol.guests import Guest


class _FirstName(str):
    """An alias that no host wrote. The type tells it from the others after its guest is renamed."""


def written_aliases(guest: Guest) -> tuple[str, ...]:
    return tuple(alias for alias in guest.aliases if not isinstance(alias, _FirstName))


def with_first_names(guests: tuple[Guest, ...]) -> tuple[Guest, ...]:
    """A first name is an alias while no other guest has it in their name, or as an alias.

    It may be applied again after any change of the table. It is meant for the deal: do not store the result.
    """
    words, names = list_words(), [f" {plain(guest.name)} " for guest in guests]

    def is_shared(text: str) -> bool:
        return sum(f" {plain(text)} " in name for name in names) > 1

    # Tables that were stored by earlier releases have first names among their written aliases.
    kept = [
        [alias for alias in written_aliases(guest) if not (is_shared(alias) and _begins(guest.name, alias))]
        for guest in guests
    ]
    taken = {AUDIT, *(plain(alias) for aliases in kept for alias in aliases)}
    for guest, aliases in zip(guests, kept, strict=True):
        first = _first_name(guest.name, words)
        if first and not is_shared(first) and plain(first) not in taken and len(aliases) < MAX_ALIASES:
            aliases.append(_FirstName(first))
    return tuple(replace(guest, aliases=tuple(each)) for guest, each in zip(guests, kept, strict=True))


def _begins(name: str, alias: str) -> bool:
    return f" {plain(alias)} " in f" {plain(name.rpartition(' ')[0])} "


def _first_name(name: str, words: ListWords) -> str:
    """The first of several words, after any title; or "" if that could not be said as a name."""
    first, *rest = name.split()
    # "Aunt May" is May, but "Mr Fox" is not Fox.
    if rest and (words.is_("relatives", first) or (len(rest) > 1 and words.is_("titles", first))):
        first = rest[0]
    elif not rest or rest[0].isdecimal():
        return ""
    is_initial = len(first.rstrip("ªº")) < 2 or first[-1] in ".,:"
    is_other_word = plain(first).endswith("'s") or words.is_("titles relatives particles epithets", first)
    return first if first[0].isalpha() and not is_initial and not is_other_word else ""
