"""One game as it is about to be played: its history, its journal and its settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TextIO

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.textfile import FileError
from voicemod.conductor.closing import is_over
from voicemod.conductor.room import Room
from voicemod.devices.terminal.wording import screen_words
from voicemod.files.gamefile import GameFile
from voicemod.files.journal import REFUSED_MOVE, Journal
from voicemod.files.settings import Settings
from voicemod.game.records import Dealt, History, Noted, Played, Record
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Table
from voicemod.hosting.faults import discreet
from voicemod.protocol.translatable import Translatable
from voicemod.words.script import load_script

SETTINGS, EVENING = "settings", "evening"
"""Notes in a journal: what the game is played with, and the name of its evening's file."""


def recap_page(history: History, settings: Settings) -> str:
    """As it is served. Raises `VoicemodError` for a game that has had no ending."""
    from voicemod.pages.recap import recap_text

    script = load_script(settings.script, language=settings.language)

    def page(language: str) -> str:
        return recap_text(
            history, script if language == script.language.id else script.in_language(language), served=True
        )

    return Translatable(page(script.language.id), page)


@dataclass
class Session:
    history: History
    settings: Settings
    journal: Journal | None = None
    deal: Deal | None = None
    """A deal that is fixed, and not yet in the history."""
    seen: bool = False
    adjust: Callable[[Room], Room] = replace
    """Makes the changes to the room that hold for this game alone."""
    recap: Path | None = None

    @classmethod
    @discreet()
    def new(cls, game_file: GameFile, settings: Settings, notes: Mapping[str, str]) -> Self:
        table = game_file.table
        session = cls(History(table), settings, Journal.create(table), game_file.deal)
        for key, value in {**notes, SETTINGS: settings.to_text()}.items():
            session.note(key, value)
        if game_file.seen and (game_file.deal or game_file.moves):
            deal = game_file.dealt()
            moves = play_out(deal, game_file.moves).accepted
            records: list[Record] = [Dealt(deal.cards, deal.spare), *(Played((move,)) for move in moves)]
            for record in records:
                session.history.add(record)
                session.keep(record)
            session.seen = True
        return session

    @classmethod
    @discreet()
    def reopened(cls, path: Path) -> Self:
        journal = Journal.reopen(path)
        try:
            history = History.of(journal.records)
            if history.deal and play_out(history.deal, history.moves).refused:
                raise FileError(str(path), None, REFUSED_MOVE)
            return cls(history, Settings.from_text(history.notes.get(SETTINGS, ""), str(path)), journal)
        except VoicemodError:
            journal.close()
            raise

    @property
    def table(self) -> Table:
        return self.history.table

    @property
    def name(self) -> str:
        """Its journal's."""
        return self.journal.path.name if self.journal and self.journal.path else ""

    @property
    def over(self) -> bool:
        return is_over(self.history)

    @property
    def trouble(self) -> str:
        trouble = self.journal.trouble if self.journal else ""
        return trouble and f"The journal cannot be written: {trouble}."

    @property
    def loss(self) -> str:
        """What stopping now would lose, and why; empty if all is on disk."""
        if not (self.journal and self.trouble):
            return ""
        if any(isinstance(record, Dealt) for record in self.journal.on_disk):
            return f"{self.trouble} What was played since then is lost; resuming goes back to that point."
        return f"{self.trouble} This game is lost, and cannot be resumed."

    def note(self, key: str, value: str) -> None:
        if self.history.notes.get(key) != value:
            self.history.add(Noted(key, value))
            self.keep(Noted(key, value))

    def keep(self, record: Record) -> bool:
        """Put on disk what the history has already."""
        return not self.journal or self.journal.append(record)

    def retry(self) -> bool:
        return not self.journal or self.journal.retry()

    def write_recap(self) -> str:
        """Gives the cause if that fails. A game with no journal gets no page."""
        if not self.journal or not self.journal.path:
            return ""
        from voicemod.pages.recap import write_recap

        path = data_folder() / "recaps" / self.journal.path.with_suffix(".html").name
        try:
            write_recap(
                self.history, path, load_script(self.settings.script, language=self.settings.language)
            )
        except VoicemodError as error:
            return str(error)
        self.recap = path
        return ""

    def tell_recap(self, file: TextIO) -> None:
        """Say where the story's page is, once."""
        if self.recap:
            print(screen_words(self.settings.language)("recap.saved", path=self.recap), file=file, flush=True)
        self.recap = None

    def close(self) -> None:
        if self.journal:
            self.journal.close()
