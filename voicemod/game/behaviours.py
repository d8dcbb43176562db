"""Which behaviours a card has: one for each of its mechanics, and its own module if it has one."""

import importlib

from voicemod.base.catalogue import Role
from voicemod.base.mechanics import DayDeed, Deed, Feat
from voicemod.cardfiles.built_in import BUILT_IN, ENTRIES
from voicemod.cardfiles.wording import blanks_fault
from voicemod.game.action import NightAction
from voicemod.game.card import Card, CardContext
from voicemod.game.mechanics.bind import Bind
from voicemod.game.mechanics.convert import Convert
from voicemod.game.mechanics.guard import Guard
from voicemod.game.mechanics.inspect import Inspect
from voicemod.game.mechanics.kill import DayKill, NightKill
from voicemod.game.mechanics.meet import Meet
from voicemod.game.mechanics.show import ShowAtDaybreak, ShowAtWill
from voicemod.game.mechanics.survive import Survive
from voicemod.game.mechanics.win_alone import WinByFalling, WinByOutlasting

_AT_NIGHT: dict[Deed, type[NightAction]] = {
    Deed.BIND: Bind,
    Deed.CONVERT: Convert,
    Deed.GUARD: Guard,
    Deed.INSPECT: Inspect,
    Deed.KILL: NightKill,
    Deed.MEET: Meet,
}
_BY_DAY = {DayDeed.SHOW: ShowAtWill, DayDeed.KILL: DayKill}


def _module_of(role: Role) -> type[Card]:
    """Raises `FileError` if the entry and the module do not fit."""
    entry = ENTRIES[role.id]
    try:
        module = importlib.import_module(f"voicemod.game.cards.{role.module}")
    except ModuleNotFoundError:
        raise entry.block.error("module", f"there is no module game/cards/{role.module}.py.") from None
    found: type[Card] = getattr(module, role.module.title().replace("_", ""))
    for line, blanks in found.says.items():
        wordings = role.lines.get(f"{role.id}.{line}")
        if fault := blanks_fault(wordings, blanks) if wordings else "is missing":
            raise entry.words.error("lines", f'the {role.name}\'s line "{line}" {fault}.')
    return found


_MODULES = {role.id: _module_of(role) for role in BUILT_IN.values() if role.module == role.id}


class Behaviours:
    """Those of one kind of card, in one game."""

    def __init__(self, role: Role, game: CardContext) -> None:
        module = _MODULES[role.module] if role.module else Card
        self.own = (
            module(role, game, role.actions[0]) if issubclass(module, NightAction) else module(role, game)
        )
        """It says whether the card is called, and who wakes."""
        self.power = _BY_DAY[role.power.does](role, game) if role.power and role.power.does else self.own
        shared = [_AT_NIGHT[action.does](role, game, action) for action in role.actions if action.does]
        self.all: list[Card] = [
            each for each in dict.fromkeys([self.own, self.power, *shared]) if type(each) is not Card
        ]
        self.actions = [each for each in self.all if isinstance(each, NightAction)]
        if role.survival:
            self.all.append(Survive(role, game, role.survival))
        if role.shown_at_daybreak:
            self.all.append(ShowAtDaybreak(role, game))
        if role.feat:
            self.all.append((WinByOutlasting if role.feat is Feat.LAST_LIVING else WinByFalling)(role, game))
