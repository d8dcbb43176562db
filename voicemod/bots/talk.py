"""What the whole table has seen and heard, and whom that makes it suspect. It holds no secret."""

from collections.abc import Collection

from voicemod.base.mechanics import Aftermath, Deed, Peril
from voicemod.game.board import Board
from voicemod.game.events import Event
from voicemod.protocol.guests import Seat

# Each of these multiplies the odds that a player is a wolf.
CERTAIN = 60.0
_DISPUTED, _UNDISPUTED = 4.0, 0.2
_SHOWN, _SHOWN_BUT_CONVERTIBLE = 0.02, 0.3
_VOTED = {(True, True): 0.6, (True, False): 2.0, (False, True): 1.15, (False, False): 0.7}
"""By whether the accused proved to be a wolf, and whether the voter said guilty."""

_TRUST_IN_SOLE_CLAIM = 0.9


class Talk:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.claims: dict[Seat, str] = {}
        self.reports: dict[Seat, dict[Seat, bool]] = {}
        """Who has said of whom that they are, or are not, a wolf."""
        self.survivors: set[Seat] = set()
        """Convicted and still here with no excuse, as only a wolf can be."""
        self._wolves_dealt = sum(board.table.roles[card].wolf for card in board.table.deck)
        self._converts = any(board.table.roles[card].does(Deed.CONVERT) for card in board.table.deck)
        sighted = [
            role.id
            for role in board.table.in_play
            if any(each.answer and not each.finds for each in role.actions)
        ]
        self.seers = {card for each in sighted for card in board.table.succession(each)}
        """The cards that can see a wolf."""
        self._only_wolves_survive = all(
            role.wolf or role.survival.then is Aftermath.JOINS_WOLVES
            for role in board.table.in_play
            if role.survival and role.survival.what is Peril.CONVICTION
        )
        self._record = dict.fromkeys(board.table.seats, 1.0)
        self._votes: dict[Seat, list[tuple[Collection[Seat], Collection[Seat]]]] = {}
        self._convict: Seat | None = None
        self._odds: dict[Seat, float] = {}
        self._total = 0.0

    def hear(self, event: Event) -> None:
        match event.key:
            case "claimed":
                # A Copycat's echoes mean nothing once the table knows who makes them.
                if self.claims.get(event.seats[0]) != "copycat":
                    self.claims[event.seats[0]] = event.card
            case "actress.used":
                self.claims.pop(event.seats[0], None)
                self.reports.pop(event.seats[0], None)
            case "vote.convicted":
                self._convict = event.seats[0]
            case "survivor.hidden" | "survivor.shown" if event.seats[0] == self._convict:
                self.survivors.update(event.seats * self._only_wolves_survive)
            case "day.begins":
                self._convict = None
            case "reveal.card_wolf" | "reveal.card_village" | "reveal.wolf" | "reveal.village":
                self._judge_votes_on(event.seats[0])
            case "nominated" | "seconded" | "trial.begins":
                return
        self._odds = {}

    def report(self, speaker: Seat, target: Seat, wolf: bool) -> None:
        self.reports.setdefault(speaker, {})[target] = wolf
        self._odds = {}

    def see_hands(self, accused: Seat, guilty: Collection[Seat]) -> None:
        self._votes.setdefault(accused, []).append((self.board.living - {accused}, guilty))

    def _judge_votes_on(self, accused: Seat) -> None:
        wolf = self.board.told_wolf[accused]
        for voters, guilty in self._votes.pop(accused, ()):
            for voter in voters:
                self._record[voter] *= _VOTED[wolf, voter in guilty]

    @property
    def wolves_left(self) -> int:
        return max(1, self._wolves_dealt - sum(self.board.told_wolf.values()))

    def claimants(self, card: str) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed == card]

    def is_proven(self, seat: Seat) -> bool:
        """Whether the table has seen the card that this player holds now."""
        return self.board.shown.get(seat, "actress") != "actress"

    def _is_a_shown_wolf(self, seat: Seat) -> bool:
        return self.board.table.roles[self.board.shown[seat]].wolf

    def is_liar(self, seat: Seat) -> bool:
        told = self.board.told_wolf
        if told.get(seat) or not self.board.possibly_held(self.claims[seat], seat):
            return True
        # An old "no wolf" may have been true when it was said.
        return any(
            told.get(target, wolf) != wolf and (wolf or not self._converts)
            for target, wolf in self.reports.get(seat, {}).items()
        )

    def trust(self, seat: Seat) -> float:
        """The chance that this player's claim is true."""
        if self.is_liar(seat):
            return 0.0
        if self.is_proven(seat) or seat in self.board.told_wolf:
            return 1.0
        rivals = sum(not self.is_liar(other) for other in self.claimants(self.claims[seat]))
        return _TRUST_IN_SOLE_CLAIM * min(1, max(1, self.board.table.deck.count(self.claims[seat])) / rivals)

    @property
    def odds(self) -> dict[Seat, float]:
        """For each living player, how suspect they are. One about whom nothing is known has 1."""
        if not self._odds:
            self._weigh()
        return self._odds

    def standing(self, seat: Seat, judge: Seat) -> float:
        """How suspect a player is beside the average of the rest, leaving out the one who asks."""
        odds = self._odds or self.odds
        others = len(odds) - 2
        return odds[seat] * others / (self._total - odds[seat] - odds[judge]) if others > 0 else CERTAIN

    def _weigh(self) -> None:
        board = self.board
        odds = {seat: self._record[seat] for seat in sorted(board.living)}
        for seat in self.claims:
            if seat not in odds and seat not in self.reports:
                continue
            trust = self.trust(seat)
            if seat in odds and not self.is_proven(seat):
                odds[seat] *= CERTAIN if not trust else _UNDISPUTED if trust > 0.5 else _DISPUTED
            for target, wolf in self.reports.get(seat, {}).items():
                if target in odds:
                    odds[target] *= 1 + CERTAIN * trust**4 if wolf else 1 - trust * (1 - _SHOWN)
        for seat in filter(self.is_proven, board.living.intersection(board.shown)):
            innocent = _SHOWN_BUT_CONVERTIBLE if self._converts else _SHOWN
            odds[seat] *= CERTAIN if self._is_a_shown_wolf(seat) else innocent
        for seat in self.survivors & board.living:
            odds[seat] = CERTAIN * 2
        self._odds, self._total = odds, sum(odds.values())
