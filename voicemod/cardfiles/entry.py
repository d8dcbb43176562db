"""From one entry to a card. docs/own-cards.md has the keys for hosts, and docs/dev/code.md the others."""

from dataclasses import dataclass, replace

from voicemod.base.catalogue import DeckLimits, Ending, Lines, Origin, Power, Role, Survival, Takes, When
from voicemod.base.inflection import GENDERS, Inflection
from voicemod.base.languages import LanguageFolder
from voicemod.base.mechanics import Aftermath, Camp, DayDeed, Deed, Feat, Peril, Whom
from voicemod.base.source import SourceFile, keyword, quote
from voicemod.base.yamltext import Node, Pairs, Text
from voicemod.cardfiles import wording
from voicemod.cardfiles.block import Block
from voicemod.cardfiles.night import ACTION_KEYS, MAX_USES, copied_call, read_call
from voicemod.cardfiles.references import References
from voicemod.cardfiles.renaming import Renaming

MAX_DESCRIPTION, MAX_COPIES, MAX_VOTES = 250, 30, 9

WORDS = ("name", "plural", "gender", "description", "lines")
_DOINGS = ("side", "night", "day", "survives", "votes", "seen_as", "wins_alone", "wins_with")
KEYS = (*WORDS, "like", *_DOINGS, "wakes_after", "limits")
_BUILT_IN_KEYS = (
    "printed",
    "module",
    "plain",
    "unique",
    "call",
    "power",
    "ending",
    "heir_of",
    "plea",
    "clock",
)
_LIMITS = ("fewest", "most", "spare", "needs")
_ONE_LEVEL_DOWN = {
    **{key: f"night: {{does: guard, {key}: ...}}" for key in ACTION_KEYS},
    **{key: f"limits: {{{key}: ...}}" for key in _LIMITS},
    "does": "night: {does: guard}",
    "called": "lines: {called: Cupid}",
}
_BUILT_IN_WORDS = (*WORDS, "short", "label", "wordings", "deeds")
_POWER_KEYS = ("verb", "when", "takes", "key", "call", "out", "again", "self")
_SIDES = ("village", "wolf")
_RANKS = {Feat.FIRST_OUT: 10, Feat.CONVICTED: 15, Feat.LAST_LIVING: 50}


@dataclass(frozen=True)
class Entry:
    """A card as it is written."""

    key: Text
    block: Block
    built_in: bool
    words: Block
    """A built-in card's are in a language's folder, and a host's in the entry itself."""

    @classmethod
    def read(cls, source: SourceFile, key: Text, node: Node, *, built_in: bool = False) -> "Entry":
        for inner, _ in node.pairs if isinstance(node, Pairs) else ():
            if keyword(inner.text) not in KEYS and (example := _ONE_LEVEL_DOWN.get(keyword(inner.text))):
                cure = f'It goes one level down, as in "{example}".'
                raise source.error(inner.line, f"{quote(inner.text)} is not a key of a card. {cure}")
        block = Block(source, node, KEYS + (_BUILT_IN_KEYS if built_in else ()), "a card", "side: village")
        block.line = key.line
        return cls(key, block, built_in, block)

    def with_words(self, source: SourceFile, key: Text, node: Node) -> "Entry":
        words = Block(source, node, _BUILT_IN_WORDS, "a card's words", "name: Seer")
        words.line = key.line
        return replace(self, words=words)

    def name(self, default: str = "") -> str:
        """With no other default, it is made from the id."""
        written = self.key.text.strip().replace("_", " ")
        return self._a_name("name", default or (written.title() if written.islower() else written))

    def named(self, role: Role, inflection: Inflection) -> Role:
        name = self.name(role.name)
        kept = name == role.name
        plural = self._a_name("plural", role.plural if kept else name)
        gender = role.gender * kept or inflection.gender_of(name)
        if "gender" in self.words:
            gender = self.words.word("gender", GENDERS)
        short, articles = self.words.text("short", role.short * kept), inflection.articles(gender)
        return replace(role, name=name, plural=plural, short=short, gender=gender, articles=articles)

    def _a_name(self, key: str, default: str) -> str:
        name = self.words.text(key, default)
        if "{" in name or "}" in name or not any(map(str.isalpha, name)):
            raise self.words.error(key, f"{quote(name)} cannot be said. A name has a letter, and no braces.")
        return name

    def worded(self, role: Role) -> Role:
        """With the description and the lines that it has."""
        block, lines = self.words, dict[str, tuple[str, ...]]()
        if "lines" in block:
            any_key = self.block.flag("module")
            lines.update(wording.read_lines(block.source, block["lines"], role, any_key=any_key))
        return replace(
            role,
            description=block.text("description", role.description, MAX_DESCRIPTION),
            lines=wording.overlaid(role.lines, lines),
            written=frozenset(lines),
        )


