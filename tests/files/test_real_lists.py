"""Guest lists as they come out of chats, forms, mail and word processors."""

from pathlib import Path

import pytest

from tests.files.pasting import asked, pasted
from voicemod.base.textfile import FileError
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cli.cardnames import cards_named
from voicemod.files.gamefile import read_game
from voicemod.files.guestlist import read_roster

LISTS = Path(__file__).with_name("lists")
FIVE = ["Ana", "Ben", "Cleo", "Dev", "Eli"]


def names(roster):
    return [guest.name for guest in roster.guests]


@pytest.mark.parametrize(
    "file", ["keycaps.txt", "letters.txt", "emoji-bullets.txt", "forms.csv", "forms2.csv"]
)
def test_markers_and_a_forms_other_columns_are_dropped(file):
    game = read_game(LISTS / file)
    assert names(game.table) == FIVE


@pytest.mark.parametrize(
    ("file", "lines"),
    [
        ("chat.txt", [2, 5, 6, 7, 8]),
        ("lastfirst.txt", [1, 2, 3, 4, 5]),
        ("titles.txt", [1, 2, 3, 4, 5]),
    ],
)
def test_each_doubtful_line_is_named(file, lines):
    assert list(asked((LISTS / file).read_text("utf-8"))) == lines
    with pytest.raises(FileError, match=f"line {lines[0]}: .* may .* in quotes"):
        read_game(LISTS / file)


@pytest.mark.parametrize(
    "markers",
    [
        "1 |2 |3 |5 |6 ",
        "#1 |#2 |#3 |#4 |#5 ",
        "1-|2-|3-|4-|5-",
        "1、|2、|3、|4、|5、",
        "①|②|❸|⑷|⒌",
        "8️⃣ |9️⃣|🔟 |1️⃣1️⃣ |1️⃣2️⃣. ",
        "A. |B. |C. |D. |E. ",
        "i.\t|ii.\t|iii.\t|iv.\t|v.\t",
        "(a) |(b) |(c) |(iv) |E) ",
        "\uf0b7\t|\uf0b7\t|o\t|\uf0a7\t|o\t",
        "[ ] |[x] |☐ |➤ |・",
        "> 1. |> 2. |> 3. |> 4. |> 5. ",
        "🐺 |🦊|👩🏽‍🚀 |🇬🇧 |✔️ ",
        "1. ✅ |2. ✅ |3. ✅ |4. ✅ |5. ✅ ",
        "@|@|@|@|@",
    ],
)
def test_markers_of_every_kind(markers):
    roster = pasted("\n".join(marker + name for marker, name in zip(markers.split("|"), FIVE, strict=True)))
    assert (names(roster), roster.source.warnings) == (FIVE, [])


@pytest.mark.parametrize(
    "listed",
    [
        "A. Lee|J. Fox|B. Ray|K. Oh|C. Wu",
        "🐺|🦊|🐻|🐼|🐸",
        "Player 1|Player 2|Player 3|Player 4|Player 5",
        "R2D2|Tom 2|प्रिया|J.R. Smith|Ben Fox Jr.|Jr|Guy|ana lee|Ana's Mum|María de los Ángeles García",
    ],
)
def test_unusual_names_are_neither_cut_nor_doubted(listed):
    roster = pasted(listed.replace("|", "\n"))
    assert (names(roster), roster.source.warnings) == (listed.split("|"), [])


