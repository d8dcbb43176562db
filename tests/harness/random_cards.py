"""Seeded card files: any mechanics in any mixture, sensible or not."""

import yaml

from voicemod.base import mechanics
from voicemod.cardfiles.built_in import BUILT_IN

IDS = ("imp", "nymph", "ogre")
NAMES = ("Imp", "Zoë's <b>Friend</b>", "Big (Bad) Owl", "Old Seer", "R2|D2", "Niña")


def _some(dice, chances):
    """Each key with its chance, and a value from its choices."""
    return {
        key: str(dice.choice(list(values)))
        for key, (chance, values) in chances.items()
        if dice.random() < chance
    }


def _action(dice):
    does = dice.choice(list(mechanics.Deed))
    finds, picks = does in ("inspect", "meet"), does != "meet"
    return {"does": str(does)} | _some(
        dice,
        {
            "whom": (
                0.4 * picks,
                ["victim"] * 2 * (does == "guard") + ["anyone", "others"] * 3 + [*mechanics.Whom],
            ),
            "again": (0.3 * picks, mechanics.Again),
            "uses": (0.4 * picks, (1, 2)),
            "nights": (0.3, mechanics.Nights),
            "finds": (0.5 if finds else 0.01, ("wolves", "seer", "villager", *IDS)),
            "dies_instead": (0.5 if does == "guard" else 0.01, ("true", "no")),
            "name": (0.5, ("a", "b", "c", "d", "e")),
        },
    )


def _entry(dice, name):
    entry = {"name": name, "description": "It does what it does."}
    entry |= _some(dice, {"like": (0.25, [*BUILT_IN, *IDS])}) or _some(
        dice, {"side": (1, ("village", "wolf"))}
    )
    if dice.random() < 0.7:
        entry["night"] = [_action(dice) for _ in range(dice.choice((1, 1, 1, 2, 2, 3)))]
        entry |= _some(dice, {"wakes_after": (0.15, ("baker", "seer", "werewolf", "siren", "witch", *IDS))})
    if dice.random() < 0.3:
        chances = {"what": (1, mechanics.Peril), "times": (0.3, (2,)), "then": (0.5, mechanics.Aftermath)}
        entry["survives"] = _some(dice, chances)
    if dice.random() < 0.15:
        entry["limits"] = _some(
            dice, {"most": (1, (2, 3)), "fewest": (0.5, (2,)), "needs": (0.2, ("hunter",))}
        )
    if dice.random() < 0.2:
        entry["day"] = dice.choice(("show", "kill", {"does": "kill", "uses": "2"}))
    return entry | _some(
        dice,
        {
            "votes": (0.15, (2, 3)),
            "seen_as": (0.2, ("village", "wolf")),
            "wins_alone": (0.15, mechanics.Feat),
            "wins_with": (0.15, mechanics.Camp),
        },
    )


def random_card_file(dice):
    ids = IDS[: dice.choice((1, 2, 2, 3))]
    entries = {card: _entry(dice, name) for card, name in zip(ids, dice.sample(NAMES, len(ids)), strict=True)}
    if dice.random() < 0.3:
        entries[dice.choice(list(BUILT_IN))] = {"name": "Stranger"}
    return yaml.safe_dump(entries, allow_unicode=True, sort_keys=False)
