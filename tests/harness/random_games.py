"""Seeded games with any allowed deck, in which allowed, refused and garbled moves are mixed."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from voicemod.base.catalogue import Takes, When
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game import setup
from voicemod.game.board import Phase
from voicemod.game.game import Game
from voicemod.game.moves import Refused
from voicemod.game.notation import parse
from voicemod.game.table import Deal, Reveal, Rules, Start, Table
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
JUNK = ("0", "99", "-1", "Zed", "'", "''", "audit", "²")


def verbs_of(roles):
    return [*roles.calls, *roles.actions, *roles.powers, "dawn", *COURT[Phase.DAY], "vote", "hands"]


def random_rules(dice):
    rules = Rules(dice.choice(list(Reveal)), dice.random() < 0.7)
    if dice.random() < 0.6:
        return rules
    failed_trials = dice.choice((1, 2, 3, dice.randint(1, 9)))
    return replace(
        rules, parity=dice.random() < 0.5, start=dice.choice(list(Start)), failed_trials=failed_trials
    )


def random_deal(dice, players=None, including=(), roles=BUILT_IN):
    """Mostly a small table, where cards meet each other soonest."""
    specials = [card for card, role in roles.items() if role.special]
    for _ in range(10_000):
        size = players or dice.choice((5, 6, 7, 8, 9, 12, dice.randint(setup.FEWEST, setup.MOST)))
        wished = [*including, *dice.sample(specials, dice.randint(1, min(size, len(specials))))]
        kinds = dict.fromkeys(c for card in wished for c in (card, *roles[card].limits.needs))
        cards = [card for card in kinds for _ in range(_copies(dice, roles[card].limits))][:size]
        cards += dice.choices(("villager", "werewolf"), (3, 1), k=size - len(cards))
        dice.shuffle(cards)
        free = [card for card in roles if card not in cards or roles[card].limits.most > 1]
        spare = tuple(dice.sample(free, dice.randint(1, 2))) if "actress" in cards else ()
        table = Table(tuple(map(Guest, NAMES[:size])), tuple(cards), spare, random_rules(dice), roles)
        if set(including) <= set(cards) and not setup.refusals(table):
            return Deal(table, tuple(cards), spare)
    raise ValueError(f"no deck for {players} players can hold {including}")


def _copies(dice, limits):
    return dice.randint(limits.fewest, min(limits.most, limits.fewest + 1))


def _verb(game, dice):
    board, roles = game.board, game.roles
    if dice.random() < 0.1 or board.phase is Phase.OVER:
        return dice.choice(verbs_of(roles))
    powers = [
        v
        for v, role in roles.powers.items()
        if role.id in game.holders and board.is_time_for(role.power.when)
    ]
    if board.phase is not Phase.NIGHT:
        return dice.choice(COURT[board.phase] + powers)
    if powers and dice.random() < 0.1:
        return dice.choice(powers)
    call = dice.choice([*board.ahead[:1] * 6, *board.ahead[1:3], None])
    return dice.choice(roles.calls[call].actions).verb if call else "dawn"


def _words(game, dice, verb):
    living = sorted(game.board.living) or [1]

    def players(count):
        seats = dice.choices(living if dice.random() < 0.9 else game.table.seats, k=count)
        return [game.table.name(seat) for seat in seats]

    if verb in game.roles.powers:
        power = game.roles.powers[verb].power
        words = players(power.when.names_user + power.takes.players)
        if power.when.names_user and verb in game.holders and dice.random() < 0.8:
            words[0] = game.table.name(game.holders[verb])
        if power.when is When.SHOT and dice.random() < 0.2:
            return []
        return words + ["Q"] * (power.takes is Takes.LETTER)
    if verb in game.roles.actions:
        return players(game.roles.actions[verb][1].takes.players)
    if verb in ("vote", "hands"):
        guilty = dice.sample(living, dice.choice((len(living), len(living) // 2, len(living) // 2 + 1)))
        named = guilty if verb == "vote" else [seat for seat in guilty if seat in game.board.weights]
        words = [len(guilty)] * (verb == "hands") + [game.table.name(seat) for seat in named]
        sides = [(seat in living, seat in game.wolves) for seat in game.table.seats]
        books = [sides.count((alive, wolf)) for alive in (False, True) for wolf in (False, True)]
        return words + dice.choice(([], [], ["audit", *books], ["audit", 1, 1, 1, 1]))
    if verb == "claim":
        return [*players(1), dice.choice(("seer", "villager", dice.choice(list(game.roles))))]
    return players({"nominate": 2, "second": dice.choice((1, 1, 2)), "leave": 1}.get(verb, 0))


def random_move(game, dice):
    """A written move that is allowed about half the time."""
    verb = _verb(game, dice)
    words = [verb, *map(str, _words(game, dice, verb))]
    if dice.random() < 0.05:
        place = dice.randint(1, len(words))
        words[place : place + dice.randint(0, 1)] = dice.sample(JUNK, dice.randint(0, 1))
    return " ".join(words)


def random_game(seed, players=None, including=(), most_moves=400, roles=BUILT_IN):
    """A deal and its written moves, up to the end or `most_moves`. `play_out` sorts out the refused ones."""
    dice = Random(seed)
    deal = random_deal(dice, players, including, roles)
    game, moves = Game(deal), []
    while game.board.phase is not Phase.OVER and len(moves) < most_moves:
        moves.append(random_move(game, dice))
        with suppress(Refused):
            game.apply(parse(deal.table, moves[-1]))
    return deal, moves
