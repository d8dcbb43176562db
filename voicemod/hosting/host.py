"""The host of an evening: a lobby and games in turn, on the same devices, whichever command began it."""

import asyncio
import secrets
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from voicemod.base.errors import VoicemodError
from voicemod.bots.styles import STYLES
from voicemod.conductor.lobby.flow import Lobby
from voicemod.conductor.lobby.notices import Invitation, Notice
from voicemod.conductor.output import Finish, Recap
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.terminal.screen import fills_screen
from voicemod.files.gamefile import GameFile
from voicemod.game import setup
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.hosting.evening import options
from voicemod.hosting.evening.fitting import fitted, promise, room_of
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.host_page import host_page
from voicemod.hosting.evening.keeper import EveningKeeper, with_todays_cards
from voicemod.hosting.evening.orders import Surroundings, renumbered
from voicemod.hosting.evening.state import Evening, Fit
from voicemod.hosting.jobs import BackgroundJobs
from voicemod.hosting.loop import DeviceLoop, Outcome
from voicemod.hosting.music import keep_music
from voicemod.hosting.next_game import new_session, ready_table
from voicemod.hosting.rooms import bare_address, room_for, seat_name
from voicemod.hosting.session import Session, recap_page
from voicemod.hosting.terminal_questions import Questions, TerminalQuestions
from voicemod.protocol.evening import EveningView, Order, Reply, Verb
from voicemod.protocol.inputs import Act, Component, Source
from voicemod.protocol.views import Scene
from voicemod.words.script import load_script

_CODE_DIGITS, _CODE_SHOWN = 6, 30
"""It stays on the terminal for so many seconds."""
_RETRY = 1.0
_STORY = "story"
"""Among the evening's notes: the storyteller's memory, as it was when the latest game ended."""
_SOUND = (Component.SPEAKER, Component.MICROPHONE, Component.VOICE, Component.HEARING, Component.EARBUD)
_NEED_THE_SOUND = (Verb.CHECK_SOUND, Verb.OPTION, Verb.MUSIC, Verb.DEAL, Verb.END)
_AS_ACTS = {Verb.PAUSE: "pause", Verb.RESUME: "resume", Verb.AGAIN: "again"}
_OF_GUESTS = (Verb.JOIN, Verb.ASK, Verb.PHONE)


@dataclass(frozen=True)
class Entrance:
    """How an evening is entered. By default, that is in its lobby."""

    keeper: EveningKeeper
    session: Session | None = None
    """A game to go on with."""
    file: GameFile | None = None
    """Its deal and its moves hold for the first game, if the table is still the file's."""
    deal_now: bool = False
    recap: str = ""
    remark: str = ""
    """It stands on the host's screen until the first game is under way."""
    script: Sequence[str] | None = None
    """Moves that stand in for the players."""


