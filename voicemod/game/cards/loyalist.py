"""Must always vote as he did the first time."""

from voicemod.game.card import Card, Vote


class Loyalist(Card):
    says = {"first": "", "guilty": "", "spare": "", "honour": ""}

    duty = "first"
    """`first` until he has voted; then `guilty`, `spare`, or `honour` if that vote was only counted."""

    def at_trial(self) -> None:
        self.game.tell(self.wakers(), self.key(f"{self.duty}"))

    def at_vote(self, vote: Vote) -> None:
        if not (holder := self.living_holder):
            return
        cast = "guilty" if holder in vote.guilty else "spare" if vote.complete else "honour"
        if self.duty == "first":
            self.duty = cast
        elif {self.duty, cast} == {"guilty", "spare"}:
            self.game.breach(holder)
