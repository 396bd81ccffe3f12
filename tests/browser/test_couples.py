"""A couple's own evening in a browser: their profile, photos and song, and what is counted."""

import io
import json
import random
import re

import pytest
from PIL import Image
from selenium.webdriver.common.keys import Keys

from support import rooms
from support.hands import Finger, Keyboard, Mouse, path
from support.page import BLOCK_STORAGE, DESKTOP, NARROWEST
from support.page_ours import (FORGET_FILES, choose_files, files_of, is_upright, pixels_of,
                               profile_of, see_scenes, write_sideways)
from support.scenes import SCENES, write_scene
from support.server import until
from support.songs import ID3_TAG, song_of
from support.walkthrough import attic

SUNSET, TATRAS, LISBON, POPPIES, LAKE = SCENES
NO_FILE_YET = r"/api/media\S+ - Failed to load resource.* 404"
# Notes the length of each loop that is begun.
LISTEN = """
window.loopSeconds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  if (this.loop) loopSeconds.push(Math.round(this.buffer.duration));
  start.apply(this, given);
};"""


@pytest.fixture
def seat(seat, server):
    """A browser outlasts a test, and would have the last one's files."""
    def seat_afresh(*given, path="/", **settings):
        player = seat(*given, path=None, **settings)
        player.driver.execute_script(f"return {FORGET_FILES}")
        player.expect_fault(NO_FILE_YET)
        if path is not None:
            player.visit(server.url + path)
        return player

    return seat_afresh


def begin(player):
    player.choose("Host a game")
    player.choose("Make it yours")


def give_names(player, partner="Ben"):
    begin(player)
    player.write("Your partner's name", partner)
    player.choose("Next")
    player.see("Your photos")


def skip_the_rest(player):
    for name in ("Skip the rest", "Looks lovely", "Back"):
        player.choose(name)


def make_it_theirs(player, *photos, partner="Ben"):
    """From the title page, and back to it."""
    give_names(player, partner)
    if photos:
        choose_files(player, "Add a photo", *photos)
        player.see(f"{len(photos)} of 5")
    skip_the_rest(player)


def join(player, link):
    player.visit(link)
    player.choose("Join")


def mend_photos(explorer, analyst):
    analyst.see(*attic.PICTURES)
    captions = analyst.words()
    for caption, picture in attic.PICTURES.items():
        frame = re.search(rf"(\d)\. {caption}", captions)[1]
        explorer.drag(picture, f"Frame {frame}")
        analyst.choose(f"Frame {frame}: A picture is in")


def go_to_the_ending(*players):
    for player in players:
        player.see("Solved in")
        player.choose("Continue")
    for player in players:
        player.see("Together We Found It")


def test_their_photos_reach_the_partner_in_the_attic_and_at_the_ending(seat, tmp_path):
    al = seat(Mouse, DESKTOP, name="<b>Al</b>")
    ben = seat(Finger, name="Ben", path=None)
    ours = [SUNSET, TATRAS, POPPIES]
    give_names(al)
    choose_files(al, "Add a photo", write_sideways(SUNSET, tmp_path),
                 write_scene(TATRAS, tmp_path), write_scene(POPPIES, tmp_path))
    al.see("3 of 5")
    al.write("Caption 1", "<i>Us</i>")
    skip_the_rest(al)

    join(ben, rooms.host(al, "torn_photos"))
    see_scenes(ben, ours, ".montage")
    rooms.start(al, ben)
    see_scenes(al, ours, ".square")
    see_scenes(ben, [], ".square")
    mend_photos(al, ben)
    ben.see("Solved in")
    see_scenes(ben, ours, ".square")

    go_to_the_ending(al, ben)
    for player in (al, ben):
        see_scenes(player, ours, ".montage")
        player.see("<b>Al</b> and Ben", "<i>Us</i>")
        assert player.read("all('b, i').length + document.getAnimations().length") == 0
    assert is_upright(pixels_of(ben, "[data-node='snapshot.1'] .pane img"), SUNSET, tmp_path)


