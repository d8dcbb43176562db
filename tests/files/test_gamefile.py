import unicodedata
from pathlib import Path

import pytest
import yaml

from voicemod.base.textfile import FileError
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.gamewriter import export_text, save_table
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Reveal, Rules, Table
from voicemod.protocol.guests import Guest

ROOT = Path(__file__).parents[2]
NAMES = ("No", "Yes", "Null", "Zoë", "O'Brien", "Mary Jane", "李明")
CARDS = ("seer", "preachers_wife", "villager", "hunter", "villager", "villager", "villager")
CLEAN = """\
players:
  No: seer
  Yes: preachers_wife
  Null: villager
  Zoë: hunter
  O'Brien: villager
  Mary Jane: villager
  李明: villager
rules:
  reveal: team
  first_night_kill: false
moves:
  - seer "Mary Jane"
  - dawn
"""
FIVE = "players: [Ana, Ben, Cleo, Dev, Eli]\n"
SIX = "players: [Ana, Ben, Cleo, Dev, Eli, Fay]\n"


def names(game):
    return tuple(guest.name for guest in game.table.guests)


VARIANTS = {
    "clean": CLEAN,
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "case": CLEAN.replace("players", "PLAYERS").replace("team", "Team").replace("false", "FALSE"),
    "printed names": CLEAN.replace("preachers_wife", "Preacher’s Wife").replace(": seer", ": SEER"),
    "full-width letters": CLEAN.replace(": seer", ": Ｓｅｅｒ"),
    "keys as words": CLEAN.replace("first_night_kill: false", "First night kill: no"),
    "stray spaces": CLEAN.replace(": ", "  :   ")
    .replace("\n", "  \n")
    .replace("Mary Jane  :", "Mary   Jane:"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "curly quotes": CLEAN.replace('"Mary Jane"', "“Mary Jane”"),
    "code fence": f"```yaml\n{CLEAN}```\n",
    "markers": f"---\n{CLEAN}---\n",
    "dashes": CLEAN.replace("\n  ", "\n  - ", 7),
    "invisible marks": CLEAN.replace("Zoë", "\u200eZoë\u200b"),
    "notes": CLEAN + "about: anything\nexpect: {at: [all]}\nspare: null\ndeck:\n",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_write_it_gives_the_same_game(write, variant):
    game = read_game(write(VARIANTS[variant]))
    table = Table(tuple(map(Guest, NAMES)), CARDS, (), Rules(Reveal.TEAM, first_night_kill=False))
    assert game.deal == Deal(table, CARDS)
    assert game.moves == ('seer "Mary Jane"', "dawn")
    assert game.warnings == ()


@pytest.mark.parametrize(("moves", "seen"), [("", False), ("moves:", True), ("moves: []", True)])
def test_even_an_empty_list_of_moves_means_that_the_deal_was_seen(moves, seen):
    assert parse_game(SIX + moves).seen is seen


def test_a_windows_code_page_is_read_with_a_warning_that_shows_the_guess(write):
    game = read_game(write(SIX.replace("Ana", "Zoë").encode("cp1252")))
    assert names(game)[0] == "Zoë"
    assert "line 1: this is not UTF-8, so it was read as Western European: Zoë." in game.warnings[0]


@pytest.mark.parametrize(("name", "code"), [("李明", "gbk"), ("Иван", "cp1251"), ("太郎", "shift_jis")])
def test_another_old_encoding_is_refused_and_not_garbled(write, name, code):
    with pytest.raises(FileError, match=r"line 2: .*Save it as UTF-8"):
        read_game(write(("\n" + SIX.replace("Ana", name)).encode(code)))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SIX + "deck:\n- Seer\n- Sentinal", 4, '"Sentinal" is not a card. Did you mean "Sentinel"?'),
        (SIX + "decks: [seer]", 2, 'Did you mean "deck"?'),
        (SIX + "rules:\n  revael: team", 3, 'Did you mean "reveal"?'),
        (SIX + "rules: {reveal: teem}", 2, 'Did you mean "team"?'),
        (SIX + "rules: {first_night_kill: flase}", 2, 'Did you mean "false"?'),
        (SIX + "rules:\nreveal: team", 3, 'Indent it under "rules:"'),
        (SIX + "rules:\n  reveal:team", 3, "space after the colon"),
        (SIX + "deck: [seer]\nDeck: [hunter]", 3, "repeated from line 2"),
        (SIX + "aliases: {Anna: [Annie]}", 2, 'Did you mean "Ana"?'),
        (SIX + "aliases: {Ana: [ben]}", 2, "repeated from line 1"),
        (SIX + "say:\n  Ana: a\n  ANA: b", 4, "repeated from line 3"),
        (SIX + "moves: dawn", 2, "must be a list"),
        (SIX + "---\n" + SIX, 3, "second document"),
        ("players:\n  - Ana\n\t- Ben", 3, "tab"),
        ("players:\n  - Ana\n    - Ben", 3, "indented too far"),
        ("players:\n  Ana\n  Ben", 2, 'starts with "- "'),
        ("players:\n  Ana: seer\n  Ana: werewolf", 3, "repeated from line 2"),
        ("players:\n- Zoë\n- ZOE\u0308", 3, "repeated from line 2"),
        ("players:\n- O'Neil\n- O’Neil", 3, "repeated from line 2"),
        ("players:\n- Ana: seer\n- Ben", 3, "all the players"),
        ("players:\n  Ana: seer\n  Ben:", 3, '"Ben" has no card'),
        ("players:\n- Ana\n-\n- Ben", 3, "a name is missing"),
        ("players:\n- Ana\n- 007", 3, "a number means a seat"),
        ("players:\n- Audit", 2, "a word of the vote"),
        ('players:\n- "A\\e[2Jna"', 2, r'"A\x1b[2Jna" has a control character'),
        ("players:\n- A\x01na", 2, "control character"),
        ("players:\n- !Ana", 2, "in quotes"),
        ("players:\n- *Ana", 2, "in quotes"),
        ("players:\n- 'Ana\n- Ben", 2, "never closed"),
        ("players: [Ana, Ben\ndeck: [seer]", 1, "bracket is not closed"),
        ("players: guests.txt", 1, 'no guest list called "guests.txt"'),
        ("", None, "there are no players"),
        ("players: [Ana, Ben, Cleo, Dev]", 1, "There are 4 players, and the game takes 5 to 30"),
        (f"players: {[f'P{n}' for n in range(31)]}", 1, "There are 31 players"),
        (FIVE + "deck: [" + "villager, " * 5 + "]", 2, "no wolf-side card"),
        (FIVE + "deck: [" + "werewolf, " * 5 + "]", 2, "only wolf-side cards"),
        (FIVE + "deck: [cub" + ", villager" * 5 + "]", 2, "6 cards for 5 players"),
        (SIX + "deck: [seer]\nspare: [seer]", 3, "The Seer is there twice"),
        (SIX + "deck:\n- seer\n- bride", 4, "The Bride needs the Groom in the deck"),
        (SIX + "spare: [russian_spy]", 2, "The Russian Spy needs the Seer"),
        (SIX + "deck: [actress]", 2, "The Actress needs a spare card"),
        (SIX + "spare: [nemesis]", 2, "The Nemesis cannot be a spare card"),
        (CLEAN + "deck: [mayor]", 15, "the deck is not what the players are given"),
    ],
)
def test_a_mistake_gets_file_line_and_cause(write, text, line, cause):
    path = write(text)
    with pytest.raises(FileError) as raised:
        read_game(path)
    assert str(raised.value).startswith(str(path))
    assert raised.value.line == line
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (FIVE, "no table for 5 players"),
        (SIX + "deck: [cub, siren]", "for 6 players is 1, and this deck has 2"),
        (SIX + "deck: [ring_bearer, bride, groom]", "two kinds of couple: Bride, Groom"),
        (SIX + "deck: [redshirt]", "may end before anyone has spoken"),
        (SIX + "deck: [actress]\nspare: [seer]", "all of one side"),
        (CLEAN + "seed: 1", "line 15: the seed is not used"),
        (SIX + "moves: [dawn]", "a new deal each time"),
        (SIX + "seed: 1\nmoves:\n- dawn\n  - dusk", "line 4: the next line is indented too far"),
        ("players: [Ana, Ben, Cleo, Dev, Eli, Fay\n  Gus]", '"Fay Gus" is read as one name'),
        (SIX.replace("Ana", "ZoÃ«"), "looks garbled"),
    ],
)
def test_what_is_odd_but_allowed_gets_a_warning(text, warning):
    (only,) = parse_game(text).warnings
    assert warning in only


