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
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene, TableView


@pytest.fixture
def ear(monkeypatch):
    ear = mock.Mock()
    monkeypatch.setattr("voicemod.devices.audio.hearing.process.HearingProcess", lambda *_: ear)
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
    ("view", "allowed", "busy"),
    [
        (TableView(Scene.DAY, "", ()), True, True),
        (TableView(Scene.TRIAL, "", (), prompt=Prompt(secret=True)), False, True),
        (TableView(Scene.NIGHT, "", (), dark=True), False, False),
        (TableView(Scene.NIGHT, "", (), dark=True, paused=True), False, False),
    ],
)
def test_it_is_interrupted_only_in_the_open_and_renders_no_sentences_by_day(ear, view, allowed, busy):
    async def show():
        async with listening() as audio:
            audio.show(view)
            audio.announcer.give_way.assert_called_once_with(busy)

    asyncio.run(show())
    ear.allow_interruption.assert_called_once_with(allowed)
