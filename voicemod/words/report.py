"""A replayed game, as data and as a story."""

from collections.abc import Iterable, Sequence

from voicemod.game.board import Phase
from voicemod.game.replay import Replay
from voicemod.protocol.guests import Seat
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script


def report(replay: Replay, script: Script) -> dict[str, object]:
    game, board, table = replay.game, replay.game.board, replay.game.table
    narrator = Narrator(script, table)
    public: list[str] = []
    private: dict[str, list[str]] = {guest.name: [] for guest in table.guests}
    for event in replay.events:
        if event.public:
            public += [line.text for line in narrator.lines(event)]
        for seat in event.audience:
            private[table.name(seat)] += [line.text for line in narrator.lines(event)]

    def names(seats: Iterable[Seat]) -> list[str]:
        return [table.name(seat) for seat in sorted(seats)]

    singer = None if board.phase in (Phase.NIGHT, Phase.OVER) else board.day.singer
    return {
        "phase": board.phase.value,
        "round": board.round,
        "out": names(board.out),
        "wolves": names(game.wolves),
        "ending": board.ending,
        "winners": names(board.winners),
        "refused": list(replay.refused),
        "calls": [list(calls) for calls in replay.calls],
        "answers": [[table.name(asker), table.name(whom), truth] for asker, whom, truth in game.answers],
        "shown": {table.name(seat): card for seat, card in sorted(board.shown.items())},
        "enthralled": table.name(singer) if singer and singer in board.living else None,
        "breaches": names(game.breaches),
        "public": public,
        "private": private,
    }


def story(replay: Replay, moves: Sequence[str], script: Script) -> list[str]:
    """The public lines, with the private ones indented among them, and then the refused moves."""
    table = replay.game.table
    narrator, fill = Narrator(script, table), script.language.fill
    words = script.language.words("terminal.yaml")
    lines: list[str] = []
    for event in replay.events:
        if event.public or event.audience:
            names = ", ".join(map(table.name, event.audience))
            to = "" if event.public else f"    {fill(words['replay.to'], names=names)} "
            lines += [to + line.text for line in narrator.lines(event)]
    return lines + [
        fill(
            words["replay.refused"],
            n=number,
            move=repr(moves[number - 1]),
            why=narrator.text(f"refused.{reason}"),
        )
        for number, reason in replay.refused.items()
    ]
