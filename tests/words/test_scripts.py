from pathlib import Path

import pytest
import yaml

from tests.harness.short_games import SCRIPT, deal_of
from voicemod.base.errors import VoicemodError
from voicemod.base.languages import script_names
from voicemod.game.table import Table
from voicemod.protocol.guests import Guest
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script


def script_of(tmp_path, **entries):
    path = tmp_path / "mine.yaml"
    path.write_text(yaml.safe_dump(entries))
    return load_script(str(path), language="en")


def test_the_wedding_script_has_every_line_and_words_of_its_own():
    wedding = load_script("Wedding", language="en")
    assert script_names() == ["classic", "wedding"]
    assert wedding.lines.keys() == SCRIPT.lines.keys()
    assert wedding.lines["dawn"] != SCRIPT.lines["dawn"]


@pytest.mark.parametrize("name", script_names())
def test_every_wording_of_a_built_in_script_can_be_filled_in(name):
    script = load_script(name, language="en")
    narrator = Narrator(script, deal_of("seer werewolf").table)
    for key, wordings in script.lines.items():
        for turn in range(len(wordings)):
            line = narrator.line(key, 1, 2, 3, card="seer", numbers=(4, 5), turn=turn, text="x", other="y")
            assert line.phrases and "{" not in line.text, key


def test_a_script_that_stands_alone_must_have_every_line(tmp_path):
    lines = {key: list(wordings) for key, wordings in SCRIPT.lines.items()}
    assert script_of(tmp_path, lines=lines).lines == SCRIPT.lines
    del lines["seer.close"]
    with pytest.raises(VoicemodError, match=r"missing, such as seer\.close"):
        script_of(tmp_path, lines=lines)


def test_a_whole_script_of_the_first_release_still_loads():
    kept = load_script(str(Path(__file__).parents[1] / "files/kept/0.1/script.yaml"), language="en")
    assert kept.lines.keys() == SCRIPT.lines.keys()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ({"dwan": "Up."}, "did you mean 'dawn'"),
        ({"dawn": "Up, {a}."}, "must have no blanks"),
        ({"out.night": ["{a} is gone.", "Gone."]}, "must have the blanks {a} and no others"),
        ({"dawn": []}, "must be text"),
        ({"dawn": {"up": "Up."}}, "must be text"),
    ],
)
def test_a_faulty_line_is_refused_with_its_cause(tmp_path, lines, cause):
    with pytest.raises(VoicemodError, match=r"mine\.yaml, line 3: ") as error:
        script_of(tmp_path, extends="classic", lines=lines)
    assert cause in str(error.value)


def test_an_unknown_script_names_the_built_in_ones():
    with pytest.raises(VoicemodError, match="classic, wedding"):
        load_script("pirate", language="en")


def test_a_name_is_captioned_as_written_and_spoken_as_respelt_and_is_never_a_blank():
    guests = (Guest("Siobhan", say="Shiv-awn"), Guest("{a} {card}"))
    line = Narrator(SCRIPT, Table(guests, ("villager", "werewolf"))).line("nominated", 1, 2)
    assert line.text == "Siobhan nominates {a} {card}. Is there a second?"
    assert line.phrases == ("Shiv-awn", "nominates", "{a} {card}.", "Is there a second?")


def test_a_card_has_the_article_that_suits_it():
    narrator = Narrator(SCRIPT, deal_of("werewolf").table)
    cards = ["villager", "seer", "twinkle_toes"]
    assert [narrator.a_card(card) for card in cards] == ["a Villager", "the Seer", "Twinkle Toes"]
