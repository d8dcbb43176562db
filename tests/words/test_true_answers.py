"""Answers tell no secret, and say what the referee really does."""

import re
from itertools import product
from random import Random

import pytest

from tests.harness.party import ByKeys
from tests.harness.random_twins import random_twins
from tests.harness.short_games import deal_of
from voicemod.base.catalogue import Takes
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.public.answers.moment import MomentAnswers
from voicemod.conductor.public.answers.wording import Answers
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.room import Room
from voicemod.game.board import Board
from voicemod.game.replay import play_out
from voicemod.hosting.simulation import as_written
from voicemod.words.language import load_language
from voicemod.words.questions.subjects import Inquiry, Period, subjects
from voicemod.words.script import load_script

SUBJECTS = subjects(load_language("en"))
TELLING = [name for name, subject in SUBJECTS.items() if subject.answer and not subject.acts]


def every_answer(party, dice, share):
    """Each with players, cards and a day picked at random."""
    table, questions = party.table, party.conductor.activity.questions
    for name in dice.sample(TELLING, round(len(TELLING) * share)):
        players = tuple(dice.sample(table.seats, dice.randrange(3)))
        cards = tuple(dice.sample([*table.deck, *table.spare, "siren"], dice.randrange(3)))
        question = Inquiry(name, True, players, cards, dice.choice(list(Period)), dice.randrange(1, 3))
        yield question, [line.text for line in questions._lines(question)]


def answers_all_through(twin, language, share):
    answers, dice, prompts = [], Random(0), set()

    def watch(party):
        if party.prompt.id not in prompts:
            prompts.add(party.prompt.id)
            answers.extend(every_answer(party, dice, share))

    party = ByKeys(twin.deal, language=language, watch=watch, pace=20)
    # Twins' keys differ at night, so the moves are piped in, which takes both the same steps.
    party.run(as_written(twin.deal.table, twin.moves))
    return answers


def twins_agree(seed, share):
    twins, language = random_twins(seed, most_moves=40), ("en", "es")[seed % 2]
    a, b = (answers_all_through(twin, language, share) for twin in (twins.a, twins.b))
    assert a == b
    assert all(lines and not re.search(r"[{}]", "".join(lines)) for _, lines in a), [q for q, x in a if not x]


@pytest.mark.parametrize("seed", range(4))
def test_twins_get_the_same_answers_at_every_moment(seed):
    twins_agree(seed, 0.1)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3, 5))
def test_twins_get_the_same_answers_to_every_question_at_every_moment(seed):
    twins_agree(seed, 1)


def test_every_condition_is_a_method_or_a_tag_and_spanish_has_every_line():
    tags = {"by_player", "named", "convicted", "spared", "halted", "hit", "cause", "cast", "latest_night"}
    tags |= {"night_victims", "fed", "truce", "pronounced", "at_limit", "in_turn", "otherwise"}
    tags |= {"nominations", "seconds", "claims", "verdicts", "falls", "powers_used", "sang"}
    conditions = (each for subject in SUBJECTS.values() for key in subject.answer for each in key.split(", "))
    names = {each.removeprefix("not ").split()[0] for each in conditions}
    assert {
        name for name in names if not (hasattr(MomentAnswers, name) or hasattr(MomentAnswers, f"{name}_"))
    } <= tags
    assert all(all(subject.answer.values()) for subject in subjects(load_language("es")).values())


class House:
    """One set of house rules: what the moderator says of it, and what the referee does."""

    def __init__(self, **rules):
        self.rules, self._answers = rules, {}

    def says(self, subject, cards="werewolf", card=""):
        table = self.deal(cards).table
        if cards not in self._answers:
            self._answers[cards] = Answers(Conversation(Room(), load_script("classic", language="en"), table))
        question = Inquiry(subject, cards=tuple(card.split()))
        return " ".join(
            line.text for line in self._answers[cards].to(question, Board(table, set(table.seats)), [])
        )

    def deal(self, cards, players=8):
        return deal_of(cards, spare="baker" * ("actress" in cards), players=players, **self.rules)

    def play(self, cards, moves, *, night=2, players=8):
        """From the start of a night, by default the second, on which every table's wolves hunt."""
        before = ["dusk"] * (self.rules["start"] == "day") + ["dawn", "dusk"] * (night - 1)
        return play_out(self.deal(cards, players), [*before, *filter(None, moves.split("; "))])

    def allows(self, cards, moves, **options):
        return not self.play(cards, moves, **options).refused

    def out(self, cards, moves, **options):
        replay = self.play(cards, moves, **options)
        assert not replay.refused, moves
        return replay.game.board.out


