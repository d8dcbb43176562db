"""The commands in English, for whatever is not handed a `Language`."""

from voicemod.words.language import LANGUAGES, Language

ENGLISH = Language(LANGUAGES / "en")
WAKE, ANSWERS, COMMANDS = ENGLISH.wake, ENGLISH.answers, ENGLISH.commands
