"""A language and a card are data."""

from dataclasses import replace

import pytest

from tests.harness.situations import in_notation, meant, situation
from voicemod.base.catalogue import Power, Takes, When
from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.prompts import Choice
from voicemod.words.commands import ENGLISH
from voicemod.words.parsing.templates import TemplateParser
from voicemod.words.understanding import understand

# Japanese has another alphabet, no spaces, and its verb and its negation come last.
PLAIN = """
wake: 司会
commands:
  nominate: {label: 告発, wordings: ["[{0} が] {1} を告発"]}
  hands: {label: 票, wordings: ["有罪 {0} 票"]}
powers: ["{0} は <card> です"]
cards: {mayor: {called: [市長]}}
answers: {yes: [はい], no: [いいえ], and: [と], seat: [席], numbers: [NUMBERS],
  greeting: [], alphabet: []}
""".replace("NUMBERS", ", ".join([*"零一二三", *map(str, range(4, 31))]))
TALK = "phrases: {filler: えっと, light: します, negation: しません, retraction: いや}"


@pytest.fixture(scope="module")
def japanese(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ja")
    about = (language_folder("en").path / "language.yaml").read_text().replace("locale: en", "locale: ja")
    for name, data in {"language": about, "plain": PLAIN, "talk": TALK}.items():
        (folder / f"{name}.yaml").write_text(data, encoding="utf-8")
    return str(folder)


@pytest.mark.parametrize(
    ("moment", "text", "meaning"),
    [
        ("day", "司会、えっと、AnaがBenを告発します。", "nominate Ana Ben"),
        ("day", "司会、席三を告発します。", "nominate ? Cleo"),
        ("day", "司会、Benを告発、いや、Cleo。", "nominate ? Cleo"),
        ("day", "司会、Benを告発しません。", "withdrawn"),
        ("day", "司会、Anaは市長です。", "mayor Ana ?"),
        ("day", "Moderator, I nominate Ben.", ""),
        ("trial", "有罪３票、司会。", "hands 3"),
        ("confirm", "はい", "yes"),
        ("confirm", "はい、いや、いいえ", "no"),
    ],
)
def test_another_language_is_a_folder(japanese, moment, text, meaning):
    assert meant(text, moment, language=japanese) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Ana is using her best man card on Ben", "best_man Ana Ben"),
        ("I'm the Best Man", "best_man ? ?"),
        ("Ana would like to toast Ben", "best_man Ana Ben"),
        ("Ana claims Best Man", "claim Ana best_man"),
        ("what does the best man do?", "explain best_man"),
    ],
)
def test_a_card_that_the_language_does_not_list_is_known_from_the_prompt(text, meaning):
    power = Power("best_man", When.DAY, Takes.PLAYER, "Give a toast", ("{0} toast {1}",))
    wordings = ENGLISH.power_wordings(
        replace(BUILT_IN["mayor"], id="best_man", name="Best (Man", power=power)
    )
    assert wordings == ("{0} toast {1}", "{0} is the Best Man", "I'm the Best Man")
    guests, prompt = situation("day")
    claim, explain, mayor = map(prompt.offer, ("claim", "explain", "mayor"))
    cards = replace(explain.slots[0], choices=(Choice("best_man", "Best (Man", 1),))
    offers = (
        replace(claim, slots=(claim.slots[0], cards)),
        replace(explain, slots=(cards,)),
        replace(mayor, command="best_man", wordings=wordings),
    )
    prompt = replace(prompt, offers=offers)
    assert in_notation(understand(f"Moderator, {text}", guests, prompt, ENGLISH).heard, prompt) == meaning


def test_templates_expand_in_the_order_in_which_they_are_written():
    sentences = TemplateParser({"it": "it|that"}).sentences("(undo|scrap) [<it>] {0}")
    assert sentences[:4] == ("undo it {0}", "undo that {0}", "undo {0}", "scrap it {0}")


@pytest.mark.parametrize("template", ["(undo", "undo]", "{0", "<missing>", "<loop>"])
def test_a_faulty_template_is_named(template):
    with pytest.raises(VoicemodError, match="wording"):
        TemplateParser({"loop": "a <loop>"}).parse(template)
