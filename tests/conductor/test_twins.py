"""Nothing that the room hears, sees or times depends on a secret. Planted leaks show that this can fail."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords
from tests.harness.random_twins import Twin, Twins, random_twins
from tests.harness.short_games import deal_of
from voicemod.conductor.night import calls
from voicemod.conductor.night.picks import Picks
from voicemod.conductor.output import Keep
from voicemod.conductor.private import powers
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.devices.terminal.render import render
from voicemod.files.gamefile import parse_game
from voicemod.game.replay import play_out
from voicemod.protocol.effects import SayPrivately
from voicemod.words.storyteller import Occasion

TWINS = sorted((Path(__file__).parents[1] / "scenarios" / "twins").glob("*.yaml"))


def halves(path):
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    return [yaml.safe_dump(data[half], sort_keys=False) for half in "ab"], data["blind"]


@cache
def from_file(path):
    texts, blind = halves(path)
    files = [parse_game(text) for text in texts]
    a, b = (Twin(file.deal, tuple(play_out(file.deal, file.moves).accepted)) for file in files)
    return Twins(a, b, tuple(seat for seat in a.deal.table.seats if a.deal.table.name(seat) in blind))


def film(players, twin, blind, drawn=False, **room):
    """Every change to what the room and the blind can perceive, with its time."""
    frames = []

    def watch(party):
        conductor = party.conductor
        frame = [conductor.table_view(), [conductor.seat_view(seat) for seat in blind]]
        if drawn:
            rows = render(frame[0], conductor.pane).rows
            lit = sum(cell.text != " " for row in rows if row.private for cell in row.cells)
            frame += [[len(row.cells) if row.private else row for row in rows], lit]
        if not frames or frames[-1][1] != frame:
            frames.append((round(party.now, 4), frame))

    room = {"occasion": Occasion("Noor and Yves", "Elm Farm")} | room
    party = players(twin.deal, watch=watch, day_seconds=1e5, trial_seconds=1e5, **room).play(twin.moves)
    sounds = [
        (round(time, 4), type(effect) if isinstance(effect, Keep) else effect)
        for time, effect in party.log
        if not isinstance(effect, SayPrivately) or effect.seat in blind
    ]
    return sounds, frames


def alike(players, twins, **room):
    return film(players, twins.a, twins.blind, **room) == film(players, twins.b, twins.blind, **room)


def with_earbuds(twins):
    return {"earbuds": frozenset(twins.a.deal.table.seats[::2])}


@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_draw_the_same_screen_around_a_pane_of_fixed_size_and_brightness(path):
    assert alike(ByKeys, from_file(path), drawn=True, pace=2)


@pytest.mark.parametrize("players", [ByWords, ByPhones, BySwitch])
@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_sound_and_look_the_same_at_the_same_moments(path, players):
    assert alike(players, from_file(path), **with_earbuds(from_file(path)))


@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.stem)
def test_twins_give_identical_audio_files(path, voicemod, tmp_path, monkeypatch, speech_home):
    monkeypatch.setenv("VOICEMOD_HOME", str(speech_home))
    sounds = []
    for text in halves(path)[0]:
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        assert voicemod("replay", "game.yaml", "--audio", "game.wav").status == 0
        sounds.append((tmp_path / "game.wav").read_bytes())
    assert len(sounds[0]) > 200_000
    assert sounds[0] == sounds[1]


@cache
def random_pair(seed, *cards):
    return random_twins(seed, players=6 + seed % 4, including=cards, most_moves=40, lapses=False)


@pytest.mark.parametrize("players", [ByKeys, ByPhones])
@pytest.mark.parametrize("seed", range(20))
def test_random_secrets_change_no_public_line_or_timing(seed, players):
    twins = random_pair(seed)
    assert alike(players, twins, pace=2, **with_earbuds(twins))


def shorten_decoys(monkeypatch):
    window = calls.window

    def leaky(talk, take, seconds, asides=(), **more):
        real = take.__self__.picks.wakers
        return window(talk, take, seconds if real else seconds - 0.01, asides, **more)

    monkeypatch.setattr(calls, "window", leaky)


def end_the_window_at_a_pick(monkeypatch):
    propose = Picks.propose

    def leaky(picks, *args, **kwargs):
        propose(picks, *args, **kwargs)
        picks._talk.stage.skip()

    monkeypatch.setattr(Picks, "propose", leaky)


def buzz_only_in_real_calls(monkeypatch):
    buzz = PrivateChannels.buzz
    monkeypatch.setattr(PrivateChannels, "buzz", lambda self, awake=(): buzz(self, awake) if awake else None)


@pytest.mark.parametrize("plant", [shorten_decoys, end_the_window_at_a_pick, buzz_only_in_real_calls])
def test_a_planted_leak_is_found(plant, monkeypatch):
    plant(monkeypatch)
    assert not all(alike(ByKeys, from_file(path)) for path in TWINS)


def test_a_power_takes_the_same_time_to_refuse_whatever_the_cause():
    def refusal(cards, key):
        party = ByKeys(deal_of(cards)).play(["dawn"])
        party.command(1, "mayor", "Ana", "Ben")
        party.press(*key)
        party.hear("Nothing happens.")
        return party.log[-6:], party.now

    declined, ignored = refusal("mayor werewolf", "0"), refusal("mayor werewolf", "")
    assert declined == ignored == refusal("villager werewolf mayor", "1")
    assert declined[1] > powers.COVERED
