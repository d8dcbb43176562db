"""Seeded games with any allowed deck, in which allowed, refused and garbled moves are mixed."""

from contextlib import suppress
from random import Random

from voicemod.base.catalogue import Takes, When
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game import setup
from voicemod.game.board import Phase
from voicemod.game.game import Game
from voicemod.game.moves import Refused
from voicemod.game.notation import parse
from voicemod.game.table import Deal, Reveal, Rules, Table
from voicemod.protocol.guests import Guest

NAMES = (
    *("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena", "Max", "Nia"),
    *("Otto", "Pia", "Quinn", "Rosa", "Sam", "Tess", "Uma", "Vic", "Wes", "Xena", "Yuri", "Zoe", "Abel"),
    *("Bea", "Carl", "Dora"),
)
SPECIALS = [card for card, role in BUILT_IN.items() if role.special]
COURT = {
    Phase.DAY: ["nominate", "second"] * 4 + ["claim", "lapse", "leave", "dusk"],
    Phase.TRIAL: ["vote"] * 4 + ["hands", "claim", "lapse"],
    Phase.SHOT: [],
}
VERBS = [*BUILT_IN.calls, *BUILT_IN.powers, "dawn", *COURT[Phase.DAY], "vote", "hands"]
JUNK = ("0", "99", "-1", "Zed", "'", "''", "audit", "²")


def random_deal(dice, players=None, including=()):
    """Mostly a small table, where cards meet each other soonest."""
    for _ in range(10_000):
        size = players or dice.choice((5, 6, 7, 8, 9, 12, dice.randint(setup.FEWEST, setup.MOST)))
        wished = [*including, *dice.sample(SPECIALS, dice.randint(1, min(size, len(SPECIALS))))]
        cards = list(dict.fromkeys(c for card in wished for c in (card, *BUILT_IN[card].limits.needs)))[:size]
        cards += dice.choices(("villager", "werewolf"), (3, 1), k=size - len(cards))
        dice.shuffle(cards)
        free = [card for card in BUILT_IN if card not in cards or card not in SPECIALS]
        spare = tuple(dice.sample(free, dice.randint(1, 2))) if "actress" in cards else ()
        rules = Rules(dice.choice(list(Reveal)), dice.random() < 0.7)
        table = Table(tuple(map(Guest, NAMES[:size])), tuple(cards), spare, rules)
        if set(including) <= set(cards) and not setup.refusals(table):
            return Deal(table, tuple(cards), spare)
    raise ValueError(f"no deck for {players} players can hold {including}")


def _verb(game, dice):
    board = game.board
    if dice.random() < 0.1:
        return dice.choice(VERBS)
    powers = [
        v
        for v, role in BUILT_IN.powers.items()
        if role.id in game.holders and board.is_time_for(role.power.when)
    ]
    if board.phase is not Phase.NIGHT:
        return dice.choice(COURT.get(board.phase, VERBS) + powers)
    if powers and dice.random() < 0.1:
        return dice.choice(powers)
    return dice.choice([*board.ahead[:1] * 6, *board.ahead[1:3], "dawn"])


def _words(game, dice, verb):
    living = sorted(game.board.living) or [1]

    def players(count):
        seats = dice.choices(living if dice.random() < 0.9 else game.table.seats, k=count)
        return [game.table.name(seat) for seat in seats]

    if verb in BUILT_IN.powers:
        power = BUILT_IN.powers[verb].power
        words = players(power.when.names_user + power.takes.players)
        if power.when.names_user and verb in game.holders and dice.random() < 0.8:
            words[0] = game.table.name(game.holders[verb])
        if power.when is When.SHOT and dice.random() < 0.2:
            return []
        return words + ["Q"] * (power.takes is Takes.LETTER)
    if verb in BUILT_IN.calls:
        return players(BUILT_IN.calls[verb].call.takes.players)
    if verb in ("vote", "hands"):
        guilty = dice.sample(living, dice.choice((len(living), len(living) // 2, len(living) // 2 + 1)))
        named = guilty if verb == "vote" else [seat for seat in guilty if seat in game.board.weights]
        words = [len(guilty)] * (verb == "hands") + [game.table.name(seat) for seat in named]
        sides = [(seat in living, seat in game.wolves) for seat in game.table.seats]
        books = [sides.count((alive, wolf)) for alive in (False, True) for wolf in (False, True)]
        return words + dice.choice(([], [], ["audit", *books], ["audit", 1, 1, 1, 1]))
    if verb == "claim":
        return [*players(1), dice.choice(("seer", "villager", dice.choice(SPECIALS)))]
    return players({"nominate": 2, "second": dice.choice((1, 1, 2)), "leave": 1}.get(verb, 0))


def random_move(game, dice):
    """A written move that is allowed about half the time."""
    verb = _verb(game, dice)
    words = [verb, *map(str, _words(game, dice, verb))]
    if dice.random() < 0.05:
        place = dice.randint(1, len(words))
        words[place : place + dice.randint(0, 1)] = dice.sample(JUNK, dice.randint(0, 1))
    return " ".join(words)


def random_game(seed, players=None, including=(), most_moves=400):
    """A deal and its written moves, up to the end or `most_moves`. `play_out` sorts out the refused ones."""
    dice = Random(seed)
    deal = random_deal(dice, players, including)
    game, moves = Game(deal), []
    while game.board.phase is not Phase.OVER and len(moves) < most_moves:
        moves.append(random_move(game, dice))
        with suppress(Refused):
            game.apply(parse(deal.table, moves[-1]))
    return deal, moves
