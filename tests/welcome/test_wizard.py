from dataclasses import replace
from threading import Event
from types import SimpleNamespace

import pytest

from voicemod.base.errors import VoicemodError
from voicemod.cardfiles.own import cards_path
from voicemod.devices.audio.models.listing import Use
from voicemod.files.gamefile import read_game
from voicemod.files.gamewriter import save_table
from voicemod.files.settings import Settings, read_settings
from voicemod.game.setup import fill_deck
from voicemod.game.table import Reveal, Rules, Table
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.remembered import remembered, table_path
from voicemod.hosting.evening.state import GameResult
from voicemod.hosting.wizard.deck import choose_deck as choose_lineup
from voicemod.hosting.wizard.ordering import DirectOrders
from voicemod.hosting.wizard.wizard import between_games as ask_between_games
from voicemod.hosting.wizard.wizard import open_evening
from voicemod.hosting.wizard.wizard import prepare as ask_before_the_first
from voicemod.protocol.evening import Reply, Verb
from voicemod.protocol.guests import Guest

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Kofi", "Omar", "Gwen"]


def table(count=8, cards=("seer", "hunter")):
    return Table(tuple(map(Guest, NAMES[:count])), fill_deck(cards, count))


def prepare(settings):
    ask_before_the_first(keeper := open_evening(settings))
    keeper.close()
    evening = keeper.evening
    return SimpleNamespace(
        table=evening.lineup.table, settings=evening.settings, teach=evening.is_on("teach")
    )


def recall():
    (keeper := open_evening(Settings())).close()
    return keeper.evening.lineup.table if keeper.evening.names else None


class UntilTheDeal(DirectOrders):
    last = None

    def order(self, order):
        self.last = order.verb
        return Reply() if order.verb in (Verb.DEAL, Verb.STOP) else super().order(order)


def between_games(known, points=()):
    """The table that is dealt to, if any is."""
    save_table(table_path(), known)
    keeper = open_evening(Settings())
    keeper.become(replace(keeper.evening, games=(GameResult("", tuple(known.seats), points),)))
    ask_between_games(orders := UntilTheDeal(keeper), Event())
    keeper.become(remembered(keeper.evening))
    keeper.close()
    return keeper.evening.lineup.table if orders.last is Verb.DEAL else None


@pytest.fixture
def returning(answering, monkeypatch):
    """Answers the questions of a host whose table is remembered."""
    monkeypatch.setattr(Use, "available", False)

    def returning(lines, known, **settings):
        save_table(table_path(), known)
        return answering(lines, prepare, Settings(**settings))

    return returning


def test_a_remembered_table_takes_one_enter(returning, home):
    plan, told = returning([""], table())
    assert (plan.table, plan.teach) == (table(), False)
    assert "8 Omar" in told and "Werewolf, Hunter, Seer, 5 Villagers" in told
    assert "wireless" not in told
    assert str(home / "data/sheet.html") in told and "Omar" in (home / "data/sheet.html").read_text()


def test_a_wolf_by_another_name_is_called_one(returning):
    assert "Preacher (a wolf), Seer, 6 Villagers" in returning([""], table(8, ("seer", "preacher")))[1]


def test_nine_players_are_told_of_pads_and_phones_and_of_names_that_sound_alike(returning):
    plan, told = returning(["phones", "2", "pace", "slow", "", "rehearsal"], table(9))
    assert told.count("wireless number pad") == 1
    assert "Ben sounds like Gwen" in told
    assert plan.teach and plan.settings == Settings(phones=True, pace="slow") == read_settings()[0]


def test_the_couple_is_typed_and_kept_and_one_that_is_too_long_is_refused(returning):
    plan, told = returning(["phones", "couple", "x" * 61, "couple", " Noor  &  Yves: <3 ", "", ""], table())
    assert plan.settings == Settings(couple="Noor & Yves: <3") == read_settings()[0]
    assert "at most 60 characters" in told


