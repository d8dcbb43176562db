"""Must always vote to spare."""

from voicemod.game.card import Card, Vote


class Optimist(Card):
    says = {"duty": ""}

    def at_trial(self) -> None:
        self.game.tell(self.wakers(), self.key("duty"))

    def at_vote(self, vote: Vote) -> None:
        if (holder := self.living_holder) and holder in vote.guilty:
            self.game.breach(holder)
