"""Kills live games with SIGKILL at random moments, resumes them, and checks what was told. Linux only.

usage: python -m scripts.benchmarks.kills [--kills 200] [--tables 8] [--seed 1]
"""

import argparse
import asyncio
import itertools
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.harness.house import House
from tests.harness.kills import SETTINGS, DoomedGame, Moment
from tests.harness.random_games import random_deal

KNOWERS = ("seer", "actress", "preacher", "russian_spy", "ring_bearer")
"""Each deck has the Seer and one of these, so that there are secrets to tell."""


def lay(folder: Path, cache: Path, dice: Random) -> House:
    """The file fixes no deal, so a second shuffle would show."""
    table = random_deal(dice, dice.randint(6, 9), ("seer", dice.choice(KNOWERS))).table
    house = House(folder, cache, **SETTINGS)
    lists = {"players": [guest.name for guest in table.guests], "deck": table.deck, "spare": table.spare}
    text = "".join(f"{key}: [{', '.join(values)}]\n" for key, values in lists.items())
    (folder / "party.yaml").write_text(f"{text}rules: {{reveal: {table.rules.reveal}}}\n")
    house.render_ahead(table)
    return house


async def run(kills: int, tables: int, seed: int, folder: Path) -> Counter[str]:
    total: Counter[str] = Counter()
    numbers, left, laying = itertools.count(1), kills, asyncio.Lock()

    async def table() -> None:
        nonlocal left
        while left:
            dice = Random(f"{seed} {(number := next(numbers))}")
            async with laying:
                house = await asyncio.to_thread(lay, folder / str(number), folder / "speech", dice)
            game = DoomedGame(house, dice)
            result = "finished"
            try:
                while not game.over:
                    doomed, before = left > 0, game.tally["kills"]
                    left -= doomed
                    await game.live(Moment.random(dice, game.begun) if doomed else None)
                    left += doomed and game.tally["kills"] == before
            except AssertionError as fault:
                result = f"FAILED ({fault})"
                total["failures"] += 1
            total.update(game.tally, games=1)
            print(f"game {number} {result} after {game.tally['kills']} kills", flush=True)

    await asyncio.gather(*(table() for _ in range(tables)))
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in {"kills": 200, "tables": 8, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with tempfile.TemporaryDirectory() as folder:
        total = asyncio.run(run(**vars(parser.parse_args()), folder=Path(folder)))
    for name, count in sorted(total.items()):
        print(f"{count:6} {name}")
    if total["failures"]:
        sys.exit(1)
    print("Nothing announced was lost, and no secret was told twice.")


if __name__ == "__main__":
    main()
