"""A table of players at the live moderator, on a clock that does not wait.

    party = ByKeys(deal)                  # or ByWords, ByPhones, BySwitch; keywords are those of `Room`
    party.play(moves)                     # allowed moves, as `Move`s or written
    party.said, party.board, party.log

Each kind goes through its device's own code: the pad, the hearing's grammar, or a phone's taps.
"""

from dataclasses import replace
from itertools import groupby

from tests.harness.fingering import keys_for
from voicemod.base.catalogue import Takes, When
from voicemod.conductor.admission import LIGHTS_OUT
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.output import Keep
from voicemod.conductor.public.windows import GROUPED_FROM
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.audio.hearing.grammar import Opening, grammar_at
from voicemod.devices.audio.hearing.spelling import words_of
from voicemod.devices.keys.pad import Pad
from voicemod.devices.phones.requests import Tap, act_of
from voicemod.game.notation import parse
from voicemod.game.records import History, Laid
from voicemod.hosting.simulation import Simulation
from voicemod.protocol.effects import Caption, Say, SayPrivately
from voicemod.protocol.inputs import ANSWER, STRAY, Act, Link, Phoned, Source
from voicemod.protocol.prompts import Kind
from voicemod.words.commands import ANSWERS, ENGLISH, WAKE
from voicemod.words.language import load_language
from voicemod.words.script import load_script
from voicemod.words.understanding import understand

HOUR = 3600


