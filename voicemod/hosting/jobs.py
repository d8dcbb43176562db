"""The slow work of setting up, each piece in a thread: odds, devices, downloads, the sound check."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.conductor.room import Room
from voicemod.devices.audio.chosen import voice_of
from voicemod.devices.audio.models import offer
from voicemod.devices.audio.sound.devices import survey
from voicemod.devices.processes.child import in_background
from voicemod.files.settings import Settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening.fitting import fitted
from voicemod.hosting.evening.host_page import MachineReport
from voicemod.hosting.evening.odds import try_deck
from voicemod.hosting.evening.state import Evening, Fit
from voicemod.hosting.length import likely_minutes
from voicemod.words.language import load_language

_LULL = 0.7
"""Seconds for which a table must stay as it is before the bots try it."""


class BackgroundJobs:
    """Make it on the loop. `on_change` and each `then` are called there."""

    def __init__(self, on_change: Callable[[], None], language: Callable[[], str]) -> None:
        self.report, self._language = MachineReport(), language
        self._on_change, self._loop = on_change, asyncio.get_running_loop()
        self._table: Table | None = None
        self._room: Room | None = None
        self._unfitted: Evening | None = None
        self._fitting = False

    def note(self, **changes: Any) -> None:
        if (report := replace(self.report, **changes)) != self.report:
            self.report = report
            self._on_change()

    def survey_machine(self) -> None:
        """Which sound devices there are, and which models there are not."""

        def work() -> None:
            self._post(lacking=_lacking(self._language()))
            with suppress(VoicemodError):
                found = survey()
                ends = {"speaker": found.outputs, "microphone": found.inputs}
                self._post(
                    devices={key: {e.id: e.label for e in each if e.listed} for key, each in ends.items()}
                )

        in_background(work)

    def study(self, table: Table | None, room: Room | None = None) -> None:
        """The odds, and the names that will be misheard. `None` stops it, for a game needs the processor."""
        if (table, room) == (self._table, self._room):
            return
        self._table, self._room = table, room

        def work() -> None:
            from voicemod.devices.audio.hearing.names import name_warnings

            assert table and room
            time.sleep(_LULL)
            with suppress(Exception):  # No advice is worth the evening.
                odds = not setup.refusals(table) and try_deck(
                    table, lambda: self._table is table and self._room is room
                )
                if odds:
                    self._post(odds=odds, minutes=likely_minutes(odds, room, self._language()).usual)
                    self._post(
                        misheard=tuple(
                            warning.name
                            for warning in name_warnings(table.guests, load_language(self._language()))
                        )
                    )

        if table:
            in_background(work)

    def fit(self, evening: Evening, then: Callable[[Fit | None], None]) -> None:
        """Work out anew how the next game fits the host's minutes, whenever the evening has changed."""
        unfitted = replace(evening, fit=None)
        if unfitted == self._unfitted and (evening.fit or self._fitting):
            return
        self._unfitted, self._fitting = unfitted, True

        def arrive(fit: Fit | None) -> None:
            if self._unfitted is unfitted:
                self._fitting = not fit
                then(fit)

        def work() -> None:
            time.sleep(_LULL)
            if self._unfitted is unfitted:
                self._post(partial(arrive, fitted(unfitted).fit))

        in_background(work)

    def fetch(self, then: Callable[[], None]) -> None:
        def on_progress(progress: offer.DownloadProgress) -> None:
            self._post(fetched=round(progress.done / progress.total, 2))

        def work() -> None:
            failures = offer.accept(offer.lacking(self._language()), on_progress)
            self._post(
                then, fetched=None, failures=tuple(failures.values()), lacking=_lacking(self._language())
            )

        self.note(fetched=0.0, failures=())
        in_background(work)

    def check_sound(self, settings: Settings, then: Callable[[], None]) -> None:
        """The speaker and the microphone must be free."""

        def work() -> None:
            from voicemod.devices.audio.speech.soundcheck import sound_check

            try:
                found = sound_check(voice_of(settings), settings.speaker, settings.microphone)
                findings = tuple((each.subject, each.ok, each.text) for each in found)
            except VoicemodError as error:
                findings = (("", False, str(error)),)
            self._post(then, checking=False, findings=findings)

        self.note(checking=True)
        in_background(work)

    def _post(self, then: Callable[[], None] | None = None, **changes: Any) -> None:
        def arrive() -> None:
            self.report = replace(self.report, **changes)
            if then:
                then()
            self._on_change()

        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(arrive)


def _lacking(language: str) -> tuple[tuple[str, int], ...]:
    return tuple((model.use.value, offer.total_size([model])) for model in offer.lacking(language))