def test_a_name_in_quotes_is_never_doubted():
    roster = pasted('"Table 1"\n"Dev (maybe)"\n"Lee, Al"\nAna')
    assert (names(roster), roster.source.warnings) == (["Table 1", "Dev (maybe)", "Lee, Al", "Ana"], [])


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("Tisch 1\nAna\nBen\n\nTisch 2\nCleo\nDev", {1: (), 5: ()}),
        ("BRAUT\nAna\nBen\n\nGAST\nCleo\nDev", {1: (), 5: ()}),
        ("OXFORD\nAna\nBen\nLEEDS\nCleo\nDev", {1: (), 4: ()}),
        ("Oxford\n  Ana\n  Ben\nLeeds\n  Cleo\n  Dev", {1: (), 4: ()}),
        ("Oxford\nAna, Ben, Cleo\nLeeds\nDev, Eli, Fay", {1: (), 3: ()}),
        ("Oxford\nAna Lee\nBen Fox\n\nLeeds\nCleo Diaz\nDev Rao", {1: (), 5: ()}),
        ("Family\nAna\nBen\n\nOxford\nCleo\nDev", {5: ("Oxford",)}),
        ("Oxford\nAna\n\nUni\nBen\n\nOffice\nCleo", {1: ("Oxford",)}),
        ("Novia\nAna\nBen\n\nNovio\nCleo\nDev", {1: ("Novia",), 5: ("Novio",)}),
        ("Ana\nBen\n\nKids\nCleo\nDev", {}),
        ("Ana\nBen Fox\nCleo\nDev Rao", {}),
        ("AJ\nBen\nJJ\nDev", {}),
        ("Ana\n Ben\nCleo\n Dev\nEli\n Fay", {}),
        ("Going (2)\nAna\nBen\nMaybe (1)\nCleo\nBoys:\nDev", {5: ("Cleo",)}),
        ("1. Ana\n2. Ben\n3. Cleo\nWaitlist\n1. Dev", {5: ("Dev",)}),
        ("Ana\n- Ben\n- Cleo\n- Dev\nEli", {1: (), 5: ("Eli",)}),
        ("Amigos de Ana\nBruno\nIrma Mesa", {1: (), 3: ("Irma Mesa",)}),
        ("Ana 07123 456789\nBen - vegan\nCleo x2\nDev?", {n + 1: (FIVE[n],) for n in range(4)}),
        ("Ana <ana@example.com>\n~Cleo~\nMe", {1: ("Ana",), 2: ("Cleo",), 3: ("Me",)}),
        ("Ana\nBen (declined)\nCleo no viene\nDev maybe", {2: (), 3: (), 4: ("Dev maybe",)}),
        ("Ana & Ben\nMr & Mrs Smith", {1: ("Ana", "Ben"), 2: ("Mr & Mrs Smith",)}),
        ("Irma y Fermín\nSent from my iPhone", {1: ("Irma", "Fermín"), 2: ("Sent from my iPhone",)}),
        ("Jones, Sarah; Diaz, Ana", {1: ("Sarah Jones", "Ana Diaz")}),
        ("Ana, Ben Fox, Jr., Cleo", {1: ("Ana", "Ben Fox", "Cleo")}),
        ("1. Ana 2. Ben 3. Cleo", {1: ("Ana", "Ben", "Cleo")}),
        ("Name,RSVP\nAna,Yes\nBen,Declined\nCleo & Dev,Yes", {4: ("Cleo", "Dev")}),
        ("Name,RSVP\nAna,Yes\nBen,\nCleo,No idea\nDev,Maybe", {3: ("Ben",), 4: ("Cleo",), 5: ("Dev",)}),
        ("Name,RSVP\nAna,Yes\nBen,Yes\nAna,No", {2: ("Ana",)}),
        ("Not coming:\nCleo\n\nAna", {4: ("Ana",)}),
        ("Name,Notes\nAna,\nBen,cancelled", {3: ("Ben",)}),
        ("9:00\ta@example.com\tAna\n9:01\tb@example.com\tBen\n9:02\tc@example.com\tCleo", {1: ("Ana",)}),
        ("Ana\tspell my name right\nBen\tspell my name right\nCleo\tvegan", {1: ("Ana",)}),
    ],
)
def test_a_doubt_has_its_line_and_a_suggestion(text, doubts):
    assert asked(text) == doubts


SIX = ["Noelia", "Tadeo", "Olalla", "Bruno", "Irma", "Fermín"]


@pytest.mark.parametrize(
    "text",
    [
        "Ladies:\n{}\n{}\n{}\n\nGents:\n{}\n{}\n{}",
        "Mesa 1\n{}\n{}\n{}\nMesa 2\n{}\n{}\n{}",
        "Top table\n{}\n{}\nBride's side\n{}\n{}\nFAMILIA DEL NOVIO\n{}\n{}\nTotal 6",
        "Table 1: {}, {}, {}\nTable 2: {}, {} and {}.",
        "{}, {}, {}, {}, {} y {}",
        "Nº,Quién,Relación\n1,{},\n2,{},Pareja 1\n3,{} ,Pareja 1\n4,{},\n5,{},\n6,{},",
        "Invitado N°, Nombres,Mesa N°\n1, {},1\n2, {},1\n3, {},2\n4, {},2\n5, {},3\n6, {},3",
        "Name;Diet\nTable 1;\n{};\n{};vegan\n{};\nTable 2;\n{};\n{};\n{};\nTotal;6",
    ],
)
def test_a_heading_is_never_a_guest_in_either_language(text):
    assert names(pasted(text.format(*SIX))) == SIX


