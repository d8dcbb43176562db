import html
import re
from pathlib import Path

import pytest

from tests.harness.random_games import random_game
from tests.harness.short_games import deal_of
from voicemod.conductor.closing import OVER
from voicemod.files.gamewriter import export_text
from voicemod.files.journal import Journal
from voicemod.game.board import Phase
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, PLEAD, Move
from voicemod.game.records import Dealt, History, Noted, Played, Undone
from voicemod.game.replay import play_out
from voicemod.pages.recap import write_recap
from voicemod.words.script import load_script

DEAL = deal_of("preacher seer sentinel optimist")
MOVES = [
    *("seer Ana", "sentinel Eli", "preacher Fay", "werewolves Eli", "dawn"),
    *("nominate Ben Ana", "second Cleo", "vote Ben Cleo Dev Eli"),
    *("werewolves Ben", "dawn", "nominate Cleo Fay", "second Eli", "hands 3"),
]
PAGE = Path("voicemod-recap.html")


def words_of(path):
    body = path.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", body)).split())


def journal_of(deal, *records, over=True):
    with Journal.create(deal.table) as journal:
        for record in (Dealt(deal.cards, deal.spare), *records, *[Noted(OVER, "ended")] * over):
            journal.append(record)
    return journal.path


def played(moves):
    return [Played((move,)) for move in play_out(DEAL, moves).accepted]


def test_the_page_tells_every_night_and_vote_in_order(voicemod):
    Path("game.yaml").write_text(export_text(DEAL, MOVES))
    run = voicemod("recap", "game.yaml")
    assert run.status == 0
    assert "Ana was the Preacher." in run.out
    story = [
        *("The winners are Ben, Cleo, Dev and Eli.", "Fay Villager Seat 6 · turned wolf Out: Day 2"),
        *(
            "Dev voted against the duty of the Optimist",
            "Night 1 Out: nobody",
            "Ben looks at Ana, and sees a wolf",
        ),
        *("Cleo guards Eli", "Ana converts Fay", "The pack goes for Eli", "Eli is safe", "Day 1 Out: Ana"),
        *("4 of 6", "Guilty: Ben, Cleo, Dev, Eli Spare: Ana, Fay", "Night 2 Out: Ben", "Hands counted: 3"),
    ]
    assert re.search(".*".join(map(re.escape, story)), words_of(PAGE))


@pytest.mark.parametrize("kind", ["file", "journal", "latest"])
def test_nothing_is_told_before_the_end(voicemod, kind):
    Path("game.yaml").write_text(export_text(DEAL, MOVES[:-1]))
    journal = journal_of(DEAL, *played(MOVES), Undone(), over=False)
    run = voicemod("recap", *{"file": ["game.yaml"], "journal": [journal], "latest": []}[kind])
    assert (run.status, run.out, PAGE.exists()) == (2, "", False)
    assert "not finished" in run.err


def test_the_latest_finished_game_is_found_behind_an_unfinished_and_a_damaged_one(voicemod):
    journal_of(DEAL, *played(MOVES))
    journal_of(deal_of("villager werewolf"), over=False)
    damaged = journal_of(DEAL)
    damaged.write_bytes(b"?" * 5000)
    run = voicemod("recap")
    assert (run.status, "Ana was the Preacher." in run.out) == (0, True)
    assert damaged.name in run.err


def test_a_live_games_steps_give_the_same_page_as_its_moves(voicemod):
    deal = deal_of("werewolf auditor")
    trial = (Move("dawn"), Move("nominate", (2, 1)), Move("second", (3,)))
    live = (OPEN_CALL, CLOSE_CALL, *trial, Move("hands", numbers=(4,), hold=True), Move(PLEAD))
    voicemod("recap", journal_of(deal, Played(live)), "-o", "live.html")
    voicemod("recap", journal_of(deal, Played((*trial, Move("hands", numbers=(4,))))))
    assert Path("live.html").read_bytes() == PAGE.read_bytes()


def test_a_slip_cannot_write_over_the_game_file(voicemod):
    Path("game.yaml").write_text(text := export_text(DEAL, MOVES))
    run = voicemod("recap", "game.yaml", "-o", "game.yaml")
    assert (run.status, Path("game.yaml").read_text()) == (2, text)


@pytest.mark.parametrize("script", ["classic", "wedding"])
def test_any_finished_game_gets_a_page_with_each_of_its_votes(script):
    lines, finished = load_script(script, language="en"), 0
    for seed in range(25):
        replay = play_out(*(game := random_game(f"{script} {seed}")))
        if replay.game.board.phase is Phase.OVER:
            finished += 1
            write_recap(History(game[0].table, game[0], [Played(tuple(replay.accepted))]), PAGE, lines)
            page = PAGE.read_text(encoding="utf-8")
            assert page.count('<li class="vote">') == sum(
                m.verb in ("vote", "hands") for m in replay.accepted
            )
            assert page.count('<section class="chapter night">') == replay.game.board.round
            assert not re.search("[{}]", words_of(PAGE))
    assert finished > 15
