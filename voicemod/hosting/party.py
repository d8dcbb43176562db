"""The moderator of a whole evening: a lobby and games in turn, on the same devices."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.bots.styles import STYLES
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.lobby.flow import Lobby
from voicemod.conductor.lobby.notices import Invitation, Notice
from voicemod.conductor.output import Finish
from voicemod.conductor.room import Room
from voicemod.devices.terminal.screen import fills_screen
from voicemod.files.settings import Settings
from voicemod.game import setup
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.hosting.chores import Chores
from voicemod.hosting.evening import options
from voicemod.hosting.evening.desk import desk_of
from voicemod.hosting.evening.guests import Declined, renamed, renumbered
from voicemod.hosting.evening.orders import Surroundings
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.keeper import EveningKeeper
from voicemod.hosting.moderator import Moderator
from voicemod.hosting.music import keep_music
from voicemod.hosting.next_game import new_session, ready_table, settings_for
from voicemod.hosting.rooms import bare_address
from voicemod.hosting.session import Session
from voicemod.protocol.evening import EveningView, Order, Reply, Verb
from voicemod.protocol.inputs import Act, Component, Source
from voicemod.protocol.views import Scene
from voicemod.words.script import Script, load_script

_CODE_DIGITS = 6
_SOUND = (Component.SPEAKER, Component.MICROPHONE, Component.VOICE, Component.HEARING, Component.EARBUD)
_NEED_THE_SOUND = (Verb.CHECK_SOUND, Verb.OPTION, Verb.MUSIC, Verb.DEAL, Verb.END)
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
        self.keeper, self._on_open = EveningKeeper(evening, usual), on_open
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

    def view(self) -> EveningView:
        return self.keeper.evening.view()

    def desk(self) -> Mapping[str, object]:
        status, settings = self._hub.status, self.keeper.settings
        faults = (*status.faults, *filter(None, status.warnings.values()))
        workings = replace(
            self._chores.workings,
            faults=faults,
            hearing=status.on_hearing,
            remark=status.remark,
            shared_screen=fills_screen(settings),
        )
        if (facts := (self.keeper.evening, workings, self._dealing)) != self._desk[0]:
            desk = desk_of(self.keeper.evening, settings, workings, self.code)
            self._desk = facts, desk | {"dealing": self._dealing}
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

    def _lobby_session(self) -> Session:
        return Session(
            History(self.keeper.evening.lineup.table, notes=dict(self.keeper.evening.notes)),
            self.keeper.settings,
        )

    def _conduct(self, room: Room, script: Script, faulty: Iterable[Component]) -> Conductor:
        if not self._opened:
            self._opened = True
            self._chores = Chores(lambda: self.send(None), lambda: self.keeper.settings.language)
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
        self.keeper.note(key, value)

    def _show(self) -> None:
        self._hub.status.warnings["evening"] = self.keeper.unsaved
        if self._lobby:
            self._lobby.invite(self._invitation(self._room))
            self._chores.study(self.keeper.evening.lineup.table if self._devices.phones else None)
        super()._show()

    def _ended(self) -> None:
        super()._ended()
        self.keeper.become(self.keeper.evening.after(self.session.history))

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
        if workings.checking and order.verb in _NEED_THE_SOUND:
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
                ready_table(self.keeper.evening, self.keeper.settings)
                self._dealing = True
                lobby.deal()
            case Verb.CHECK_SOUND if not self._dealing:
                lobby.fall_silent(True)
                self.send(None)
                self._devices.audio.release()
                self._chores.check_sound(self.keeper.settings, self._retune)
            case Verb.FETCH if workings.fetched is None:
                lobby.tell(Notice("fetching"))
                self._chores.fetch(lambda: self._retune(anew=True))
            case Verb.MUSIC:
                path = keep_music(order.args[0], order.data) if order.data and order.args else ""
                self.keeper.become(self.keeper.evening.having(options.MUSIC, str(path)))
                lobby.tell(Notice("music"))
                self._retune(anew=True)
            case Verb.END:
                self._end()
            case _:
                before, name = self.keeper.settings, self._change(order)
                if self.keeper.settings.language != before.language:
                    self._change_language()
                if self.keeper.settings != before:
                    self._retune()
                return name
        return ""

    def _reread_cards(self, lobby: Lobby) -> None:
        """A host who has just written a card need only reload their page."""
        try:
            if self.keeper.reread_cards():
                lobby.seat(self.keeper.evening.lineup.table, {})
                lobby.tell(Notice("cards"))
            self._chores.note(own_fault="")
        except VoicemodError as error:
            self._chores.note(own_fault=str(error))

    @property
    def _on_phones(self) -> frozenset[str]:
        return self._devices.phones.holders if self._devices.phones else frozenset()

    def _change(self, order: Order, playing: tuple[str, ...] = (), *, told: bool = True) -> str:
        around = Surroundings(self._seat_name, self._on_phones, self._chores.workings.devices, playing)
        change = self.keeper.obey(order, around)
        if self._devices.phones and change.renames:
            self._devices.phones.rename(change.renames)
        if order.verb is Verb.CLEAR:
            self._hub.status.recap = ""
        if self._lobby:
            self._lobby.seat(self.keeper.evening.lineup.table, change.renames)
            self._lobby.tell(change.told)
        elif told:
            self._untold = [*self._untold, change.told][-setup.MOST :]
        return change.name

    def _change_language(self) -> None:
        """A new lobby says its greeting in it, and those who go by their seats are named anew."""
        settings = self.keeper.settings
        pattern = load_script(settings.script, settings.language).lines["evening.seat"][0]
        names = self.keeper.rename_seats(self._seat_name, pattern)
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
        self._devices.console.retune(self.keeper.settings)
        if audio.retune(self.keeper.settings, anew=anew):
            lobby.forget_faults(_SOUND)
            lobby.fall_silent(False)
        for device in (audio, self._devices.console):
            device.begin(self._link)

    def _deal(self) -> None:
        self._dealing, self._hub.status.warnings["deal"] = False, ""
        if not self._lobby:
            return
        try:
            table = ready_table(self.keeper.evening, self.keeper.settings)
        except (Declined, VoicemodError) as error:  # Somebody has left meanwhile, or an earbud has.
            self._hub.status.warnings["deal"] = str(error) if isinstance(error, VoicemodError) else ""
            self._lobby.tell(Notice("not_ready"))
            self.send(None)
            return
        self._play(table, settings_for(table, self.keeper.settings, self._on_phones))

    def _deal_again(self, table: Table) -> None:
        """Perhaps without a guest, which the room has heard already."""
        for guest in set(self.session.table.guests) - set(table.guests):
            with suppress(Declined):
                self._change(Order(Verb.LEAVE, (guest.name,)), told=False)
        guests = renamed(table.guests, renumbered(table.guests, self._seat_name))
        self._play(replace(table, guests=guests), self.session.settings)

    def _play(self, table: Table, settings: Settings) -> None:
        self.session.close()
        session = new_session(self.keeper.evening, table, settings)
        self.keeper.game_begins(session.journal.path if session.journal else None)
        self._waiting, self._hub.status.recap = False, ""
        self._switch_to(session)

    def _end(self) -> None:
        self.ended = True
        self._conductor.say_goodbye()
