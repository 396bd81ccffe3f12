"""The LÖVE example, played by real X input."""

import re
import subprocess

import pytest

from lua.love_window import EXAMPLE, Seat, environment, love_window
from support import trials
from support.display import RIGHT, Display
from support.server import PATIENCE_SECONDS, until
from support.walkthrough import attic, conservatory, tower
from support.walkthrough.steps import Pace, end

pytestmark = pytest.mark.slow
CURTAIN = "Over to {} | The clock has stopped. Is your partner looking away? | Lift the curtain"


def test_two_pass_one_window_and_open_the_trunk_by_keys(tmp_path):
    with love_window(tmp_path, "--puzzle", "trunk_lock") as window:
        window.press("Return", "4")
        window.tab_to("Dial 3")
        window.press("Up", "Up", "Up", "Down")
        window.tab_to("Write a note")
        window.press("Return")
        window.type("it is 100% mine")
        window.press("F2")
        stopped_ms = window.now["status"]["time_ms"]
        window.press("h", "Escape", "7")
        assert window.now["status"]["time_ms"] == stopped_ms
        window.press("Return", "7")
        window.tab_to("Dial 4")
        window.press("Down")
        window.tab_to("Pull the latch")
        window.press("space")
        window.see("Solved in")
        assert window.now["status"]["attempts"] == 0

    private = {"Ben": ["Dial 2, for Ben", "100% mine"], "Ada": ["Dial 1, for Ada"]}
    curtains = [index for index, frame in enumerate(window.frames) if "Over to" in frame]
    assert {window.frames[index] for index in curtains} == set(map(CURTAIN.format, private))
    passed = curtains[-1]
    for partner, own, others in (("Ben", window.frames[:passed], window.frames[passed:]),
                                 ("Ada", window.frames[passed:], window.frames[:passed])):
        for clue in private[partner]:
            assert clue in " ".join(own) and clue not in " ".join(others)


@pytest.mark.playthrough
def test_the_whole_story_by_mouse_and_kept_between_rooms(tmp_path):
    with love_window(tmp_path) as window:
        window.click("Story")
        attic.play(Seat(window, 0), Seat(window, 1))
    with love_window(tmp_path) as window:
        window.click("Continue your story")
        ada, ben = Seat(window, 0), Seat(window, 1)
        tower.play(ben, ada, Pace.EXTENDED)
        conservatory.play(ben, ada, Pace.EXTENDED)
        end(ada, ben, solved_count=18)


def test_the_tools(tmp_path):
    with love_window(tmp_path, "--puzzle", "trunk_lock") as window:
        window.press("Return", "h", "n")
        assert window.now["status"]["hints_used"] == 0
        window.click("Hint")
        window.click("Yes")
        assert window.now["status"]["hints_used"] == 1

        stage = window.now["stage"]
        window.click("Mark")
        window.tap((stage["x"] + 50, stage["y"] + 50))
        window.press("m", "Right", "Right", "Return")
        assert [(marker["x"] > 100, marker["y"] < 100) for marker in window.nodes("pointer")] == [
            (False, True), (True, True)]

        window.press("p")
        assert window.now["status"]["paused"]
        window.press("Return", "c")
        window.click("photo.1")
        window.drag(*[(stage["x"] + 60 * step, stage["y"] + 200) for step in range(1, 6)])
        window.tab_to("canvas")
        window.press("Return", "Down", "Down", "Return")
        assert [len(path["points"]) for path in window.nodes("path")] == [5, 3]
        window.press("Escape")
        assert window.nodes("canvas") == []

        Seat(window, 0).enter("Leave a message", "Back in <b>five</b>")
        Seat(window, 1).see("Back in <b>five</b>")


