"""A number pad whose kernel events are written into a named pipe that stands where the device would."""

import os
import shutil
import struct

KEYBOARD = "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe"


def stroke(code, repeats=0):
    """Scan code, key and report, as a USB keyboard gives them for going down, being held and coming up."""
    events = [((4, 4, 0x70059), (1, code, value), (0, 0, 0)) for value in (1, *[2] * repeats, 0)]
    return b"".join(struct.pack("llHHi", 1, 2, *event) for group in events for event in group)


class Plugged:
    def __init__(self, root, node, keys=KEYBOARD):
        self.entry, self.device = root / "sys/class/input" / node, root / "dev/input" / node
        self.device.parent.mkdir(parents=True, exist_ok=True)
        os.mkfifo(self.device)
        self.pipe = os.open(self.device, os.O_RDWR)
        (self.entry / "device/capabilities").mkdir(parents=True)
        (self.entry / "device/name").write_text("USB Keypad\n")
        (self.entry / "device/capabilities/key").write_text(keys + "\n")

    def press(self, *codes, repeats=0):
        os.write(self.pipe, b"".join(stroke(code, repeats) for code in codes))

    def unplug(self):
        shutil.rmtree(self.entry)
        self.device.unlink()
        os.close(self.pipe)