class Party(Simulation):
    room = Room(seen=True, coin=0)
    goes_back = False

    def __init__(
        self, deal=None, *, table=None, records=None, script="classic", language="en", watch=None, **room
    ):
        """`watch(party)` is called after every step. `records` are a journal's, to resume from."""
        self.records = list(records or [Laid(table or deal.table)])
        history = History.of(self.records)
        self.table, self.room, self.watch = history.table, replace(self.room, **room), watch
        super().__init__(Conductor(self.activity(history, load_script(script, language=language), deal)))
        self.language, self.log = load_language(language), []
        """Every effect, with its time."""
        self.said = []
        self.whispered = []
        self.pad = Pad(one_switch=bool(self.room.scan), on_stray=lambda: self.feed(Act(STRAY)))
        self.feed()

    def activity(self, history, script, deal):
        return WholeGame(history, self.room, script, deal)

    def _step(self, news):
        super()._step(news)
        if self.watch:
            self.watch(self)

    def notice(self, effect):
        self.log.append((self.now, effect))
        if isinstance(effect, Say | Caption):
            self.said.append(effect.line.text)
        elif isinstance(effect, SayPrivately):
            self.whispered.append((effect.seat, effect.line.text))
        elif isinstance(effect, Keep):
            self.records.append(effect.record)

    @property
    def game(self):
        return self.conductor.activity.referee.game

    @property
    def board(self):
        return self.game.board

    @property
    def prompt(self):
        return self.conductor.prompt

    @property
    def view(self):
        return self.conductor.table_view()

    def until(self, condition):
        deadline = self.now + HOUR
        while not condition():
            assert self.now < deadline and self.advance(), f"it never came; the last lines: {self.said[-6:]}"

    def hear(self, text):
        """Wait for a new line with this text in it."""
        first = len(self.said)
        self.until(lambda: any(text in line for line in self.said[first:]))

    def pass_time(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.advance(end)

    def settle(self):
        self.until(lambda: self.idle)

    def take_in(self, source):
        """Wait as a person would before answering."""
        stage, asked = self.conductor._stage, self.prompt.id
        while self.prompt.id == asked and not self.conductor._admission.is_ripe(source):
            self.pass_time(0.1)
        if any(offer.unconfirmed for offer in self.prompt.offers):
            self.pass_time(stage.dark_since + LIGHTS_OUT + 0.01 - stage.now)

    def press(self, *keys):
        """Each key is meant, so it waits until its question could have been taken in."""
        for key in keys:
            self.take_in(Source.KEYS)
            self.feed(self.pad.press(key, self.prompt, dark=self.view.dark))

    def tap(self, seat, command, *values):
        if command == ANSWER or self.view.dark:
            self.take_in(Source.PHONE)
        view = self.conductor.seat_view(seat)
        offer = view.prompt.offer(command)
        slots = offer.slots[offer.own :] if offer else view.prompt.slots
        numbers = tuple(slots[min(at, len(slots) - 1)].choice(v).number for at, v in enumerate(values))
        self.feed(act_of(Tap(command, numbers, view.prompt.id), view))

    def utter(self, sentence):
        """Whether the sentence is one that is listened for."""
        self.take_in(Source.VOICE)
        prompt, woken = self.prompt, sentence.lower().startswith(WAKE)
        grammar = grammar_at(self.table.guests, Opening.WAKE if woken else Opening.ANSWER, prompt, ENGLISH)
        meaning = grammar.parse(words_of(sentence, ENGLISH))
        if meaning and prompt.firm and not woken and meaning.act(prompt.id).args != ("no",):
            return False  # As tests/hearing shows of the listener.
        if meaning:
            self.feed(meaning.act(prompt.id))
        return bool(meaning)

    def chat(self, sentence):
        """Say anything, as if Whisper had written it down without a fault, and hear the moderator out."""
        self.take_in(Source.VOICE)
        if heard := understand(sentence, self.table.guests, self.prompt, self.language).heard:
            self.feed(heard)
        self.until(lambda: not self.view.speaking and (self.idle or self.prompt.slots))

    def await_call(self, call):
        self.until(lambda: self.conductor.activity.referee.history.deal)
        self.until(lambda: self.view.dark and self.board.awake and self.board.ahead[0] == call)

    def await_window(self, call):
        self.await_call(call)
        self.until(lambda: self.view.timer)
        return self

    def play(self, moves):
        moves = [parse(self.table, move) if isinstance(move, str) else move for move in moves]
        for call, run in groupby(moves, key=lambda move: self.table.roles.call_of(move.verb)):
            for move in self._in_turn(call, list(run)):
                self.make(move)
        self.settle()
        return self

    def make(self, move):
        names = tuple(map(self.table.name, move.seats))
        power = self.table.roles.power(move.verb)
        if move.verb in self.table.roles.actions:
            self._make_in_a_call(move, names)
        elif power and power.when is When.CALL:
            self.await_call(power.call)
            self.aside(self.game.night.wakers(power.call)[0], move.verb, names)
        elif power and power.when is When.NIGHT:
            self.until(lambda: not (self._picks and self._picks.made))  # A cry would discard them.
            self.until(lambda: self.view.dark and (self.idle or self.board.awake))
            self.aside(self.game.holders[self.table.roles.powers[move.verb].id], move.verb, ())
        elif move.verb == "dawn":
            self.until(lambda: self.view.dark)
            self.until(lambda: not self.view.dark)
        else:
            self._make_by_day(move, power, names)

    def _in_turn(self, call, moves):
        """A voice and a switch answer a call's questions as they come. Keys and phones can go back one."""
        actions = self.table.roles.calls[call].actions if call else ()
        if len(actions) < 2 or (self.goes_back and len(actions) == 2 and not actions[0].answer):
            return moves
        return sorted(moves, key=lambda move: [action.verb for action in actions].index(move.verb))

    @property
    def _picks(self):
        return self.conductor.activity.night and self.conductor.activity.night.listener.picks

    def _make_in_a_call(self, move, names):
        call, action = self.table.roles.actions[move.verb]
        self.await_call(call.id)
        wakers, values = self.game.night.wakers(call.id), ("yes",) if action.takes is Takes.YESNO else names
        self.until(
            lambda: self.prompt.offer(move.verb) or (self.prompt.slots and self._picks.action == action)
        )
        if self.prompt.offer(move.verb):
            self.aside(wakers[0], move.verb, values)
        else:
            self.choose(wakers, values)
        if not call.stays_open:
            self.until(lambda: not self.board.awake)

    def _make_by_day(self, move, power, names):
        self.until(lambda: self.idle and not self.view.dark)
        sender = move.seats[0] if move.seats else min(self.board.living)
        if move.verb == "lapse":
            self.hear("Any more claims?")
            self.answer(sender, "no")
        elif power and power.when is When.SHOT:
            sender = self.board.shooter
            self.answer(sender, *names)
            self.answer(sender, "yes")
        elif power:
            self.command(sender, move.verb, *names, *filter(None, [move.card, move.letter]))
            self.until(lambda: self.prompt.secret)
            self.choose((sender,), ("yes",))
            self.until(lambda: self.idle or self._is_asked(Kind.GO))
            for _ in range(2 * self._is_asked(Kind.GO)):
                self.pass_time(1)
                self.answer(sender, "go")
        elif move.verb in ("vote", "hands"):
            self._vote(move, names)
        else:
            if move.verb == "second" and len(names) == 1:
                names += (self.table.name(self.board.day.nominations[-1][1]),)
            self.command(sender, move.verb, *names, *filter(None, [move.card, move.letter]))
            if move.verb in ("dusk", "leave"):
                self.answer(sender if move.seats else max(self.board.living), "yes")

    def _is_asked(self, kind):
        return bool(self.prompt.slots) and self.prompt.slots[0].kind is kind

    def _vote(self, move, names):
        sender, accused, counted = min(self.board.living), self.board.day.accused, move.verb == "hands"
        self.cast(sender, move, names)
        if self.board.day.pleading and (numbers := move.numbers[counted:]):
            self.until(lambda: self._is_asked(Kind.NUMBER))
            self.plead(accused, tuple(str(min(n, len(self.table.guests))) for n in numbers))
            self.answer(accused, "yes")

    def cast(self, sender, move, names):
        counted = move.verb == "hands"
        if counted or not names or self.room.scan:
            self.command(sender, "hands", str(move.numbers[0] if counted else len(names)))
            while heavy := [
                s for s in self.board.weights if f"of {self.table.name(s)} among" in self.prompt.question
            ]:
                self.answer(sender, "yes" if heavy[0] in move.seats else "no")
        else:
            self.command(sender, "vote", *names)
        self.answer(max(self.board.living), "yes")

    def plead(self, seat, numbers):
        self.answer(seat, *numbers)

    def choose(self, seats, values):
        """Answer a secret prompt."""
        self.answer(seats[0], *values)


class ByKeys(Party):
    goes_back = True

    def answer(self, seat, *values):
        self.press(*keys_for(Act(ANSWER, values), self.prompt))

    def aside(self, seat, command, values):
        self.press(*keys_for(Act(command, values), self.prompt))

    def command(self, seat, command, *values):
        offer = self.prompt.offer(command)
        if offer.key:
            self.press(offer.key)
        else:
            self.press(self.prompt.offer("power" if command in self.table.roles.powers else "menu").key)
            self.answer(seat, command)
        many = bool(offer.slots) and offer.slots[-1].many
        for each in [values] if many else [(value,) for value in values]:
            if self.prompt.slots:  # With one nominee, nobody is asked whose trial they second.
                self.answer(seat, *each)


class ByWords(Party):
    room = replace(Party.room, night_voice=True)

    def answer(self, seat, *values):
        slots = self.prompt.slots
        words = [ANSWERS[v][0] if slots[0].kind in (Kind.YESNO, Kind.GO) else v for v in values]
        wake = [WAKE] if self.prompt.firm else []
        assert self.utter(" ".join(wake + words) or "nobody"), (values, self.prompt.question)

    def command(self, seat, command, *values):
        offer = self.prompt.offer(command)
        words = [self.table.roles[value].name if value in self.table.roles else value for value in values]
        words = [" and ".join(words)] if offer.slots and offer.slots[-1].many else words
        wording = next(text for text in offer.wordings if text.count("{") == len(words))
        assert self.utter(f"{WAKE} {wording.format(*words)}"), (wording, words)

    def aside(self, seat, command, values):
        self.command(seat, command, *values)


class ByPhones(Party):
    room = replace(Party.room, phones=True)
    goes_back = True

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        for seat in self.table.seats:
            self.feed(Phoned(seat, Link.BACK if kwargs.get("records") else Link.TAKEN))

    def answer(self, seat, *values):
        self.tap(seat, ANSWER, *values)

    def cast(self, sender, move, names):
        if move.verb == "hands":
            return super().cast(sender, move, names)
        trials = len(self.conductor.activity.referee.history.played)
        for seat in sorted(self.board.living):
            self.tap(seat, "ballot", "yes" if seat in move.seats else "no")
        return self.until(lambda: len(self.conductor.activity.referee.history.played) > trials)

    def choose(self, seats, values):
        for seat in seats:
            self.answer(seat, *values)

    def command(self, seat, command, *values):
        self.tap(seat, command, *values[self.prompt.offer(command).own :])

    def aside(self, seat, command, values):
        self.command(seat, command, *values)


class InWaves(ByPhones):
    """A quick night. A call is open for as long as its wave is."""

    room = replace(ByPhones.room, quick_night=True)
    goes_back = False

    @property
    def _open(self):
        night = self.conductor.activity.night
        return {picks.call.id: picks for picks in night.listener.open} if night and self.view.dark else {}

    def await_call(self, call):
        self.until(lambda: call in self._open)

    def play(self, moves):
        """A call's second question comes after the first of every call in its wave."""
        actions = self.table.roles.actions

        def turn(move):
            call, action = actions.get(move.verb, (None, None))
            return call.actions.index(action) if call else 0

        moves = [parse(self.table, move) if isinstance(move, str) else move for move in moves]
        for _, run in groupby(moves, key=lambda move: move.verb in actions):
            for move in sorted(run, key=turn):
                self.make(move)
        self.settle()
        return self

    def make(self, move):
        power = self.table.roles.power(move.verb)
        if power and power.when is When.NIGHT:
            self.until(lambda: self.view.dark and not any(picks.made for picks in self._open.values()))
            self.aside(self.game.holders[self.table.roles.powers[move.verb].id], move.verb, ())
        else:
            super().make(move)

    def _make_in_a_call(self, move, names):
        call, action = self.table.roles.actions[move.verb]
        self.until(lambda: call.id in self._open and self._open[call.id].action == action)
        yes = (choice.value for choice in self.prompt.slots[0].choices if choice.value.strip() == "yes")
        self.choose(self._open[call.id].wakers, tuple(yes) if action.takes is Takes.YESNO else names)


class BySwitch(Party):
    room = replace(Party.room, scan=1.0)

    def pick(self, label, press=True):
        first = len(self.said)
        self.until(lambda: label in self.said[first:])
        self.pass_time(0.3)
        if press:
            self.press("space")

    def answer(self, seat, *values):
        if self._is_asked(Kind.GO) or self.idle or (self.board.day.pleading and self._is_pleading()):
            self.press("space")
        if values != ("go",):
            self.pick(self.prompt.slots[0].choice(values[0]).label if values else "Nobody")

    def _is_pleading(self):
        return len(self.prompt.slots) > 1

    def plead(self, seat, numbers):
        for number in numbers:
            self.answer(seat, number)

    def choose(self, seats, values):
        if any(offer.command in self.table.roles.powers for offer in self.prompt.offers):
            self.pick("Your choice:", press=False)
        for at, value in enumerate(values):
            if at:
                self.pick("And:", press=False)
            self._pick_at_night(self.prompt.slots[at], value)

    def _pick_at_night(self, slot, value):
        choice = slot.choice(value)
        if slot.kind is not Kind.PLAYER or len(slot.choices) < GROUPED_FROM:
            return self.pick(choice.label)
        group, place = divmod(choice.number - 1, 5)
        self.pick(f"Seats {5 * group + 1} to {min(5 * group + 5, len(self.table.guests))}.")
        return self.pick(("First.", "Second.", "Third.", "Fourth.", "Fifth.")[place])

    def aside(self, seat, command, values):
        self.until(lambda: self.prompt.offer(command))
        self.pick(self.prompt.offer(command).label, press=not values)
        for slot, value in zip(self.prompt.offer(command).slots if values else (), values, strict=True):
            self._pick_at_night(slot, value)

    def command(self, seat, command, *values):
        label = self.prompt.offer(command).label
        self.press("space")
        self.pick(label)
        for value in values:
            if self.prompt.slots:
                self.answer(seat, value)


def outcome(game):
    """All that a game has come to, secrets included."""
    board = replace(game.board, day=replace(game.board.day, moved=False))
    return board, game.cards, game.wolves, game.answers
