"""What events look like, Less motion, High contrast, and playing with one switch."""

import itertools
import re
import time

import pytest

from support.plain import play
from support.terminal import Terminal
from support.terminal_trials import VERDICT, TrialsTerminal, furnish, under_way

DARK_RED, BLACK = "48;5;52m", "48;5;16m"
WAY_TO_TOOLS = "Back, scroll, or a tool"


def practise(tmp_path, puzzle, *flags, **settings):
    return Terminal(furnish(tmp_path, **settings), "--name", "Ada", "--puzzle", puzzle, *flags)


def push(player, lit):
    """Presses the switch as the scanning comes to those words."""
    def is_lit():
        return re.search(rf"[▸→] ?{lit}\b", player.screen())

    player.until(is_lit, f"the scanning to reach {lit!r}")
    player.press("Space")
    time.sleep(0.25)  # or the next press would be taken for this one, kept down


def frames_for(player, seconds):
    deadline = time.monotonic() + seconds
    frames = []
    while time.monotonic() < deadline:
        frames.append(player.screen("-e"))
    return "".join(frames)


@pytest.mark.parametrize("is_still", [False, True], ids=["usually", "with less motion"])
def test_a_wrong_answer_tints_the_stage_and_a_find_scatters_stars(tmp_path, is_still):
    with practise(tmp_path, "music_box", "--role", "analyst", reduce_motion=is_still) as ada:
        ada.go_to("Release the catch")
        assert DARK_RED not in ada.screen("-e")
        ada.press("Enter")
        ada.see("It spins on nothing")
        assert (DARK_RED in ada.screen("-e")) != is_still
        ada.until(lambda: DARK_RED not in ada.screen("-e"), "the tint to pass")
    with Terminal(tmp_path, "--name", "Ada", "--alone") as ada:
        ada.go_to("The round window")
        ada.press("Enter")
        assert ("★" in frames_for(ada, 2)) != is_still
        ada.see("Candle stub")
        ada.see_no("★")


def test_high_contrast_is_bright_on_black_as_soon_as_it_is_chosen(tmp_path):
    def grounds(player):
        return set(re.findall(r"48;5;\d+m", player.screen("-e")))

    with practise(tmp_path, "trunk_lock") as ada:
        ada.see("Dial 1")
        assert BLACK not in grounds(ada)
        ada.press("Escape")
        ada.choose("Settings")
        ada.choose("High contrast")
        ada.press("Escape", "Escape")
        ada.see("Dial 1: Yours to turn")
        assert grounds(ada) == {BLACK}
        assert "38;5;246m" not in ada.screen("-e")
        assert re.search(r"\033\[[0-9;]*7m(\033\[[0-9;]*m)*▸", ada.screen("-e"))


def test_one_switch_spells_a_name_and_works_the_menus(tmp_path):
    with Terminal(furnish(tmp_path, single_switch=True)) as al:
        for lit in ("Your name", "abcdef", "a", "ghijkl", "l", "Done"):
            push(al, lit)
        al.see("Host a game")
    assert '"Al"' in (tmp_path / ".config/escape-together/settings.json").read_text()


@pytest.mark.slow
def test_one_switch_turns_a_dial_and_reaches_the_tools(tmp_path):
    with practise(tmp_path, "trunk_lock", single_switch=True) as ada:
        for _ in range(3):
            push(ada, "Dial 3")
        ada.match(r" 0 .* 3 ")
        for lit in (WAY_TO_TOOLS, "Talk", "Next sentence", "Done"):
            push(ada, lit)
        ada.see("Ada:")
        for lit in (WAY_TO_TOOLS, "Point", "Dial 3"):
            push(ada, lit)
        ada.see("Ada is pointing at: Dial 3")


@pytest.mark.slow
def test_one_switch_is_shown_the_way_out_of_a_pause(tmp_path):
    with practise(tmp_path, "trunk_lock", single_switch=True) as ada:
        for lit in (WAY_TO_TOOLS, "Pause"):
            push(ada, lit)
        ada.see("Go on playing")
        for lit in (WAY_TO_TOOLS, "Back or menu"):
            push(ada, lit)
        ada.see("Leave the game")


def test_one_switch_carries_a_piece(tmp_path):
    with practise(tmp_path, "music_box", single_switch=True) as ada:
        push(ada, "Huge iron gear")
        push(ada, "Right spindle")
        ada.see("Huge iron gear: Right spindle")


def test_one_switch_stays_on_a_button_for_which_the_moment_matters(escape, tmp_path):
    home = furnish(tmp_path, under_way(escape, "timing", 0), single_switch=True,
                   extended_timing=True)
    with TrialsTerminal(home) as ada:
        ada.see("Paused")
        ada.press("Space")
        ada.see("at the right moment")
        assert WAY_TO_TOOLS not in frames_for(ada, 3)
        ada.press("Space")
        ada.match(VERDICT)


@pytest.mark.slow
def test_a_switch_that_is_kept_down_counts_once_in_real_time(tmp_path):
    with practise(tmp_path, "trunk_lock", single_switch=True, extended_timing=True) as ada:
        ada.see("Dial 3: Yours to turn")
        for pause in [0.4] + [0.03] * 10:
            ada.tmux.run("send-keys", "Space")
            time.sleep(pause)
        assert set(re.findall(r" (\d) ", ada.screen().splitlines()[9][:50])) == {"0", "1"}


def repeat_space(player, pauses):
    began = time.monotonic()
    for due in itertools.accumulate(pauses):
        player.tmux.run("send-keys", "Space")
        time.sleep(max(began + due - time.monotonic(), 0))


def hold_space(player):
    repeat_space(player, [0.4] + [0.03] * 100)


def test_holding_space_turns_one_switch_on_and_types_nothing(tmp_path):
    with Terminal(tmp_path) as al:
        al.see("One switch? Hold Space for three seconds.")
        al.type("Al")
        hold_space(al)
        al.see("One switch is on")
        assert "Hold Space" not in al.words()
        al.type("f")
        al.see("Your name: Alf")


def test_line_by_line_nothing_scans_and_nothing_says_so(tmp_path):
    said = play(tmp_path, "")
    assert "Welcome to" in said and "Hold Space" not in said


def test_a_held_space_presses_once_and_a_tapped_one_turns_nothing_on(tmp_path):
    with practise(tmp_path, "trunk_lock") as ada:
        ada.see("Dial 1: Yours to turn")
        repeat_space(ada, [0.25] * 14)
        ada.match(r" 4 .* 0 ")
        assert "One switch" not in ada.words()
        ada.press("0")
        hold_space(ada)
        ada.see("One switch is on")
        assert set(re.findall(r" (\d) ", ada.screen().splitlines()[9][:50])) == {"0", "1"}


def test_one_switch_stays_on_a_key_that_is_tapped_slowly_and_then_goes_on(tmp_path):
    with practise(tmp_path, "windup_key", single_switch=True) as ada:
        ada.match("▸ Tap")
        repeat_space(ada, [1.5] * 3)
        assert ada.focus().startswith("▸ Tap")
        assert 35 <= int(ada.match(r"(\d+) a minute")[1]) <= 45
        ada.match("▸ Your speed")
