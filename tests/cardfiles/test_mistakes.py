"""A mistake in a card is named before the deal, with its file, its line and a cure."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.short_games import cards_in
from voicemod.base.textfile import FileError
from voicemod.cardfiles.own import cards_path

ROOT = Path(__file__).parents[2]
START = "imp:\n  description: An imp.\n  side: village\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("imp:\n  description: x\n  side: werewolf", 3, 'Did you mean "wolf"?'),
        ("imp:\n  description: x", 1, "has no side"),
        ("imp:\n  side: wolf", 1, 'has no "description"'),
        ("imp:\n  like: seer\n  votes: 2", 1, 'has no "description"'),
        ("name: Imp\nside: wolf", 1, "belongs to a card"),
        ("imp:\nname: Imp", 1, "has nothing under it"),
        ("ring_bearer: Cupid", 1, "name: Cupid"),
        ("vote: {like: seer}", 1, "a word that the game needs"),
        ("7up: {like: seer}", 1, "Start it with a letter"),
        ("imp: {like: seer}\nImp: {like: cub}", 2, "repeated from line 1"),
        ("imp:\n  like: seer\n  name: Mayor", 3, 'taken by the card "mayor"'),
        ("seer:\n  name: Hunter", 2, 'taken by the card "hunter"'),
        ("mayor:\n  name: Boss\n  votes: 2", 3, "only its words can change"),
        ("witch:\n  votes: 2", 2, "there is a Witch already"),
        ("imp:\n  like: sear", 2, 'Did you mean "seer"?'),
        ("imp:\n  like: elf\nelf:\n  like: imp", 2, "leads back to this card"),
        ("imp:\n  like: actress", 2, "only one card like the Actress"),
        ("imp:\n  like: mayor\n  description: x\n  day: kill", 4, 'cannot have another "day"'),
        ("imp:\n  like: preacher\n  description: x\n  side: village", 4, "only a wolf"),
        (START + "seen_as: wolf", 4, "Indent it under that card's id"),
        (START + "  name: Imp: the least", 4, "a second colon"),
        (START + "  night: guard, dies_instead: true", 4, "several keys in { }"),
        (START + "   votes: 2", 4, "indented too far"),
        (START + "  name: The\n  least imp\n  votes: 2", 5, "goes on from the line above"),
        (START + "  night: {does: guard, dies_instead:true}", 4, "needs a space after the colon"),
        (START + "  nihgt: guard", 4, 'Did you mean "night"?'),
        (START + "  night: gaurd", 4, 'Did you mean "guard"?'),
        (START + "  night:\n  does: guard", 5, "not a key of a card"),
        (START + "  night:\n  votes: 2", 4, "has no value"),
        (START + "  night: {whom: others}", 4, '"does" is missing'),
        (START + "  night: {does: guard, first_night: no}", 4, "Use one of: does, whom, again, uses, nights"),
        (START + "  night: {does: guard, dies_instead: perhaps}", 4, "one of: true, false"),
        (START + "  night: {does: kill, uses: 0}", 4, "a whole number from 1"),
        (START + "  night: {does: kill, finds: seer}", 4, "does not go with"),
        (START + "  night: {does: kill, whom: non_wolves}", 4, "would find the pack"),
        (START + "  night: convert", 4, "only a wolf converts"),
        (START + "  night: [kill, kill]", 4, "have one name"),
        (START + "  night: [kill, guard, bind, inspect]", 4, "1 to 3 actions"),
        (START + "  night: {does: guard, whom: victim}\n  wakes_after: seer", 5, "has not chosen its victim"),
        (START + "  night: guard\n  wakes_after: hunter", 5, "has no call"),
        (START + "  day: kill\n  limits: {most: 2}", 5, "comes once"),
        (START + "  module: true", 4, "not a key of a card"),
        (START + "  name: '{a}'", 4, "no braces"),
        (START + '  name: "\\e[2J"', 4, "control character"),
        (START + f"  name: {'x' * 41}", 4, "limit of 40"),
        (START + "  night: guard\n  lines: {opne: Up.}", 5, 'Did you mean "open"?'),
        (START + "  night: guard\n  lines: {close: '{a}, sleep.'}", 5, "must have no blanks"),
        (START + "  night: inspect\n  lines: {yes: A wolf.}", 5, "must have the blanks {a}"),
        ("".join(f"c{n}: {{like: cub}}\n" for n in range(101)), 101, "limit of 100"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cause(text, line, cause):
    with pytest.raises(FileError, match=rf"^cards\.yaml, line {line}: ") as error:
        cards_in(text)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            "side: village\n  dies_instead: true",
            'It goes one level down, as in "night: {',
        ),
        ("side:village\n  night:guard", "needs a space after each colon"),
        ("side: village\n  description: “Tough: she survives.”", "line 3: YAML knows only straight quotes."),
    ],
)
def test_a_new_hosts_slips_get_their_cure(keys, cause):
    with pytest.raises(FileError) as error:
        cards_in(f"bodyguard:\n  {keys}\n")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("line", "warnings"),
    [
        ("description: Zoë 🐺 is wolf #1 here", 1),
        ("name: Wolf #2", 1),
        ("lines: \n    called: the #teambride wolf", 1),
        ('description: "Wolf #1"', 0),
        ("description: A wolf  # for Ana", 0),
    ],
)
def test_text_that_a_hash_cuts_short_is_warned_of_once(voicemod, line, warnings):
    Path("cards.yaml").write_text(f"imp:\r\n  like: seer\r\n  {line}\r\n", encoding="utf-8-sig")
    run = voicemod("roles", "--cards", "cards.yaml")
    assert (run.status, run.err.count("ends at the #")) == (0, warnings)


def test_the_check_says_when_a_description_promises_what_no_key_gives(voicemod):
    for more, said in ("", 1), ("  night: guard", 0), ("  seen_as: wolf", 0), ("seer: {name: Oracle}", 1):
        Path("cards.yaml").write_text(START + more)
        assert voicemod("roles", "--cards", "cards.yaml").out.count("It has no power") == said


def test_a_card_file_in_the_wrong_place_is_shown_the_right_one(voicemod):
    Path("cards.yaml").write_text(START)
    assert 'name it under "cards:"' in voicemod("replay", "cards.yaml").err
    assert "Put --cards before" in voicemod("roles", "cards.yaml").err
    for deck, warned in ("", True), ("deck: [imp]", False):
        Path("game.yaml").write_text(f"players: [Ana, Ben, Cleo, Dev, Eli]\ncards: cards.yaml\n{deck}")
        assert ("none of your own cards is dealt" in voicemod("replay", "game.yaml").err) == warned


def test_curly_quotes_round_a_fixed_word_do_no_harm():
    assert cards_in("alpha: {side: “wolf”, description: Bites.}")["alpha"].wolf


def test_a_card_as_people_type_it_is_the_clean_one():
    typed = (
        "Body Guard:\n - Side: Village\n - Description: “Guards.”\n - Night: {Does: GUARD, Dies-Instead: no}"
    )
    clean = "body_guard: {name: Body Guard, side: village, description: Guards., night: guard}"
    assert cards_in(typed) == cards_in(clean) == cards_in(f"cards:\n  {clean}")


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("gone.yaml", 'game.yaml, line 2: there is no card file called "gone.yaml"'),
        ("[seer, hunter]", 'The cards to deal go under "deck"'),
        ("bad.yaml", "bad.yaml, line 4"),
        ("{}\ndeck: [mason]", "game.yaml, line 3: A deck with the Mason needs at least 2"),
        ("{}\ndeck: [mason, mason, actress]\nspare: [mason]", "cannot be a spare card"),
        ("{}\ndeck: [werewolf, cub, siren]\nrules: {parity: yes}", "Half the deck is wolves"),
        ("{}\nrules: {failed_trials: 10}", "line 3: failed_trials cannot be"),
        ("{}\nrules: {start: dya}", 'Did you mean "day"?'),
    ],
)
def test_a_game_file_with_a_mistake_is_not_played(voicemod, cards, cause):
    Path("bad.yaml").write_text(START + "  votes: many")
    Path("game.yaml").write_text(f"players: [Ana, Ben, Cleo, Dev, Eli, Fay]\ncards: {cards}")
    run = voicemod("replay", "game.yaml", "--json")
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_mistake_in_the_config_folder_names_that_file(voicemod):
    cards_path().parent.mkdir(parents=True)
    cards_path().write_text("imp: {like: nobody}")
    assert f"{cards_path()}, line 1" in voicemod("roles").err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  side: wolf\n", "  side: werewolf\n", 'Did you mean "wolf"?'),
        ("    fed: ", "    feed: ", 'the Baker\'s line "fed" is missing'),
        ('    ask: "Do you feed', '    asks: "Do you feed', 'needs the line "ask"'),
        ("Bang! {a}", "Bang! {b}", "must have the blanks {a}"),
    ],
)
def test_a_mistake_in_the_built_in_cards_is_named_too(tmp_path, old, new, cause):
    shutil.copytree(ROOT / "voicemod", tmp_path / "voicemod")
    shutil.copy(ROOT / "roles.yaml", tmp_path)
    path = tmp_path / ("roles.yaml" if "side" in old else "voicemod/languages/en/cards.yaml")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    command = [sys.executable, "-m", "voicemod", "replay", str(ROOT / "tests/scenarios/baker.yaml")]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 2
    assert f"{path.name}, line " in run.stderr and cause in run.stderr
