"""The process that listens. It answers each batch of messages from a `HearingProcess` with what it heard."""

from typing import cast

from voicemod.hearing.engine import EngineName
from voicemod.hearing.engines import load, load_fall_back
from voicemod.hearing.listener import Heard, Listener
from voicemod.hearing.messages import Message, Signal
from voicemod.processes.child import Parent
from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Prompt


def serve(parent: Parent, guests: tuple[Guest, ...], push_to_talk: bool, engine: EngineName | None) -> None:
    """With no `engine`, it hears with the fall-back."""
    engines = load(engine) if engine else load_fall_back()
    listener = Listener(engines, guests, push_to_talk)
    parent.send((engines.summary, engines.problem))
    while True:
        heard: list[Heard] = []
        for message in cast(list[Message], parent.inbox.get()):
            if isinstance(message, Prompt):
                listener.listen_for(message)
            elif not isinstance(message, Signal):
                heard += listener.feed(message)
            elif message is Signal.TALK:
                listener.talk()
            else:
                listener.deafen(message is Signal.DEAF)
        parent.send(heard)
