"""The line-by-line mode, and the flags."""

import re

import pytest

from support.plain import Conversation, play, run
from support.server import Server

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


def test_a_pages_picture_is_described(tmp_path):
    assert "Picture: A house with one lit window" in play(tmp_path, "")


def test_a_room_is_opened_with_no_word_of_a_lost_link(tmp_path):
    with Server(tmp_path) as server:
        said = play(tmp_path, "wait Room code\n", "--server", server.url, "--create", "--name", "A")
    assert "Picture: A ladder" in said
    assert "Connection lost" not in said


def test_things_answer_to_the_words_that_people_use(tmp_path):
    said = play(tmp_path, "put the cat in frame 8\nput a cake wedding on the frame 2\nlook cat\n",
                "--puzzle", "torn_photos")
    assert said.count("A cat: In frame 8") >= 2
    assert "A wedding cake: In frame 2" in said


def test_a_room_is_explored_with_nothing_said_twice(tmp_path):
    said = play(tmp_path, "look at the trunk\nalbum\nwait Frame 1\nback\nback\n", "--alone")
    assert "Frame 9" in said
    assert said.count("The scratches run") == said.count("Camera:") == 1
    assert "Look again" not in said


def test_one_part_of_the_view_can_be_asked_for(tmp_path):
    said = play(tmp_path, "pockets\nwindow\nwait Say that again\nlook pockets\n", "--alone")
    assert "There is nothing there" in said
    assert said.count("An inch of beeswax") == 2
    assert "Type replies" in said and "Say that again" not in said
    assert "Say that again" in play(tmp_path, "window\nwait Say that again\nreplies\n", "--alone")


def test_a_solved_puzzle_is_not_read_out_again(tmp_path):
    said = play(tmp_path, SOLVE_THE_LOCK, "--puzzle", "trunk_lock", "--role", "analyst")
    assert "Dial 1" not in said.split("Solved together")[1]


def test_an_instruction_that_many_things_share_is_said_once(tmp_path):
    said = play(tmp_path, "", "--puzzle", "love_letter_cipher")
    assert said.count("Hold the candle behind") == 1
    assert "roses: likewise" in said


def test_a_script_from_notepad_reads_the_same(tmp_path):
    said = play(tmp_path, "\ufeffPUT a cat ON frame 8 \r\n\r\nlook\r\n", "--puzzle", "torn_photos")
    assert "A cat: In frame 8" in said


@pytest.mark.parametrize("command, answer", [
    ("sing", "Nothing here is called that"),
    ("dial", "Several things are called that: Dial 1; Dial 3."),
    ("set dial 1 to ten", "a number from 0 to 9"),
    ("set dial 2 to 3", "cannot be done just now"),
    ("say " + "x" * 501, "too long"),
    ("x" * 5000, "That line is too long"),
])
def test_a_bad_command_is_explained_and_play_goes_on(tmp_path, command, answer):
    said = play(tmp_path, f"{command}\nset dial 3 to 6\n", "--puzzle", "trunk_lock")
    assert answer in said
    assert "Dial 3, at 6" in said


@pytest.mark.parametrize("puzzle, command, answer", [
    ("windup_key", "set speed to 60", "Your speed, at 12: 60 a minute"),
    ("windup_key", "set speed to 20", "Your speed, at 4: 20 a minute"),
    ("windup_key", "set speed to 12", "Your speed, at 12: 60 a minute"),
    ("windup_key", "set speed to 63", "That takes a number from 0 to 26, or one that it shows."),
    ("windup_key", "set direction to anticlockwise", "Direction: Anticlockwise"),
    ("windup_key", "set direction to 1", "Direction: Anticlockwise"),
    ("windup_key", "set direction to up", "That can be: Clockwise; Anticlockwise."),
    ("light_spectrum", "set prism 1 to 60", "Prism 1, at 2: Turned to 60°"),
    ("clock_face", "set minutes to 15", "Minutes: :15"),
    ("trellis", "set second tie to glass", "Second tie: To the glass"),
])
def test_a_thing_is_set_by_the_words_that_it_says(tmp_path, puzzle, command, answer):
    said = play(tmp_path, f"{command}\n", "--puzzle", puzzle).split("[button app.menu]\n")[-1]
    of_settings = [line for line in said.splitlines() if re.search(r"^That |, \d+ to \d+]", line)]
    assert [line.split(" [")[0] for line in of_settings] == [answer]


def test_a_setting_is_found_on_a_server_too(tmp_path):
    with Server(tmp_path) as server, Conversation(
            tmp_path / "ada", "--server", server.url, "--create", "--name", "Ada",
            "--puzzle", "windup_key") as ada:
        code = ada.hear(r"/join/(\w+)")[1]
        with Conversation(tmp_path / "ben", "--server", server.url, "--join", code,
                          "--name", "Ben") as ben:
            for player in (ada, ben):
                player.say("wait I am ready", "I am ready")
            ada.hear("Your speed, at 0")
            ada.say("set speed to 85", "set direction to anticlockwise")
            assert ada.hear(r"Your speed, at \d+: (\d+)")[1] == "85"
            ada.hear("Direction: Anticlockwise")


def test_a_letter_is_looked_up_in_the_papers(tmp_path):
    said = play(tmp_path, "look L\n", "--puzzle", "bell_codes", "--role", "analyst")
    assert said.count("L: short long short short") == 2
    assert "Several things" not in said


def test_a_partners_switch_is_named_before_its_state(tmp_path):
    assert "Bot's: The cool tap, off\n" in play(tmp_path, "", "--puzzle", "final_bloom")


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
