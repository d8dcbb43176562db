"""A game's moves as the sound that the room would hear."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Output
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.audio.chosen import voice_of
from voicemod.devices.audio.speech.wav import WavRecorder, recording
from voicemod.files.settings import Settings
from voicemod.game.moves import Move
from voicemod.game.records import History
from voicemod.game.table import Deal
from voicemod.hosting.rooms import timed_room
from voicemod.hosting.simulation import Simulation, as_written
from voicemod.protocol.effects import Ambience, Hush, PlayCue
from voicemod.protocol.line import Line
from voicemod.words.script import load_script

_TAIL = 0.5


class _Recorded(Simulation):
    def __init__(self, conductor: Conductor, recorder: WavRecorder) -> None:
        super().__init__(conductor)
        self._recorder = recorder

    def speak(self, line: Line) -> float:
        return self._recorder.say(line)

    def wait(self, seconds: float) -> None:
        self._recorder.wait(seconds)

    def notice(self, effect: Output) -> None:
        if isinstance(effect, Hush):
            self._recorder.hush()
        elif isinstance(effect, PlayCue):
            self._recorder.play(effect.cue)
        elif isinstance(effect, Ambience):
            self._recorder.ambience(effect.on)


def record(deal: Deal, moves: Iterable[Move], settings: Settings, path: Path) -> None:
    """It stops where the moves do, and leaves out the story, which would tell twins apart."""
    room = replace(timed_room(settings), attended=False, seen=True, story=False)
    conductor = Conductor(
        WholeGame(History(deal.table), room, load_script(settings.script, language=settings.language), deal)
    )
    with recording(path, voice_of(settings)) as recorder:
        _Recorded(conductor, recorder).run(as_written(deal.table, moves))
        recorder.wait(_TAIL)