def win_association(window):
    window.click("Association")
    window.click("Begin")
    targets = window.look()["targets"]
    slots = [target for target in targets if target["id"].startswith("envelope.")]
    cards = [target["label"] for target in targets if target["role"] == "piece"]
    answers = trials.answers_to([slot["label"] for slot in slots], cards)
    window.drag(window.place_of(answers[0]), window.place_of(slots[0]["id"]))
    for slot, answer in zip(slots[1:], answers[1:]):
        for name in (answer, slot["id"]):
            window.tab_to(name)
            window.press("Return")
    window.press("c")
    assert until(lambda: window.look().get("result"))["success"]


def test_a_trial_is_won_and_kept_and_a_damaged_save_is_put_aside(tmp_path):
    with love_window(tmp_path) as window:
        window.click("Trials")
        win_association(window)
    with love_window(tmp_path) as window:
        window.click("Trials")
        window.see("Growth 100")

    save, = tmp_path.rglob("trials.save")
    cut_short = save.read_bytes()[:-9]
    save.write_bytes(cut_short)
    with love_window(tmp_path) as window:
        window.click("Trials")
        aside = save.with_name(re.search(r"It is kept as (\S+)\.", " ".join(window.frames))[1])
        window.click("Trials")
        window.see("Growth 0")
    assert aside.read_bytes() == cut_short


def begin_a_small_jigsaw(window):
    window.click("Straight to the pictures")
    window.click("picture.1")
    window.click("Size", step=-1)
    window.see("4 pieces")
    window.click("Turned pieces")
    window.click("Begin")


def drag_home(window, number):
    def on_screen(x, y):
        return window.now["stage"]["x"] + x, window.now["stage"]["y"] + y

    def piece():
        window.wait(600)
        return window.now["pieces"][number]

    for _ in range(4):
        if (loose := piece())["angle"] != 0:
            window.tap(on_screen(loose["x"], loose["y"]), RIGHT)
    window.button(on_screen(loose["x"], loose["y"]), True)
    home = on_screen(loose["home_x"], loose["home_y"])
    for point in (on_screen(loose["x"], loose["y"] - 60), home):
        window.wait(150)
        window.display.move(point)
    window.wait(300)
    window.button(home, False)
    until(lambda: window.look()["nook"]["placed_count"] == number + 1)


def test_a_jigsaw_is_finished(tmp_path):
    with love_window(tmp_path, "--mode", "nook", "--seed", "7") as window:
        begin_a_small_jigsaw(window)
        window.wait(1500)
        assert any(piece["angle"] for piece in window.now["pieces"])
        empty = window.pixels().copy()
        window.press("p", "p", "Tab")  # a tool's key leaves the keyboard with the table
        assert sum(piece["is_chosen"] for piece in window.now["pieces"]) == 1
        window.press("Escape")
        assert not any(piece["is_chosen"] for piece in window.now["pieces"])
        for number in range(3):
            drag_home(window, number)
        pixels, stage = window.pixels().astype(int), window.now["stage"]
        for piece in window.now["pieces"][:3]:
            x, y = stage["x"] + piece["home_x"], stage["y"] + piece["home_y"]
            assert abs(pixels - empty)[y - 20:y + 20, x - 20:x + 20].mean() > 10
        drag_home(window, 3)
        assert until(lambda: window.look()["nook"]["stars"]) >= 2


@pytest.mark.parametrize("flags, message", [
    (["--puzzle", "crossword"], 'There is no puzzle "crossword"'),
    (["--seed", "-1"], "`seed` must be"), (["--mode"], 'Cannot read "--mode"')])
def test_it_runs_in_the_checkout_and_names_a_bad_flag(tmp_path, flags, message):
    with Display((640, 480), has_opengl=True) as display:
        done = subprocess.run(["love", EXAMPLE, *flags], capture_output=True, text=True,
                              env={**environment(tmp_path), "DISPLAY": display.name},
                              timeout=PATIENCE_SECONDS)
    assert (done.returncode, message in done.stderr, "Usage" in done.stderr) == (2, True, True)
