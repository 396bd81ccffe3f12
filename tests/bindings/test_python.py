"""The Python binding's games, over the shared library."""

import copy
import gc
import pickle

import pytest

from support.recorded_values import game_of, value_of
from support.recordings import RECORDINGS

each_recording = pytest.mark.parametrize("recording", RECORDINGS, ids=lambda each: each.mode)


@each_recording
def test_a_whole_game_reaches_the_hash_and_the_replay_that_c_did(escape, recording):
    game = game_of(escape, recording)
    game.start_recording()
    for action in recording.actions():
        game.advance(action.time_ms)
        game.act(action.seat, action.node, action.verb, value_of(escape, action),
                 scene=action.scene, held_ms=action.held_ms, gap_ms=action.gap_ms,
                 lag_ms=action.lag_ms)
    game.advance(recording.end_ms)
    assert (game.status().mode, game.hash()) == (recording.mode, recording.hash)
    assert game.recording() == recording.path.read_bytes()
    assert escape.Game.load(game.save()).hash() == recording.hash


@each_recording
def test_a_replay_and_a_save_from_c_open(escape, recording):
    fresh = game_of(escape, recording).hash()
    assert escape.Game.load(bytearray(recording.first_save)).hash() == fresh

    replay = escape.Replay(recording.path.read_bytes())
    assert replay.game.hash() == fresh
    assert replay.step() and replay.game.status().time_ms == recording.actions()[0].time_ms
    assert replay.finish().hash() == recording.hash
    assert not replay.step()


@pytest.mark.parametrize("spoil, name", [
    (lambda whole: whole[:-17], "TRUNCATED"), (lambda whole: whole[:-1], "TRUNCATED"),
    (lambda whole: whole[:-1] + b"?", "DIVERGED"), (lambda whole: b"x" * 99, "UNKNOWN_FORMAT")])
def test_a_spoilt_replay_is_named(escape, spoil, name):
    with pytest.raises(escape.EscapeError) as caught:
        escape.Replay(spoil(RECORDINGS[0].path.read_bytes())).finish()
    assert caught.value.name == name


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


def test_a_lobby_waits_for_the_hosts_actions(escape):
    game = escape.Game(lobby=True, extended_timing=True)
    status = game.status()
    assert (status.phase, status.names, status.present) == ("lobby", ("", ""), (False, False))
    for seat, name in enumerate(["Ada", "Ben"]):
        game.act(escape.HOST, f"name.{seat}", "set", name)
        game.act(escape.HOST, f"presence.{seat}", "set", 1)
    game.act(1, "lobby.ready", "press")
    assert game.status().ready == (False, True)
    game.act(0, "lobby.ready", "press")
    assert (game.status().phase, game.status().extended_timing) == ("exploring", True)


def test_assists_come_as_they_were_asked_for(escape):
    def events_by(assists, time_ms):
        game = escape.Game(puzzle="trunk_lock", assists=assists)
        game.advance(time_ms)
        return len(game.take_events(0))

    assert events_by("early", 120_000) > events_by("when_stuck", 120_000)
    assert events_by("when_stuck", 600_000) > events_by("never", 600_000)


def test_a_roles_seed_deals_only_what_that_role_sees(escape):
    one, other = (escape.Game(3, puzzle="trunk_lock", role_seeds=(1, seed)) for seed in (1, 2))
    assert one.view(0) == other.view(0) and one.view(1) != other.view(1)


def test_a_moving_node_has_a_pose_at_any_time(escape):
    nodes = escape.Game().view(0).nodes
    clock, still = nodes["clock"], nodes["thing.1"]
    assert (clock.motion.curve, clock.motion.repeat) == ("linear", "never")
    assert (clock.pose(0).value, clock.pose(61_500).value) == (0, 61)
    assert still.motion is None and still.pose(5000)[:2] == still.box[:2]
    assert (nodes["tools.photo"].key, still.key) == ("c", "")


def test_talk_is_shown_and_is_no_part_of_the_game(escape):
    game, talk = escape.Game(names=["Ada", "Ben"]), escape.Talk()
    talk.say(0, "  Look\x1b up ")
    earlier = copy.deepcopy(talk)
    talk.ping(0, (100, 200), 0)
    talk.move_cursor(0, (300, 400), 0)
    assert [talk.deadline(time_ms) for time_ms in (0, 2000, 5000)] == [2000, 5000, None]
    assert earlier.deadline(0) is None

    plain = game.view(1).nodes
    added = [node for node in game.view(1, talk).nodes.values() if node.id not in plain]
    assert {node.box[:2] for node in added if node.role == "pointer"} == {(100, 200), (300, 400)}
    assert any("Look  up" in node.label + node.text for node in added)
    assert game.view(1).nodes == plain
    for _ in range(60):
        talk.say(1, "é" * 250)
    assert sum("é" * 250 in node.label + node.text
               for node in game.view(0, talk).nodes.values()) == 50
    with pytest.raises(escape.EscapeError) as caught:
        talk.say(1, "é" * 251)
    assert caught.value.name == "TEXT_TOO_LONG"
    assert escape.clean_text(" a\tb ") == "a b"


