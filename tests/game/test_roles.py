from pathlib import Path

import pytest

from voicemod.base.catalogue import Origin
from voicemod.cardfiles.built_in import BUILT_IN

MANUAL = Path(__file__).parents[2] / "docs" / "cards.md"


def test_every_card_is_described_with_its_side(voicemod):
    out = voicemod("roles").out
    printed, extra = out.split("== Extra cards")
    assert (printed.count("), a wolf\n"), printed.count("), not a wolf\n")) == (8, 26)
    assert all(f"({card}), not a wolf" in extra for card in ("doctor", "mason", "tanner", "witch"))
    assert all(role.description in out for role in BUILT_IN.values())


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        (["SIREN"], ["siren"]),
        (["Preacher's Wife", "ai"], ["preachers_wife", "ai"]),
        (["russian", "spy", "spy"], ["russian_spy", "spy"]),
        (["werewolf", "cub"], ["cub"]),
        (["werewolf,cub"], ["werewolf", "cub"]),
    ],
)
def test_cards_can_be_asked_for_as_people_type_them(voicemod, typed, cards):
    lines = voicemod("roles", *typed).out.splitlines()
    assert [line.strip() for line in lines[1::3]] == [BUILT_IN[card].description for card in cards]


@pytest.mark.parametrize(("typed", "cure"), [("sentinal", 'Did you mean "Sentinel"?'), ("zzz", "lists them")])
def test_a_misspelt_card_gets_a_cure(voicemod, typed, cure):
    run = voicemod("roles", "seer", typed)
    assert (run.status, run.out) == (2, "")
    assert cure in run.err


def test_the_manual_has_a_row_for_every_printed_card():
    printed = BUILT_IN.groups()[Origin.PRINTED]
    manual = MANUAL.read_text(encoding="utf-8")
    assert [role.id for role in printed if f"| {role.name} (`{role.id}`) |" not in manual] == []
