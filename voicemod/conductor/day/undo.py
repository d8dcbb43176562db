"""Taking back the latest move by day."""

from voicemod.conductor.public.asking import confirm
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.status import status
from voicemod.protocol.inputs import Act, Source

AT_ONCE = ("at once",)
"""The arguments of a speaker's own correction, which is read back only if the move showed a card."""


def undo(talk: Conversation, game: PublicGame, act: Act) -> Flow[bool]:
    """Whether a move was taken back."""
    if not (last := game.last_move()):
        talk.say("undo.nothing")
        return False
    lines = talk.narrator.lines(talk.as_statement(last.event))
    warning = [talk.line("confirm.undo.shown")] if last.revealing else []
    at_once = act.args == AT_ONCE and act.source is Source.VOICE and not last.revealing
    lines = [talk.line("confirm.undo"), *lines, *warning]
    if not (at_once or (yield from confirm(talk, act, *lines, seconded=True))):
        return False
    game.undo()
    talk.display.post(game.board)
    talk.say("undo.done")
    if not at_once:
        talk.stage.say(*status(talk, game.board, brief=True))
    return True
