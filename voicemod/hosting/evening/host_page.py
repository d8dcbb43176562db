"""What the host's page shows. It is made from the evening and the machine alone, so it can hold no secret."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from voicemod.base.catalogue import Origin, Role
from voicemod.base.languages import DEFAULT, language_folder
from voicemod.bots.styles import STYLES
from voicemod.bots.tally import Tally
from voicemod.cardfiles.own import cards_path
from voicemod.files.problems import describe
from voicemod.files.settings import MAX_SAID, Settings
from voicemod.game import setup
from voicemod.hosting.evening import options
from voicemod.hosting.evening.fitting import promise
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening
from voicemod.protocol.translatable import Translatable
from voicemod.words.language import load_language
from voicemod.words.listing import GROUPS, HOUSE_RULES

Json = dict[str, object]


@dataclass(frozen=True)
class MachineReport:
    """What the machine has found out, or is busy with. Its texts are of files and devices."""

    odds: Tally | None = None
    minutes: int = 0
    """That a game with those odds is likely to take."""
    misheard: tuple[str, ...] = ()
    devices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    checking: bool = False
    findings: tuple[tuple[str, bool, str], ...] = ()
    """Of the sound check: each one's subject, whether it is well, and its text."""
    lacking: tuple[tuple[str, int], ...] = ()
    """Each model that could be fetched, by its use, with its bytes."""
    fetched: float | None = None
    """The share that has arrived, during a download."""
    failures: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    hearing: str = ""
    remark: str = ""
    """What went amiss at the start, such as an evening's file that could not be read."""
    own_fault: str = ""
    """Why the host's own cards could not be read anew."""
    dealing: bool = False
    """The deal waits for the room to hear of the latest changes."""
    shared_screen: bool = True
    """Whether a guest with no phone can be shown a card."""


def host_page(evening: Evening, machine: MachineReport, code: str) -> Json:
    lineup, table, settings = evening.lineup, evening.lineup.table, evening.settings
    screen = machine.shared_screen and not settings.eyes_open
    return {
        **{key: value for key, value in vars(machine).items() if key not in ("devices", "misheard")},
        "code": code,
        "guests": [{**vars(guest), "misheard": guest.name in machine.misheard} for guest in lineup.guests],
        "waiting": evening.view.waiting,
        "fewest": setup.FEWEST,
        "styles": [{"id": style.id, "name": style.name, "about": style.about} for style in STYLES.values()],
        "style": lineup.dealt_style,
        "groups": [
            {
                "heading": GROUPS[origin],
                "own": origin is Origin.OWN,
                "cards": [_card(role, lineup) for role in lineup.roles.groups().get(origin, ())],
            }
            for origin in Origin
        ],
        "own_file": str(cards_path()),
        "untold": [_card(role, lineup)["name"] for role in setup.untold(table, screen=screen)],
        "deck": Counter(table.deck),
        "spare": Counter(table.spare),
        **_problems(lineup, settings),
        "odds": _odds(machine, lineup),
        "length": promise(evening),
        "rules": [
            {"key": rule.key, "label": rule.question, "choices": list(rule.labels.items()), "value": value}
            for rule in HOUSE_RULES
            for value in [table.rules.written()[rule.key]]
        ],
        "options": [
            _option(each, evening, settings, machine) for each in options.OPTIONS.values() if each.group
        ],
        "music": PurePath(settings.music).name.removeprefix(options.SENT_MUSIC),
        "paper": settings.paper,
    }


def _card(role: Role, lineup: Lineup) -> Json:
    fills = role.id == lineup.roles.plain(wolf=False)
    most = 0 if fills else role.limits.most if role.special else setup.MOST
    name, about = (_of_card(lineup, role.id, key) for key in ("name", "description"))
    return {"id": role.id, "name": name, "about": about, "wolf": role.wolf, "most": most}


def _of_card(lineup: Lineup, card: str, key: str) -> str:
    def words(language: str) -> str:
        return str(getattr(load_language(language).cards(lineup.roles)[card], key))

    return Translatable(words(DEFAULT), words)


def _problems(lineup: Lineup, settings: Settings) -> Json:
    """Too few guests are no fault of the deck, and the page says so itself."""
    table, sized = lineup.table, len(lineup.guests) == lineup.size
    refusals = [each for each in setup.refusals(table) if sized or each.key not in ("players", "deck_size")]
    warnings = setup.warnings(table) if sized else []
    if settings.quick_night:
        warnings = [*warnings, *(setup.Problem("quick_night", (role,)) for role in setup.peekers(table))]
    return {"refusals": [*map(describe, refusals)], "warnings": [*map(describe, warnings)]}


def _odds(machine: MachineReport, lineup: Lineup) -> Json | None:
    tally = machine.odds
    if not tally or (tally.table.deck, tally.table.rules) != (lineup.table.deck, lineup.table.rules):
        return None
    named = [ending for ending in tally.shares if ending in lineup.roles]
    names = {ending: _of_card(lineup, ending, "name") for ending in named}
    endings = [{"id": id, "name": names.get(id, ""), "share": share} for id, share in tally.shares.items()]
    return {"games": tally.games, "minutes": machine.minutes, "words": tally.odds, "endings": endings}


def _option(
    option: options.SetupOption, evening: Evening, settings: Settings, machine: MachineReport
) -> Json:
    own = evening.options.get(option.key, options.OFF)
    value = options.written(settings, option.key) if option.key in options.SETTINGS else own
    # The settings file may have a value that is none of the choices.
    choices = {**options.labels_of(option, machine.devices)}
    if not option.typed:  # Other choices would have the page build the form anew, under the host's fingers.
        choices.setdefault(value, language_folder(value).name if option.key == options.LANGUAGE else value)
    return {
        "key": option.key,
        "group": option.group,
        "label": option.label,
        "about": option.about,
        "choices": None if option.choices is None else list(choices.items()),
        "value": value,
        "longest": MAX_SAID if option.typed else 0,
    }
