"""A language is one folder, and a command says what is wrong with it."""

import shutil

import pytest

from voicemod.base.folders import config_folder
from voicemod.base.languages import language_folder
from voicemod.words.language import load_language, usable_languages
from voicemod.words.script import load_script

GAME = "players: {Ana: seer, Ben: werewolf, Cleo: villager, Dev: villager, Eli: villager}\nmoves: [dawn]\n"


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return shutil.copytree(language_folder("es").path, tmp_path / "mine")


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(("code", "name"), [("en", "English"), ("es", "Español")])
def test_the_built_in_languages_are_whole(voicemod, code, name):
    assert voicemod("languages", code).out == f"{name} is whole.\n"
    assert name in voicemod("languages").out


@pytest.mark.parametrize("name", ["es", "ES", "es-MX", "es_ES", "Spanish", "español", "Espanol"])
def test_a_language_is_found_as_a_host_would_write_it(name):
    assert load_language(name).id == "es"


def test_an_unknown_language_names_the_known_ones(voicemod, copy):
    refused = voicemod("replay", "game.yaml", "--language", "klingon")
    assert refused.status == 2 and "no language 'klingon'" in refused.err and "en, es" in refused.err


def test_what_is_missing_is_listed_and_said_in_english(voicemod, copy):
    change(copy / "scripts/classic.yaml", '  dusk: "El día termina sin condena."\n', "")
    (copy / "phone.yaml").unlink()
    checked = voicemod("languages", "./mine")
    assert checked.status == 1
    assert (
        "lines / dusk is missing. In English:" in checked.out
        and "phone.yaml: the file is missing" in checked.out
    )
    lines = load_script(language=str(copy)).lines
    assert (
        lines["dusk"] == load_script(language="en").lines["dusk"]
        and lines["lapsed"] != load_script(language="en").lines["lapsed"]
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (
            "scripts/classic.yaml",
            "{a} va a juicio",
            "{a}, {card}, va a juicio",
            "must have the blanks {a} and",
        ),
        ("scripts/classic.yaml", "  dusk:", "  dusc:", 'Did you mean "dusk"'),
        ("phone.yaml", "ballot: Tu voto", "ballot:", "ballot is empty"),
        ("terminal.yaml", "out: FUERA", "out: [FUERA, MUERTO]", "must be one text"),
        ("language.yaml", "locale: es", "locale: zz", "'zz' is no locale"),
        ("language.yaml", "locale: es\n", "", "locale is missing"),
        ("everyday.yaml", "<acusar> [a] {1}", "<acusarr> [a] {1}", "acusarr"),
        ("cards.yaml", "name: Aldeano", "name: Vidente", "Vidente"),
        ("talk.yaml", "dose: 12", "dose: doce", "must be a number"),
        ("plain.yaml", "veintinueve, treinta", "veintinueve", "from 0 to 30"),
    ],
)
def test_a_mistake_is_named_by_the_check_and_before_a_game(voicemod, copy, name, old, new, cause):
    change(copy / name, old, new)
    for command in (["languages"], ["replay", "game.yaml", "--language"]):
        refused = voicemod(*command, "./mine")
        assert refused.status and cause in refused.out + refused.err


def test_a_folder_among_the_settings_is_a_language_and_a_broken_one_harms_no_other(voicemod, copy):
    change(copy / "scripts/classic.yaml", "Cae la noche", "Cau la nit")
    shutil.copytree(copy, config_folder() / "languages/ca")
    shutil.copytree(copy, config_folder() / "languages/gl")
    (config_folder() / "languages/gl/language.yaml").write_text("name: [")
    (config_folder() / "settings.yaml").write_text("language: ca")
    assert "Cau la nit" in voicemod("replay", "game.yaml").out
    assert list(usable_languages()) == ["en", "es", "ca"]
    assert voicemod("replay", "game.yaml", "--language", "Spanish").status == 0
