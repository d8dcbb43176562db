"""The storyteller varies the lines, recalls only what is true, and leaves a host's own words alone."""

import re
from collections import Counter

import pytest

from tests.harness.party import ByKeys, InWaves, Party
from tests.harness.random_games import random_game
from tests.harness.short_games import deal_of
from voicemod.base.catalogue import Origin
from voicemod.bots.match import play
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.events import EventKind
from voicemod.game.notation import write
from voicemod.game.replay import play_out
from voicemod.hosting.simulation import as_written
from voicemod.protocol.effects import Say
from voicemod.protocol.translatable import translated
from voicemod.words.language import load_language
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script
from voicemod.words.storyteller import Occasion, Storyteller

PARTY = Occasion("Noor and Yves", "Elm Farm")
DEAL = deal_of("seer werewolf", players=8)
TRIAL = ["nominate Ana Cleo", "second Dev", "vote Ana Ben Dev Eli Fay"]
DAYS = ["dawn", "dusk"]


def remarks(script="classic", language="en"):
    files = [load_language(language).words(f"story-{name}.yaml")["remarks"] for name in ("classic", script)]
    return {(topic, name): each for file in files for topic in file for name, each in file[topic].items()}


def heard(moves, deal=DEAL, occasion=PARTY, **room):
    party = Party(deal, occasion=occasion, attended=False, **room)
    party.run(as_written(party.table, play_out(deal, moves).accepted))
    return party


def said(party, key):
    return [e.line.text for _, e in party.log if isinstance(e, Say) and e.line.key == key]


def retold(deal, moves, script="classic", language="en", occasion=PARTY):
    """Each public event, with those before it and its lines."""
    told = [event for event in play_out(deal, moves).events if event.public]
    teller = Storyteller(Narrator(load_script(script, language=language), deal.table), occasion)
    teller.follow(lambda: told, resumed=False)
    return [(told[:at], event, teller.lines(event)) for at, event in enumerate(told)]


class Record:
    """The public events before one, read the slow and plain way."""

    def __init__(self, past, event, table):
        self.past, self.event, self.table = past, event, table
        self.seat = event.seats[-1] if event.seats else 0
        self.out = {e.seats[0]: e.key for e in past if e.kind is EventKind.OUT}
        self.living = len(table.seats) - len(self.out)
        self.wolf = event.key.endswith("wolf")

    def of(self, key, back=None):
        rounds = (e for e in self.past if back is None or e.round == self.event.round - back)
        return [e for e in rounds if e.key == key]

    def about(self, key, back=None):
        return [e.seats[-1] for e in self.of(key, back)]

    def claims(self):
        return [self.table.roles[e.card].name for e in self.of("claimed") if e.seats == (self.seat,)]

    def convict_was(self, side):
        shown = [e for e in self.past if e.key.startswith("reveal.") and e.key.endswith(side)]
        return any(e.seats[0] in self.about("out.convicted", 1) for e in shown)

    def accused(self, who, whom, back=None):
        return (who, whom) in [e.seats for e in self.of("nominated", back)]

    def holds(self, topic, name, who=0, count=0, claim=""):
        event, seat = self.event, self.seat
        guilty, votes = event.numbers if topic.startswith("vote.") else (0, 0)
        card = self.table.roles[event.card] if event.card else None
        nights = [e.key for e in self.past if e.key in ("dawn.quiet", "out.night")]
        truths = {
            "night.falls/wolf": lambda: self.convict_was("wolf"),
            "night.falls/innocent": lambda: self.convict_was("village"),
            "night.falls/nobody": lambda: not self.of("vote.convicted", 1),
            "dawn.quiet/again": lambda: nights[1 - count :] == ["dawn.quiet"] * (count - 1),
            "out.night/first": lambda: not self.out,
            "out.night/another": lambda: self.of("out.night", 0),
            "out.night/accuser": lambda: self.accused(seat, who, 1),
            "out.night/spared": lambda: seat in self.about("vote.spared", 1),
            "day.begins/few": lambda: count == self.living,
            "day.begins/half": lambda: 0 <= len(self.out) - self.living <= 2,
            "day.begins/spared": lambda: who in self.about("vote.spared", 1) and who not in self.out,
            "nominated/revenge": lambda: self.accused(*event.seats[::-1]),
            "nominated/again": lambda: self.accused(*event.seats),
            "nominated/spared": lambda: seat in self.about("vote.spared"),
            "trial.begins/again": lambda: seat in self.about("trial.begins"),
            "trial.begins/second": lambda: len(self.of("trial.begins", 0)) == 1,
            "trial.begins/claimed": lambda: claim in self.claims(),
            "vote.convicted/all": lambda: guilty == votes,
            "vote.convicted/all_but_one": lambda: guilty == votes - 1,
            "vote.convicted/close": lambda: 2 * (guilty - 1) <= votes,
            "vote.convicted/wide": lambda: guilty >= 0.75 * votes and 2 * (guilty - 1) > votes,
            "vote.spared/none": lambda: not guilty,
            "vote.spared/close": lambda: 2 * (guilty + 1) > votes,
            "vote.spared/wide": lambda: guilty <= 0.25 * votes and 2 * (guilty + 1) <= votes,
            "out.convicted/accuser": lambda: any(e.seats[0] == seat for e in self.of("nominated")),
            "out.convicted/spared": lambda: seat in self.about("vote.spared"),
            "reveal/lied": lambda: claim in self.claims() and claim != card.name,
            "reveal/truthful": lambda: {*self.claims()} == {card.name},
            "reveal/turned": lambda: self.wolf and not card.wolf,
            "reveal/spared": lambda: self.wolf and seat in self.about("vote.spared"),
            "reveal/caught": lambda: self.wolf and self.brought_down(who),
            "reveal/wronged": lambda: event.key.endswith("village") and self.brought_down(who),
            "reveal/wolf": lambda: self.wolf,
            "reveal/innocent": lambda: event.key.endswith("village"),
        }
        return event.card == name if name in BUILT_IN else truths[f"{topic}/{name}"]()

    def brought_down(self, who):
        return (
            self.out[self.seat] == "out.convicted" and self.accused(who, self.seat, 0) and who not in self.out
        )


