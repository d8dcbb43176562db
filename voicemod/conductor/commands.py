"""Carrying out a command by day. What shows a card, puts a player out or ends a day is read back first."""

from dataclasses import replace

from voicemod.base.catalogue import POWERS, When
from voicemod.conductor import votes
from voicemod.conductor.asking import agreed, confirm, fill
from voicemod.conductor.looks import can_look, look
from voicemod.conductor.offers import MENUS
from voicemod.conductor.play import Play
from voicemod.conductor.powers import LOOK_PATIENCE, use_power
from voicemod.conductor.stage import Flow
from voicemod.conductor.status import answer
from voicemod.conductor.undo import undo
from voicemod.game.board import Phase
from voicemod.game.moves import Move, require
from voicemod.protocol.inputs import Act, Source
from voicemod.protocol.prompts import Kind


class Quit(Exception):
    """The table has given the game up."""


def obey(play: Play, act: Act) -> Flow[None]:
    """Raises `Refused` for a reason that the room may hear."""
    offers = play.stage.prompt.offers
    offer = play.stage.prompt.offer(act.command)
    assert offer
    if act.command == "second" and not act.args[1:] and (act.args or len(offer.slots[1].choices) == 1):
        offer = replace(offer, slots=offer.slots[:1])  # It means the latest nomination.
    values = yield from fill(play, offer, act)
    if values is None:
        return
    kinds = [offer.slots[min(at, len(offer.slots) - 1)].kind for at in range(len(values))]
    seats = tuple(play.seat(value) for value, kind in zip(values, kinds, strict=True) if kind is Kind.PLAYER)
    word = next((value for value, kind in zip(values, kinds, strict=True) if kind is not Kind.PLAYER), "")
    match act.command:
        case command if command in MENUS:
            play.relayed.append(replace(act, command=word, args=()))
        case "help" | "alive" | "explain":
            play.stage.say(*answer(play, act.command, values, offers))
        case "undo":
            yield from undo(play, act)
        case "quit":
            if (yield from confirm(play, act, play.line("confirm.quit"))):
                raise Quit
        case "look":
            yield from _look_again(play, act, seats[0])
        case "hands":
            yield from votes.by_count(play, act, int(word))
        case "vote":
            yield from votes.by_name(play, act, seats)
        case "try":
            nominator, seconder, nominee = seats
            events = play.commit(Move("nominate", (nominator, nominee)), Move("second", (seconder, nominee)))
            yield from play.narrate(events)
        case _:
            yield from perform(play, act, Move(act.command, seats, word))


def perform(play: Play, act: Act, move: Move) -> Flow[None]:
    role = POWERS.get(move.verb)
    when = role.power.when if role and role.power else None
    if when and when.names_user:
        yield from use_power(play, move, act.source)
        return
    if move.verb in ("vote", "hands"):
        yield from votes.vote(play, act, move)
        return
    confirmed: bool | None = True
    if move.verb in ("leave", "dusk") or when is When.SHOT:
        require(play.board.phase is (Phase.SHOT if when else Phase.DAY), "not_now")
        play.game.vet_living(*move.seats)
        key = f"{role.id}.{'request' if move.seats else 'decline'}" if role else f"confirm.{move.verb}"
        confirmed = yield from confirm(play, act, play.line(key, *move.seats))
    elif move.verb == "lapse" and act.source is not Source.FILE:
        confirmed = (yield from agreed(play, play.line("time.claims"))) is False
    if confirmed:
        yield from play.narrate(play.commit(move))


def _look_again(play: Play, act: Act, seat: int) -> Flow[None]:
    if seat in play.confidences.phones or not can_look(play, seat):
        play.say("look.phone" if seat in play.confidences.phones else "look.none", seat)
    elif (yield from confirm(play, act, play.line("look", seat))):
        yield from look(play, seat, LOOK_PATIENCE)
