"""What the table may do at a moment. All of it is drawn from the board, and so from public facts."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from string import ascii_uppercase

from voicemod.base.catalogue import Role, Takes, When
from voicemod.game.board import Board, Phase
from voicemod.protocol.guests import Seat
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot
from voicemod.protocol.translatable import Translatable
from voicemod.words.language import SHAPES, load_language
from voicemod.words.narrator import Narrator
from voicemod.words.questions.subjects import subjects

YES, NO, GO = "yes", "no", "go"
MENUS = ("power", "menu")
"""They lead a number pad to the commands that have no key."""
MENU_OF_SUBJECTS = ("record", "room")
"""They lead to the questions, and to the wishes, that have a label."""
BY_DAY = (When.DAWN, When.DAY, When.TRIAL, When.DEFENCE, When.ANY)


def offer(
    command: str,
    *slots: Slot,
    own: bool = False,
    distinct: bool = False,
    phones: Iterable[Seat] | None = None,
) -> Offer:
    """In no language, until `Offers.worded` gives it words, as the stage does for every prompt."""
    seats = None if phones is None else frozenset(phones)
    return Offer(command, "", SHAPES[command].get("key", ""), slots, (), own, distinct, seats)


def _label(command: str, room: str) -> str:
    def label(language: str) -> str:
        return load_language(language).commands[command].label

    return Translatable(label(room), label)


def _subject(name: str, room: str) -> str:
    def label(language: str) -> str:
        return subjects(load_language(language))[name].label or subjects(load_language(room))[name].label

    return Translatable(label(room), label)


ALWAYS = (offer("repeat"), offer("pause"))


class Offers:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._table, language = narrator.table, narrator.language
        self._words = {name: (_label(name, language.id), c.wordings) for name, c in language.commands.items()}
        names = {seat: self._table.name(seat) for seat in self._table.seats}
        self._players = {seat: Choice(name, name, seat) for seat, name in names.items()}

    def worded(self, offers: Iterable[Offer]) -> tuple[Offer, ...]:
        return tuple(each if each.label else self._worded(each) for each in offers)

    def _worded(self, bare: Offer) -> Offer:
        label, wordings = self._words[bare.command]
        return replace(bare, label=label, wordings=wordings)

    def _slot(self, kind: Kind, question: str, choices: Iterable[Choice], many: bool = False) -> Slot:
        return Slot(kind, self._narrator.text(question), tuple(choices), many)

    def players(self, seats: Iterable[Seat], question: str = "ask.who", many: bool = False) -> Slot:
        return self._slot(Kind.PLAYER, question, (self._players[seat] for seat in sorted(seats)), many)

    def yes_or_no(self, question: str = "confirm", yes: str = "choice.yes", no: str = "choice.no") -> Slot:
        text = self._narrator.text
        choices = Choice(YES, text(yes), 1), Choice(NO, text(no), 0)
        return self._slot(Kind.YESNO, question, choices)

    def go(self) -> Slot:
        return self._slot(Kind.GO, "choice.go", [Choice(GO, self._narrator.text("choice.go"), 1)])

    def numbers(self, most: int, question: str) -> Slot:
        return self._slot(Kind.NUMBER, question, (Choice(str(n), str(n), n) for n in range(most + 1)))

    def cards(self, cards: Iterable[str] | None = None) -> Slot:
        """By default every card, with this table's first."""
        listed = dict.fromkeys(cards or (*self._table.deck, *self._table.spare, *self._table.roles))
        choices = (Choice(card, self._narrator.card_name(card), n) for n, card in enumerate(listed, 1))
        return self._slot(Kind.CARD, "ask.card", choices)

    def items(self, offers: Iterable[Offer], question: str = "ask.command") -> Slot:
        choices = (Choice(item.command, item.label, n) for n, item in enumerate(self.worded(offers), 1))
        return self._slot(Kind.ITEM, question, choices)

    def power(self, role: Role, board: Board) -> Offer:
        power = role.power
        assert power
        slots = (
            [self.players(board.out if power.out else board.living, "ask.holder")]
            if power.when.names_user
            else []
        )
        slots += [self.players(board.living, "ask.whom")] * power.takes.players
        if power.takes is Takes.LETTER:
            letters = (Choice(letter, letter, n) for n, letter in enumerate(ascii_uppercase, 1))
            slots.append(self._slot(Kind.LETTER, "ask.letter", letters))
        narrator, own = self._narrator, power.when.names_user
        label = narrator.of_card(role.id, lambda card: card.power.label if card.power else "")
        wordings = narrator.language.power_wordings(narrator.roles[role.id])
        offered = Offer(power.verb, label, power.key, tuple(slots), wordings, own, not power.self)
        shooter = frozenset({board.shooter}) if board.shooter and power.when is When.SHOT else None
        return replace(offered, phones=shooter, unconfirmed=power.when is When.NIGHT)

    def powers(self, board: Board, *whens: When) -> tuple[Offer, ...]:
        powers = tuple(self.power(role, board) for role in board.open_powers(*whens))
        return (*powers, offer("power", self.items(powers, "ask.power"))) if powers else ()

    def undo(self, board: Board) -> Offer:
        return offer("undo", phones=board.living)

    def questions(self) -> tuple[Offer, ...]:
        """What changes nothing, and so may be asked in a pause too."""
        return offer("help"), offer("alive"), offer("explain", self.cards())

    def more_questions(self) -> tuple[Offer, ...]:
        """They come last in a menu."""
        return *map(
            offer, ("out", "last_night", "accused", "majority", "deck", "wolves")
        ), *self._subject_menus

    @cached_property
    def _subject_menus(self) -> tuple[Offer, ...]:
        language, menus = self._narrator.language, []
        for command, wishes in zip(MENU_OF_SUBJECTS, (False, True), strict=True):
            listed = (name for name, each in subjects(language).items() if each.label and each.acts == wishes)
            choices = [Choice(name, _subject(name, language.id), n) for n, name in enumerate(listed, 1)]
            menus += [offer(command, self._slot(Kind.ITEM, "ask.command", choices))] if choices else []
        return tuple(menus)

    def day_prompt(self, board: Board) -> Prompt:
        later: tuple[Offer, ...] = ()
        if board.phase is Phase.DAY:
            later = (self._second(board, board.living), offer("call_vote"))
        return Prompt(offers=self.worded(self._by_day(board)), follow_ups=self.worded(later))

    def _by_day(self, board: Board) -> tuple[Offer, ...]:
        if board.phase is Phase.SHOT:
            assert board.shooter
            moves: tuple[Offer, ...] = (self.power(self._table.roles[board.shown[board.shooter]], board),)
        else:
            moves = (
                *(self._in_trial(board) if board.phase is Phase.TRIAL else self._on_the_floor(board)),
                *self.powers(board, *BY_DAY),
                offer("claim", self.players(board.living, "ask.claimant"), self.cards(), own=True),
                offer("look", self.players(self._table.seats, "ask.looker"), own=True),
            )
        offers = (
            *moves,
            self.undo(board),
            offer("more_time", phones=board.living),
            *self.questions(),
            offer("quit", phones=board.living),
            *ALWAYS,
        )
        return self.with_menu((*offers, offer("time"), *self.more_questions()))

    def with_menu(self, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
        offers = self.worded(offers)
        keyless = [item for item in offers if not item.key and item.wordings and item.command in SHAPES]
        return *offers, offer("menu", self.items(keyless))

    def nominate(self, seats: Iterable[Seat]) -> Offer:
        nominator = replace(self.players(seats, "ask.nominator"), unnamed=True)
        return offer("nominate", nominator, self.players(seats, "ask.nominee"), own=True, distinct=True)

    def _second(self, board: Board, nominees: Iterable[Seat]) -> Offer:
        seconder = replace(self.players(board.living, "ask.seconder"), unnamed=True)
        nominators = {nominator for nominator, _ in board.day.nominations}
        others = [seat for seat in board.living if nominators != {seat}]
        return offer("second", seconder, self.players(nominees, "ask.trial"), own=True, phones=others)

    def _on_the_floor(self, board: Board) -> Iterable[Offer]:
        nominate = self.nominate(board.living)
        nominator, nominee = nominate.slots
        second = self._second(board, {whom for _, whom in board.day.nominations})
        yield nominate
        if board.day.nominations:
            yield second
        yield offer("try", nominator, second.slots[0], nominee, distinct=True, phones=())
        yield offer("dusk", phones=board.living)
        yield offer("leave", self.players(board.living, "ask.leaver"), own=True)

    def hands(self, board: Board) -> Slot:
        return self.numbers(len(board.living), "ask.hands")

    def _in_trial(self, board: Board) -> Iterable[Offer]:
        verdict = self.yes_or_no("ask.ballot", "choice.guilty", "choice.spare")
        yield offer("ballot", self.players(board.living), verdict, own=True)
        yield offer("call_vote", phones=board.living)
        yield offer("hands", self.hands(board), phones=board.living)
        yield offer("vote", self.players(board.living, "ask.voters", many=True), phones=())
