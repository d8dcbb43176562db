"""Powers by day. Asking for one in another's name must not test that card for free."""

from voicemod.conductor.day.telling import tell
from voicemod.conductor.private.looks import CardViewings
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import TRIES, Conversation
from voicemod.conductor.public.flow import Admitted, Flow
from voicemod.conductor.public.offers import ALWAYS, YES
from voicemod.conductor.public.stage import FRESH, Question
from voicemod.conductor.public.windows import window
from voicemod.game.moves import TOP_SPARE, Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act, Source
from voicemod.protocol.prompts import Prompt

COVERED = 8.0
"""Seconds for the named player's key. Every refusal takes all of them."""


class _Confirmed(Exception):
    pass


class Powers:
    def __init__(self, talk: Conversation, referee: Referee, looks: CardViewings) -> None:
        self._talk, self._referee, self._looks = talk, referee, looks

    def use(self, move: Move, source: Source) -> Flow[None]:
        talk, referee = self._talk, self._referee
        role, user = talk.table.roles.powers[move.verb], move.seats[0]
        allowed = referee.game.allows(move)
        if source is not Source.FILE:
            talk.say(f"{role.id}.request", *move.seats)
            allowed = yield from self._confirmed(user, allowed)
        if not allowed:
            talk.say("power.nothing")
            return
        draw = (yield from self._paper_draw(user)) if role.limits.draws and referee.paper else []
        events = referee.commit(*draw, move)
        if move.letter and source in (Source.KEYS, Source.PHONE):
            talk.stage.say(talk.line("power.letter", text=move.letter), repeatable=False)
        over = referee.board.ending is not None
        yield from tell(talk, referee, events)
        unlinked = user not in talk.equipment.linked and not referee.paper
        if (
            role.limits.draws
            and referee.board.drew == user
            and unlinked
            and not over
            and source is not Source.FILE
            and talk.equipment.can_look(user)
        ):
            yield from self._looks.announced(user)

    def _confirmed(self, user: Seat, allowed: bool) -> Flow[bool]:
        talk = self._talk
        stage, slots = talk.stage, (talk.offers.yes_or_no("power.question"),)
        on_phone = user in talk.equipment.phones
        at_the_keys = "power.keys.voice" if talk.equipment.hears else "power.keys"
        line = talk.line(
            "power.phone" if on_phone else "power.switch" if talk.room.scan else at_the_keys, user
        )
        stage.say(line)
        # The table sees who speaks, as it sees who keys. The wake word keeps its talk from confirming.
        prompt = Prompt(0, line.text, () if on_phone else slots, ALWAYS, secret=True, firm=True)
        stage.pose(Question(prompt, frozenset({user}), slots, whose=user, fresh_after=FRESH))

        def take(act: Admitted | None) -> None:
            if isinstance(act, Act) and act.command == ANSWER and act.args == (YES,) and allowed:
                raise _Confirmed

        try:
            yield from window(talk, take, COVERED * talk.room.stretch)
        except _Confirmed:
            stage.cut()
            stage.timer = None
            return True
        return False

    def _paper_draw(self, user: Seat) -> Flow[list[Move]]:
        """The moderator cannot see the paper pile, so the one who draws keys what came up."""
        talk = self._talk
        slot = talk.offers.cards(talk.table.spare)
        drawn: list[str] = []

        def take(act: Admitted | None) -> None:
            if isinstance(act, Act) and act.command == ANSWER:
                drawn[:] = [card for card in act.args if slot.choice(card)]

        if len(slot.choices) == 1:
            talk.say("paper.take", user)
            return []
        attempts = 0
        while not drawn:
            attempts += 1
            if attempts % TRIES == 0:
                yield from talk.give_up()
            line = talk.line("paper.draw", user)
            talk.stage.say(
                line, *(talk.line("paper.option", card=c.value, numbers=(c.number,)) for c in slot.choices)
            )
            prompt = Prompt(0, line.text, (slot,), ALWAYS, secret=True, aloud=talk.room.night_voice)
            talk.stage.pose(Question(prompt, frozenset({user}), whose=user))
            yield from window(talk, take, 2 * COVERED * talk.room.stretch)
        return [Move(TOP_SPARE, card=drawn[0])]
