"""The voice, the speaker and the microphone."""

from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.files.settings import Settings
from voicemod.live.rooms import voice_of
from voicemod.models.listing import Model, Use, megabytes, models
from voicemod.models.offer import lacking
from voicemod.models.store import installed
from voicemod.sound.devices import survey
from voicemod.speech.engines import natural_voices
from voicemod.speech.soundcheck import sound_check
from voicemod.speech.voice import SYSTEM
from voicemod.welcome.dialogue import ask, choose, forget_keys, tell, warn
from voicemod.welcome.downloads import fetch_or_go_on, name_piper, offer_downloads


def check_sound(settings: Settings) -> bool:
    """Say what is wrong, with its cure, and whether the table can be heard."""
    tell()
    tell("Sound check: keep quiet for a moment, and listen.")
    findings = sound_check(voice_of(settings), settings.speaker, settings.microphone)
    forget_keys()
    faults = {finding.subject: finding.text for finding in findings if not finding.ok}
    warn(faults.values())
    if {"voice", "speaker"} & set(faults):
        tell("You can play even so: everything that is said is also written.")
    else:
        tell("The moderator has spoken. If you heard nothing, turn the volume up.")
    if "microphone" in faults:
        tell("With no microphone, the keys do everything.")
    return "microphone" not in faults


def change_sound(settings: Settings) -> Settings:
    while True:
        options = {
            "": "Done",
            "check": "Check the sound",
            "voice": f"Voice: {settings.voice}",
            "speed": f"Speed: {settings.speed:g}",
            "volume": f"Volume: {settings.volume:g}",
            "speaker": f"Speaker: {settings.speaker or 'the usual one'}",
            "microphone": f"Microphone: {settings.microphone or 'the usual one'}",
        }
        if lacking() or not Use.PIPER.available:
            options["extras"] = "Download a natural voice, or better hearing"
        try:
            match choose("Pick a line to change it.", options):
                case "":
                    return settings
                case "extras":
                    if not Use.PIPER.available:
                        name_piper()
                    offer_downloads(lacking())
                    continue
                case "voice":
                    settings = _choose_voice(settings)
                case "speed" | "volume" as key:
                    answer = ask(f"The {key}, where 1 is the usual:")
                    settings = settings.having(key, answer) if answer else settings
                case "speaker" | "microphone" as key:
                    settings = _choose_device(settings, key)
            check_sound(settings)
        except VoicemodError as error:
            warn([getattr(error, "cause", str(error))])


def _choose_voice(settings: Settings) -> Settings:
    voices: dict[Model | None, str] = {None: "This machine's own voice"}
    for model in models():
        if model.use is Use.PIPER and model.use.available:
            size = "" if installed(model.name) else f" (a download of {megabytes(model.size)})"
            voices[model] = f"Natural: {model.about}{size}"
    if not (chosen := choose("Which voice?", voices)):
        return replace(settings, voice=SYSTEM)
    if not installed(chosen.name):
        fetch_or_go_on([chosen])
    return replace(settings, voice=chosen.name) if chosen.name in natural_voices() else settings


def _choose_device(settings: Settings, key: str) -> Settings:
    found = survey()
    devices = {
        each.id: each.label for each in (found.outputs if key == "speaker" else found.inputs) if each.listed
    }
    return settings.having(key, choose(f"Which {key}?", {"": "The system's usual one", **devices}))
