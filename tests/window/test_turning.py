"""Tracks, wheels, choices and things that are held down, in the window."""

import pytest

from support.window import middle_of, share_changed
from support.window_hands import WindowMouse, WindowPad


def see_value(player, name, value):
    player.until(lambda pane: any(target["label"].startswith(name) and target.get("value") == value
                                  for target in pane["targets"]), f"{name} to be at {value}")


def test_a_track_is_dragged_and_the_hand_follows_it(two_windows):
    ada, _ = two_windows("pendulum")
    track = ada.target("Speed")
    chart = {**track, "y": track["y"] - 3 * track["height"], "height": 2 * track["height"]}
    before = ada.pixels(chart)
    x, y = middle_of(track)
    ada.slide((x - track["width"] * 0.4, y), (x + track["width"] * 0.6, y))
    see_value(ada, "Speed", 4)
    ada.see_pixels(chart, lambda pixels: share_changed(before, pixels) > 0.005)


def test_a_key_is_down_at_once_and_only_while_it_is_held(two_windows):
    ada, ben = two_windows("bell_codes")
    ben.choose("Open the line")
    with ada.holding(ada.place_of("Tap, or hold")):
        see_value(ada, "Tap, or hold", 1)
    see_value(ada, "Tap, or hold", 0)


@pytest.mark.slow
def test_a_wheel_follows_a_hand_round_its_hub(two_windows):
    ada, _ = two_windows("gear_alignment")
    wheel = ada.target("Brass")
    x, y = middle_of(wheel)
    reach = wheel["width"] * 0.35
    ada.slide((x, y - reach), (x + reach, y))
    see_value(ada, "Brass", (wheel["value"] + 3) % 12)
    ada.tap((x - reach, y))
    see_value(ada, "Brass", (wheel["value"] + 2) % 12)


@pytest.mark.slow
def test_a_controller_steps_a_row_of_choices_and_gets_along_it(two_windows):
    _, ben = two_windows("clock_face", (WindowMouse, WindowPad), has_gadgets=True)
    ben.plug_in()
    hour, minutes = (ben.target(name)["value"] for name in ("Hour", "Minutes"))
    for intent in ("right", "down", "left"):
        ben.do(intent)
    see_value(ben, "Hour", hour + 1)
    see_value(ben, "Minutes", minutes - 1)