HOUSES = [
    {"reveal": reveal, "first_night_kill": kill, "parity": parity, "start": start, "failed_trials": trials}
    for reveal, kill, parity, start, trials in product(
        ("role", "team", "none"), (True, False), (False, True), ("night", "day"), (1, 2, 3)
    )
]
ALL = "Ana Ben Cleo Dev Eli"
TRY_BEN = "dawn; nominate Ana Ben; second Cleo"


@pytest.mark.parametrize("rules", HOUSES, ids=lambda rules: "-".join(map(str, rules.values())))
def test_the_rules_are_told_as_they_are_refereed(rules):
    house, wolf = House(**rules), "werewolf"

    def board(moves, cards=wolf, **options):
        return house.play(cards, moves, **options).game.board

    fallen, hunts = board("werewolves Ben; dawn"), house.allows(wolf, "werewolves Ben", night=1)
    even = bool(board("werewolves Eli; dawn", "werewolf werewolf", players=5).ending)
    spared, trials = "nominate Ana Ben; second Cleo; vote Ana", 1
    while board("dawn; " + "; ".join([spared] * trials)).phase != "night":
        trials += 1
    by_day = play_out(house.deal(wolf), []).game.board.phase == "day"
    # Each subject, words of its answer, and whether the referee bears them out.
    claims = [
        ("rules.reveal", "I tell you their card", 2 in fallen.shown),
        ("rules.reveal", "neither", 2 not in fallen.told_wolf),
        ("rules.house", "Cards are shown", 2 in fallen.shown),
        ("rules.house", "Nothing is told", 2 not in fallen.told_wolf),
        ("rules.first_night", "may attack", hunts),
        ("rules.house", "hunt from the first", hunts),
        *(
            (subject, "half", even)
            for subject in ("rules.wolves_win", "rules.goal", "rules.overview", "rules.house")
        ),
        ("rules.start", "starts with a day", by_day),
        ("rules.house", "opens by day", by_day),
        ("rules.house", f"{trials} failed trials", trials > 1),
        ("rules.day_ends", f"{trials} failed trials", trials > 1),
        ("rules.trials_a_day", f"until {trials} have failed", trials > 1),
        ("rules.retrial", "the same day", house.allows(wolf, f"dawn; {spared}; {spared}")),
        ("rules.tie", "A tie spares", not house.out(wolf, f"{TRY_BEN}; hands 4")),
        ("majority", "It takes 5 votes", house.out(wolf, f"{TRY_BEN}; hands 5") == [2]),
        ("rules.conviction", "the day ends", board(f"{TRY_BEN}; hands 5").phase == "night"),
        ("rules.who_votes", "the accused too", house.out(wolf, f"{TRY_BEN}; vote {ALL}") == [2]),
        ("rules.abstaining", "voted to spare", not house.out(wolf, f"{TRY_BEN}; vote Ana")),
        (
            "rules.village_wins",
            "is out",
            board("dawn; nominate Ben Ana; second Cleo; hands 5").ending == "village",
        ),
        ("rules.win_when_out", "living or out", 2 in board("werewolves Ben; dawn; leave Ana").winners),
        ("rules.nominate_self", "cannot", not house.allows(wolf, "dawn; nominate Ana Ana")),
        (
            "rules.who_seconds",
            "but the nominator",
            not house.allows(wolf, "dawn; nominate Ana Ben; second Ana"),
        ),
        ("rules.who_seconds", "even the nominee", house.allows(wolf, "dawn; nominate Ana Ben; second Ben")),
        (
            "rules.nominations",
            "several",
            len(board("dawn; nominate Ana Ben; nominate Ana Dev").day.nominations) == 2,
        ),
        (
            "rules.nominations",
            "are dropped",
            not board("dawn; nominate Ana Dev; " + TRY_BEN[6:]).day.nominations,
        ),
        ("rules.unnamed", "need not", house.allows(wolf, "dawn; nominate ? Ben; second ?")),
        ("help.second", "only when", not board("dawn; nominate Ana Ben").day.accused),
        (
            "rules.nominate_in_trial",
            "before anyone else",
            not house.allows(wolf, f"{TRY_BEN}; nominate Ana Dev"),
        ),
        ("rules.nominate_in_trial", "or the day ends", not house.allows(wolf, f"{TRY_BEN}; dusk")),
        ("help.leaving", "outside a trial", not house.allows(wolf, f"{TRY_BEN}; leave Dev")),
        ("rules.day_ends", "need not nominate", house.allows(wolf, "dawn; dusk")),
        ("rules.claims", "true or not", house.allows(wolf, f"{TRY_BEN}; claim Ana seer; claim Ben seer")),
        ("rules.out_vote", "cannot vote", not house.allows(wolf, f"werewolves Dev; {TRY_BEN}; vote Dev")),
        ("rules.out_vote", "nominate", not house.allows(wolf, "werewolves Dev; dawn; nominate Dev Ben")),
        (
            "rules.out_targets",
            "Only living",
            not house.allows(wolf, "werewolves Dev; dawn; nominate Ben Dev"),
        ),
        ("rules.pack_passes", "not to attack", not house.out(wolf, "dawn")),
        ("rules.pack_victims", "not on its side", not house.allows("werewolf werewolf", "werewolves Ben")),
        (
            "rules.dying",
            "still acts",
            house.out("werewolf witch", "werewolves Ben; poison Dev; dawn") == [2, 4],
        ),
        ("rules.ending_order", "never during the night", not board("poison Ana", "werewolf witch").ending),
        (
            "rules.accused_goes_out",
            "does not count as failed",
            not board(
                f"{TRY_BEN}; deadliest Eli Ben", "werewolf villager villager villager deadliest"
            ).day.failures,
        ),
    ]
    assert [
        (subject, words) for subject, words, true in claims if (words in house.says(subject)) != true
    ] == []
    wife = "werewolf preachers_wife"
    from_the_first = house.allows(wife, "werewolves Dev; preachers_wife Eli", night=1)
    assert ("from the first night" in house.says("explain.when", wife, "preachers_wife")) == from_the_first


