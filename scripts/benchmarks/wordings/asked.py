"""A question that is matched by its meaning counts as the command that gives the same answer."""

from dataclasses import replace

from voicemod.devices.audio.models.store import installed
from voicemod.game.table import Table
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Asked
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import Language
from voicemod.words.questions.matcher import matcher_for

CARDS = ("seer", "sentinel", "hunter", "copycat", "cult_leader", "ring_bearer")
SAME_ANSWER = {
    "rules.overview": "help",
    "rules.day": "help",
    "secret.wolves": "wolves",
    "wish.louder": "repeat",
}
ASKS_FOR_THE_COUNT = "help.count"


def as_command(
    asked: Asked, guests: tuple[Guest, ...], prompt: Prompt, language: Language, means: str
) -> Act | None:
    """`means` is empty where nothing is meant, and a mere answer then does no harm."""
    table = Table(guests, CARDS)
    question = matcher_for(language, installed("minilm")).match(asked.text, table)
    if not (question and question.sure) or question.subject == ASKS_FOR_THE_COUNT:
        return None
    acts = []
    for subject in (question.subject, question.also):
        command = SAME_ANSWER.get(subject, subject.partition(".")[0])
        if (offer := prompt.offer(command)) and (means or not language.is_harmless(command)):
            named = question.cards if command == "explain" else map(table.name, question.players)
            acts.append(Act(command, tuple(named)[: len(offer.slots)]))
    if len(acts) == 2 and ";" in means:  # It asks two things, and both are answered.
        return replace(acts[0], then=acts[1])
    return acts[0] if acts else None
