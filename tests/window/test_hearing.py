"""What is really played, as SDL's disk driver writes it down."""

import numpy
import pytest

from support.server import until
from support.window import middle_of
from support.window_hands import WindowMouse

SECOND = 2 * 44100  # samples
AUDIBLE = 300  # of 32,767


class Listener(WindowMouse):
    def samples(self):
        path = self.client.home / "sound.raw"
        data = path.read_bytes() if path.exists() else b""
        return numpy.frombuffer(data, numpy.int16, len(data) // 2).astype(int)

    def loudest(self):
        return abs(self.samples()).max(initial=0)

    def listen_for_a_second(self):
        start = len(self.samples())
        until(lambda: len(self.samples()) > start + SECOND)


@pytest.fixture
def listen(launch, tmp_path):
    def start(*flags, home="ada", **settings):
        path = tmp_path / home / "sound.raw"
        client = launch(*flags, home=home, settings=settings,
                        environment={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": path})
        client.expected_errors = ("CRITICAL: You are using the SDL disk i/o audio driver!\n"
                                  f"CRITICAL:  Writing to file [{path}].\n")
        return Listener(client)

    return start


def test_nothing_is_heard_until_a_slider_is_raised(listen):
    ada = listen()
    ada.choose("Settings")
    ada.listen_for_a_second()
    assert ada.loudest() == 0

    slider = ada.bring_into_sight("Sound effects")[1]
    x, y = middle_of(slider)
    ada.tap((x, y))
    assert ada.target("Sound effects")["value"] == 5
    ada.slide((x, y), (x + slider["width"], y - 60))
    assert ada.target("Sound effects")["value"] == 10

    def is_a_press_heard():
        """One that comes while its recording is still being read may be let go."""
        ada.choose("Free nudges come: next")
        return ada.loudest() > AUDIBLE

    until(is_a_press_heard)


def test_the_host_has_the_music_and_a_guest_in_the_same_room_does_not(fresh_server, listen):
    ada = listen("--server", fresh_server.url, "--create", music_volume=8)
    link = ada.match(r"http://\S+/join/\w+")[0]
    ben = listen("--join", f"{link}?near", "--name", "Ben", home="ben", music_volume=8,
                 ambience_volume=8)
    ben.see("Ada is here")
    until(lambda: ada.loudest() > AUDIBLE)
    ben.listen_for_a_second()
    assert ben.loudest() == 0
