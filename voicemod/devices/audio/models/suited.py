"""Which models suit a language."""

from voicemod.base.languages import language_folder
from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.models import listing
from voicemod.devices.audio.models.listing import Model, Use
from voicemod.devices.audio.models.store import imported


def suited(language: str, use: Use) -> list[Model]:
    """The best first, installed or not. What a host has imported comes before what is listed."""
    folder, listed = language_folder(language), {model.name: model for model in listing.models()}
    own = [model for model in imported() if model.language == folder.code]
    named = [listed[name] for name in folder.words(ABOUT)["models"] if name in listed]
    return [model for model in (*own, *named) if model.use is use]
