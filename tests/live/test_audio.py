import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from unittest import mock

import pytest

from tests.harness.small_game import DEAL
from voicemod.devices.audio.device import Audio
from voicemod.files.settings import Settings
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.effects import Hush, Say
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Kind, Prompt, Slot
from voicemod.protocol.views import Scene, TableView


@pytest.fixture
def ear(monkeypatch):
    ear = mock.Mock()
    monkeypatch.setattr("voicemod.devices.audio.hearing.process.HearingProcess", lambda *_, **__: ear)
    monkeypatch.setattr("voicemod.devices.audio.sound.microphone.Microphone", mock.Mock())
    monkeypatch.setattr("voicemod.devices.audio.device.Announcer", mock.Mock())
    return ear


@asynccontextmanager
async def listening():
    async with AsyncExitStack() as stack:
        audio = Audio(Settings(), Hub(print), listens=True)
        await audio.open(stack)
        audio.begin(GameLink(DEAL.table.guests, mock.Mock(), tuple, fresh=False))
        await asyncio.sleep(0)
        yield audio


def test_the_ear_stays_shut_while_a_line_that_was_cut_short_leaves_the_speaker(ear):
    """Its last word would otherwise pass for the answer to its own question."""

    async def cut_short():
        async with listening() as audio:
            audio.do(Say(1, Line("Ben or Dev?", ("Ben or Dev?",))))
            audio.do(Hush())
            audio.show(TableView(Scene.DAY, "Day 1", ()))
            assert ear.deafen.mock_calls == [mock.call(True)]
            async with asyncio.timeout(30):
                while ear.deafen.call_args != mock.call(False):
                    await asyncio.sleep(0.02)

    asyncio.run(cut_short())


@pytest.mark.parametrize(
    ("view", "busy"),
    [
        (TableView(Scene.DAY, "", ()), True),
        (TableView(Scene.TRIAL, "", (), prompt=Prompt(secret=True)), True),
        (TableView(Scene.NIGHT, "", (), dark=True), False),
        (TableView(Scene.NIGHT, "", (), dark=True, paused=True), False),
    ],
)
def test_it_renders_no_sentences_by_day(ear, view, busy):
    async def show():
        async with listening() as audio:
            audio.show(view)
            audio.announcer.give_way.assert_called_once_with(busy)

    asyncio.run(show())


def test_no_secret_choice_is_listened_for_over_its_own_voice(ear):
    """It is not read back, so a trace of that voice could pass for one."""
    prompt = Prompt(slots=(Slot(Kind.PLAYER, "Who?", ()),), secret=True)

    async def show():
        async with listening() as audio:
            audio.show(view := TableView(Scene.NIGHT, "", (), prompt=prompt, dark=True))
            audio.do(Say(1, Line("Who?", ("Who?",))))
            audio.show(view)

    asyncio.run(show())
    assert [call.args[0].slots for call in ear.listen_for.mock_calls] == [prompt.slots, ()]