USUAL = {"reveal": "role", "first_night_kill": True, "parity": False, "start": "night", "failed_trials": 2}
EACH_RULE = [USUAL, *({**USUAL, key: value} for key, value in list(HOUSES[-1].items()))]
NEEDS = {
    "bride": "groom",
    "groom": "bride",
    "assistant_seer": "seer",
    "russian_spy": "seer",
    "mason": "mason",
}
SPECIAL = [card for card, role in BUILT_IN.items() if role.special]


@pytest.mark.parametrize("card", SPECIAL)
def test_each_cards_fine_print_is_told_as_it_is_refereed(card):
    """Ben holds it."""
    role, house = BUILT_IN[card], House(**USUAL)
    cards = f"werewolf {card} {NEEDS.get(card, 'villager')} villager villager villager villager villager"
    seen = f"{cards.removesuffix('villager')}{'seer' if 'seer' not in cards.split() else 'villager'}"

    def says(subject):
        return house.says(subject, cards, card)

    game = house.play(cards, "", night=1).game
    assert ("is on the wolves' side, and" in says("explain.side")) == (2 in game.wolves)
    if card != "seer":
        truth = house.play(seen, "seer Ben", night=1).game.answers[0][2]
        assert ("shows as a wolf" in says("explain.seen")) == truth
    if not role.actions:
        assert "is called" not in says("explain.when")
    for action in (each for each in role.actions if each.takes is Takes.PLAYER and len(role.actions) == 1):
        pick = "werewolves Fay; " * (card == "preachers_wife") + action.verb
        assert ("may choose themselves" in says("explain.self")) == house.allows(cards, f"{pick} Ben")
        after = "dawn; dusk; " + pick.replace("Fay", "Gus")
        twice, other = (house.allows(cards, f"{pick} Dev; {after} {name}") for name in ("Dev", "Eli"))
        assert ("the same player again" in says("explain.again")) == twice
        assert ("every night" in says("explain.uses")) == other
        assert ("of either side" in says("explain.targets")) == house.allows(cards, f"{pick} Ana")
    tried = house.play(cards, f"werewolves Dev; dawn; {TRY_BEN[6:]}; hands 5").game.board
    assert (
        "survives the first conviction" in house.says("explain.survives_trial.escape", cards, card)
    ) or 2 not in tried.living
    assert (role.name in says("rules.surviving")) == (2 in tried.living or card == "auditor")
    eaten = role.wolf or 2 in house.out(cards, "werewolves Ben; dawn")
    assert eaten or role.name in says("rules.protection")
    if not role.wolf:
        won = house.play(cards, "dawn; leave Ana" + "; leave Cleo" * (card == "bride")).game.board
        assert ("wins with the village" in says("explain.win")) == (2 in won.winners)


