"""The process of the speaker or of an earbud: it mixes, and keeps the device fed."""

import time
from collections import deque
from contextlib import suppress
from queue import Empty

from voicemod.devices.audio.sound.messages import ClipPlayed, Cut, Heartbeat, PlayClip, SetAmbience
from voicemod.devices.audio.sound.outlets import BUFFER, EarbudOutlet, Outlet, SpeakerOutlet
from voicemod.devices.audio.sound.portaudio import BLOCK, open_stream
from voicemod.devices.audio.sound.tap import OutletTap
from voicemod.devices.audio.sound.waiting import or_wait
from voicemod.devices.processes.child import Parent, in_background
from voicemod.protocol.inputs import Component

BEAT_EVERY = 0.2


def serve(
    parent: Parent, device: Component, name: str, volume: float, room: str, tapped: bool, music: str
) -> None:
    outlet: Outlet
    with or_wait(parent):
        if device is Component.EARBUD:
            outlet = EarbudOutlet(name, room)
        else:
            outlet = SpeakerOutlet(open_stream(parent, device, name, BUFFER))

    # Late, because a missing device is tried again and again for the whole game.
    from voicemod.devices.audio.sound.mixer import prepare_night

    if device is Component.SPEAKER:
        in_background(prepare_night, outlet.rate, music)  # Or making it at nightfall would stutter.
    play(parent, outlet, volume, tapped, music)


def play(parent: Parent, outlet: Outlet, volume: float, tapped: bool = False, music: str = "") -> None:
    """Each turn writes just what there is room for, and then takes an order, whatever the device reports."""
    import numpy as np

    from voicemod.devices.audio.sound.mixer import Mixer

    mixer = Mixer(outlet.rate, volume, hiss=True, music=music)
    tap = OutletTap(outlet, parent.send)
    ending: deque[tuple[int, int]] = deque()
    block, written, beat_at = round(outlet.rate * BLOCK), 0, 0.0
    while True:
        room = min(outlet.room(), outlet.rate)
        for done in range(0, room, block):
            frames = min(block, room - done)
            sounding, ambient = tapped and mixer.sounding, not mixer.speaking
            tap.write(mixer.render(frames).tobytes(), sounding=sounding, ambient=ambient)
            written += frames
            ending.extend((written, ticket) for ticket in mixer.finished())
        if room and (now := time.monotonic()) >= beat_at:
            parent.send(Heartbeat())
            beat_at = now + BEAT_EVERY
        # By the device's progress and not by the clock, or `clear` could cut off the end of a line.
        while ending and ending[0][0] <= written - outlet.backlog():
            parent.send(ClipPlayed(ending.popleft()[1]))
        silent = not (mixer.sounding or ending)
        with suppress(Empty):
            match parent.inbox.get(timeout=outlet.doze if silent else min(outlet.doze, BLOCK / 2)):
                case PlayClip(ticket, samples):
                    mixer.play(np.frombuffer(samples, np.int16), ticket)
                    if silent:
                        tap.clear()
                case Cut():
                    mixer.hush()
                    if not silent and not mixer.at_night:
                        mixer.render(block)  # The fade would follow sound that is now dropped.
                        ending.clear()
                        tap.clear()
                case SetAmbience(on):
                    mixer.ambience(on)
