"""Orders, and the deck that follows the table."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness.random_games import NAMES
from voicemod.bots.styles import STYLES
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.firstnames import with_first_names
from voicemod.files.gamefile import read_game
from voicemod.files.gamewriter import save_table
from voicemod.game import setup
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.host_page import MachineReport, host_page
from voicemod.hosting.evening.keeper import with_todays_cards
from voicemod.hosting.evening.orders import MOST_WAITING, Surroundings, carry_out
from voicemod.hosting.evening.state import Evening, GameResult
from voicemod.hosting.evening.store import read_evening, save_evening
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.guests import Guest
from voicemod.words.script import load_script

AROUND = Surroundings("Seat {n}")


def of(count):
    return Evening().seating(map(Guest, NAMES[:count]))


def scored(evening, *points):
    players = tuple(member.id for member in evening.seated)
    return replace(evening, games=(*evening.games, GameResult("", players, points)))


def scores(evening):
    return [(score.name, score.points, *["away"][: score.away]) for score in evening.view.scores]


def after(evening, *orders, around=AROUND):
    for verb, *args in orders:
        evening = carry_out(evening, Order(Verb(verb), tuple(args)), around).evening
    return evening


def refusal(evening, *order):
    with pytest.raises(Declined) as declined:
        after(evening, order)
    return declined.value.key


@pytest.mark.parametrize("style", STYLES)
def test_a_suggested_deck_can_be_played_at_every_size_and_keeps_to_the_printed_cards(style):
    for count in range(setup.FEWEST, setup.MOST + 1):
        table = after(of(count), ("style", style)).lineup.table
        assert not setup.refusals(table) and {BUILT_IN[card].origin for card in table.deck} == {"printed"}


def test_a_picked_deck_keeps_its_cards_as_the_table_grows_and_gains_its_wolves_unless_they_were_counted():
    evening = after(of(8), ("card", "witch", "1"))
    before, grown = evening.lineup.table.deck, after(evening, ("join", "Zed")).lineup.table.deck
    assert Counter(grown) - Counter(before) == {"werewolf": 1} and "witch" in grown and len(grown) == 9
    for count in (7, 10, 14):
        evening = after(of(0), ("card", "werewolf", "2"), ("add", ", ".join(NAMES[:count])))
        assert evening.lineup.table.deck.count("werewolf") == 2


def test_one_card_too_many_is_refused_and_takes_no_wolfs_place():
    cards = ["seer", "hunter", "mayor", "sentinel", "doctor"]
    lineup = of(5).lineup.picking(cards[:4]).with_copies(cards[4], 1)
    assert [problem.key for problem in setup.refusals(lineup.table)] == ["deck_size"]
    assert sorted(lineup.with_copies("seer", 0).table.deck) == sorted([*cards[1:], "werewolf"])


def test_a_card_brings_what_it_needs_and_a_wolf_takes_a_plain_ones_place():
    plain = of(12).with_cards(of(12).lineup.picking([]))
    deck = Counter(after(plain, ("card", "bride", "1"), ("card", "mason", "1")).lineup.table.deck)
    assert deck == {"bride": 1, "groom": 1, "mason": 2, "werewolf": 2, "villager": 6}
    undone = after(
        plain, ("card", "cub", "1"), ("card", "mason", "2"), ("card", "mason", "1"), ("card", "cub", "0")
    )
    assert undone.lineup.table == plain.lineup.table
    assert not setup.refusals(after(plain, ("card", "actress", "1")).lineup.table)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ANA ", "name_taken"),
        ("A\u200bna", "name_taken"),
        ("x" * 81, "name_long"),
        *((name, "name_odd") for name in ("", " ", "7", "seat 3", "a\nb", "\x1b[2J", "\ud800", "\u202e")),
    ],
)
def test_a_name_that_no_game_file_could_hold_is_refused(name, cause):
    assert refusal(of(2), "join", name) == refusal(of(2), "edit", "Ben", name, "", "") == cause


def test_the_table_and_the_queue_are_bounded():
    assert refusal(of(30), "join", "Zed") == refusal(of(29), "add", "Yann, Zed") == "full"
    queue = after(of(0), ("option", "approve", "true"), *(("join", name) for name in NAMES[:MOST_WAITING]))
    assert queue.names == () and refusal(queue, "join", "Zed") == "queue"
    seated = after(queue, ("admit", "Ben"), ("remove", "Ana"))
    assert seated.names == ("Ben",) and seated.view.waiting == tuple(NAMES[2:MOST_WAITING])


def test_the_hosts_page_is_asked_about_a_doubt_and_told_who_declined():
    add = ("add", "Name,RSVP\nAna & Ben,yes\nCleo,no\nDev,yes", "")
    assert refusal(of(0), *add) == "list_doubt"
    assert refusal(of(0), *add, "Ana, Ben") == "list_declined"
    assert after(of(0), (*add, "Ana, Ben", "")).names == ("Ana", "Ben", "Dev")


def test_a_pasted_list_loses_its_markers_and_a_first_name_is_an_alias():
    evening = after(of(0), ("add", "1. Mary Jane\n2. Tom B\n3. Tom C"))
    assert [(g.name, *g.aliases) for g in with_first_names(evening.lineup.guests)] == [
        ("Mary Jane", "Mary"),
        ("Tom B",),
        ("Tom C",),
    ]


def test_those_who_go_by_their_seats_are_numbered_anew_and_take_their_points_along():
    evening = after(of(3), ("phone", "Ben", "key"), ("players", "5"))
    assert evening.names == ("Ben", "Seat 2", "Seat 3", "Seat 4", "Seat 5")
    evening = after(scored(evening, 0, 1, 3, 0, 0), ("remove", "Seat 2"), ("players", "6"))
    assert evening.names == ("Ben", "Seat 2", "Seat 3", "Seat 4", "Seat 5", "Seat 6")
    assert scores(evening)[:2] == [("Seat 2", 3), ("Seat 2", 1, "away")]


def test_a_guest_who_comes_back_has_their_points_and_a_namesake_has_none():
    left = after(scored(after(of(3), ("phone", "Cleo", "key")), 0, 0, 6), ("leave", "Cleo"))
    assert refusal(left, "join", "cleo") == refusal(left, "add", "Zed, CLEO") == "was_here"
    for order in [("join", "cleo", "", "key"), ("join", "cleo", "same", "new key"), ("add", "cleo", "same")]:
        assert scores(after(left, order)) == [("Cleo", 6), ("Ana", 0), ("Ben", 0)]
    assert after(left, ("add", "cleo", "same")).view.phones == {"Cleo": "key"}
    namesake = after(left, ("join", "Cleo", "other", "new key"))
    assert scores(namesake) == [("Cleo", 6, "away"), ("Ana", 0), ("Ben", 0), ("Cleo", 0)]
    assert (namesake.view.phones, namesake.view.away) == ({"Cleo": "new key"}, {"key": "Cleo"})


def test_taking_the_name_of_a_guest_who_has_left_erases_nobodys_points():
    evening = scored(after(of(0), ("add", "Eli, Eli B")), 3, 1)
    assert scores(after(evening, ("leave", "Eli"), ("rename", "Eli B", "Eli"))) == [
        ("Eli", 3, "away"),
        ("Eli", 1),
    ]


def test_in_a_game_nobody_can_come_by_a_players_name_for_that_would_bring_their_card():
    around = replace(AROUND, playing=("Zed", "Seat 5"))
    evening = of(0).seating((Guest("Seat 5"), Guest("Ana")))
    with pytest.raises(Declined):
        after(evening, ("join", "zed"), around=around)
    assert after(evening, ("join", "Yann"), around=around).names == ("Seat 5", "Ana", "Yann")


def test_a_guest_is_moved_and_renamed_with_their_points():
    evening = scored(after(of(3), ("phone", "Ana", "key")), 3, 0, 0)
    evening = after(evening, ("move", "Ana", "3"), ("edit", "Ana", " Anna ", "Ah-na", "Annie"))
    assert evening.lineup.guests[2] == Guest("Anna", ("Annie",), "Ah-na")
    assert (evening.view.scores[0].name, evening.view.scores[0].points) == ("Anna", 3)
    assert evening.view.phones == {"Anna": "key"}


@pytest.mark.parametrize(
    "order", [("script", "/etc/passwd"), ("music", "x"), ("port", "80"), ("phones", "false")]
)
def test_the_page_can_set_only_what_it_offers(order):
    assert refusal(of(5), "option", *order) == "stale"


WORDS = st.sampled_from(
    re.split(
        r"\|\s*",
        """Ana|Ben|Cleo|Seat 2|seat 6|Tom B|李明|<b>|a: b|'||0|1|2|6|-1|classic|pace|slow|parity|true|approve|
        werewolf|villager|actress|groom|mason""",
    )
)
ORDERS = st.builds(Order, st.sampled_from(Verb), st.lists(WORDS | st.text(max_size=5), max_size=4).map(tuple))


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(ORDERS, min_size=40, max_size=60))
def test_any_orders_leave_an_evening_that_can_be_shown_told_kept_and_written_as_a_game_file(
    tmp_path_factory, orders
):
    evening, path = of(5), tmp_path_factory.getbasetemp() / "any.yaml"
    for order in orders:
        with suppress(Declined):
            change = carry_out(evening, order, AROUND)
            evening = change.evening
            assert not change.told or f"evening.{change.told.key}" in load_script(language="en").lines
    assert len(host_page(evening, MachineReport(), "")["guests"]) == len(evening.names)
    save_evening(evening, path)
    assert read_evening(path) == evening
    if not setup.refusals(table := evening.lineup.table):
        save_table(path, table)
        assert read_game(path).table == table


def test_the_hosts_own_cards_are_offered_apart_from_the_printed_and_the_extra(home):
    (home / "config").mkdir()
    (home / "config/cards.yaml").write_text("cupid: {name: Cupid, like: ring_bearer}")
    evening = after(with_todays_cards(Evening(), []), ("card", "cupid", "1"))
    groups = host_page(evening, MachineReport(), "")["groups"]
    assert [(group["heading"], len(group["cards"])) for group in groups] == [
        ("The printed game", 34),
        ("Extra cards", 4),
        ("Your own cards", 1),
    ]
    (home / "config/cards.yaml").unlink()
    assert "cupid" not in with_todays_cards(evening, []).lineup.table.deck
