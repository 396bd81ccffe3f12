"""Onboarding, and the pair's own photos wherever they turn up, by their pixels."""

import numpy
import pytest
from couple import keep_profile, mend_the_music_box, mend_the_photographs, profile_in, torn_pieces

from support.client import SMALL, WIDE
from support.layout import audit
from support.scenes import SCENES, marks_of, scenes_in, write_scene
from support.server import until
from support.songs import song_of
from support.walkthrough.steps import end, go_on
from support.window import middle_of
from support.window_hands import WindowKeys, WindowMouse, WindowPad

CAPTIONS = list(SCENES)
LARGEST_WORDS = {"text_size": "large", "dyslexic_font": True}


def see_scenes(player, captions, area=None):
    player.see_pixels(area, lambda pixels: scenes_in(pixels) == captions)


def begin_onboarding(player):
    for step in ("Play on this computer", "Make it yours"):
        player.choose(step)
    player.see("The two of you")


def test_photos_from_onboarding_are_torn_up_in_the_attic_and_hung_at_the_end(launch, two_windows,
                                                                             tmp_path):
    chosen, dropped = CAPTIONS[:2]
    ada = WindowMouse(launch(has_gadgets=True), on_look=audit)
    begin_onboarding(ada)
    ada.choose("app.ours.next")
    photo = write_scene(chosen, tmp_path / "ada/Pictures")
    ada.choose("Add a photo")
    ada.choose(photo.name)
    ada.write("Caption 1", chosen)
    ada.client.work_gadget(1, f"drop {write_scene(dropped, tmp_path)}")
    ada.write("Caption 2", dropped)
    see_scenes(ada, [chosen, dropped])
    ada.look("photos")
    ada.choose("Skip the rest")
    ada.client.stop()

    ada, ben = two_windows("torn_photos")
    pieces = torn_pieces(ada)
    shown = [scenes_in(ada.pixels(piece)) for piece in pieces]
    assert sorted(shown) == [[chosen], [dropped]]
    see_scenes(ben, [])
    frame = ada.target("Frame 5", is_usable=False)
    with ada.holding(middle_of(pieces[0])):
        ada.move(middle_of(frame))
        see_scenes(ada, shown[0], frame)
        ada.move(middle_of(pieces[0]))

    mend_the_photographs(ada, ben)
    go_on(ada, ben)
    end(ada, ben, solved_count=1)
    for player in (ada, ben):
        player.see(chosen, dropped, "Ada and Ben", "who needed no reason")
        see_scenes(player, [chosen, dropped])


def test_enter_tab_and_escape_all_keep_what_was_typed(launch, tmp_path):
    ada = WindowKeys(launch())
    begin_onboarding(ada)
    ada.enter("Your partner's name", "李明")
    assert ada.focus()["label"].startswith("Tonight is for")
    ada.enter("Since", "2019")
    ada.choose("app.ours.next")
    ada.enter("A place", "The ferry")
    ada.type("We missed it")
    ada.press("Tab")
    assert profile_in(tmp_path / "ada")["memory"] == "We missed it"
    ada.write("A place", "x")
    ada.press("BackSpace")
    ada.write("A joke", "Mind the goose")
    ada.press("Escape")
    ada.see("Your photos")
    profile = profile_in(tmp_path / "ada")
    assert profile["names"] == {"player_a": "Ada", "player_b": "李明"}
    assert [profile.get(key, "") for key in ("milestone_date", "place", "memory", "joke")] == [
        "2019", "", "We missed it", "Mind the goose"]


@pytest.mark.slow
def test_a_button_is_not_moved_from_under_a_press_by_what_was_typed(launch):
    ada = WindowMouse(launch(size=WIDE, settings={"partner": None}))
    begin_onboarding(ada)
    ada.choose("app.ours.next")
    ada.see("Give both of your names")
    ada.write("Your partner's name", "Ben")
    _, button = ada.bring_into_sight("app.ours.next")
    with ada.holding(middle_of(button)):
        assert ada.bring_into_sight("app.ours.next")[1]["y"] == button["y"]
    ada.see("Your photos")


@pytest.mark.slow
@pytest.mark.parametrize("hands, size, settings", [
    (WindowMouse, SMALL, LARGEST_WORDS), (WindowKeys, WIDE, {}), (WindowPad, SMALL, {})])
