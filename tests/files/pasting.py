from voicemod.base.source import SourceFile
from voicemod.base.textfile import tidy
from voicemod.files.guestlist import add_listed
from voicemod.files.roster import Roster


def pasted(text):
    roster = Roster(SourceFile("the list"))
    add_listed(roster, tidy(text))
    return roster
