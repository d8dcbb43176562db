"""The text that Whisper is told came before a clip.

It expects more of the same, which evens the odds of a rare name against a common word. It also copies what it
is shown, so a hint holds no whole command, and no numbers in their order.
"""

import random
from itertools import chain, zip_longest
from textwrap import shorten

from voicemod.devices.audio.hearing.grammar import Grammar, Opening
from voicemod.devices.audio.hearing.names import by_sound
from voicemod.devices.audio.hearing.spelling import Words, digits_of, names_of, words_of
from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.language import Language

MOST_CARDS = 12
NAMES_WIDTH = 260
"""In letters. A hint is cut at its end, and more names would push out the wake word."""
ALIKE = 0.6


def hint(grammar: Grammar, prompt: Prompt) -> str:
    language = grammar.language
    names = [_text(words, language) for guest in grammar.guests for words in names_of(guest, language)]
    if grammar.opening is not Opening.ANSWER:
        slots = (slot for offer in prompt.offers for slot in offer.slots if slot.kind is Kind.CARD)
        cards = [
            _text(words_of(choice.label, language), language) for slot in slots for choice in slot.choices
        ]
        listed = ", ".join(list(dict.fromkeys(cards))[:MOST_CARDS])
        text: str = (
            language.words("hands-free.yaml")["hint"] if prompt.offer("deal") else language.hints["command"]
        )
        return " " + text.format(names=shorten(", ".join(names), NAMES_WIDTH, placeholder=""), cards=listed)
    if any(slot.kind is Kind.YESNO for slot in prompt.slots):
        return _with_soundalikes(grammar) or " " + language.hints["yesno"]
    return _of_choices(grammar)


def like_answers(grammar: Grammar) -> list[str]:
    """The guests whose names sound like a yes or a no."""
    words = (grammar.language.answers[word][0].lower() for word in ("yes", "no"))
    sounds = (by_sound(word, grammar.guests, grammar.language) for word in words)
    return [name for each in sounds for name, likeness in each.items() if likeness > ALIKE]


def _with_soundalikes(grammar: Grammar) -> str:
    """Whisper writes "Yes!" for "Jess!" unless it is shown that name as often."""
    yes, no = (grammar.language.answers[word][0].title() for word in ("yes", "no"))
    names = ", ".join(like_answers(grammar))
    return names and f" {names}! {yes}. {no}. {names}. {no}. {yes}. {names}?"


def _of_choices(grammar: Grammar) -> str:
    language = grammar.language
    lists = [
        [_text(arc.words, language) for arc in node.arcs if arc.fill and not arc.rare]
        for node in grammar.nodes
    ]
    for each in lists:
        random.Random(1).shuffle(each)
    # Seats and names take turns, or whichever came last would be favoured.
    texts = list(filter(None, dict.fromkeys(chain(*zip_longest(*lists[::-1])))))
    if (seat := words_of(language.answers["seat"][0], language))[0] in grammar.words:
        texts.insert(0, f"{_text(seat, language)} {texts[0].lower()}")
    return "".join(f" {text}." for text in texts)


def _text(words: Words, language: Language) -> str:
    """As Whisper would write it. Shown "Thirty" in letters, it hears that in "thirteen"."""
    digits = digits_of(language)
    return digits[words] if int(digits.get(words, 0)) > 12 else " ".join(words).title()