def read_role(card: str, entry: Entry, others: References) -> Role:
    block = entry.block
    origin = Origin.PRINTED if block.flag("printed") else Origin.EXTRA if entry.built_in else Origin.OWN
    name = entry.name()
    role = entry.named(
        Role(card, origin, name, name, module=card * block.flag("module")), others.language.inflection
    )
    if "like" in block:
        role = _copy(role, others.role(block, "like"), block, others)
    elif "side" not in block:
        raise block.error("side", f'{quote(name)} has no side. Add "side: village" or "side: wolf".')
    if "description" not in entry.words and any(key in block for key in _DOINGS):
        raise entry.words.error(
            "description", f'{quote(name)} has no "description". Its holder needs to be told one.'
        )
    original = role
    role = _with_doings(role, entry, others.language)
    role = replace(role, call=read_call(block, role, others, built_in=entry.built_in))
    role = replace(role, limits=_limits(block, role, others, entry.built_in))
    if entry.built_in:
        role = _with_module(role, entry, others)
    role = _with_verbs_apart(role)
    role = entry.worded(replace(role, lines=_lines(role, original, others)))
    for line in wording.lines_of_a_module(role):
        if f"{card}.{line}" not in role.lines:
            raise entry.words.error("lines", f'{quote(name)} needs the line "{line}".')
    return replace(role, mentions=frozenset(others.mentioned - {card}))


def _copy(blank: Role, original: Role, block: Block, others: References) -> Role:
    if original.unique:
        cure = f'To rename it, write "{original.id}:" with a "name" under it.'
        raise block.error("like", f"a game can have only one card like the {original.name}. {cure}")
    for key, own in (("night", original.actions), ("day", (original.power,))):
        if key in block and original.special and any(each and not each.does for each in own):
            raise block.error(key, f'a card like the {original.name} cannot have another "{key}".')
    if not original.special:
        # The pack's call belongs to every wolf already.
        original = replace(original, call=None, lines={}, module="")
    card, named = blank.id, (Role(each, blank.origin, name, name) for each, name in others.names.items())
    copy = Renaming([(original, blank)], named).role(original)
    lines = {card + key.removeprefix(original.id): text for key, text in copy.lines.items()}
    return replace(
        copy,
        id=card,
        origin=blank.origin,
        name=blank.name,
        plural=blank.plural,
        short="",
        gender=blank.gender,
        articles=blank.articles,
        special=True,
        call=copy.call and copied_call(copy.call, original.id, card),
        power=copy.power and replace(copy.power, verb=card),
        ending=copy.ending and replace(copy.ending, id=card),
        lines={key: text for key, text in lines.items() if key != f"{card}.called"},
    )


def _with_verbs_apart(role: Role) -> Role:
    """A card's id is the word of its power, and so cannot be that of its choice at night too."""
    if not (role.call and role.power and role.power.verb == role.actions[0].verb):
        return role
    return replace(
        role, call=replace(role.call, actions=(replace(role.actions[0], verb=f"{role.id}_night"),))
    )


def _lines(role: Role, original: Role, others: References) -> Lines:
    """A copy keeps the original's lines for whatever it does in the same way."""
    defaults, before = (
        wording.default_lines(each, others.names, others.language) for each in (role, original)
    )
    kept = {key: text for key, text in original.lines.items() if defaults.get(key) == before.get(key)}
    return wording.overlaid(defaults, kept)


def _with_doings(role: Role, entry: Entry, language: LanguageFolder) -> Role:
    block = entry.block
    if "side" in block:
        role = replace(role, wolf=block.word("side", _SIDES) == "wolf")
    if "seen_as" in block:
        role = replace(role, seen_as_wolf=block.word("seen_as", _SIDES) == "wolf")
    if "day" in block:
        role = replace(role, power=wording.with_default_words(_day(entry, role), role, language))
    if "survives" in block:
        role = replace(role, survival=_survival(block))
    if "wins_alone" in block:
        feat = block.choice("wins_alone", Feat)
        ending = Ending(role.id, _RANKS[feat], absolute=feat is not Feat.LAST_LIVING)
        role = replace(role, feat=feat, ending=ending, wins_with=Camp.NOBODY)
    if role.wolf and role.survival and role.survival.then is Aftermath.JOINS_WOLVES:
        raise block.error("survives", 'a wolf cannot join the wolves. Write "side: village".')
    if not role.wolf and "night" not in block and any(each.whom is Whom.NON_WOLVES for each in role.actions):
        raise block.error("side", 'only a wolf can do what this card does. Write "side: wolf".')
    return replace(
        role,
        votes=block.count("votes", role.votes, MAX_VOTES),
        wins_with=block.choice("wins_with", Camp, role.wins_with),
    )


