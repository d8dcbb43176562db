"""The conditions under which a line of an answer is said. docs/dev/questions.md lists them.

Each is a method. It gives whether it holds; or every fact for which it does, and the line is said of each.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from voicemod.base.catalogue import Role
from voicemod.base.mechanics import Deed, Nights
from voicemod.conductor.public.answers.record import Fact
from voicemod.game.board import Board, Phase
from voicemod.game.table import Reveal, Start
from voicemod.game.votes import total_weight
from voicemod.protocol.guests import Seat
from voicemod.protocol.translatable import concatenated
from voicemod.words.narrator import Narrator
from voicemod.words.questions.subjects import Inquiry, Period
from voicemod.words.questions.traits import traits_of, traits_of_action

Facts = Iterable[Fact]
_KINDS = ("nominations", "seconds", "claims", "verdicts", "falls", "powers_used", "sang")
"""Tags that list the facts of the record which have them, as far as the question asks for those."""


class Conditions:
    def __init__(self, question: Inquiry, board: Board, record: list[Fact], narrator: Narrator) -> None:
        self._question, self._board, self._record, self._narrator = question, board, record, narrator
        self._table, self._roles = board.table, board.table.roles

    def test(self, condition: str, fact: Fact) -> list[Fact]:
        name, *words = condition.split()
        if name == "not":
            return [] if self.test(" ".join(words), fact) else [fact]
        if name in _KINDS:
            return self._asked_for(name)
        method = getattr(self, f"{name}_", None) or getattr(self, name, None)
        found = method(fact, *words) if method else condition in fact.tags
        if isinstance(found, bool):
            return [fact] if found else []
        return list(found)

    def always(self, fact: Fact) -> bool:
        return True

    then = always

    def one(self, fact: Fact) -> bool:
        return fact.numbers[0] == 1

    # What the question names

    def players(self, fact: Fact) -> Facts:
        return (replace(fact, seats=(seat,), numbers=(seat,)) for seat in self._question.players)

    def named_cards(self, fact: Fact) -> Facts:
        return (replace(fact, card=card) for card in self._question.cards)

    def period(self, fact: Fact) -> Facts:
        return [] if (day := self._day) is None else [replace(fact, round=day)]

    @property
    def _day(self) -> int | None:
        now, question = self._board.round, self._question
        today = now - 1 if self._board.phase is Phase.NIGHT else now
        days = {Period.TODAY: today, Period.YESTERDAY: now - 1, Period.TWO_AGO: now - 2}
        day = question.round if question.period is Period.NUMBERED else days.get(question.period)
        first = 0 if self._table.rules.start is Start.DAY else 1
        return day if day is not None and day >= first else None

    # The table

    def rule(self, fact: Fact, name: str, value: str) -> bool:
        return self._table.rules.written()[name] == value

    def failed_trials(self, fact: Fact) -> Facts:
        return _counted(fact, self._table.rules.failed_trials)

    def is_(self, fact: Fact, trait: str) -> Facts:
        role = self._roles.get(fact.card)
        piles = {"dealt": self._table.deck, "spare": self._table.spare}
        holds = role and (role.id in piles.get(trait, ()) or trait in traits_of(role))
        return [replace(fact, numbers=(role.votes,))] if role and holds else []

    def has(self, fact: Fact, trait: str) -> Facts:
        return (each for role in self._in_play for each in self.is_(replace(fact, card=role.id), trait))

    def all(self, fact: Fact, trait: str) -> Facts:
        cards = {each.card for each in self.has(fact, trait)}
        pile = self._table.deck if trait == "dealt" else self._table.deck + self._table.spare
        return self._listing(fact, [card for card in pile if card in cards])

    def copies(self, fact: Fact) -> Facts:
        return self._listing(fact, [fact.card] * self._table.deck.count(fact.card))

    def in_game(self, fact: Fact) -> bool:
        return not (fact.card and self._table.deck) or any(role.id == fact.card for role in self._in_play)

    def wolf_cards(self, fact: Fact) -> Facts:
        return self._listing(fact, [card for card in self._table.deck if self._roles[card].wolf])

    def pile(self, fact: Fact, name: str) -> Facts:
        cards = Counter(self._table.spare if name == "spare" else self._table.deck).items()
        return (replace(fact, texts={"text": self._narrator.card_name(*each)}) for each in cards)

    def night_order(self, fact: Fact) -> Facts:
        called = sorted((role.call.order, role.id) for role in self._in_play if role.call)
        return self._listing(fact, [card for _, card in called])

    def hidden_survivors(self, fact: Fact) -> bool:
        return sum(bool(self._roles[card].survival) for card in self._table.deck + self._table.spare) > 1

    @property
    def _in_play(self) -> list[Role]:
        return [role for role in self._table.in_play if role.id in self._table.deck + self._table.spare]

    def _listing(self, fact: Fact, cards: list[str]) -> list[Fact]:
        names = concatenated(", ", (self._narrator.card_name(*each) for each in Counter(cards).items()))
        return [replace(fact, numbers=(len(cards),), texts={"cards": names})] if cards else []

    # One card

    def action(self, fact: Fact, *traits: str) -> Facts:
        role = self._roles[fact.card]
        for action in role.actions:
            own = traits_of_action(role, action)
            if role.call and role.call.hunts and not self._table.rules.first_night_kill:
                own = own - {Nights.ALL} | {Nights.LATER}
            if own.issuperset(traits):
                other = self._narrator.a_card(action.finds) if action.finds else ""
                yield replace(fact, numbers=(action.uses,), texts={"other": other})

    def power(self, fact: Fact, when: str) -> bool:
        return bool((power := self._roles[fact.card].power) and power.when == when)

    def power_uses(self, fact: Fact) -> Facts:
        return _counted(fact, power.uses if (power := self._roles[fact.card].power) else 0)

    def survivals(self, fact: Fact) -> Facts:
        return _counted(fact, survival.times if (survival := self._roles[fact.card].survival) else 0)

    def inspected(self, fact: Fact) -> Facts:
        others = [card for card in self._question.cards if not self._roles[card].does(Deed.INSPECT)]
        return [replace(fact, card=card) for card in others or [fact.card]]

    # The players

    def in_(self, fact: Fact) -> bool:
        return fact.seats[0] in self._board.living

    def living(self, fact: Fact) -> Facts:
        return _naming(fact, sorted(self._board.living), len(self._table.seats))

    def gone(self, fact: Fact) -> Facts:
        return _naming(fact, self._board.out)

    def everyone(self, fact: Fact) -> Facts:
        return (replace(fact, seats=(seat,), numbers=(seat,)) for seat in self._table.seats)

    def each(self, fact: Fact) -> Facts:
        """Of those whom the fact names."""
        return (replace(fact, seats=(seat,), numbers=(seat,)) for seat in fact.seats)

    def meant(self, fact: Fact) -> Facts:
        """The players who were named, or else the latest to go out."""
        falls = [each for each in self._record if "falls" in each.tags and self._day in (None, each.round)]
        return list(self.players(fact)) or falls[-1:]

    def shown(self, fact: Fact) -> Facts:
        return [replace(fact, card=card)] if (card := self._board.shown.get(fact.seats[0])) else []

    def told(self, fact: Fact, side: str = "") -> bool:
        wolf = self._board.told_wolf.get(fact.seats[0])
        return wolf is not None and side in ("", "wolf" if wolf else "village")

    def drew(self, fact: Fact) -> bool:
        return fact.seats[0] == self._board.drew

    def holders(self, fact: Fact) -> Facts:
        return (replace(fact, seats=(seat,)) for seat, card in self._board.shown.items() if card == fact.card)

    def unaccounted(self, fact: Fact) -> Facts:
        board = self._board
        gone = Counter(card for seat, card in board.shown.items() if seat not in board.living)
        if board.drew:  # Nobody knows which spare card came in for that one, until it is shown.
            gone.update(role.id for role in self._in_play if role.limits.draws)
        return self._listing(fact, list((Counter(self._table.deck) - gone).elements()))

    def neighbours(self, fact: Fact, among: str = "") -> Facts:
        seat, seats = fact.seats[0], list(self._table.seats)
        ring = seats[seat:] + seats[: seat - 1]
        near = [each for each in ring if not among or each in self._board.living]
        differ = len(near) > 1 and (not among or (near[0], near[-1]) != (ring[0], ring[-1]))
        return [replace(fact, seats=(seat, near[-1], near[0]))] if differ else []

    def heavy_voters(self, fact: Fact) -> Facts:
        heavy = (pair for pair in self._board.weights.items() if pair[0] in self._board.living)
        return (replace(fact, seats=(seat,), numbers=(weight,)) for seat, weight in heavy)

    def unclaimed(self, fact: Fact) -> Facts:
        claimed = {each.seats[0] for each in self._record if "claims" in each.tags}
        return _naming(fact, sorted(self._board.living - claimed))

    def winners(self, fact: Fact) -> Facts:
        return _naming(fact, self._board.winners)

    # The day

    def phase(self, fact: Fact, name: str) -> Facts:
        return [replace(fact, numbers=(self._board.round,))] if self._board.phase == name else []

    def by_day(self, fact: Fact) -> Facts:
        return [each for name in (Phase.DAY, Phase.TRIAL, Phase.SHOT) for each in self.phase(fact, name)]

    def nominees(self, fact: Fact) -> Facts:
        for pair in self._board.day.nominations:
            yield Fact(frozenset(["by_player"] if pair[0] else []), tuple(filter(None, pair)))

    def nominee(self, fact: Fact) -> Facts:
        return (replace(fact, seats=(nominee,)) for _, nominee in self._board.day.nominations)

    def accused(self, fact: Fact) -> Facts:
        return _naming(fact, list(filter(None, [self._board.day.accused])))

    def shooter(self, fact: Fact) -> Facts:
        return _naming(fact, list(filter(None, [self._board.shooter])))

    def singer(self, fact: Fact) -> Facts:
        return _naming(fact, list(self._board.living & {self._board.day.singer or 0}))

    def majority(self, fact: Fact) -> Facts:
        total = total_weight(self._board)
        return [replace(fact, numbers=(total // 2 + 1, total))]

    def trials_left(self, fact: Fact) -> Facts:
        asked = self.by_day(fact) and self._day in (None, self._board.round) and not self._question.players
        return _counted(fact, self._table.rules.failed_trials - self._board.day.failures if asked else 0)

    def wolves_found(self, fact: Fact) -> bool:
        return any(self._board.told_wolf.values()) or self._table.rules.reveal is Reveal.NONE

    # The record

    def _asked_for(self, kind: str = "", *, by_player: bool = True) -> list[Fact]:
        """Those that name all of the question's players, or else any of them."""
        question = self._question
        found = [
            each
            for each in self._record
            if (not kind or kind in each.tags) and self._day in (None, each.round)
        ]
        if question.cards and kind in ("claims", "powers_used"):
            found = [each for each in found if each.card in question.cards]
        if (players := set(question.players)) and by_player:
            named = [
                (each, players.intersection(each.seats[: 1 if kind == "falls" else None])) for each in found
            ]
            found = [each for each, met in named if met == players] or [each for each, met in named if met]
        return found[-1:] if question.period is Period.LATEST else found

    def any_claim(self, fact: Fact) -> Facts:
        return (each for each in self._record if "claims" in each.tags and each.seats == fact.seats)

    def fallen(self, fact: Fact) -> Facts:
        return _naming(fact, [each.seats[0] for each in self._record if "falls" in each.tags])

    def tallies(self, fact: Fact) -> Facts:
        found, question = self._asked_for("tallies"), self._question
        if not found and self._day is not None:
            found = self._asked_for("tallies", by_player=False)
        for each in found if question.players or question.period else found[-1:]:
            yield replace(each, texts={"accused": self._table.name(each.seats[0])})

    def voters(self, fact: Fact) -> Facts:
        return [replace(fact, seats=tuple(sorted(fact.guilty)))] if fact.guilty else []

    def sparers(self, fact: Fact) -> Facts:
        return _naming(fact, sorted(fact.voters - fact.guilty))

    def ballots(self, fact: Fact) -> Facts:
        """Of the first player named, in the trials of any other who is."""
        players, tallies = self._question.players, self._asked_for("tallies", by_player=False)
        tallies = [each for each in tallies if each.seats[0] in players[1:]] or tallies
        for seat in players[:1]:
            for each in (each for each in tallies if seat in each.voters):
                cast = "guilty" if seat in each.guilty else "spare" if "named" in each.tags else "unknown"
                yield replace(each, tags=frozenset([f"cast {cast}"]), seats=(seat, each.seats[0]))

    def dawned(self, fact: Fact) -> Facts:
        """The nights that were asked about, each with those who were found to be out."""
        nights, period = [each for each in self._record if "dawns" in each.tags], self._question.period
        for night in nights:
            ago = len(nights) - (night.round or 0)
            by_number = night.round == self._question.round
            if {Period.NUMBERED: by_number, Period.TWO_AGO: ago == 1, Period.EVERY: True}.get(
                period, not ago
            ):
                facts = [
                    each for each in self._record if each.round == night.round and "by_night" in each.tags
                ]
                seats = tuple(each.seats[0] for each in facts if "falls" in each.tags)
                truce = night.round == 1 and not self._table.rules.first_night_kill
                tags = {"latest_night": not ago, "night_victims": bool(seats), "truce": truce}
                tags["fed"] = any("fed" in each.tags for each in facts)
                yield Fact(frozenset(filter(tags.get, tags)), seats, numbers=(night.round or 0,))

    def story(self, fact: Fact) -> Facts:
        """Nights and verdicts; with one day or one player named, all else too."""
        whole = self._question.players or self._question.period not in (Period.ANY, Period.EVERY)
        brief = ("dawns", "verdicts", "falls", "survivors")
        found = [each for each in self._asked_for() if whole or not each.tags.isdisjoint(brief)]
        struck = {each.round for each in self._record if {"falls", "by_night"} <= each.tags}
        found = [each for each in found if not ("dawns" in each.tags and each.round in struck)]
        if self._question.period is not Period.LATEST:
            found = [each for each in found if "cause convicted" not in each.tags]
        return (replace(each, numbers=each.numbers or (each.round or 0,)) for each in found)

    def was(self, fact: Fact, kind: str) -> bool:
        return kind in fact.tags


def _counted(fact: Fact, number: int) -> list[Fact]:
    return [replace(fact, numbers=(number,))] if number else []


def _naming(fact: Fact, seats: Iterable[Seat], *more: int) -> list[Fact]:
    named = tuple(seats)
    return [replace(fact, seats=named, numbers=(len(named), *more))] if named else []