def test_the_eyes_open_night_comes_and_goes_with_phones(returning):
    plan, _ = returning(["phones", "eyes-open", "", ""], table())
    assert plan.settings == Settings(phones=True, eyes_open=True)
    assert returning(["phones", "2", "", ""], table(), phones=True, eyes_open=True)[0].settings == Settings()


def test_a_script_that_has_gone_is_told_before_the_start(returning):
    plan, told = returning(["", "back", "", "usual"], table(), script="gone.yaml", pace="slow")
    assert plan.settings == Settings(pace="slow") and "gone.yaml" in told


def test_changes_are_saved_as_a_game_file_with_no_deal(returning):
    plan, _ = returning(
        ["house rules", "goes out", "side", "first night", "2", "", "players", "leaves", "8", "", ""],
        table(),
    )
    assert plan.table == replace(table(7), rules=Rules(Reveal.TEAM, False))
    saved = read_game(table_path())
    assert (saved.table, saved.deal, saved.moves) == (plan.table, None, ())


def test_between_games_a_guest_joins_and_the_deck_gains_its_wolf(answering):
    after, _ = answering(["players", "joins", "Gwen", "", "", ""], between_games, table())
    assert after == table(9) == recall()
    assert after.deck.count("werewolf") == 2
    assert answering([""], between_games, after)[0] == after
    assert answering(["stop"], between_games, after)[0] is None


@pytest.mark.parametrize(
    ("who", "points"), [("same", "Ana 3, Ben 0"), ("another", "Ana (has left) 3, Ben 0")]
)
def test_the_terminal_has_the_scores_and_asks_who_a_namesake_is(answering, who, points):
    typed = ["players", "leaves", "Ana", "joins", "ana", "", who, "", ""]
    after, told = answering(typed, between_games, table(), (3, 0, 0, 0, 0, 0, 0, 0))
    assert f"Points: {points}" in told.rpartition("Ana has played tonight")[2] and len(after.guests) == 8


def test_a_new_evening_keeps_the_guests_and_a_corrected_name_keeps_its_points(answering):
    typed = ["players", "correct", "Ana", "Anna", "", "new evening", ""]
    after, told = answering(typed, between_games, table(), (3, 0, 0, 0, 0, 0, 0, 0))
    assert "Points: Anna 3" in told and told.count("Points:") == 2 and after.name(1) == "Anna"


def choose_deck(table):
    return choose_lineup(Lineup.of(table, table.roles), fresh=not table.deck).table


def test_a_suggested_deck_comes_with_its_odds_in_words(answering):
    chosen, told = answering(["chaos"], choose_deck, replace(table(), deck=()))
    assert {"bride", "groom"} <= set(chosen.deck) and len(chosen.deck) == 8
    assert "Among bots" in told and "%" not in told and "As before" not in told


def test_cards_are_picked_by_name_and_a_bad_deck_is_refused_with_its_cause(answering, returning):
    lines = ["pick", "sear", "seer, seer", "bride", "", "pick", "Actress, werewolf, werewolf"]
    chosen, told = answering(lines, choose_deck, table())
    assert chosen.deck == ("actress", *["villager"] * 5, "werewolf", "werewolf") and chosen.spare
    assert 'Did you mean "Seer"?' in told and "there twice" in told and "needs the Groom" in told
    assert "this deck has 2" in returning([""], chosen)[1]


def test_cards_that_no_longer_fit_are_not_offered(answering):
    crowded = table(8, ("seer", "hunter", "mayor", "baker", "sentinel", "governor"))
    _, told = answering(["pick", "seer"], choose_deck, replace(crowded, guests=crowded.guests[:5]))
    assert "As before" not in told


def test_a_table_that_cannot_be_read_is_put_aside(capsys):
    table_path().parent.mkdir(parents=True)
    table_path().write_text("players: [Ana, Ben")
    assert recall() is None
    assert table_path().with_name("table-unread.yaml").read_text() == "players: [Ana, Ben"
    assert "table-unread.yaml" in capsys.readouterr().out


