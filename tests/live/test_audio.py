import asyncio
from contextlib import AsyncExitStack
from unittest import mock

from scripts.harness.small_game import DEAL
from voicemod.files.settings import Settings
from voicemod.live.audio import Audio
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.effects import Hush, Say
from voicemod.protocol.line import Line
from voicemod.protocol.views import Scene, TableView


def test_the_ear_stays_shut_while_a_line_that_was_cut_short_leaves_the_speaker(monkeypatch):
    """Its last word would otherwise pass for the answer to its own question."""
    ear = mock.Mock()
    monkeypatch.setattr("voicemod.hearing.process.HearingProcess", lambda *_: ear)
    monkeypatch.setattr("voicemod.sound.microphone.Microphone", mock.Mock())
    monkeypatch.setattr("voicemod.live.audio.Announcer", mock.Mock())

    async def cut_short():
        async with AsyncExitStack() as stack:
            audio = Audio(Settings(), Hub(print), listens=True)
            await audio.open(stack)
            audio.begin(GameLink(DEAL.table.guests, mock.Mock(), {}, print, tuple, fresh=False))
            await asyncio.sleep(0)
            audio.do(Say(1, Line("Ben or Dev?", ("Ben or Dev?",))))
            audio.do(Hush())
            audio.show(TableView(Scene.DAY, "Day 1", ()))
            assert ear.deafen.mock_calls == [mock.call(True)]
            async with asyncio.timeout(30):
                while ear.deafen.call_args != mock.call(False):
                    await asyncio.sleep(0.02)

    asyncio.run(cut_short())
