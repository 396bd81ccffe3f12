"""The names under things on the stage, where they stand close together."""

import re

import pytest

from support.terminal import Terminal


def words_on_stage(tmp_path, puzzle, sign):
    with Terminal(tmp_path, "--name", "Ada", "--puzzle", puzzle) as ada:
        ada.see(sign)
        stage = "\n".join(row[:50] for row in ada.rows()[3:19])
        return set(re.findall(r"[A-Za-z]{3,}", stage))


@pytest.mark.parametrize("puzzle, sign, words", [
    ("music_box", "spindle", {"copper", "brass", "iron"}),
    ("secret_message", "Jewel box", {"Photo", "frame", "Jewel"}),
])
def test_no_name_is_cut_or_runs_into_the_next(tmp_path, puzzle, sign, words):
    shown = words_on_stage(tmp_path, puzzle, sign)
    assert words <= shown
    assert not shown & {"bras", "gea"}
