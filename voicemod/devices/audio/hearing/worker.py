"""The process that listens. It answers each batch of messages from a `HearingProcess` with what it heard."""

from typing import cast

from voicemod.devices.audio.hearing.barge_in import BargeIn
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load, load_fall_back
from voicemod.devices.audio.hearing.listener import Listener, Result
from voicemod.devices.audio.hearing.messages import Message, Signal
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.processes.child import Parent
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Noisy
from voicemod.protocol.prompts import Prompt


def serve(
    parent: Parent, guests: tuple[Guest, ...], push_to_talk: bool, engine: EngineName | None, language: str
) -> None:
    """With no `engine`, it hears with the fall-back."""
    engines = load(engine, language) if engine else load_fall_back(language)
    listener = Listener(engines, guests, push_to_talk)
    barge_in = BargeIn(listener)
    parent.send((engines.summary, engines.problem))
    loud = False
    while True:
        heard: list[Result | Noisy] = []
        for message in cast(list[Message], parent.inbox.get()):
            if isinstance(message, Prompt):
                listener.listen_for(message)
            elif isinstance(message, Sounded | Dropped):
                barge_in.played(message)
            elif not isinstance(message, Signal):
                heard += barge_in.feed(message)
            elif message is Signal.TALK:
                listener.talk()
            elif message in (Signal.ASKING, Signal.ASKED):
                listener.asking(message is Signal.ASKING)
            else:
                barge_in.speaking(message is Signal.DEAF)
        if heard or listener.loud != loud:  # The conductor may be a new game's.
            heard.insert(0, Noisy(loud := listener.loud))
        parent.send(heard)
