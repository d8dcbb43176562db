"""The commands in English, for whatever is not handed a `Language`."""

from voicemod.words.language import load_language

ENGLISH = load_language()
WAKE, ANSWERS, COMMANDS = ENGLISH.wake, ENGLISH.answers, ENGLISH.commands
