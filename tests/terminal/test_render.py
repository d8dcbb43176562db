import re
from dataclasses import replace

import pytest

from tests.terminal.views import CARDS, LONG_LOOK, NAMES, asking, day, deal, night, offer, players
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.devices.keys.pad import Typed
from voicemod.devices.phones.address import qr_rows
from voicemod.devices.terminal.cells import Zoom, cells, width
from voicemod.devices.terminal.render import Extras, Layout, TextSize, render
from voicemod.protocol.prompts import Kind, Prompt, Slot
from voicemod.protocol.views import Chair, Scene

PANES = [
    (),
    ("Ben is a wolf.",),
    ("You picked 李明.", "李明 is not a wolf."),
    (f"The pack: {', '.join(NAMES[:7])}.",),
    LONG_LOOK,
    LONG_LOOK * 5,
    tuple(NAMES),
    ("W" * 1000,),
]
BUSY = Extras(Typed(("Ana",), "12", "Lena"), 0.7, "moderator help")
QR = ("█" * 29,) * 15
SIZES = [(80, 24), (81, 25), (120, 40), (240, 67), (60, 20), (40, 12), (12, 5), (1, 1)]


def words(text):
    return re.findall(r"\w+", text)


@pytest.mark.parametrize("text", TextSize)
@pytest.mark.parametrize(("columns", "rows"), SIZES)
def test_every_scene_fills_every_screen_exactly(columns, rows, text):
    for count in (5, 12, 30):
        lobby = replace(deal(count), scene=Scene.LOBBY, notices=("No microphone. " * 9,) * 3)
        for view in (day(count), night(count), deal(count), asking(CARDS, count), lobby):
            extras = replace(BUSY, address="http://192.168.1.5:8650/", qr=QR)
            grid = render(view, LONG_LOOK * (view.scene is Scene.DEAL), extras, Layout(columns, rows, text))
            assert len(grid.rows) == rows
            for row in grid.rows:
                assert width(row.text) == len(row.cells) == columns // (1 if row.zoom is Zoom.NORMAL else 2)


@pytest.mark.parametrize("count", range(5, 31))
@pytest.mark.parametrize("scene", [day, night, lambda count: asking(players(count), count)])
def test_the_least_screen_shows_every_seat_and_who_is_out(scene, count):
    view = replace(scene(count), notices=("There is no microphone, so use the keys.",))
    text = render(view, (), BUSY).text
    assert all(f"{chair.seat} {chair.name[:4]}" in text for chair in view.chairs)
    assert text.count("OUT") == 1
    assert view.captions[-1] in text and view.notices[0] in text and view.prompt.question in text


def test_all_cards_can_be_chosen_on_the_least_screen():
    text = render(asking(CARDS, 30), (), BUSY).text
    assert all(f"{choice.number} {choice.label[:12]}" in text for choice in CARDS.choices)
    assert "> Ana, 12_  Lena" in text


def test_typing_is_followed_by_what_it_means_if_that_adds_anything():
    def entry(typed):
        return re.search(r"> .*", render(asking(players(8)), (), Extras(typed)).text)[0]

    assert entry(Typed((), "4", "4")) == "> 4_"
    assert entry(Typed((), "46", astray=True)).startswith("> 46_  No such choice")


def test_the_example_is_a_second_while_a_nomination_waits():
    offers = (*day().prompt.offers, offer("second", players(8), players(8)))
    assert "I nominate NAME" in render(day(), (), Extras(level=0)).text
    assert "I second that" in render(replace(day(), prompt=Prompt(offers=offers)), (), Extras(level=0)).text


def test_the_end_shows_the_whole_card_of_a_winner_who_went_out():
    chairs = tuple(Chair(seat, "Ana", False, "Villager", ("winner",)) for seat in range(1, 9))
    assert render(replace(day(), scene=Scene.OVER, chairs=chairs)).text.count("winner, Villager") == 8


def test_the_keys_shown_are_those_that_work():
    assert "1  Nominate" in render(day()).text
    during = render(asking(players(8))).text
    assert "Nominate" not in during and "*  Repeat" in during and "Seat number" in during


@pytest.mark.parametrize("text", TextSize)
@pytest.mark.parametrize(("columns", "rows"), SIZES)
@pytest.mark.parametrize("scene", [night, deal])
def test_the_pane_is_as_large_and_as_lit_whatever_it_holds(scene, columns, rows, text):
    # By day the room knows when someone is taking a look, and the pane is there only then.
    panes = [pane for pane in PANES if pane or scene is night]
    grids = [render(scene(12), pane, None, Layout(columns, rows, text)) for pane in panes]
    assert len({grid.public for grid in grids}) == 1
    private = [[cell for row in grid.rows if row.private for cell in row.cells] for grid in grids]
    assert len({sum(cell.text != " " for cell in pane) for pane in private}) == 1
    assert len({tuple(cell.style for cell in pane) for pane in private}) == 1


