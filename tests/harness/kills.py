"""A table whose moderator is killed again and again. scripts/benchmarks/kills.py uses it too.

The moderator is the real command, on a pipe, and every player has a phone. After each kill, all that the room
read and the phones showed is held against the journal. The players then choose other moves than before, as
cheats would, so that a lost move cannot be made good by chance.
"""

import asyncio
import os
import re
import signal
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

import aiohttp

from tests.harness.hall import Caller
from tests.harness.house import VOICEMOD
from tests.harness.random_games import random_move
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.closing import is_over
from voicemod.conductor.opening.flow import BEGUN
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.status import status
from voicemod.conductor.room import Room
from voicemod.files.gamefile import read_game
from voicemod.files.journal import EmptyJournal, read_journal
from voicemod.game.board import Phase
from voicemod.game.events import CALL_CLOSES
from voicemod.game.moves import OPEN_CALL, Refused
from voicemod.game.notation import parse
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.words.script import load_script

SETTINGS = {"speed": 2, "pace": 1.5}
"""At this pace an answer stays up for two of a phone's beats."""
_PATIENCE = 120


@dataclass(frozen=True)
class Moment:
    """When to kill: so many seconds after a cue."""

    cue: int | str
    """A number of lines and secrets since the start, or a text in one of them."""
    delay: float = 0

    @classmethod
    def random(cls, dice, begun):
        """Half come the instant that something is told, which is when a late write would show.

        A game that has not begun starts over from the lobby, so it is given longer.
        """
        return cls(dice.randint(0, 28 if begun else 70), dice.choice((0, dice.uniform(0, 2))))


@dataclass
class Life:
    """What one process told."""

    lines: list = field(default_factory=list)
    told: set = field(default_factory=set)
    """Each seat with a line that came up on its phone."""
    noted: set = field(default_factory=set)
    """Likewise for the notes under a card."""
    faces: set = field(default_factory=set)
    plan: list = field(default_factory=list)
    ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def until(self, condition):
        while not (result := condition()):
            self.changed.clear()
            try:
                await asyncio.wait_for(self.changed.wait(), _PATIENCE)
            except TimeoutError:
                raise AssertionError(f"it fell silent: {self.lines}") from None
        return result

    def has_reached(self, cue):
        news = [*self.lines, *(text for _, text in self.told)]
        return len(news) >= cue if isinstance(cue, int) else any(cue in text for text in news)


class _Phone(Caller):
    """Sees every message, where a look at the latest could miss one."""

    def __init__(self, life, port, token):
        self._life = life
        super().__init__(port, token)

    async def __aenter__(self):
        try:
            return await super().__aenter__()
        except BaseException:  # The kill came while it was connecting.
            await asyncio.shield(self._session.close())
            raise

    async def __aexit__(self, *_):
        self._reader.cancel()
        await self._session.close()

    @property
    def mine(self):
        return self._mine

    @mine.setter
    def mine(self, message):
        self._mine = message
        if view := message and message["view"]:
            if fresh := {(view["seat"], text) for text in view["told"]} - self._life.told:
                self._life.told |= fresh
                self._life.changed.set()
            undated = [text.partition(": ")[2] for text in view["notes"]]
            facts = view["face"]["facts"] if view["face"] else []
            self._life.noted |= {(view["seat"], text) for text in undated + facts}
            self._life.faces |= {(view["seat"], view["face"]["name"])} if view["face"] else set()


