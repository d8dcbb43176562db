"""Every word of the pages comes from one file."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.harness.browser import TV, Guests
from tests.harness.hall import Hall, tokens
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.phones import site
from voicemod.devices.phones.seating import Refusal
from voicemod.devices.phones.wording import page_words
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot
from voicemod.protocol.views import Chair, Face, Scene, TableView

PAGE = Path(site.__file__).with_name("page")
SOURCE = "\n".join(path.read_text() for path in sorted(PAGE.rglob("*.*")) if path.suffix in (".js", ".html"))
WORDS_SHOWN = """() => [document.title, document.body.textContent,
  ...[...document.querySelectorAll("*")].flatMap((node) => [node.ariaLabel, node.alt, node.placeholder])
].join(" ")"""


def test_each_key_that_the_page_names_has_words():
    assert set(re.findall(r"""\bsay\(["']([\w.]+)["'][,)]""", SOURCE)) - set(page_words("en")) == set()


def test_each_download_has_words():
    assert {f"host.model.{use}" for use in Use} <= set(page_words("en"))


def test_no_script_holds_a_sentence():
    code = re.sub(r"(?s)/\*.*?\*/|(?<!:)// [^\n]*", "", SOURCE)
    assert re.findall(r"""["`>][A-Z][a-z]+ [^"`<]*""", code) == []


async def test_in_another_language_no_english_is_left(browser, monkeypatch):
    def greek(text):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda found: found[0] if found[0][0] == "{" else "λ", text)

    words = {
        key: greek(entry) if isinstance(entry, str) else {form: greek(text) for form, text in entry.items()}
        for key, entry in page_words("en").items()
    }
    monkeypatch.setattr(site, "page_words", lambda _: words)
    chairs = Chair(1, "Άννα", phone=True), Chair(2, "Ηώ", living=False)
    go = Prompt(1, "", (Slot(Kind.GO, "", (Choice("go", "", 1),)),))
    table = TableView(Scene.LOBBY, "Α", chairs, ("Λύκος", "Μάντης"), prompt=go)
    async with Hall(table, tokens(["Άννα"])) as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[1] = {"face": Face("Λύκος", "λύκος", "Τρώει.")}
        pages = [await guests.holding("token-1"), await guests.open("tv", TV)]
        for dark in (False, True):
            hall.show(dark=dark, title=f"Α{dark:d}")
            for page in pages:
                await expect(page.locator("#title")).to_have_text(f"Α{dark:d}")
                shown = re.sub(r"<.*?>", "", await page.evaluate(WORDS_SHOWN))
                shown = re.sub("English|Español", "", shown)  # Each language is offered by its own name.
                assert re.findall(r"[A-Za-y]+", shown) == []


def test_each_refusal_has_words():
    code = "\n".join(path.read_text() for path in PAGE.parents[2].rglob("*.py"))
    named = re.findall(r'(?:Declined|Reply)\(([^()]*)|return ("code_\w+")', code)
    keys = {*Refusal, *re.findall(r'"([a-z_]+)"', str(named))}
    assert len(keys) > 15 and {f"refusal.{key}" for key in keys} - set(page_words("en")) == set()
