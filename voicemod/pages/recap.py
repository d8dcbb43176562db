"""The recap page."""

import re
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.folders import packaged
from voicemod.game.records import History
from voicemod.pages.render import page_text, save_page
from voicemod.pages.timeline import Timeline
from voicemod.protocol.guests import Seat
from voicemod.words.script import Script
from voicemod.words.story import best_turns, breaches


@dataclass(frozen=True)
class Player:
    seat: Seat
    cards: tuple[str, ...]
    """The name of the card dealt, and of any drawn later."""
    drawing: str
    """The inside of the last card's SVG."""
    wolf: bool
    turned: bool
    """On the wolves' side with a card of the village."""
    won: bool
    out: str
    """The title of the chapter in which they went out, if they did."""


def _players(timeline: Timeline) -> list[Player]:
    game, sprite = timeline.game, packaged("drawings.svg").read_text(encoding="utf-8")
    drawings = dict(re.findall(r'<symbol id="card-(\w*)".*?>(.*)</symbol>', sprite))
    out = {seat: chapter.title for chapter in timeline.chapters for seat in chapter.out}
    return [
        Player(
            seat=seat,
            cards=tuple(
                timeline.narrator.card_name(card) for card in dict.fromkeys((dealt, game.cards[seat]))
            ),
            drawing=drawings.get(game.cards[seat], drawings[""]),
            wolf=seat in game.wolves,
            turned=seat in game.wolves and not game.roles[game.cards[seat]].wolf,
            won=seat in game.board.winners,
            out=out.get(seat, ""),
        )
        for seat, dealt in enumerate(timeline.deal.cards, 1)
    ]


def write_recap(history: History, path: Path, script: Script) -> None:
    """Raises `VoicemodError`, and writes nothing, if the game is unfinished or the disk fails."""
    save_page(path, recap_text(history, script))


def recap_text(history: History, script: Script, *, served: bool = False) -> str:
    """Raises `VoicemodError` if the game is unfinished. One that is `served` has a way back to the table."""
    timeline = Timeline(history, script)
    narrator = timeline.narrator
    return page_text(
        "recap",
        script.language,
        served=served,
        timeline=timeline,
        name=history.table.name,
        players=_players(timeline),
        turns=best_turns(narrator, timeline.deal, timeline.game, timeline.events),
        breaches=breaches(narrator, timeline.events),
    )
