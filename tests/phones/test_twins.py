"""Games that differ only in secrets send the same messages, at the same times, to whoever may not know."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from voicemod.base.catalogue import Takes
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.files.gamefile import parse_game
from voicemod.game.game import Game
from voicemod.game.notation import parse
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.live.simulation import Simulation
from voicemod.phones.messages import PhoneStatus, seat_message, table_message
from voicemod.phones.requests import Tap, act_of
from voicemod.phones.seating import Vacancies
from voicemod.protocol.inputs import Link, Phoned, Source, Written
from voicemod.protocol.views import Scene
from voicemod.words.script import load_script

TWINS = sorted((Path(__file__).parents[1] / "scenarios" / "twins").glob("*.yaml"))
DISPLAY = None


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


def messages(written, room):
    """Each name's messages with their times. Everyone has a phone, and wakers tap their choices on it."""
    game_file = parse_game(yaml.safe_dump(written, sort_keys=False))
    table, history = game_file.table, History(game_file.table)
    choices, others = split(game_file)
    conductor = Conductor(history, room, load_script("classic"), game_file.deal)
    simulation = Simulation(conductor)
    waiting = [None, *(Phoned(seat, Link.TAKEN) for seat in table.seats), Written("ready", Source.FILE)]
    waiting += [Written(text, Source.FILE) for text in others]
    sent = {name: [] for name in (DISPLAY, *map(table.name, table.seats))}
    answered, asked = None, Counter()

    while waiting or not simulation.idle or choices:
        simulation.feed(waiting.pop(0)) if waiting else simulation.advance()
        now = simulation.now
        assert now < 3600

        view = conductor.table_view()
        latest = {DISPLAY: table_message(view, Vacancies())}
        for seat in table.seats:
            latest[table.name(seat)] = seat_message(view, conductor.seat_view(seat), PhoneStatus())
        for name, message in latest.items():
            if not sent[name] or sent[name][-1][1] != message:
                sent[name].append((now, message))

        if view.scene is Scene.NIGHT and view.timer and view.prompt.id != answered:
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


@pytest.mark.parametrize("eyes_open", [False, True], ids=["eyes shut", "eyes open"])
@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_send_the_same_to_the_display_and_to_blind_phones(path, eyes_open):
    room = Room(phones=True, eyes_open=eyes_open, seen=True, story=False, pace=2)
    twins = yaml.safe_load(path.read_text(encoding="utf-8"))
    a, b = messages(twins["a"], room), messages(twins["b"], room)
    for name in (DISPLAY, *twins["blind"]):
        assert a[name] == b[name], name
    assert a != b, "somebody's phone must know the difference"
