"""An evening made for one couple: onboarding, their files in a room, and what is learnt of it."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

from support.hands import TerminalHands
from support.photos import QUARTERS, are_alike, exif, quartered, quarters_of
from support.plain import Conversation, play
from support.server import Server, until
from support.terminal import Terminal
from support.walkthrough import attic, steps

TUNE = (Path(__file__).parents[2] / "frontends/assets/sound/rendered/achievement.mp3").read_bytes()
TO_THE_PHOTOS = "Host a game\nMake it yours\nset partner's name to Ben\nNext\n"


def data_of(home):
    return home / ".local/share/escape-together"


def profile_of(home):
    return json.loads((data_of(home) / "profile.json").read_text())


def media_of(home):
    return {path.name for path in data_of(home).glob("media/" + "?" * 16 + ".???")}


def onboard(home, script):
    return play(home, TO_THE_PHOTOS + script, "--name", "Ada")


def write_photos(home, *names):
    home.mkdir(exist_ok=True)
    for index, name in enumerate(names):
        quartered((300 + index, 200)).save(home / name)


def answer(player, *texts):
    for text in texts:
        player.type(text)
        player.press("Enter")


def test_a_pair_onboard_by_keyboard_and_either_adds_a_photo_in_the_lobby(fresh_server, tmp_path):
    write_photos(tmp_path / "ada", "paris.jpg")
    (tmp_path / "ada/ours.mp3").write_bytes(TUNE)
    write_photos(tmp_path / "ben", "unused.png", "lisbon.png")
    with Terminal(tmp_path / "ada", "--server", fresh_server.url, "--name", "Ada") as ada:
        ada.choose("Host a game")
        ada.choose("Make it yours")
        answer(ada, "李明")
        ada.press("Left", "Left", "Down")
        answer(ada, "2019", "", "", "paris.jpg", "Paris <3")
        ada.see("Your photos: 1 of 5", "▀")
        ada.choose("Next")
        answer(ada, "The ferry", "We missed it", "Mind the goose", "always", "", "ours.mp3")
        ada.see("Remove your song")
        ada.press("Enter", "Down", "Right")
        ada.choose("Next")
        ada.see("Challenge: gentle", "your names, date, photo, place, memory, joke, word,", "song")
        ada.choose("Looks lovely")
        ada.choose("Anywhere that can reach")

        link = ada.match(r"--join (\S+)")[1]
        with Terminal(tmp_path / "ben", "--join", link, "--name", "李明") as ben:
            ben.see("For Ada and 李明, together since 2019, and now", "▀")
            ben.choose("Add a photo")
            answer(ben, "lisbon.png", "Lisbon & us", "")
            ada.see("is here")
            ada.go_to("Add a photo")
            ada.see("Paris <3 · Lisbon & us")
            until(lambda: media_of(ben.home) < media_of(ada.home))
            assert len(media_of(ben.home)) == 2
    assert profile_of(ada.home)["use_model"] is False
    assert not (data_of(ben.home) / "profile.json").exists()


def test_a_photo_is_upright_small_and_bare(tmp_path):
    quartered((2000, 300)).rotate(180).save(tmp_path / "turned.JPG", "JPEG", exif=exif(8))
    Image.effect_noise((1300, 1300), 120).save(tmp_path / "noise.png", compress_level=0)
    onboard(tmp_path, "photo ~/turned.JPG\nphoto ~/noise.png\n")
    turned, noise = (data_of(tmp_path) / f"media/{photo['id']}.jpg"
                     for photo in profile_of(tmp_path)["uploaded_photos"])
    assert Image.open(turned).size == (240, 1600)
    assert are_alike(quarters_of(Image.open(turned)), [QUARTERS[index] for index in (2, 0, 3, 1)])
    assert b"private" not in turned.read_bytes()
    assert 100_000 < noise.stat().st_size <= 512_000


def test_a_song_loses_its_tags_and_what_is_no_song_is_refused_by_name(tmp_path):
    (tmp_path / "plain.mp3").write_bytes(TUNE)
    (tmp_path / "tagged.MP3").write_bytes(
        b"ID3\4\0\0\0\0\1\0" + b"private".ljust(128) + TUNE + b"TAGprivate".ljust(128))
    (tmp_path / "ours.m4a").write_bytes(b"\0\0\0\x18ftypM4A " + bytes(400))
    (tmp_path / "tag.mp3").write_bytes(b"ID3\4\0\0\x7f\x7f\x7f\x7f")
    (tmp_path / "long.mp3").write_bytes(b"\xff\xfb".ljust(8_000_001))
    os.mkfifo(tmp_path / "pipe")
    causes = {"ours.m4a": "It is not an MP3. Save a copy as one.",
              "tag.mp3": "It is not an MP3. Save a copy as one.",
              "long.mp3": "It is larger than 8 MB.",
              "pipe": "It is a folder or a device.",
              "absent.mp3": "No such file or directory."}
    said = onboard(tmp_path, "Next\n" + "".join(
        f"song ~/{name}\n" for name in ["plain.mp3", "tagged.MP3", *causes]))
    assert said.splitlines()[-len(causes):] == [f"{name} cannot be used. {cause}"
                                                for name, cause in causes.items()]
    assert media_of(tmp_path) == {profile_of(tmp_path)["song"] + ".mp3"}


def test_a_loaded_game_brings_its_photos_to_another_server(fresh_server, tmp_path):
    ada, ben = tmp_path / "ada", tmp_path / "ben"
    write_photos(ada, "paris.jpg")
    onboard(ada, "photo ~/paris.jpg\n")
    with Conversation(ada, "--name", "Ada", "--server", fresh_server.url, "--create") as host:
        host.say("wait Room code", "back", "Save the game", "Slot 1")
        host.hear("Saved in slot 1")
    (data_of(ada) / "profile.json").unlink()
    with Server(ada) as other, \
            Conversation(ada, "--name", "Ada", "--server", other.url) as host:
        host.say("Load a saved game", "Slot 1", "Go on with my partner", "Anywhere")
        with Conversation(ben, "--name", "Ben", "--join", host.hear(r"--join (\S+)")[1]):
            until(lambda: media_of(ben))
    assert media_of(ben) == media_of(ada)


def test_counts_wait_for_consent_and_a_room_and_go_with_the_consent(fresh_server, tmp_path):
    stored = data_of(tmp_path) / "analytics.json"
    begin = "Try it alone\nBegin\n"
    play(tmp_path, begin, "--name", "Ada")
    assert not stored.exists()

    play(tmp_path, "Share anonymous counts\nset Your name to Ada\n" + begin)
    assert json.loads(stored.read_text())["unsent"]["rooms_started"] == 1
    with Conversation(tmp_path, "--server", fresh_server.url, "--create"):
        until(lambda: json.loads(stored.read_text())["unsent"]["rooms_started"] == 0)
    assert json.loads(stored.read_text())["totals"]["rooms_started"] == 1
    assert json.loads(stored.read_text())["totals"]["disconnects"] == 0
    assert fresh_server.metric("escape_reported_rooms_started_total") == 1

    play(tmp_path, "Settings\nShare anonymous counts\n")
    assert not stored.exists()


@pytest.mark.slow
def test_the_host_keeps_the_evening_and_the_ending_shows_their_photos(fresh_server, tmp_path):
    write_photos(tmp_path / "ada", "paris.jpg")
    onboard(tmp_path / "ada", "photo ~/paris.jpg\nset Caption 1 to Paris\n")
    hosting = ("--server", fresh_server.url, "--name", "Ada", "--create")

    def join(host):
        return TerminalHands(tmp_path / "ben", "--name", "Ben",
                             "--join", host.match(r"--join (\S+)")[1])

    with TerminalHands(tmp_path / "ada", *hosting) as ada, join(ada) as ben:
        steps.leave_the_lobby(ada, ben)
        attic.torn_photos(ada, ben)
        [evening] = until(lambda: profile_of(ada.home).get("session_history"))
        assert evening["rooms_completed"] == 0 and evening["date"] > 0

    with TerminalHands(tmp_path / "ada", *hosting, "--puzzle", "trunk_lock") as ada, \
            join(ada) as ben:
        steps.leave_the_lobby(ada, ben)
        for number, value in enumerate([4, 7, 2, 9], start=1):
            (ada if number % 2 else ben).turn(number, value)
            ben.see_dial(number, value)
        ben.choose("Pull the latch")
        steps.go_on(ada, ben)
        ben.see("Together We Found It", "▀", "Paris", "Ada and Ben", "who needed no reason")
    assert profile_of(ada.home)["session_history"] == [evening]
