"""Measure listening while speaking: commands heard over the moderator's voice, and any taken from that voice.

Run it as `python -m scripts.benchmarks.echo FOLDER`. FOLDER holds babble.flac and the measured
rooms. It needs the extras dev and piper, and downloads the models that it lacks. The baseline, "nothing
done", listens to the microphone as it is. The live parts need PulseAudio, and an otherwise idle machine.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from scripts.benchmarks.echo import live, live_game, offline, scenes
from scripts.benchmarks.echo.venues import fetch, venues
from tests.harness.situations import in_notation
from voicemod.devices.audio.hearing.barge_in import BargeIn
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.protocol.inputs import Act, Corrected, Missed

PARTS = ("commands", "mishaps", "games", "live-commands", "live-game")
WHISPER = "whisper-tiny.en"
OURS, BASELINE = "voicemod", "nothing done"
STAGES = {OURS: BargeIn, BASELINE: offline.NothingDone}


@dataclass(frozen=True)
class EchoBench:
    places: list
    engine: EngineName
    names: tuple[str, ...]
    """Of the stages that are tried."""
    count: int
    show: bool

    def commands(self, is_live):
        totals = {name: Counter() for name in self.names}
        for venue in self.places:
            scene = scenes.interruptions(venue, self.count)
            for name in self.names:
                if is_live:
                    heard = live.hear(scene, venue, self.engine, baseline=name == BASELINE)
                else:
                    heard = offline.hear(scene, venue, self.engine, STAGES[name]).heard
                totals[name] += (tally := score(scene, heard, self.show and name == OURS))
                report(f"{venue.name}, {name}", tally)
        for name, tally in totals.items():
            report(f"all, {name}", tally)

    def alone(self, scene, venue, with_baseline):
        """Nobody speaks to it, so whatever it takes is its own voice, or the chatter's."""
        for name in self.names[: 1 + with_baseline]:
            outcome = offline.hear(scene, venue, self.engine, STAGES[name])
            taken = [(at, heard) for at, heard in outcome.heard if not isinstance(heard, Missed)]
            click.echo(
                f"  {venue.name + ', ' + name:38}{len(taken):3} taken and {len(outcome.heard) - len(taken)} "
                f'"Sorry?" in {scene.seconds / 60:.1f} min; it listened during '
                f"{outcome.listening / outcome.speaking:.0%} of its speech by day"
            )
            for at, heard in taken * (self.show and name == OURS):
                click.echo(f"      {at:.1f} s: {heard}")


def score(scene, heard, show):
    """A command is right if it was heard and nothing else was, and wrong if anything else was acted on."""
    starts = [at for at, event in scene.events if isinstance(event, scenes.Shown)][1:]
    commands = [event for _, event in scene.events if isinstance(event, scenes.Command)]
    tally = Counter()
    for command, start, end in zip(commands, starts, [*starts[1:], float("inf")], strict=True):
        standing = []
        for news in (news for at, news in heard if start <= at < end):
            standing = [*standing[:-1], news.instead] if isinstance(news, Corrected) else [*standing, news]
        acts = {in_notation(act, command.prompt) for act in standing if isinstance(act, Act)}
        verdict = "wrong" if acts - {command.meant} else "right" if acts else "missed"
        tally[verdict] += 1
        if show and verdict != "right":
            click.echo(f"      {start:.0f} s: {command.text} {verdict} {' / '.join(acts)}")
    return tally


def report(title, tally):
    right, wrong, count = tally["right"], tally["wrong"], tally.total()
    click.echo(f"  {title:38}{right / count:5.0%} right {wrong / count:4.0%} wrong, of {count}")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="By default, all.")
@click.option("--half", type=click.Choice(("held-out", "tuning")), default="held-out", show_default=True)
@click.option("--count", default=36, show_default=True, help="Commands, or mishaps, in each room.")
@click.option("--games", default=10, show_default=True)
@click.option("--louder", default=10.0, show_default=True, help="Decibels from a guest up to the moderator.")
@click.option("--chatter", is_flag=True, help="Add babble, 10 dB below the guests.")
@click.option("--fall-back", is_flag=True, help="Hear without Whisper.")
@click.option("--baseline/--no-baseline", default=True, show_default=True)
@click.option("--show", is_flag=True, help="List what went wrong.")
def main(folder, parts, half, count, games, louder, chatter, fall_back, baseline, show):
    threadpool_limits(1)
    engine = EngineName.POCKETSPHINX if fall_back else fetch(WHISPER) and EngineName.WHISPER
    noise = next(folder.rglob("babble.flac")) if chatter else None
    places = [
        replace(venue.but(louder=louder), chatter=noise) for venue in venues(folder, half == "held-out")
    ]
    bench = EchoBench(places, engine, (OURS, BASELINE)[: 1 + baseline], count, show)
    for part in parts or PARTS:
        click.echo(part)
        if part.endswith("commands"):
            bench.commands(is_live=part.startswith("live"))
        elif part == "mishaps":
            for venue in places:
                bench.alone(scenes.mishaps(venue, count), venue, with_baseline=venue is places[0])
        elif part == "games":
            for seed, venue in zip(range(games), cycle(places)):
                bench.alone(scenes.whole_game(venue, seed), venue, with_baseline=not seed)
        else:
            heard, seconds = live_game.play(places[1], [WHISPER] * (not fall_back))
            click.echo("\n      ".join([f"  {len(heard)} things heard in {seconds / 60:.1f} min", *heard]))


if __name__ == "__main__":
    main()
