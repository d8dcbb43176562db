"""The manual says what the product does."""

import json
import re
from functools import partial
from pathlib import Path

import pytest
from transitions.extensions import GraphMachine

import voicemod as package
from tests.commands import home, voicemod  # noqa: F401
from tests.harness.party import ByWords
from tests.harness.short_games import deal_of
from voicemod.game.game import Game
from voicemod.game.phases import Phases
from voicemod.words.script import load_script

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [
        page for page in DOCS.rglob("*.md") if f"({page.relative_to(ROOT).as_posix()})" not in readme
    ] == []


def test_the_diagram_is_the_machines_own():
    machine = partial(GraphMachine, graph_engine="mermaid", show_conditions=True)
    drawn = Phases(Game(deal_of("seer werewolf")), print, print, machine).get_graph().draw(None)
    arrows = re.compile(r"\S+ --> .+")
    assert set(arrows.findall((DOCS / "dev/code.md").read_text())) == set(arrows.findall(drawn))


def test_the_example_script_loads(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        (DOCS / "scripts.md").read_text().split("```")[1].removeprefix("yaml")
    )
    assert load_script("mine.yaml", language="en").lines["seer.open"] == ("Lookout, open your eyes.",)


def test_every_sentence_in_the_manual_is_listened_for_at_some_moment():
    by_day = (DOCS / "playing.md").read_text().split("## By day")[1].split("The named player")[0]
    commands, powers = by_day.split("### Powers")
    sentences = re.findall(r"^\| ([^|]+?) \| . \|", commands, re.MULTILINE)
    sentences += re.findall(r"\| (Ana [^|(]+?) [|(]", powers)
    sentences = {each for cell in sentences for each in cell.replace("pause, resume", "pause").split("; ")}
    assert len(sentences) > 20
    deal = deal_of(
        "actress werewolf mayor governor influencer deadliest advocate cryptographer", reveal="none"
    )
    nominated = ["dawn", "nominate Ana Ben"]
    moments = [
        ["dawn"],
        nominated,
        [*nominated, "second Cleo"],
        ["werewolves Ana", "dawn"],
        ["werewolves Ana", "dawn", "nominate Cleo Ben", "second Dev"],
    ]
    for sentence in sentences:
        assert any(ByWords(deal).play(moves).utter(f"Moderator, {sentence}") for moves in moments), sentence


def test_the_public_python_names(voicemod):  # noqa: F811
    example = DOCS / "examples" / "finished-game.yaml"
    assert package.__all__ == ["VoicemodError", "replay_file"]
    assert package.replay_file(str(example)) == json.loads(voicemod("replay", example, "--json").out)
    with pytest.raises(package.VoicemodError, match=r"absent\.yaml"):
        package.replay_file("absent.yaml")
