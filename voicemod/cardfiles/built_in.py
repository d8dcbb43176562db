"""The cards that come with voicemod."""

from voicemod.base.catalogue import Catalogue
from voicemod.base.folders import packaged
from voicemod.base.source import SourceFile
from voicemod.base.yamltext import read_nodes
from voicemod.cardfiles.compiling import compile_cards, read_entries

PATH = packaged("roles.yaml")
_NONE = Catalogue(())

ENTRIES = read_entries(SourceFile(str(PATH)), read_nodes(PATH), _NONE)
BUILT_IN = Catalogue(compile_cards(ENTRIES, _NONE))
