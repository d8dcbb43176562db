from voicemod.base.source import SourceFile
from voicemod.base.textfile import tidy
from voicemod.files.guestlist import add_listed
from voicemod.files.roster import Roster


def pasted(text, settle=None):
    roster = Roster(SourceFile("the list"))
    add_listed(roster, tidy(text), settle)
    return roster


def asked(text):
    """Each doubtful line, with the names that are suggested for it."""
    doubts = {}
    pasted(text, lambda entry: doubts.setdefault(entry.line, entry.names))
    return doubts
