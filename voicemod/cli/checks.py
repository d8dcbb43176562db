"""The checks that `voicemod doctor` and `voicemod report` share."""

import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from queue import Empty

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing.engine import EngineName, engine_named
from voicemod.devices.audio.hearing.process import LOADING
from voicemod.devices.audio.models.listing import Use, models
from voicemod.devices.audio.models.store import installed, models_folder
from voicemod.devices.audio.speech.soundcheck import Finding
from voicemod.devices.keys.check import check_keypad
from voicemod.devices.processes.child import Child, Parent
from voicemod.hosting.awake import awake

_ENGINES = {"pocketsphinx": "PocketSphinx", "vosk": "Vosk"}
_DESKTOP_ANSWERS_WITHIN = 10


def machine_findings(engine: str, language: str) -> list[Finding]:
    """All but the sound check."""
    keys = Finding("keypad", *check_keypad())
    return [*_check_wheels(), _check_hearing(engine, language), *_check_models(), keys, _check_awake()]


def as_text(finding: Finding) -> str:
    start = f"{'ok' if finding.ok else 'MEND':4}  {finding.subject:10}  "
    lines = textwrap.wrap(finding.text, 80 - len(start), break_on_hyphens=False, break_long_words=False)
    return start + f"\n{' ' * len(start)}".join(lines)


def serve(parent: Parent, engine: EngineName, language: str) -> None:
    from voicemod.devices.audio.hearing.engines import check_hearing

    report = check_hearing(engine, language)
    parent.send(Finding("hearing", report.ok, report.text))


def _check_hearing(engine: str, language: str) -> Finding:
    """In a process of its own, as in a game: an engine that does not suit the machine may crash."""
    try:
        with Child(__name__, engine_named(engine), language) as child:
            finding = child.receive(LOADING)
    except VoicemodError as error:
        cause = (
            str(error) or "The hearing crashes or hangs as it loads. Try another `engine` in the settings."
        )
        return Finding("hearing", False, cause)
    assert isinstance(finding, Finding)
    return finding


def _check_wheels() -> Iterator[Finding]:
    if lacking := [title for module, title in _ENGINES.items() if not find_spec(module)]:
        python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        text = f"There is no wheel of {' or '.join(lacking)} for {python} on this kind of machine."
        yield Finding("engines", True, f"{text} The other engines hear, once their models are downloaded.")


def _check_models() -> Iterator[Finding]:
    present = [model for model in models() if installed(model.name)]
    for model in models():
        if model in present and not model.use.available:
            yield Finding("models", False, f"{model.name} is there without its engine. {model.use.cure}")
        elif model not in present and (models_folder() / model.name).exists():
            yield Finding(
                "models", False, f"{model.name} is incomplete. Run: voicemod models get {model.name}"
            )
    firsts = [next(model for model in models() if model.use is use) for use in Use]
    lacking = [model.name for model in firsts if model.use not in [each.use for each in present]]
    text = f"Installed: {', '.join(model.name for model in present) or 'none'}."
    if lacking:
        text += f" To hear and speak better, see `voicemod models` for {', '.join(lacking)}."
    yield Finding("models", True, text)


def _check_awake() -> Finding:
    with awake() as means, suppress(Empty):
        if used := means.get(timeout=_DESKTOP_ANSWERS_WITHIN):
            return Finding("sleep", True, f"A game keeps this machine awake, by {used}. Leave its lid open.")
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return Finding("sleep", True, "There is no desktop that would put this machine to sleep.")
    return Finding(
        "sleep", False, "A game cannot keep this machine awake. Turn off its sleep and screen lock."
    )