def test_a_language_is_used_however_long_its_phrases_are(escape):
    game = escape.Game(puzzle="trunk_lock", names=["Ada", "Ben"])
    french = escape.Language({"Time together": "Temps à deux", "Hint": "Indice",
                              "Dial {1}, for {2}": "é" * 50_000 + "{1}",
                              "Click! {1} used the camera: photo {2}.": "{1} a pris une photo."})
    gc.collect()
    nodes = game.view(0, language=pickle.loads(pickle.dumps(french))).nodes
    assert (nodes["clock"].label, nodes["riddle.4"].label) == ("Temps à deux", "é" * 50_000 + "4")
    assert game.view(0).nodes["clock"].label == "Time together"
    game.act(0, "tools.photo", "press")
    assert game.take_events(1, french)[-1].caption == "Ada a pris une photo."


@pytest.mark.parametrize("clone", [lambda game: game.clone(), copy.copy, copy.deepcopy,
                                   lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_goes_its_own_way_and_a_view_outlives_its_game(escape, clone):
    game = escape.Game(puzzle="trunk_lock")
    game.act(0, "dial.1", "set", 3)
    view, twin = game.view(0), clone(game)
    assert twin.hash() == game.hash()
    twin.act(0, "dial.1", "step", 1)
    assert game.view(0) == view
    del game
    gc.collect()
    assert (view.nodes["dial.1"].value, twin.view(0).nodes["dial.1"].value) == (3, 4)


def test_a_refusal_has_the_results_name_and_message(escape):
    game = escape.Game(puzzle="trunk_lock")
    game.advance(10)
    refused = {"NOT_NOW": lambda: game.act(1, "dial.1", "set", 4),
               "BAD_VALUE": lambda: game.act(0, "dial.1", "set", 10),
               "WRONG_SCENE": lambda: game.act(0, "dial.1", "set", 4, scene=99),
               "TIME_WENT_BACK": lambda: game.advance(-1),
               "BAD_ARGUMENT": lambda: game.take_events(2)}
    before = game.hash()
    for name, call in refused.items():
        with pytest.raises(escape.EscapeError) as caught:
            call()
        assert pickle.loads(pickle.dumps(caught.value)).name == name
    assert game.hash() == before
    with pytest.raises(escape.EscapeError, match="just now"):
        refused["NOT_NOW"]()


@pytest.mark.parametrize("error, call", [
    (ValueError, lambda game: game.act(0, "dial.1", "set", 2**32 + 4)),
    (ValueError, lambda game: game.act(2**32, "dial.1", "set", 4)),
    (ValueError, lambda game: game.act(0, "dial.1", "set", 4, lag_ms=2**31)),
    (ValueError, lambda game: game.act(0, "dial.1\0", "set", 4)),
    (ValueError, lambda game: game.act(0, "dial.1", "spin", 4)),
    (ValueError, lambda game: game.act(0, "tools.note", "set", "a\0b")),
    (ValueError, lambda game: game.act(0, "tools.note", "set", "\ud800")),
    (ValueError, lambda game: game.act(0, "tools.marker", "place", (65536, 0))),
    (ValueError, lambda game: game.act(0, "tools.marker", "place", (1, 2, 3, 4))),
    (ValueError, lambda game: game.act(0, "canvas", "draw", [(1, 2, 3)])),
    (ValueError, lambda game: game.advance(2**64 + 5)),
    (ValueError, lambda game: game.view(2**32)),
    (ValueError, lambda game: type(game)(seed=-1)),
    (ValueError, lambda game: type(game)(names="Al")),
    (ValueError, lambda game: type(game)(puzzle="no_such_puzzle")),
    (ValueError, lambda game: type(game)(assists="often")),
    (TypeError, lambda game: game.act(0, "dial.1", "set", 4.5)),
    (TypeError, lambda game: game.act(0.0, "dial.1", "set", 4)),
    (TypeError, lambda game: game.act(0, b"dial.1", "set", 4)),
    (TypeError, lambda game: game.act(0, "tools.marker", "place", (1.5, 2))),
    (TypeError, lambda game: game.advance(1.5)),
    (TypeError, lambda game: game.view(0, talk=game)),
    (TypeError, lambda game: game.view(0, language={"Hint": "Indice"})),
    (TypeError, lambda game: type(game)(lobby="no")),
    (TypeError, lambda game: type(game)(tier=2.5)),
    (TypeError, lambda game: type(game)(profile={})),
    (TypeError, lambda game: type(game).load("ETSV")),
    (TypeError, lambda game: type(game).load(99)),
    (RuntimeError, lambda game: game.recording()),
])
def test_what_c_would_misread_is_refused_and_changes_nothing(escape, error, call):
    game = escape.Game(puzzle="trunk_lock")
    before = game.hash()
    with pytest.raises(error):
        call(game)
    assert game.hash() == before