@pytest.mark.parametrize("rules", EACH_RULE, ids=lambda rules: "-".join(map(str, rules.values())))
@pytest.mark.parametrize(
    ("subject", "words", "cards", "moves", "out"),
    [
        (
            "hunter.shoots",
            "Nothing prevents",
            "hunter sentinel",
            "sentinel Dev; werewolves Ben; dawn; hunter Dev",
            [2, 4],
        ),
        ("guard.stops", "stops the pack's attack", "sentinel", "sentinel Dev; werewolves Dev; dawn", []),
        ("guard.stops", "and nothing else", "sentinel witch", "sentinel Dev; poison Dev; dawn", [4]),
        ("kill.night", "in the same night", "witch", "werewolves Dev; heal; poison Eli; dawn", [5]),
        ("convert.converts", "keep their card", "preacher mayor", "preacher Cleo; dawn; mayor Cleo Dev", []),
        (
            "survives_attack.escape",
            "one attack",
            "twinkle_toes",
            "werewolves Ben; dawn; dusk; werewolves Ben; dawn",
            [2],
        ),
        ("survives_attack.escape", "no conviction", "twinkle_toes", f"{TRY_BEN}; hands 5", [2]),
        (
            "survives_trial.escape",
            "the first conviction",
            "cub",
            f"{TRY_BEN}; hands 5; {TRY_BEN}; hands 5",
            [2],
        ),
        ("baby.cries", "the pack's attack too", "baby", "werewolves Dev; baby", [4]),
        ("baker.feeds", "other cards act", "baker witch", "baker; poison Dev; dawn", [4]),
        ("couple.wins", "do not die together", "bride groom", "werewolves Ben; dawn", [2]),
        ("copycat.owes", "goes out", "copycat", "dawn; claim Dev seer; lapse", [2]),
        ("copycat.owes", "need no copy", "copycat", "dawn; claim Dev villager; lapse", []),
        (
            "deadliest.strikes",
            "always goes out too",
            "deadliest twinkle_toes",
            "dawn; deadliest Ben Cleo",
            [2],
        ),
        ("governor.halts", "his own too", "governor", f"{TRY_BEN}; governor Ben", []),
        ("mayor.tries", "with no second", "mayor", "dawn; mayor Ben Dev; hands 5", [4]),
        ("auditor.numbers", "counting herself as living", "auditor", f"{TRY_BEN}; hands 5 audit 0 0 7 1", []),
        (
            "preachers_wife.moves",
            "even a wolf",
            "preachers_wife",
            "werewolves Dev; preachers_wife Ana; dawn",
            [1],
        ),
        ("spy.caught", "the pack still attacks", "spy", "caught Ben; werewolves Dev; dawn", [2, 4]),
        ("spy.caught", "attack fails", "spy", "caught Eli; werewolves Dev; dawn", []),
        (
            "advocate.defends",
            "Only when out",
            "advocate",
            "werewolves Ben; dawn; nominate Ana Dev; second Eli; advocate Ben",
            [2],
        ),
        (
            "duty.duty",
            "as they are raised",
            "optimist",
            f"dawn; nominate Ana Dev; second Eli; vote {ALL}",
            [4],
        ),
    ],
)
def test_what_a_card_does_is_told_as_it_is_refereed(rules, subject, words, cards, moves, out):
    house, cards = House(**rules), f"werewolf {cards}"
    assert words in house.says(f"explain.{subject}", cards)
    assert house.out(cards, moves) == out
