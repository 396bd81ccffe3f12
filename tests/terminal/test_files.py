"""Settings and saves, as people really leave them."""

import json

import pytest

from support.plain import Conversation, play
from support.server import Server, until

SETTINGS = {"hint_preference": " Early ", "later_key": [1], "name": "Zoë 🐈", "version": 1}
TEXT = json.dumps(SETTINGS, indent=2, ensure_ascii=False)
SAVE_IN_SLOT = "Menu\nSave the game\nSlot {}\n"


def settings_file(home, content):
    path = home / ".config" / "escape-together" / "settings.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    return path


def saves(home):
    return home / ".local" / "share" / "escape-together" / "saves"


@pytest.mark.parametrize("content", [
    TEXT.encode(),
    TEXT.encode("utf-8-sig"),
    TEXT.replace("\n", "\r\n").encode(),
    TEXT.replace("\n", "\r\n").encode("utf-16"),
    ("\ufeff" + TEXT).encode("utf-16-be"),
    TEXT.encode("utf-16-le"),
    json.dumps(SETTINGS, sort_keys=True).encode(),
], ids=["clean", "mark", "crlf", "utf-16", "utf-16-be", "no-mark", "escapes"])
def test_settings_read_the_same_and_keep_unknown_keys(tmp_path, content):
    path = settings_file(tmp_path, content)
    said = play(tmp_path, "Settings\nLess motion\n")
    assert "Your name: Zoë 🐈" in said and "Free nudges come: Early" in said
    stored = json.loads(path.read_text(encoding="utf-8"))
    assert (stored["name"], stored["later_key"], stored["reduce_motion"]) == ("Zoë 🐈", [1], True)


@pytest.mark.parametrize("content, problem", [
    (b'{\r\n"name": "Ada"\r\n"server": ""\r\n}', "line 3: this is not JSON"),
    (b'{\n"name": "Ada",\n\n"reduce_motion": "yes"}', "line 4: this should be true or false"),
    (b'{\n"hint_preference": "often"}', "line 2: this should be \"when_stuck\""),
    (b'{\n"name": "Zo\xeb"}', "line 2: That text is not UTF-8"),
    (b'{"version": 2}', "line 1: it is for a newer EscapeTogether"),
    (b"[]", "line 1: it should hold one object"),
    (b" " * 70000, "cannot be read: File too large"),
], ids=["comma", "flag", "choice", "latin-1", "newer", "array", "huge"])
def test_a_mistake_in_the_settings_is_named_and_the_file_is_kept(tmp_path, content, problem):
    path = settings_file(tmp_path, content)
    said = play(tmp_path, "set Your name to Ada\nSettings\nLess motion\n")
    assert problem in said.split("Nothing here")[0]
    assert path.read_bytes() == content


def test_a_name_from_a_flag_is_not_stored(tmp_path):
    path = settings_file(tmp_path, TEXT.encode())
    play(tmp_path, "Settings\nLess motion\n", "--name", "Guest")
    assert json.loads(path.read_text(encoding="utf-8"))["name"] == "Zoë 🐈"


def test_a_save_goes_on_where_it_stopped(tmp_path):
    play(tmp_path, "set dial 1 to 6\n" + SAVE_IN_SLOT.format(2), "--puzzle", "trunk_lock",
         "--name", "Ada")
    said = play(tmp_path, "Load a saved game\nSlot 2\nGo on with the bot\n", "--name", "Ada")
    assert "Slot 2: Ada and Bot: The Trunk Lock" in said
    assert "Dial 1, at 6" in said


def test_saving_over_a_game_asks_first(tmp_path):
    flags = ("--puzzle", "trunk_lock", "--name", "Ada")
    play(tmp_path, SAVE_IN_SLOT.format(1), *flags)
    first = (saves(tmp_path) / "slot-1.save").read_bytes()
    play(tmp_path, "set dial 1 to 6\n" + SAVE_IN_SLOT.format(1) + "No\n", *flags)
    assert (saves(tmp_path) / "slot-1.save").read_bytes() == first
    play(tmp_path, "set dial 1 to 6\n" + SAVE_IN_SLOT.format(1) + "Yes\n", *flags)
    assert (saves(tmp_path) / "slot-1.save").read_bytes() != first


def test_leaving_a_story_autosaves_and_leaving_a_practice_does_not(tmp_path):
    play(tmp_path, "photograph album\nwait Frame 9\n", "--alone", "--name", "Ada")
    story = (saves(tmp_path) / "autosave.save").read_bytes()
    play(tmp_path, "set dial 1 to 6\n", "--puzzle", "trunk_lock")
    play(tmp_path, "", "--alone")
    assert (saves(tmp_path) / "autosave.save").read_bytes() == story


def test_a_lull_online_brings_the_autosave_forward(tmp_path):
    """The autosave's own turn does not come twice while `until` waits."""
    autosave = saves(tmp_path / "ben") / "autosave.save"
    versions = set()

    def is_saved_again_after_a_move():
        if autosave.exists():
            if not versions:
                ada.say("wait A cat", "put the cat in frame 8")
            versions.add(autosave.read_bytes())
        return len(versions) > 1

    with Server(tmp_path) as server, Conversation(
            tmp_path / "ada", "--server", server.url, "--create", "--name", "Ada") as ada:
        code = ada.hear(r"/join/(\w+)")[1]
        with Conversation(tmp_path / "ben", "--server", server.url, "--join", code,
                          "--name", "Ben") as ben:
            for player in (ada, ben):
                player.say("wait I am ready", "I am ready", "wait photograph album",
                           "photograph album")
            until(is_saved_again_after_a_move)


@pytest.mark.parametrize("damage, cause", [
    (lambda save: save[:-20], "It is cut short"),
    (lambda save: save[:40] + bytes([save[40] ^ 1]) + save[41:], "damaged or altered"),
    (lambda save: b"PK\3\4" + save, "not this kind of EscapeTogether file"),
    (lambda save: save * 1000, "File too large"),
], ids=["truncated", "altered", "foreign", "huge"])
def test_a_damaged_save_is_named_and_kept_and_other_slots_open(tmp_path, damage, cause):
    flags = ("--puzzle", "trunk_lock", "--name", "Ada")
    play(tmp_path, SAVE_IN_SLOT.format(1) + SAVE_IN_SLOT.format(2), *flags)
    path = saves(tmp_path) / "slot-1.save"
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)

    said = play(tmp_path, "Load a saved game\nSlot 2\nGo on with the bot\n" +
                SAVE_IN_SLOT.format(1), "--name", "Ada")
    assert "saves/slot-1.save cannot be opened" in said and cause in said
    assert "Saved in slot 1" in said
    assert (saves(tmp_path) / "slot-1.save.kept-1").read_bytes() == damaged
