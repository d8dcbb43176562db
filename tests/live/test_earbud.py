"""A whole game with an earbud on a second output, which is removed in mid-line."""

from pathlib import Path

import numpy as np
import pytest

from tests.harness.house import TERSE
from tests.harness.small_game import DEAL, NIGHT, WINNERS
from tests.harness.soundcard import until
from tests.harness.voices import place_of, traces_of
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

VERDICT = "howls by moonlight."
SOFT = 0.05
"""The room's volume. An earbud ignores it, so sound that the server moved to the room would stand out."""


@pytest.mark.long
def test_an_earbud_pulled_in_mid_line_pauses_the_game_and_tells_the_room_nothing(house, card):
    card.plug("ear")
    house.connect(card)
    script = house.folder / "script.yaml"  # The room's own "not a wolf" must not sound like the answer.
    script.write_text(Path(TERSE).read_text() + f'  seer.yes: "{{a}} {VERDICT}"\n')
    house.set(script=script, volume=SOFT, pace=1)
    house.lay(DEAL)
    room, before = card.record(), card.record("ear")
    with house.on_a_pipe("play", "party.yaml", "--earbud", "Ana=ear") as moderator:
        until(lambda: np.count_nonzero(before.samples) > before.rate, 90, "the card to be under way")
        before.stop()
        card.unplug("ear")
        moderator.hear("An earbud is disconnected.", "Paused.")
        card.plug("ear")
        after = card.record("ear")
        moderator.write(*NIGHT, "leave Ben")
        moderator.hear("The earbud is back.")
        moderator.hear(WINNERS)
    assert not any(VERDICT in line or "You are" in line for line in moderator.lines)

    narrator = Narrator(load_script(str(script), language="en"), DEAL.table)
    with house.renderer() as renderer:
        about = renderer.render(narrator.label(BUILT_IN["seer"].description))
        answer = renderer.render(narrator.line("seer.yes", 2))
        verdict = renderer.render(narrator.label(VERDICT))
        public = renderer.render(narrator.line("ending.village"))
    room, before, after = room.stop(), before.stop(), after.stop()
    assert traces_of(about, before) < traces_of(about, after), "the line is cut short, and said again whole"
    assert place_of(answer, after) is not None
    assert place_of(public, room) is not None
    assert place_of(public, after) is None
    assert traces_of(about, room) == traces_of(verdict, room) == 0
    assert np.abs(room).max() <= SOFT * 32768 < np.abs(after).max() / 4
