"""Taking people's names out of a report.

A device is often named after its owner, in any language, and no list of guests need know them. So of a
device's name only the words that are known to be about hardware are kept.
"""

import re
import sys
from pathlib import Path

from voicemod.base.folders import cache_folder, config_folder, data_folder, packaged

LEFT_OUT = "#"
_HARDWARE = """
    air airpods alsa amd analog anker apple array audio bcm2835 beats blue bluetooth bluez boom bose built c
    card codec conexant controller default definition device digital display displayport dmix dummy external
    free hands hd hda hdmi headphone headphones headset hifi high hw imac in input intel internal ipad
    iphone jabra jbl keyboard keypad line logitech macbook mapper media mic microphone microsoft mini
    monitor mono null nvidia of output pch pci pipewire platform pnp poly pro pulse pulseaudio realtek
    receiver samsung sink smart sonos sony sound soundcore source speak speaker speakers stereo sysdefault
    technology usb vc4 webcam wine wireless yeti
"""
_KEPT = frozenset(_HARDWARE.split())
_SERIAL = re.compile(r"(?:[0-9a-f]{2}[_:-]){5}[0-9a-f]{2}", re.IGNORECASE)


class Anonymiser:
    def __init__(self) -> None:
        folders = [Path.home(), Path(sys.prefix), Path(sys.base_prefix), packaged("roles.yaml").parent]
        folders += [data_folder(), config_folder(), cache_folder()]
        self._stand_ins = {
            form: "<folder>"
            for folder in folders
            if folder != folder.parent
            for form in (str(folder), repr(str(folder))[1:-1])
        }

    def device(self, name: str) -> str:
        """What is left of a name. From now on `text` hides it too."""

        def kept(word: re.Match[str]) -> str:
            number = word[0].isascii() and word[0].isdigit() and len(word[0]) <= 4
            return word[0] if number or word[0].casefold() in _KEPT else LEFT_OUT

        left = re.sub(r"[^ ()\[\]:,._/-]+", kept, _SERIAL.sub(LEFT_OUT, name))
        if left != name:
            self._stand_ins |= {name: left, name.casefold(): left, repr(name)[1:-1]: left}
        return left

    def text(self, text: str) -> str:
        longest_first = sorted(self._stand_ins, key=len, reverse=True)
        names = "|".join(map(re.escape, longest_first))
        text = re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: self._stand_ins[name[0]], text)
        # These name devices that may have come since they were listed, or a voice made from its owner's.
        return re.sub(r"Did you mean .*\?|(?<=could be any of ).*", "", text)
