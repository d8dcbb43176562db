"""The voice, the speaker and the microphone."""

from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.chosen import voice_of
from voicemod.devices.audio.models.listing import Model, Use, megabytes
from voicemod.devices.audio.models.offer import lacking
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.models.suited import suited
from voicemod.devices.audio.sound.devices import survey
from voicemod.devices.audio.speech.engines import natural_voices
from voicemod.devices.audio.speech.soundcheck import sound_check
from voicemod.devices.audio.speech.voice import SYSTEM
from voicemod.files.settings import Settings
from voicemod.hosting.wizard.dialogue import ask, choose, forget_keys, tell, warn
from voicemod.hosting.wizard.downloads import fetch_or_go_on, name_piper, offer_downloads
from voicemod.hosting.wizard.wording import say


def check_sound(settings: Settings) -> bool:
    """Say what is wrong, with its cure, and whether the table can be heard."""
    tell()
    tell(say("check"))
    findings = sound_check(voice_of(settings), settings.speaker, settings.microphone)
    forget_keys()
    faults = {finding.subject: finding.text for finding in findings if not finding.ok}
    warn(faults.values())
    if {"voice", "speaker"} & set(faults):
        tell(say("check.mute"))
    else:
        tell(say("check.spoken"))
    if "microphone" in faults:
        tell(say("check.deaf"))
    return "microphone" not in faults


def change_sound(settings: Settings) -> Settings:
    while True:
        options = {
            "": say("done"),
            "check": say("sound.check"),
            "voice": say("sound.voice", value=settings.voice),
            "speed": say("sound.speed", value=f"{settings.speed:g}"),
            "volume": say("sound.volume", value=f"{settings.volume:g}"),
            "speaker": say("sound.speaker", value=settings.speaker or say("sound.usual")),
            "microphone": say("sound.microphone", value=settings.microphone or say("sound.usual")),
        }
        if lacking(settings.language) or not Use.PIPER.available:
            options["extras"] = say("sound.extras")
        try:
            match choose(say("pick.line"), options):
                case "":
                    return settings
                case "extras":
                    if not Use.PIPER.available:
                        name_piper()
                    offer_downloads(lacking(settings.language))
                    continue
                case "voice":
                    settings = _choose_voice(settings)
                case "speed" | "volume" as key:
                    answer = ask(say(f"ask.{key}"))
                    settings = settings.having(key, answer) if answer else settings
                case "speaker" | "microphone" as key:
                    settings = _choose_device(settings, key)
            check_sound(settings)
        except VoicemodError as error:
            warn([getattr(error, "cause", str(error))])


def _choose_voice(settings: Settings) -> Settings:
    voices: dict[Model | None, str] = {None: say("voice.system")}
    for model in suited(settings.language, Use.PIPER):
        if model.use.available:
            size = "" if installed(model.name) else say("voice.size", size=megabytes(model.size))
            voices[model] = say("voice.natural", about=model.about, size=size)
    if not (chosen := choose(say("voice.which"), voices)):
        return replace(settings, voice=SYSTEM)
    if not installed(chosen.name):
        fetch_or_go_on([chosen])
    return (
        replace(settings, voice=chosen.name) if chosen.name in natural_voices(settings.language) else settings
    )


def _choose_device(settings: Settings, key: str) -> Settings:
    found = survey()
    devices = {
        each.id: each.label for each in (found.outputs if key == "speaker" else found.inputs) if each.listed
    }
    return settings.having(key, choose(say(f"ask.{key}"), {"": say("device.usual"), **devices}))