def test_the_profile_outlasts_a_reload_and_is_exported_and_deleted(ada, tmp_path):
    make_it_theirs(ada, write_sideways(LAKE, tmp_path))
    ada.reload()
    ada.choose("The two of you")
    ada.see("For Ada and Ben")
    see_scenes(ada, [LAKE], ".montage")
    (name, jpeg), = files_of(ada).items()
    assert Image.open(io.BytesIO(jpeg)).size == (800, 600)
    assert b"Exif" not in jpeg and b"A private make" not in jpeg

    downloaded = ada.catch_downloads(tmp_path)
    ada.choose("Export")
    exported = json.loads(downloaded("profile.json").read_text())
    assert exported == profile_of(ada)
    assert exported["names"] == {"player_a": "Ada", "player_b": "Ben"}
    assert exported["uploaded_photos"] == [{"id": name}]

    ada.choose("Delete")
    ada.choose("Yes")
    ada.see("are deleted")
    assert (ada.stored("profile"), files_of(ada)) == (None, {})
    ada.choose("Host a game")
    ada.see("Make it yours")


def test_nothing_is_counted_until_the_player_opts_in(ada, server):
    def beacons():
        return ada.read("performance.getEntriesByName(given[0]).length",
                        f"{server.url}/api/analytics")

    def fail_to_join():
        ada.choose("Join a game")
        ada.enter("Code or link", "XM4K")
        ada.see("No room has that code")
        ada.choose("Back")

    def flip_the_switch():
        for name in ("Settings", "Share anonymous counts", "Back"):
            ada.choose(name)

    ada.expect_fault("404")
    fail_to_join()
    assert (beacons(), ada.stored("counts")) == (0, None)
    flip_the_switch()
    ada.reload()
    fail_to_join()
    until(lambda: server.metric("escape_reported_failures_total") == 1 and beacons() == 1)
    flip_the_switch()
    fail_to_join()
    assert (beacons(), server.metric("escape_reported_failures_total")) == (1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("hands, size", [(Mouse, DESKTOP), (Finger, NARROWEST),
                                         (Keyboard, DESKTOP)], ids=["mouse", "phone", "keys"])
def test_every_step_keeps_its_answers_and_passes_the_audit(seat, tmp_path, hands, size):
    ada = seat(hands, size, name="Zoë")
    ada.audit_screens()
    (tmp_path / "song.mp3").write_bytes(ID3_TAG + song_of(440) + b"TAG".ljust(128))
    begin(ada)
    ada.write("Your partner's name", "李明")
    ada.choose("Tonight is for: No reason")
    ada.write("Since", "2019")
    ada.look("names")
    ada.press(Keys.ENTER)
    choose_files(ada, "Add a photo", *[write_scene(caption, tmp_path) for caption in SCENES])
    ada.see("5 of 5")
    ada.write("Caption 1", "One")
    ada.press(Keys.ENTER, *"Two", Keys.TAB, *"Three and more")
    ada.look("photos")
    ada.choose("Remove photo 2")
    ada.see("4 of 5")
    ada.choose("Next")
    ada.write("A place", "Lisbon")
    ada.press(Keys.ENTER, *"The last tram", Keys.ESCAPE)
    ada.choose("Next")
    choose_files(ada, "Add your song", tmp_path / "song.mp3")
    ada.see("Remove your song")
    ada.look("words")
    ada.choose("Next")
    ada.choose("We would like: Puzzles")
    ada.look("style")
    for name, words in [("Next", "Your evening"), ("Advice from an AI model", "It is never sent"),
                        ("No, thank you", "Looks lovely"), ("Looks lovely", "Host a game"),
                        ("For Zoë and 李明", "Your next evening"), ("Our evenings", "None yet")]:
        ada.choose(name)
        ada.see(words)
        ada.look(name)

    profile = profile_of(ada)
    assert profile["names"] == {"player_a": "Zoë", "player_b": "李明"}
    assert [profile[key] for key in ("milestone", "milestone_date", "place", "memory")] == [
        "first_date", "2019", "Lisbon", "The last tram"]
    assert [photo.get("caption") for photo in profile["uploaded_photos"]] == [
        "One", "Three and more", None, None]
    assert profile["play_style"]["challenge_preference"] == "relaxed"
    assert files_of(ada)[profile["song"]] == song_of(440)


@pytest.mark.slow
def test_dropped_files_are_made_to_fit_or_refused_by_name(ada, tmp_path):
    grain = Image.frombytes("RGB", (1800, 1800), random.Random(1).randbytes(3 * 1800 ** 2))
    grain.save(tmp_path / "grain.png", compress_level=0)
    (tmp_path / "notes.jpg").write_text("Milk, eggs")
    give_names(ada)
    ada.drop_files(tmp_path / "notes.jpg", tmp_path / "grain.png")
    ada.see("notes.jpg is not a picture", "1 of 5")
    (name, jpeg), = files_of(ada).items()
    assert len(jpeg) <= 512_000 and 800 < Image.open(io.BytesIO(jpeg)).width <= 1600
    hashed = 0xcbf29ce484222325
    for byte in jpeg:
        hashed = (hashed ^ byte) * 0x100000001b3 % 2 ** 64
    assert name == f"{hashed:016x}"

    scenes = [write_scene(caption, tmp_path) for caption in SCENES]
    ada.drop_files(scenes[0], *scenes)
    ada.see("You have that photo already", "5 of 5", "One photo was left out, as five are the most")

    ada.choose("Next")
    (tmp_path / "opera.mp3").write_bytes(song_of(440).ljust(8_000_001, b"\1"))
    for file, cause in [(scenes[0], "is not an MP3"), (tmp_path / "opera.mp3", "is too large")]:
        ada.drop_files(file)
        ada.see(f"{file.name} {cause}", "Add your song")


@pytest.mark.slow
def test_a_guest_adds_photos_in_the_lobby_and_each_is_asked_for_a_caption(ada, phone, tmp_path):
    make_it_theirs(ada)
    join(phone, rooms.host(ada))
    phone.audit_screens()
    choose_files(phone, "Add a photo", *[write_scene(caption, tmp_path)
                                         for caption in (LAKE, SUNSET, LISBON)])
    see_scenes(phone, [LAKE], ".dialog .snapshot")
    phone.look("caption")
    phone.enter("Caption", "You & me + 100%")
    see_scenes(phone, [SUNSET], ".dialog .snapshot")
    phone.choose("Back")
    see_scenes(phone, [LISBON], ".dialog .snapshot")
    phone.choose("Add it")
    see_scenes(ada, [LAKE, LISBON], ".montage")
    ada.see("You & me + 100%")
    phone.look("lobby")


@pytest.mark.slow
def test_a_game_with_the_bot_has_their_photos_and_so_has_a_room_from_its_save(seat, tmp_path):
    ada = seat(Mouse, DESKTOP, name="Ada")
    make_it_theirs(ada, write_scene(POPPIES, tmp_path))
    rooms.play_alone(ada, "torn_photos")
    ada.reload()
    see_scenes(ada, [POPPIES], ".square")
    torn = ada.middle_of(".figure .print")
    with ada.pressing(torn, *path(torn, (torn[0], torn[1] - 200))):
        see_scenes(ada, [POPPIES], ".ghost")

    for name in ("Menu", "Save the game", "Slot 1", "Menu", "Leave the game", "Load a saved game",
                 "Slot 1", "Go on with my partner", "Far apart", "Open a room anyway"):
        ada.choose(name)
    ben = seat(Finger, name="Ben", path=None)
    join(ben, ada.text_of("app.link"))
    ben.see("Analyst")
    mend_photos(ada, ben)
    see_scenes(ben, [POPPIES], ".square")


@pytest.mark.slow
def test_an_upload_that_was_cut_off_goes_on_after_a_reload(ada, phone, tmp_path):
    make_it_theirs(ada, write_scene(LISBON, tmp_path))
    ada.devtools("Network.enable")
    ada.devtools("Network.setBlockedURLs", urls=["*/api/media*"])
    try:
        join(phone, rooms.host(ada))
        phone.see("Photo 1")
        until(lambda: phone.read("performance.getEntries().some(({name}) => /media/.test(name))"))
        see_scenes(phone, [], ".montage")
        ada.visit("about:blank", opens=False)
    finally:
        ada.devtools("Network.setBlockedURLs", urls=[])
    ada.driver.back()
    ada.arrive()
    see_scenes(phone, [LISBON], ".montage")


@pytest.mark.slow
def test_their_song_takes_the_musics_place_at_the_ending(seat, server, tmp_path):
    ada = seat(Mouse, DESKTOP, name="Ada")
    ben = seat(Finger, name="Ben", path=None, music_volume=8, reduce_motion=0)
    ben.run_first(LISTEN)
    (tmp_path / "song.mp3").write_bytes(song_of(440, seconds=3))
    make_it_theirs(ada, write_scene(SUNSET, tmp_path))
    ada.choose("The two of you")
    ada.choose("Words and song")
    choose_files(ada, "Add your song", tmp_path / "song.mp3")
    ada.see("Remove your song")
    ada.choose("Done")
    ada.choose("Back")
    join(ben, rooms.host(ada, "torn_photos"))
    rooms.start(ada, ben)
    ben.until("loopSeconds.length > 0")
    assert 3 not in ben.read("loopSeconds")
    mend_photos(ada, ben)
    go_to_the_ending(ada, ben)
    ben.until("loopSeconds[loopSeconds.length - 1] === 3")
    assert ben.read("one('.peg').getAnimations().length") > 0
    ada.audit_screens()
    ada.resize(*NARROWEST)
    ada.until("document.documentElement.dataset.layout === 'upright'")
    ada.look("ending")


@pytest.mark.slow
def test_a_solved_puzzle_is_learnt_from_by_the_host_alone(desktop, phone):
    make_it_theirs(desktop)
    make_it_theirs(phone, partner="Cy")
    join(phone, rooms.host(desktop))
    rooms.start(desktop, phone)
    attic.torn_photos(desktop, phone)
    evening, = until(lambda: profile_of(desktop).get("session_history"))
    assert evening["total_time"] > 0
    assert "session_history" not in profile_of(phone)


@pytest.mark.slow
@pytest.mark.parametrize("stored, cause", [
    ("{", "It is not a JSON object"), ('{"version": 2}', "It is from a newer version"),
    ('{"version": 1, "milestone": "soon"}', 'Its "milestone" has a value')])
def test_a_profile_that_cannot_be_read_is_never_lost(ada, stored, cause):
    ada.store("profile", stored)
    ada.reload()
    ada.see("Your profile cannot be read", cause)
    assert ada.stored("profile") == stored
    make_it_theirs(ada)
    assert profile_of(ada)["names"]["player_b"] == "Ben"
    assert ada.read("Object.keys(localStorage).filter((key) => /profile.kept/.test(key))"
                    ".map((key) => localStorage[key])") == [stored]


@pytest.mark.slow
def test_with_storage_blocked_the_evening_is_still_theirs(seat, server, tmp_path):
    ada = seat(path=None)
    ada.run_first(BLOCK_STORAGE.replace('"localStorage"', '"localStorage", "indexedDB"'))
    ada.visit(server.url)
    ada.enter("Your name", "Ada")
    make_it_theirs(ada, write_scene(TATRAS, tmp_path))
    ada.see("storage is")
    ben = seat(Finger, name="Ben", path=None)
    join(ben, rooms.host(ada))
    see_scenes(ben, [TATRAS], ".montage")


@pytest.mark.slow
def test_control_shift_d_opens_the_rooms_monitor(ada, server):
    def press_the_keys():
        keys = [Keys.CONTROL, Keys.SHIFT, "D"]
        ada.strike(*[("keyDown", key) for key in keys], *[("keyUp", key) for key in keys])

    press_the_keys()
    ada.see("is for a room on a server")
    code = re.search(r"/join/(\w+)", rooms.host(ada))[1]
    ada.expect_fault("ai-monitor")
    first = ada.driver.current_window_handle
    press_the_keys()
    second, = until(lambda: set(ada.driver.window_handles) - {first})
    ada.driver.switch_to.window(second)
    try:
        until(lambda: ada.driver.current_url == f"{server.url}/debug/ai-monitor#room={code}")
    finally:
        ada.driver.close()
        ada.driver.switch_to.window(first)
