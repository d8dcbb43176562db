"""From the first word to the first night, or back into a game that was broken off."""

from voicemod.conductor.opening import teaching
from voicemod.conductor.opening.dealing import Dealing
from voicemod.conductor.opening.paper import PaperDeal, goes_round
from voicemod.conductor.opening.rehearsal import Rehearsal
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.looks import CardViewings
from voicemod.conductor.private.referee import PAPER, Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.status import status
from voicemod.game.board import Phase
from voicemod.game.records import EXPOSED
from voicemod.game.table import Deal, shuffle

LOOKED, BEGUN = "deal.looked", "deal.begun"


class OpeningFlow:
    def __init__(
        self, talk: Conversation, referee: Referee, channels: PrivateChannels, looks: CardViewings
    ) -> None:
        self._talk, self._referee, self._channels = talk, referee, channels
        self._dealing = Dealing(talk, looks)

    def run(self, deal: Deal | None) -> Flow[None]:
        talk, referee = self._talk, self._referee
        room, history = talk.room, referee.history
        resumed = BEGUN in history.notes
        fresh = room.seen or not history.deal
        talk.say(room.greeting if fresh and not resumed else "resumed")
        if EXPOSED in history.notes:
            talk.say("resumed.exposed")
            yield from talk.hold()
        if room.pad_only and not fresh:
            talk.say("evening.old_game")
        if not history.deal:
            yield from self._deal(deal)
        talk.display.dealt = True
        if not resumed and not room.seen and not history.played:
            yield from self._show_cards()
        if not resumed:
            referee.note(BEGUN, "")
        if history.played:
            talk.display.post(referee.board)
            talk.stage.say(*status(talk, referee.board))
        elif referee.board.phase is Phase.DAY:
            yield from talk.narrate(referee.board, referee.told)
        if referee.board.phase in (Phase.NIGHT, Phase.OVER):  # By day nobody need wait for these lines.
            yield from talk.hold()

    def _deal(self, deal: Deal | None) -> Flow[None]:
        talk, referee = self._talk, self._referee
        room = talk.room
        if room.phones:
            yield from talk.hold()  # The phones come over from the lobby meanwhile.
        if not room.seen:
            # Phones show the seats, and keys that go round for the paper cards are told each as they come.
            round_the_table = (
                deal is None and self._needs_paper() and goes_round(talk) and not talk.equipment.phones
            )
            seats = room.by_ear and not talk.all_on_phones and not (round_the_table and not room.rehearsal)
            talk.stage.say(*teaching.the_table(talk, seats=seats), *teaching.untold(talk))
            if room.hands_free and not talk.all_on_phones:
                talk.say("hands_free")
            yield from talk.hold()
        if room.rehearsal:
            yield from Rehearsal(talk, self._channels).run()
        if deal is None and self._needs_paper():
            deal = yield from PaperDeal(talk, self._channels, self._dealing.go_on).run()
            referee.note(PAPER, "yes")
        elif referee.paper:
            referee.note(PAPER, "")
        referee.deal(deal or shuffle(talk.table))

    def _needs_paper(self) -> bool:
        talk, room = self._talk, self._talk.room
        reached = talk.equipment.linked | talk.equipment.holders
        return room.paper or ((room.by_ear or room.hands_free) and not reached.issuperset(talk.table.seats))

    def _show_cards(self) -> Flow[None]:
        talk, referee = self._talk, self._referee
        if talk.equipment.phones and not referee.paper:
            talk.say("deal.phones")
        looking = any(talk.equipment.can_look(s) for s in talk.table.seats if s not in talk.equipment.phones)
        if looking and talk.equipment.hears and not (referee.paper or talk.room.hands_free):
            talk.say("deal.by_voice")
        yield from talk.hold()  # A key that is meant to skip a line must not show a card.
        for seat in () if referee.paper else talk.table.seats[int(referee.history.notes.get(LOOKED, 0)) :]:
            if seat not in talk.equipment.phones and talk.equipment.can_look(seat):
                yield from self._dealing.show_card(seat)
            else:
                self._channels.whisper(seat, talk.line("dealt", card=referee.game.cards[seat]))
            referee.note(LOOKED, str(seat))
        talk.stage.say(talk.line("deal.fixed"), *teaching.the_night(talk))
        if talk.room.attended or talk.room.phones:
            yield from self._dealing.go_on(
                talk.line("deal.ready.by_day" if referee.board.phase is Phase.DAY else "deal.ready"),
                dealt=True,
            )
