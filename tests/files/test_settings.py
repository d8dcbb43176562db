import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from voicemod.base.textfile import FileError
from voicemod.files.settings import Settings, read_settings, save_settings, settings_path

ROOT = Path(__file__).parents[2]


def put(text, encoding="utf-8"):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_bytes(text.encode(encoding))


def test_with_no_file_all_is_as_usual():
    assert read_settings() == (Settings(), ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_as_people_write_them(encoding):
    put(
        "Pace : SLOW \r\nlarge text: Yes\r\nspeed: 1,25\r\nport: 9000.0\r\n"
        "Voice: Auto\r\nearbuds: {No: Büds}",
        encoding,
    )
    expected = Settings(pace="slow", large_text=True, speed=1.25, port=9000, earbuds={"No": "Büds"})
    assert read_settings() == (expected, ())


@pytest.mark.parametrize(("pace", "seconds"), [("brisk", 7), ("Normal", 10), ("slow", 15), ("12.5", 12.5)])
def test_a_pace_is_a_word_or_seconds(pace, seconds):
    assert Settings().having("pace", pace).pace_seconds == seconds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volum: 1", 'Did you mean "volume"?'),
        ("pace: slwo", 'Did you mean "slow"?'),
        ("script: weding", 'Did you mean "wedding"?'),
        ("phones: ture", 'Did you mean "true"?'),
        ("PAPER: no", "repeated from line 1"),
        ("volume: 80", "a number from 0 to 1.5"),
        ("speed: .nan", "a number from 0.5 to 2"),
        ("speed: nan", "a number from 0.5 to 2"),
        ("trial_seconds: 1,200", "a number from"),
        ("port: 80.5", "a whole number"),
        ("speaker: [a, b]", "one piece of text"),
        ("earbuds: {Ana: a, ana: b}", "repeated"),
        ("\tpace: slow", "tab"),
    ],
)
def test_a_mistake_gets_file_line_and_cause(text, cause):
    put(f"paper: true\n{text}\n")
    with pytest.raises(FileError, match=r"settings\.yaml, line 2: ") as raised:
        read_settings()
    assert cause in raised.value.cause


def test_an_empty_value_is_told():
    put("pace:\n")
    assert "line 1: pace has no value" in read_settings()[1][0]


def test_saving_changes_only_what_differs():
    put("# mine\nPace: SLOW\nspeed: 1.2 # for Gran\nearbuds:\n  Ana: Buds\n\n# the end\npaper: yes")
    settings = replace(read_settings()[0], speed=0.9, earbuds={"No": "Pods"}, voice="a: b")
    save_settings(settings)
    assert settings_path().read_text() == (
        "# mine\nPace: SLOW\nspeed: 0.9 # for Gran\nearbuds:\n  No: Pods\n"
        "\n# the end\npaper: yes\nvoice: 'a: b'\n"
    )
    assert read_settings() == (settings, ())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{pace: slow, speed: 1.2}", "{pace: slow, speed: 0.9}\n"),
        ("- pace: slow\n- speed: 1.2\n", "- pace: slow\n- speed: 0.9\n"),
        ("# pace: brisk", "# pace: brisk\nspeed: 0.9\npace: slow\n"),
        ("# mine\nPace: 'slow'\nspeed: # ask Gran\n---\n", "# mine\nPace: 'slow'\nspeed: 0.9 # ask Gran\n"),
        ("pace: slow\nearbuds:\n  Ana: Buds\n# end\n", "pace: slow\nearbuds: {}\n# end\nspeed: 0.9\n"),
    ],
)
def test_any_layout_is_edited_in_place(before, after):
    put(before)
    save_settings(Settings(pace="slow", speed=0.9))
    assert settings_path().read_text() == after
    assert read_settings()[0] == Settings(pace="slow", speed=0.9)


def test_a_file_with_a_mistake_is_not_overwritten():
    put("pcae: slow")
    with pytest.raises(FileError):
        save_settings(Settings(speed=0.9))
    assert settings_path().read_text() == "pcae: slow"


def test_settings_survive_as_one_string():
    settings = Settings(voice="Null", pace="0.5", script="my/own.yaml", earbuds={"李明": "#2"}, screen=False)
    assert Settings.from_text(settings.to_text()) == settings


def test_the_samples_are_valid():
    assert Settings.from_text((ROOT / "docs/examples/settings.yaml").read_text()).script == "wedding"
    on_a_pi = (ROOT / "scripts/pi/settings.yaml").read_text().replace("\n# ", "\n")
    assert Settings.from_text(on_a_pi).script == "wedding"


def test_the_manual_lists_every_setting_with_its_default():
    manual = (ROOT / "docs/files.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \|(.*?)\|", manual.split("\n## Settings")[1].split("\n## ")[0])
    assert [key for key, _ in rows] == [setting.name for setting in fields(Settings)]
    assert Settings.from_text("".join(f"{key}: {usual.strip('` ')}\n" for key, usual in rows)) == Settings()
