"""The commands in English, for whatever is not handed a `Language`."""

from voicemod.base.languages import DEFAULT
from voicemod.words.language import load_language

ENGLISH = load_language(DEFAULT)
WAKE, ANSWERS, COMMANDS = ENGLISH.wake, ENGLISH.answers, ENGLISH.commands
