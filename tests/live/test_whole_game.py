"""Games on real sound: nothing inside the program is faked."""

import numpy as np
import pytest

from tests.harness import tone_model
from tests.harness.house import TERSE
from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS
from tests.harness.voices import place_of, spoken, tell
from voicemod.game.replay import play_out
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script


@pytest.mark.long
def test_a_game_by_keys_at_night_and_by_voice_by_day(house, card):
    house.connect(card)
    house.lay(DEAL)
    card.loop()
    speaker = card.record()
    with house.on_a_terminal("play", "party.yaml") as terminal:

        def press_until(text):
            # A key that comes too soon after the last is taken for a bounce.
            while text not in terminal.text:
                speaker.run_on(0.7)
                if text not in terminal.text:
                    terminal.press("enter")
                    terminal.until(lambda: speaker.run_on(0.1) or True)

        def say(words, answer):
            tell(card, speaker, spoken(words), lambda: answer in terminal.text)

        terminal.wait_for("Ana, take the screen")
        terminal.wait_for("Hearing with PocketSphinx.")
        press_until("You are the Seer.")
        press_until("You are a Werewolf.")
        press_until("Night falls")
        terminal.wait_for("Seer, open your eyes.")
        terminal.press("2")
        terminal.wait_for("Werewolves, open your eyes.")
        terminal.press("4")
        terminal.wait_for("Day 1.")
        say("Moderator, Ana nominates Ben.", "Is there a second?")
        say("Moderator, Cleo seconds.", "Ben is on trial.")
        say("Moderator, three guilty.", "Is that right?")
        say("Yes.", "Ben is convicted.")
        terminal.wait_for(WINNERS)
        terminal.wait_for("Here is who was who.")
        terminal.press("3")
        assert terminal.wait_exit() == 0
        assert terminal.restored
        assert "Seer" not in terminal.scrollback

    game = play_out(DEAL, NIGHT + DAY)
    assert play_out(DEAL, house.history.moves).game.answers == game.game.answers == [(1, 2, True)]
    narrator, recorded = Narrator(load_script(language="en"), DEAL.table), speaker.stop()
    lines = [line for event in game.events if event.public for line in narrator.lines(event)]
    with house.renderer() as renderer:
        places = {line.text: place_of(renderer.render(line), recorded) for line in lines}
        assert place_of(renderer.render(narrator.line("seer.yes", 2)), recorded) is None
    assert list(places)[-1] == WINNERS
    assert [text for text, place in places.items() if place is None] == []
    assert list(places) == sorted(places, key=places.get)


@pytest.mark.long
def test_vosk_drives_a_trial(house, card):
    """Vosk is alone, for over any noise PocketSphinx takes three beeps for a "no"."""
    said = {
        "moderator ana and cleo try ben": "Ben is on trial.",
        "moderator three guilty": "Is that right?",
        "yes": "Ben is convicted.",
    }
    model = house.folder / "data/models/vosk"
    tone_model.build(model, " ".join([*said, "dev eli no two four nominates"]).split())
    house.connect(card)
    house.set(script=TERSE, engine="vosk")
    house.lay(DEAL, NIGHT)
    card.loop()
    speaker = card.record()
    with house.on_a_pipe("play", "party.yaml", "--engine", "vosk") as moderator:
        moderator.hear("It is day 1.")
        for words, answer in said.items():
            tones = np.pad(np.frombuffer(tone_model.say(model, words), np.int16), 4000)
            tell(card, speaker, tones, lambda answer=answer: answer in " ".join(moderator.lines))
        moderator.hear(WINNERS)
