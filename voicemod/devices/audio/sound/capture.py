"""The microphone's process."""

from voicemod.devices.audio.sound.messages import Captured
from voicemod.devices.audio.sound.portaudio import open_stream
from voicemod.devices.audio.sound.waiting import or_wait
from voicemod.devices.processes.child import Parent
from voicemod.protocol.inputs import Component

BUFFER = 0.4
"""Room for a busy moment. It delays nothing, because each block is read as soon as it is there."""
BLOCK = 0.04
"""The listener's own step. Each block wakes several threads, and a longer one would delay a command."""


def serve(parent: Parent, name: str) -> None:
    with or_wait(parent):
        stream = open_stream(parent, Component.MICROPHONE, name, BUFFER, BLOCK)
    stream.start()
    while True:
        samples, _ = stream.read(stream.blocksize)
        parent.send(Captured(round(stream.samplerate), bytes(samples)))
