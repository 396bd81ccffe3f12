"""Sizes, renderers and the accessibility settings."""

from pathlib import Path

import pytest

from support import rooms
from support.client import SMALL, WIDE
from support.layout import audit
from support.server import until
from support.walkthrough import attic, end
from support.window import share_changed
from support.window_hands import TakingTurns, WindowMouse

LARGEST = (3840, 2160)
HARDEST_TO_FIT = {"text_size": "large", "dyslexic_font": True, "caption_sounds": True}


def resize(player, size):
    player.client.display.resize(player.pane()["title"], size)
    player.until(lambda pane: (pane["x"], pane["width"], pane["height"]) == (0, *size), "the size")


def tour(player, *steps):
    for step in steps:
        player.choose(step)
        player.look(step)


def tour_the_menus(player):
    for page in ("Host a game", "Join a game", "Play on this computer", "Try it alone",
                 "Load a saved game", "Settings", "Accessibility"):
        tour(player, page, "Back")


def sharpness(pixels):
    """Counts steps in brightness too steep for a picture smoothly stretched threefold to have."""
    steps = abs(pixels[:, 1:, 1].astype(int) - pixels[:, :-1, 1])
    return (steps > 110).sum()


def test_a_resized_window_lays_the_game_out_again(launch):
    ada = WindowMouse(launch(size=WIDE, screen=WIDE, settings=HARDEST_TO_FIT), on_look=audit)
    tour(ada, "Try it alone", "What to play", "Grandmother's Attic", "The Trunk Lock", "Begin")
    resize(ada, SMALL)
    ada.look("the smaller window")
    tour(ada, "Dial 1: next", "Chat", "Notes", "Album", "Hint", "No", "Menu", "Leave the game")
    tour_the_menus(ada)


@pytest.mark.slow
@pytest.mark.parametrize("size, settings", [(SMALL, HARDEST_TO_FIT), (WIDE, HARDEST_TO_FIT),
                                            (LARGEST, {})], ids=["small", "wide", "4K"])
def test_every_screen_of_the_attic_fits(launch, tmp_path, size, settings):
    rooms.write_progress(tmp_path / "ada")
    mouse = WindowMouse(launch(screen=size, settings=settings), on_look=audit)
    resize(mouse, size)
    tour_the_menus(mouse)
    tour(mouse, "Play on this computer", "What to play", rooms.ATTIC, "Replay the whole room",
         "One window")
    players = TakingTurns(mouse, "Ada"), TakingTurns(mouse, "Ben")
    attic.play(*players)
    end(*players, solved_count=5)


@pytest.mark.slow
def test_words_and_pictures_are_painted_afresh_for_4k(launch):
    ada = WindowMouse(launch("--puzzle", "trunk_lock", screen=LARGEST))
    small = ada.target("Dial 2", is_usable=False)
    resize(ada, LARGEST)
    large = ada.target("Dial 2", is_usable=False)
    assert large["height"] > 3 * small["height"]
    assert sharpness(ada.pixels(large)) > 100
    assert sharpness(ada.pixels(ada.target("Camera"))) > 100


@pytest.mark.slow
def test_opengl_draws_what_software_does(launch):
    # If Mesa's driver were unloaded at the end, what it keeps would look like leaks.
    driver = next(Path("/usr/lib").glob("*/dri/swrast_dri.so"), None)
    frames = []
    for renderer in ("software", "opengl"):
        environment = {"SDL_RENDER_DRIVER": renderer, "LD_PRELOAD": driver}
        ada = WindowMouse(launch("--local", "one-window", "--puzzle", "trunk_lock", home=renderer,
                                 assets=None, environment=environment))
        ada.choose("Lift the curtain")
        assert ada.pane()["gpu"] == (renderer == "opengl")
        frames.append(ada.pixels())
    assert frames[0].std() > 30
    assert share_changed(*frames) < 0.01


def test_with_no_gpu_the_game_is_drawn_in_software(launch):
    ada = WindowMouse(launch(environment={"SDL_RENDER_DRIVER": None}))
    assert ada.pixels().std() > 20 and not ada.pane()["gpu"]


def change(player, setting):
    for step in ("Menu", "Accessibility", setting, "Back", "Back to the game"):
        player.choose(step)


def test_each_setting_for_the_eyes_changes_what_is_drawn(launch):
    ada = WindowMouse(launch("--local", "one-window", "--puzzle", "music_box"))
    ada.choose("Lift the curtain")
    brief = {"x": 505, "y": 70, "width": 285, "height": 120}
    backdrop = {"x": 200, "y": 590, "width": 100, "height": 10}
    for setting in ("Text size: next", "OpenDyslexic font"):
        before = ada.pixels(brief)
        change(ada, setting)
        assert share_changed(before, ada.pixels(brief)) > 0.05

    gear = ada.target("Huge iron gear")
    before = ada.pixels(gear)
    assert "Huge iron gear" not in ada.pane()["words"]
    change(ada, "Patterns for colours")
    assert "Huge iron gear" in ada.pane()["words"]
    assert share_changed(before, ada.pixels(gear)) > 0.1

    before = ada.pixels(backdrop)
    change(ada, "High contrast")
    assert ada.pixels(backdrop).mean() < 0.5 * before.mean()


def test_captions_have_a_strip_of_their_own(launch):
    ada = WindowMouse(launch(has_gadgets=True))
    ada.client.skip(0)
    ada.choose("Accessibility")
    ada.choose("Caption every sound")
    ada.see("waltz")
    strip = {"x": 0, "y": 570, "width": 800, "height": 30}
    assert ada.pixels(strip).max() > 200
    ada.client.skip(60_000)
    assert ada.pixels(strip).max() < 20


def test_less_motion_stills_the_window(launch):
    ada = WindowMouse(launch(settings={"reduce_motion": False}))
    ada.choose("Accessibility")
    first = ada.pixels()
    until(lambda: (ada.pixels() != first).any())
    ada.choose("Less motion")
    still = ada.pixels()
    for _ in range(10):
        ada.press("shift")
    assert (ada.pixels() == still).all()


@pytest.mark.parametrize("is_extended, long_ms", [(False, 500), (True, 1000)])
def test_extended_timing_doubles_a_long_press(launch, is_extended, long_ms):
    client = launch("--puzzle", "love_letter_cipher", "--role", "analyst", has_gadgets=True,
                    settings={"extended_timing": is_extended})
    ada = WindowMouse(client)
    client.skip(0)
    with ada.holding(ada.place_of("Violet lamp")):
        client.skip(long_ms - 1)
        assert "This word shimmers" not in ada.words()
        client.skip(1)
        assert "This word shimmers" in ada.words()
