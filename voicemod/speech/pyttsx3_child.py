"""The process in which pyttsx3 saves one phrase, or with no phrase lists its voices."""

import sys

import pyttsx3

from voicemod.processes.child import Parent


def serve(parent: Parent, text: str = "", path: str = "", voice: str = "", pace: int = 0) -> None:
    # A fault in pyttsx3's callback, such as a full disk, would otherwise leave it waiting for ever.
    sys.unraisablehook = lambda details: parent.give_up()
    engine = pyttsx3.init()
    if not text:
        parent.send({str(each.id): str(each.name) for each in engine.getProperty("voices")})
        return
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", pace)
    engine.save_to_file(text, path)
    if engine.driver_name == "espeak":
        # Not runAndWait: it cancels whatever espeak's thread is doing, which may be taking in the rate.
        engine.connect("finished-utterance", lambda **details: parent.send(path))
        engine.startLoop()
    else:
        engine.runAndWait()
        parent.send(path)
