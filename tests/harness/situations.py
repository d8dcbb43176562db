"""Moments of a real game at which a sentence may be said, and what the moderator makes of it."""

from functools import cache

from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from voicemod.cli.transcript import written
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Missed, Unsure
from voicemod.words.commands import ENGLISH
from voicemod.words.language import load_language
from voicemod.words.understanding import in_one_breath, understand

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivan", "Jo", "Karim", "Lucy")
CARDS = "seer hunter mayor werewolf deadliest governor influencer actress sentinel copycat"
NOMINATED = ("dawn", "nominate 1 2")
TRIAL = (*NOMINATED, "second 3")
SPANISH_NAMES = (
    "Lucía",
    "Javier",
    "Carmen",
    "Diego",
    "Inés",
    "Pablo",
    "Rosa",
    "Andrés",
    "Marta",
    "Hugo",
    "Sofía",
    "Raúl",
)
READ_BACK = 9
"""The number of hands in the situation `count`."""
_STEPS = {
    "day": (("dawn",), ()),
    "second": (NOMINATED, ()),
    "nominated": (NOMINATED, ("0",)),
    "trial": (TRIAL, ()),
    "confirm": (("dawn",), ("7",)),
    "count": (TRIAL, ("4", str(READ_BACK), "enter")),
    "shot": (("werewolves 11", "dawn"), ()),
    "paused": (("dawn",), ("/",)),
    "over": (("werewolves 11", "dawn"), ()),
}


@cache
def situation(name, names=NAMES, language="en"):
    """The guests and the prompt. Seat 1 has nominated seat 2; for the shot, the Hunter is in seat 11."""
    cards, (moves, keys) = CARDS, _STEPS[name]
    if victim := {"shot": "hunter", "over": "redshirt"}.get(name):
        cards = f"{CARDS.replace(victim, 'villager')} {victim}"
    party = ByKeys(
        deal_of(cards, spare="baker cub", players=len(names), names=names), language=language
    ).play(moves)
    if name == "over":
        party.until(lambda: party.prompt.offer("again"))
    for key in keys:
        party.press(key)
        party.until(lambda: not party.view.speaking)
    party.until(lambda: not party.view.speaking)
    return party.table.guests, party.prompt


def in_notation(heard, prompt):
    """As moves, with `?` for whoever is left unnamed; a question to the table ends in a question mark."""
    if isinstance(heard, Unsure):
        return " or ".join(heard.between) + "?"
    if not isinstance(heard, Act):
        return {None: "", Missed(): "sorry?", Missed(withdrawn=True): "withdrawn"}[heard]
    moves = []
    for act in in_one_breath(heard):
        if act.command in (ANSWER, CANCEL):
            moves.append(" ".join(act.args) or ("nobody" if act.command == ANSWER else CANCEL))
        else:
            offer = prompt.offer(act.command)
            blanks = len(offer.slots[: ENGLISH.needs(act.command)]) - len(act.args) if offer else 0
            moves += written(Act(act.command, act.args + ("",) * blanks), prompt)
    return "; ".join(moves)


def meant(text, name="day", names=NAMES, language="en", **options):
    guests, prompt = situation(name, names, language)
    return in_notation(understand(text, guests, prompt, load_language(language), **options).heard, prompt)
