"""The outermost flow: the opening, nights and days in turn, and the closing. It gives each what it needs."""

import random

from voicemod.conductor.closing import Closing
from voicemod.conductor.day.ballots import Ballots
from voicemod.conductor.day.commands import DayCommands
from voicemod.conductor.day.flow import DayFlow
from voicemod.conductor.day.votes import Votes
from voicemod.conductor.night.flow import NightFlow
from voicemod.conductor.opening.dealing import Redeal
from voicemod.conductor.opening.flow import OpeningFlow
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.looks import Looks
from voicemod.conductor.private.powers import Powers
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.game.board import Phase
from voicemod.game.table import Deal


class WholeGame:
    def __init__(self, talk: Conversation, referee: Referee, channels: PrivateChannels) -> None:
        self._talk, self._referee, self._channels = talk, referee, channels
        self._looks = Looks(talk, referee, channels)
        self.night: NightFlow | None = None
        self._closing = Closing(talk, referee, channels)
        self.ballots = Ballots(referee.history.notes, referee.note)
        talk.display.ballots = self.ballots.cast
        self._votes = Votes(talk, referee, self.ballots)
        powers = Powers(talk, referee, self._looks)
        self.commands = DayCommands(talk, referee, self._votes, powers.use, self._looks.on_request)

    def run(self, deal: Deal | None) -> Flow[None]:
        talk, referee = self._talk, self._referee
        try:
            yield from OpeningFlow(talk, referee, self._channels, self._looks).run(deal)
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

    def goodbye(self) -> Flow[None]:
        return self._closing.goodbye()

    def abandon(self) -> Flow[None]:
        return self._closing.run(abandoned=True)
