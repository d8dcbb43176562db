import html
from pathlib import Path

from tests.harness.short_games import deal_of
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.gamewriter import export_text

PAGE = Path("voicemod-sheet.html")


def sheet_of(voicemod, deal):
    Path("party.yaml").write_text(export_text(deal, []))
    assert voicemod("sheet", "party.yaml").status == 0
    return html.unescape(PAGE.read_text(encoding="utf-8"))


def cards_on(page):
    return {
        card for card, role in BUILT_IN.items() if role.description in page and f"<h3>{role.name}" in page
    }


def test_it_has_this_decks_cards_and_keys_and_no_others(voicemod):
    page = sheet_of(voicemod, deal_of("werewolf baby actress", spare="cub seer", first_night_kill=False))
    assert cards_on(page) == {"werewolf", "baby", "actress", "villager", "cub", "seer"}
    assert "Villager ×3" in page
    assert "no attack on the first night" in page
    assert ("The Baby cries" in page, "Report a peeker" in page) == (True, False)


def test_a_power_is_written_with_the_wake_word(voicemod):
    assert "Moderator, <var>name</var> is the Mayor" in sheet_of(voicemod, deal_of("werewolf mayor"))


def test_it_is_the_same_for_every_deal(voicemod):
    one = sheet_of(voicemod, deal_of("werewolf seer actress", spare="cub mayor"))
    assert one == sheet_of(voicemod, deal_of("villager actress seer werewolf", spare="mayor cub"))


def test_with_no_game_file_it_has_every_card(voicemod):
    assert voicemod("sheet").status == 0
    assert cards_on(html.unescape(PAGE.read_text(encoding="utf-8"))) == set(BUILT_IN)