class Host:
    """It is the `EveningLink` of the phones, the terminal's questions and the pad."""

    def __init__(
        self, start: Entrance, questions: Questions | None = None, on_open: Callable[[str], object] = id
    ) -> None:
        """`questions` sets the next game up in the terminal. `on_open` gets the host's page's address."""
        self._start, self.keeper, self._on_open = start, start.keeper, on_open
        self.code = "".join(secrets.choice("0123456789") for _ in range(_CODE_DIGITS))
        settings = start.session.settings if start.session else self.evening.settings
        self.loop = DeviceLoop(settings, self, self._follow, self._update, players=start.script is None)
        self._status, self._devices = self.loop.status, self.loop.devices
        self._status.recap, self._status.remark = start.recap, start.remark
        self._status.host_code = "" if sys.stdout.isatty() else self.code  # No guest comes up to a log.
        self._questions = questions and TerminalQuestions(questions, self, self._devices.console)
        self._file, self._laid = start.file, self.evening.lineup.table
        self._lobby: Lobby | None = None
        self._untold: list[Notice] = []
        self._page: tuple[object, Mapping[str, object]] = None, {}
        self._sound_outdated = False
        self._retry_at = 0.0
        self.session: Session | None = start.session
        """The latest game."""

    def play(self) -> None:
        # Windows' usual loop stops listening for good if a phone hangs up just as it connects.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            try:
                runner.run(self.loop.run(self._open, self._retry))
            finally:
                if self._questions:
                    self._questions.cancel()

    @property
    def evening(self) -> Evening:
        return self.keeper.evening

    @property
    def notes(self) -> Mapping[str, str]:
        return self.evening.notes

    def keep(self, key: str, value: str) -> None:
        self.keeper.become(replace(self.evening, notes={**self.notes, key: value}))

    def view(self) -> EveningView:
        return self.evening.view

    def host_page(self) -> Mapping[str, object]:
        status = self._status
        report = replace(
            self._jobs.report,
            faults=(*status.faults, *filter(None, status.warnings.values())),
            hearing=status.on_hearing,
            remark=status.remark,
            shared_screen=fills_screen(self.evening.settings),
        )
        if (self.evening, report) != self._page[0]:
            self._page = (self.evening, report), host_page(self.evening, report, self.code)
        return self._page[1]

    def order(self, order: Order) -> Reply:
        try:
            name = self._in_the_lobby(order, self._lobby) if self._lobby else self._in_a_game(order)
        except Declined as declined:
            return Reply(declined.key, declined.text)
        except VoicemodError as error:
            return Reply("machine", str(error))
        self.loop.send(None)
        return Reply(text=name)

    def _open(self) -> None:
        self._soon = asyncio.get_running_loop().call_soon
        self._jobs = BackgroundJobs(lambda: self.loop.send(None), lambda: self.evening.settings.language)
        if self._devices.phones:
            self._soon(self._on_open, self._status.host_address)
        if self.session:
            self._begin_game(self.session, "welcome")
        elif not (self._start.deal_now and self._deal("welcome")):
            self._begin_lobby("welcome")
        for text in self._start.script or ():
            self.loop.typed.write(text, Source.FILE, self.loop.conductor.prompt)

    def _retry(self) -> None:
        """A disk that was full gets the evening as soon as it has room."""
        now = asyncio.get_running_loop().time()
        if self.keeper.unsaved and now >= self._retry_at:
            self._retry_at = now + _RETRY
            self.keeper.save()
            self.loop.send(None)

    def _update(self) -> None:
        status = self._status
        if self.session and self.session.over:
            evening = self.evening.after(self.session.name, self.session.history)
            if evening is not self.evening and not self._lobby:
                memory = self.loop.conductor.activity.talk.teller.memory()
                evening = replace(evening, notes={**evening.notes, _STORY: memory})
            self.keeper.become(evening)
        status.warnings["evening"] = self.keeper.unsaved
        if self._lobby:
            local = status.local_address if self._lobby.talk.room.by_ear else ""
            self._lobby.invite(Invitation(bare_address(status.address), bare_address(local), self.code))
            if self._lobby.hosted and self._devices.phones:
                self._jobs.study(self.evening.lineup.table, room_of(self.evening))
            if self.evening.settings.minutes and not self._lobby.settled:
                self._jobs.fit(self.evening, self._take_fit)

    def _take_fit(self, fit: Fit | None) -> None:
        """The room hears it once, and again if the game ceases to fit or begins to."""
        before, wanted = self.evening.fit, self.evening.settings.minutes
        if not (self._lobby and wanted):
            return
        self.keeper.evening = replace(self.evening, fit=fit)
        self._lobby.seat(self.evening.lineup.table, self.evening.view.scores)
        if fit and not (before and max(before.minutes, wanted) == max(fit.minutes, wanted)):
            self._lobby.tell(Notice("length", text=promise(self.evening)))

    def _follow(self, outcome: Outcome) -> None:
        match outcome:
            case Recap():  # No undo can reopen the game now, so its secrets may be told.
                assert self.session
                self.loop.advice.recap_trouble = self.session.write_recap()
                if self._devices.phones:
                    self._status.recap = recap_page(self.session.history, self.session.settings)
            case Order(Verb.DEAL):
                self._soon(self._deal_from_the_lobby)
            case Order():
                self._soon(self._order_from_the_table, outcome)
            case Finish() if self._lobby:
                self.loop.stop()
            case Finish(again=False):
                self._end(for_good=self.keeper.side)
            case Finish(table=Table() as table):
                self._deal_again(table)
            case Finish():
                self._between_games()

    def _order_from_the_table(self, order: Order) -> None:
        if self.order(order).refusal and self._lobby:
            self._lobby.tell(Notice("refused"))
            self.loop.send(None)

    @property
    def _asks_in_the_terminal(self) -> bool:
        by_other_means = self._devices.phones or self.evening.hosted or self.evening.settings.hands_free
        return bool(self._questions) and not by_other_means

    def _between_games(self) -> None:
        """With nobody to set a table up, as in a pipe, the same guests are dealt to at once."""
        can_set_up = self._devices.phones or self.evening.hosted or self._questions
        if can_set_up or self.evening.settings.hands_free or not self._deal("welcome"):
            self._begin_lobby("evening.between")
            self._retune()

    def _begin_lobby(self, greeting: str) -> None:
        if self.session:
            self.session.close()
        self.keeper.become(renumbered(self.evening, self._seat_name, self._seat_name))
        settings, table = self.evening.settings, self.evening.lineup.table
        room = replace(room_for(settings, table), greeting=greeting, questions=bool(self._questions))
        styles = {style.id: style.name for style in STYLES.values()}
        script = load_script(settings.script, language=settings.language)
        lobby = self._lobby = Lobby(table, room, script, styles, self.loop.faulty)
        lobby.hosted = self.evening.hosted
        lobby.seat(table, self.evening.view.scores)
        if self.session:
            lobby.taken_in_hand()
        while self._untold:
            lobby.tell(self._untold.pop(0))
        if self._devices.phones:
            self._jobs.survey_machine()
        self.loop.begin(lobby, Session(History(table), settings))
        if self._asks_in_the_terminal:
            self._soon(self.order, Order(Verb.QUESTIONS))

    def _begin_game(self, session: Session, greeting: str) -> None:
        if self._questions:
            self._questions.cancel()
        if self.session is not session:
            self._status.recap = ""
        if self.session and self.session is not session:
            self.session.close()
            self._status.remark = ""
        self.session, self._lobby = session, None
        self._jobs.study(None)
        settings = session.settings
        room = session.adjust(
            replace(
                room_for(settings, session.table, self.notes.get(_STORY, "")),
                seen=session.seen,
                greeting=greeting,
            )
        )
        script = load_script(settings.script, language=settings.language)
        self.loop.begin(WholeGame(session.history, room, script, session.deal, self.loop.faulty), session)

    def _deal(self, greeting: str) -> bool:
        """Gives whether the table could be dealt to. Somebody may have left, or an earbud may have."""
        self._status.warnings["deal"] = ""
        file, self._file = self._file, None
        self.keeper.evening = fitted(self.evening)
        try:
            if not (file and self.evening.lineup.table == self._laid):
                file = GameFile(ready_table(self.evening))
        except Declined:
            return False
        except VoicemodError as error:
            self._status.warnings["deal"] = str(error)
            return False
        self._begin_game(new_session(self.keeper, file), greeting)
        return True

    def _deal_from_the_lobby(self) -> None:
        self._jobs.note(dealing=False)
        if (lobby := self._lobby) and not lobby.settled and not self._deal("evening.begins"):
            lobby.tell(Notice("not_ready"))
            self.loop.send(None)

    def _deal_again(self, table: Table) -> None:
        """Perhaps without a guest, which the room has heard already. Whoever has come meanwhile waits."""
        assert self.session
        kept, played = {guest.name for guest in table.guests}, {g.name for g in self.session.table.guests}
        gone = [member for member in self.evening.seated if member.name in played - kept]
        players = [member.id for member in self.evening.seated if member.name in kept]
        evening = renumbered(self.evening.sending_away(gone), self._seat_name, self._seat_name)
        self.keeper.become(evening)
        names = [member.name for member in evening.seated if member.id in players]
        guests = tuple(replace(guest, name=name) for guest, name in zip(table.guests, names, strict=True))
        self._begin_game(new_session(self.keeper, GameFile(replace(table, guests=guests))), "evening.begins")

    def _end(self, *, for_good: bool) -> None:
        if self._questions:
            self._questions.cancel()
        self.keeper.become(replace(self.evening, ended=for_good))
        if not self._lobby:
            self._begin_lobby("welcome")
        assert self._lobby
        if self.evening.view.games < 2 and not (
            for_good and self.evening.hosted
        ):  # Its winners were just named.
            self._lobby.seat(self.evening.lineup.table, ())
        self.loop.conductor.give_up()
        self._devices.console.begin(self.loop.link)
        self.loop.send(None)

    @property
    def _seat_name(self) -> str:
        return seat_name(self.evening.settings)

    def _in_a_game(self, order: Order) -> str:
        """The table of the next game can gain a guest, or lose one who is not playing now."""
        view = self.loop.conductor.table_view()
        playing = () if view.settled else tuple(chair.name for chair in view.chairs)
        if order.verb in _OF_GUESTS or (order.verb is Verb.LEAVE and order.args[0] not in playing):
            return self._change(order, playing)
        if order.verb in _AS_ACTS and view.prompt.offer(_AS_ACTS[order.verb]):
            self.loop.send(Act(_AS_ACTS[order.verb], prompt=view.prompt.id, source=Source.PHONE))
        elif order.verb is Verb.GIVE_UP and view.scene is not Scene.OVER:
            self.loop.conductor.give_up("evening.gave_up")
        elif order.verb is Verb.END and view.settled:
            with self.loop.no_steps():  # The new lobby must not say its greeting.
                self._end(for_good=True)
        elif order.verb is Verb.SAY_CODE:
            self._show_code()
        elif order.verb is not Verb.SIGN_IN:
            raise Declined("stale" if order.verb in _AS_ACTS else "in_a_game")
        return ""

    def _in_the_lobby(self, order: Order, lobby: Lobby) -> str:
        report = self._jobs.report
        if lobby.settled and order.verb is not Verb.SIGN_IN:
            raise Declined("ended")
        if report.checking and order.verb in _NEED_THE_SOUND:
            raise Declined("busy_sound")
        match order.verb:
            case Verb.SIGN_IN:
                lobby.taken_in_hand()
                self._reread_cards(lobby)
                if order.args:
                    lobby.tell(Notice("signed_in"))
            case Verb.SAY_CODE:
                lobby.tell(Notice("code"))
                self._show_code()
            case Verb.QUESTIONS if self._questions:
                self._questions.ask()
            case Verb.STOP:
                self._end(for_good=self.keeper.side)
            case Verb.DEAL:
                ready_table(self.evening)
                self._jobs.note(dealing=True)
                lobby.deal()
            case Verb.CHECK_SOUND if not report.dealing:
                lobby.fall_silent(True)
                self.loop.send(None)
                self._devices.audio.release()
                self._jobs.check_sound(self.evening.settings, self._retune)
            case Verb.FETCH if report.fetched is None:
                lobby.tell(Notice("fetching"))
                self._jobs.fetch(lambda: self._retune(anew=True))
            case Verb.MUSIC:
                path = keep_music(order.args[0], order.data) if order.data and order.args else ""
                self.keeper.become(self.evening.having(options.MUSIC, str(path)))
                lobby.tell(Notice("music"))
                self._retune(anew=True)
            case Verb.END:
                self._end(for_good=True)
            case _:
                before, pattern = self.evening.settings, self._seat_name
                name = self._change(order)
                after = self.evening.settings
                if (after.language, after.hands_free) != (before.language, before.hands_free):
                    self._reword(pattern)
                if self.evening.settings != before:
                    self._retune()
                return name
        return ""

    def _show_code(self) -> None:
        def hide() -> None:
            self._status.host_code = ""
            self.loop.send(None)

        if not self._status.host_code:
            self._status.host_code = self.code
            asyncio.get_running_loop().call_later(_CODE_SHOWN, hide)

    def _reread_cards(self, lobby: Lobby) -> None:
        """A host who has just written a card need only reload their page."""
        try:
            before = self.evening.lineup.table
            self.keeper.become(with_todays_cards(self.evening, []))
            if self.evening.lineup.table != before:
                lobby.seat(self.evening.lineup.table, self.evening.view.scores)
                lobby.tell(Notice("cards"))
            self._jobs.note(own_fault="")
        except VoicemodError as error:
            self._jobs.note(own_fault=str(error))

    def _change(self, order: Order, playing: tuple[str, ...] = ()) -> str:
        change = self.keeper.obey(order, Surroundings(self._seat_name, self._jobs.report.devices, playing))
        if order.verb in (Verb.CLEAR, Verb.NEW_EVENING):
            self._status.recap = ""
        if self._lobby:
            self._lobby.seat(self.evening.lineup.table, self.evening.view.scores)
        if change.told and self._lobby:
            self._lobby.tell(change.told)
        elif change.told:
            self._untold = [*self._untold, change.told][-setup.MOST :]
        return change.name

    def _reword(self, old_seat_name: str) -> None:
        """A new lobby says its greeting in the new words, and those who go by their seats are named anew."""
        self.keeper.become(renumbered(self.evening, old_seat_name, self._seat_name))
        self._devices.audio.retune(self.evening.settings, anew=False)
        self._begin_lobby("evening.between" if self.session else "welcome")
        assert self._lobby
        self._lobby.forget_faults(_SOUND)
        self._lobby.taken_in_hand()

    def _retune(self, *, anew: bool = False) -> None:
        """Bring the devices into line with the settings. A game keeps those that it began with."""
        lobby, audio, settings = self._lobby, self._devices.audio, self.evening.settings
        self._sound_outdated |= anew
        if not lobby or self._jobs.report.checking:
            return
        anew, self._sound_outdated = self._sound_outdated, False
        self._devices.console.retune(settings)
        if audio.retune(settings, anew=anew):
            lobby.forget_faults(_SOUND)
        # New guests open the speaker anew too, and the end of the line under way would never be reported.
        lobby.fall_silent(False)
        for device in (audio, self._devices.console):
            device.begin(self.loop.link)