def test_the_hosts_comments_stay_while_the_table_does():
    save_table(table_path(), table())
    table_path().write_text(f"# Fridays\n{table_path().read_text()}")
    remembered(open_evening(Settings()).evening)
    assert "# Fridays" in table_path().read_text()


def test_a_home_that_cannot_be_written_does_not_stop_the_game(answering, returning, home, monkeypatch):
    monkeypatch.setattr("voicemod.hosting.wizard.wizard.check_sound", lambda _: False)
    home.write_text("a file, where a folder should be")
    typed = ["Ana, Ben, Cleo, Dev, Eli", "", "pick", "seer", "rules", "goes out", "3", "", ""]
    plan, told = answering(typed, prepare, Settings())
    assert plan.table.rules.reveal is Reveal.NONE and "will not be remembered" in told


def test_piper_is_named_once_where_it_is_not_installed(returning):
    assert "--with-piper" in returning([""], table())[1]
    assert "--with-piper" not in returning([""], table())[1]


def write_cards(text):
    cards_path().parent.mkdir(parents=True, exist_ok=True)
    cards_path().write_text(text)


def test_extra_cards_and_the_hosts_own_are_listed_apart_and_can_be_picked(answering):
    write_cards("oracle: {like: seer}\nring_bearer: {name: Cupid}")
    chosen, told = answering(["pick", "mason, oracle, cupid"], choose_deck, table())
    assert chosen.deck == ("mason", "mason", "oracle", "ring_bearer", *["villager"] * 3, "werewolf")
    assert "Extra cards: " in told and "Your own cards: Oracle" in told


def test_a_remembered_table_follows_the_hosts_card_file(answering):
    write_cards("oracle: {like: seer}\nhunter: {name: Poacher}")
    save_table(table_path(), answering(["pick", "oracle, poacher"], choose_deck, table())[0])
    write_cards("oracle: {like: seer, name: Sibyl}")
    assert [recall().roles[card].name for card in ("oracle", "hunter")] == ["Sibyl", "Hunter"]
    write_cards("oracle: {like: sear}")
    with pytest.raises(VoicemodError, match=r"cards\.yaml, line 1"):
        recall()
    assert table_path().exists()


def test_a_house_rule_that_the_deck_breaks_leads_to_another_deck(answering):
    wolves = table(6, ("werewolf", "cub", "siren"))
    after, told = answering(["rules", "wolves win", "half", "", "pick", "seer", ""], between_games, wolves)
    assert after.rules.parity and after.deck.count("villager") == 4
    assert "Half the deck is wolves" in told and "the wolves win as soon as they are half" in told


def test_a_witch_at_a_table_with_no_screen_gets_a_warning(returning):
    warning, known = "The Witch learns something at night", table(8, ("witch",))
    assert warning in returning([""], known, plain=True)[1]
    assert warning not in returning([""], known)[1]


def test_a_host_who_reads_no_english_can_set_up_in_spanish(answering, monkeypatch):
    monkeypatch.setattr("voicemod.hosting.wizard.wizard.check_sound", lambda _: False)
    typed = ["espanol", "Lucía, Íñigo, Paz, Inés, Pablo", "", "4", "vidente, cazador", "n", "2"]
    plan, shown = answering(typed, prepare, Settings())
    assert "Para jugar en español, escribe: Español" in shown and "¿Empezamos?" in shown
    assert {"seer", "hunter"} < set(plan.table.deck) and "Hombre Lobo, " in shown
    assert plan.settings.language == read_settings()[0].language == "es"


def test_a_style_and_a_length_are_asked_for_and_only_the_style_outlasts_the_evening(returning, answering):
    plan, told = returning(["change the cards", "classic", "minutes", "soon", "30 min", ""], table())
    assert "other cards of this kind" in told and "Length: Four games in five should end within" in told
    assert plan.settings.minutes == 30 and plan.settings.day_minutes < 8
    (keeper := open_evening(Settings())).close()
    assert (keeper.evening.lineup.style, keeper.evening.settings.minutes) == ("classic", 0)
