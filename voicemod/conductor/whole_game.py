"""One game for the conductor: the opening, nights and days in turn, and the closing."""

import random
from collections.abc import Iterable

from voicemod.conductor.admission import Admission
from voicemod.conductor.closing import Closing, is_over
from voicemod.conductor.day.ballots import Ballots
from voicemod.conductor.day.commands import DayCommands
from voicemod.conductor.day.flow import DayFlow
from voicemod.conductor.day.votes import Votes
from voicemod.conductor.guesses import GUESSES, Guesses
from voicemod.conductor.night.flow import NightFlow
from voicemod.conductor.opening.dealing import Redeal
from voicemod.conductor.opening.flow import OpeningFlow
from voicemod.conductor.output import Keep
from voicemod.conductor.pause import Pause
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.looks import CardViewings
from voicemod.conductor.private.powers import Powers
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.offers import YES
from voicemod.conductor.public.questions import Questions
from voicemod.conductor.room import Room
from voicemod.conductor.views import PrivateViews
from voicemod.game.board import Phase
from voicemod.game.records import History
from voicemod.game.table import Deal
from voicemod.protocol.inputs import Act, Asked, Component
from voicemod.words.script import Script


class WholeGame:
    def __init__(
        self,
        history: History,
        room: Room,
        script: Script,
        deal: Deal | None = None,
        faulty: Iterable[Component] = (),
    ) -> None:
        """It goes on from `history`, and adds to it. `deal` is for a history with none, if it is fixed."""
        talk = self.talk = Conversation(room, script, history.table, faulty)
        channels = self._channels = PrivateChannels(talk)
        referee = self.referee = Referee(
            history, channels, lambda record: talk.stage.effects.append(Keep(record))
        )
        talk.teller.follow(lambda: referee.told, resumed=bool(history.played))
        self.admission, self._deal = Admission(talk), deal
        self._guesses = Guesses(talk, referee)
        views = PrivateViews(talk, referee, channels, self.admission, self._guesses)
        self.pane, self.seat_view = views.pane, views.seat_view
        self._looks = CardViewings(talk, referee, channels)
        self.night: NightFlow | None = None
        self._closing = Closing(talk, referee, channels)
        self.ballots = Ballots(referee.history.notes, referee.note)
        talk.display.ballots = self.ballots.cast
        self._votes = Votes(talk, referee, self.ballots)
        powers = Powers(talk, referee, self._looks)
        self.commands = DayCommands(talk, referee, self._votes, powers.use, self._looks.on_request)
        self.questions = Questions(talk, referee)

    @property
    def settled(self) -> bool:
        return is_over(self.referee.history)

    @property
    def moves(self) -> int:
        return len(self.referee.history.played)

    def phrases(self) -> list[str]:
        return self.talk.narrator.phrases(self.talk.room.lacking)

    def pause(self) -> Pause:
        return Pause(self.talk, self._channels, self.commands)

    def take_aside(self, act: Act) -> bool:
        if act.command in GUESSES:
            self._guesses.take(act)
            return True
        if act.command == "ballot" and len(act.args) == 2 and act.sender:
            changed = self.ballots.take(act.sender, self.talk.stage.now, guilty=act.args[1] == YES)
            return not changed or "ballot" not in self.talk.stage.prompt.expects
        return False

    def read(self, asked: Asked) -> Act | None:
        """In the rehearsal, a question that gets no answer shows that somebody is lost."""
        prompt = self.talk.stage.prompt
        if not prompt.offer("end_rehearsal"):
            return None
        question = None if prompt.secret else self.questions.meaning(asked)
        return None if question and question.sure else Act("help", source=asked.source)

    def run(self) -> Flow[None]:
        talk, referee = self.talk, self.referee
        try:
            yield from OpeningFlow(talk, referee, self._channels, self._looks).run(self._deal)
        except Redeal as redeal:
            yield from self._closing.deal_again(redeal.table)
            return
        day = DayFlow(talk, referee, self.commands, self._votes, self.ballots)
        coin = random.Random(talk.room.coin)
        if referee.board.phase is Phase.OVER:
            yield from self._closing.retell_ending()
        night_just_fell = not referee.history.played
        while referee.board.phase is not Phase.OVER or not (yield from self._closing.last_chance()):
            if referee.board.phase is Phase.NIGHT:
                self.night = NightFlow(talk, referee, self._channels, coin)
                yield from self.night.run(just_fell=night_just_fell)
                night_just_fell = False
            else:
                yield from day.run()
                night_just_fell = True
        yield from self._closing.run(abandoned=False)

    def abandon(self) -> Flow[None]:
        return self._closing.run(abandoned=True)
