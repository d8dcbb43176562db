"""Runs against a checkout of the first release, and answers pickled calls until its input ends."""

import pickle
import sys
from dataclasses import replace
from functools import cache

from voicemod.conductor.inputs import ANSWER, Act
from voicemod.conductor.prompts import Offer

from voicemod.base.catalogue import POWERS
from voicemod.conductor import prompts
from voicemod.game import table
from voicemod.hearing.engines import Engine, load
from voicemod.hearing.grammar import Opening, grammar_for
from voicemod.hearing.listener import Listener
from voicemod.hearing.spelling import words_of
from voicemod.words.commands import COMMANDS

KNOWN = COMMANDS | {verb: role.power for verb, role in POWERS.items()}


engines = cache(lambda: load(Engine.WHISPER))
listeners = []


def _offers(prompt):
    return tuple(replace(o, wordings=KNOWN[o.command].wordings) for o in prompt.offers if o.command in KNOWN)


def listen_for(guests, prompt):
    listeners[:] = [Listener(engines(), guests)]
    listeners[0].listen_for(replace(prompt, offers=_offers(prompt)))


def feed(chunk):
    return [(heard.command, heard.args) for heard in listeners[0].feed(chunk) if isinstance(heard, Act)]


def read(text, guests, prompt):
    offers = _offers(prompt)
    for opening, offered in ((Opening.WAKE, offers), (Opening.ANSWER, ())):
        grammar = grammar_for(
            guests, opening, Offer(ANSWER, "", slots=prompt.slots), offered, prompt.optional
        )
        if meaning := grammar.parse(words_of(text)):
            return meaning.command, meaning.args
    return None


class ReleaseUnpickler(pickle.Unpickler):
    def find_class(self, module, name):
        if not module.startswith("voicemod"):
            return super().find_class(module, name)
        return getattr(table if name == "Guest" else prompts, name)


while sys.stdin.buffer.peek():
    name, *arguments = ReleaseUnpickler(sys.stdin.buffer).load()
    pickle.dump({"read": read, "listen_for": listen_for, "feed": feed}[name](*arguments), sys.stdout.buffer)
    sys.stdout.flush()
