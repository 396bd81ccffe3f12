"""Today's programs open all that each release stored. keep.py says what was played for it."""

import gzip
import json
import shutil
import subprocess
import time

from support.chapters import HOUR_MS, solve
from support.kept import for_each_release
from support.plain import play
from support.player import Player, bearer
from support.server import Server, program


def assert_says(said, *texts):
    assert [text for text in texts if text not in said] == [], said


@for_each_release
def test_a_save_of_each_puzzle(kept, escape):
    saves = list(kept.glob("story/*.save"))
    assert len(saves) >= 18
    for path in saves:
        game = escape.Game.load(path.read_bytes())
        assert (game.status().phase, game.status().puzzle.id) == ("puzzle", path.stem)
        game.advance(game.status().time_ms + HOUR_MS)
        if game.status().phase == "puzzle":
            solve(game)
        assert game.status().phase == "solved"


@for_each_release
def test_a_home_folder(kept, tmp_path):
    data = tmp_path / ".local/share/escape-together"
    shutil.copytree(kept / "config", tmp_path / ".config/escape-together")
    shutil.copytree(kept / "data", data)
    files = set(data.rglob("*"))

    pages = "Settings\nBack\nHost a game\nWhat to play\nBack\nFor Zoë\nPhotos\n"
    assert_says(play(tmp_path, pages),
                "Your name: Zoë", "Extended timing, on", "Share anonymous counts, on",
                "The Clock Tower (finished)", "For Zoë and 李明", "Paris")
    assert_says(play(tmp_path, "Load a saved game\nSlot 1\nGo on with the bot\n"), "Dial 1, at 6")
    assert_says(play(tmp_path, "", "--trials"), "Growth 115", "Risk: Medium", "Trials played: 1")
    assert_says(play(tmp_path, "", "--nook"), "The fox", "1 of 4", "Score 150")
    assert files <= set(data.rglob("*")) and not list(tmp_path.rglob("*.kept-*"))


def assert_plays_on(kept, server):
    """A room expires a day after its last use, so each is given today's date."""
    [(song_name, song)] = server.store.execute("SELECT name, bytes FROM media")
    server.store.execute("UPDATE rooms SET active_ms = ?", int(time.time() * 1000))
    rooms = json.loads((kept / "seats.json").read_text())
    with server:
        for room in rooms:
            ada, ben = (Player(server.port, room["code"]).hello(token) for token in room["tokens"])
            assert (ada.seq, ben.seq, ben.value("dial.3")) == (2, 1, 8)
            assert "李明" in ada.nodes["brief"]["label"]
            ada.act("dial.1", "set", 4)
            ben.until(lambda: ben.value("dial.1") == 4)
        assert server.request("GET", f"/api/media?room={rooms[0]['code']}&name={song_name}", None,
                              bearer(rooms[0]["tokens"][1])) == (200, bytes(song))


@for_each_release
def test_an_sqlite_file(kept, tmp_path):
    server = Server(tmp_path)
    shutil.copy(kept / "rooms.sqlite", server.database)
    assert_plays_on(kept, server)


@for_each_release
def test_an_sqlite_file_that_is_copied_to_postgresql(kept, tmp_path, postgres):
    server = Server(tmp_path, store=postgres.new_database())
    subprocess.run([program("escape-server"), "--db", server.database, "--copy-from",
                    kept / "rooms.sqlite"], check=True)
    assert_plays_on(kept, server)


@for_each_release
def test_a_postgresql_database(kept, tmp_path, postgres):
    server = Server(tmp_path, store=postgres.new_database())
    with gzip.open(kept / "rooms.sql.gz") as dump:
        subprocess.run(["psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", server.database],
                       input=dump.read(), stdout=subprocess.DEVNULL, check=True)
    assert_plays_on(kept, server)
