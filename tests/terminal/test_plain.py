"""The line-by-line mode, and the flags."""

import pytest

from support.plain import play, run

SOLVE_THE_LOCK = """wait Seasons
set dial 2 to 7
set dial 4 to 9
say Dial 1 is 4
say dial 3 is two
wait Dial 3, at 2
latch
wait Solved in
"""


def test_a_script_solves_a_puzzle_with_the_bot(tmp_path):
    said = play(tmp_path, SOLVE_THE_LOCK, "--puzzle", "trunk_lock", "--role", "analyst")
    assert "You are the Analyst" in said
    assert "Solved together: The Trunk Lock" in said
    assert "\033" not in said


def test_only_changes_are_said_again(tmp_path):
    said = play(tmp_path, "set dial 1 to 3\nset dial 1 to 5\n", "--puzzle", "trunk_lock")
    assert said.count("Dial 3, at 0") == 1
    assert "Dial 1, at 3" in said and "Dial 1, at 5" in said


def test_a_script_from_notepad_reads_the_same(tmp_path):
    said = play(tmp_path, "\ufeffPUT a cat ON frame 8 \r\n\r\nlook\r\n", "--puzzle", "torn_photos")
    assert "A cat: In frame 8" in said


@pytest.mark.parametrize("command, answer", [
    ("sing", "Nothing here is called that"),
    ("dial", "Several things are called that"),
    ("set dial 1 to ten", "a number from 0 to 9"),
    ("set dial 2 to 3", "cannot be done just now"),
    ("say " + "x" * 501, "too long"),
    ("x" * 5000, "That line is too long"),
])
def test_a_bad_command_is_explained_and_play_goes_on(tmp_path, command, answer):
    said = play(tmp_path, f"{command}\nset dial 3 to 6\n", "--puzzle", "trunk_lock")
    assert answer in said
    assert "Dial 3, at 6" in said


def test_control_characters_in_chat_do_not_reach_the_terminal(tmp_path):
    said = play(tmp_path, "say red\033[31m\a\u009b!\n", "--alone", "--name", "Ada")
    assert "Ada: red [31m  !" in said


@pytest.mark.parametrize("flags, problem", [
    (["--puzzle", "chess"], "no such puzzle"),
    (["--seed", "-1"], "whole number"),
    (["--name", " "], "Type something"),
    (["--name", "x" * 65], "too long"),
    (["--create", "--join", "ABCD"], "Choose one of"),
    (["--trials", "--alone"], "a game of its own"),
    (["--create", "--record", "x"], "games with a bot"),
    (["--role", "cook"], "explorer or analyst"),
    (["ABCD"], "--join CODE"),
    (["--colour"], "--help"),
])
def test_bad_flags_are_refused(tmp_path, flags, problem):
    result = run(tmp_path, "", *flags)
    assert result.returncode == 2
    assert problem in result.stderr
