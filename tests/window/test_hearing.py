"""What is really played, as SDL's disk driver writes it down."""

import numpy
import pytest
from couple import keep_profile, mend_the_music_box
from puzzler import Puzzler, at_the_table, store

from support.player import Player
from support.server import until
from support.songs import ID3_TAG, song_of
from support.walkthrough.steps import go_on
from support.window import middle_of
from support.window_hands import WindowMouse

SECOND = 2 * 44100  # samples
AUDIBLE = 300  # of 32,767
RATE = 48000
C5_HERTZ = 523.25
SONG_HERTZ = 2000


def strongest_hertz(samples):
    spectrum = abs(numpy.fft.rfft(samples * numpy.hanning(len(samples))))
    return spectrum.argmax() * RATE / len(samples)


def share_of_song(samples):
    """Of all the power, that which is at the song's note."""
    power = abs(numpy.fft.rfft(samples * numpy.hanning(len(samples)))) ** 2
    hertz = numpy.fft.rfftfreq(len(samples), 1 / RATE)
    return power[abs(hertz - SONG_HERTZ) < 30].sum() / max(power.sum(), 1)


class Listener(WindowMouse):
    def samples(self):
        path = self.client.home / "sound.raw"
        data = path.read_bytes() if path.exists() else b""
        return numpy.frombuffer(data, numpy.int16, len(data) // 2).astype(int)

    def sides(self):
        samples = self.samples()
        return samples[:len(samples) // 2 * 2].reshape(-1, 2).T

    def latest(self):
        """A quarter of a second, of each side."""
        return self.sides()[:, -RATE // 4:]

    def hears_music(self):
        left, _ = self.latest()
        return abs(left).max(initial=0) > AUDIBLE and share_of_song(left) < 0.01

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


def test_mute_all_silences_the_window_and_keeps_the_sliders(listen):
    ada = listen(mute=True, music_volume=8, ambience_volume=8, effects_volume=8)
    ada.choose("Settings")
    ada.listen_for_a_second()
    assert ada.loudest() == 0
    ada.choose("Mute all")
    until(ada.hears_music)


def test_with_no_sound_card_the_player_is_told_and_alsa_says_nothing(launch):
    ada = WindowMouse(launch(environment={"SDL_AUDIODRIVER": "alsa",
                                          "ALSA_CONFIG_PATH": "/dev/null"}))
    ada.see("There is no sound device")
    assert ada.client.errors() == ""


def test_the_host_has_the_music_and_a_guest_in_the_same_room_does_not(fresh_server, listen):
    ada = listen("--server", fresh_server.url, "--create", music_volume=8)
    link = ada.match(r"http://\S+/join/\w+")[0]
    ben = listen("--join", f"{link}?near", "--name", "Ben", home="ben", music_volume=8,
                 ambience_volume=8)
    ben.see("Ada is here")
    until(lambda: ada.loudest() > AUDIBLE)
    ben.listen_for_a_second()
    assert ben.loudest() == 0


def solve_the_music_box(listen, home, song):
    keep_profile(home, song=song)
    ada = listen("--local", "two-windows", "--puzzle", "music_box", music_volume=10)
    ben = WindowMouse(ada.client, 1)
    for player in (ada, ben):
        player.choose("Close")
    until(ada.hears_music)
    mend_the_music_box(ada, ben)
    ada.see("Your song is playing")
    return ada, ben


@pytest.mark.parametrize("rate, channels", [
    (44100, 2), *(pytest.param(*form, marks=pytest.mark.slow)
                  for form in [(48000, 2), (32000, 1), (22050, 2), (11025, 1)])])
def test_their_song_is_heard_in_place_of_the_music(rate, channels, listen, tmp_path):
    """It is as loud as a record is, and shorter than the fade, so it has to come round again."""
    song = ID3_TAG + song_of(SONG_HERTZ, rate, channels, seconds=1.5)
    ada, ben = solve_the_music_box(listen, tmp_path / "ada", song)
    until(lambda: min(map(share_of_song, ada.latest())) > 1 - 1e-5)
    go_on(ada, ben)
    ada.see("Together We Found It", "Your song is playing")
    ada.choose("Back to the menu")
    until(ada.hears_music)


@pytest.mark.slow
@pytest.mark.parametrize("kept_bytes", [0, 4, 2000])
def test_the_music_goes_on_in_place_of_a_broken_song(kept_bytes, listen, tmp_path):
    song = song_of(SONG_HERTZ)[:kept_bytes] + b"the rest is lost" * 1000
    ada, _ = solve_the_music_box(listen, tmp_path / "ada", song)
    news = "The game goes on without your song. It cannot be played."
    ada.client.expected_errors += f"escape-sdl: {news}\n"
    until(lambda: news in ada.client.errors())
    for _ in range(3):
        ada.listen_for_a_second()
    until(ada.hears_music)


def test_nooks_table_has_music(listen, escape, tmp_path):
    store(tmp_path / "ada", at_the_table(escape, 4))
    ada = listen("--nook", music_volume=8)
    until(lambda: ada.loudest() > AUDIBLE)


def test_a_chosen_piece_sounds_at_its_own_pitch_and_side(listen, escape, tmp_path):
    def hear(corner, piece, semitones):
        """Gives how far right the piece is, and how much louder it is on the right."""
        store(tmp_path / corner, at_the_table(escape, 4))
        ada = listen("--nook", home=corner, effects_volume=8)

        def is_it_heard():
            """One that comes while its recording is still being read may be let go."""
            ada.press("slash")
            ada.type(f"select {corner}")
            ada.press("Return")
            ada.listen_for_a_second()
            return ada.loudest() > AUDIBLE

        until(is_it_heard)
        left, right = ada.sides()
        assert strongest_hertz(left) == pytest.approx(C5_HERTZ * 2 ** (semitones / 12), rel=0.01)
        _, (x, _), _ = Puzzler(ada, escape).pieces()[piece]
        return x, right.std() / left.std()

    (_, of_left), (_, of_right) = sorted([hear("bottom left", 2, -5), hear("top right", 1, 12)])
    assert of_right > 1.1 * of_left


def test_the_magnet_hums_while_it_has_a_piece(listen, escape, tmp_path):
    store(tmp_path / "ada", at_the_table(escape, 4))
    ada = Puzzler(listen("--nook", effects_volume=8), escape)

    def loudest_of_late():
        ada.hands.listen_for_a_second()
        return abs(ada.hands.samples()[-SECOND // 10:]).max()

    with ada.carrying(*ada.loose()[0]):
        ada.hands.listen_for_a_second()
        assert loudest_of_late() > AUDIBLE
    until(lambda: loudest_of_late() == 0)


def test_a_guest_who_comes_by_the_code_leaves_the_music_to_a_host_who_claims_it(fresh_server,
                                                                                listen):
    ticket = fresh_server.request("POST", "/api/rooms", {"player_name": "Ada"})[1]
    ben = listen("--server", fresh_server.url, "--join", ticket["room_code"], "--name", "Ben",
                 music_volume=8)
    until(lambda: ben.loudest() > AUDIBLE)
    ada = Player(fresh_server.port, ticket["room_code"]).hello(ticket["token"], music_for_both=True)
    ben.see("Ada is here")
    until(lambda: not ben.latest().any())
    ada.close()
