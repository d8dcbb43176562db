"""A whole game among bots. Only this module touches the game; it hands each event to its audience."""

from random import Random

from voicemod.base.catalogue import Origin, Takes
from voicemod.bots.bot import Bot
from voicemod.bots.mind import Mind
from voicemod.bots.tactics import mechanics, tactics_for
from voicemod.bots.talk import Talk
from voicemod.game.board import Phase
from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, Move
from voicemod.game.table import Deal
from voicemod.game.votes import convicts
from voicemod.protocol.guests import Seat

PACK = "werewolves"
PEEKER_IS_SEEN = 0.3
"""Peeking happens in the room and not in the rules. Here a peek shows one wolf, at this risk."""
_NOMINATIONS_BEFORE_DUSK = 4


def play(deal: Deal, seed: int | str) -> list[Move]:
    """The moves of a whole game, as a game file lists them. The same deal and seed give the same game."""
    match = Match(deal, Random(str(seed)))
    match.finish()
    return match.moves


class Match:
    def __init__(self, deal: Deal, dice: Random) -> None:
        self.game, self.dice = Game(deal), dice
        self.board = self.game.board
        self.talk = Talk(self.board)
        self.bots = {seat: Bot(Mind(seat, deal.table.roles), self.talk, dice) for seat in deal.table.seats}
        self.moves: list[Move] = []
        self.calls = 0
        """How many calls have been made, decoys included."""
        self._morning = -1
        self._all_printed = all(role.origin is Origin.PRINTED for role in deal.table.in_play)
        self._tried: list[Seat] = []
        self._accusers: tuple[Seat, ...] = ()
        self._deliver(self.game.opening)

    def finish(self) -> None:
        steps = {
            Phase.NIGHT: self._night,
            Phase.DAY: self._day,
            Phase.TRIAL: self._trial,
            Phase.SHOT: self._shot,
        }
        while self.board.phase is not Phase.OVER:
            steps[self.board.phase]()

    def _make(self, move: Move) -> None:
        # A refusal is not caught: a bot that tried moves until one was taken could learn secrets that way.
        self._deliver(self.game.apply(move))
        self.moves.append(move)

    def _deliver(self, events: list[Event]) -> None:
        for event in events:
            if event.public:
                self.talk.hear(event)
            for seat in event.audience:
                mind = self.bots[seat].mind
                held = mind.card
                mind.learn(event)
                if mind.card != held:
                    self.bots[seat] = tactics_for(mind.roles[mind.card])(mind, self.talk, self.dice)

    def _living(self) -> list[Bot]:
        return [self.bots[seat] for seat in sorted(self.board.living)]

    def _night(self) -> None:
        board = self.board
        while board.ahead:
            call = board.ahead[0]
            if call == PACK and any(bot.cries() for bot in self._living()):
                self._make(Move("baby"))
                return
            self.calls += 1
            self._deliver(self.game.apply(OPEN_CALL))
            if awake := [self.bots[seat] for seat in self.game.night.wakers(call)]:
                self._answer(call, awake)
            if board.awake:
                self._deliver(self.game.apply(CLOSE_CALL))
        self._make(Move("dawn"))

    def _answer(self, call: str, awake: list[Bot]) -> None:
        role = self.game.roles.calls[call]
        for action in role.actions:
            if action.takes is Takes.NOTHING or not action.is_due(self.board.round):
                continue
            by_mechanics = role.origin is not Origin.PRINTED and action.does
            if call == PACK:
                choice = self._hunt(awake)
            else:
                choice = mechanics.night_choice(awake[0], action) if by_mechanics else awake[0].choose()
            if choice is None:
                continue
            # Other cards can meet in ways that bots cannot foresee, as two that convert do. A choice that
            # is refused is then a pass, with no second try, as at a table with no screen.
            move = Move(action.verb, choice)
            if self._all_printed or self.game.allows(move):
                self._make(move)

    def _hunt(self, awake: list[Bot]) -> tuple[Seat, ...] | None:
        if not self.board.may_attack:
            return None
        for bot in self._living():
            if bot.peeks():
                bot.mind.known[self.dice.choice(awake).seat] = True
                if self.dice.random() < PEEKER_IS_SEEN:
                    self._make(Move("caught", (bot.seat,)))
        victim = self.dice.choice(awake).hunt()
        return (victim,) if victim else None

    def _day(self) -> None:
        if self._morning != self.board.round:
            self._morning, self._tried = self.board.round, []
            for seat in self.board.out:
                if move := self.bots[seat].first_word():
                    self._make(move)
            self._discuss(self._living())
        elif not self._use_a_power():
            self._accuse()

    def _discuss(self, speakers: list[Bot]) -> None:
        """They have their say. Any claim gives everyone the floor, until nobody has more to add."""
        while speakers:
            claimed = False
            for bot in speakers:
                if card := bot.claim():
                    self._make(Move("claim", (bot.seat,), card))
                    claimed = True
                if bot.seat in self.talk.claims:
                    for target, wolf in bot.reports().items():
                        self.talk.report(bot.seat, target, wolf)
            speakers = self._living() if claimed else []
        if self.board.day.claimed and self.board.possibly_in_play("copycat"):
            self._make(Move("lapse"))

    def _use_a_power(self) -> bool:
        for bot in self._living():
            if bot.mind.card not in self.board.used and (move := self._power_of(bot)):
                if self.board.phase is Phase.DAY:
                    self._accusers = (bot.seat,)
                self._make(move)
                return True
        return False

    def _power_of(self, bot: Bot) -> Move | None:
        return bot.power() if bot.role.origin is Origin.PRINTED else bot.power() or mechanics.day_power(bot)

    def _accuse(self) -> None:
        bots = self._living()
        self.dice.shuffle(bots)
        bots.sort(key=lambda bot: not bot.is_eager())
        for nominator in bots[:_NOMINATIONS_BEFORE_DUSK]:
            if not (nominee := nominator.nominee(self._tried)):
                continue
            seconder = next((b for b in reversed(bots) if b is not nominator and b.wants_out(nominee)), None)
            if seconder:
                self._accusers = nominator.seat, seconder.seat
                self._make(Move("nominate", (nominator.seat, nominee)))
                self._make(Move("second", (seconder.seat,)))
                return
        self._make(Move("dusk"))

    def _trial(self) -> None:
        board, accused = self.board, self.board.day.accused
        assert accused
        self._tried.append(accused)
        if self._use_a_power():
            return
        self._discuss([self.bots[accused]])
        if board.phase is not Phase.TRIAL:
            return
        for seat in board.out:
            if move := self.bots[seat].defence():
                self._make(move)
        guilty = tuple(b.seat for b in self._living() if b.votes_guilty(accused, b.seat in self._accusers))
        self.talk.see_hands(accused, frozenset(guilty))
        vote = Move("vote", guilty)
        self._make(Move("vote", guilty, numbers=self.bots[accused].plea()) if convicts(board, vote) else vote)

    def _shot(self) -> None:
        assert self.board.shooter
        target = self.bots[self.board.shooter].shot()
        self._make(Move(self.board.shown[self.board.shooter], (target,) if target else ()))
