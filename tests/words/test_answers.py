"""What the table is told, through the conductor. Sentences are matched by words alone here."""

import pytest

from scripts.benchmarks.questions.scoring import TUNING, read, rows
from tests.harness.party import ByKeys, ByPhones
from tests.harness.short_games import deal_of
from voicemod.devices.typed.reading import read_on_a_phone
from voicemod.protocol.effects import Tune
from voicemod.protocol.inputs import Asked, Source, Written
from voicemod.words.language import load_language

CARDS = "seer werewolf hunter sentinel mayor werewolf"
DAY_ONE = ["werewolves Gus", "dawn", "claim Ana seer", "nominate Ana Ben", "second Cleo", "vote Ana Cleo"]
DAY_TWO = [*DAY_ONE, "nominate Dev Cleo", "second Eli", "hands 4", "hunter Ben", "dawn"]
TRIAL = ["dawn", "nominate Ana Ben", "second Cleo"]


def at(moves, kind=ByKeys, cards=CARDS, language="en", **table):
    return kind(deal_of(cards, players=8, **table), language=language).play(moves)


def typed(party, text):
    """All that is said in reply."""
    first = len(party.said)
    party.pass_time(1)
    party.feed(Written(text, Source.KEYS))
    party.until(lambda: not party.view.speaking)
    return " ".join(party.said[first:])


def on_a_phone(party, seat, text, language="en"):
    party.pass_time(1)
    view = party.conductor.seat_view(seat)
    party.feed(read_on_a_phone(text, view, party.table.guests, load_language(language)))
    answer = party.conductor.seat_view(seat).answer
    return " ".join(answer.lines) if answer else ""


def tunes(party):
    return [effect for _, effect in party.log if isinstance(effect, Tune)]


@pytest.fixture(scope="module")
def second_day():
    return at(DAY_TWO)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who voted for Ben", "In the trial of Ben on day 1, 2 of 7 votes were for guilty: Ana and Cleo."),
        (
            "who voted guilty on Cleo?",
            "4 of 7 votes were for guilty. I was given a count, and not the names.",
        ),
        ("how did Dev vote", "Dev voted to spare Ben on day 1. For the trial of Cleo on day 1, I have only"),
        ("who nominated Cleo", "Dev nominated Cleo on day 1."),
        (
            "who seconded yesterday?",
            "Cleo seconded the trial of Ben on day 1. Eli seconded the trial of Cleo",
        ),
        ("what did Ana claim", "Ana claimed to be the Seer on day 1."),
        ("has anyone claimed Mayor?", "Nobody has claimed to be the Mayor."),
        ("how did Gus die", "Gus went out on night 1."),
        ("how did Ben die", "Ben was shot by Cleo on day 1."),
        ("what was Ben's role", "Ben has been shown as a Werewolf."),
        ("is Fay a wolf?", "The card of Fay has not been shown"),
        ("how many werewolves did we start with", "The deck began with 2 cards on the wolves' side"),
        ("who died on the first night?", "On night 1 we lost Gus."),
        ("what happened last night", "Nobody went out last night."),
        (
            "who's next to Ana",
            "By seat, Ana sits between Hana and Ben. The nearest who are still in are Hana and Dev",
        ),
        ("what day is it", "It is day 2."),
        ("give us a recap", "We lost Gus on night 1. Ben was tried on day 1, and spared"),
        ("what do we do now?", "Talk it over"),
        ("can dead people talk", "Players who are out stay silent"),
        ("how do the wolves win", "The wolves win only when everyone living is on their side."),
        ("can I show my card", "Keep your card to yourself"),
        ("can the doctor save himself", "The Doctor may choose themselves. But not two nights running."),
        ("who is out, and what day is it?", "Gus has been shown as a Villager. It is day 2."),
        ("are you there?", "I am here"),
        ("what's the capital of Chile?", "I cannot help with that. Ask me about the rules"),
    ],
)
def test_a_question_gets_its_answer_and_changes_nothing(second_day, question, answer):
    records = len(second_day.records)
    assert answer in typed(second_day, question)
    assert len(second_day.records) == records


def test_a_question_typed_in_a_pause_is_answered_though_a_move_waits():
    party = at(["dawn"])
    typed(party, "pause")
    typed(party, "nominate Ana Ben")
    assert typed(party, "can the sentinel guard the same player again?") == (
        "The Sentinel can choose each player only once in the whole game, and passes if nobody is left."
    )
    assert "Ana nominates Ben" in typed(party, "resume")


def test_it_answers_in_spanish():
    party = at(DAY_TWO, language="es")
    assert "Ben cayó por el disparo de Cleo el día 1." in typed(party, "¿cómo murió Ben?")
    assert "Un empate salva" in typed(party, "¿qué pasa si hay empate?")
    assert typed(party, "explíqueme la vidente").startswith("Vidente.")


def test_a_hosts_own_card_is_answered_from_what_it_does():
    own = """
        bodyguard:
         {name: Bodyguard, side: village, description: Hi., night: {does: guard, whom: others, again: never}}
    """
    party = at(["dawn"], cards="werewolf bodyguard", own=own)
    assert typed(party, "can the bodyguard protect himself?") == "The Bodyguard must choose somebody else."
    assert "each player only once" in typed(party, "can the bodyguard pick the same person twice?")


def test_a_read_back_stands_through_a_long_answer():
    party = at(TRIAL)
    typed(party, "five guilty")
    party.pass_time(12)
    assert typed(party, "what if it's a tie?").endswith(party.prompt.question)
    party.pass_time(8)
    typed(party, "yes")
    assert 2 not in party.board.living


