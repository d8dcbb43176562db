"""The same game in other words."""

import json
import re
from pathlib import Path

import pytest

from scripts.benchmarks.wordings import __main__ as bench_wordings
from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from tests.harness.situations import in_notation, meant, situation
from voicemod.devices.audio.speech.phrases import sayable
from voicemod.words.language import load_language
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script
from voicemod.words.understanding import understand

SCENARIOS = Path(__file__).parents[1] / "scenarios"
NAMES = ("Lucía", "Íñigo", "Hierro", "Óscar", "Inés", "Pablo")
TRIAL = ["werewolves Pablo", "dawn", "nominate 1 2", "second 3", "hands 3"]


def narrator(own=""):
    return Narrator(load_script(language="es"), deal_of("seer werewolf hunter", names=NAMES, own=own).table)


@pytest.mark.parametrize(
    ("key", "seats", "facts", "text"),
    [
        ("story.was", (1,), {"card": "seer"}, "Lucía era la Vidente."),
        ("story.was", (1,), {"card": "villager"}, "Lucía era un Aldeano."),
        (
            "story.breach",
            (1,),
            {"card": "hunter", "numbers": (2,)},
            "El día 2, Lucía votó contra el deber del Cazador.",
        ),
        ("winners.many", (1, 4, 5), {}, "Ganan Lucía, Óscar e Inés."),
        ("winners.many", (1, 3), {}, "Ganan Lucía y Hierro."),
        ("confirm.hands", (), {"numbers": (1, 6)}, "Un voto de culpable, de 6."),
        ("confirm.hands", (), {"numbers": (0, 6)}, "0 votos de culpable, de 6."),
    ],
)
def test_gender_number_and_lists_follow_the_language(key, seats, facts, text):
    assert narrator().text(key, *seats, **facts) == text


def test_a_renamed_card_takes_the_articles_of_its_new_name():
    assert narrator("seer: {name: Oráculo}").text("russian_spy.yes", 1) == "Lucía es el Oráculo."


def test_a_hosts_own_card_gets_spanish_lines():
    deal = deal_of("guardiana werewolf", own="guardiana: {side: village, description: Cuida., night: guard}")
    party = ByKeys(deal, language="es").play(["dawn"])
    assert "Guardiana, ojos abiertos." in party.said


def test_the_journal_is_the_same_in_both():
    english, spanish = (
        ByKeys(deal_of("seer werewolf", names=NAMES), language=each).play(TRIAL) for each in ("en", "es")
    )
    assert english.records == spanish.records and len(spanish.records) > 5
    assert not set(english.said) & set(spanish.said)


def test_replay_gives_the_same_json_but_for_the_words(voicemod):
    files = sorted(SCENARIOS.glob("*.yaml"))[::3]
    english, spanish = (voicemod("replay", "--json", *files, "--language", each).out for each in ("en", "es"))
    assert english != spanish and len(english.splitlines()) == len(files) > 5
    for one, other in zip(*(map(json.loads, out.splitlines()) for out in (english, spanish)), strict=True):
        assert list(one) == list(other)
        assert {key for key in one if one[key] != other[key]} <= {"public", "private"}


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["demo", "--fast"], "Para jugar con amigos"),
        (["roles", "seer"], "Vidente (seer), no es lobo"),
        (
            ["recap", Path(__file__).parents[2] / "docs/examples/finished-game.yaml"],
            "Veamos quién era quién.",
        ),
        (["sheet"], "imprímelo"),
    ],
)
def test_the_commands_take_a_language(voicemod, command, words):
    printed = voicemod(*command, "--language", "es")
    assert words in printed.out + printed.err


def test_the_wordings_that_it_was_tuned_on_are_understood():
    wrong = []
    for case in bench_wordings.wordings(bench_wordings.FOLDER / "es-tuning", bare=False):
        _, prompt = situation(case.situation, case.names, "es")
        heard = bench_wordings.heard_of(case, load_language("es"))
        if bench_wordings.verdict(case, heard, in_notation(heard, prompt)) != "right":
            wrong.append(case.text)
    assert wrong == []


@pytest.mark.parametrize(
    ("moment", "text", "meaning"),
    [
        ("day", "Moderador, a Ben lo acusa Ana.", "nominate Ana Ben"),
        ("day", "Moderador, acusa Ana a Ben.", "nominate Ana Ben"),
        ("day", "Moderador, no quiero que se acuse a Ben.", "withdrawn"),
        ("day", "moderador acuso al asiento tres", "nominate ? Cleo"),
        ("day", "Moderator, I nominate Ben.", ""),
        ("trial", "Moderador, un voto.", "hands 1"),
        ("count", "Sí, ocho culpables.", "hands 8"),
        ("confirm", "si", "yes"),
        ("confirm", "Si tú lo dices...", ""),
    ],
)
def test_word_order_and_accents(moment, text, meaning):
    assert meant(text, moment, language="es") == meaning


def test_every_plain_wording_means_its_command():
    commands, tried = load_language("es").commands, set()
    for moment in ("day", "nominated", "trial", "paused", "over"):
        guests, prompt = situation(moment, language="es")
        for offer in prompt.offers:
            labels = [
                slot.choices[at + 2 if slot.kind == "player" else 2].label
                for at, slot in enumerate(offer.slots)
                if len(slot.choices) > 4
            ]
            for wording in offer.wordings:
                if all(int(blank) < len(labels) for blank in re.findall(r"\d", wording)):
                    heard = understand(
                        "Moderador, " + wording.format(*labels), guests, prompt, load_language("es")
                    ).heard
                    assert getattr(heard, "command", heard) == offer.command, wording
                    tried.add(offer.command)
    assert len(tried & {*commands}) > 25


@pytest.mark.parametrize(
    ("language", "text", "given"),
    [
        ("es", "¿Íñigo Muñoz o Güero?", "¿Íñigo Muñoz o Güero?"),
        ("es", "Ana & [[h@loU]] <b>\x01S", "Ana y h loU b S,"),
        ("marked", "Анна [[x]]\x01<говорит>.", "Анна x говорит."),
        ("en", "Анна.", "anna."),
    ],
)
def test_a_languages_own_letters_reach_its_voice_and_no_command_does(made_up, language, text, given):
    assert sayable(text, made_up if language == "marked" else language) == given
