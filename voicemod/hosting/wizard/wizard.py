"""The way from nothing to a table that is ready for the deal."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.languages import DEFAULT
from voicemod.devices.audio.hearing.names import name_warnings
from voicemod.devices.audio.models.offer import due
from voicemod.files.settings import Settings, save_settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.rooms import check, untold_warnings
from voicemod.hosting.wizard.deck import card_list, choose_deck
from voicemod.hosting.wizard.dialogue import choose, tell, warn
from voicemod.hosting.wizard.downloads import name_piper_once, offer_downloads
from voicemod.hosting.wizard.language import LanguageNamed, choose_language
from voicemod.hosting.wizard.memory import recall, remember
from voicemod.hosting.wizard.namecheck import check_names
from voicemod.hosting.wizard.options import change_options, change_rules, switched_on
from voicemod.hosting.wizard.seating import change_seating, new_seating, seat_list
from voicemod.hosting.wizard.sound import change_sound, check_sound
from voicemod.hosting.wizard.wording import current_language, say, told, use_language
from voicemod.pages.sheet import write_sheet
from voicemod.words.language import load_language, usable_languages
from voicemod.words.listing import unusual_rules

ROUND_A_LAPTOP = 8
_NAMES_IN_FULL = 2
"""More warnings than this would push the table off a small screen."""


class _Step(StrEnum):
    TEACH = auto()
    DEAL = auto()
    PLAYERS = auto()
    CARDS = auto()
    RULES = auto()
    OPTIONS = auto()
    SOUND = auto()
    NAMES = auto()
    BROWSER = auto()
    LANGUAGE = auto()
    STOP = auto()

    @property
    def label(self) -> str:
        return say(f"step.{self}", names=", ".join(each.folder.name for each in usable_languages().values()))


@dataclass(frozen=True)
class Plan:
    table: Table
    settings: Settings
    teach: bool
    in_a_browser: bool = False


def prepare(settings: Settings) -> Plan:
    try:
        load_language(settings.language)
    except VoicemodError as error:
        warn([str(error)])
        settings = replace(settings, language=DEFAULT)
    use_language(settings.language)
    table = known = recall()
    while table is None:
        try:
            table = Table(new_seating(or_browser=True), ())
        except LanguageNamed as named:
            settings = _speaking(settings, named.code)
    if not table.guests:
        return Plan(table, settings, teach=False, in_a_browser=True)
    if setup.refusals(table):  # There is no deck yet, or the host's own cards have changed.
        table = choose_deck(table)
    remember(table)
    name_piper_once()
    offer_downloads(due(settings.language))
    if not known and check_sound(settings):
        options = {False: say("try.no"), True: say("try.yes")}
        if choose(say("try"), options):
            table = _tried(table, settings)
    starts = [_Step.DEAL, _Step.TEACH] if known else [_Step.TEACH, _Step.DEAL]
    steps = [*starts, _Step.PLAYERS, _Step.CARDS, _Step.RULES, _Step.OPTIONS, _Step.SOUND, _Step.NAMES]
    steps += [_Step.BROWSER, _Step.LANGUAGE]
    while True:
        _sum_up(table, switched_on(settings))
        _name_sheet(table)
        _caution(table)
        warn(untold_warnings(settings, table))
        if len(table.guests) > ROUND_A_LAPTOP and not settings.phones:
            warn([say("reach", n=len(table.guests))])
        match step := choose(say("ready"), {step: step.label for step in steps}):
            case _Step.TEACH | _Step.DEAL:
                if playable := _playable(settings, table):
                    return Plan(table, playable, step is _Step.TEACH)
            case _Step.BROWSER:
                return Plan(table, settings, teach=False, in_a_browser=True)
            case _Step.OPTIONS:
                settings = _saved(change_options(settings))
            case _Step.SOUND:
                settings = _saved(change_sound(settings))
            case _Step.LANGUAGE:
                settings = _speaking(settings, choose_language())
                offer_downloads(due(settings.language))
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
        step = choose(say("again"), {_Step.DEAL: say("again.deal"), **{step: step.label for step in steps}})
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
        warn(map(told, refusals))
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


def _speaking(settings: Settings, language: str) -> Settings:
    use_language(language)
    return _saved(replace(settings, language=language))


def _saved(settings: Settings) -> Settings:
    try:
        save_settings(settings)
    except VoicemodError as error:
        warn([say("unsaved", cause=error)])
    return settings


def _playable(settings: Settings, table: Table) -> Settings | None:
    """A voice or an earbud that has gone since the last party must not send the host to a settings file."""
    try:
        check(settings, table)
    except VoicemodError as error:
        warn([str(error)])
        usual = Settings()
        options = {False: say("back"), True: say("without")}
        without = replace(settings, voice=usual.voice, script=usual.script, earbuds={})
        return without if choose(say("what_now"), options) else None
    return settings


def _sum_up(table: Table, switches: Iterable[str] = ()) -> None:
    tell()
    tell(seat_list(table.guests), say("lead.players"))
    spare = say("spare", cards=card_list(table.spare, table.roles)) if table.spare else ""
    tell(f"{card_list(table.deck, table.roles)}.{spare}", say("lead.cards"))
    if unusual := [*switches, *unusual_rules(table.rules, current_language().id)]:
        tell("; ".join(unusual) + ".", say("lead.with"))


def _name_sheet(table: Table) -> None:
    sheet = data_folder() / "sheet.html"
    with suppress(VoicemodError):
        write_sheet(table, sheet, language=current_language().id)
        tell(say("sheet", path=sheet), say("lead.print"))


def _caution(table: Table) -> None:
    warn(map(told, setup.warnings(table)))
    unclear = name_warnings(table.guests, current_language())
    if not unclear or (len(unclear) <= _NAMES_IN_FULL and current_language().id == DEFAULT):
        warn(map(str, unclear))
    else:
        names = ", ".join(warning.name for warning in unclear)
        warn([say("misheard", names=names)])
