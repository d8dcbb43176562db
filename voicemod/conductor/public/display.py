"""The seats and the title as screens show them, drawn from the board."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from voicemod.game.board import Board, Phase
from voicemod.protocol.guests import Seat
from voicemod.protocol.translatable import concatenated
from voicemod.protocol.views import Chair, Scene
from voicemod.words.narrator import Narrator


class BoardDisplay:
    """It is updated after a move has been told, so that the screens never run ahead of the voice."""

    def __init__(self, narrator: Narrator, scene: Scene) -> None:
        self._narrator = narrator
        self.ballots: Mapping[Seat, bool] = {}
        """The day keeps it up to date."""
        self.dealt = False
        """A phone that has a seat can see a card."""
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        """The bare seats, for before the game or after one that was given up."""
        table = self._narrator.table
        self.scene, self.title = scene, self._narrator.text(f"title.{scene}")
        self.chairs = tuple(Chair(seat, table.name(seat)) for seat in table.seats)
        self.winners: tuple[Seat, ...] = ()
        cards = Counter(table.deck if len(table.deck) == len(table.guests) else ())
        self.deck = tuple(self._narrator.card_name(card, count) for card, count in cards.items())

    @property
    def living(self) -> frozenset[Seat]:
        """As far as the table has been told."""
        return frozenset(chair.seat for chair in self.chairs if chair.living)

    def show_points(self, points: Mapping[str, int]) -> None:
        """For between games. They are by name."""
        self.chairs = tuple(
            replace(chair, card=self._narrator.text("mark.points", numbers=(points[chair.name],)))
            if chair.name in points
            else chair
            for chair in self.chairs
        )

    def show_daylight(self, day: int) -> None:
        """The seats stay as they were, for the night's victims have yet to be named."""
        self.scene, self.title = Scene.DAY, self._narrator.text("title.day", numbers=(day,))

    def show_cards(self, cards: Mapping[Seat, str], wolves: Collection[Seat]) -> None:
        """For after the end."""
        self.chairs = tuple(
            replace(
                chair,
                card=self._narrator.card_name(cards[chair.seat]),
                drawing=cards[chair.seat],
                tags=(*chair.tags, *(["wolf"] if chair.seat in wolves and "wolf" not in chair.tags else [])),
            )
            for chair in self.chairs
        )

    def post(self, board: Board, *, ballots_open: bool = False) -> None:
        self.scene, self.title = Scene(board.phase), title_of(self._narrator, board)
        self.chairs = _chairs(self._narrator, board, self.ballots, ballots_open)
        self.winners = tuple(sorted(board.winners))


def _chairs(
    narrator: Narrator, board: Board, ballots: Mapping[Seat, bool], ballots_open: bool
) -> tuple[Chair, ...]:
    def card(seat: Seat) -> str:
        words = [narrator.card_name(board.shown[seat])] if seat in board.shown else []
        wolf = board.told_wolf.get(seat)
        if wolf is not None and not (words and board.table.roles[board.shown[seat]].wolf == wolf):
            words.append(narrator.text("side.wolf" if wolf else "side.village"))
        return concatenated(", ", words)

    def marks(seat: Seat) -> Iterator[str]:
        day, playing = board.day, seat in board.living and board.phase is not Phase.OVER
        if seat in board.winners:
            yield "winner"
        if not playing:
            return
        if seat == day.accused:
            yield "accused"
        if any(seat == nominee for _, nominee in day.nominations):
            yield "nominated"
        if seat == day.singer:
            yield "sings"
        if seat in board.weights:
            yield "weight"
        if seat in ballots and board.phase is Phase.TRIAL:
            # Hands go up together, so a ballot stays folded until the vote is called.
            yield ("guilty" if ballots[seat] else "spare") if ballots_open else "voted"

    return tuple(
        Chair(
            seat,
            board.table.name(seat),
            seat in board.living,
            card(seat),
            tuple(narrator.text(f"mark.{mark}", numbers=(board.weight(seat),)) for mark in marks(seat)),
            drawing=board.shown.get(seat, ""),
            tags=(*marks(seat), *["wolf"] * board.told_wolf.get(seat, False)),
        )
        for seat in board.table.seats
    )


def title_of(narrator: Narrator, board: Board) -> str:
    if not board.winners:
        return narrator.text(f"title.{board.phase}", board.day.accused or 1, numbers=(board.round,))
    key = f"title.won.{board.ending}"
    return narrator.text(key if key in narrator.script.lines else "title.won", *sorted(board.winners))
