"""Sliders, choices, hands and things that are held down, in the terminal."""

import re

from support.plain import play
from support.player import Player
from support.terminal import Terminal


def practise(tmp_path, puzzle, *flags):
    return Terminal(tmp_path, "--name", "Ada", "--puzzle", puzzle, *flags)


def test_a_slider_is_set_by_keys_and_by_its_track_and_a_hand_follows(tmp_path):
    def ball_row():
        return next(row for row, line in enumerate(ada.screen().splitlines()) if "@" in line[:50])

    with practise(tmp_path, "pendulum") as ada:
        ada.see("arc 1 is set")
        lowest = ball_row()
        for key, arc in (("Right", 2), ("+", 3), ("-", 2), ("4", 4), ("Enter", 1)):
            ada.press(key)
            ada.see(f"arc {arc} is set")
        column, row = ada.find("◂")
        ada.click(column + 2, row, release_at=(column + 40, row))
        ada.see("arc 4 is set")
        assert ball_row() < lowest
        assert re.search("◂ ═+● ▸", ada.screen())


def test_the_mouse_really_holds_a_key_down(tmp_path, fresh_server):
    with practise(tmp_path, "bell_codes", "--server", fresh_server.url, "--create") as ada:
        code = ada.match(r"/join/(\w+)")[1]
        _, ticket = fresh_server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})
        ben = Player(fresh_server.port, code).hello(ticket["token"])
        ben.act("lobby.ready")
        ada.see("is here, and ready")
        ada.choose("I am ready")
        ben.until(lambda: "line" in ben.nodes)
        ben.act("line")
        ada.see("Tap, or hold")
        press, release = ada.gesture(ada.find("Tap, or hold"))
        ada.send(press)
        ada.see("Enter: let go")
        ada.send(release)
        ada.see("Enter: hold down")
        ben.close()


def test_line_by_line_a_choice_is_stepped_and_a_range_is_told(tmp_path):
    said = play(tmp_path, "raise direction\nraise speed\nlower direction\n",
                "--puzzle", "windup_key")
    assert re.findall(r"Direction: (\w+)", said) == ["Clockwise", "Anticlockwise", "Clockwise"]
    assert "Your speed, at 1: 5 a minute [slider speed, 0 to 26]" in said


def test_digits_leave_a_long_slider_alone(tmp_path):
    with practise(tmp_path, "windup_key") as ada:
        ada.go_to("Your speed")
        ada.press("Right", "6", "0", "Right")
        ada.see("Your speed: 10 a minute")
