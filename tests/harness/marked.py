"""A made-up language in which every string is marked: English, letter for letter, in Cyrillic.

So any Latin letter on a screen is a word that came from somewhere else than the language's folder.
"""

import re
from pathlib import Path
from string import ascii_lowercase

import yaml

from voicemod.base.languages import file_names, language_folder
from voicemod.base.overlay import ABOUT
from voicemod.base.yamltext import read_plain

LOCALE = "bg"
_LETTERS = "абцдефгхийклмнопярстувшжыз"
_MARK = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
_KEYED_BY_WORDS = ("same", "forms", "clitics", "misheard")


def marked(text):
    """Blanks and the names of rules stay as they are."""
    return re.sub(
        r"\{\w+\}|<\w+>|.", lambda found: found[0] if found[0][1:] else found[0].translate(_MARK), text
    )


def unmarked_words(text):
    """But for addresses and paths, which are in no language."""
    return re.findall(r"[A-Za-z]+", re.sub(r"\S*/\S*[a-z]\S*|\S+:\d+\S*", "", text))


def _all_marked(data, keys_too=False):
    if isinstance(data, dict):
        return {
            marked(key) if keys_too else key: _all_marked(value, key in _KEYED_BY_WORDS)
            for key, value in data.items()
        }
    return [_all_marked(each) for each in data] if isinstance(data, list) else marked(data)


def write_marked(folder: Path) -> Path:
    english = language_folder("en").path
    for name in file_names(english):
        data = read_plain(english / name)
        if name == ABOUT:
            data |= {"name": marked("Marked"), "english": "Marked", "locale": LOCALE}
            data |= {"alphabets": ["Cyrillic"], "ampersand": marked("and"), "models": []}
        else:
            data = _all_marked(data)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(
            yaml.safe_dump(data, allow_unicode=True, sort_keys=False), encoding="utf-8"
        )
    return folder
