"""The examples in C, played as a person would play them."""

import os
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ESCAPE_BIN", ROOT / "build" / "bin")).parent
SUMS = BUILD / "examples" / "ladder_of_sums"
HOST = BUILD / "examples" / "smallest_host"
LIGHTHOUSE = BUILD / "examples" / "lighthouse"
COLOURS = ["amber", "red", "green", "blue"]


def output_of(*command, typed=""):
    result = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def test_the_smallest_host_plays_a_puzzle_by_its_own_clock():
    with subprocess.Popen([HOST, "trunk_lock"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as host:
        def answer_to(line):
            if line is not None:
                print(line, file=host.stdin, flush=True)
            said = ""
            while not (heard := host.stdout.readline()).startswith("Type an id"):
                assert heard
                said += heard
            return said

        assert "Explorer" in answer_to(None)
        assert "cannot be done" in answer_to("dial.2 7")
        for line in ("dial.1 4", "dial.3 2", "", "dial.2 7", "dial.4 9", "latch"):
            answer_to(line)
        deadline = time.monotonic() + 30
        while "Solved in" not in answer_to(""):
            assert time.monotonic() < deadline
            time.sleep(0.3)
        host.stdin.close()
    assert host.returncode == 0


def test_the_smallest_host_places_and_writes():
    said = output_of(HOST, "torn_photos", typed="piece.1 frame.1\ntools.note Mind the step\n")
    assert said.count("Done.") == 2 and "Mind the step" in said


def test_the_lighthouse_passes_all_five_checks():
    assert re.findall(r": (.*)", output_of(LIGHTHOUSE, "prove")) == ["holds"] * 5


def test_the_lighthouse_is_solved_by_talking_over_two_sittings(tmp_path):
    path = tmp_path / "evening"
    said = output_of(LIGHTHOUSE, "play", path, typed="\nown.shutter\n")
    assert "No answer comes" in said
    ship = re.search(r"On her bow +(.*)", said)[1]
    colours = re.search(rf"{ship}: (\w+), (\w+), (\w+)", said).groups()
    turns = [f"own.lamp.{number}\n" * COLOURS.index(colour)
             for number, colour in enumerate(colours, start=1)]
    output_of(LIGHTHOUSE, "play", path, typed="".join(turns))
    said = output_of(LIGHTHOUSE, "play", path, typed="\nown.shutter\n")
    assert f"the {ship} comes home" in said


def play_sums(path, answers_rightly):
    """All that it printed, once each sum has been answered and the next given up."""
    with subprocess.Popen([SUMS, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as game:
        said = ""
        for is_right in answers_rightly:
            while not (asked := re.search(r"(\d+) times (\d+)", line := game.stdout.readline())):
                assert line
                said += line
            said += line
            print(int(asked[1]) * int(asked[2]) + (not is_right), file=game.stdin, flush=True)
        said += game.communicate("q\n", timeout=30)[0]
        assert game.returncode == 0
    return said


def test_sums_climb_the_ladder_and_keep_their_place(tmp_path):
    said = play_sums(tmp_path / "sums.save", [True, True, True])
    assert re.findall(r"Right: (\d+) growth, token ([\w ]+)\. Next: (\w+)", said) == [
        ("100", "Focus", "medium"), ("135", "Foresight", "medium"), ("120", "Null Debt", "hard")]
    assert said.count("It ends in") == 1
    said = play_sums(tmp_path / "sums.save", [False])
    assert "Missed: 73 growth, token Stabilizer" in said and "You reflect" in said


def test_a_damaged_save_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "sums.save"
    path.write_bytes(b"ETLD and then nonsense")
    result = subprocess.run([SUMS, path], input="q\n", capture_output=True, text=True, timeout=30)
    assert result.returncode == 1 and "cut short" in result.stderr
    assert path.read_bytes() == b"ETLD and then nonsense"


def test_the_one_page_examples_are_under_100_lines():
    for name in ("ladder_of_sums.c", "smallest_host.c"):
        assert len((ROOT / "examples" / name).read_text().splitlines()) < 100