def test_a_list_of_names_is_left_for_the_moderator_to_deal_unless_there_is_a_seed():
    game = parse_game(SIX + "deck: Seer, Hunter")
    assert game.deal is None
    assert game.table.deck == ("hunter", "seer", "villager", "villager", "villager", "werewolf")
    deals = [parse_game(f"{SIX}deck: [seer, hunter]\nseed: {seed}").deal for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_a_fixed_deal_keeps_the_order_of_its_spare_cards():
    assert parse_game(CLEAN + "spare: [werewolf, mayor]").deal.spare == ("werewolf", "mayor")


def test_an_oddly_typed_move_is_refused_and_keeps_its_number():
    game = parse_game(CLEAN.replace("  - dawn", "  - {dawn: now}\n  - [dawn]\n  -\n  - 7\n  - dawn"))
    assert list(play_out(game.deal, game.moves).refused) == [2, 3, 4, 5]


def test_players_may_be_a_guest_list_beside_the_file(write):
    write("Name;Nickname\nAna;\nBen;\nCleo;\nDev;\nEli;\nRobert;Bob\n", "guests.csv")
    game = read_game(write("players: guests.csv\naliases: {robert: Rob}\nsay: {Cleo: Klay-oh}"))
    assert game.table.guests[5] == Guest("Robert", ("Bob", "Rob"))
    assert game.table.guests[2] == Guest("Cleo", say="Klay-oh")


def test_a_mistake_in_the_guest_list_names_that_file(write):
    write("Ana\nBen\nana\n", "guests.txt")
    with pytest.raises(FileError, match=r"guests\.txt, line 3: .* repeated from line 1"):
        read_game(write("players: guests.txt"))


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("\n".join(NAMES), "guests.txt"),
        (CLEAN, "party.yaml.txt"),
        ("players: " + ", ".join(NAMES), "party.yaml"),
        ("players: |\n  " + "\n  ".join(NAMES), "party.yaml"),
    ],
)
def test_other_ways_to_give_the_names(write, text, file):
    assert names(read_game(write(text, file))) == NAMES


