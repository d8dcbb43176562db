"""Games written in one line, for tests that should read as a short game."""

from textwrap import dedent

from tests.harness.random_games import NAMES
from voicemod.base.source import SourceFile
from voicemod.base.yamltext import parse
from voicemod.cardfiles.own import catalogue_with, entries_in
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Reveal, Rules, Table
from voicemod.protocol.guests import Guest
from voicemod.words.report import report
from voicemod.words.script import load_script

SCRIPT = load_script("classic", language="en")


def cards_in(text):
    """The catalogue with the cards of this card file."""
    return catalogue_with(entries_in(SourceFile("cards.yaml"), parse(dedent(text), "cards.yaml")))


def deal_of(cards, spare="", players=6, reveal="role", first_night_kill=True, names=NAMES, own="", **rules):
    """`cards` go to Ana, Ben, Cleo, Dev, Eli, Fay and so on; whoever is left is a villager.

    `own` is the text of a card file.
    """
    dealt, pile = cards.split(), tuple(spare.split())
    dealt += ["villager"] * (players - len(dealt))
    guests, house = tuple(map(Guest, names[: len(dealt)])), Rules(Reveal(reveal), first_night_kill)
    for key, value in rules.items():
        house = house.having(key, str(value).lower())
    return Deal(Table(guests, tuple(dealt), pile, house, cards_in(own)), tuple(dealt), pile)


def played(cards, moves, **table):
    """What `voicemod replay --json` gives for these moves, which are set apart by semicolons."""
    return report(play_out(deal_of(cards, **table), moves.split(";")), SCRIPT)
