"""A language's file laid over the English one, which gives its keys, its shapes and its blanks."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from voicemod.base.folders import packaged
from voicemod.base.inflection import OTHER, is_form
from voicemod.base.source import quote, suggest
from voicemod.base.textfile import located
from voicemod.base.yamltext import Items, Node, Pairs, Text

Keys = tuple[str, ...]
"""A file's name, and the keys down to one of its entries."""

ABOUT = "language.yaml"
"""It must be whole, or an English voice would read the language."""

_MOST_SEATS = 30
_RETIRED = [
    line.split()
    for line in packaged("languages").joinpath("retired.txt").read_text("utf-8").splitlines()
    if line[:1].isalpha()
]
_BLANK = re.compile(r"\{\w+\}|<\w+>")
_ANY_TEXT, _ANY_LIST = Text(0, ""), Items(0, ())
_OWN_KEYS: dict[str, Node] = {
    "language.yaml contractions *": _ANY_TEXT,
    "language.yaml sounds *": _ANY_TEXT,
    "language.yaml before *": Pairs(0, ()),
    "language.yaml before * *": _ANY_LIST,
    "language.yaml genders *": Pairs(0, ()),
    "language.yaml genders * articles": _ANY_LIST,
    "language.yaml genders * endings": _ANY_LIST,
    "cards.yaml * gender": _ANY_TEXT,
    "cards.yaml * plural": _ANY_TEXT,
    "cards.yaml * short": _ANY_TEXT,
    "cards.yaml * lines called": _ANY_TEXT,
    "plain.yaml cards *": Pairs(0, ()),
    "plain.yaml cards * called": _ANY_LIST,
    "everyday.yaml rules *": _ANY_TEXT,
    "everyday.yaml * * near": _ANY_TEXT,
    "everyday.yaml commands hands one": _ANY_TEXT,
    "everyday.yaml commands *": Pairs(0, ()),  # A host's folder may have templates for questions too.
    "everyday.yaml commands * wordings": _ANY_TEXT,
    "questions.yaml senses *": _ANY_TEXT,
    "talk.yaml rules *": _ANY_TEXT,
    "talk.yaml misheard *": _ANY_TEXT,
    "talk.yaml letters *": _ANY_TEXT,
    "talk.yaml spelling * *": _ANY_TEXT,
}
"""Entries that a language has or lacks as it needs, each with its shape."""
_HEARD = ("plain.yaml", "everyday.yaml", "talk.yaml", "lists.yaml")
_TEMPLATES = ("wordings", "deeds", "replies", "sequels", "examples")
_NOT_BORROWED = ("everyday.yaml", "talk.yaml", "story-*", "questions*")
"""English words would be misunderstood or out of place here, so what is missing is left out."""
_COUNTED = ("scripts/*", "listing.yaml", "terminal.yaml", "phone.yaml", "pages.yaml", "setup.yaml")
"""Files whose texts may have a form for each number."""


@dataclass(frozen=True)
class Flaw:
    keys: Keys
    line: int
    cause: str
    missing: bool = False
    """The game can go on without it."""

    def __str__(self) -> str:
        return located(self.keys[0], self.line, f"{' / '.join(self.keys[1:]) or 'the file'} {self.cause}")


def is_retired(keys: Keys) -> bool:
    """Whether a release had this entry otherwise than the English has it now."""
    return any(len(old) <= len(keys) and all(map(fnmatchcase, keys, old)) for old in _RETIRED)


def wrong(keys: Keys, line: int, cause: str) -> Flaw:
    retired = is_retired(keys)
    return Flaw(keys, line, f"is out of date, and is not used. It {cause}" if retired else cause, retired)


