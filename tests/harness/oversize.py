"""Game files that are past a limit, each with what its refusal must say."""

from voicemod.files.gamefile import MAX_MOVES
from voicemod.files.roster import MAX_NAME

TABLE = "players: [Ana, Ben, Cleo, Dev, Eli, Fay]\nseed: 1\n"
UNFOLDING = "about:\n- &a0 [x, x, x, x, x]\n" + "".join(
    f"- &a{n + 1} [{f'*a{n}, ' * 5}]\n" for n in range(15)
)
PAST = {
    "size": (TABLE + "#" * 2_000_000, "limit of 2 MB"),
    "brackets": (TABLE + "about: " + "[" * 1_000_000, "limit of 20 levels"),
    "dashes": (TABLE + "about:\n" + "- " * 500_000, "limit of 20 levels"),
    "unfolding aliases": (TABLE + UNFOLDING, "limit of 100,000"),
    "many aliases": (TABLE + "moves: [&m dawn" + ", *m" * 101 + "]", "limit of 100\\."),
    "an alias in itself": (TABLE + "about: &a [*a]", "refers to nothing"),
    "values": (TABLE + "about: [" + "a," * 900_000 + "]", "limit of 100,000"),
    "name": (TABLE.replace("Ana", "A" * (MAX_NAME + 1)), "limit of 80 characters"),
    "accents": (TABLE.replace("Ana", "A" + "\u0301\u0316" * 400_000), "limit of 80 characters"),
    "names": (f"players: {[f'P{n}' for n in range(20_000)]}", "limit of 500"),
    "nicknames": (TABLE + f"aliases: {{Ana: {list('abcdefghijk')}}}", "limit of 10\\."),
    "moves": (TABLE + "moves:\n" + "- dusk\n" * (MAX_MOVES + 1), "limit of 50,000"),
    "one move": (TABLE + "moves:\n- vote" + " Ana" * 400_000, "limit of 4,000"),
    "cards": (TABLE + "deck: " + "ai," * 600_000, "limit of 500"),
    "listed cards": (TABLE + "deck: [" + "ai," * 99_000 + "]", "limit of 500"),
    "guest list": ("players: |\n" + "  a\n" * 400_000, "limit of 200,000"),
}