def test_every_remark_that_recalls_something_is_true_to_the_record():
    fitting = {
        key: each for key, each in remarks("wedding").items() if key[1] not in ("any", "couple", "place")
    }
    blanks = {"who": r"\w+", "count": r"\d+", "claim": r"[\w' ]+"}
    patterns = [
        (key, re.compile(re.sub(r"\\\{(\w+)\\\}", lambda b: f"(?P<{b[1]}>{blanks[b[1]]})", re.escape(text))))
        for key, texts in fitting.items()
        for text in texts
    ]
    seen = set()
    for seed in range(80):
        deal, moves = random_game(seed, including=("preacher",))
        if seed % 2:  # Bots spare more often than chance does.
            moves = [write(deal.table, move) for move in play(deal, seed)]
        for past, event, lines in retold(deal, moves, "wedding"):
            for (topic, name), pattern in patterns:
                if event.key.startswith(topic) and (found := pattern.search(lines[0].text)):
                    facts = found.groupdict()
                    who = next((s for s in deal.table.seats if deal.table.name(s) == facts.get("who")), 0)
                    claim = re.sub("^(the|an?) ", "", facts.get("claim", ""))
                    record = Record(past, event, deal.table)
                    assert record.holds(topic, name, who, int(facts.get("count", 0)), claim), (seed, lines)
                    seen.add((topic, name))
    unheard = {name for _, name in fitting.keys() - seen} - {*BUILT_IN}
    assert unheard == {"village_won", "wolves_won", "lone_winner"}


@pytest.mark.parametrize(
    ("cards", "moves", "recalled"),
    [
        ("werewolf", ["dawn", "leave Ana"], "The village won last time"),
        ("werewolf werewolf werewolf werewolf werewolf", ["werewolves Fay", "dawn"], "The wolves won last"),
        ("werewolf redshirt", ["werewolves Ben", "dawn"], "Ben won the last game alone"),
    ],
)
def test_the_first_day_recalls_who_won_the_last_game(cards, moves, recalled):
    memory = heard(moves, deal_of(cards)).conductor.activity.talk.teller.memory()
    first, second = said(heard([*DAYS, "dawn"], occasion=Occasion(memory=memory)), "day.begins")
    assert recalled in first and recalled not in second


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("script", ["classic", "wedding"])
def test_every_printed_card_has_its_own_farewell_and_every_line_is_whole(script, language):
    known = remarks(script, language)
    farewells = [known["reveal", role.id][0] for role in BUILT_IN.values() if role.origin is Origin.PRINTED]
    assert len(set(farewells)) == 34
    bride = retold(deal_of("werewolf bride groom"), ["werewolves Ben", "dawn"], script, language)
    assert any(known["reveal", "bride"][0] in line.text for *_, lines in bride for line in lines)
    for seed in range(8):
        deal, moves = random_game(seed)
        plain = Narrator(load_script(script, language=language), deal.table)
        for _, event, lines in retold(deal, moves, script, language):
            for line, bare in zip(lines, plain.lines(event), strict=True):
                assert " ".join(line.phrases).split() == line.text.split() and "{" not in line.text
                facts = [*map(deal.table.name, event.seats), *re.findall(r"\d+", bare.text)]
                assert all(fact in line.text for fact in facts if fact in bare.text)


