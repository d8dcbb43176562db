"""`voicemod demo`: bots play a short game through the live moderator."""

from dataclasses import replace

import click

from voicemod.bots.demo import demo_game
from voicemod.cli.reading import language_option, settings_with
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Output
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.terminal.plain import print_line
from voicemod.game.records import History
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.host import Entrance, Host
from voicemod.hosting.session import Session
from voicemod.hosting.simulation import Simulation, as_written
from voicemod.protocol.effects import Say
from voicemod.words.language import load_language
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
@language_option
def command(fast: bool, plain: bool | None, language: str | None) -> None:
    """Hear bots play a short game."""
    own = settings_with({"plain": plain, "language": language})
    settings = replace(
        own,
        phones=False,
        screen=True,
        switch=False,
        earbuds={},
        eyes_open=False,
        quick_night=False,
        more_time=1,
    )
    deal, moves = demo_game()
    history, script = History(deal.table), as_written(deal.table, moves)
    if fast:
        _Printed(
            Conductor(
                WholeGame(
                    history, _for_bots(Room()), load_script(settings.script, language=settings.language), deal
                )
            )
        ).run(script)
    else:
        session = Session(history, settings, deal=deal, adjust=_for_bots)
        keeper = EveningKeeper(Evening(usual=settings))
        Host(Entrance(keeper, session, script=[line.text for line in script])).play()
    click.echo(load_language(settings.language).words("terminal.yaml")["demo.over"], err=True)
