"""Settings and saves: shared with the terminal, dropped on the window, and on a full disk."""

import resource
import signal

from support.plain import play
from support.window_hands import WindowMouse

SAVE_A_SIX = "set dial 1 to 6\nMenu\nSave the game\nSlot 1\n"


def test_settings_and_saves_go_both_ways_with_the_terminal(launch, tmp_path):
    home = tmp_path / "ada"
    play(home, "set Your name to Zoë\nSettings\nLess motion\n")
    play(home, SAVE_A_SIX, "--puzzle", "trunk_lock")

    zoe = WindowMouse(launch(settings=None))
    zoe.choose("Accessibility")
    assert zoe.target("Less motion")["value"] == 1
    for step in ("High contrast", "Back", "Settings", "Free nudges come: next", "Back",
                 "Load a saved game", "Slot 1: Zoë and Bot", "Go on with the bot"):
        zoe.choose(step)
    zoe.see_dial(1, 6)
    for step in ("Dial 3: previous", "Menu", "Save the game", "Slot 2"):
        zoe.choose(step)
    zoe.see("Saved in slot 2.")
    zoe.client.stop()

    said = play(home, "Settings\nBack\nLoad a saved game\nSlot 2\nGo on with the bot\n")
    for words in ("Free nudges come: Early", "Dial 1, at 6", "Dial 3, at 9"):
        assert words in said
    assert '"high_contrast":\ttrue' in zoe.client.settings_file.read_text()


def test_a_dropped_save_is_gone_on_with_and_a_damaged_one_is_named(launch, tmp_path):
    play(tmp_path / "other", SAVE_A_SIX, "--puzzle", "trunk_lock", "--name", "Ada")
    sound = next((tmp_path / "other").rglob("slot-1.save")).rename(tmp_path / "Zoë's game.save")
    damaged = tmp_path / "damaged.save"
    damaged.write_bytes(sound.read_bytes()[:-20])

    ada = WindowMouse(launch(has_gadgets=True))
    ada.client.work_gadget(1, f"drop {damaged}")
    ada.see("damaged.save", "It is cut short")
    ada.client.work_gadget(1, f"drop {sound}")
    ada.choose("Go on with the bot")
    ada.see_dial(1, 6)
    ada.client.work_gadget(1, f"drop {sound}")
    ada.see("Leave this game first")


def test_a_full_disk_keeps_the_window_open_until_the_game_is_saved(launch, tmp_path):
    client = launch("--local", "one-window", environment={"XDG_CACHE_HOME": tmp_path / "cache"})
    _, usual = resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, (16, usual))
    ada = WindowMouse(client)
    ada.choose("The photograph album")
    ada.choose("Lift the curtain")
    ada.put("A kite", "Frame 9")
    ada.pixels()
    assert [path for path in tmp_path.glob("cache/**/*.png") if path.stat().st_size <= 16] == []
    client.display.close("Ada · EscapeTogether")
    ada.see("disk is full")
    assert list(client.saves.glob("*")) == []

    resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, (usual, usual))
    client.process.send_signal(signal.SIGTERM)
    client.await_end()
    said = play(client.home, "Load a saved game\nAutosave\nGo on with the bot\n")
    assert "A kite: In frame 9" in said
