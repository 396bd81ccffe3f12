"""The escape tool, as it is used from a shell."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
TOOL = Path(os.environ.get("ESCAPE_BIN", ROOT / "build" / "bin")) / "escape"
FIXTURES = ROOT / "tests" / "library" / "fixtures"
PUZZLES = ["torn_photos", "music_box", "love_letter_cipher", "trunk_lock", "secret_message",
           "pendulum", "gear_alignment", "bell_codes", "clock_face", "windup_key", "midnight_chime",
           "seed_packets", "water_flow", "light_spectrum", "hybridization", "trellis",
           "bloom_timing", "final_bloom"]


def run(*arguments):
    return subprocess.run([TOOL, *arguments], capture_output=True, text=True, timeout=120)


def last_line(*arguments):
    result = run(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()[-1]


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = tmp_path_factory.mktemp("cli") / "an evening.replay"
    return path, last_line("demo", "--seed", "7", "--record", path)


def test_list_prints_one_id_a_line():
    assert run("list").stdout.splitlines() == PUZZLES


def test_the_story_demo_arrives_at_the_pinned_hash():
    assert last_line("demo") == (FIXTURES / "demo.txt").read_text().strip()


def test_the_demo_shows_the_talk_and_the_story():
    transcript = run("demo").stdout
    for part in ("Ada: ", "Ben: ", "R O S A L I N D", "MARIE and JAMES", "I broke codes",
                 "LOVE ETERNAL", "May I have the rest?", "15 June 1947"):
        assert part in transcript


def test_each_seed_deals_its_own_remix_every_time():
    lines = [last_line("demo", "--seed", str(seed)) for seed in (0, 1, 2**64 - 1)]
    assert all(re.fullmatch("solved 18/18 hash [0-9a-f]{16}", line) for line in lines)
    assert len(set(lines)) == 3
    assert last_line("demo", "--seed=1") == lines[1]


def test_prove_prints_a_row_of_figures_for_each_puzzle():
    result = run("prove", "--deals", "10")
    rows = [line.split() for line in result.stdout.splitlines()[2:]]
    assert result.returncode == 0
    assert [row[0] for row in rows] == PUZZLES
    for row in rows:
        by_talking, waited, muddled, verdict = row[1], *row[-3:]
        assert (by_talking, waited, muddled, verdict) == ("11/11", "11/11", "11/11", "ok"), row


def test_prove_takes_one_puzzle():
    result = run("prove", "--deals", "3", "--puzzle", "trellis")
    rows = [line.split() for line in result.stdout.splitlines()[2:]]
    assert (result.returncode, [row[:2] for row in rows]) == (0, [["trellis", "4/4"]])


def test_a_recording_replays_to_the_same_line(recording):
    path, line = recording
    assert last_line("replay", path) == line


@pytest.mark.parametrize("spoil, cause", [
    (lambda data: b"", "empty"),
    (lambda data: data[:100], "cut short"),
    (lambda data: data[:-5], "cut short"),
    (lambda data: data[:-17], "cut short"),
    (lambda data: data + b"\n", "damaged"),
    (lambda data: data[:60] + bytes([data[60] ^ 1]) + data[61:], "damaged"),
    (lambda data: data.replace(b"frame.1", b"frame.2"), "does not play back"),
    (lambda data: (FIXTURES / "story-v1.save").read_bytes(), "not this kind"),
    (lambda data: data + bytes(16 * 1024 * 1024), "over 16 MB"),
])
def test_a_bad_recording_is_named_with_its_cause(recording, tmp_path, spoil, cause):
    path = tmp_path / "spoilt.replay"
    path.write_bytes(spoil(recording[0].read_bytes()))
    result = run("replay", path)
    assert (result.returncode, result.stdout) == (1, "")
    assert str(path) in result.stderr and cause in result.stderr


def test_files_that_cannot_be_opened_are_named(tmp_path):
    missing = tmp_path / "no" / "such"
    for arguments in (["replay", missing], ["replay", tmp_path], ["demo", "--record", missing]):
        result = run(*arguments)
        assert result.returncode == 1
        assert str(arguments[-1]) in result.stderr


@pytest.mark.parametrize("arguments, complaint", [
    ([], "Usage"),
    (["dance"], "unknown command 'dance'"),
    (["\x1b[2J"], "unknown command '?[2J'"),
    (["list", "all"], "unexpected argument 'all'"),
    (["demo", "--deals", "5"], "unknown flag '--deals'"),
    (["demo", "--seed"], "a value must follow '--seed'"),
    (["demo", "--seed", "-1"], "not '-1'"),
    (["demo", "--seed", "1x"], "not '1x'"),
    (["demo", "--seed", str(2**64)], "whole number"),
    (["prove", "--deals", "0"], "from 1 to 100000"),
    (["prove", "--deals="], "from 1 to 100000"),
    (["prove", "--puzzle", "maze"], "an id that 'escape list' prints, not 'maze'"),
    (["replay"], "a file must follow"),
])
def test_bad_usage_is_explained(arguments, complaint):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_help_names_every_command():
    result = run("--help")
    assert result.returncode == 0
    assert all(name in result.stdout for name in ("list", "demo", "prove", "replay"))
