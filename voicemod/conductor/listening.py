"""What the moderator would listen for in a game as it stands, for trying the hearing without a table."""

from voicemod.conductor.public.offers import ALWAYS, Offers
from voicemod.game.board import Phase
from voicemod.game.game import Game
from voicemod.protocol.prompts import Prompt
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script


def prompt_after(game: Game, expect: str, language: str) -> Prompt:
    """`expect` is `command`, `player` or `yesno`."""
    offers, board = Offers(Narrator(load_script(language=language), game.table)), game.board
    if expect == "command":
        idle = board.phase in (Phase.NIGHT, Phase.OVER)
        return Prompt(offers=offers.worded(ALWAYS)) if idle else offers.day_prompt(board)
    slot = offers.players(board.living) if expect == "player" else offers.yes_or_no()
    return Prompt(question=slot.question, slots=(slot,))
