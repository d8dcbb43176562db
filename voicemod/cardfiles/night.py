"""An entry's `night`, which makes its call."""

import re
from dataclasses import replace

from anyascii import anyascii

from voicemod.base.catalogue import Action, Call, Role, Takes
from voicemod.base.mechanics import Again, Deed, Nights, Whom
from voicemod.base.source import keyword, quote
from voicemod.base.yamltext import Items, Node, Text
from voicemod.cardfiles.block import Block
from voicemod.cardfiles.references import References

MAX_ACTIONS = 3
"""Each lengthens every night, and all that one call records must fit in one block of the journal."""
MAX_USES = 30
WOLVES = "wolves"

ACTION_KEYS = ("does", "whom", "again", "uses", "nights", "finds", "dies_instead", "name")
_FOR_A_MODULE = ("takes", "news")
_CALL_KEYS = ("id", "order", "window", "always", "hunts")
_ONLY_FOR = {
    "finds": (Deed.INSPECT, Deed.MEET),
    "dies_instead": (Deed.GUARD,),
    **dict.fromkeys(("whom", "again", "uses"), tuple(deed for deed in Deed if deed is not Deed.MEET)),
}
_TAKES = {Deed.MEET: Takes.NOTHING, Deed.BIND: Takes.PAIR}
_PLACES = {Deed.INSPECT: 25, Deed.MEET: 35, Deed.BIND: 45, Deed.GUARD: 85, Deed.CONVERT: 105, Deed.KILL: 125}
"""On the scale of the printed cards' `order`."""
_THE_PACK, _AFTER_THE_PACK = 110, 125


def as_id(text: str) -> str:
    """Empty if the text makes none. It is ASCII and short, for a move's length must not show in a journal."""
    word = "_".join(re.findall("[a-z0-9]+", anyascii(text[:200]).lower().replace("'", "")))
    return word if re.fullmatch("[a-z].{0,39}", word) else ""


def read_call(entry: Block, role: Role, others: References, *, built_in: bool) -> Call | None:
    """`role` has the call of the card that it is a copy of, if it is one."""
    call = role.call
    if "night" in entry:
        actions = _actions(entry, role, others, built_in)
        place = max(
            _AFTER_THE_PACK if each.whom is Whom.VICTIM else _PLACES[each.does or Deed.KILL]
            for each in actions
        )
        call = Call(role.id, (place, (role.id,)), actions)
    if call is None:
        if key := next((key for key in ("wakes_after", "call") if key in entry), ""):
            raise entry.error(key, f'"{key}" is for a card that wakes at night. Add "night", or take it out.')
        return None
    if "call" in entry:
        call = _printed(Block(entry.source, entry["call"], _CALL_KEYS, "a call", "order: 20"), call)
    if "wakes_after" in entry:
        call = _placed(entry, call, others)
    return call


def _printed(block: Block, call: Call) -> Call:
    name = block.text("id", call.id)
    return Call(
        name,
        (block.count("order", 0, 999), ()) if "order" in block else call.order,
        call.actions if call.stays_open else (replace(call.actions[0], verb=name),),
        block.count("window", 1, 9, least=0),
        block.flag("always"),
        block.flag("hunts"),
    )


def _placed(entry: Block, call: Call, others: References) -> Call:
    before = others.role(entry, "wakes_after")
    if before.call is None:
        raise entry.error("wakes_after", f"{quote(before.name)} has no call at night. Name a card that has.")
    place, chain = before.call.order
    if place < _THE_PACK and any(action.whom is Whom.VICTIM for action in call.actions):
        cause = 'the pack has not chosen its victim by then. Write "wakes_after: werewolf", or leave it out.'
        raise entry.error("wakes_after", cause)
    return replace(call, order=(place, (*chain, call.id)))


def _actions(entry: Block, role: Role, others: References, built_in: bool) -> tuple[Action, ...]:
    source, night = entry.source, entry["night"]
    nodes = night.items if isinstance(night, Items) else (night,)
    if not 1 <= len(nodes) <= MAX_ACTIONS:
        raise entry.error("night", f"a card has 1 to {MAX_ACTIONS} actions at night, each after a dash.")
    actions: list[Action] = []
    for node in nodes:
        block = Block.or_value(
            source, node, ACTION_KEYS + (_FOR_A_MODULE if built_in else ()), "a night action", "does: guard"
        )
        action = _action(block, role, others)
        if len(nodes) > 1:
            if not (name := as_id(block.text("name", action.does or "", longest=20))):
                raise block.error("name", "an action's name must start with a letter.")
            # A host's moves start with their card's id, so that no later card of ours can take their words.
            action = replace(action, verb=name if built_in else f"{role.id}_{name}", key=f"{role.id}.{name}")
        if action.answer and any(other.answer for other in actions):
            raise block.error("does", "a card can inspect only once a night. Keep one.")
        if any(action.key == other.key for other in actions):
            raise block.error("name", 'two of these actions have one name. Give each a "name" of its own.')
        actions.append(action)
    return tuple(actions)


def _action(block: Block, role: Role, others: References) -> Action:
    does = None if "takes" in block else block.choice("does", Deed)
    for key, deeds in _ONLY_FOR.items():
        if does and key in block and does not in deeds:
            raise block.error(key, f'"{key}" does not go with "does: {does}". Take it out.')
    dies_instead = block.flag("dies_instead")
    selfless = dies_instead or does in (Deed.INSPECT, Deed.KILL)
    usual = Whom.NON_WOLVES if does is Deed.CONVERT else Whom.OTHERS if selfless else Whom.ANYONE
    whom = block.choice("whom", Whom, usual)
    if whom is Whom.VICTIM and does is not Deed.GUARD:
        raise block.error("whom", '"whom: victim" goes only with "does: guard".')
    if does is Deed.CONVERT and not (role.wolf and whom is usual):
        raise block.error(
            "does", 'only a wolf converts, and only non-wolves. Write "side: wolf", and no "whom".'
        )
    if whom is Whom.NON_WOLVES and not role.wolf:
        cause = '"whom: non_wolves" is for wolves: anyone else would find the pack by being refused.'
        raise block.error("whom", cause)
    takes = Takes.YESNO if whom is Whom.VICTIM else _TAKES.get(does or Deed.GUARD, Takes.PLAYER)
    return Action(
        verb=role.id,
        key=role.id,
        takes=block.choice("takes", Takes, takes),
        does=does,
        whom=whom,
        again=block.choice("again", Again, Again.ALWAYS),
        nights=block.choice("nights", Nights, Nights.FIRST if does in _TAKES else Nights.ALL),
        uses=block.count("uses", 0, MAX_USES),
        finds=_found(block["finds"], others) if "finds" in block else (role.id if does is Deed.MEET else ""),
        dies_instead=dies_instead,
        news=block.flag("news", does in (Deed.BIND, Deed.CONVERT)),
    )


def _found(node: Node, others: References) -> str:
    if isinstance(node, Text) and keyword(node.text) in (WOLVES, "wolf", "werewolves"):
        return ""
    card = others.card(node, "finds")
    return "" if card == "werewolf" else card


def copied_call(call: Call, original: str, card: str) -> Call:
    """The same call for another card, made just after the original's."""

    def copied(action: Action) -> Action:
        key = card + action.key.removeprefix(original)
        meets_its_own = action.does is Deed.MEET and action.finds == original
        return replace(
            action, verb=key.replace(".", "_"), key=key, finds=card if meets_its_own else action.finds
        )

    place, chain = call.order
    return replace(call, id=card, order=(place, (*chain, card)), actions=tuple(map(copied, call.actions)))
