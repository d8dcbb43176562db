"""A whole game in Spanish on real sound: nobody touches a key, so the wolves kill nobody."""

import re
from functools import partial
from itertools import cycle, islice

import pytest

from tests.harness.short_games import deal_of
from tests.harness.voices import await_reply, await_silence, place_of, spoken
from voicemod.base.languages import file_names, language_folder
from voicemod.base.yamltext import read_plain
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.game.notation import write
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

NAMES = ("Lucía", "Marcos", "Carmen", "Pablo", "Teresa", "Felipe")
DEAL = deal_of("villager werewolf villager werewolf", names=NAMES)
DAYS = [
    ("Moderador, Teresa acusa a Marcos, y Carmen lo apoya.", "Marcos va a juicio."),
    ("Moderador, hay cinco manos.", "Eso condena a Marcos."),
    ("Sí, claro.", "Marcos es culpable."),
    ("Moderador, Lucía acusa a Pablo, y Teresa lo apoya.", "Pablo va a juicio."),
    ("Moderador, cuatro votos.", "Eso condena a Pablo."),
    ("Sí, claro.", "Pablo es culpable."),
]
"""What a guest says, and what the moderator comes to say."""
GUESTS = (("es+klatt", 165), ("es+klatt4", 150), ("es+klatt", 140), ("es+m3", 160))
"""Whisper can barely make out espeak-ng, so if one guest is not understood, the next one tries."""


def words_in(code):
    folder = language_folder(code).path
    texts = " ".join(str(read_plain(folder / name)) for name in file_names(folder))
    return set(re.findall(r"[^\W\d_]+", re.sub(r"'[\w.]+':|\{\w+\}|<\w+>", " ", texts).lower()))


@pytest.mark.long
def test_a_whole_game_with_no_english(house, card, model, monkeypatch):
    house.add(model("whisper-tiny"))
    house.connect(card)
    house.set(language="es", engine="whisper")
    house.lay(DEAL, [])
    card.loop()
    speaker, screens = card.record(), set()

    with house.on_a_terminal("play", "party.yaml") as terminal:

        def shown(text):
            # Before the game's screen comes a warning about the file, which stays English.
            screens.add(terminal.text if terminal.alternate else "")
            return any(text in screen for screen in screens)

        terminal.until(lambda: shown("DÍA 1"), 90)
        for words, reply in DAYS:
            if "a Pablo" in words:
                terminal.until(lambda: shown("DÍA 2"), 90)
            for voice, speed in islice(cycle(GUESTS), 12):
                await_silence(speaker, 1)
                if shown(reply):
                    break
                card.speak(spoken(words, voice, speed))
                await_reply(speaker, partial(shown, reply))
            assert shown(reply), terminal.text
        terminal.until(lambda: shown("Veamos quién era quién"), 90)

    moves = [write(DEAL.table, move) for move in house.history.moves if move.verb != "close_call"]
    assert moves[:4] == ["dawn", "nominate Teresa Marcos", "second Carmen Marcos", "hands 5"]
    assert moves[-3:] == ["nominate Lucía Pablo", "second Teresa Pablo", "hands 4"]
    seen = set(re.findall(r"[^\W\d_]+", " ".join(screens).lower()))
    assert len(seen) > 100 and seen & (words_in("en") - words_in("es")) == set()

    monkeypatch.setenv("VOICEMOD_HOME", str(house.folder))
    renderer = LineRenderer(Voice(speed=float(house.settings["speed"]), language="es"))
    line = Narrator(load_script(language="es"), DEAL.table).line("ending.village")
    assert place_of(renderer.render(line), speaker.samples) is not None
    renderer.close()
