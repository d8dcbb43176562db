"""Holds tonight's evening, and saves each change to it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.cardfiles import own
from voicemod.files.settings import Settings
from voicemod.hosting.evening import options
from voicemod.hosting.evening.guests import is_seat_name
from voicemod.hosting.evening.orders import Change, Surroundings, carry_out, renaming
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import evening_path, save_evening
from voicemod.hosting.rooms import check
from voicemod.protocol.evening import Order


class EveningKeeper:
    def __init__(self, evening: Evening, usual: Settings) -> None:
        """`usual` are the settings before the host's changes."""
        self.evening, self._usual = evening, usual
        self.unsaved = ""
        """Why the latest change is not on the disk."""

    @property
    def settings(self) -> Settings:
        return self.evening.settings(self._usual)

    def become(self, evening: Evening) -> None:
        if evening == self.evening and evening_path().exists():
            return
        self.evening = evening
        try:
            save_evening(evening, evening_path())
            self.unsaved = ""
        except VoicemodError as error:
            self.unsaved = f"The guests and the scores are not being saved. {error}"

    def note(self, key: str, value: str) -> None:
        self.become(replace(self.evening, notes={**self.evening.notes, key: value}))

    def obey(self, order: Order, around: Surroundings) -> Change:
        """Raises `Declined`, or `VoicemodError` for a setting that this machine cannot have."""
        change = carry_out(self.evening, order, around)
        if change.evening.options != self.evening.options:
            check(change.evening.settings(self._usual), change.evening.lineup.table)
        self.become(change.evening)
        return change

    def game_begins(self, journal: Path | None) -> None:
        """The game is explained only once."""
        taught = self.evening.having(options.TEACH, options.OFF)
        self.become(replace(taught, journal=journal.name if journal else "", scored=False))

    def rename_seats(self, old: str, new: str) -> Mapping[str, str]:
        """From one language's name for a guest who has only a seat to another's. Gives the new names."""
        seated = enumerate(self.evening.names, 1)
        names = {name: new.replace("{n}", str(seat)) for seat, name in seated if is_seat_name(name, old)}
        self.become(renaming(self.evening, names))
        return names

    def reread_cards(self) -> bool:
        """Whether the host's own cards have changed. Raises `FileError` for a mistake in them."""
        lineup = self.evening.lineup
        roles = own.catalogue_with(own.usual_entries([]) | own.entries_of(self.evening.own_cards))
        if roles.entries == lineup.roles.entries:
            return False
        picked, spare = (
            tuple(card for card in pile if card in roles) for pile in (lineup.picked, lineup.spare)
        )
        self.become(replace(self.evening, lineup=replace(lineup, roles=roles, picked=picked, spare=spare)))
        return True
