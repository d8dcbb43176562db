"""Guest lists as they come out of chats, forms, mail and word processors."""

import re
from pathlib import Path

import pytest

from tests.files.pasting import pasted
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
    assert names(game.table) == FIVE and not game.doubtful


@pytest.mark.parametrize(
    ("file", "lines"),
    [
        ("sections.txt", [1, 6]),
        ("chat.txt", [1, 2, 5, 6, 7, 8]),
        ("lastfirst.txt", [1, 2, 3, 4, 5]),
        ("titles.txt", [1, 2, 3, 4, 5]),
    ],
)
def test_each_doubtful_line_is_named(file, lines):
    game = read_game(LISTS / file)
    assert game.doubtful
    assert [int(line) for line in re.findall(r"line (\d+):", "".join(game.warnings))] == lines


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
        ("Going (2)\nAna\nBen\nMaybe (1)\nCleo\nBoys:\nDev", {1: (), 4: (), 6: ()}),
        ("1. Ana\n2. Ben\n3. Cleo\nWaitlist\n1. Dev\nEli", {4: (), 6: None}),
        ("✅ Ana\n✅ Ben\n❌ Cleo\n✅ Dev", {3: ()}),
        ("Ana 07123 456789\nBen - vegan\nCleo x2\nDev?", {n + 1: (FIVE[n],) for n in range(4)}),
        ("Ana <ana@example.com>\nben@example.com\n~Cleo~\nMe", {1: ("Ana",), 2: None, 3: None, 4: None}),
        ("Ana & Ben\nMr & Mrs Smith\nSent from my iPhone", {1: ("Ana", "Ben"), 2: None, 3: None}),
        ("Jones, Sarah; Diaz, Ana", {1: ("Sarah Jones", "Ana Diaz")}),
        ("Ana, Ben Fox, Jr., Cleo", {1: ("Ana", "Ben Fox", "Cleo")}),
        ("1. Ana 2. Ben 3. Cleo", {1: ("Ana", "Ben", "Cleo")}),
        ("Ana, Ben and Cleo.", {1: ("Cleo",)}),
        ("Name,RSVP\nAna,Yes\nBen,Declined\nCleo & Dev,Yes", {3: (), 4: ("Cleo", "Dev")}),
    ],
)
def test_a_doubt_has_its_line_and_a_suggestion(text, doubts):
    assert {doubt.line: doubt.likelier for doubt in pasted(text).doubts} == doubts


@pytest.mark.parametrize(
    ("heading", "row", "guest"),
    [
        ("ID,Name,Name of your plus one,What's your name?", "{n},,Kit {n},{name}", "{name}"),
        ("Time,What is your first name?,And your last name?", "10:00,{name},Lee", "{name} Lee"),
        ("Username,Display name", "user{n},{name}", "{name}"),
        ("Name (Original Name),User Email", "{name},{n}@example.com", "{name}"),
        ("What is your name?", "{name}", "{name}"),
        ("| Name | Diet |\n|---|:---:|", "| {name} | vegan |", "{name}"),
        ("", "10:00 AM,{name}@example.com,{name}", "{name}"),
        ("", "{name},spell my name right", "{name}"),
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
