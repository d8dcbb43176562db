"""The night, which runs by itself. How long each part of it lasts rests on public facts alone."""

import random
from dataclasses import replace

from voicemod.base.catalogue import CALLS, POWERS, ROLES, Call, Takes, When
from voicemod.conductor.offers import ALWAYS, offer
from voicemod.conductor.picks import Picks
from voicemod.conductor.play import Play
from voicemod.conductor.stage import Flow
from voicemod.conductor.undo import undo
from voicemod.conductor.windows import attend, window
from voicemod.game.board import Phase
from voicemod.game.events import CALL_CLOSES, Event
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.prompts import Offer, Prompt, Slot
from voicemod.protocol.views import Scene

DAWN = Move("dawn")
# In paces.
_SETTLING, _BETWEEN, _ANSWER, _TAP, _CRY = 0.3, 0.15, 0.4, 0.6, 0.4


class _Cut(Exception):
    """A power has ended the night."""

    def __init__(self, move: Move) -> None:
        self.move = move


class _Undo(Exception):
    def __init__(self, act: Act) -> None:
        self.act = act


class NightFlow:
    def __init__(self, play: Play, coin: random.Random) -> None:
        self._play, self._stage, self._board, self._coin = play, play.stage, play.board, coin
        # Taken now, for a sleeper's phone locks itself sooner than a waker's.
        self._linked = play.confidences.linked
        self._picks: Picks | None = None
        self._opened = play.stage.now
        self._cry: Move | None = None
        self._may_cut = True

    def run(self) -> Flow[None]:
        play, stage = self._play, self._stage
        try:
            yield from self._fall()
            while self._board.ahead:
                yield from self._call(CALLS[self._board.ahead[0]].call)
                yield from self._rest(_BETWEEN)
            if play.entries and play.entries[0].move == DAWN:
                play.entries.popleft()
            events = play.commit(DAWN)
        except _Undo as asked:
            self._wake()
            yield from undo(play, asked.act)
            return
        except _Cut as cut:
            stage.cut(captioned=False)
            report = self._picks.report if self._picks else None
            events = play.commit(*filter(None, [report, cut.move]))
        finally:
            stage.timer, stage.reprise, play.idle = None, (), False
        dawn = next(at for at, event in enumerate(events) if event.key == "dawn")
        if lines := play.public_lines(events[:dawn]):
            play.confidences.clear()
            play.confidences.buzz()
            stage.say(*lines)
            yield from play.hold(play.room.paces(_CRY))
        self._wake()
        yield from play.narrate(events[dawn:])

    def _wake(self) -> None:
        play = self._play
        self._stage.darken(False)
        play.confidences.buzz(play.table.seats)
        if self._board.phase is not Phase.NIGHT:
            title = play.narrator.text("title.day", numbers=(self._board.round,))
            play.scenery = replace(play.scenery, scene=Scene.DAY, title=title)

    def _fall(self) -> Flow[None]:
        play, stage, board = self._play, self._stage, self._board
        falling, play.nightfall = play.nightfall, None
        play.post()
        play.confidences.clear()
        play.confidences.buzz()
        stage.darken(True)
        stage.timer = None
        stage.say(
            *play.public_lines([falling]) if falling else [play.line("status.night", numbers=(board.round,))]
        )
        powers = (ROLES[card].power for card in play.table.deck + play.table.spare)
        if board.out and any(power and power.out for power in powers):
            play.say("night.out_shut")
        closed = [e.card for e in play.events if e.key == CALL_CLOSES and e.round == board.round]
        yield from self._rest(_SETTLING, *[offer("undo")] * (board.round > 1 and not closed))
        if closed and (call := ROLES[closed[-1]].call) and call.news:
            # A crash may have come between the choice and the taps, and then nobody would ever be told.
            play.say(f"{closed[-1]}.open")
            wakers = play.game.night.card_of(call.id).wakers()
            play.confidences.buzz(wakers)
            yield from self._taps(closed[-1], wakers)
            yield from self._close([Event(CALL_CLOSES, board.round, card=closed[-1], public=True)])
            yield from self._rest(_BETWEEN)

    def _rest(self, paces: float, *offers: Offer) -> Flow[None]:
        self._pose((), *offers)
        yield from attend(self._play, self._take)
        self._play.idle = True
        yield from attend(self._play, self._take, self._play.room.paces(paces))
        self._play.idle = False

    def _powers(self, *whens: When) -> list[Offer]:
        play, board = self._play, self._board
        roles = [
            role
            for role in POWERS.values()
            if role.power
            and role.power.when in whens
            and board.possibly_in_play(role.id)
            and role.id not in board.used
            and (
                role.power.when is not When.CALL or (board.may_attack and role.power.call in board.ahead[:1])
            )
        ]
        offers = [play.offers.power(role, board) for role in roles]
        return offers if play.room.night_voice else [replace(each, wordings=()) for each in offers]

    def _pose(
        self, slots: tuple[Slot, ...], *offers: Offer, question: str = "", guessing: bool = False
    ) -> None:
        repeat, pause = ALWAYS
        # A key that made the moderator speak would tell the room that somebody is awake.
        all_offers = (*offers, *self._powers(When.NIGHT), replace(repeat, key=""), pause)
        prompt = Prompt(0, question, slots, all_offers, True, True, self._play.room.night_voice)
        self._stage.pose(prompt, on_phones=slots[:-1] if guessing else None)

    def _call(self, call: Call | None) -> Flow[None]:
        assert call
        play, stage, board, room = self._play, self._stage, self._board, self._play.room
        card = CALLS[call.id].id
        board.awake = False  # A game file may have left the call open.
        opening = play.apply(OPEN_CALL)
        lines = play.public_lines(opening)
        hunting = board.may_attack or not call.always
        slots = (play.offers.players(board.living),) * call.takes.players * hunting
        slots += (play.offers.yes_or_no("ask.night"),) * (call.takes is Takes.YESNO)
        guessing = call.answer and room.by_ear and not self._linked >= board.living
        slots += (play.offers.yes_or_no("ask.guess"),) * guessing
        asides = self._powers(When.CALL)
        self._pose(slots, *asides, question=lines[-1].text, guessing=guessing)
        stage.reprise = (*lines, play.line(f"{card}.guess")) if guessing else tuple(lines)
        stage.say(*stage.reprise)
        play.confidences.clear()
        play.confide(opening)
        picks = self._picks = Picks(play, call, self._linked)
        play.confidences.buzz(picks.wakers if call.window else ())
        self._opened = stage.now
        seconds = room.paces(call.window if hunting else 1)
        yield from window(play, self._take, seconds, [*self._powers(When.NIGHT), *asides] if slots else ())

        answers = len(play.game.answers)
        self._picks, stage.reprise = None, tuple(lines[:1])
        events = play.commit(*filter(None, [picks.report, picks.choice or CLOSE_CALL]))
        self._pose(())
        self._may_cut = False
        if call.answer or (call.window and call.takes is Takes.NOTHING):
            picks.show_answer()
            if guessing:
                truths = [truth for _, _, truth in play.game.answers[answers:]]
                toss = (
                    self._coin.random() < 0.5
                )  # Tossed in every such call, so that one does not shift the next.
                right = truths == [picks.guess] if truths and picks.guess is not None else toss
                stage.say(play.line("night.right" if right else "night.wrong"))
            yield from attend(play, self._take, room.paces(_ANSWER))
        if call.news:
            told = [seat for event in events for seat in event.audience]
            yield from self._news(card, (*picks.wakers, *told))
        yield from self._close(events)

    def _news(self, card: str, concerned: tuple[Seat, ...]) -> Flow[None]:
        play = self._play
        if self._linked >= self._board.living:
            self._stage.reprise = (play.line("night.news"),)
            self._stage.say(*self._stage.reprise)
            play.confidences.buzz(self._board.living)
            yield from attend(play, self._take, play.room.paces(_TAP))
        else:
            yield from self._taps(card, concerned)

    def _taps(self, card: str, concerned: tuple[Seat, ...]) -> Flow[None]:
        play = self._play
        for key in (f"{card}.tap", f"{card}.meet"):
            if key in play.narrator.script.lines:
                self._stage.reprise = (play.line(f"{card}.open"), play.line(key))
                play.say(key)
                if key.endswith(".meet"):
                    play.confidences.buzz(concerned)
                yield from attend(play, self._take, play.room.paces(_TAP))

    def _close(self, events: list[Event]) -> Flow[None]:
        play = self._play
        play.confidences.clear()
        play.confidences.buzz()
        self._stage.reprise = ()
        # What the room is told of a call is heard out. Its last line alone may be cut.
        *news, closing = play.public_lines(events)
        self._stage.say(*news)
        yield from attend(play, self._take)
        self._may_cut = True
        self._take(None)
        self._stage.say(closing)

    def _take(self, act: Act | None) -> None:
        self._read_entries()
        if act and act.command == "undo":
            raise _Undo(act)
        power = POWERS[act.command].power if act and act.command in POWERS else None
        if act and power and power.when is When.NIGHT:
            self._try_cry(Move(act.command), act.sender)
        elif act and self._picks and (power or act.command == ANSWER):
            self._picks.take(act)
        if self._cry and self._may_cut:
            raise _Cut(self._cry)

    def _try_cry(self, move: Move, sender: Seat | None = None) -> None:
        game = self._play.game
        if game.allows(move) and sender in (None, game.holders.get(POWERS[move.verb].id)):
            self._cry = move

    def _read_entries(self) -> None:
        """Lines written ahead come to what `replay` makes of them. One written in its call is like a key."""
        play, picks, ahead = self._play, self._picks, self._board.ahead
        while play.entries and not self._cry:
            entry = play.entries[0]
            move, ahead_of_time = entry.move, entry.at <= self._opened
            power = POWERS[move.verb].power if move and move.verb in POWERS else None
            call = power.call if power else move and move.verb
            if move == DAWN or (picks and picks.made and ahead_of_time) or not self._may_cut:
                return
            if move and power and power.when is When.NIGHT:
                if ahead_of_time and not (picks or play.idle):
                    return
                self._try_cry(move)
            elif move and picks and call == ahead[0]:
                if not (power and picks.report and ahead_of_time):
                    picks.propose(move, aside=bool(power))
            elif move and call in ahead and (play.game.allows(move) or (picks and picks.made)):
                return
            elif (act := entry.act(self._stage.prompt)) and act.command != ANSWER:
                play.relayed.append(act)
            play.entries.popleft()
