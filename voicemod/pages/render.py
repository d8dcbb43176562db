"""Writes a page from a template. Whatever goes into one is escaped, so that a name stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from voicemod.base.textfile import FileError
from voicemod.files.saving import save_text
from voicemod.words.language import Language

_HERE = Path(__file__).parent
WORDS = "pages.yaml"
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_text(page: str, language: Language, **values: object) -> str:
    """`page` names the template, and its part of the language's words."""
    words = language.words(WORDS)

    def fill(entry: str | dict[str, str], **blanks: object) -> Markup:
        """A blank may be markup, such as a key cap, but no word of a language's may."""
        safe = (
            {form: escape(text) for form, text in entry.items()} if isinstance(entry, dict) else escape(entry)
        )
        return Markup(language.fill(safe, **{name: escape(value) for name, value in blanks.items()}))

    return _TEMPLATES.get_template(f"{page}.html").render(
        values, words=words[page], footer=words["footer"], locale=language.folder.locale, fill=fill
    )


def save_page(path: Path, text: str) -> None:
    # This also keeps a slip of the keys from writing over a game file or a journal.
    if path.suffix.lower() not in (".html", ".htm"):
        raise FileError(str(path), None, "a page's name must end in .html, or no browser will show it.")
    save_text(path, text)