def test_a_phone_in_another_language_gets_the_same_remark():
    deal, moves = random_game(1)
    english, spanish = (retold(deal, moves, "wedding", language) for language in ("en", "es"))
    texts = [
        [translated(line.text, "es") for *_, lines in told for line in lines] for told in (english, spanish)
    ]
    assert texts[0] == texts[1]


def test_no_wording_returns_until_its_fellows_are_used_through_a_crash_and_a_new_game():
    plain = Occasion()
    wordings = len(remarks()["dawn", "any"]) + len(load_script(language="en").lines["dawn"])
    first = heard(DAYS * 5, occasion=plain)
    resumed = ByKeys(records=first.records, occasion=plain).play([*DAYS * 3, "dawn", "leave Ben"])
    memory = resumed.conductor.activity.talk.teller.memory()
    second = heard(DAYS * (wordings - 8), occasion=Occasion(memory=memory))
    dawns = [*said(first, "dawn"), *said(resumed, "dawn"), *said(second, "dawn")]
    assert len(set(dawns[:wordings])) == wordings == len(dawns) - 1
    assert all(line.endswith("Everyone, open your eyes.") for line in dawns)


def test_quick_nights_have_remarks_too_with_their_own_cues():
    party = InWaves(DEAL, occasion=Occasion(), pace=2).play(["dawn", *TRIAL, "dawn", *DAYS[::-1] * 3])
    nights, dawns = said(party, "night.quick"), said(party, "dawn.quick")
    assert len({*dawns}) == 5 and all(line.endswith("Everyone, look up.") for line in dawns)
    assert nights[1] == "Night 2. Sleep on that, if you can. Eyes on your own phone, and on nothing else."


def test_a_read_back_is_plain_and_what_was_taken_back_is_not_recalled():
    party = ByKeys(DEAL, occasion=PARTY).play(["dawn", "nominate Ana Cleo", "second Dev", "hands 4"])
    assert "4 of 8. One vote short! Cleo is spared." in party.said
    party.command(1, "undo")
    party.hear("4 of 8. Cleo is spared.")
    party.answer(1, "yes")
    party.play(["hands 5"])
    assert not any(remark in line for line in party.said for remark in remarks()["out.convicted", "spared"])


def test_the_couple_and_the_place_stay_text():
    odd = Occasion("{a} & <b>{text}</b>", "{place}")
    text = " ".join(heard([*DAYS, "dawn", *TRIAL], occasion=odd, script="wedding").said)
    assert "gathered here for {a} & <b>{text}</b>." in text and "Good morning from {place}." in text


def test_a_line_that_the_host_wrote_is_said_as_written_and_the_rest_is_told(tmp_path):
    (path := tmp_path / "own.yaml").write_text('extends: classic\nlines: {dawn: "Ahoy!"}')
    party = heard(DAYS * 6, script=str(path))
    assert set(said(party, "dawn")) == {"Ahoy!"} and len(set(said(party, "dawn.quiet"))) == 6


def test_a_card_that_the_host_reworded_keeps_its_words():
    deal = deal_of("seer werewolf", own='seer: {name: Oracle, lines: {ask: "Speak."}}')
    party = heard([*DAYS * 5, "werewolves Ana", "dawn"], deal)
    assert set(said(party, "seer.ask")) == {"Speak."}
    assert not any(remarks()["reveal", "seer"][0] in line for line in party.said)


def test_each_phrase_of_a_story_is_asked_for_before_its_line_is_due():
    deal, moves = random_game(3)
    ready, late = set(), Counter()

    class Ahead(Party):
        def speak(self, line):
            activity = self.conductor.activity
            if not ready:
                ready.update(activity.phrases(), line.phrases)
            if line.key in load_language("en").words("story-classic.yaml")["frames"]:
                late.update({*line.phrases} - ready)
            ready.update(activity.talk.teller.upcoming())
            return 1

    Ahead(deal, occasion=PARTY, attended=False).run(as_written(deal.table, play_out(deal, moves).accepted))
    assert len(ready) > 100 and not late
