"""Measure how long nights take at a table of 20, by the lengths of the real voice's lines.

Run it from the checkout as `python -m scripts.benchmarks.nights`. The guests and the clock are simulated.
"""

import json
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import click

SLOW_SWITCH = 3.0
TABLES = {
    "phones, a quick night": ("ByPhones", {"quick_night": True}, 0),
    "phones, a quick night, one slow switch": ("ByPhones", {"quick_night": True}, SLOW_SWITCH),
    "phones, call by call": ("ByPhones", {}, 0),
    "phones, call by call, one slow switch": ("ByPhones", {}, SLOW_SWITCH),
    "shared keys": ("ByKeys", {}, 0),
    "shared keys, choices read out for a switch": ("ByKeys", {"scan": 1.5}, 0),
}
CALLED = """
    baker seer bride groom ring_bearer nemesis spy russian_spy sentinel cult_leader preacher preachers_wife
    siren
"""
EVERY_CALL = CALLED.split() + ["villager"] * 7


def measure(decks, voice):
    """For each deck and table, the seconds of darkness in nights 1 and 2. It runs in the baseline too."""
    is_recent = Path("voicemod/devices").is_dir()
    audio, harness = (
        ("voicemod.devices.audio", "tests.harness") if is_recent else ("voicemod", "scripts.harness")
    )
    renderer, voices, samples = (
        import_module(f"{audio}.{name}") for name in ("speech.renderer", "speech.voice", "sound.samples")
    )
    parties, games = import_module(f"{harness}.party"), import_module(f"{harness}.short_games")
    scanning = import_module("voicemod.protocol.inputs").Scanning
    with closing(renderer.LineRenderer(voices.Voice(voice))) as speech:

        def nights(kind, room, switch, deck, spare):
            class Spoken(getattr(parties, kind)):
                def speak(self, line):
                    return len(speech.render(line)) / samples.RATE

            party = Spoken(games.deal_of(" ".join(deck), " ".join(spare)), **room)
            party.feed(scanning(1, switch))
            for _ in range(2):
                party.until(lambda: party.view.dark)
                fell = party.now
                party.until(lambda: not party.view.dark)
                yield party.now - fell
                party.settle()
                party.command(1, "dusk")
                party.answer(2, "yes")

        room = parties.Party.room
        known = {name: each for name, each in TABLES.items() if all(hasattr(room, key) for key in each[1])}
        return {
            title: {name: list(nights(*known[name], *deck)) for name in known}
            for title, deck in decks.items()
        }


@click.command(help=__doc__)
@click.option("--baseline", type=click.Path(exists=True, file_okay=False), help="A checkout to compare with.")
@click.option("--voice", default="auto")
def main(baseline, voice):
    from tests.harness.random_games import NAMES
    from voicemod.hosting.evening.lineup import Lineup
    from voicemod.protocol.guests import Guest

    chaos = Lineup(tuple(map(Guest, NAMES[:20])), "wedding-chaos").table
    decks = {"the chaos deck": (chaos.deck, chaos.spare), "every printed call": (EVERY_CALL, ())}
    now, before = measure(decks, voice), {}
    if baseline:
        script = f"runpy.run_path({str(Path(__file__).resolve())!r})"
        child = f"import json, runpy; print(json.dumps({script}['measure']({decks!r}, {voice!r})))"
        before = json.loads(subprocess.check_output([sys.executable, "-c", child], cwd=baseline))
    for title in decks:
        click.echo(
            f"\n{'seconds, with ' + title:44}{'night 1':>10}{'baseline':>10}{'night 2':>10}{'baseline':>10}"
        )
        for name in TABLES:
            results = [each.get(title, {}).get(name) for each in (now, before)]
            cells = (f"{each[night]:.0f}" if each else "-" for night in (0, 1) for each in results)
            click.echo(f"{name:44}" + "".join(f"{cell:>10}" for cell in cells))


if __name__ == "__main__":
    main()
