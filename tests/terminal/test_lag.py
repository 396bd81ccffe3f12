"""The question about the cursor, by which the client measures its lag."""

import time

from support.far_terminal import far_away
from support.terminal import Terminal
from support.terminal_trials import TrialsTerminal, lags_in


def practise(home, through):
    return Terminal(home, "--name", "Ada", "--puzzle", "trunk_lock", through=through,
                    TERM="xterm-256color")


def count_questions(home):
    return len((home / "questions").read_text().splitlines())


def test_an_answer_is_no_key_even_in_pieces_or_when_it_looks_like_f3(tmp_path):
    with practise(tmp_path, far_away(0, is_mute=True)) as ada:
        ada.press("?")
        ada.type("\033[1;2R")
        assert "Any key" in ada.screen()
        ada.press("x", "t")
        ada.type("be")
        ada.until(lambda: count_questions(tmp_path) == 2, "a second question")
        for piece in ("\033", "[2", "4;1", "7Rgun"):
            ada.tmux.run("send-keys", "-H", *(f"{byte:x}" for byte in piece.encode()))
            time.sleep(0.15)
        ada.see(": begun")
        ada.press("Enter")
        ada.see("Ada: begun")


def test_a_terminal_that_never_answers_is_asked_once_and_keeps_its_escape_key(tmp_path):
    with practise(tmp_path, far_away(0, is_mute=True)) as ada:
        ada.tmux.run("send-keys", "Escape")
        ada.see("Back to the game")
        ada.press("Escape")
        ada.see("Dial 1")
        time.sleep(1.2)
        ada.press("Right")
    assert count_questions(tmp_path) == 1


def test_the_round_trip_is_added_to_a_key(tmp_path):
    with TrialsTerminal(tmp_path, "--record", "replay", through=far_away(60)) as ada:
        ada.press("1")
    assert [lag >= 120 for lag in lags_in(tmp_path / "replay", "case.1")] == [True]


def test_no_answer_is_left_for_the_shell(tmp_path):
    """The client is stopped at its first frame, as the question reaches the terminal."""
    with practise(tmp_path, far_away(150)):
        pass
    assert count_questions(tmp_path) >= 1
    assert (tmp_path / "left").read_bytes() == b""
