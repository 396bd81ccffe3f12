"""Playing alone, in the page itself, and keeping games in storage that may be in any state."""

import base64
import json

import pytest

from support import rooms
from support.page import BLOCK_STORAGE, FILL_STORAGE
from support.plain import play
from support.server import until
from support.walkthrough import attic


def save_in(player, slot):
    player.use_tool("Menu")
    player.choose("Save the game")
    player.choose(f"Slot {slot}")


def leave(player):
    player.use_tool("Menu")
    player.choose("Leave the game")


@pytest.fixture
def terminals_save(tmp_path):
    play(tmp_path, "set dial 1 to 6\nMenu\nSave the game\nSlot 1\n", "--puzzle", "trunk_lock",
         "--name", "Ada")
    return tmp_path / ".local/share/escape-together/saves/slot-1.save"


def test_the_bot_plays_in_the_page_and_a_reload_loses_nothing(desktop, server):
    imports = desktop.read("""WebAssembly.compileStreaming(fetch("/static/escape.wasm"))
        .then((module) => WebAssembly.Module.imports(module))""")
    assert imports == []
    rooms.play_alone(desktop, "trunk_lock")
    desktop.turn(1, 4)
    desktop.say("Dial 2 is 7")
    desktop.see_dial(2, 7)

    desktop.reload()
    desktop.see_dial(1, 4)
    desktop.see_dial(2, 7)
    server.kill()
    desktop.expect_to_lose(server)
    desktop.turn(3, 2)
    desktop.say("dial 4 is nine")
    desktop.see_dial(4, 9)
    desktop.say("pull the latch")
    desktop.see("Solved in")


def test_slots_keep_their_own_games_and_saving_over_one_asks_first(ada):
    rooms.play_alone(ada, "trunk_lock")
    for slot in (1, 2, 3):
        ada.turn(1, 1)
        save_in(ada, slot)
        ada.see(f"Saved in slot {slot}")
    save_in(ada, 2)
    ada.choose("No")
    ada.choose("Slot 1")
    ada.choose("Yes")
    for slot, value in [(2, 2), (1, 3)]:
        leave(ada)
        ada.choose("Load a saved game")
        ada.see("Autosave: Empty")
        ada.choose(f"Slot {slot}: Ada and Bot: The Trunk Lock")
        ada.choose("Go on with the bot")
        ada.see_dial(1, value)


def test_a_story_is_autosaved_and_goes_on_in_a_new_room(ada, seat):
    ben = seat(name="Ben")
    rooms.play_together(ada, ben, None)
    for player in (ada, ben):
        player.choose("The photograph album")
    ada.put("A cat", "Frame 8")
    ada.see("A cat: In frame 8")
    ada.sleep_and_wake()
    ada.until("localStorage.getItem('escape-together/saves/autosave')")
    leave(ada)

    ada.choose("Load a saved game")
    ada.choose("Autosave: Ada and Ben: Torn Photographs")
    ada.choose("Go on with my partner")
    ada.choose("Far apart")
    ada.choose("Open a room anyway")
    ben.visit(ada.text_of("app.link"))
    ben.choose("Join")
    ada.see("A cat: In frame 8")
    ben.choose("Frame 8: A picture is in")


def test_a_lull_brings_the_autosave_forward(ada, seat):
    ben = seat(name="Ben", path=None)
    ben.run_first("""const wait = setTimeout;
        window.setTimeout = (next, ms) => (ms === 30000 ? 0 : wait(next, ms));""")
    rooms.play_together(ada, ben, None)
    for player in (ada, ben):
        player.choose("The photograph album")
    first = until(lambda: ben.stored("saves/autosave"))
    ada.put("A cat", "Frame 8")
    until(lambda: ben.stored("saves/autosave") != first)


@pytest.mark.slow
def test_a_story_that_loses_the_autosave_is_offered_on_the_title_page(ada, seat):
    ben = seat(name="Ben")
    rooms.play_together(ada, ben, None)
    attic.torn_photos(ada, ben)
    ada.sleep_and_wake()
    ada.until("localStorage.getItem('escape-together/saves/autosave')")
    leave(ada)
    ada.see_no("an earlier story")

    rooms.play_alone(ada)
    ada.choose("The photograph album")
    ada.see("Frame 8")
    leave(ada)
    assert "Ada and Bot: Torn Photographs, 0 of 18" in ada.text_of("app.continue")
    ada.choose("Continue an earlier story")
    ada.see("Ada and Ben: Torn Photographs, 1 of 18")


