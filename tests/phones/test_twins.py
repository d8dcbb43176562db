"""Games that differ only in secrets send the same messages, at the same times, to whoever may not know."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from voicemod.base.catalogue import Takes
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.phones.messages import PhoneStatus, seat_message, table_message
from voicemod.devices.phones.requests import Tap, act_of
from voicemod.devices.phones.seating import Vacancies
from voicemod.files.gamefile import parse_game
from voicemod.game.game import Game
from voicemod.game.notation import parse
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.hosting.evening.host_page import MachineReport, host_page
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening, GameResult
from voicemod.hosting.simulation import Simulation
from voicemod.protocol.inputs import Link, Phoned, Source, Written
from voicemod.protocol.views import Scene
from voicemod.words.script import load_script
from voicemod.words.storyteller import Occasion

TWINS = sorted((Path(__file__).parents[1] / "scenarios" / "twins").glob("*.yaml"))
DISPLAY, HOST = None, "the host's page"


def split(game_file):
    """The choices of the night's calls, by round and call; and the other moves, as written."""
    game, choices, others = Game(game_file.deal), {}, []
    for text in game_file.moves:
        move = parse(game_file.table, text)
        if move.verb in BUILT_IN.actions:
            choices[game.board.round, move.verb] = move
        else:
            others.append(text)
        game.apply(move)
    return choices, others


def host_page_and_scores(history):
    """All that an evening shows of a game, if it were asked at this moment."""
    table = history.table
    evening = Evening().seating(table.guests).with_cards(Lineup.of(table, table.roles))
    evening = replace(evening, games=(GameResult("j", tuple(table.seats)),)).after("j", history)
    return host_page(evening, MachineReport(), "123456"), evening.view


def messages(written, room, language="en", phones=""):
    """Each name's messages with their times. Everyone has a phone, and wakers tap their choices on it."""
    game_file = parse_game(yaml.safe_dump(written, sort_keys=False))
    table, history = game_file.table, History(game_file.table)
    choices, others = ({}, game_file.moves) if room.quick_night else split(game_file)
    room = replace(room, occasion=Occasion("Noor and Yves", "Elm Farm"))
    conductor = Conductor(WholeGame(history, room, load_script("classic", language=language), game_file.deal))
    simulation = Simulation(conductor)
    waiting = [None, *(Phoned(seat, Link.TAKEN) for seat in table.seats)]
    waiting += [Written(text, Source.FILE) for text in others]
    sent = {name: [] for name in (DISPLAY, HOST, *map(table.name, table.seats))}
    answered, asked, kept = None, Counter(), None

    while waiting or not simulation.idle or choices:
        simulation.feed(waiting.pop(0)) if waiting else simulation.advance()
        now = simulation.now
        assert now < 3600

        view = conductor.table_view()
        latest = {DISPLAY: table_message(view, Vacancies(), None, phones)}
        if kept != (kept := (len(history.played), len(history.notes))):
            latest[HOST] = host_page_and_scores(history)
        for seat in table.seats:
            own = conductor.seat_view(seat)
            latest[table.name(seat)] = seat_message(view, own, PhoneStatus(), phones)
            if guess := own.prompt.offer("guess"):
                simulation.feed(act_of(Tap("guess", (guess.slots[0].choices[0].number,), own.prompt.id), own))
        for name, message in latest.items():
            if not sent[name] or sent[name][-1][1] != message:
                sent[name].append((now, message))

        if choices and view.scene is Scene.NIGHT and view.timer and view.prompt.id != answered:
            answered, board = view.prompt.id, play_out(game_file.deal, history.moves).game.board
            actions = BUILT_IN.calls[board.ahead[0]].actions
            action = actions[asked[board.round, board.ahead[0]]]
            asked[board.round, board.ahead[0]] += 1
            if move := choices.pop((board.round, action.verb), None):
                tap = Tap("answer", (1,) if action.takes is Takes.YESNO else move.seats, answered)
                views = map(conductor.seat_view, table.seats)
                waiting += [act_of(tap, seat) for seat in views if seat.buzz.wake]

    def private(moves):
        return [event for event in play_out(game_file.deal, moves).events if event.audience]

    assert private(history.moves) == private(game_file.moves), "the game as written was not played"
    return sent


@pytest.mark.parametrize("table", [{}, {"eyes_open": True}], ids=["eyes shut", "eyes open"])
@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_send_the_same_to_the_display_the_host_and_blind_phones(path, table):
    room = Room(phones=True, seen=True, story=False, pace=2, **table)
    twins = yaml.safe_load(path.read_text(encoding="utf-8"))
    a, b = messages(twins["a"], room), messages(twins["b"], room)
    for name in (DISPLAY, HOST, *twins["blind"]):
        assert a[name] == b[name], name
    assert a != b, "somebody's phone must know the difference"


@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_so_do_twins_with_quick_nights(path):
    room = Room(phones=True, seen=True, story=False, pace=2, quick_night=True, coin=0)
    twins = yaml.safe_load(path.read_text(encoding="utf-8"))
    a, b = messages(twins["a"], room), messages(twins["b"], room)
    assert a != b and all(a[name] == b[name] for name in (DISPLAY, HOST, *twins["blind"]))
    assert "Eyes on your own phone" in "".join(message for _, message in a[DISPLAY])


def test_a_right_guess_and_a_wrong_one_look_the_same_to_the_guesser():
    def game(wolf):
        players = dict.fromkeys(["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"], "villager") | {wolf: "werewolf"}
        return {"players": players, "moves": ["werewolves Ana", "dawn", "dusk", "werewolves Fay", "dawn"]}

    room = Room(phones=True, seen=True, pace=2)
    right, wrong = messages(game("Ben"), room), messages(game("Cleo"), room)
    assert '"guess":[2]' in right["Ana"][-1][1]
    assert [right[name] == wrong[name] for name in (DISPLAY, HOST, "Ana", "Fay", "Ben")] == [True] * 4 + [
        False
    ]