def test_no_question_moves_the_pane():
    prompts = (Prompt(), night().prompt, day().prompt, replace(night().prompt, question="Whom? " * 30))
    grids = [render(replace(night(30), prompt=prompt)) for prompt in prompts]
    assert len({tuple(row.private for row in grid.rows) for grid in grids}) == 1


@pytest.mark.parametrize("count", [5, 8, 12, 20, 30])
def test_the_seats_stay_put_while_a_question_comes_and_goes(count):
    def places(view):
        return [(at, row.text) for at, row in enumerate(render(view, (), BUSY).rows) if " Dev" in row.text]

    assert places(day(count)) == places(asking(players(count), count)) != []


def test_nothing_typed_or_heard_shows_in_the_dark_or_at_a_secret_prompt():
    assert render(night(), (), BUSY) == render(night())
    covered = replace(day(), prompt=night().prompt)
    assert render(covered, (), BUSY) == render(covered, (), Extras(level=BUSY.level))
    assert 'Heard: "moderator help"' in render(day(), (), BUSY).text


@pytest.mark.parametrize("text", TextSize)
def test_every_card_and_its_notes_fit_the_pane(text):
    looks = [(role.name, "Wolf side", role.description, *LONG_LOOK[2:]) for role in BUILT_IN.values()]
    for look in [*looks, LONG_LOOK]:
        grid = render(deal(30), look, None, Layout(text=text))
        shown = iter(words(" ".join(row.text for row in grid.rows if row.private)))
        assert all(word in shown for word in words(" ".join(look)))


def test_large_text_is_twice_the_size():
    grid = render(day(), layout=Layout(text=TextSize.LARGE))
    assert words(" ".join(row.text for row in grid.rows if row.zoom is Zoom.UPPER)) == words(
        day().captions[-1]
    )
    grid = render(night(), ("Ben is a wolf.",), None, Layout(120, 40, TextSize.LARGE))
    assert {row.zoom for row in grid.rows if row.private} == {Zoom.UPPER, Zoom.LOWER}


@pytest.mark.parametrize("text", TextSize)
def test_a_question_keeps_its_read_back(text):
    captions = ("6 guilty, of 8.", "That convicts Fay.", "Is that right?")
    view = replace(day(), captions=captions, prompt=Prompt(1, captions[-1]))
    shown = render(view, layout=Layout(text=text)).text
    assert all(line in shown for line in captions)
    assert text is TextSize.LARGE or shown.count(captions[-1]) == 1


@pytest.mark.parametrize("said", [1, 2, 3])
def test_a_long_read_back_is_shown_whole_and_once(said):
    lines = (f"Guilty: {', '.join(NAMES)}.", "That convicts Fay.", "Is that right?")
    prompt = Prompt(1, " ".join(lines), (Slot(Kind.YESNO, "", ()),))
    shown = " ".join(render(replace(day(30), captions=lines[:said], prompt=prompt)).text.split())
    assert [shown.count(line) for line in lines] == [1, 1, 1]


def test_a_notice_is_no_alarm_after_the_end():
    view = replace(day(), notices=("Read this.",))
    assert "! Read this." in render(view).text
    assert "\n Read this." in render(replace(view, scene=Scene.OVER)).text


def test_the_lobby_shows_the_code_whole_or_not_at_all():
    lobby, extras = (
        replace(deal(12), scene=Scene.LOBBY),
        Extras(level=0, address="http://10.0.0.5:8650/", qr=QR),
    )
    assert render(lobby, (), extras).text.count(QR[0]) == len(QR)
    small = render(lobby, (), extras, Layout(80, 16)).text
    assert QR[0] not in small and extras.address in small


@pytest.mark.parametrize("text", TextSize)
@pytest.mark.parametrize("address", ["http://10.0.0.5:8765/", "http://laptop-of-the-host.example:8765/"])
def test_the_code_fits_the_least_screen_beside_thirty_seats(address, text):
    prompt = replace(deal().prompt, question="Take your seat on your phone. " * 3)
    notices = (f"For a TV: {address}tv", "There is no microphone, so use the keys. " * 2)
    lobby = replace(deal(30), scene=Scene.LOBBY, prompt=prompt, notices=notices)
    extras = Extras(level=0, address=address, qr=qr_rows(address))
    shown = "\n".join(row.text for row in render(lobby, (), extras, Layout(text=text)).rows)
    assert all(row in shown for row in extras.qr)
    assert address in shown and "For a TV" in shown and "29 Ingrid" in shown


def test_a_name_stays_text():
    name = "A\x1b[2J\x9b\a\n\u202e[b]{0}"
    text = render(replace(day(), chairs=(Chair(1, name),), captions=(name,)), (name,)).text
    assert text.count("A[2J [b]{0}") == 3
    assert len(cells("e" + "\u0301" * 99)) == 1
