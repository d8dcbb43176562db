"""Must always vote to spare."""

from voicemod.game.card import Card, Vote


class Optimist(Card):
    def at_trial(self) -> None:
        self.game.tell(self.wakers(), "optimist.duty")

    def at_vote(self, vote: Vote) -> None:
        if (holder := self.living_holder) and holder in vote.guilty:
            self.game.breach(holder)
