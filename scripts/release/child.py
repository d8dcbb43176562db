"""The baseline of bench_wordings.py, which runs this against a checkout of the first release.

It reads pickled cases, and writes back what the release's grammar makes of each.
"""

import pickle
import sys
from dataclasses import replace

from voicemod.conductor.inputs import ANSWER
from voicemod.conductor.prompts import Offer

from voicemod.base.catalogue import POWERS
from voicemod.conductor import prompts
from voicemod.game import table
from voicemod.hearing.grammar import Opening, grammar_for
from voicemod.hearing.spelling import words_of
from voicemod.words.commands import COMMANDS

KNOWN = COMMANDS | {verb: role.power for verb, role in POWERS.items()}


def read(text, guests, prompt):
    offers = tuple(
        replace(o, wordings=KNOWN[o.command].wordings) for o in prompt.offers if o.command in KNOWN
    )
    for opening, offered in ((Opening.WAKE, offers), (Opening.ANSWER, ())):
        grammar = grammar_for(
            guests, opening, Offer(ANSWER, "", slots=prompt.slots), offered, prompt.optional
        )
        if meaning := grammar.parse(words_of(text)):
            return meaning.command, meaning.args
    return None


class ReleaseUnpickler(pickle.Unpickler):
    def find_class(self, module, name):
        if module == "builtins":
            return super().find_class(module, name)
        return getattr(table if name == "Guest" else prompts, name)


pickle.dump([read(*case) for case in ReleaseUnpickler(sys.stdin.buffer).load()], sys.stdout.buffer)
