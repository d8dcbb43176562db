"""Setting a table up by questions, before the first game and between two. It only gives orders."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from threading import Event

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.languages import DEFAULT
from voicemod.devices.audio.hearing.names import name_warnings
from voicemod.devices.audio.models.offer import due
from voicemod.files.firstnames import with_first_names
from voicemod.files.gamefile import read_game
from voicemod.files.settings import Settings, save_settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening import options
from voicemod.hosting.evening.fitting import fitted, promise
from voicemod.hosting.evening.keeper import EveningInUse, EveningKeeper, with_todays_cards
from voicemod.hosting.evening.remembered import REMEMBERED, laid, remembered, table_path
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import SIDE
from voicemod.hosting.rooms import check, untold_warnings
from voicemod.hosting.starting import caught_up, tonights_evening
from voicemod.hosting.terminal_questions import Orders
from voicemod.hosting.wizard import dialogue
from voicemod.hosting.wizard.deck import card_list, choose_deck
from voicemod.hosting.wizard.dialogue import choose, tell, warn
from voicemod.hosting.wizard.downloads import name_piper_once, offer_downloads
from voicemod.hosting.wizard.language import LanguageNamed, choose_language
from voicemod.hosting.wizard.namecheck import check_names
from voicemod.hosting.wizard.options import change_options, change_rules, choose_minutes, switched_on
from voicemod.hosting.wizard.ordering import DirectOrders, give, seat
from voicemod.hosting.wizard.seating import change_seating, new_seating, seat_list
from voicemod.hosting.wizard.sound import change_sound, check_sound
from voicemod.hosting.wizard.wording import current_language, local, say, told, use_language
from voicemod.pages.sheet import write_sheet
from voicemod.protocol.evening import Verb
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
    LENGTH = auto()
    OPTIONS = auto()
    SOUND = auto()
    NAMES = auto()
    BROWSER = auto()
    LANGUAGE = auto()
    ANEW = auto()
    STOP = auto()

    @property
    def label(self) -> str:
        return say(f"step.{self}", names=", ".join(each.folder.name for each in usable_languages().values()))


def open_evening(settings: Settings) -> EveningKeeper:
    """Tonight's, or a new one at the last table. A table that the host has edited comes first."""
    try:
        load_language(settings.language)
    except VoicemodError as error:
        warn([str(error)])
        settings = replace(settings, language=DEFAULT)
    use_language(settings.language)
    try:
        keeper = tonights_evening(lambda text: warn([text]), anew=False, screen=True, same_table=True)
    except EveningInUse:
        keeper = EveningKeeper(Evening(), SIDE)
    # First, so that a mistake in the host's cards is not taken for one in the table.
    evening = with_todays_cards(replace(keeper.evening, usual=settings), [])
    evening = caught_up(replace(evening, hosted=False, options={}))[0]
    if (path := table_path()).exists():
        try:
            evening = laid(evening, read_game(path).table, REMEMBERED)
        except VoicemodError as error:
            warn([say("table.unread", cause=error)])
            # It may be the host's own edit with one slip in it, and a new table is about to take its place.
            with suppress(OSError):
                tell(say("table.kept", path=path.replace(path.with_name("table-unread.yaml"))))
    keeper.evening = evening
    return keeper


def prepare(keeper: EveningKeeper) -> bool:
    """Until the table is ready for the deal. Gives whether the host would rather go on in a browser."""
    orders, known = DirectOrders(keeper), len(keeper.evening.names) >= setup.FEWEST
    while len(keeper.evening.names) < setup.FEWEST:
        try:
            if not (guests := new_seating(or_browser=True)):
                return True
            seat(orders, keeper.evening.lineup.guests, guests)
        except LanguageNamed as named:
            _keep_settings(keeper, replace(keeper.evening.usual, language=named.code))
    if not known or setup.refusals(keeper.evening.lineup.table):
        _choose_cards(orders, fresh=not known)
    _remember(keeper)
    name_piper_once()
    offer_downloads(due(keeper.evening.usual.language))
    hears = not known and check_sound(keeper.evening.usual)
    if hears and choose(say("try"), {False: say("try.no"), True: say("try.yes")}):
        _try_names(orders)
    steps = [_Step.DEAL, _Step.TEACH] if known else [_Step.TEACH, _Step.DEAL]
    steps += [_Step.PLAYERS, _Step.CARDS, _Step.RULES, _Step.OPTIONS, _Step.SOUND, _Step.NAMES]
    steps += [_Step.BROWSER, _Step.LANGUAGE, _Step.LENGTH]
    while True:
        _remember(keeper)
        keeper.evening = fitted(keeper.evening)
        table, settings = keeper.evening.lineup.table, keeper.evening.usual
        _sum_up(keeper.evening, switched_on(settings))
        _name_sheet(table)
        _caution(table)
        warn(untold_warnings(settings, table))
        if len(table.guests) > ROUND_A_LAPTOP and not settings.phones:
            warn([say("reach", n=len(table.guests))])
        match step := choose(say("ready"), _labelled(steps, keeper.evening)):
            case _Step.TEACH | _Step.DEAL:
                if playable := _playable(settings, table):
                    taught = keeper.evening.having(
                        options.TEACH, options.ON if step is _Step.TEACH else options.OFF
                    )
                    keeper.become(replace(taught, usual=playable))
                    return False
            case _Step.BROWSER:
                return True
            case _Step.OPTIONS:
                _keep_settings(keeper, change_options(settings))
            case _Step.SOUND:
                _keep_settings(keeper, change_sound(settings))
            case _Step.LANGUAGE:
                _keep_settings(keeper, replace(settings, language=choose_language()))
                offer_downloads(due(keeper.evening.usual.language))
            case _Step.NAMES:
                _try_names(orders)
            case _:
                _change(orders, step)


