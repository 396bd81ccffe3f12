"""The Python binding, over the shared library."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BINDING = ROOT / "bindings" / "python"


def test_a_puzzle_is_played_to_its_verdict(escape):
    game = escape.Game(puzzle="trunk_lock", names=["Zoë", "李明"])
    assert "李明" in game.view(0).nodes["brief"].label
    for dial, digit in enumerate([4, 7, 2, 9]):
        game.act(dial % 2, f"dial.{dial + 1}", "set", digit)
    game.act(1, "latch", "press")
    assert game.deadline() == 3000
    game.advance(3000)

    status = game.status()
    assert (status.phase, status.solved_count, status.attempts) == ("solved", 1, 0)
    assert (status.puzzle, status.names) == (escape.puzzles()[3], ("Zoë", "李明"))
    assert game.deadline() is None
    solved = game.take_events(0)[-1]
    assert solved.name == "puzzle_solved" and "toast" in solved.effects
    assert game.take_events(0) == []


def test_eighteen_puzzles_are_listed_by_room(escape):
    assert [puzzle.room for puzzle in escape.puzzles()] == [1] * 5 + [2] * 6 + [3] * 7
    assert escape.Game().status().puzzle_count == 18


def test_one_room_is_played_with_either_seat_first(escape):
    last = escape.puzzles()[-1]
    in_room = [puzzle for puzzle in escape.puzzles() if puzzle.room_title == last.room_title]
    status = escape.Game(room=last.room, first_explorer=1).status()
    assert (status.puzzle, status.puzzle_count, status.explorer) == (in_room[0], len(in_room), 1)
    for terms in [{"room": 0}, {"room": last.room + 1}, {"room": 1, "puzzle": last.id},
                  {"first_explorer": 2}, {"tier": 0}, {"tier": 6}]:
        with pytest.raises(ValueError):
            escape.Game(**terms)


def test_a_view_names_its_roles_verbs_and_states(escape):
    game = escape.Game(puzzle="trunk_lock")
    own, partners = (game.view(seat).nodes["dial.1"] for seat in (0, 1))
    assert (own.region, own.role, own.verbs, own.maximum) == ("stage", "dial", {"set", "step"}, 9)
    assert (partners.verbs, partners.states, partners.box) == (set(), {"partners"}, own.box)
    assert min(own.box) > 0


def test_every_kind_of_value_reaches_the_game(escape):
    game = escape.Game(seed=5, puzzle="torn_photos")
    game.act(0, "piece.1", "place", "frame.2")
    game.act(0, "tools.note", "set", "a note ✓")
    game.act(0, "tools.marker", "place", (120, 340))
    game.act(escape.HOST, "name.1", "set", "Ben")
    nodes = game.view(0).nodes
    assert nodes["piece.1"].parent == "frame.2"
    assert nodes["note.1"].label == "a note ✓"
    assert nodes["marker.1"].box[:2] == (120, 340)
    game.act(0, "tools.photo", "press")
    game.act(0, "photo.1", "press")
    game.act(0, "canvas", "draw", [(1, 2), (3, 4)])
    assert game.view(0).nodes["stroke.1"].points == ((1, 2), (3, 4))


def test_a_save_comes_back_and_a_damaged_one_is_named(escape):
    game = escape.Game(seed=2**64 - 1)
    game.act(1, "thing.1", "press")
    loaded = escape.Game.load(game.save())
    assert (loaded.hash(), loaded.view(1)) == (game.hash(), game.view(1))
    assert loaded.hash() != escape.Game(seed=2**64 - 1).hash()
    with pytest.raises(escape.EscapeError, match="cut short") as caught:
        escape.Game.load(game.save()[:-1])
    assert caught.value.name == "TRUNCATED"


def test_bad_input_is_refused_and_changes_nothing(escape):
    game = escape.Game(puzzle="trunk_lock")
    before = game.hash()
    with pytest.raises(escape.EscapeError, match="just now"):
        game.act(1, "dial.1", "set", 4)
    for arguments in [("dial.1", "set", 2**32 + 4), ("dial.1\0", "set", 4), ("dial.1", "spin", 4),
                      ("tools.marker", "place", (65536, 0))]:
        with pytest.raises(ValueError):
            game.act(0, *arguments)
    assert game.hash() == before
    with pytest.raises(ValueError, match="no puzzle"):
        escape.Game(puzzle="no_such_puzzle")


def run_python(code, **variables):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True,
                          env={**os.environ, "PYTHONPATH": str(BINDING), **variables}, timeout=60)


def test_the_readmes_example_runs(escape):
    result = run_python((BINDING / "README.md").read_text().split("```")[1].removeprefix("python"))
    assert result.returncode == 0
    assert "['place']" in result.stdout and "used a hint. " in result.stdout


def test_a_missing_library_says_what_to_do(tmp_path):
    result = run_python("import escapetogether; escapetogether.Game()",
                        ESCAPE_LIBRARY=str(tmp_path / "missing.so"))
    assert "missing.so" in result.stderr and "set ESCAPE_LIBRARY" in result.stderr
