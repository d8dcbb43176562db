"""Measure how long 20 guests with paper cards take to start, by the lengths of the real voice's lines.

Run it from the checkout as `python -m scripts.benchmarks.paper`. The guests and the clock are simulated.
"""

from contextlib import closing

import click

from tests.harness.paper import PaperTable
from tests.harness.random_games import NAMES
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.game.table import shuffle
from voicemod.hosting.evening.lineup import Lineup
from voicemod.protocol.guests import Guest

GUESTS = tuple(map(Guest, NAMES[:20]))


@click.command(help=__doc__)
@click.option("--voice", default="auto")
def main(voice):
    with closing(LineRenderer(Voice(voice))) as renderer:

        class Spoken(PaperTable):
            def speak(self, line):
                return len(renderer.render(line)) / RATE

        click.echo(
            f"{renderer.working_engine().label}\n\n{'seconds':28}{'clean':>8}{'a slip':>8}{'by a wolf':>11}"
        )
        for style in ("first-game", "classic", "wedding-chaos"):
            deal = shuffle(Lineup(GUESTS, style).table, 1)
            roles = [deal.table.roles[card] for card in deal.cards]
            holder = 1 + next(at for at, role in enumerate(roles) if role.special and not role.wolf)
            wolf = 1 + min((role.special, at) for at, role in enumerate(roles) if role.wolf)[1]
            ways = {"phones": {"phones": deal.table.seats}, "pad": {}, "roll call": {"night_voice": True}}
            for way, table in ways.items():
                slips = [{}] if way == "roll call" else [{}, {holder: "villager"}, {wolf: "villager"}]
                clean, *slipped = (Spoken(deal, slips=each, **table).enter_cards().now for each in slips)
                extra = "".join(f"{seconds - clean:+9.0f}" for seconds in slipped)
                click.echo(f"{f'{style}, {way}':28}{clean:8.0f}{extra}")


if __name__ == "__main__":
    main()
