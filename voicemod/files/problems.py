"""The refusals and warnings of a set-up, in words."""

from voicemod.base.languages import DEFAULT, language_folder
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.translating import cards_in
from voicemod.cardfiles.wording import BLANK
from voicemod.game.setup import Problem
from voicemod.protocol.translatable import Translatable


def describe(problem: Problem) -> str:
    """The cause and the cure."""

    def words(language: str) -> str:
        usual = cards_in(folder := language_folder(language))
        names = [(usual[role.id] if BUILT_IN.get(role.id) == role else role).name for role in problem.cards]
        blanks = {f"card{at}": name for at, name in enumerate(names)}
        blanks |= {f"n{at}": str(number) for at, number in enumerate(problem.numbers)}
        blanks["others"] = ", ".join(names[1:])
        return BLANK.sub(lambda found: blanks[found[1]], folder.words("phone.yaml")[f"problem.{problem.key}"])

    return Translatable(words(DEFAULT), words)
