"""`voicemod hear`, with the fall-back engine."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from tests.hearing.table import NAMES, TRIAL, game_file, said
from voicemod.devices.audio.hearing.sound import RATE


@pytest.fixture
def hear(voicemod, tmp_path):
    def hear(*sounds, expect="command", **game):
        files = [f"{number}.flac" for number in range(len(sounds))]
        for file, sound in zip(files, sounds, strict=True):
            soundfile.write(file, sound, RATE)
        game = game_file(tmp_path / "game.yaml", **game)
        outcome = voicemod("hear", *files, "--game", game, "--expect", expect, "--json")
        lines = [json.loads(line) for line in outcome.out.splitlines()]
        assert (outcome.status, [line["file"] for line in lines]) == (0, files)
        return [line["heard"] for line in lines]

    return hear


def test_commands_are_moves_in_order_and_nothing_is_applied(hear):
    nominate = "Moderator, Alice nominates Marvin"
    assert hear(
        said(nominate, 1.0, "Moderator, end the day"),
        said("Moderator, Carmen seconds"),
        said("Moderator, Alice and Sheila try seat five"),
        said("Alice nominates Marvin"),
    ) == [["nominate Alice Marvin", "dusk"], [], ["nominate Alice Felix", "second Sheila"], []]


def test_the_game_decides_what_can_be_heard(hear):
    count = said("Moderator, five guilty")
    assert hear(count) == [[]]
    assert hear(count, moves=TRIAL) == [["hands 5"]]


def test_a_player_is_a_name_an_alias_or_a_seat(hear):
    sounds = map(said, ["Sheila", "Professor", "seat five", "three"])
    assert hear(*sounds, expect="player", more="aliases: {Bruno: [Professor]}") == [
        ["Sheila"],
        ["Bruno"],
        ["Felix"],
        ["Carmen"],
    ]


def test_a_player_who_is_out_is_not_taken_for_another(hear):
    sounds = said("Marvin"), said("seven"), said("Sheila")
    assert hear(*sounds, expect="player", moves=("werewolves Marvin", "dawn")) == [[], [], ["Sheila"]]


def test_yes_and_no(hear):
    assert hear(said("yes"), said("no"), said(), expect="yesno") == [["yes"], ["no"], []]


def test_a_name_of_two_words_is_quoted_as_in_a_move(hear):
    names = ["Mary Jane", *NAMES[1:]]
    assert hear(said("Moderator, Mary Jane nominates Felix"), names=names) == [["nominate 'Mary Jane' Felix"]]


def test_any_rate_level_and_number_of_channels(voicemod, tmp_path):
    sound = soxr.resample(said("Moderator, who is alive"), RATE, 44100) * 0.05 + 0.1
    soundfile.write("far.wav", np.stack([sound, sound], axis=1), 44100, "FLOAT")
    assert voicemod("hear", "far.wav", "--game", game_file(tmp_path / "game.yaml")).out == "far.wav: alive\n"


def test_bad_files_are_named_and_the_rest_are_heard(voicemod, tmp_path):
    (tmp_path / "text.wav").write_text("no sound")
    soundfile.write("empty.wav", np.zeros(0), RATE)
    soundfile.write("wild.wav", np.tile([np.nan, np.inf, -1e30], RATE), RATE, "FLOAT")
    files = "text.wav", "gone.wav", "empty.wav", "wild.wav"
    outcome = voicemod("hear", *files, "--game", game_file(tmp_path / "game.yaml"))
    assert (outcome.status, outcome.out) == (2, "empty.wav: (nothing)\nwild.wav: (nothing)\n")
    assert "text.wav: it is not a WAV or FLAC file" in outcome.err
    assert "gone.wav: it cannot be read" in outcome.err


def test_an_engine_without_its_model_says_how_to_get_it(voicemod, tmp_path):
    outcome = voicemod("hear", "a.wav", "--game", game_file(tmp_path / "game.yaml"), "--engine", "vosk")
    assert outcome.status == 2
    assert "voicemod models get vosk" in outcome.err
