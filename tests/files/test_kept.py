"""Files of each release, which every later one must open. Add a folder for a new format; never edit one.

`voicemod play party.yaml` wrote the journals, with those settings and one phone. The second was killed in
night 2, after the Seer's call. `voicemod export` wrote finished.yaml.

In 0.2 the moves were piped in, and the second journal was left on day 2. Both are of format 2.

The journals of spy, ally, killer and bound were piped in too. The rules of edition 2 would end or
tell the last three otherwise.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.commands import voicemod  # noqa: F401
from tests.harness.party import ByKeys, outcome
from tests.harness.short_games import deal_of
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.journal import Journal, journal_folder, read_journal
from voicemod.files.settings import Settings
from voicemod.game.events import EventKind
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.hosting.evening.scores import points_for
from voicemod.hosting.session import Session

KEPT = Path(__file__).with_name("kept") / "0.1"
CARDS = ("villager", "actress", "villager", "seer", "sentinel", "hunter", "werewolf")
FINISHED = read_game(KEPT / "finished.yaml")
AFTER_THE_KILL = FINISHED.moves[FINISHED.moves.index("seer Zoë") + 1 :]


def of_edition_1(deal):
    return replace(deal, table=replace(deal.table, edition=1))


@pytest.fixture
def latest():
    def keep(name):
        journal_folder().mkdir(parents=True)
        return Path(shutil.copyfile(KEPT / name, journal_folder() / "game-00001.journal"))

    return keep


def test_a_game_file_gives_the_same_table_and_its_seed_the_same_deal():
    game = read_game(KEPT / "party.yaml")
    assert (game.deal.cards, game.deal.spare, game.warnings) == (CARDS, ("villager", "werewolf"), ())
    assert replace(game.table, edition=1) == read_journal(KEPT / "finished.journal")[0].table


def test_an_exported_game_has_the_same_end():
    replay = play_out(FINISHED.deal, FINISHED.moves)
    assert (replay.refused, replay.game.board.ending) == ({}, "village")
    assert replay.game.answers == [(4, 7, True), (4, 2, False)]


def test_settings_are_read_from_their_file_and_from_a_journal(latest):
    settings = Settings.from_text((KEPT / "settings.yaml").read_text())
    assert (settings.script, settings.pace_seconds, settings.volume, settings.phones) == (
        "wedding",
        7,
        0.8,
        True,
    )
    session = Session.reopened(latest("midnight.journal"))
    session.close()
    assert (session.settings.script, session.settings.pace_seconds) == ("wedding", 0.5)
    assert session.history.notes["phones.bind"] == "127.0.0.1"


def test_a_finished_journal_is_exported_and_recapped(latest, voicemod, tmp_path):  # noqa: F811
    latest("finished.journal")
    exported = parse_game(voicemod("export").out)
    assert (exported.deal, exported.moves) == (FINISHED.deal, FINISHED.moves)
    assert "Zoë began as the Actress" in voicemod("recap", "-o", tmp_path / "recap.html").out
    assert "no unfinished game" in voicemod("resume").err


def test_a_journal_cut_off_at_night_is_resumed_and_played_to_its_end(latest):
    path = latest("midnight.journal")
    session = Session.reopened(path)
    party = ByKeys(records=session.journal.records, seen=False).play(AFTER_THE_KILL)
    assert party.said[party.said.index("Seer, open your eyes.") + 1] == "Seer, close your eyes."
    assert outcome(party.game) == outcome(play_out(of_edition_1(FINISHED.deal), FINISHED.moves).game)

    for record in party.records[len(session.journal.records) :]:
        assert session.keep(record)
    session.close()
    assert read_journal(path) == party.records
    assert path.read_bytes().startswith((KEPT / "midnight.journal").read_bytes())


SECOND = KEPT.with_name("0.2")


def test_a_card_file_gives_the_table_that_its_journal_holds():
    game, history = read_game(SECOND / "party.yaml"), History.of(read_journal(SECOND / "finished.journal"))
    assert of_edition_1(game.deal) == history.deal
    assert list(game.table.roles.entries) == ["alpha", "bodyguard", "elder", "seer"]
    exported = read_game(SECOND / "finished.yaml")
    replay = play_out(of_edition_1(exported.deal), exported.moves)
    assert outcome(replay.game) == outcome(play_out(history.deal, history.moves).game)
    assert (replay.game.board.out, replay.game.answers) == ([1, 4, 7], [(3, 1, False)])


def test_a_game_with_a_hosts_cards_goes_on_without_their_file():
    moves = read_game(SECOND / "finished.yaml").moves
    party = ByKeys(records=read_journal(SECOND / "unfinished.journal"), seen=False)
    party.play(moves[moves.index("dusk") :])
    assert "Ana was the Alpha Wolf." in party.said and party.board.ending == "village"


def test_every_new_game_is_of_format_3():
    table = deal_of("seer werewolf").table
    with Journal.create(table) as journal:
        assert journal.path.read_bytes().startswith(b"voicemod journal 3\n")
        assert read_journal(journal.path)[0].table == table


CONVICTION = ["nominate Cleo Ana", "second Dev", "vote Cleo Dev Fay"]
VILLAGERS = ["Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"]
AS_THEY_WERE = {
    # The moves that the unfinished journal lacks; the ending; the winners; the seats as they went out.
    "0.1/spy": (CONVICTION, "village", VILLAGERS, [5, 7, 1]),
    "0.2/bound": (CONVICTION, "village", VILLAGERS, [7, 5, 1]),
    "0.2/ally": (["dusk", "werewolves Ben", "dawn"], "wolves", ["Ana", "Ben"], [3, 4, 5, 2]),
    "0.2/killer": ([*CONVICTION[:2], "vote Cleo Dev Eli"], "village", ["Cleo", "Dev", "Eli"], [1]),
}


def falls(replay):
    return [(event.seats[0], event.key) for event in replay.events if event.kind is EventKind.OUT]


@pytest.mark.parametrize("name", AS_THEY_WERE)
def test_a_finished_game_keeps_its_ending_its_points_and_its_story(name, latest, voicemod):  # noqa: F811
    _, ending, winners, seats = AS_THEY_WERE[name]
    history = History.of(read_journal(latest(f"../{name}.journal")))
    replay = play_out(history.deal, history.moves)
    assert (replay.refused, replay.game.board.ending) == ({}, ending)
    assert [seat for seat, _ in falls(replay)] == seats
    assert ("ring_bearer.grief" in dict(falls(replay)).values()) == ("ring_bearer" in history.table.deck)
    assert [
        guest.name for guest, points in zip(history.table.guests, points_for(history), strict=True) if points
    ] == winners
    assert f"The winners are {', '.join(winners[:-1])} and {winners[-1]}." in voicemod("recap").out

    exported = parse_game(voicemod("export").out)
    again = play_out(exported.deal, exported.moves)
    assert (falls(again), again.game.board.winners) == (falls(replay), replay.game.board.winners)
    assert (exported.table.edition == 1) == (name != "0.1/spy")


@pytest.mark.parametrize("name", AS_THEY_WERE)
def test_an_unfinished_game_goes_on_by_the_rules_that_it_began_with(name, latest):
    moves, ending, winners, _ = AS_THEY_WERE[name]
    path = latest(f"../{name}-unfinished.journal")
    with Journal.reopen(path) as journal:
        party = ByKeys(records=journal.records, seen=False).play(moves)
        for record in party.records[len(journal.records) :]:
            assert journal.append(record)
    history = History.of(read_journal(path))
    board = play_out(history.deal, history.moves).game.board
    assert (board.ending, [*map(history.table.name, board.winners)]) == (ending, winners)