class DoomedGame:
    """One game at the table in the house's party.yaml."""

    def __init__(self, house, dice):
        self.house, self._dice = house, dice
        self.records = []
        self.tally = Counter()
        self._tokens = {}

    @property
    def begun(self):
        return bool(self.records) and BEGUN in History.of(self.records).notes

    @property
    def over(self):
        return bool(self.records) and is_over(History.of(self.records))

    async def live(self, moment=None):
        """Start or resume the game, kill it at `moment` unless it ends first, and check what it told."""
        life = Life()
        begun = any(self.house.folder.glob("data/evenings/*.json"))
        command = ["resume"] if begun else ["play", "party.yaml", "--listen", "127.0.0.1:0"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        process = await asyncio.create_subprocess_exec(
            VOICEMOD, *command, cwd=self.house.folder, env=os.environ | self.house.env, **pipes
        )
        reading = asyncio.create_task(self._read(process, life))
        playing = asyncio.create_task(self._play(process, life))
        playing.add_done_callback(lambda _: life.changed.set())
        try:
            await life.until(
                lambda: life.ended or playing.done() or (moment and life.has_reached(moment.cue))
            )
            if playing.done():
                playing.result()
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    process.wait(), moment.delay if moment and not life.ended else _PATIENCE
                )
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            # The moderator's helpers hold these pipes too, so this waits until none is left behind.
            errors, _ = await asyncio.wait_for(asyncio.gather(process.stderr.read(), reading), _PATIENCE)
            await process.wait()
            playing.cancel()
            await asyncio.wait([playing])
            process.stdin.close()
        assert process.returncode in (0, -signal.SIGKILL), errors.decode()
        before, self.records = self.records, self._on_disk()
        self.tally += check(before, self.records, life)
        self.tally["kills" if process.returncode else "ends"] += 1
        self.tally[f"kills {self._stage()}"] += bool(process.returncode)
        assert process.returncode or self.over, f"it left an unfinished game: {life.lines}"

    def _stage(self):
        if not self.begun:
            return "before the first night"
        history = History.of(self.records)
        phase = play_out(history.deal, history.moves).game.board.phase
        return {Phase.NIGHT: "at night", Phase.OVER: "after the last move"}.get(phase, "by day")

    async def _read(self, process, life):
        async for line in process.stdout:
            if re.search(r"\w", text := line.decode().rstrip("\n")):  # and is no row of the QR code
                life.lines.append(text)
            life.changed.set()
        life.ended = True
        life.changed.set()

    def _on_disk(self):
        with suppress(EmptyJournal, IndexError):
            return read_journal(self.house.journals[-1])
        return []

    async def _play(self, process, life):
        async def hear(pattern):
            return await life.until(lambda: re.search(pattern, "\n".join(life.lines)))

        def write(*lines):
            process.stdin.write("".join(f"{line}\n" for line in lines).encode())

        port = int((await hear(r"Phones: http://127.0.0.1:(\d+)"))[1])
        seats = read_game(self.house.folder / "party.yaml").table.seats
        with suppress(aiohttp.ClientError, ConnectionError):  # The kill may come at any moment.
            async with AsyncExitStack() as stack:
                phones = [
                    await stack.enter_async_context(_Phone(life, port, self._tokens.get(seat, "")))
                    for seat in seats
                ]
                for seat, phone in zip(seats, phones, strict=True):
                    assert seat not in self._tokens or phone.seat == seat, f"seat {seat} lost its phone"
                if not (self.records and History.of(self.records).deal):
                    await asyncio.gather(*map(self._sit, seats, phones))
                    await hear("when everyone is in|when you are all ready")
                    write("ready")
                if not self.begun:
                    await hear("for the first night")
                    write("ready")
                life.plan = moves_to_the_end(History.of(self._on_disk()), self._dice)
                write(*life.plan, "goodbye")
                await process.wait()

    async def _sit(self, seat, phone):
        # A seat that was saved just before a kill is not known here to have a phone, and plays on without.
        if not phone.seat and not await phone.take(seat):
            self._tokens[seat] = phone.token


def moves_to_the_end(history, dice):
    game, moves = play_out(history.deal, history.moves).game, []
    while game.board.phase is not Phase.OVER:
        with suppress(Refused):
            game.apply(parse(history.table, move := random_move(game, dice)))
            moves.append(move)
    return moves


def check(before, after, life):
    """Fail if a life told what its journal does not hold, or told a secret again. Gives what was checked."""
    assert after[: len(before)] == before, "a record has gone from the journal"
    if not after or not History.of(after).deal:
        assert not life.faces, "a card was shown, and the deal was not kept"
        return Counter()
    old, new = History.of(before or after[:1]), History.of(after)
    talk = Conversation(Room(), load_script(language="en"), new.table)
    planned = play_out(new.deal, [*old.moves, *life.plan]).events
    replay = play_out(new.deal, new.moves)
    astray = replay.refused or replay.events != planned[: len(replay.events)]
    assert not astray, f"{new.deal.cards}: {life.plan} led to {new.moves[len(old.moves) :]}"
    start = len(play_out(new.deal, old.moves).events) if old.played else 0
    kept, unkept = replay.events[start:], planned[len(replay.events) :]
    # A call is opened before it is kept, since nothing has been chosen yet.
    opened = play_out(new.deal, [*new.moves, OPEN_CALL]).events[len(replay.events) :]

    def public(events):
        return Counter(line.text for line in talk.lines(events))

    def private(events):
        return {(seat, line.text) for e in events for seat in e.audience for line in talk.narrator.lines(e)}

    said, announcements = Counter(life.lines), public(kept + unkept)
    lost = (said - public(kept + opened) - _reminders(talk, new.deal, old.moves)).keys() & announcements
    assert not lost, f"announced, and not in the journal: {lost}"

    secrets = private(planned)
    unsaved = (life.told | life.noted) & secrets - private(replay.events + opened)
    assert not unsaved, f"told, and not in the journal: {unsaved}"
    twice = life.told & private(planned[:start]) - private(kept + opened)
    assert not twice, f"told twice: {twice}"
    held = {
        (seat, BUILT_IN[card].name)
        for cards in (dict(enumerate(new.deal.cards, 1)), replay.game.cards)
        for seat, card in cards.items()
    }
    assert life.faces <= held, f"a card that the journal does not give: {life.faces - held}"
    announced, told = (said & public(kept)).total(), len(life.told & secrets)
    return Counter({"announcements": announced, "secrets": told, "cards": len(life.faces)})


def _reminders(talk, deal, moves):
    """The lines of earlier moves that a resumed game may say again."""
    replay = play_out(deal, moves)
    events = [event for event in replay.events if event.round == replay.game.board.round]
    again = [
        event
        for event in events
        if event.key == CALL_CLOSES and any(action.news for action in BUILT_IN[event.card].actions)
    ][-1:]
    lines = [*status(talk, replay.game.board), *talk.lines(again)]
    texts = [line.text for line in lines] + [talk.narrator.text(f"{event.card}.open") for event in again]
    return Counter(texts if moves else [])
