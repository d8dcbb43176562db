"""The moderator of a whole evening: a lobby and games in turn, on the same devices."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.bots.styles import STYLES
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.lobby import Invitation, Lobby, Notice
from voicemod.conductor.output import Finish
from voicemod.conductor.room import Room
from voicemod.evening import options
from voicemod.evening.desk import desk_of
from voicemod.evening.guests import Declined, is_seat_name, renamed, renumbered, with_first_names
from voicemod.evening.orders import Surroundings, carry_out, renaming
from voicemod.evening.state import Evening
from voicemod.evening.store import evening_path, save_evening
from voicemod.files.gamefile import GameFile
from voicemod.files.settings import Settings
from voicemod.game import setup
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.live.chores import Chores
from voicemod.live.evenings import with_todays_cards
from voicemod.live.moderator import Moderator
from voicemod.live.music import keep_music
from voicemod.live.rooms import bare_address, check, earbuds_at, fills_screen
from voicemod.live.session import PHONES, Session
from voicemod.protocol.evening import EveningView, Order, Reply, Verb
from voicemod.protocol.inputs import Act, Component, Source
from voicemod.protocol.views import Scene
from voicemod.words.script import Script, load_script

_CODE_DIGITS = 6
_SOUND = (Component.SPEAKER, Component.MICROPHONE, Component.VOICE, Component.HEARING, Component.EARBUD)
_AS_ACTS = {Verb.PAUSE: "pause", Verb.RESUME: "resume", Verb.AGAIN: "again"}


class PartyModerator(Moderator):
    def __init__(
        self,
        evening: Evening,
        usual: Settings,
        resumed: Session | None = None,
        *,
        recap: str = "",
        remark: str = "",
        on_open: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`usual` are the settings before the host's changes. `on_open` gets the host's page's address."""
        self.evening, self._usual, self._on_open = evening, usual, on_open
        self.code = "".join(secrets.choice("0123456789") for _ in range(_CODE_DIGITS))
        self.ended = False
        """The host has ended the evening, and not merely stopped the program."""
        self._lobby: Lobby | None = None
        self._untold: list[Notice] = []
        self._greeting, self._seat_name = "welcome", ""
        self._desk: tuple[object, Mapping[str, object]] = None, {}
        self._waiting = resumed is None
        self._dealing = self._opened = self._sound_outdated = False
        super().__init__(resumed or self._lobby_session(), remark=remark, evening=self)
        self._hub.status.recap, self._hub.status.host_code = recap, self.code

    @property
    def unsaved(self) -> str:
        return self._hub.status.warnings.get("evening", "")

    def view(self) -> EveningView:
        return self.evening.view()

    def desk(self) -> Mapping[str, object]:
        status, settings = self._hub.status, self._settings
        faults = (*status.faults, *filter(None, status.warnings.values()))
        workings = replace(
            self._chores.workings,
            faults=faults,
            hearing=status.on_hearing,
            remark=status.remark,
            shared_screen=fills_screen(settings),
        )
        if (facts := (self.evening, workings, self._dealing)) != self._desk[0]:
            self._desk = (
                facts,
                desk_of(self.evening, settings, workings, self.code) | {"dealing": self._dealing},
            )
        return self._desk[1]

    def order(self, order: Order) -> Reply:
        try:
            name = self._in_the_lobby(order, self._lobby) if self._lobby else self._in_a_game(order)
        except Declined as declined:
            return Reply(declined.key, declined.text)
        except VoicemodError as error:
            return Reply("machine", str(error))
        self.send(None)
        return Reply(text=name)

    @property
    def _settings(self) -> Settings:
        return self.evening.settings(self._usual)

    def _lobby_session(self) -> Session:
        return Session(History(self.evening.lineup.table, notes=dict(self.evening.notes)), self._settings)

    def _conduct(self, room: Room, script: Script, faulty: Iterable[Component]) -> Conductor:
        if not self._opened:
            self._opened, self._chores = (
                True,
                Chores(lambda: self.send(None), lambda: self._settings.language),
            )
            if self._devices.phones:
                self._loop.call_soon(self._on_open, self._hub.status.host_address)
        self._seat_name, self._lobby = script.lines["evening.seat"][0], None
        if not self._waiting:
            self._chores.study(None)
            self._greeting = "evening.between"
            return super()._conduct(replace(room, evening=True, greeting="evening.begins"), script, faulty)
        styles = {style.id: style.name for style in STYLES.values()}
        lobby = self._lobby = Lobby(
            self.session.table, replace(room, greeting=self._greeting), script, styles, faulty
        )
        lobby.invite(self._invitation(room))
        if self._greeting != "welcome":
            lobby.taken_in_hand()
        while self._untold:
            lobby.tell(self._untold.pop(0))
        if self._devices.phones:
            self._chores.look_round()
        return lobby

    def _invitation(self, room: Room) -> Invitation:
        status = self._hub.status
        local = status.local_address if room.by_ear else ""
        return Invitation(bare_address(status.address), bare_address(local), self.code)

    def _keep(self, key: str, value: str) -> None:
        """A game's journal has the phones' seats too, so that it can be resumed by itself."""
        super()._keep(key, value)
        self._become(replace(self.evening, notes={**self.evening.notes, key: value}))

    def _become(self, evening: Evening) -> None:
        if evening == self.evening and evening_path().exists():
            return
        self.evening, warnings = evening, self._hub.status.warnings
        try:
            save_evening(evening, evening_path())
            warnings["evening"] = ""
        except VoicemodError as error:
            warnings["evening"] = f"The guests and the scores are not being saved. {error}"

    def _show(self) -> None:
        if self._lobby:
            self._lobby.invite(self._invitation(self._room))
            self._chores.study(self.evening.lineup.table if self._devices.phones else None)
        super()._show()

    def _ended(self) -> None:
        super()._ended()
        self._become(self.evening.after(self.session.history))

    def _finished(self, output: Finish | Order) -> None:
        if isinstance(output, Order):
            self._loop.call_soon(self._deal if output.verb is Verb.DEAL else lambda: self.order(output))
        elif not output.again:
            self._stop()
        elif output.table:
            self._deal_again(output.table)
        else:
            self.session.close()
            self._waiting = True
            self._switch_to(self._lobby_session())
            self._retune()

    def _in_a_game(self, order: Order) -> str:
        """The table of the next game can gain a guest, or lose one who is not playing now."""
        view = self._conductor.table_view()
        playing = () if view.settled else tuple(chair.name for chair in view.chairs)
        if order.verb in (Verb.JOIN, Verb.ASK) or (order.verb is Verb.LEAVE and order.args[0] not in playing):
            return self._change(order, playing)
        if order.verb in _AS_ACTS and view.prompt.offer(_AS_ACTS[order.verb]):
            self.send(Act(_AS_ACTS[order.verb], prompt=view.prompt.id, source=Source.PHONE))
        elif order.verb is Verb.GIVE_UP and view.scene is not Scene.OVER:
            self._conductor.give_up("evening.gave_up")
        elif order.verb is Verb.END and view.settled:
            self._end()
        elif order.verb is not Verb.SIGN_IN:
            raise Declined("stale" if order.verb in _AS_ACTS else "in_a_game")
        return ""

    def _in_the_lobby(self, order: Order, lobby: Lobby) -> str:
        workings = self._chores.workings
        if workings.checking and order.verb in (
            Verb.CHECK_SOUND,
            Verb.OPTION,
            Verb.MUSIC,
            Verb.DEAL,
            Verb.END,
        ):
            raise Declined("busy_sound")
        match order.verb:
            case Verb.SIGN_IN:
                lobby.taken_in_hand()
                self._reread_cards(lobby)
                if order.args:
                    lobby.tell(Notice("signed_in"))
            case Verb.SAY_CODE:
                lobby.tell(Notice("code"))
            case Verb.DEAL:
                self._vet(self.evening.lineup.table)
                self._dealing = True
                lobby.deal()
            case Verb.CHECK_SOUND if not self._dealing:
                lobby.fall_silent(True)
                self.send(None)
                self._devices.audio.release()
                self._chores.check_sound(self._settings, self._retune)
            case Verb.FETCH if workings.fetched is None:
                lobby.tell(Notice("fetching"))
                self._chores.fetch(lambda: self._retune(anew=True))
            case Verb.MUSIC:
                path = keep_music(order.args[0], order.data) if order.data and order.args else ""
                self._become(self.evening.having(options.MUSIC, str(path)))
                lobby.tell(Notice("music"))
                self._retune(anew=True)
            case Verb.END:
                self._end()
            case _:
                before, name = self._settings, self._change(order)
                if self._settings.language != before.language:
                    self._change_language()
                if self._settings != before:
                    self._retune()
                return name
        return ""

    def _reread_cards(self, lobby: Lobby) -> None:
        """A host who has just written a card need only reload their page."""
        try:
            evening = with_todays_cards(self.evening)
        except VoicemodError as error:
            self._chores.note(own_fault=str(error))
            return
        self._chores.note(own_fault="")
        if evening is not self.evening:
            self._become(evening)
            lobby.seat(evening.lineup.table, {})
            lobby.tell(Notice("cards"))

    def _change(self, order: Order, playing: tuple[str, ...] = (), *, told: bool = True) -> str:
        phones = self._devices.phones
        holders = phones.holders if phones else frozenset()
        around = Surroundings(self._seat_name, holders, self._chores.workings.devices, playing)
        change = carry_out(self.evening, order, around)
        if change.evening.options != self.evening.options:
            check(change.evening.settings(self._usual), change.evening.lineup.table)
        self._become(change.evening)
        if phones and change.renames:
            phones.rename(change.renames)
        if order.verb is Verb.CLEAR:
            self._hub.status.recap = ""
        if self._lobby:
            self._lobby.seat(self.evening.lineup.table, change.renames)
            self._lobby.tell(change.told)
        elif told:
            self._untold = [*self._untold, change.told][-setup.MOST :]
        return change.name

    def _change_language(self) -> None:
        """A new lobby says its greeting in it, and those who go by their seats are named anew."""
        settings, seated = self._settings, enumerate(self.evening.names, 1)
        pattern = load_script(settings.script, settings.language).lines["evening.seat"][0]
        names = {
            name: pattern.replace("{n}", str(n)) for n, name in seated if is_seat_name(name, self._seat_name)
        }
        self._become(renaming(self.evening, names))
        if self._devices.phones:
            self._devices.phones.rename(names)
        self._devices.audio.retune(settings, anew=False)
        self._switch_to(self._lobby_session())
        assert self._lobby
        self._lobby.forget_faults(_SOUND)
        self._lobby.taken_in_hand()

    def _retune(self, *, anew: bool = False) -> None:
        """Bring the devices into line with the settings. A game keeps those that it began with."""
        lobby, audio = self._lobby, self._devices.audio
        self._sound_outdated |= anew
        if not lobby or self._chores.workings.checking:
            return
        anew, self._sound_outdated = self._sound_outdated, False
        self._devices.console.retune(self._settings)
        if audio.retune(self._settings, anew=anew):
            lobby.forget_faults(_SOUND)
            lobby.fall_silent(False)
        for device in (audio, self._devices.console):
            device.begin(self._link)

    def _vet(self, table: Table) -> None:
        if setup.refusals(table):
            raise Declined("not_ready")
        check(self._settings, table)

    def _deal(self) -> None:
        lobby, evening, settings, self._dealing = self._lobby, self.evening, self._settings, False
        if not lobby:
            return
        table = replace(evening.lineup.table, guests=with_first_names(evening.lineup.guests))
        try:
            self._vet(table)
        except (Declined, VoicemodError) as error:  # Somebody has left meanwhile, or an earbud has.
            self._hub.status.warnings["deal"] = str(error) if isinstance(error, VoicemodError) else ""
            lobby.tell(Notice("not_ready"))
            self.send(None)
            return
        private = {table.name(seat) for seat in earbuds_at(table.guests, settings)}
        private |= self._devices.phones.holders if self._devices.phones else set()
        untellable = not fills_screen(settings) and not private.issuperset(evening.names)
        self._hub.status.warnings["deal"] = ""
        self._play(table, replace(settings, paper=settings.paper or untellable))

    def _deal_again(self, table: Table) -> None:
        """Perhaps without a guest, which the room has heard already."""
        for guest in set(self.session.table.guests) - set(table.guests):
            with suppress(Declined):
                self._change(Order(Verb.LEAVE, (guest.name,)), told=False)
        guests = renamed(table.guests, renumbered(table.guests, self._seat_name))
        self._play(replace(table, guests=guests), self.session.settings)

    def _play(self, table: Table, settings: Settings) -> None:
        self.session.close()
        notes = {key: value for key, value in self.evening.notes.items() if key.startswith(PHONES)}
        session, teach = Session.new(GameFile(table), settings, notes), self.evening.is_on(options.TEACH)
        session.adjust = lambda room: replace(room, intro=teach, practice=teach)
        journal = session.journal and session.journal.path
        taught = self.evening.having(options.TEACH, options.OFF)
        self._become(replace(taught, journal=journal.name if journal else "", scored=False))
        self._waiting, self._hub.status.recap = False, ""
        self._switch_to(session)

    def _end(self) -> None:
        self.ended = True
        self._conductor.say_goodbye()