def test_a_save_goes_from_the_terminal_to_the_page_and_back(ada, terminals_save, tmp_path):
    downloaded = ada.catch_downloads(tmp_path)
    ada.choose("Load a saved game")
    rooms.open_file(ada, terminals_save)
    ada.choose("Go on with the bot")
    ada.see_dial(1, 6)
    ada.turn(3, 2)
    save_in(ada, 3)
    leave(ada)
    ada.choose("Load a saved game")
    ada.choose("Export Slot 3")
    exported = downloaded("slot-3.save")

    rooms.open_file(ada, exported)
    ada.choose("Go on with the bot")
    ada.see_dial(3, 2)

    terminals_save.write_bytes(exported.read_bytes())
    said = play(tmp_path, "Load a saved game\nSlot 1\nGo on with the bot\n", "--name", "Ada")
    assert "Dial 1, at 6" in said and "Dial 3, at 2" in said


def test_a_bad_file_is_named_with_its_cause(ada, terminals_save, tmp_path):
    save = terminals_save.read_bytes()
    ada.choose("Load a saved game")
    for name, content, cause in [
        ("truncated", save[:-20], "It is cut short"),
        ("altered", save[:40] + bytes([save[40] ^ 1]) + save[41:], "damaged or altered"),
        ("<b>foreign %s", b"PK\3\4" + save, "not this kind of EscapeTogether file"),
        ("huge", bytes(20_000_000), "too large"),
        ("empty", b"", "cannot be opened"),
    ]:
        (tmp_path / name).write_bytes(content)
        rooms.open_file(ada, tmp_path / name)
        ada.see(f"{name} cannot be opened", cause)
    rooms.open_file(ada, terminals_save)
    ada.see("Ada and Bot: The Trunk Lock")


def test_corrupt_storage_is_passed_over_and_a_damaged_save_is_kept(ada, terminals_save):
    sound = base64.b64encode(terminals_save.read_bytes()).decode()
    ada.store("settings", json.dumps({"name": "Ada", "text_size": 99, "reduce_motion": 1,
                                      "music_volume": "loud", "later": [1]}))
    ada.store("seats", '{"seats": [null, 7, {"room": 1}]}')
    ada.store("saves/autosave", "x" * 100_000)
    ada.store("saves/slot-1", "not a save ☃")
    ada.store("saves/slot-2", sound)
    for playing in ("[{", json.dumps({"save": sound * 2000})):
        ada.read("sessionStorage.setItem('escape-together/playing', given[0])", playing)
        ada.reload()
        ada.see("Host a game")

    ada.choose("Load a saved game")
    ada.see("Autosave: It cannot be opened. It is too large", "Slot 1: It cannot be opened")
    ada.choose("Slot 2")
    ada.choose("Go on with the bot")
    save_in(ada, 1)
    ada.see("Saved in slot 1")
    assert "not a save ☃" in ada.read("Object.values(localStorage)")

    ada.store("settings", "\0{{{")
    ada.reload()
    ada.see_dial(1, 6)


@pytest.mark.parametrize("state", ["full", pytest.param("blocked", marks=pytest.mark.slow)])
def test_without_storage_there_is_a_message_and_the_game_goes_on(seat, server, tmp_path, state):
    ada = seat(path=None)
    if state == "blocked":
        ada.run_first(BLOCK_STORAGE)
    ada.visit(server.url)
    if state == "full":
        ada.read(FILL_STORAGE)
    downloaded = ada.catch_downloads(tmp_path)
    ada.enter("Your name", "Ada")
    ada.see(f"until this page is closed, as this browser's storage is {state}")

    rooms.play_alone(ada)
    ada.choose("The photograph album")
    ada.see("Torn Photographs")
    save_in(ada, 1)
    ada.see("The game was saved as a file")
    downloaded("game.save").unlink()
    leave(ada)
    ada.see("Host a game", "The game was saved as a file")
    ada.choose("Load a saved game")
    rooms.open_file(ada, downloaded("game.save"))
    ada.choose("Go on with my partner")
    ada.choose("Far apart")
    ada.choose("Open a room anyway")
    ada.see(f"Keep this page open: this browser's storage is {state}", "Room code")
