"""Nook in the terminal: by keys, by mouse, by one switch and line by line."""

import pytest
from PIL import Image

from support.photos import QUARTERS, are_alike, quartered, quarters_of
from support.plain import Conversation, play
from support.terminal_nook import HOME, NookTerminal, stored
from support.terminal_trials import furnish
from support.trials import Player

# Its darkest squares, and its lightest.
CLOTH = ((48, 2, 0x21, 0x39, 0x3A), (48, 2, 0x30, 0x46, 0x46))
# Of the board, on the page that offers its cut.
QUARTER_CELLS = [(10, 6), (40, 6), (10, 15), (40, 15)]


@pytest.fixture
def photo(tmp_path):
    quartered().save(tmp_path / "our day.JPG", "JPEG")
    return str(tmp_path / "our day.JPG")


def quarters_on(terminal):
    papers = terminal.papers()
    return [papers[row][column] for column, row in QUARTER_CELLS]


@pytest.mark.parametrize("count", [9, pytest.param(48, marks=pytest.mark.slow)])
def test_a_photo_is_finished_by_keys_across_a_crash(tmp_path, photo, count):
    with NookTerminal(tmp_path, "--photo", photo) as ada:
        ada.begin(count)
        for placed in range(1, count + 1):
            ada.fit_by_keys()
            ada.see(f"{placed} of {count}")
            if placed == 5:
                ada.kill()
                ada.start("--nook")
                ada.see(f"5 of {count}")
        ada.see("100 % accurate")


@pytest.mark.parametrize("count", [2, pytest.param(48, marks=pytest.mark.slow)])
def test_a_photo_is_finished_by_mouse_and_handed_over(escape, tmp_path, photo, count):
    (tmp_path / "Pictures").mkdir()
    (tmp_path / "Pictures/nook-photo.png").write_text("An earlier one")
    with NookTerminal(tmp_path, "--photo", photo) as ada:
        ada.tmux.run("set", "-s", "set-clipboard", "on")
        while count == 2 and "◂ 2 pieces" not in ada.screen():
            ada.click(*ada.find("◂"))
        ada.begin(count)
        ada.finish(count, lambda: ada.fit_by_mouse(escape))
        ada.click(*ada.find("Save the picture"))
        ada.see("The picture is saved as ~/Pictures/nook-photo-2.png")
        ada.click(*ada.find("Challenge a friend"))
        code = ada.match(r"this code: (photo1500-\S+)")[1]
        assert ada.tmux.run("show-buffer").strip().endswith(f"Your turn: {code}")
    assert are_alike(quarters_of(Image.open(tmp_path / "Pictures/nook-photo-2.png")), QUARTERS)
    assert (tmp_path / "Pictures/nook-photo.png").read_text() == "An earlier one"


@pytest.mark.slow
def test_a_photo_is_finished_by_one_switch(tmp_path, photo):
    def fit():
        for offer in ("Mostly", r"Row 1\?", r"Column 1, row 1\?" if is_left() else r"Column 2"):
            ada.in_status(offer)
            ada.press("Space")

    def is_left():
        ada.in_status("Mostly")
        return "Mostly red" in ada.status()

    quartered().crop((0, 0, 300, 100)).resize((300, 200)).save(photo, "JPEG")
    with NookTerminal(furnish(tmp_path, single_switch=True), "--photo", photo) as ada:
        ada.begin(2)
        ada.finish(2, fit)


def test_the_switch_is_the_tables_and_can_be_turned_off(tmp_path, photo):
    with NookTerminal(furnish(tmp_path, single_switch=True), "--photo", photo) as ada:
        ada.begin(9)
        ada.press("Space")
        ada.in_status(r"Row \d\?")
        ada.press("Escape")
        ada.choose("Settings")
        ada.choose("One switch")
        ada.press("Escape", "Escape", "/")
        ada.see("Give a command")


def test_a_photo_is_asked_for_completed_and_shown_in_true_colour(tmp_path, photo):
    (tmp_path / "our notes.txt").write_text("Buy milk")
    with NookTerminal(tmp_path, COLORTERM="truecolor") as ada:
        ada.press("p")
        ada.see("The poppy meadow", "5 acorns")
        assert len({paper for row in ada.papers()[2:9] for paper in row[2:23]}) > 100
        ada.press("4")
        ada.type("~/o\t")
        ada.see("our day.JPG", "our notes.txt")
        ada.type("n\t\r")
        ada.see("our notes.txt cannot be used")
        ada.type("\x17d\t\r")
        ada.see("Your photo", "Begin")
        assert are_alike([paper[2:] for paper in quarters_on(ada)], QUARTERS)


