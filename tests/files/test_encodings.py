import subprocess
import sys

import pytest

from voicemod.base.textfile import FileError, read_text
from voicemod.files.guestlist import read_roster

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Zoë", "Çelik", "Weiß", "O’Neil", "Jääskeläinen", "Sæþór", "ÞÓRÐUR", "Šárka", "René"]
OTHERS = ["רחל", "李明", "สมชาย", "Иван", "Łukasz", "Nguyễn", "\u200eLi", "🐺"]


@pytest.mark.parametrize("name", [*WESTERN, *OTHERS])
def test_one_unusual_name_in_a_short_list(write, name):
    for text in (f"DJ\nMcKay\nJoJo\nAna\n{name}", f"{name}, Ben, Cleo, Dev, Eli\n"):
        for encoding in UNICODE + ["cp1252"] * (name in WESTERN):
            roster = read_roster(write(text.encode(encoding), "guests.txt"))
            assert name.strip("\u200e") in [guest.name for guest in roster.guests], encoding
            assert len(roster.source.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize("first", ["OTTO", "dex", "MZ", "BM", "ID3", "# coding: latin-1", "# \x01"])
def test_a_first_line_that_looks_like_another_kind_of_file(write, first):
    assert read_text(write(f"{first}\nZoë\nBen")).text == f"{first}\nZoë\nBen"


def test_a_long_file_is_judged_by_all_of_it(write):
    text = "# notes\n" * 40_000 + "Zoë\n"
    assert read_text(write(text.encode("cp1252"))).text == text


def test_damage_gets_its_line(write):
    with pytest.raises(FileError, match="line 2: the text is damaged"):
        read_text(write(b"Ana\nZo\x81\nBen"))


def test_the_detector_is_not_loaded_for_voicemods_own_files():
    code = "import sys, voicemod.words.script as s; s.load_script(language='en'); print(*sys.modules)"
    assert "chardet" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
