"""Measure how varied an evening of three bot games of twenty is, and how long it takes to say.

Run it from the checkout as `python -m scripts.benchmarks.story --baseline FOLDER`, where the folder is a
checkout of the release to compare with. The moves come from a file, so no read-back pads the figures.
"""

import json
import os
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import fmean

import click

from tests.harness.random_games import NAMES
from voicemod.bots.match import play
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.files.gamefile import parse_game
from voicemod.files.gamewriter import export_text
from voicemod.game.notation import write
from voicemod.game.records import History
from voicemod.game.table import shuffle
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.simulation import Simulation
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Source, Written
from voicemod.protocol.line import Cue, Line
from voicemod.words.language import load_language
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script
from voicemod.words.storyteller import Occasion, Storyteller

GUESTS = tuple(map(Guest, NAMES[:20]))
STYLES = ("first-game", "classic", "wedding-chaos")

# It runs in this checkout or in the release's, which has no storyteller and lays its packages out otherwise.
EVENING = """
import json, sys
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.files.gamefile import parse_game
from voicemod.game.records import History
from voicemod.protocol.inputs import Source, Written
from voicemod.words.script import load_script

if now := hasattr(Room, "occasion"):
    from voicemod.conductor.whole_game import WholeGame
    from voicemod.hosting.simulation import Simulation
    from voicemod.words.storyteller import Occasion
else:
    from voicemod.live.simulation import Simulation

class Listener(Simulation):
    def speak(self, line):
        lines.append((line.text, line.phrases, line.cue))
        return 1

games, script, language, names = json.load(sys.stdin)
lines, memory = [], ""
for game in map(parse_game, games):
    room = Room(seen=True, attended=False, **({"occasion": Occasion(*names, memory)} if now else {}))
    setup = History(game.table), room, load_script(script, language=language), game.deal
    conductor = Conductor(WholeGame(*setup)) if now else Conductor(*setup)
    Listener(conductor).run([Written(move, Source.FILE) for move in game.moves])
    assert conductor.table_view().scene == "over"
    memory = now and conductor.activity.talk.teller.memory()
json.dump(lines, sys.stdout)
"""


def games(seed):
    deals = [shuffle(Lineup(GUESTS).styled(style).table, f"{seed} {style}") for style in STYLES]
    return [export_text(deal, [write(deal.table, move) for move in play(deal, seed)]) for deal in deals]


def evening(checkout, *setup):
    child = subprocess.run(
        [sys.executable, "-c", EVENING],
        input=json.dumps(setup),
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [Line(text, tuple(phrases), cue and Cue(cue)) for text, phrases, cue in json.loads(child.stdout)]


def blanked(text, language):
    """With one blank for a name or a list of names, for a card with its article, and for a number."""
    cards = {name for role in load_language(language).cards().values() for name in (role.name, role.plural)}
    words = "|".join(map(re.escape, sorted({*NAMES, *cards}, key=len, reverse=True)))
    text = re.sub(rf"\b(?:(?:the|an?|el|la|una?) )?(?:{words})\b|\d+", "_", text)
    return re.sub(r"_(?:(?:,| and| y| e) _)+", "_", text)


def costs(game):
    """What the storyteller adds to the speech that is rendered ahead, and to a step that has a reply."""
    file, script = parse_game(game), load_script("wedding", language="en")
    narrator = Narrator(script, file.table)
    first = narrator.phrases(Room().lacking)
    more = {*Storyteller(narrator, Occasion()).upcoming()} - {*first}
    click.echo(f"rendered ahead: {sum(map(len, first))} characters, and then {sum(map(len, more))} more")

    class Timed(Simulation):
        def _step(self, news):
            began = time.process_time()
            super()._step(news)
            if isinstance(news, Written):
                steps.append(1000 * (time.process_time() - began))

    for name, occasion in (("without", None), ("with", Occasion())):
        steps, room = [], Room(seen=True, attended=False, occasion=occasion)
        conductor = Conductor(WholeGame(History(file.table), room, script, file.deal))
        Timed(conductor).run([Written(move, Source.FILE) for move in file.moves])
        click.echo(f"a move {name} the storyteller: {fmean(steps):.2f} ms, and {max(steps):.1f} at most")


@click.command(help=__doc__)
@click.option("--baseline", type=click.Path(exists=True, path_type=Path), help="A checkout of the release.")
@click.option("--language", default="en")
@click.option("--evenings", default=3)
@click.option("--seed", default=0, help="That of the first evening.")
@click.option("--voice", default="auto")
@click.option("--read", metavar="SCRIPT", help="Print the first evening's lines, and measure nothing.")
def main(baseline, language, evenings, seed, voice, read):
    if read:
        lines = evening(Path.cwd(), games(seed), read, language, ["Rosa and Tom", "Elm Farm"])
        click.echo("\n".join(line.text for line in lines))
        return
    costs(games(seed)[-1])
    checkouts = {"now": Path.cwd()} | ({"baseline": baseline} if baseline else {})
    with closing(LineRenderer(Voice(voice, language=language))) as renderer:
        for number in range(seed, seed + evenings):
            played = games(number)
            for script in ("classic", "wedding"):
                for name, checkout in checkouts.items():
                    lines = evening(checkout, played, script, language, ["", ""])
                    kinds = Counter(blanked(line.text, language) for line in lines)
                    seconds = sum(len(renderer.render(line)) for line in lines) / RATE
                    click.echo(
                        f"evening {number}, {script}, {name}: {len(lines)} lines, {len(kinds)} different, "
                        f"{seconds:.0f} s to say"
                    )


if __name__ == "__main__":
    main()
