"""Taking back the latest move by day."""

from voicemod.conductor.public.asking import confirm
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.status import status
from voicemod.protocol.inputs import Act


def undo(talk: Conversation, game: PublicGame, act: Act) -> Flow[bool]:
    """Whether a move was taken back."""
    if not (last := game.last_move()):
        talk.say("undo.nothing")
        return False
    lines = talk.lines([talk.as_statement(last.event)])
    warning = [talk.line("confirm.undo.shown")] * last.revealing
    if not (yield from confirm(talk, act, talk.line("confirm.undo"), *lines, *warning, seconded=True)):
        return False
    game.undo()
    talk.display.post(game.board)
    talk.stage.say(talk.line("undo.done"), *status(talk, game.board, brief=True))
    return True
