"""The full-screen client, beside a bot: small and odd terminals, the mouse, and the tools."""

import re
import subprocess

import pytest

from support.server import program
from support.terminal import Terminal


def practise(tmp_path, puzzle, *flags, **options):
    return Terminal(tmp_path, "--name", "Ada", "--puzzle", puzzle, *flags, **options)


def test_it_survives_any_size_and_can_be_played_in_a_small_window(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.press("t")
        ada.type("half a thought")
        for size in [(1, 1), (200, 60), (3, 40), (79, 23), (20, 5)]:
            ada.resize(*size)
        ada.see("Make the window larger")
        ada.resize(50, 16)
        ada.see("half a thought")
        ada.press("Escape")  # the sentences on offer may cover the header
        ada.see("You: Explorer")
        ada.press("Right", "Right", "Down", "5")
        ada.see("Dial 3: ◂ 5 ▸")
        ada.resize(80, 24)
        ada.until(lambda: re.search(r"│ +2 +││ +0 +││ +5 +│", ada.screen().replace("▸", "│")),
                  "the dials")


@pytest.mark.parametrize("options", [{"LANG": "C"}, {"TERM": "vt100", "LANG": "C"}])
def test_without_utf8_it_draws_in_ascii(tmp_path, options):
    with practise(tmp_path, "torn_photos", **options) as ada:
        ada.see("> A cat", "( o.o )")
        assert ada.screen().isascii()
        assert "?" not in ada.screen().replace("? All keys", "").split("> A cat")[0]


def test_without_colour_the_focus_still_shows(tmp_path):
    colour = re.compile(r"\033\[[0-9;]*(38;|48;|\b3[0-7]m|\b4[0-7]m)")
    with practise(tmp_path / "with", "music_box") as ada:
        ada.see("Medium copper gear")
        assert colour.search(ada.screen("-e"))
    with practise(tmp_path / "without", "music_box", NO_COLOR="1") as ada:
        ada.see("Medium copper gear")
        assert not colour.search(ada.screen("-e"))
        assert "▸" in "".join(ada.screen().splitlines()[3:19])


def test_an_unknown_key_sequence_does_nothing(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.type("\033[27;5;9~\033[7;1p")
        ada.press("Right")
        ada.see("Dial 3: Yours to turn")
        assert not re.search("[1-9] +│", ada.screen())


@pytest.mark.parametrize("kind", ["xterm-256color", "screen"])
def test_the_mouse_drags_clicks_and_draws(tmp_path, kind):
    with practise(tmp_path, "music_box", TERM=kind) as ada:
        ada.click(*ada.find("Huge"), release_at=ada.find("Right"))
        ada.go_to("Huge iron gear: Right spindle")
        ada.click(*ada.find("Tiny"))
        ada.see("put it here")
        ada.click(*ada.find("Middle"))
        ada.go_to("Tiny brass gear: Middle spindle")

        ada.click(*ada.find("Hint (3)"))
        ada.click(*ada.find("Yes"))
        ada.see("Hint (2)")

        ada.press("c", "o")
        ada.click(*ada.find("Photo 1"))
        ada.see("Close the photo")
        ada.click(5, 4, release_at=(12, 4))
        ada.see("●●●●●●●●")


@pytest.mark.parametrize("kind", ["xterm-256color", "screen"])
def test_mouse_reports_that_arrive_together_all_count(tmp_path, kind):
    """As from a touchpad's tap, over a slow link, or on a busy machine."""
    with practise(tmp_path, "music_box", TERM=kind) as ada:
        def at_once(*gestures):
            ada.send(b"".join(report for places in gestures for report in ada.gesture(*places)))

        at_once([ada.find("Tiny")])
        ada.see("put it here")
        at_once([ada.find("Middle")])
        ada.go_to("Tiny brass gear: Middle spindle")
        at_once([ada.find("Huge")], [ada.find("Right")])
        ada.go_to("Huge iron gear: Right spindle")
        at_once([ada.find("Large"), ada.find("Left")])
        ada.go_to("Large iron gear: Left spindle")

        ada.press("c", "o", "Enter")
        ada.see("Close the photo")
        # More reports than curses has room for, round a corner that a lost one would cut.
        at_once([(column, 4) for column in range(5, 25)] + [(24, row) for row in range(5, 12)])
        ada.see("●" * 20)


@pytest.mark.parametrize("kind", ["xterm-256color", "screen"])
def test_the_wheel_the_right_button_and_keys_keep_their_order(tmp_path, kind):
    with practise(tmp_path, "trunk_lock", TERM=kind) as ada:
        column, row = ada.find("▸")
        up, down, right = (ada.mouse_report(code, column + 2, row) for code in (64, 65, 2))
        ada.send(up + b"4" + up * 3 + down + right)
        ada.see("Ada is pointing at")
        ada.match(r" 6 .* 0 .* 0 .* 0 ")


def test_a_malformed_mouse_report_does_nothing(tmp_path):
    with practise(tmp_path, "trunk_lock", TERM="xterm-256color") as ada:
        column, row = ada.find("▸")
        place = f"{column + 3};{row + 1}"
        for report in (f"64;{place};7M", f"64;{place}p", f"64;-{place}M", "64;7M",
                       f"64;{'7' * 30};7M"):
            ada.type(f"\033[<{report}")
        ada.type(f"\033[<64;{place}M")
        ada.match(r" 1 .* 0 .* 0 .* 0 ")


def test_escape_needs_no_key_after_it(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.tmux.run("send-keys", "Escape")
        ada.see("Back to the game")


def test_a_photo_hides_its_clues_and_takes_the_pen_and_the_eraser(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.see("Lives that our old cat had")
        ada.press("c", "o", "Enter")
        ada.see("The photo clears in 3:5")
        assert "old cat" not in ada.words()
        ada.choose("Draw on the photograph")
        ada.press("Enter", "Right", "Right", "Escape")
        ada.see("●●●●●")
        ada.go_to("Tool")
        ada.press("Left")
        ada.see("Eraser")
        ada.choose("Draw on the photograph")
        ada.press("Enter", "Escape")
        ada.see_no("●●●●●")
        ada.press("Escape")
        ada.see("Lives that our old cat had")


def test_a_hint_asks_first_and_is_kept_in_the_notes(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.press("h")
        ada.see("Use a hint?")
        ada.press("Escape")
        ada.see("Hint (3)")
        ada.press("h", "Enter")
        ada.see("Hint (2)", "Ada used a hint. Each riddle asks")
        ada.press("n")
        ada.see("Hint: The Trunk Lock")
        ada.enter("Write a note", "%s <b>cats</b>")
        ada.see("%s <b>cats</b>")


def test_escape_leaves_the_pockets_and_p_ends_a_pause(tmp_path):
    with Terminal(tmp_path, "--name", "Ada", "--alone") as ada:
        ada.choose("The round window")
        ada.see("Pockets")
        ada.press("i")
        ada.see("Candle stub: An inch")
        ada.press("Escape")
        ada.see("The photograph album: Begin")
        ada.press("p")
        ada.see("Paused")
        ada.press("p")
        ada.see_no("Paused")


@pytest.mark.parametrize("options, is_painted", [
    ({}, True), ({"TERM": "screen"}, False), ({"NO_COLOR": "1"}, False), ({"LANG": "C"}, False)])
def test_the_title_is_painted_only_where_it_can_be(tmp_path, options, is_painted):
    with Terminal(tmp_path, "--name", "Ada", **options) as ada:
        ada.see("Host a game")
        assert ("▀" in ada.screen(), "&&&&&" in ada.screen()) == (is_painted, not is_painted)
        ada.click(*ada.find("Settings"))
        ada.see("High contrast")
        assert "▀" not in ada.screen()


@pytest.mark.parametrize("typed", ["", "  "])
def test_the_welcome_waits_for_a_name(tmp_path, typed):
    with Terminal(tmp_path) as ada:
        ada.see("Welcome")
        for _ in range(2):
            ada.type(f"{typed}\r")
            ada.see("first.")
            assert "▸ Your name" in ada.focus()
        ada.type("Ada\r")
        ada.see("Host a game")


@pytest.mark.parametrize("name", ["Zoë", "李明", "O'Brien", "<b>Al</b>", "%s%n", "🐈 {1}"])
def test_names_are_shown_as_typed(tmp_path, name):
    with Terminal(tmp_path, "--name", name, "--alone") as player:
        player.see("You: Explorer")
        player.say("hello")
        player.see(f"{name}: hello")


def test_an_offered_sentence_reaches_the_bot_and_the_game_is_recorded(tmp_path):
    with practise(tmp_path, "trunk_lock", "--record", "game.replay") as ada:
        ada.press("t")
        ada.see("Type, or pick with")
        ada.press("Down", "Enter")
        ada.see("Ada:")
        ada.press("4")
        ada.match(r" 4 .* [1-9] ")
    replay = subprocess.run([program("escape"), "replay", tmp_path / "game.replay"],
                            capture_output=True, text=True)
    assert replay.returncode == 0, replay.stderr
