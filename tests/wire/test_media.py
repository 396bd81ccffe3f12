"""The pair's pictures and song."""

import contextlib
import io
import socket
from pathlib import Path

import pytest
from PIL import Image

from support.photos import exif, quartered
from support.player import Room, bearer
from support.server import Server, until

pytestmark = pytest.mark.both_stores

KNOWN, NEW, SONG = "00000000000000aa", "00000000000000bb", "00000000000000cc"
PROFILE = {"uploaded_photos": [{"id": KNOWN, "caption": "Paris"}], "song": SONG}
RECORDING = (Path(__file__).parents[2] / "frontends/assets/sound/rendered/achievement.mp3")
FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")  # silence, at 128 kbit/s and 44.1 kHz
MEGABYTE = 2 ** 20


def picture(size=(300, 200), kind="JPEG", mode="RGB", **options):
    file = io.BytesIO()
    quartered(size).convert(mode).save(file, kind, **options)
    return file.getvalue()


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2, "big") + body


def upload(room, name, data, **query):
    return room.request("POST", "/api/media", data, name=name, **query)


def fetch(room, name, seat=1):
    return room.request("GET", "/api/media", seat=seat, name=name)


def pictures_of(player):
    return [(node["media"], node["label"]) for node in player.nodes.values() if "media" in node]


@pytest.fixture
def room(server):
    return Room(server, profile=PROFILE)


def test_a_picture_can_be_sent_before_anyone_has_connected(room):
    assert fetch(room, KNOWN)[0] == 404
    assert upload(room, KNOWN, picture()) == (200, {"name": KNOWN, "bytes": len(picture())})
    assert fetch(room, KNOWN) == (200, picture())
    ada, _ = room.enter()
    assert pictures_of(ada) == [(KNOWN, "Paris")]
    assert "player_joined" in [message["type"] for message in ada.heard]


def test_either_player_adds_a_picture_in_the_lobby_and_both_are_told(room):
    players = room.enter()
    assert upload(room, NEW, picture(), seat=1, caption="Zoë & <b>me</b> = 1+1")[0] == 200
    for player in players:
        assert player.expect("media_ready") == {"name": NEW}
        player.catch_up()
        assert pictures_of(player) == [(KNOWN, "Paris"), (NEW, "Zoë & <b>me</b> = 1+1")]


def test_after_the_lobby_only_a_known_name_is_taken(room):
    room.play()
    assert upload(room, KNOWN, picture())[0] == 200
    status, answer = upload(room, NEW, picture())
    assert (status, "lobby" in answer["error"]["message"]) == (409, True)
    assert fetch(room, NEW)[0] == 404


def test_a_game_has_five_pictures(room):
    statuses = [upload(room, f"{number:016x}", picture())[0] for number in range(5)]
    assert statuses == [200, 200, 200, 200, 409]


def test_a_name_keeps_its_first_file(room):
    upload(room, KNOWN, picture())
    assert upload(room, KNOWN, picture((20, 20)), seat=1)[0] == 200
    assert fetch(room, KNOWN) == (200, picture())


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"mode": "L"}, {"mode": "CMYK"}],
                         ids=str)
def test_a_picture_loses_its_metadata_and_nothing_else(room, options):
    tagged = picture(exif=exif(1), icc_profile=b"private colours", **options)
    tagged = (tagged[:2] + segment(0xFE, b"a private comment") + tagged[2:-2]
              + segment(0xE1, b"private XMP") + b"\xff\xff\xd9" + b"a private film")
    assert upload(room, KNOWN, tagged)[0] == 200
    kept = fetch(room, KNOWN)[1]
    assert b"private" not in kept
    assert Image.open(io.BytesIO(kept)).tobytes() == Image.open(io.BytesIO(tagged)).tobytes()


