"""Guests who hold paper cards and tell the moderator which, at a person's pace."""

from tests.harness.party import ByKeys
from voicemod.game.records import History
from voicemod.protocol.inputs import ANSWER, Link, Phoned
from voicemod.protocol.prompts import Kind

AT_THE_KEYS = 3.5
"""Seconds from the start of a guest's name until they have the pad, have covered it and have keyed."""
ON_A_PHONE = 15.0
"""Seconds until the slowest has found their card in the list."""


class PaperTable(ByKeys):
    """With no screen. `slips` are the cards that some seats enter at first in place of their own."""

    def __init__(self, deal, phones=(), slips=None, **room):
        self.held, self.slips = dict(enumerate(deal.cards, 1)), dict(slips or {})
        usual = {"pane": False, "by_ear": True, "seen": False, "paper": True}
        super().__init__(table=deal.table, **{**usual, "phones": bool(phones), **room})
        for seat in phones:
            self.feed(Phoned(seat, Link.BACK))

    @property
    def dealt(self):
        deal = History.of(self.records).deal
        return deal and dict(enumerate(deal.cards, 1))

    def enter_cards(self):
        """Until the moderator is ready to begin."""
        while not self.prompt.offer("look"):
            asked = self.prompt
            self._answer(asked)
            self.until(lambda asked=asked: self.prompt.id != asked.id)
        self.until(lambda: not self.view.speaking)
        return self

    def _answer(self, prompt):
        own = {seat: self.conductor.seat_view(seat).prompt.slots for seat in self.held}
        tapping = [s for s in self.conductor._talk.equipment.phones if own[s] and own[s][0].kind is Kind.CARD]
        kind = prompt.slots[0].kind if prompt.slots else None
        if tapping and not kind:
            self.until(lambda: not self.view.speaking)
            self.pass_time(ON_A_PHONE)
            for seat in tapping:
                self.tap(seat, ANSWER, self.slips.pop(seat, self.held[seat]))
        elif kind is Kind.GO:
            self.until(lambda: not self.view.speaking)
            self.press("enter")
        elif kind is Kind.CARD:
            (seat,) = self.conductor._stage.question.only
            self.pass_time(AT_THE_KEYS)
            choice = prompt.slots[0].choice(self.slips.pop(seat, self.held[seat]))
            self.press(*str(choice.number) if choice else "+")
        elif kind is Kind.PLAYER:
            for seat, card in self.held.items():
                if self.conductor._talk.line("paper.call", card=card).text == prompt.question:
                    self.press(*str(seat), "enter")