def _day(entry: Entry, role: Role) -> Power:
    source, words = entry.block.source, entry.words
    block = Block.or_value(source, entry.block["day"], ("does", "uses"), "a power by day", "does: kill")
    does = block.choice("does", DayDeed)
    if does is DayDeed.SHOW and "uses" in block:
        raise block.error("uses", 'a card is shown once. Take "uses" out.')
    return Power(
        role.id,
        When.ANY,
        Takes.PLAYER if does is DayDeed.KILL else Takes.NOTHING,
        words.text("label"),
        words.texts("wordings"),
        words.texts("deeds"),
        does,
        uses=block.count("uses", 1, MAX_USES),
    )


def _survival(entry: Block) -> Survival:
    block = Block.or_value(
        entry.source, entry["survives"], ("what", "times", "then"), "survives", "what: attack"
    )
    return Survival(
        block.choice("what", Peril),
        block.count("times", 1, MAX_USES),
        block.choice("then", Aftermath, Aftermath.NOTHING),
    )


def _limits(entry: Block, role: Role, others: References, built_in: bool) -> DeckLimits:
    usual = role.limits
    fellows = any(action.does is Deed.MEET and action.finds == role.id for action in role.actions)
    single = bool(role.power or role.ending or role.module)
    if fellows and usual.most == 1:
        usual = replace(usual, fewest=2, most=MAX_COPIES, spare=False)
    elif single and not fellows:
        usual = replace(usual, fewest=1, most=1)
    keys = _LIMITS + (("draws", "clashes") if built_in else ())
    node = entry["limits"] if "limits" in entry else Text(entry.line, "")
    block = Block(entry.source, node, keys, "limits", "most: 3")
    fewest = block.count("fewest", usual.fewest, MAX_COPIES)
    most = block.count("most", usual.most if usual.most >= fewest else MAX_COPIES, MAX_COPIES, least=fewest)
    if single and most > 1:
        raise block.error(
            "most", f'a card that does this comes once in a deck. Make another with "like: {role.id}".'
        )
    if fellows and most == 1:
        raise block.error("most", 'one card cannot meet itself. Allow more, or say whom it "finds".')
    found = (action.finds for action in role.actions if action.finds not in ("", role.id))
    return DeckLimits(
        fewest,
        most,
        block.flag("spare", usual.spare and fewest == 1),
        tuple(dict.fromkeys((*others.cards(block, "needs", usual.needs), *found))),
        block.flag("draws"),
        others.cards(block, "clashes", usual.clashes),
    )


def _with_module(role: Role, entry: Entry, others: References) -> Role:
    """The keys that only `roles.yaml` may have."""
    block = entry.block
    if "power" in block:
        power = Block(block.source, block["power"], _POWER_KEYS, "a power", "when: any")
        role = replace(role, power=_power(power, entry.words, role))
    if "ending" in block:
        ending = Block(block.source, block["ending"], ("id", "rank"), "an ending", "rank: 30")
        role = replace(role, ending=Ending(ending.text("id", role.id), ending.count("rank", 50, 99)))
    if block.flag("plain"):
        role = replace(role, special=False, limits=replace(role.limits, most=2 * MAX_COPIES))
    return replace(
        role,
        unique=block.flag("unique"),
        heir_of=others.card(block["heir_of"], "heir_of") if "heir_of" in block else "",
        plea=block.count("plea", 0, 4),
        clock=block.count("clock", 0, 600),
    )


def _power(block: Block, words: Block, role: Role) -> Power:
    if "label" not in words:
        raise words.error("label", 'this power has no "label".')
    return Power(
        verb=block.text("verb", role.id),
        when=block.choice("when", When),
        takes=block.choice("takes", Takes, Takes.NOTHING),
        label=words.text("label"),
        wordings=words.texts("wordings"),
        deeds=words.texts("deeds"),
        key=block.text("key"),
        call=block.text("call"),
        out=block.flag("out"),
        uses=0 if block.flag("again") else 1,
        self=block.flag("self"),
    )
