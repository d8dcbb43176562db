"""What can be done now: the question, its choices, and the keys that work."""

from voicemod.devices.keys.names import SIGNS
from voicemod.devices.keys.pad import BIG_KEY, Typed
from voicemod.devices.terminal.cells import Cells, Style, cells, clip, fit, flow, gap, shorten, wrap
from voicemod.devices.terminal.wording import ScreenWords, screen_words
from voicemod.protocol.prompts import Kind, Prompt, Slot
from voicemod.protocol.views import TableView
from voicemod.words.language import load_language

_LISTED = {Kind.CARD, Kind.ITEM, Kind.LETTER}
"""Players are numbered by their seats, and numbers by themselves."""
_KEY_ORDER = "1234567890*/+"
_WHAT = {Kind.PLAYER: "does.seat", Kind.LETTER: "does.letter"}
_BLANK = {Kind.PLAYER: "blank.name", Kind.NUMBER: "blank.number", Kind.LETTER: "blank.letter"}


def question_lines(prompt: Prompt, typed: Typed, columns: int, say: ScreenWords) -> list[Cells]:
    if not prompt.slots:
        return shorten(wrap(cells(prompt.question, Style.ACCENT), columns), 2, columns)
    slot = _slot(prompt, typed)
    question = slot.question if typed.done and not slot.many else prompt.question or slot.question
    # A read-back may name every voter. A secret question shares the screen with the pane.
    lines = shorten(wrap(cells(question, Style.ACCENT), columns), 3 if prompt.secret else 6, columns)
    if prompt.secret or (slot.kind in (Kind.GO, Kind.YESNO) and not typed.done):
        return lines
    entry = cells("".join(f"{label}, " for label in typed.done)) + cells(f"{typed.text}_", Style.STRONG)
    if typed.astray:
        entry += cells("  " + say("astray"), Style.ALERT)
    elif typed.match != typed.text:
        entry += cells(f"  {typed.match}", Style.FAINT)
    if len(entry) > columns - 2:
        entry = clip(entry[::-1], columns - 2)[::-1]
    return [*lines, cells("> ", Style.ACCENT) + entry]


def choice_lines(prompt: Prompt, typed: Typed, columns: int, rows: int) -> list[Cells]:
    """In columns that are each as wide as their longest label; the longest are cut until all fit."""
    if not prompt.slots or (slot := _slot(prompt, typed)).kind not in _LISTED or not slot.choices or rows < 1:
        return []
    items = [cells(f"{choice.number:>2} ", Style.ACCENT) + cells(choice.label) for choice in slot.choices]
    for most in range(max(map(len, items)), 3, -1):
        for down in range(1, rows + 1):
            stacks = [items[first : first + down] for first in range(0, len(items), down)]
            sizes = [min(max(map(len, stack)), most) for stack in stacks]
            if sum(sizes) + 2 * (len(sizes) - 1) <= columns:
                return [_across(stacks, sizes, row) for row in range(down)]
    return shorten(flow(items, columns), rows, columns)


def _across(stacks: list[list[Cells]], sizes: list[int], row: int) -> Cells:
    pairs = zip(stacks, sizes, strict=True)
    return sum((gap(2) + fit(stack[row], size) for stack, size in pairs if row < len(stack)), ())[2:]


def key_lines(
    prompt: Prompt, columns: int, say: ScreenWords, *, dark: bool, listening: bool, one_switch: bool
) -> list[Cells]:
    waiting = bool(prompt.slots) and prompt.slots[0].kind is Kind.GO
    keys = _answer_keys(prompt, say)
    for offer in sorted(prompt.offers, key=lambda offer: _KEY_ORDER.find(offer.key)):
        if offer.key and (offer.key in SIGNS or waiting or not prompt.slots):
            big = dark and offer.key == BIG_KEY and not one_switch
            keys.append((say("key.space_or", key=offer.key) if big else offer.key, offer.label))
    if not prompt.slots and not dark:
        keys.append((say("key.enter"), say("does.skip")))
    if one_switch and not waiting:
        keys.append((say("key.space"), say("does.pick")))
    elif listening and not waiting and not dark:
        keys.append((say("key.space"), say("does.talk")))
    return flow([cells(f" {key} ", Style.KEY) + cells(f" {label}") for key, label in keys], columns)


def _answer_keys(prompt: Prompt, say: ScreenWords) -> list[tuple[str, str]]:
    if not prompt.slots:
        return []
    kinds = [slot.kind for slot in prompt.slots]
    if kinds[0] is Kind.GO:
        return [(say("key.any"), say("does.go"))]
    keys = []
    if kinds[0] is not Kind.YESNO:
        keys.append(("0-9", say(_WHAT.get(kinds[0], "does.number"))))
        if len(kinds) > 1 or prompt.slots[-1].many:
            keys.append(
                (say("key.enter"), say("does.next_or_finish" if prompt.slots[-1].many else "does.next"))
            )
        elif not prompt.secret:
            keys.append((say("key.enter"), say("does.send")))
    if Kind.YESNO in kinds:
        keys += [("1", say("does.yes")), ("0", say("does.no"))]
    if prompt.secret:
        return [*keys, (".", say("does.clear"))]
    nothing = say("does.nobody" if kinds[0] is Kind.PLAYER else "does.none")
    return [*keys, *([(".", nothing)] if prompt.optional else []), ("-", say("does.back"))]


def example(view: TableView) -> str:
    """One thing that could be said now, for those who have read nothing."""
    prompt, say = view.prompt, screen_words(view.language)
    if prompt.slots:
        return say("say.answer") if prompt.aloud else ""
    # A nomination that waits is what the room has just been asked about.
    for offer in sorted(prompt.offers, key=lambda offer: offer.command != "second"):
        if offer.wordings:
            words = offer.wordings[0]
            for at, slot in enumerate(offer.slots):
                words = words.replace(f"{{{at}}}", say(_BLANK.get(slot.kind, "blank.card")))
            return say("say.command", wake=load_language(view.language).wake.capitalize(), text=words)
    return ""


def _slot(prompt: Prompt, typed: Typed) -> Slot:
    return prompt.slots[min(len(typed.done), len(prompt.slots) - 1)]
