"""The cards that come with voicemod: what they do from `roles.yaml`, and their words from a language."""

from voicemod.base.catalogue import Catalogue
from voicemod.base.folders import packaged
from voicemod.base.languages import DEFAULT, LanguageFolder, language_folder
from voicemod.base.source import SourceFile, quote
from voicemod.base.yamltext import read_nodes
from voicemod.cardfiles.compiling import compile_cards, read_entries
from voicemod.cardfiles.entry import Entry

PATH = packaged("roles.yaml")
_NONE = Catalogue(())
_UNWORDED = read_entries(SourceFile(str(PATH)), read_nodes(PATH), _NONE)


def built_in_entries(language: LanguageFolder) -> dict[str, Entry]:
    source, entries = SourceFile(str(language.path / "cards.yaml")), dict(_UNWORDED)
    for key, node in source.pairs(language.nodes("cards.yaml"), "cards", "seer:"):
        if key.text not in entries:
            raise source.error(key.line, f"{quote(key.text)} is not a card of roles.yaml.")
        entries[key.text] = entries[key.text].with_words(source, key, node)
    return entries


ENTRIES = built_in_entries(language_folder(DEFAULT))
BUILT_IN = Catalogue(compile_cards(ENTRIES, _NONE))
"""In English, by whose names files know the cards."""