def test_what_is_no_text_file_is_named_as_such(write, tmp_path):
    cases = {tmp_path: "a folder", tmp_path / "none": "no such file", write(b"PK\3\4", "a.xlsx"): "as CSV"}
    for path, cause in cases.items():
        with pytest.raises(FileError, match=cause):
            read_game(path)


def test_a_saved_table_comes_back_the_same_and_holds_no_deal(tmp_path):
    awkward = (*NAMES, "~", "a: b", "#1", "[x]", "1e3", "'", "“Al”", "*", "Smith, Jo")
    guests = (*map(Guest, awkward), Guest("Robert", ("Bob", "off"), "Roe-bear"))
    deck = ("actress", "seer", *["werewolf"] * 4, *["villager"] * 11)
    table = Table(guests, deck, ("werewolf", "mayor"), Rules(Reveal.NONE, False))
    save_table(tmp_path / "new" / "table.yaml", table)
    game = read_game(tmp_path / "new" / "table.yaml")
    assert (game.table, game.deal, game.warnings) == (table, None, ())
    assert yaml.safe_load((tmp_path / "new" / "table.yaml").read_bytes())["players"][:3] == list(NAMES[:3])


def test_every_scenario_reads_as_plain_yaml_does_and_survives_an_export():
    paths = sorted((ROOT / "tests" / "scenarios").glob("*.yaml"))
    assert paths
    for path in paths:
        game, plain = read_game(path), yaml.load(path.read_bytes(), yaml.BaseLoader)
        assert dict(zip(names(game), game.deal.cards, strict=True)) == plain["players"]
        assert list(game.moves) == plain["moves"]
        again = parse_game(export_text(game.deal, game.moves))
        assert (again.deal, again.moves) == (game.deal, game.moves)


@pytest.mark.parametrize(
    "sample",
    [
        "docs/examples/party.yaml",
        "docs/examples/guests.csv",
        "docs/examples/finished-game.yaml",
        "scripts/pi/party.yaml",
    ],
)
def test_the_samples_read_without_a_warning(sample):
    assert read_game(ROOT / sample).warnings == ()