@pytest.mark.parametrize(
    "text",
    [
        "Name,RSVP\nAna,Yes\nCleo,No\nBen,Yes",
        'Name,Can you make it?\nAna,Can\'t wait!\nCleo,"Sorry, I can\'t make it"\nBen,"Yes, I\'ll be there"',
        "Name,Are you coming to the party?\nAna,Yes\nCleo,No\nBen,Yes",
        "Table 1\nAna\nBen\nTable 2 (cancelled)\nCleo",
        "Name,Attending\nAna,TRUE\nCleo,FALSE\nBen,TRUE",
        "Name,Declined\nAna,\nCleo,yes\nBen,no",
        "Name,Seat,RSVP\nBen,3,✓\nCleo,,✗\nAna,1,✓",
        "nombre,asistencia\nAna,confirmado\nCleo,no confirmado\nBen,Sí",
        "✅ Ana\n❌ Cleo\n✅ Ben",
        "Going (2)\nAna\nBen\n\nCan't go (1)\nCleo",
        "No vienen:\nCleo\nSí:\nAna\nBen",
        "Yes: Ana, Ben\nNo: Cleo",
    ],
)
def test_whoever_declined_is_named_and_not_seated(text):
    roster = pasted(text)
    assert (names(roster), roster.declined) == (["Ana", "Ben"], ["Cleo"])
    assert any('"Cleo" is not coming' in warning for warning in roster.source.warnings)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "cannot be seen") for name in ("Ana\u3164", "\u3164", "\u2800")),
        ("\u0410na", "look the same"),
    ],
)
def test_a_blank_or_look_alike_name_is_refused(name, cause):
    with pytest.raises(FileError, match=f"line 2: .*{cause}"):
        pasted(f"Ana\n{name}\nBen")


def test_a_card_is_known_by_its_name_in_any_language(write):
    game = write("players: [Ana, Ben, Cleo, Dev, Eli, Fay, Gus]\ndeck: [Vidente, bruja, Hombre Lobo]")
    assert {"seer", "witch", "werewolf"} <= set(read_game(game).table.deck)
    assert cards_named("Bruja hombre lobo", BUILT_IN) == ["witch", "werewolf"]


@pytest.mark.parametrize(
    ("heading", "row", "guest"),
    [
        ("ID,Name,Name of your plus one,What's your name?", "{n},,Kit {n},{name}", "{name}"),
        ("Time,What is your first name?,And your last name?", "10:00,{name},Lee", "{name} Lee"),
        ("Username,Display name", "user{n},{name}", "{name}"),
        ("Name (Original Name),User Email", "{name},{n}@example.com", "{name}"),
        ("What is your name?", "{name}", "{name}"),
        ("| Name | Diet |\n|---|:---:|", "| {name} | vegan |", "{name}"),
        ("Marca temporal,¿Cómo te llamas?", "10:00,{name}", "{name}"),
        ("Nombre,Primer apellido,Segundo apellido", "{name},Paz,Gil", "{name} Paz Gil"),
        ("Time,First and last name", "10:00,{name}", "{name}"),
        ("Name,Surname", "{name} Lee,Lee", "{name} Lee"),
    ],
)
def test_the_column_of_names(write, heading, row, guest):
    text = "\n".join([heading, *(row.format(n=n, name=name) for n, name in enumerate(FIVE))])
    assert names(read_roster(write(text, "form.csv"))) == [guest.format(name=name) for name in FIVE]


def aliases(path):
    return {guest.name: guest.aliases for guest in read_game(path).table.guests if guest.aliases}


def test_a_first_name_that_nobody_else_has_is_an_alias(write):
    firsts = {"Tom O’Neil": ("Tom",), "Zoë Lee": ("Zoë",), "José García": ("José",), "Ben Fox": ("Ben",)}
    assert aliases(LISTS / "two-sarahs.txt") == firsts
    listed = "Name\nDr. Ana Wu\nMr Fox\nJ. Ray\nLee Oh\nTom Lee\nAudit Smith\nThe Bride\nBig Al"
    assert aliases(write(listed, "guests.csv")) == {"Dr. Ana Wu": ("Ana",), "Tom Lee": ("Tom",)}


def test_a_game_files_own_aliases_come_before_first_names(write):
    write("Tom Lee\nThomas Fox\nCleo\nDev\nEli", "guests.txt")
    game = write("players: guests.txt\naliases: {Thomas Fox: [Tom]}")
    assert aliases(game) == {"Thomas Fox": ("Tom", "Thomas")}
