"""The way from nothing to a table that is ready for the deal."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.files.problems import describe
from voicemod.files.settings import Settings, save_settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hearing.names import name_warnings
from voicemod.live.rooms import check, untold_warnings
from voicemod.models.offer import due
from voicemod.pages.sheet import write_sheet
from voicemod.welcome.deck import card_list, choose_deck
from voicemod.welcome.dialogue import choose, tell, warn
from voicemod.welcome.downloads import name_piper_once, offer_downloads
from voicemod.welcome.memory import recall, remember
from voicemod.welcome.namecheck import check_names
from voicemod.welcome.options import change_options, change_rules, switched_on
from voicemod.welcome.seating import change_seating, new_seating, seat_list
from voicemod.welcome.sound import change_sound, check_sound
from voicemod.words.listing import unusual_rules

ROUND_A_LAPTOP = 8
_NAMES_IN_FULL = 2
"""More warnings than this would push the table off a small screen."""


class _Step(Enum):
    TEACH = "Start, with a spoken introduction and a practice round"
    DEAL = "Start, and go straight to the deal"
    PLAYERS = "Change the players"
    CARDS = "Change the cards"
    RULES = "Change the house rules"
    OPTIONS = "Phones, paper cards, pace, screen reader and other access"
    SOUND = "Voice, speaker and microphone"
    NAMES = "Try each name by voice"
    BROWSER = "Host this table from a browser"
    STOP = "Stop playing"


@dataclass(frozen=True)
class Plan:
    table: Table
    settings: Settings
    teach: bool
    in_a_browser: bool = False


def prepare(settings: Settings) -> Plan:
    known = recall()
    table = known or Table(new_seating(or_browser=True), ())
    if not table.guests:
        return Plan(table, settings, teach=False, in_a_browser=True)
    if setup.refusals(table):  # There is no deck yet, or the host's own cards have changed.
        table = choose_deck(table)
    remember(table)
    name_piper_once()
    offer_downloads(due())
    if not known and check_sound(settings):
        options = {False: "No, skip it", True: "Yes, it takes a few seconds a name"}
        if choose("Try each name by voice? It finds names that would be said or heard wrongly.", options):
            table = _tried(table, settings)
    starts = [_Step.DEAL, _Step.TEACH] if known else [_Step.TEACH, _Step.DEAL]
    steps = [*starts, _Step.PLAYERS, _Step.CARDS, _Step.RULES, _Step.OPTIONS, _Step.SOUND, _Step.NAMES]
    steps.append(_Step.BROWSER)
    while True:
        _sum_up(table, switched_on(settings))
        _name_sheet(table)
        _caution(table)
        warn(untold_warnings(settings, table))
        if len(table.guests) > ROUND_A_LAPTOP and not settings.phones:
            reach = f"{len(table.guests)} players cannot all reach one keyboard with their eyes shut."
            warn([f"{reach} Plug in a wireless number pad, or switch on phones below."])
        match step := choose("Ready?", {step: step.value for step in steps}):
            case _Step.TEACH | _Step.DEAL:
                if playable := _playable(settings, table):
                    return Plan(table, playable, step is _Step.TEACH)
            case _Step.BROWSER:
                return Plan(table, settings, teach=False, in_a_browser=True)
            case _Step.OPTIONS:
                settings = _saved(change_options(settings))
            case _Step.SOUND:
                settings = _saved(change_sound(settings))
            case _Step.NAMES:
                table = _tried(table, settings)
            case _:
                table = _changed(table, step)


def between_games(table: Table) -> Table | None:
    """The table for the next game, or `None` if there is to be none."""
    steps = (_Step.PLAYERS, _Step.CARDS, _Step.RULES, _Step.STOP)
    before = table
    while True:
        _sum_up(table)
        if table != before:
            _caution(table)
        step = choose("Another game?", {_Step.DEAL: "Deal again", **{step: step.value for step in steps}})
        if step in (_Step.DEAL, _Step.STOP):
            return table if step is _Step.DEAL else None
        table = _changed(table, step)


def _changed(table: Table, step: _Step) -> Table:
    if step is _Step.RULES:
        table = replace(table, rules=change_rules(table.rules))
    elif step is _Step.PLAYERS:
        table = replace(table, guests=change_seating(table.guests))
    refusals = setup.refusals(table)
    if step is _Step.RULES:
        warn(map(describe, refusals))
    if step is _Step.CARDS or refusals:
        table = choose_deck(table)
    remember(table)
    return table


def _tried(table: Table, settings: Settings) -> Table:
    try:
        table = replace(table, guests=check_names(table.guests, settings))
    except VoicemodError as error:
        warn([str(error)])
    remember(table)
    return table


def _saved(settings: Settings) -> Settings:
    try:
        save_settings(settings)
    except VoicemodError as error:
        warn([f"this will hold for today only. {error}"])
    return settings


def _playable(settings: Settings, table: Table) -> Settings | None:
    """A voice or an earbud that has gone since the last party must not send the host to a settings file."""
    try:
        check(settings, table)
    except VoicemodError as error:
        warn([str(error)])
        usual = Settings()
        options = {False: "Go back", True: "Play today with the usual voice and script, and no earbuds"}
        without = replace(settings, voice=usual.voice, script=usual.script, earbuds={})
        return without if choose("What now?", options) else None
    return settings


def _sum_up(table: Table, switches: Iterable[str] = ()) -> None:
    tell()
    tell(seat_list(table.guests), "Players:  ")
    spare = f" Spare: {card_list(table.spare, table.roles)}." if table.spare else ""
    tell(f"{card_list(table.deck, table.roles)}.{spare}", "Cards:    ")
    if unusual := [*switches, *unusual_rules(table.rules)]:
        tell("; ".join(unusual) + ".", "With:     ")


def _name_sheet(table: Table) -> None:
    sheet = data_folder() / "sheet.html"
    with suppress(VoicemodError):
        write_sheet(table, sheet)
        tell(f"the commands, keys and cards are in {sheet}", "To print: ")


def _caution(table: Table) -> None:
    warn(map(describe, setup.warnings(table)))
    unclear = name_warnings(table.guests)
    if len(unclear) <= _NAMES_IN_FULL:
        warn(map(str, unclear))
    else:
        names = ", ".join(warning.name for warning in unclear)
        warn([f"these names may be misheard: {names}. Give them aliases, or say seat numbers."])