@pytest.mark.parametrize("song", [RECORDING.read_bytes(), FRAME * (8 * MEGABYTE // 417 - 5)],
                         ids=["recorded", "longest"])
def test_a_song_loses_its_tags_and_nothing_else(room, song):
    cover = b"private cover" + FRAME * 3
    front = b"ID3\3\0\0\0\0" + bytes(divmod(len(cover), 128)) + cover
    assert upload(room, SONG, front + song + b"TAG" + b"private title".ljust(125))[0] == 200
    assert fetch(room, SONG)[1] == song


@pytest.mark.parametrize("name, data, status, cause", [
    (KNOWN, b"", 415, "JPEG"),
    (KNOWN, picture(kind="PNG"), 415, "JPEG"),
    (KNOWN, b"<svg onload='alert(1)'/>", 415, "JPEG"),
    (KNOWN, FRAME * 9, 415, "JPEG"),
    (SONG, picture(), 415, "MP3"),
    (NEW, FRAME * 9, 415, "named in the profile"),
    (KNOWN, picture()[:-40], 400, "cut short"),
    (KNOWN, picture()[:30], 400, "cut short"),
    (KNOWN, b"\xff\xd8\xff\xd9", 400, "damaged"),
    (KNOWN, picture((1601, 2)), 413, "1,600"),
    (KNOWN, picture().ljust(MEGABYTE // 2 + 1), 413, "512 KB"),
    (SONG, bytes(8 * MEGABYTE + 1), 413, "8 MB"),
    ("../../rooms.db", picture(), 400, "hexadecimal"),
    (KNOWN + "0", picture(), 400, "hexadecimal"),
], ids=lambda value: repr(value[:12] if isinstance(value, bytes) else value))
def test_a_bad_file_is_refused_with_its_cause(room, name, data, status, cause):
    answered, answer = upload(room, name, data)
    assert (answered, cause in answer["error"]["message"]) == (status, True)
    assert fetch(room, name)[0] != 200


@pytest.mark.parametrize("caption", ["x" * 65, "é" * 900, b"Zo\xeb"], ids=lambda text: text[:3])
def test_a_bad_caption_is_refused(room, caption):
    status, answer = upload(room, NEW, picture(), caption=caption)
    assert (status, "caption" in answer["error"]["message"]) == (400, True)


def test_a_file_that_is_just_within_its_limits_is_taken(room):
    assert upload(room, KNOWN, picture((1600, 1600)).ljust(MEGABYTE // 2))[0] == 200
    assert upload(room, SONG, (FRAME * 20116).ljust(8 * MEGABYTE, b"\0"))[0] == 200


def begin_upload(room, length):
    link = socket.create_connection(("127.0.0.1", room.server.port), 30)
    link.sendall(f"POST /api/media?name={SONG} HTTP/1.1\r\nContent-Length: {length}\r\n"
                 f"Authorization: Bearer {room.tokens[0]}\r\n\r\n".encode())
    return link


def test_a_huge_file_is_refused_before_it_is_sent(room):
    with begin_upload(room, 500 * MEGABYTE) as link:
        assert link.recv(100).startswith(b"HTTP/1.1 413 ")


@pytest.mark.slow
def test_unfinished_uploads_share_a_bounded_memory(room):
    song = FRAME * 5000
    with contextlib.ExitStack() as stack:
        for _ in range(8):
            stack.enter_context(begin_upload(room, 8 * MEGABYTE)).sendall(bytes(8 * MEGABYTE - 1))
        until(lambda: room.server.metric("escape_body_bytes") == 8 * (8 * MEGABYTE - 1))
        assert upload(room, KNOWN, song)[0] == 503
        assert room.server.refusals("uploads") == 1
        assert upload(room, KNOWN, picture())[0] == 200
    until(lambda: upload(room, SONG, song)[0] == 200)


def begin_download(room, name):
    """One whose reader takes the status, and then no more."""
    link = socket.socket()
    link.settimeout(30)
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.connect(("127.0.0.1", room.server.port))
    link.sendall(f"GET /api/media?name={name} HTTP/1.1\r\n"
                 f"Authorization: Bearer {room.tokens[0]}\r\n\r\n".encode())
    return link, int(link.recv(len("HTTP/1.1 200")).split()[1])


def test_slow_readers_share_a_bounded_memory_and_leave_some_for_pictures(fresh_server):
    room = Room(fresh_server, profile=PROFILE)
    song, photo = FRAME * 20116, picture((1600, 1600), quality=100, subsampling=0)
    assert len(photo) > 64 * 1024
    assert (upload(room, SONG, song)[0], upload(room, KNOWN, photo)[0]) == (200, 200)
    links, statuses = zip(*(begin_download(room, SONG) for _ in range(10)))
    assert statuses == (200,) * 8 + (503,) * 2
    assert fresh_server.metric("escape_download_bytes") == 8 * len(song)
    assert fresh_server.refusals("downloads") == 2
    assert fetch(room, KNOWN) == (200, photo)
    for link in links:
        link.close()
    until(lambda: fresh_server.metric("escape_download_bytes") == 0)
    assert fetch(room, SONG) == (200, song)


def test_a_file_is_for_its_own_room_alone(server, room):
    upload(room, KNOWN, picture())
    other = Room(server, profile=PROFILE)
    assert fetch(other, KNOWN)[0] == 404
    path = f"/api/media?room={room.code}&name={KNOWN}"
    for headers in ({}, bearer(other.tokens[0]), bearer("0" * 32), bearer(room.tokens[0] + "0")):
        assert server.request("GET", path, None, headers)[0] == 401
        assert server.request("POST", path, picture(), headers)[0] == 401


@pytest.mark.parametrize("frames, count", [(3, 16), (12_000, 2)])
def test_a_room_has_a_limit_however_often_its_song_changes(room, frames, count):
    statuses = []
    for name in (f"{number:016x}" for number in range(count + 1)):
        room.request("POST", "/api/ai/profile/update", {"song": name})
        statuses.append(upload(room, name, FRAME * frames)[0])
    assert statuses == [200] * count + [413]


def test_a_server_has_a_limit(tmp_path):
    with Server(tmp_path, "--max-media", 1) as server:
        answers = [upload(Room(server, profile=PROFILE), SONG, FRAME * 1000) for _ in range(3)]
        assert [status for status, _ in answers] == [200, 200, 503]
        assert "no space" in answers[2][1]["error"]["message"]
        assert server.refusals("media") == 1


def test_files_outlast_a_crash_and_go_with_their_room(fresh_server):
    room = Room(fresh_server, profile=PROFILE)
    upload(room, SONG, FRAME.replace(bytes(8), b"our song") * 99)
    fresh_server.restart()
    assert fetch(room, SONG)[0] == 200
    fresh_server.stop()
    assert fresh_server.has_kept("our song")
    fresh_server.store.execute("UPDATE rooms SET active_ms = active_ms - 25 * 60 * 60 * 1000")
    fresh_server.start()
    assert fetch(room, SONG)[0] == 401
    fresh_server.stop()
    assert not fresh_server.has_kept("our song")
