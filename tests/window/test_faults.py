"""What is missing or damaged gets a fallback or a clear message."""

import shutil
import subprocess
from pathlib import Path

import pytest

from support.client import environment_for
from support.server import PATIENCE_SECONDS, program
from support.window import share_changed
from support.window_hands import TakingTurns, WindowMouse

LOCK = ("--local", "one-window", "--puzzle", "trunk_lock")


def run_without_display(home, *flags):
    # Without the folder, Wayland's library has a complaint of its own.
    environment = {**environment_for(home), "XDG_RUNTIME_DIR": str(home)}
    return subprocess.run([program("escape-sdl"), *flags], env=environment, capture_output=True,
                          text=True, timeout=PATIENCE_SECONDS)


def test_with_no_display_it_points_to_the_terminal(tmp_path):
    result = run_without_display(tmp_path)
    first, second = result.stderr.splitlines()
    assert result.returncode == 1
    assert "there is no display" in first and "./play terminal" in second


@pytest.mark.parametrize("flags, problem", [
    (["--size", "800"], "--size: A size is like 1280x720"),
    (["--size", "99999999999999999999x600"], "with sides from 480 to 8192"),
    (["--local", "three"], "--local: Choose two-windows or one-window."),
    (["--local", "one-window", "--alone"], "are for two at this computer"),
    (["--fullscreen"], "--help lists the flags"),
], ids=["half a size", "huge size", "sharing", "clash", "unknown"])
def test_a_bad_flag_is_named(tmp_path, flags, problem):
    result = run_without_display(tmp_path, *flags)
    assert result.returncode == 2 and problem in result.stderr


def test_with_no_sound_device_the_game_says_so_and_goes_on(launch):
    ada = WindowMouse(launch("--puzzle", "trunk_lock", environment={"SDL_AUDIODRIVER": "none"},
                             settings={"music_volume": 8, "effects_volume": 8}))
    ada.see("There is no sound device")
    ada.turn(1, 1)
    ada.see_dial(1, 1)


def test_with_no_art_at_all_a_puzzle_is_drawn_plainly_and_can_be_finished(launch, tmp_path):
    client = launch(*LOCK, assets=tmp_path / "nowhere")
    problem = f"There are no pictures in {tmp_path}/nowhere/art, so the game is drawn plainly."
    client.expected_errors = f"escape-sdl: {problem}\n"
    mouse = WindowMouse(client)
    mouse.see(problem)
    ada, ben = TakingTurns(mouse, "Ada"), TakingTurns(mouse, "Ben")
    drum = ada.target("Dial 3")
    at_zero = ada.pixels(drum)
    ada.turn(3, 2)
    ada.turn(1, 4)
    assert share_changed(at_zero, ada.pixels(drum)) > 0.005
    ben.turn(2, 7)
    ben.turn(4, 9)
    ben.choose("Pull the latch")
    ben.see("Solved in")


def halve(path):
    path.write_bytes(path.read_bytes()[:path.stat().st_size // 2])


def garble(path):
    path.write_bytes(b"not what it was " * 100)


@pytest.mark.parametrize("name, damage, cause", [
    ("art/lock/dial.svg", Path.unlink, "It is missing"),
    ("art/lock/dial.svg", halve, "It cannot be drawn"),
    ("art/lock/notes.json", halve, "It is damaged"),
    ("sound/rendered/dial_tick.mp3", garble, "It cannot be played"),
], ids=["missing picture", "damaged picture", "damaged notes", "damaged recording"])
def test_the_game_goes_on_without_an_asset(launch, quick_assets, tmp_path, name, damage, cause):
    assets = Path(shutil.copytree(quick_assets, tmp_path / "assets"))
    damage(assets / name)
    ada = WindowMouse(launch("--puzzle", "trunk_lock", assets=assets,
                             settings={"effects_volume": 8}))
    named = assets / name if (assets / name).exists() else f"the picture {Path(name).name}"
    problem = f"The game goes on without {named}. {cause}."
    ada.client.expected_errors = f"escape-sdl: {problem}\n"
    drum = ada.target("Dial 1")
    at_zero = ada.pixels(drum)
    ada.turn(1, 1)
    ada.turn(3, 1)
    assert share_changed(at_zero, ada.pixels(drum)) > 0.02
    ada.client.until(lambda: any(problem in frame["windows"][0]["words"]
                                 for frame in ada.client.frames), "the problem to be told")


def test_a_cache_that_is_damaged_or_cannot_be_written_changes_no_picture(launch, tmp_path):
    def title_page(cache):
        client = launch(environment={"XDG_CACHE_HOME": cache})
        pixels = WindowMouse(client).pixels()
        client.stop()
        return pixels

    painted = title_page(tmp_path / "cache")
    stored = sorted((tmp_path / "cache").rglob("*.png"))
    assert stored
    for path in stored:
        halve(path)
    assert share_changed(painted, title_page(tmp_path / "cache")) == 0
    # A folder's permissions would not stop root, so a file is in the way.
    assert share_changed(painted, title_page(stored[0])) == 0
