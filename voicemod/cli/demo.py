"""`voicemod demo`: bots play a short game through the live moderator."""

from dataclasses import replace

import click

from voicemod.bots.demo import demo_game
from voicemod.cli.reading import settings_with
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Output
from voicemod.conductor.room import Room
from voicemod.game.records import History
from voicemod.live.moderator import Moderator
from voicemod.live.session import Session
from voicemod.live.simulation import Simulation, as_written
from voicemod.protocol.effects import Say
from voicemod.terminal.plain import print_line
from voicemod.words.script import load_script


def _for_bots(room: Room) -> Room:
    return replace(room, attended=False, by_ear=False, seen=True, pace=2, greeting="welcome.demo")


class _Printed(Simulation):
    def notice(self, effect: Output) -> None:
        if isinstance(effect, Say):
            print_line(effect.line.text)


@click.command()
@click.option("--fast", is_flag=True, help="Print the lines at once, with no sound.")
@click.option("--plain", is_flag=True, default=None, help="Print plain lines, in place of the full screen.")
def command(fast: bool, plain: bool | None) -> None:
    """Hear bots play a short game."""
    own = settings_with({"plain": plain})
    settings = replace(own, phones=False, screen=True, switch=False, earbuds={}, eyes_open=False, more_time=1)
    deal, moves = demo_game()
    history, script = History(deal.table), as_written(deal.table, moves)
    if fast:
        _Printed(Conductor(history, _for_bots(Room()), load_script(settings.script), deal)).run(script)
    else:
        session = Session(history, settings, deal=deal, adjust=_for_bots)
        Moderator(session, script=[line.text for line in script]).play()
    click.echo("To play with friends, run: voicemod", err=True)
