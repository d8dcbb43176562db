"""Questions as plain lines. Nothing is redrawn or coloured, so a screen reader gets all of it, in order."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping
from threading import Event, current_thread, main_thread
from typing import TypeVar

from voicemod.devices.terminal.cells import printable
from voicemod.hosting.wizard.wording import local, say

T = TypeVar("T")

_WIDEST = 100
_TIE = "\N{NO-BREAK SPACE}"
_ONE_PASTE = 0.08
"""Seconds between two lines of one paste, at most."""
cancelled = Event()
"""Set from another thread, it ends the question that is open, as the end of the input would."""

if sys.platform == "win32":
    import msvcrt
    import time

    def line_waits(seconds: float = 0) -> bool:
        time.sleep(seconds)
        return msvcrt.kbhit()

    def forget_keys() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

else:
    import select
    import termios

    def line_waits(seconds: float = 0) -> bool:
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    def forget_keys() -> None:
        """An impatient Enter during slow work must not answer the question after it."""
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def tell(text: str = "", lead: str = "") -> None:
    """A paragraph, which hangs from `lead`."""
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
    wrapper = textwrap.TextWrapper(
        max(width, 20), lead, " " * len(lead), break_long_words=False, break_on_hyphens=False
    )
    # A seat or a count stays on the line of the word that follows it.
    tied = re.sub(r"(?<=\d) (?=\w)", _TIE, printable(text))
    print(wrapper.fill(tied).replace(_TIE, " "), flush=True)


def warn(causes: Iterable[str]) -> None:
    for cause in causes:
        tell(cause[:1].upper() + cause[1:], say("note"))


def ask(question: str) -> str:
    """Raises `EOFError` when the input has ended."""
    print(printable(question), end=" ", flush=True)
    return _read().strip()


def confirm(question: str, *, default: bool = True) -> bool:
    while True:
        answer = ask(f"{question} {say('confirm.yes' if default else 'confirm.no')}:").casefold()
        if not answer:
            return default
        yes, no = (say(key).casefold().split(", ") for key in ("typed.yes", "typed.no"))
        if answer in (*yes, "1", *no, "0"):
            return answer in (*yes, "1")
        tell(say("confirm.how"))


def choose(title: str, options: Mapping[T, str]) -> T:
    """An option by its number, or by a word that only its label has. Enter alone takes the first."""
    options = {option: local(label) for option, label in options.items()}
    if title:
        tell()
        tell(local(title))
    for number, label in enumerate(options.values(), 1):
        tell(label, f"{number:>3}  ")
    while True:
        answer = ask(say("choose")).casefold() or "1"
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        if answer.rstrip(".") in numbered:
            return numbered[answer.rstrip(".")]
        meant = [option for option, label in options.items() if _mentions(label, answer)]
        if len(meant) == 1:
            return meant[0]
        tell(say("choose.range", n=len(options)))


def _mentions(label: str, words: str) -> bool:
    return len(words) > 2 and f" {words}" in f" {label.casefold()}"


def read_list(first: str) -> str:
    """The lines after `first`, up to an empty one. Empty lines inside a paste do not end it."""
    lines, pasted = [first], False
    while True:
        typed, pasted = not pasted, line_waits(_ONE_PASTE)
        # After a paste, a prompt could land behind its last line.
        if typed and not pasted:
            print(say("more"), end=" ", flush=True)
        try:
            line = _read()
        except EOFError:
            break
        # A paste's last line may lack its Enter, and so be out of sight yet. Double spacing foretells it.
        double_spaced = pasted and len(lines) > 1 and lines[-1].strip() and not lines[-2].strip()
        if not (line.strip() or double_spaced or line_waits(_ONE_PASTE)):
            break
        lines.append(line)
    return "\n".join(lines)


def _read() -> str:
    # A Ctrl-C that comes just as a read begins does not end it, so wait in short steps.
    # Windows needs that only where a question can be cancelled, and Wine sees no key before a first read.
    polls = sys.platform != "win32" or current_thread() is not main_thread()
    while polls and sys.stdin.isatty() and not cancelled.is_set() and not line_waits(_ONE_PASTE):
        pass
    if cancelled.is_set():
        raise EOFError
    # From the bytes, because erasing half of a letter in some terminals leaves what cannot be decoded.
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return line.decode(sys.stdin.encoding, errors="replace").rstrip("\r\n")
