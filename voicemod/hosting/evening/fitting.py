"""Fitting the next game into the minutes that the host has."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random

from voicemod.base.languages import DEFAULT
from voicemod.base.yamltext import read_plain
from voicemod.bots.tally import ENOUGH_GAMES, BotGame, Tally
from voicemod.conductor.room import Room
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening import options
from voicemod.hosting.evening.state import Evening, Fit
from voicemod.hosting.length import seconds_of
from voicemod.hosting.rooms import room_for
from voicemod.protocol.translatable import Translatable
from voicemod.words.language import load_language

_STEPS = read_plain(Path(__file__).with_name("haste.yaml"))
_QUICK = "quick_night"
_SURE = 0.88
"""The share of the bots' games that must fit. Four in five are promised, and the rest allows for error."""
_WORTH_IT = 0.98
"""A step that saves next to nothing is not taken."""


def fitted(evening: Evening) -> Evening:
    """With the least haste that fits, or else with all. It takes seconds, but for a table that it has met."""
    evening = replace(evening, fit=None)
    if not evening.settings.minutes or setup.refusals(evening.lineup.table):
        return evening
    with suppress(Exception):  # No advice is worth the evening.
        return replace(evening, fit=_least_haste(evening))
    return evening


def room_of(evening: Evening) -> Room:
    """As far as it bears on a game's length."""
    room = room_for(evening.settings, evening.lineup.table)
    phones = room.phones and all(member.phone for member in evening.seated)
    return replace(room, phones=phones, rehearsal=evening.is_on(options.TEACH))


def promise(evening: Evening) -> str:
    """In words, for the host and the room; empty if no length was asked for."""
    fit, settings = evening.fit, evening.settings
    if not (fit and settings.minutes):
        return ""
    kind = "fits" if fit.minutes <= settings.minutes else "short"
    day, trial = (
        max(1, round(n * settings.more_time)) for n in (settings.day_minutes, settings.trial_seconds)
    )

    def words(code: str) -> str:
        language = load_language(code)
        texts = language.words("listing.yaml")["length"]
        parts = ((kind, fit.minutes), ("day", day), ("trial", trial))
        text = " ".join(language.fill(texts[key], n=n) for key, n in parts)
        return f"{text} {texts['quick']}" if _QUICK in fit.changes else text

    return Translatable(words(DEFAULT), words)


def _least_haste(evening: Evening) -> Fit:
    changes: dict[str, str] = {}
    minutes = _minutes(evening)
    for step in _STEPS:
        if minutes <= evening.settings.minutes:
            break
        faster = changes | {key: value for key, value in step.items() if _is_open(evening, key, value)}
        if (fewer := _minutes(replace(evening, fit=Fit(faster, 0)))) < minutes * _WORTH_IT:
            changes, minutes = faster, fewer
    return Fit(changes, math.ceil(minutes))


def _minutes(evening: Evening) -> float:
    table, changes = evening.lineup.table, evening.fit.changes if evening.fit else {}
    if setup.refusals(table) or (_QUICK in changes and setup.peekers(table)):
        return math.inf
    seconds = sorted(seconds_of(_games(table), room_of(evening), evening.settings.language))
    return seconds[int(_SURE * len(seconds))] / 60


def _is_open(evening: Evening, key: str, value: str) -> bool:
    """A slow pace may be somebody's need, and a timer is never made longer."""
    settings = evening.settings
    if key == "pace" and settings.pace != "normal":
        return False
    if key == _QUICK and (settings.quick_night or not room_of(evening).phones):
        return False
    if key in ("day_minutes", "trial_seconds") and getattr(settings, key) <= float(value):
        return False
    return key not in evening.options and key not in evening.cards.chosen


@lru_cache(maxsize=8)
def _games(table: Table) -> list[BotGame]:
    tally = Tally(table)
    tally.play(ENOUGH_GAMES, Random(len(table.deck)))
    return tally.played