def test_every_page_can_be_used_by(hands, size, settings, launch, tmp_path):
    home = tmp_path / "ada"
    photos = [write_scene(caption, home / "Pictures/Holidays") for caption in CAPTIONS]
    (home / "Music").mkdir()
    (home / "Music/Ours.MP3").write_bytes(song_of(440))
    (home / "Music/Theirs.m4a").write_bytes(b"\0\0\0\x20ftypM4A ")
    ada = hands(launch(size=size, settings=settings, has_gadgets=True), on_look=audit)
    if hands is WindowPad:
        ada.plug_in()

    def go_to(name, title):
        ada.choose(name)
        ada.see(title)
        ada.look(title)

    begin_onboarding(ada)
    ada.look("names")
    go_to("app.ours.next", "Your photos")
    for number, photo in enumerate(photos, start=1):
        go_to("app.ours.photo", "Choose a photo")
        if number == 1:
            ada.choose("Holidays")
        go_to(photo.name, f"{number} of 5")
    ada.enter("Caption 3", "Rain")
    see_scenes(ada, CAPTIONS)
    go_to("Remove photo 2", "4 of 5")
    see_scenes(ada, CAPTIONS[:1] + CAPTIONS[2:])
    go_to("app.ours.next", "Your own words")
    go_to("Add your song", "Choose your song")
    go_to("Theirs.m4a", "It is not an MP3")
    go_to("Ours.MP3", "Remove your song")
    go_to("app.ours.next", "How you like to play")
    go_to("app.ours.next", "4 photos, song")
    go_to("app.ours.model", "It is never sent")
    ada.choose("No, thank you")
    go_to("Looks lovely", "For Ada and Ben")
    go_to("For Ada and Ben", "Your next evening")
    assert [photo.get("caption", "") for photo in profile_in(home)["uploaded_photos"]] == [
        "", "Rain", "", ""]
    go_to("Our evenings", "None yet")
    ada.choose("Back")
    go_to("How we play", "How you like to play")
    ada.choose("Done")
    go_to("Delete", "Forget your profile")


@pytest.mark.slow
def test_each_sees_the_others_photos_in_the_lobby(launch, fresh_server, tmp_path):
    keep_profile(tmp_path / "ada", CAPTIONS[:1])
    ada = WindowMouse(launch("--server", fresh_server.url, "--create"), on_look=audit)
    link = ada.match(r"http://\S+/join/\w+")[0]
    ben = WindowMouse(launch("--join", link, "--name", "Ben", home="ben", has_gadgets=True),
                      on_look=audit)
    see_scenes(ben, CAPTIONS[:1])

    ben.choose("Add a photo")
    ben.client.work_gadget(1, f"drop {write_scene(CAPTIONS[1], tmp_path)}")
    ben.see_no("Choose a photo")
    ben.look("caption")
    ben.see_pixels(None, lambda pixels: CAPTIONS[1] in scenes_in(pixels))
    ben.enter("Caption", "<b>Us</b> & 李明")
    for player in (ada, ben):
        player.see("<b>Us</b> & 李明")
        see_scenes(player, CAPTIONS[:2])
        player.look("lobby")


@pytest.mark.slow
def test_stock_art_stands_in_for_a_photo_that_is_missing_or_damaged(launch, tmp_path):
    def hang(home, spoil):
        photo, = keep_profile(tmp_path / home, CAPTIONS[:1])
        spoil(photo)
        ada = WindowMouse(launch(home=home))
        ada.choose("The two of you")
        ada.see(CAPTIONS[0])
        return ada, photo

    ada, photo = hang("ada", lambda photo: photo.unlink())
    beside_card = {"x": 0, "y": 60, "width": 360, "height": 300}
    stock = ada.pixels(beside_card)
    assert scenes_in(stock) == [] and stock.std(axis=(0, 1)).min() > 20
    write_scene(CAPTIONS[0], tmp_path).rename(photo)
    ada.press("Tab")
    see_scenes(ada, CAPTIONS[:1])

    ben, photo = hang("ben", lambda photo: photo.write_bytes(b"\xff\xd8 and no more"))
    ben.client.expected_errors = (
        f"escape-sdl: The game goes on without {photo}. It cannot be drawn.\n")
    ben.see("It cannot be drawn")
    ben.see_pixels(beside_card, lambda pixels: numpy.array_equal(pixels[40:], stock[40:]))


@pytest.mark.slow
@pytest.mark.parametrize("is_still", [False, True])
def test_the_prints_sway_at_the_end_unless_there_is_to_be_less_motion(is_still, two_windows,
                                                                      tmp_path):
    keep_profile(tmp_path / "ada", CAPTIONS[:1])
    ada, ben = two_windows("music_box", settings={"reduce_motion": is_still})
    mend_the_music_box(ada, ben)
    go_on(ada, ben)
    ada.see(CAPTIONS[0])
    see_scenes(ada, CAPTIONS[:1])

    def place_of_kite():
        return marks_of(CAPTIONS[0], ada.pixels()).nonzero()[1].mean()

    start = place_of_kite()
    if is_still:
        for _ in range(20):
            ada.press("Tab")
            assert place_of_kite() == start
    else:
        until(lambda: abs(place_of_kite() - start) > 0.5)


def test_ctrl_shift_d_opens_the_rooms_monitor(launch, fresh_server, tmp_path):
    opened = tmp_path / "opened"
    opener = tmp_path / "xdg-open"
    opener.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    opener.chmod(0o755)
    ada = WindowKeys(launch("--server", fresh_server.url, "--create",
                            environment={"PATH": tmp_path}))
    room = ada.match(r"/join/(\w+)")[1]
    ada.press("ctrl+shift+d")
    until(lambda: opened.exists() and opened.read_text())
    assert opened.read_text() == f"{fresh_server.url}/debug/ai-monitor#room={room}\n"
