import shutil
from dataclasses import replace

import pytest

from voicemod.base.folders import config_folder
from voicemod.base.languages import language_folder
from voicemod.files.firstnames import with_first_names
from voicemod.files.gamewriter import save_table
from voicemod.game.table import Table
from voicemod.protocol.guests import Guest


def seated(*names):
    return with_first_names(tuple(map(Guest, names)))


def aliases(guests):
    return {guest.name: guest.aliases for guest in with_first_names(guests) if guest.aliases}


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("Tom O’Neil", "Tom"),
        ("Dr. Ana Wu", "Ana"),
        ("Sra. Noelia Paz", "Noelia"),
        ("Tío Rufo", "Rufo"),
        ("Aunt May", "May"),
        ("Don Draper", "Don"),
        ("Al Ray", "Al"),
        *[(name, None) for name in ("Mr Fox", "J. Ray", "Audit Smith", "The Bride", "Big Al", "Ana's Mum")],
        *[(name, None) for name in ("Cleo", "La Novia", "Mª Luz", "Player 1", "Asiento 3", "de Vries")],
    ],
)
def test_what_a_first_name_is(name, first):
    assert seated(name)[0].aliases == ((first,) if first else ())


@pytest.mark.parametrize("namesake", ["José Paz", "jose", "Jose Paz", "Ana José"])
def test_a_first_name_is_an_alias_only_while_nobody_shares_it(namesake):
    before = seated("José Gil", "Ben")
    assert aliases(before) == {"José Gil": ("José",)}
    joined = with_first_names((*before, Guest(namesake)))
    assert joined[0] == Guest("José Gil")
    assert with_first_names(joined[:2]) == before


def test_it_follows_a_rename():
    tom, ben = seated("Tom Lee", "Ben Fox")
    assert aliases((replace(tom, name="Bob Lee"), ben)) == {"Bob Lee": ("Bob",), "Ben Fox": ("Ben",)}
    assert aliases((replace(tom, name="Ben Lee"), ben)) == {}


def test_a_first_name_in_a_stored_table_gives_way_to_a_namesake_too():
    stored = Guest("Mary Jane Lee", ("Mary", "Mary Jane", "MJ"))
    assert aliases((stored, Guest("Mary Lou"))) == {"Mary Jane Lee": ("Mary Jane", "MJ")}
    assert aliases((stored, Guest("Mary Jane Fox"))) == {"Mary Jane Lee": ("MJ",)}


def test_the_hosts_aliases_come_first():
    assert aliases((Guest("Tom Lee"), Guest("Thomas Fox", ("Tom",)))) == {"Thomas Fox": ("Tom", "Thomas")}


def test_a_saved_table_holds_only_the_hosts_aliases(tmp_path):
    save_table(tmp_path / "table.yaml", Table(with_first_names((Guest("Tom Lee", ("TL",)),)), ()))
    assert "aliases:\n  Tom Lee:\n  - TL\n" in (text := (tmp_path / "table.yaml").read_text())
    assert "- Tom\n" not in text


def test_a_hosts_language_adds_its_words_and_may_lack_them():
    folder = config_folder() / "languages"
    for code in ("fr", "ca", "gl"):
        shutil.copytree(language_folder("es").path, folder / code)
    (folder / "fr/lists.yaml").write_text("titles: madame, mme")
    (folder / "ca/lists.yaml").unlink()
    (folder / "gl/lists.yaml").write_text("titles: [")
    assert seated("Mme Irène Roy")[0].aliases == ("Irène",)
