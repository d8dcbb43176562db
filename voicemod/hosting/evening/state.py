"""All that an evening keeps from game to game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from voicemod.base.text import fold
from voicemod.conductor.closing import is_over
from voicemod.files.settings import Settings
from voicemod.game.records import History
from voicemod.hosting.evening import options
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.scores import leavers, points_for
from voicemod.protocol.evening import EveningView, Score
from voicemod.protocol.guests import Guest


class Standing(StrEnum):
    SEATED = "seated"
    WAITING = "waiting"
    """For the host to give them a seat."""
    AWAY = "away"


@dataclass(frozen=True)
class Member:
    """One person, whatever they are called. No two who are present share a name, but one who is away may."""

    id: int
    guest: Guest
    standing: Standing = Standing.SEATED
    phone: str = ""
    """The hash of their phone's token."""

    @property
    def name(self) -> str:
        return self.guest.name


@dataclass(frozen=True)
class GameResult:
    journal: str
    """Its file's name."""
    players: tuple[int, ...]
    """The members' ids, in seat order."""
    points: tuple[int, ...] | None = None
    """In the same order. `None` while the game can go on, and empty if it was given up."""


@dataclass(frozen=True)
class Fit:
    """How the next game is made to fit the minutes that the host has."""

    changes: Mapping[str, str]
    """To settings, house rules and the deck's style."""
    minutes: int
    """Within which four games in five then end."""


@dataclass(frozen=True)
class Evening:
    """It holds no deal, and nothing of a game that could go on."""

    members: tuple[Member, ...] = ()
    """Those who are seated come in seat order."""
    cards: Lineup = field(default_factory=Lineup)
    """Without its guests."""
    options: Mapping[str, str] = field(default_factory=dict)
    """What the host has set tonight, over `usual`."""
    usual: Settings = field(default_factory=Settings)
    """The settings file and the flags, as they were at the latest start."""
    games: tuple[GameResult, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    """What devices keep, such as the phones' port."""
    sources: Mapping[str, str] = field(default_factory=dict)
    """A digest of each file's table as it was last read, which tells when the host has edited that file."""
    own_cards: Mapping[str, Any] = field(default_factory=dict)
    """The entries of the cards that came with a game file."""
    hosted: bool = False
    """It is set up from the host's page or the pad, and not by questions in the terminal."""
    ended: bool = False
    fit: Fit | None = None
    """It is worked out from the rest, and not saved."""

    def having_standing(self, *standings: Standing) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.standing in standings)

    @cached_property
    def seated(self) -> tuple[Member, ...]:
        return self.having_standing(Standing.SEATED)

    @property
    def present(self) -> tuple[Member, ...]:
        return self.having_standing(Standing.SEATED, Standing.WAITING)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.seated)

    @cached_property
    def lineup(self) -> Lineup:
        guests = tuple(member.guest for member in self.seated)
        return replace(self.cards, guests=guests, turn=len(self.results), haste=self._haste)

    @property
    def _haste(self) -> Mapping[str, str]:
        return self.fit.changes if self.fit else {}

    @cached_property
    def settings(self) -> Settings:
        settings = self.usual
        for key, value in {**self._haste, **self.options}.items():
            if hasattr(settings, key):
                settings = settings.having(key, value)
        return settings

    def is_on(self, key: str) -> bool:
        return self.options.get(key) == options.ON

    def having(self, key: str, value: str) -> Self:
        return replace(self, options={**self.options, key: value})

    def with_cards(self, lineup: Lineup) -> Self:
        return replace(self, cards=replace(lineup, guests=(), turn=0, haste={}))

    def who_left(self, name: str) -> Member | None:
        """The latest of that name to have gone."""
        gone = reversed(self.having_standing(Standing.AWAY))
        return next((member for member in gone if fold(member.name) == fold(name)), None)

    def newcomer(self, guest: Guest) -> Member:
        return Member(max((member.id for member in self.members), default=0) + 1, guest)

    def changing(self, *changed: Member) -> Self:
        """Each keeps their place."""
        by_id = {member.id: member for member in changed}
        return replace(self, members=tuple(by_id.get(member.id, member) for member in self.members))

    def appending(self, *members: Member) -> Self:
        """They come last, whether or not they were members before."""
        ids = {member.id for member in members}
        return replace(self, members=(*(each for each in self.members if each.id not in ids), *members))

    def sending_away(self, members: Iterable[Member]) -> Self:
        return self.appending(*(replace(member, standing=Standing.AWAY) for member in members))

    def seating(self, guests: Iterable[Guest]) -> Self:
        """Just these, in this order. A file has only names, so a known name is taken for the known guest."""
        evening = self.sending_away(self.present)
        for guest in guests:
            known = evening.who_left(guest.name) or evening.newcomer(guest)
            evening = evening.appending(replace(known, guest=guest, standing=Standing.SEATED))
        return evening

    def game(self, journal: str) -> GameResult | None:
        return next((game for game in reversed(self.games) if game.journal == journal), None)

    def after(self, journal: str, history: History) -> Self:
        """With that game's points, once it is over for good, and only once. Whoever left in it is away."""
        game = self.game(journal)
        if not game or game.points is not None or not is_over(history):
            return self
        done = replace(game, points=points_for(history))
        gone = {game.players[seat - 1] for seat in leavers(history)} if game is self.games[-1] else set()
        evening = replace(self, games=tuple(done if each is game else each for each in self.games))
        return evening.sending_away(member for member in self.seated if member.id in gone)

    @property
    def results(self) -> list[dict[int, int]]:
        """For each game that had an ending, the points by member."""
        return [dict(zip(game.players, game.points, strict=True)) for game in self.games if game.points]

    @cached_property
    def view(self) -> EveningView:
        """Those who have played and gone home stay among the scores."""
        results, away = self.results, self.having_standing(Standing.AWAY)
        played = [member for member in away if any(member.id in game for game in results)]
        scores = [
            Score(m.name, sum(game.get(m.id, 0) for game in results), results[-1].get(m.id, 0), m in away)
            for m in ((*self.seated, *played) if results else ())
        ]
        return EveningView(
            self.names,
            tuple(member.name for member in self.having_standing(Standing.WAITING)),
            tuple(sorted(scores, key=lambda score: -score.points)),
            len(results),
            {member.name: member.phone for member in self.present if member.phone},
            {member.phone: member.name for member in away if member.phone},
        )
