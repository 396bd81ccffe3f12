"""The escape tool, as it is used from a shell."""

import json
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


def trials(*arguments):
    result = run("demo", "--mode", "trials", *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_trials_demo_keeps_the_ladders_rules_and_wins_about_two_in_three():
    lines = trials("--rounds", "600", "--seed", "7")
    tokens = ["Focus", "Foresight", "Null Debt", "Stabilizer", "Filter Boost", "WildSeed"]
    tiers, runs, repeats, last_won = {}, {}, 0, None
    for number, line in enumerate(lines):
        kind, won = line["puzzle_type"], line["success"]
        tier = tiers.get(kind, 0)
        repeats = repeats + 1 if last_won == kind else 0
        growth = (100, 150, 210)[tier] * (100 - 10 * min(repeats, 5) if won else 35) // 100
        assert line["fragment"] in (([0], [1], [1, 2])[tier] if won else [0])
        assert line == {"success": won, "puzzle_type": kind, "growth_reward": growth,
                        "tier": ("easy", "medium", "hard")[tier], "fragment": line["fragment"],
                        "token": tokens[number % 6], "hint_used": False}
        last_won = kind if won else None
        runs[kind] = runs.get(kind, "") + "LW"[won]
        tiers[kind] = tier + runs[kind].endswith(("W", "WW", "never")[tier])
        tiers[kind] -= tier > 0 and runs[kind].endswith("LL")
        runs[kind] *= tiers[kind] == tier
    assert len(lines) == 600
    assert len({(line["puzzle_type"], line["tier"]) for line in lines}) == 18
    assert 0.6 < sum(line["success"] for line in lines) / 600 < 0.73


def test_the_trials_demo_follows_its_seed_and_can_be_replayed(tmp_path):
    path = tmp_path / "trials.replay"
    lines = trials("--seed", "3", "--record", path)
    assert len(lines) == 20
    assert trials("--seed=3", "--rounds=5") == lines[:5]
    assert trials("--seed", "4") != lines
    assert re.fullmatch(r"trials 20 growth \d+ hash [0-9a-f]{16}", last_line("replay", path))


@pytest.mark.parametrize("pieces", [2, 97, 1000])
def test_the_nook_demo_places_every_piece_and_can_be_replayed(pieces, tmp_path):
    path = tmp_path / "nook.replay"
    demo = ["demo", "--mode", "nook", "--pieces", str(pieces), "--rotation", "on"]
    line = last_line(*demo, "--seed", "3", "--record", path)
    assert re.fullmatch(rf"placed {pieces}/{pieces} hash [0-9a-f]{{16}}", line)
    assert last_line("replay", path) == line
    assert last_line(*demo, "--seed", "4") != line


@pytest.mark.parametrize("deals", [2, pytest.param(10, marks=pytest.mark.slow)])
def test_prove_prints_a_row_of_figures_for_each_puzzle(deals):
    result = run("prove", "--deals", str(deals))
    rows = [line.split() for line in result.stdout.splitlines()[2:]]
    assert result.returncode == 0
    assert [row[0] for row in rows] == PUZZLES
    for row in rows:
        by_talking, waited, muddled, verdict = row[1], *row[-3:]
        assert {by_talking, waited, muddled} == {f"{deals + 1}/{deals + 1}"}, row
        assert verdict == "ok", row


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
    (["demo", "--mode", "chess"], "story, remix, trials or nook, not 'chess'"),
    (["demo", "--mode", "story", "--seed", "1"], "the same every time"),
    (["demo", "--pieces", "5"], "--pieces needs '--mode nook'"),
    (["demo", "--mode", "nook", "--pieces", "1"], "from 2 to 1000"),
    (["demo", "--mode", "nook", "--pieces", "1001"], "from 2 to 1000"),
    (["demo", "--mode", "nook", "--rotation", "maybe"], "on or off"),
    (["demo", "--rounds", "5"], "--rounds needs '--mode trials'"),
    (["demo", "--mode", "trials", "--rounds", "0"], "from 1 to 100000"),
    (["demo", "--mode", "trials", "--rounds", "20001", "--record", "x"], "at most 20000"),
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
