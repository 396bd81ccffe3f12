"""The ladder's example, played as a person would play it."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ESCAPE_BIN", ROOT / "build" / "bin")).parent
SUMS = BUILD / "examples" / "ladder_of_sums"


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


def test_the_example_is_under_100_lines():
    assert len((ROOT / "examples" / "ladder_of_sums.c").read_text().splitlines()) < 100