def doubtful(party):
    """A sentence of which it is unsure, whatever the examples are today."""
    sentences = (
        row["text"]
        for row in rows(TUNING / "en" / "not-moves.tsv")
        if isinstance(read(row["text"], party), Asked)
    )
    meanings = ((text, party.conductor.activity.questions.meaning(Asked(text))) for text in sentences)
    return next(
        text for text, meant in meanings if meant and not meant.sure and meant.subject.startswith("rules.")
    )


def test_when_it_is_unsure_it_asks_and_the_keys_come_back():
    party = at(["dawn"])
    assert typed(party, doubtful(party)).startswith("Do you mean: ")
    assert not typed(party, "yes").startswith(("Do you mean", "I cannot help"))
    typed(party, doubtful(party))
    party.pass_time(10)
    party.press("7")
    assert party.prompt.question.startswith("End the day")


def test_it_never_asks_what_was_meant_over_a_read_back():
    party = at(TRIAL)
    typed(party, "five guilty")
    assert "Do you mean" not in typed(party, doubtful(party))
    assert "5 guilty" in party.prompt.question


def test_the_voice_is_changed_by_words_and_by_keys():
    party = at(["dawn"])
    assert typed(party, "speak slower") == "I will speak more slowly."
    typed(party, "turn the music off")
    party.command(1, "room", "wish.louder")
    assert tunes(party)[-1] == Tune(speed=0.85, volume=1.5, music=False)
    assert "my loudest" in [typed(party, "louder") for _ in range(2)][-1]


def test_at_night_the_music_goes_off_without_a_word():
    party, twin = ByKeys(deal_of(CARDS)), ByKeys(deal_of(CARDS))
    for each in (party, twin):
        each.await_call("seer")
    party.feed(Asked("turn the music off"))
    party.feed(Asked("who is still alive, again?"))
    assert tunes(party) == [Tune(music=False)]
    assert (party.play(["dawn"]).said, party.now) == (twin.play(["dawn"]).said, twin.now)


def test_a_name_is_said_as_the_table_asks_and_written_as_before():
    party = at(["dawn"])
    typed(party, "Ana is pronounced Ah-na")
    typed(party, "Ana nominates Ben")
    line = party.log[-1][1].line
    assert line.text.startswith("Ana nominates") and line.phrases[0] == "Ah na"


def test_each_gets_the_floor_in_turn_until_a_move_is_made():
    party = at(["werewolves Gus", "dawn", "leave Ben"])
    assert typed(party, "let's go round the circle").endswith("Ana, you have the floor.")
    assert typed(party, "next") == "Cleo, you have the floor."
    party.hear("Dev, you have the floor.")
    party.play(["nominate Ana Cleo"]).pass_time(100)
    assert "Eli, you have the floor." not in party.said


def test_the_pad_reads_the_record_in_a_pause():
    party = at(DAY_ONE)
    party.press("/")
    party.command(1, "record", "record.claims")
    party.until(lambda: not party.view.speaking)
    assert party.said[-1] == "Ana claimed to be the Seer today." and party.view.paused


def test_a_phone_is_answered_alone_and_knows_who_i_am():
    party = at(DAY_ONE, ByPhones)
    before = party.view, party.conductor.seat_view(1), len(party.log)
    party.pass_time = lambda seconds: None
    assert on_a_phone(party, 4, "can I use my power on myself?").startswith(
        "The Sentinel may choose themselves."
    )
    assert on_a_phone(party, 3, "how did I vote?") == "Cleo voted guilty in the trial of Ben today."
    assert on_a_phone(party, 5, "who is out").startswith("Out so far: Gus.")
    assert (party.view, party.conductor.seat_view(1), len(party.log)) == before


def test_a_phone_is_understood_in_its_own_language():
    party = at(DAY_ONE, ByPhones)
    on_a_phone(party, 1, "¿qué pasa si hay empate?", "es")
    assert party.conductor.seat_view(1).answer.lines[0].in_language("es").startswith("Un empate")


def test_a_guest_who_cannot_speak_makes_moves_and_wishes_by_typing():
    party = at(["dawn"], ByPhones)
    on_a_phone(party, 3, "I nominate Ben")
    assert party.board.day.nominations == [(3, 2)]
    on_a_phone(party, 4, "Ana nominates Fay")
    assert party.board.day.nominations == [(3, 2)]
    party.settle()
    on_a_phone(party, 3, "let me speak")
    assert party.said[-1] == "Quiet, please. Cleo has the floor."


def test_a_phones_yes_to_its_own_doubt_confirms_no_read_back():
    party = at(TRIAL, ByPhones)
    party.tap(1, "hands", "5")
    assert on_a_phone(party, 4, doubtful(party)).startswith("Do you mean")
    party.pass_time(7)
    assert not on_a_phone(party, 4, "yes").startswith("Do you mean")
    assert party.board.day.accused == 2


def test_no_answer_runs_ahead_of_what_the_room_has_been_told():
    known = set()

    def watch(party):
        if party.records[-1:] and hasattr(party.conductor.activity.referee, "game"):
            living = party.conductor.activity.questions._board.living
            known.add(frozenset(living))
            assert living >= {chair.seat for chair in party.view.chairs if chair.living}

    ByKeys(deal_of(CARDS, players=8), watch=watch).play(DAY_TWO)
    assert len(known) == 4


def test_a_forgotten_paper_card_is_to_be_looked_at():
    party = ByKeys(deal_of(CARDS), pane=False, by_ear=True).play(["dawn"])
    party.conductor.activity.referee.note("deal.paper", "yes")
    assert typed(party, "Ana forgot her role") == "Ana, look at your paper card."
