"""The process in which pyttsx3 saves one phrase, or with no phrase lists its voices."""

import re
import sys
from contextlib import suppress
from typing import Any

import pyttsx3

from voicemod.devices.processes.child import Parent

PLAIN = ("samantha", "daniel", "alex", "karen", "moira", "tessa")
"""A Mac's everyday English voices. Its list starts with jokes, such as Bad News and Bubbles."""


def serve(
    parent: Parent, text: str = "", path: str = "", voice: str = "", language: str = "", pace: int = 0
) -> None:
    """With no `voice`, one of this `language` speaks. The reply is its id, or empty if there is none."""
    # A fault in pyttsx3's callback, such as a full disk, would otherwise leave it waiting for ever.
    sys.unraisablehook = lambda details: parent.give_up()
    engine = pyttsx3.init()
    if not text:
        parent.send({str(each.id): str(each.name) for each in engine.getProperty("voices")})
        return
    voice = voice or (language if engine.driver_name == "espeak" else _voice_for(engine, language))
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", pace)
    engine.save_to_file(text, path)
    if engine.driver_name == "espeak":
        # Not runAndWait: it cancels whatever espeak's thread is doing, which may be taking in the rate.
        engine.connect("finished-utterance", lambda **details: parent.send(voice))
        engine.startLoop()
    else:
        engine.runAndWait()
        parent.send(voice)


def _voice_for(engine: Any, language: str) -> str:
    """The system's own choice if it speaks the language, and else the plainest voice that does."""
    usual = str(engine.getProperty("voice") or "")
    with suppress(Exception):  # pyttsx3 cannot list Windows' voices if one of them names two languages.
        ranked = [
            (
                each.id != usual,
                str(each.name).casefold() not in PLAIN,
                ".voice.compact." not in each.id,
                each.id,
            )
            for each in engine.getProperty("voices")
            if any(re.split("[-_]", str(tag))[0].casefold() == language for tag in each.languages)
        ]
        return str(min(ranked)[-1]) if ranked else ""
    return usual
