"""All six games of Trials at all three tiers, by keys and clicks, in real time."""

import time

import pytest

from support.far_terminal import far_away
from support.plain import Conversation
from support.terminal_trials import VERDICT, TrialsTerminal, furnish, lags_in, under_way
from support.trials import KINDS, LIFT, TIERS, progress_at

REACTION = 0.25


def recall_the_charms(talk):
    talk.hear(r"\[button tools.pause]")
    names = []
    while name := talk.hear(r"^(\w+)$|^Your turn")[1]:
        names.append(name)
    talk.say(*names)


def stop_the_bead(talk):
    talk.hear(r"\[button stop]")
    assert talk.hear(".+")[0] == "Now!"
    time.sleep(REACTION)
    talk.say("")


def tune_the_wireless(talk):
    bands = [talk.hear(r"(\w+), at \d+: Its band is (\d+) to (\d+).*\[slider") for _ in range(3)]
    for place, (name, low, high) in enumerate(band.groups() for band in bands):
        aim = (int(low) + int(high)) // 2 - LIFT * (2 - place)
        talk.say(f"raise {name}", f"set {name} to {aim}")


def catch_the_insects(talk):
    wanted = talk.hear(r"Wanted: every (.*?)\.")[1]
    for _ in range(24):
        if talk.hear(r"^A (\w+ \w+ \w+)$")[1] == wanted:
            time.sleep(2.2)
            if not talk.has_news("It turns into"):
                talk.say("")


BY_EAR = {"memory": recall_the_charms, "timing": stop_the_bead,
          "resource_balance": tune_the_wireless, "signal_filter": catch_the_insects}


@pytest.mark.slow
@pytest.mark.playthrough
@pytest.mark.parametrize("tier", TIERS)
def test_every_game_is_won_in_real_time(escape, tmp_path, tier):
    """A card can be unlucky and a machine can stall, so each has three tries, on fresh deals."""
    for kind in KINDS:
        for attempt in range(1, 4):
            home = furnish(tmp_path / f"{kind}{attempt}", progress_at(escape, tier, seed=attempt))
            with TrialsTerminal(home) as ada:
                if ada.play(kind) == (tier, True):
                    break
        else:
            pytest.fail(f"{kind} was lost three times")


@pytest.mark.slow
@pytest.mark.parametrize("is_mute", [False, True], ids=["answering", "mute"])
def test_a_far_terminal_wins_in_real_time_only_by_telling_its_lag(escape, tmp_path, is_mute):
    """Medium's window is open for under 200 ms, and the press comes 240 ms after the sight."""
    def wins(attempt):
        home = furnish(tmp_path / str(attempt), progress_at(escape, "Medium", seed=attempt))
        with TrialsTerminal(home, through=far_away(120, is_mute)) as ada:
            _, is_won = ada.play("timing")
            print(ada.match(r"(In the gold|Too \w+).*")[0])
            return is_won

    assert any(wins(attempt) for attempt in range(1, 4)) != is_mute


@pytest.mark.slow
def test_a_held_key_is_told_from_a_second_press_in_real_time(escape, tmp_path):
    home = furnish(tmp_path, under_way(escape, "signal_filter", 0))
    held, pressed_twice = [0.4] + [0.03] * 10 + [1], [0.4, 0.4]
    with TrialsTerminal(home, "--record", "replay") as ada:
        ada.press("p")
        for pause in held + pressed_twice:
            ada.tap("Space")
            time.sleep(pause)
    assert [lag >= 100 for lag in lags_in(home / "replay", "catch")] == [False, False, True]


@pytest.mark.slow
@pytest.mark.parametrize("kind", BY_EAR)
def test_the_timed_games_are_won_by_ear_at_hard_in_real_time(escape, tmp_path, kind):
    home = furnish(tmp_path, progress_at(escape, "Hard"), extended_timing=True)
    with Conversation(home, "--trials") as talk:
        talk.say(f"case.{KINDS.index(kind) + 1}", "begin")
        talk.hear(r"\[button begin]")
        BY_EAR[kind](talk)
        assert talk.hear(f"^({VERDICT}):")[1] == "Well played"