def between_games(orders: Orders, cancelled: Event) -> None:
    dialogue.cancelled = cancelled
    before = orders.evening.lineup.table
    while True:
        _sum_up(fitted(orders.evening))
        if (table := orders.evening.lineup.table) != before:
            _caution(table)
        steps = _labelled((_Step.PLAYERS, _Step.CARDS, _Step.RULES, _Step.STOP, _Step.LENGTH), orders.evening)
        step = choose(say("again"), {_Step.DEAL: say("again.deal"), **steps})
        if step is _Step.DEAL and setup.refusals(table):  # Guests have left in the game.
            _change(orders, _Step.PLAYERS if len(table.guests) < setup.FEWEST else _Step.CARDS)
        elif step not in (_Step.DEAL, _Step.STOP):
            _change(orders, step)
        elif give(orders, Verb.DEAL if step is _Step.DEAL else Verb.STOP):
            return


def _labelled(steps: Iterable[_Step], evening: Evening) -> dict[_Step, str]:
    return {step: step.label for step in (*steps, _Step.ANEW) if step is not _Step.ANEW or evening.view.games}


def _change(orders: Orders, step: _Step) -> None:
    lineup = orders.evening.lineup
    if step is _Step.ANEW:
        give(orders, Verb.NEW_EVENING)
    elif step is _Step.RULES:
        rules = lineup.table.rules
        for key, value in change_rules(rules).written().items() - rules.written().items():
            give(orders, Verb.RULE, key, value)
        warn(map(told, setup.refusals(orders.evening.lineup.table)))
    elif step is _Step.LENGTH:
        give(orders, Verb.OPTION, options.MINUTES, choose_minutes())
    elif step is _Step.PLAYERS:
        change_seating(lineup.guests, orders)
    if step is _Step.CARDS or setup.refusals(orders.evening.lineup.table):
        _choose_cards(orders)


def _choose_cards(orders: Orders, *, fresh: bool = False) -> None:
    lineup = orders.evening.lineup
    chosen = choose_deck(lineup, fresh=fresh)
    if chosen.style and {chosen.style, chosen.dealt_style} != {lineup.style, lineup.dealt_style}:
        give(orders, Verb.STYLE, chosen.style)
    elif not chosen.style and (lineup.style or chosen.table != lineup.table):
        give(orders, Verb.DECK, " ".join(chosen.table.deck), " ".join(chosen.table.spare))


def _try_names(orders: Orders) -> None:
    guests = orders.evening.lineup.guests
    try:
        seat(orders, guests, check_names(with_first_names(guests), orders.evening.settings))
    except VoicemodError as error:
        warn([str(error)])


def _remember(keeper: EveningKeeper) -> None:
    try:
        keeper.become(remembered(keeper.evening))
    except VoicemodError as error:
        warn([say("table.unsaved", cause=error)])


def _keep_settings(keeper: EveningKeeper, settings: Settings) -> None:
    use_language(settings.language)
    keeper.evening = replace(keeper.evening, usual=settings)
    try:
        save_settings(settings)
    except VoicemodError as error:
        warn([say("unsaved", cause=error)])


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


def _sum_up(evening: Evening, switches: Iterable[str] = ()) -> None:
    table = evening.lineup.table
    tell()
    if scores := evening.view.scores:
        rows = (say("score.away" if each.away else "score", name=each.name, n=each.points) for each in scores)
        tell(", ".join(rows) + ".", say("lead.scores"))
    tell(seat_list(table.guests), say("lead.players"))
    spare = say("spare", cards=card_list(table.spare, table.roles)) if table.spare else ""
    tell(f"{card_list(table.deck, table.roles)}.{spare}", say("lead.cards"))
    if unusual := [*switches, *unusual_rules(table.rules, current_language().id)]:
        tell("; ".join(unusual) + ".", say("lead.with"))
    if length := promise(evening):
        tell(local(length), say("lead.length"))


def _name_sheet(table: Table) -> None:
    sheet = data_folder() / "sheet.html"
    with suppress(VoicemodError):
        write_sheet(table, sheet, language=current_language().id)
        tell(say("sheet", path=sheet), say("lead.print"))


def _caution(table: Table) -> None:
    warn(map(told, setup.warnings(table)))
    unclear = name_warnings(with_first_names(table.guests), current_language())
    if not unclear or (len(unclear) <= _NAMES_IN_FULL and current_language().id == DEFAULT):
        warn(map(str, unclear))
    else:
        names = ", ".join(warning.name for warning in unclear)
        warn([say("misheard", names=names)])
