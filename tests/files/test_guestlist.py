import pytest

from tests.files.pasting import pasted
from voicemod.base.textfile import FileError
from voicemod.files.guestlist import read_roster
from voicemod.protocol.guests import Guest

NAMES = ["No", "Mary Jane", "O'Brien", "Zoë", "李明", "Jean-Luc"]


def each(pattern):
    return "".join(pattern.format(name=name, n=n) + "\n" for n, name in enumerate(NAMES, 1))


def names(roster):
    return [guest.name for guest in roster.guests]


@pytest.mark.parametrize(
    "text",
    [
        *map(each, ["{name}", "  {name} \r", "{name}\n", "{name},", '"{name}"', "\u2066{name}\u2069"]),
        *map(each, ["- {name}", "* {name}", "•\t{name}", "-{name}", "- [x] {name}"]),
        *map(each, ["{n}. {name}", "{n}){name}", "({n}) {name}", "{n} - {name}", "{n}.\t{name}"]),
        ", ".join(NAMES),
        ";".join(NAMES),
        "\t".join(NAMES),
        "No, Mary Jane, O'Brien,\nZoë, 李明 and Jean-Luc",
        "No, Mary Jane, O'Brien, Zoë, 李明, and Jean-Luc",
        "Guests: " + ", ".join(NAMES),
        "Players:\n" + each("{name}"),
        "# who is coming\nName\n" + each("{name}"),
        "Seat\tName\n" + each("{n}\t{name}"),
    ],
)
def test_pasted_text(text):
    roster = pasted(text)
    assert (names(roster), roster.source.warnings) == (NAMES, [])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Guest list\n==========\n" + each("{name}"), '"Guest list" is skipped as a title'),
        ("Our wedding\n\n" + each("{name}"), 'line 1: "Our wedding" is skipped as a title'),
        ("Saturday\n" + each("{n}. {name}"), '"Saturday" is skipped as a title'),
        ("Saturday\n\nName\n" + each("{name}"), '"Saturday" is skipped as a title'),
        ("Saturday,,\n,,\nSeat,Name,\n" + each("{n},{name},") + ",,\n", '"Saturday" is skipped as a title'),
        ("Guests,\nSeat,Guest\n" + each("{n},{name}"), '"Guests" is skipped as a title'),
        ("sep=;\nVegan; NAME \n" + each("yes;{name}"), 'ignored: "Vegan"'),
        ("Name,Role\n" + each("{name},Guest"), 'ignored: "Role"'),
        ("Who,Role\n" + each("{name},Guest"), 'ignored: "Role"'),
        ("Name,Seat\n" + each("{name},{n}") + "Total,6", 'line 8: "Total" is skipped'),
        ("Name,Seat\n" + each("{name},{n}") + ",7", 'line 8: "7" is skipped'),
        ("Name,Seat\n" + each("{name},A{n}"), "in the order of the rows"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_whatever_is_skipped_in_a_file_is_told(write, text, warning, encoding):
    roster = read_roster(write(text.encode(encoding), "guests.csv"))
    assert names(roster) == NAMES
    (only,) = roster.source.warnings
    assert warning in only


def test_columns_give_seats_surnames_nicknames_and_respellings():
    text = (
        'Last name,First name,Seat,Nickname,Say it as\nLee,Al,3,,\nRay,Al,1,"Big Al, AJ",\nOh,Niamh,2,,Neev'
    )
    assert tuple(pasted(text).guests) == (
        Guest("Al Ray", ("Big Al", "AJ")),
        Guest("Niamh Oh", (), "Neev"),
        Guest("Al Lee"),
    )


def test_quotes_keep_a_comma_in_a_name(write):
    assert names(read_roster(write('Name\n"Smith, Jo"\nAna', "a.csv"))) == ["Smith, Jo", "Ana"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Name,Seat\nAna,1\n\nANA,2", "line 4: .* repeated from line 2"),
        ("Name,Seat\nSmith, Jo,1", "line 2: this row has more cells"),
        ('Name,Seat\n"Ana\nBen",1\nCleo,2', "line 2: .* a line break"),
        ("Ana\n12\n", "line 2: .* a number means a seat"),
        ("Nickname,Say it as\nMJ,\n,Zo-ee\n", 'line 1: no column is headed "Name"'),
        (each("{n},{name},vegan"), 'line 1: "No" stands in a column that has no heading'),
        ("Smith, Jo\nLee, Al", "line 1: .* may not be one guest's name"),
        ("Cleo\nAna and Ben", "line 2: .* may not be one guest's name"),
        ("Saturnalia\n\nAna\nBen", "line 1: .* may be a heading. Put # before it"),
        ("Name,RSVP\nAna,maybe", "line 2: .* may not be coming"),
        ("Name,Seat\n", "there are no names"),
    ],
)
def test_a_mistake_gets_its_line(write, text, fault):
    with pytest.raises(FileError, match=fault):
        read_roster(write(text, "guests.csv"))
