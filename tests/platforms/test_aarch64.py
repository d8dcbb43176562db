import json
import sys

import pytest
import soundfile

from tests.harness import machines
from tests.harness.house import VOICEMOD
from tests.harness.small_game import DEAL, NIGHT
from tests.harness.soundcard import RATE
from tests.harness.voices import spoken_naturally
from voicemod.words.script import load_script

pytestmark = pytest.mark.platform
HEAR = ("hear", "said.wav", "--game", "party.yaml", "--engine", "whisper", "--json")

SEALING = """
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from voicemod.devices.phones.seal import Seal
print(Seal(X25519PrivateKey.from_private_bytes(bytes(range(32))), bytes([9]) + bytes(31)).close("Seer").hex())
"""


def test_aarch64_plays_the_demo_and_hears_with_whisper(tmp_path, house, model, voice):
    pi = machines.raspberry_pi(tmp_path / "pi")

    def python(*arguments):
        return machines.run(pi, *arguments, env=house.env, cwd=house.folder)

    assert python("-c", "import platform; print(platform.machine())").strip() == "aarch64"
    assert python("-c", SEALING) == machines.run(sys.executable, "-c", SEALING, cwd=machines.ROOT)
    demo = python("-m", "voicemod", "demo")
    assert any(line in demo for line in load_script(language="en").lines["story.who"])

    house.add(model("whisper-tiny.en"))
    house.lay(DEAL, NIGHT)

    def hear():
        (said,) = spoken_naturally(voice, ["Moderator, Ana nominates Ben."])
        soundfile.write(house.folder / "said.wav", said, RATE)
        return json.loads(machines.run(VOICEMOD, *HEAR, env=house.env, cwd=house.folder))

    # Piper never says a thing twice alike, so the take is one that this machine understands.
    assert any(hear()["heard"] == ["nominate Ana Ben"] for _ in range(5))
    result = json.loads(python("-m", "voicemod", *HEAR))
    assert result["heard"] == ["nominate Ana Ben"]
    assert result["engine"].endswith("whisper")
