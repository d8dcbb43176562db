"""Writes a page from a template. Whatever goes into one is escaped, so that a name stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from voicemod.base.textfile import FileError
from voicemod.base.yamltext import read_plain
from voicemod.files.saving import save_text

_HERE = Path(__file__).parent
WORDS = read_plain(_HERE / "words.yaml")
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_text(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def write_page(path: Path, template: str, **values: object) -> None:
    save_page(path, page_text(template, **values))


def save_page(path: Path, text: str) -> None:
    # This also keeps a slip of the keys from writing over a game file or a journal.
    if path.suffix.lower() not in (".html", ".htm"):
        raise FileError(str(path), None, "a page's name must end in .html, or no browser will show it.")
    save_text(path, text)
