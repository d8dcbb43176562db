from pathlib import Path

import pytest

from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.wizard import seating
from voicemod.hosting.wizard.dialogue import tell
from voicemod.hosting.wizard.ordering import DirectOrders
from voicemod.hosting.wizard.seating import new_seating, seat_list
from voicemod.protocol.guests import Guest

FIVE = ["Ana", "Ben", "Cleo", "Dev", "Mary Jane"]
GUESTS = tuple(map(Guest, FIVE))
LISTS = Path(__file__).parents[1] / "files/lists"


def change_seating(guests):
    seating.change_seating(guests, orders := DirectOrders(EveningKeeper(Evening().seating(guests))))
    return orders.evening.lineup.guests


def names(guests):
    return [guest.name for guest in guests]


@pytest.mark.parametrize(
    "lines",
    [
        [*FIVE, ""],
        ["Ana, Ben, Cleo, Dev and Mary Jane", ""],
        ["Players:", *(f"{n}. {name}" for n, name in enumerate(FIVE, 1)), ""],
        ["Name\tTable", *(f"{name}\t3" for name in FIVE), ""],
        ["", "Ana, Ben", "", "Cleo", "Dev", "Mary Jane", ""],
    ],
)
def test_names_are_taken_in_the_ordinary_forms(answering, lines):
    assert answering(lines, new_seating)[0] == GUESTS


@pytest.mark.parametrize("dragged", ["{}", "'{}' ", '"{}"', None])
def test_a_guest_list_can_be_dragged_in(answering, tmp_path, dragged):
    path = tmp_path / "our guests.csv"
    path.write_text("Name,Nickname\nAna,Annie\nBen,\nCleo,\nDev,\nMary Jane,\n")
    typed = dragged.format(path) if dragged else str(path).replace(" ", "\\ ")
    guests, told = answering(["lost.txt", typed], new_seating)
    assert guests == (Guest("Ana", ("Annie",)), *GUESTS[1:])
    assert "cannot be read" in told


def test_a_game_file_gives_its_names_and_keeps_its_deal(answering, tmp_path):
    path = tmp_path / "party.yaml"
    path.write_text("players: {Ana: seer, Ben: werewolf, Cleo: hunter, Dev: villager, Mary Jane: villager}")
    guests, told = answering([str(path)], new_seating)
    assert guests == tuple(map(Guest, FIVE))
    assert "seer" not in told.lower()


def test_a_bad_name_costs_one_question_and_not_the_list(answering):
    lines = ["Ana, ana, Cleo, 7, D\x1b[Dev, Mary Jane", "", "cleo!" * 20, "Ben", "", "Dev"]
    guests, told = answering(lines, new_seating)
    assert guests == GUESTS
    assert '"ana" already means seat 1' in told and "a number means a seat" in told
    assert "longer than the limit" in told and "\x1b" not in told


@pytest.mark.parametrize(
    ("file", "answers", "seated"),
    [
        ("sections.txt", [], "Ana, Ben, Cleo, Dev, Eli, Fay"),
        ("chat.txt", ["", "", "type", "Cleo, Kit", "nobody", ""], "Ana, Ben, Cleo, Kit, Eli, Fay"),
        ("lastfirst.txt", [""] * 5, "Sarah Jones, Ana Diaz, Tom Neil, Zoe Lee, Ben Fox"),
        ("titles.txt", ["type", "Al, Bo", "nobody", "", "", ""], "Al, Bo, Dr. Ana Lee, Ben Fox, Cleo"),
    ],
)
def test_each_doubtful_line_costs_one_question(answering, file, answers, seated):
    guests, told = answering([str(LISTS / file), *answers], new_seating)
    assert ", ".join(names(guests)) == seated
    assert told.count("Who is meant?") == len(answers) - answers.count("type")


def test_a_family_listed_by_surname_is_not_a_repeated_name(answering):
    lines = [f"Lee, {first}" for first in FIVE]
    guests, told = answering([*lines, "", *[""] * 5], new_seating)
    assert names(guests) == [f"{first} Lee" for first in FIVE] and "already means" not in told


def test_a_first_name_is_not_stored_and_so_keeps_no_namesake_out(answering):
    guests, _ = answering(["joins", "Mary", "Tom O'Neil", "", ""], change_seating, GUESTS)
    assert guests[4:] == (Guest("Mary Jane"), Guest("Mary"), Guest("Tom O'Neil"))


def test_bytes_that_are_no_text_are_pointed_out(answering):
    guests, told = answering([*FIVE, b"Zo\xc3", ""], new_seating)
    assert len(guests) == 6 and "garbled" in told


def test_too_many_must_sit_out(answering):
    crowd = [f"Guest {chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(33)]
    guests, told = answering([", ".join(crowd), "", "1 2", "Guest ac"], new_seating)
    assert names(guests) == crowd[3:]
    assert "3 or more must sit out" in told


@pytest.mark.parametrize(
    ("lines", "seated"),
    [
        (["joins", "Eli", "Fay", ""], [*FIVE, "Eli", "Fay"]),
        (["2", "Ben", "", "Ben B"], [*FIVE, "Ben B"]),
        (["leaves", "Zed", "9", "mary jane and 1", "Eli, Fay", ""], ["Ben", "Cleo", "Dev", "Eli", "Fay"]),
        (["leaves", ""], FIVE),
        (["seats", "5", "2"], ["Ana", "Mary Jane", "Ben", "Cleo", "Dev"]),
        (["seats", "Ana", "5"], [*FIVE[1:], "Ana"]),
        (["new list", "V, W, X, Y, Z", ""], [*"VWXYZ"]),
        (["0", "99", "someone", "new list", ""], FIVE),
    ],
)
def test_people_join_leave_and_move(answering, lines, seated):
    assert names(answering([*lines, ""], change_seating, GUESTS)[0]) == seated


def test_an_alias_and_a_respelling_can_be_given_and_taken_back(answering):
    lines = ["alias", "Ben", "Cleo", "Benjamin, Benny", "sounds", "1", "Ah-na", ""]
    guests, told = answering(lines, change_seating, GUESTS)
    assert guests == (Guest("Ana", say="Ah-na"), Guest("Ben", ("Benjamin", "Benny")), *GUESTS[2:])
    assert '"Cleo" already means seat 3' in told
    assert answering(["alias", "benny", "", "sounds", "Ana", "", ""], change_seating, guests)[0] == GUESTS


def test_no_line_ends_between_a_seat_and_its_name(capsys, monkeypatch):
    for columns in range(30, 50):
        monkeypatch.setenv("COLUMNS", str(columns))
        tell(seat_list(GUESTS * 4))
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) > 20 and not any(line[-1].isdigit() for line in lines)