class Overlay:
    """`node` has the language's entries that are sound, and English ones for the rest."""

    def __init__(self, name: str, own: Node, english: Pairs, *, borrows: bool = True) -> None:
        self.flaws: list[Flaw] = []
        self._borrows = borrows and not any(fnmatchcase(name, pattern) for pattern in _NOT_BORROWED)
        self._counted = any(fnmatchcase(name, pattern) for pattern in _COUNTED)
        empty = isinstance(own, Text) and not own.text
        self.node = self._entry((name,), Pairs(0, ()) if empty else own, english) or english

    def _wrong(self, keys: Keys, node: Node, cause: str) -> None:
        self.flaws.append(wrong(keys, node.line, cause))

    def _entry(self, keys: Keys, own: Node, english: Node) -> Node | None:
        if isinstance(english, Pairs) and not (self._counted and has_forms(english)):
            if isinstance(own, Pairs):
                return self._mapping(keys, own, english)
            self._wrong(keys, own, "must have keys under it, as the English has.")
            return None
        if isinstance(own, Pairs) and self._counted and has_forms(own):
            forms = [self._texts((*keys, form.text), text, english) for form, text in own.pairs]
            return own if all(forms) else None
        return self._texts(keys, own, english)

    def _mapping(self, keys: Keys, own: Pairs, english: Pairs) -> Pairs:
        models = {key.text: (key, value) for key, value in english.pairs}
        found: dict[str, tuple[Text, Node]] = {}
        for key, value in own.pairs:
            inner = (*keys, key.text)
            model = models[key.text][1] if key.text in models else _own_shape(inner)
            if key.text in found:
                self._wrong(inner, key, "is given twice. Keep one.")
            elif model is None:
                self._wrong(inner, key, f"is not in the English. {suggest(key.text, models, 'Take it out.')}")
            elif entry := self._entry(inner, value, model):
                found[key.text] = key, entry
        given, pairs = {key.text for key, _ in own.pairs}, []
        for name, (key, value) in models.items():
            if name in found:
                pairs.append(found.pop(name))
            elif _own_shape((*keys, name)) is None:
                if name not in given and (texts := _worded(value)):
                    cause = f"is missing. In English: {quote(texts[0])}"
                    self.flaws.append(
                        Flaw((*keys, name), 0, cause, missing=keys[0] != ABOUT or is_retired((*keys, name)))
                    )
                pairs += [(key, value)] if self._borrows else []
        # In the English order, for that of a script's turns ranks them.
        return Pairs(own.line, (*pairs, *found.values()))

    def _texts(self, keys: Keys, own: Node, english: Node) -> Node | None:
        """One text, or a list. A script's line may be either, and anything else takes the English shape."""
        texts = own.items if isinstance(own, Items) else (own,)
        if not all(isinstance(text, Text) for text in texts):
            self._wrong(keys, own, "must be text. Put it in quotes if it has a colon or begins with a brace.")
            return None
        heard = keys[0] in _HEARD or keys[-1] in _TEMPLATES
        heard |= keys[0] == "questions.yaml" and keys[1] != "lines"
        shown = not heard and keys[0] != ABOUT
        listed = isinstance(english, Items) or "lines" in keys or "optional_lines" in keys
        if (
            fault := _fault_of_shown(keys, _texts_of(own), english) if shown or keys[-1] == "label" else ""
        ) or (fault := _fault_of_numbers(keys, _texts_of(own))):
            self._wrong(keys, own, fault)
        elif isinstance(own, Text):
            return Items(own.line, (own,)) if isinstance(english, Items) else own
        elif listed:
            return own
        elif heard and keys[-1] not in ("wake", "label"):
            return Text(own.line, "\n".join(text.text for text in _texts_of(own)))
        else:
            self._wrong(keys, own, "must be one text, and no list.")
        return None


def has_forms(node: Pairs) -> bool:
    """Whether it is one text with a form for each number or gender, and no group of entries."""
    keys = [key.text for key, _ in node.pairs]
    return OTHER in keys and all(map(is_form, keys))


def _own_shape(keys: Keys) -> Node | None:
    for pattern, shape in _OWN_KEYS.items():
        if len(parts := pattern.split()) == len(keys) and all(map(fnmatchcase, keys, parts)):
            return shape
    return None


def _texts_of(node: Node) -> list[Text]:
    if isinstance(node, Text):
        return [node]
    inner = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
    return [text for each in inner for text in _texts_of(each)]


def _worded(node: Node) -> list[str]:
    """Its texts, but for the lines of an answer that only quote the script."""
    return [text.text for text in _texts_of(node) if text.text and not text.text.startswith("@")]


def _fault_of_numbers(keys: Keys, texts: list[Text]) -> str:
    if keys == ("plain.yaml", "answers", "numbers") and len(texts) <= _MOST_SEATS:
        return f"must have a word for each number from 0 to {_MOST_SEATS}."
    return (
        "must be a number."
        if keys[:2] == ("talk.yaml", "misheard") and not all(each.text.isdecimal() for each in texts)
        else ""
    )


def _fault_of_shown(keys: Keys, texts: list[Text], english: Node) -> str:
    """With one blank fewer a fact would go unsaid, and with one more it could be a secret."""
    if not texts or not all(text.text.strip() for text in texts):
        return "is empty. Text that starts with # must be in quotes."
    wanted = {blank for text in _texts_of(english) for blank in _BLANK.findall(text.text)}
    # One form may say its number in words.
    spared = {"{n}"} if is_form(keys[-1]) and keys[-1] != OTHER else set()
    for text in texts:
        loose = set("{}") & set(_BLANK.sub("", text.text))
        if loose or not wanted - spared <= set(_BLANK.findall(text.text)) <= wanted:
            blanks = ", ".join(sorted(wanted))
            return f"must have the blanks {blanks} and no others." if wanted else "must have no blanks."
    return ""
