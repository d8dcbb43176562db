"""Taking back the latest move by day."""

from dataclasses import replace

from voicemod.base.catalogue import CALLS, POWERS, When
from voicemod.conductor.asking import confirm
from voicemod.conductor.play import Play
from voicemod.conductor.stage import Flow
from voicemod.conductor.status import status
from voicemod.game.moves import CLOSE_CALL, PLEAD, Move
from voicemod.game.records import Undone
from voicemod.game.replay import play_out
from voicemod.protocol.inputs import Act


def _by_night(move: Move) -> bool:
    power = POWERS[move.verb].power if move.verb in POWERS else None
    in_a_call = move.verb in (*CALLS, CLOSE_CALL.verb, "dawn")
    return in_a_call or bool(power and power.when in (When.NIGHT, When.CALL))


def undo(play: Play, act: Act) -> Flow[None]:
    history = play.history
    if not history.played or any(map(_by_night, history.played[-1].moves)):
        play.say("undo.nothing")
        return
    assert history.deal
    count = 2 if history.played[-1].moves[0].verb == PLEAD else 1  # A plea goes with its vote.
    before = play_out(history.deal, [move for played in history.played[:-count] for move in played.moves])
    moves = [move for played in history.played[-count:] for move in played.moves]
    was = before.game.board
    known = dict(was.shown), dict(was.told_wolf)
    events = [event for move in moves for event in before.game.apply(move)]
    first = next(event for event in events if event.public)
    # A line that ends in a question has a plainer twin for this.
    key = f"undo.{first.key}"
    lines = play.narrator.lines(replace(first, key=key) if key in play.narrator.script.lines else first)
    warning = [play.line("confirm.undo.shown")] * (known != (was.shown, was.told_wolf))
    if (yield from confirm(play, act, play.line("confirm.undo"), *lines, *warning)):
        for _ in range(count):
            play.keep(Undone())
        play.rebuild()
        play.nightfall = None
        play.post()
        play.stage.say(play.line("undo.done"), *status(play, brief=True))
