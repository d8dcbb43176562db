"""Carrying out a command by day. What shows a card, puts a player out or ends a day is read back first."""

from collections.abc import Callable
from dataclasses import replace

from voicemod.base.catalogue import When
from voicemod.conductor.day.telling import tell
from voicemod.conductor.day.undo import undo
from voicemod.conductor.day.votes import Votes
from voicemod.conductor.public.asking import agreed, confirm, fill
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Quit, Superseded
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.offers import MENUS
from voicemod.game.board import Phase
from voicemod.game.moves import UNNAMED, Move, require
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act, Source
from voicemod.protocol.prompts import Kind


class DayCommands:
    def __init__(
        self,
        talk: Conversation,
        game: PublicGame,
        votes: Votes,
        use_power: Callable[[Move, Source], Flow[None]],
        look: Callable[[Act, Seat], Flow[None]],
    ) -> None:
        """`use_power` and `look` are the two steps of a day that need a secret. They give nothing back."""
        self._talk, self._game, self._votes = talk, game, votes
        self._use_power, self._look = use_power, look

    def obey(self, act: Act) -> Flow[None]:
        """Raises `Refused` for a reason that the room may hear."""
        talk, prompt = self._talk, self._talk.stage.prompt
        offer = prompt.offer(act.command)
        assert offer
        in_words = act.args or act.source is Source.VOICE
        if (
            act.command == "second"
            and not any(act.args[1:])
            and (in_words or len(offer.slots[1].choices) == 1)
        ):
            offer = replace(offer, slots=offer.slots[:1])  # It means the latest nomination.
        values = yield from fill(talk, offer, act)
        if values is None:
            return
        kinds = [offer.slots[min(at, len(offer.slots) - 1)].kind for at in range(len(values))]
        by_kind = dict(zip(kinds, values, strict=True))
        seats = tuple(
            talk.seat(value) if value else UNNAMED
            for value, kind in zip(values, kinds, strict=True)
            if kind is Kind.PLAYER
        )
        match act.command:
            case command if command in MENUS:
                raise Superseded(replace(act, command=by_kind[Kind.ITEM], args=()))
            case _ if talk.answer(replace(act, args=values)):
                pass
            case "undo":
                yield from undo(talk, self._game, act)
            case "quit":
                if (yield from confirm(talk, act, talk.line("confirm.quit"), seconded=True)):
                    raise Quit
            case "look":
                yield from self._look(act, seats[0])
            case "hands":
                yield from self._votes.by_count(act, int(by_kind[Kind.NUMBER]))
            case "vote":
                yield from self._votes.by_name(act, seats)
            case "try":
                yield from self._open_trial(*seats)
            case "nominate" if act.then and act.then.command == "second":
                seconder = next(iter(act.then.args), "")
                yield from self._open_trial(seats[0], talk.seat(seconder) if seconder else UNNAMED, seats[1])
                act = act.then
            case _:
                card, letter = by_kind.get(Kind.CARD, ""), by_kind.get(Kind.LETTER, "")
                yield from self.perform(act, Move(act.command, seats, card, letter=letter))
        if act.then:
            yield from talk.hold()
            raise Superseded(replace(act.then, source=act.source))

    def perform(self, act: Act, move: Move) -> Flow[None]:
        """Make a move, once the table has confirmed it if it must."""
        talk, board, role = self._talk, self._game.board, self._talk.table.roles.powers.get(move.verb)
        when = role.power.when if role and role.power else None
        if when and when.names_user:
            yield from self._use_power(move, act.source)
            return
        if move.verb in ("vote", "hands"):
            yield from self._votes.vote(act, move)
            return
        confirmed: bool | None = True
        if move.verb in ("leave", "dusk") or when is When.SHOT:
            require(board.phase is (Phase.SHOT if when else Phase.DAY), "not_now")
            board.vet_living(*move.seats)
            key = f"{role.id}.{'request' if move.seats else 'decline'}" if role else f"confirm.{move.verb}"
            confirmed = yield from confirm(
                talk, act, talk.line(key, *move.seats), seconded=move.verb == "dusk"
            )
        elif move.verb == "lapse" and act.source is not Source.FILE:
            confirmed = (yield from agreed(talk, talk.line("time.claims"))) is False
        if confirmed:
            yield from self.play(move)

    def play(self, *moves: Move) -> Flow[None]:
        """Make moves, and tell the table what came of them."""
        yield from tell(self._talk, self._game, self._game.commit(*moves))

    def _open_trial(self, nominator: Seat, seconder: Seat, accused: Seat) -> Flow[None]:
        """A nomination and its second at once, so nobody is asked for one."""
        require(not seconder or seconder != nominator, "own_nomination")
        events = self._game.commit(
            Move("nominate", (nominator, accused)), Move("second", (seconder, accused))
        )
        yield from tell(self._talk, self._game, [*map(self._talk.as_statement, events)])
