"""From Python: Nook's table, the ladder, profiles and the game master."""

import copy
import pickle

import pytest

from support.trials import KINDS, Player


def refusal_of(escape, call, *arguments):
    with pytest.raises(escape.EscapeError) as caught:
        call(*arguments)
    return caught.value.name


def test_a_table_is_drawn_and_a_piece_is_dragged_home(escape):
    game = escape.Game.nook(1)
    game.act(escape.HOST, "challenge", "set", escape.nook_code(4, seed=5))
    game.act(0, "begin", "press")
    game.act(0, "table", "input", escape.Input("size", (900, 700)))
    game.advance(5000)

    frame = game.frame()
    assert (frame.piece_count, frame.style, frame.cursor) == (4, set(), "plain")
    assert {mark.number for mark in frame.marks if mark.shape == "piece"} == {0, 1, 2, 3}
    later = game.frame(still_version=frame.still_version)
    assert frame.still_count > 0 and later.marks == frame.marks[frame.still_count:]
    outlines = [game.outline(piece) for piece in range(4)]
    assert all(len(outline.points) % 3 == 1 for outline in outlines)
    assert max(x for outline in outlines for x, _ in outline.points) == (
        frame.board_width * escape.FINE)
    assert refusal_of(escape, game.outline, 4) == "NO_SUCH_PIECE"
    assert refusal_of(escape, escape.Game().frame) == "NOT_NOW"

    piece = game.nook_pieces()[2]
    lifted = (piece.place[0], piece.place[1] - 60)
    for kind, point in [("down", piece.place), ("move", lifted), ("move", piece.home),
                        ("up", piece.home)]:
        game.act(0, "table", "input", escape.Input(kind, point, escape.MOUSE))
        game.advance(game.status().time_ms + 300)
    game.advance(game.status().time_ms + 2000)
    assert game.nook_progress().placed_count == 1
    assert game.nook_pieces()[2].place == piece.home


def test_keys_have_names(escape):
    keys = [escape.Input.key("r"), escape.Input.key("down"), escape.Input.key("tab", shift=True)]
    assert [key.number for key in keys] == [114, 134, 384]
    with pytest.raises(ValueError, match="tab, enter"):
        escape.Input.key("é")


def test_a_ladder_of_ones_own_is_climbed_and_kept(escape):
    kinds = [escape.Kind("sums", {"medium": ["Focus"]}, {("medium", 1): ["Focus"]}),
             escape.Kind("words")]
    ladder = escape.Ladder(kinds, seed=1)
    assert ladder.begin("sums") == escape.TrialTerms("easy", 0, None)
    assert refusal_of(escape, ladder.begin, "words") == "TRIAL_UNDER_WAY"
    result = ladder.report("success", winnings=7)
    assert (result.success, result.puzzle_type, result.growth_reward, result.bonus, result.token,
            result.next_tier) == (True, "sums", 100, 7, "Focus", "medium")
    standing = ladder.standings()["sums"]
    assert (standing.tier, standing.reflection) == ("medium", "TOO_FEW_FAILURES")
    assert "Focus" in standing.useful_tokens
    assert refusal_of(escape, ladder.reflect, "sums") == "TOO_FEW_FAILURES"
    assert refusal_of(escape, ladder.begin, "words", "Focus") == "TOKEN_USELESS"

    twin = copy.deepcopy(ladder)
    ladder.begin("sums", "Focus")
    progress = escape.Ladder.load(kinds[::-1], ladder.save()).progress()
    assert (progress.growth, progress.tokens, progress.kind, progress.terms.token) == (
        107, (), "sums", "Focus")
    assert (twin.progress().tokens, twin.progress().kind) == (("Focus",), None)
    twin.discard("Focus")
    assert twin.progress().tokens == ()
    for call in (lambda: ladder.begin("spelling"), lambda: ladder.report("draw"),
                 lambda: escape.Ladder([escape.Kind("a", {"easy": ["Luck"]})])):
        with pytest.raises(ValueError, match="is not one of"):
            call()


def test_trials_shows_a_copy_of_its_ladder(escape):
    game = escape.Game.trials(1)
    assert game.trial_result() is None and escape.Game().ladder() is None
    before = game.ladder()
    Player(game).play("risk")
    assert (game.trial_result().puzzle_type, game.trial_result().success) == ("risk", True)
    assert tuple(game.ladder().standings()) == KINDS
    assert (before.progress().trial_count, game.ladder().progress().trial_count) == (0, 1)


def test_a_profile_is_a_mapping_that_refuses_what_it_would_change(escape):
    profile = escape.Profile({"place": " Paris ", "coach": False,
                              "learned_behaviors.dominance_balance": 0.25})
    assert (profile["place"], profile["coach"], profile["milestone"]) == (
        "Paris", False, "just_because")
    assert "memory" not in profile and profile.tier() == 3
    kept = dict(profile)
    for error, key, value in [(KeyError, "colour", "red"), (ValueError, "place", 5),
                              (ValueError, "learned_behaviors.difficulty_tier", 2.5),
                              (TypeError, "place", None), (escape.EscapeError, "milestone", "x"),
                              (escape.EscapeError, "place", "x" * 65)]:
        with pytest.raises(error):
            profile[key] = value
    assert dict(profile) == dict(pickle.loads(pickle.dumps(profile))) == kept


def test_the_game_master_reports_and_the_profile_learns(escape):
    profile = escape.Profile({"names.player_a": "Ada", "place": "Paris", "evening": 1700000000})
    game = escape.Game(puzzle="trunk_lock", profile=profile)
    assert escape.Game().master_report() is None
    assert refusal_of(escape, game.teach, profile) == "NOT_NOW"
    game.act(escape.HOST, "chat.1", "set", escape.chat_flags("well done, my love"))
    game.act(0, "tools.hint", "press")
    report = game.master_report()
    assert (report.mood, report.hint_tier, report.couple["place"]) == ("flowing", 1, "Paris")
    assert report.hint and report.flag_counts == {
        "harsh": 0, "warm": 1, "playful": 0, "competitive": 0}
    assert "together" in escape.master_vocabulary()

    game.advance(3_600_000)
    game.act(0, "tools.answer", "press")
    while game.status().phase == "puzzle":
        movers = [seat for seat in (0, 1) if game.view(seat).nodes["answer.move"].verbs]
        if movers:
            game.act(movers[0], "answer.move", "press")
        else:
            game.advance(game.deadline())
    game.teach(profile)
    assert (profile["session_history.0.date"], profile["session_history.0.hints_used"]) == (
        1700000000, 1)