def test_a_plainer_terminal_gets_its_nearest_colours(tmp_path, photo):
    levels = (0, 95, 135, 175, 215, 255)
    with NookTerminal(tmp_path, "--photo", photo) as ada:
        ada.see("Begin")
        numbers = [number - 16 for _, _, number in quarters_on(ada)]
        assert are_alike([(levels[number // 36], levels[number // 6 % 6], levels[number % 6])
                          for number in numbers], QUARTERS, tolerance=levels[1] * 2 // 3)
    with NookTerminal(tmp_path, TERM="xterm") as ada:
        ada.see("Begin")
        assert quarters_on(ada) == [(41,), (42,), (44,), (43,)]


def test_with_no_colour_the_picture_is_shaded_in_ascii(tmp_path, photo):
    with NookTerminal(tmp_path, "--photo", photo, "--ascii", "--no-colour") as ada:
        ada.see("Begin")
        rows = ada.screen().splitlines()
        assert [rows[row][column] for column, row in QUARTER_CELLS] == list("-=:%")


def test_what_changes_on_the_screen_leaves_it_as_a_repaint_would(tmp_path, photo):
    """Pictures are written round curses, so neither may leave a trace in the other's cells."""
    with NookTerminal(furnish(tmp_path, reduce_motion=True), "--photo", photo,
                      COLORTERM="truecolor") as ada:
        ada.see("Begin")
        for key, words in [("g", "0 of 9"), ("o", "Zoom in"), ("o", "1 of 4"), ("n", "2 of 4"),
                           ("Escape", "Hint"), ("Escape", "Leave Nook"), ("Escape", "Hint"),
                           ("o", "Zoom in"), ("b", "Autumn falls"), ("s", "Ripples")]:
            ada.tmux.run("send-keys", key)
            ada.see(words)
            text, papers = ada.screen(), ada.papers()
            ada.press("F12")
            assert ada.screen().split() == text.split()
            assert [row[:50] for row in ada.papers()[1:21]] == [row[:50] for row in papers[1:21]]


def test_the_table_fills_a_window_of_any_size(tmp_path, photo):
    with NookTerminal(tmp_path, "--photo", photo, COLORTERM="truecolor") as ada:
        ada.begin(9)
        for columns, rows in [(150, 45), (40, 16)]:
            ada.resize(columns, rows)
            paper = ada.papers()[rows // 3][columns - 1]
            assert all(dark <= seen <= light for seen, dark, light in zip(paper, *CLOTH)), paper


def test_a_jigsaw_is_finished_line_by_line_and_its_code_cuts_the_same_one(escape, tmp_path, photo):
    with Conversation(tmp_path, "--photo", photo, "--name", "Ada") as ada:
        ada.say("lower size", "turned pieces", "begin", "juggle")
        ada.hear("cut 2 across and 2 down")
        ada.hear("^Try: select")
        for placed, (colour, cell) in enumerate(
                [("red", "1 1"), ("green", "2 1"), ("blue", "1 2"), ("yellow", "2 2")], 1):
            ada.say(f"select {colour}")
            ada.hear(f"Mostly {colour} corner piece")
            ada.say("hint")
            while "needs turning" in (hint := ada.hear(HOME)).string:
                ada.say("rotate")
            assert " ".join(hint.groups()) == cell
            ada.say(f"place {cell}")
            ada.hear(f"^{placed} of 4")
        ada.say("wait Stars", "challenge", "save the picture")
        code = ada.hear("Send your friend this code: (.+)")[1]
        ada.hear("saved as ~/nook-photo.png")
    assert stored(escape, tmp_path).nook_progress().stars > 0
    said = play(tmp_path / "friend", "", "--challenge", code, "--photo", photo)
    assert "Size: 4 pieces" in said and "Turned pieces, on" in said
    assert "not a jigsaw's code" in play(tmp_path / "friend", "", "--challenge", "nonsense")


def test_a_hint_is_said_each_time_that_it_is_asked_for(tmp_path):
    said = play(tmp_path, "show me how\nnext\nhint\nhint\n", "--nook", "--name", "Ada")
    assert said.count("It belongs in column") == 3


def test_a_whole_keepsake_in_trials_opens_its_picture(escape, tmp_path):
    player = Player(escape.Game.trials(1))
    for kind in ("risk", "memory") * 8:
        player.play(kind)
    said = play(furnish(tmp_path, player.game.save()), "straight\nset shelf to 4\n", "--nook")
    assert "The picnic [button" in said and "The pier: Gather its nine fragments" in said
