"""Hosts' own languages and scripts outlive the release that they were made for.

kept/0.2.tar.xz holds that release's two folders, which its manual has hosts copy, and a whole script.
"""

import shutil
from pathlib import Path

import pytest

from tests.harness.situations import meant
from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder
from voicemod.words.script import load_script

CURE = "add these lines to voicemod/languages/retired.txt"
GAME = Path(__file__).parents[1] / "files/kept/0.2/finished.yaml"


@pytest.fixture(scope="module")
def kept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kept")
    shutil.unpack_archive(Path(__file__).with_name("kept") / "0.2.tar.xz", folder)
    return folder


@pytest.mark.parametrize(
    ("code", "said"), [("en", "Moderator, I nominate Ben"), ("es", "Moderador, acuso a Ben")]
)
def test_a_folder_of_the_last_release_still_speaks_and_listens(kept, voicemod, code, said):
    path = str(kept / code)
    wrong = [" ".join(flaw.keys) for flaw in language_folder(path).flaws() if not flaw.missing]
    assert not wrong, "\n".join([CURE, *wrong])
    assert voicemod("recap", str(GAME), "--language", path).status == 0
    assert voicemod("sheet", "--language", path).status == 0
    assert meant(said, language=path) == meant(said, language=code) != ""


def test_a_whole_script_of_the_last_release_still_loads(kept):
    """A new line belongs under `optional_lines`, and one that is deleted or changed in retired.txt."""
    assert load_script(str(kept / "script.yaml"), language="en").lines["dusk"]


def test_a_retired_entry_is_named_and_a_typo_beside_it_is_still_refused(kept, voicemod, tmp_path):
    assert "join.who is out of date" in voicemod("languages", str(kept / "es")).out
    script = tmp_path / "typo.yaml"
    script.write_text((kept / "script.yaml").read_text("utf-8").replace(" dusk:", " dusc:"), "utf-8")
    with pytest.raises(VoicemodError, match="no line 'dusc'; did you mean 'dusk'"):
        load_script(str(script), language="en")
