"""Names in a sentence that nobody at the table has yet, such as "I am Ana"."""

import re

from voicemod.words.language import Language

_LONGEST = 3
"""Words in one name."""


def names_in(text: str, kind: str, language: Language) -> list[str]:
    """Those who, by this sentence, `joins` or `leaves`; none if it says something else."""
    sentence = " ".join(text.replace("’", "'").strip(" .,!¡").split())
    joiners = "|".join(map(re.escape, language.answers["and"]))
    for wording in language.words("hands-free.yaml")[kind]:
        before, after = (re.escape(part).replace(r"\ ", ",? ") for part in wording.split("{names}"))
        if found := re.fullmatch(f"{before}(.+?){after}", sentence, re.IGNORECASE):
            names = [name.strip(" .") for name in re.split(rf",? (?:{joiners}) |, ", found[1])]
            if all(map(_is_a_name, names)):
                return names
    return []


def _is_a_name(text: str) -> bool:
    """ "I am hungry" seats nobody. A script with no capitals has nothing to go by."""
    words = text.split()
    return 0 < len(words) <= _LONGEST and all(
        w[0].isalpha() and not w[0].islower() for w in (words[0], words[-1])
    )
