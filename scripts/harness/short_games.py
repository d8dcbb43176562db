"""Games written in one line, for tests that should read as a short game."""

from scripts.harness.random_games import NAMES
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Reveal, Rules, Table
from voicemod.protocol.guests import Guest
from voicemod.words.report import report
from voicemod.words.script import load_script

SCRIPT = load_script("classic")


def deal_of(cards, spare="", players=6, reveal="role", first_night_kill=True, names=NAMES):
    """`cards` go to Ana, Ben, Cleo, Dev, Eli, Fay and so on; whoever is left is a villager."""
    dealt, pile = cards.split(), tuple(spare.split())
    dealt += ["villager"] * (players - len(dealt))
    guests = tuple(map(Guest, names[: len(dealt)]))
    return Deal(
        Table(guests, tuple(dealt), pile, Rules(Reveal(reveal), first_night_kill)), tuple(dealt), pile
    )


def played(cards, moves, **table):
    """What `voicemod replay --json` gives for these moves, which are set apart by semicolons."""
    return report(play_out(deal_of(cards, **table), moves.split(";")), SCRIPT)
