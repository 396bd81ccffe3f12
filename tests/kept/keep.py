"""Has today's programs write saves, a home folder, a browser's storage and both stores, to keep.

    export ESCAPE_BIN=build/release/bin ESCAPE_LIBRARY=build/release/lib/libescape.so
    PYTHONPATH=tests:bindings/python python3 tests/kept/keep.py 1.1

Every later version must open them: see test_kept.py. Finishing a room takes a whole playthrough,
so the one record of that is put there as the tests put it, and the programs then read it.
"""

import gzip
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

import escapetogether

from support import engines, rooms
from support.hands import Mouse
from support.page import CALM, DESKTOP
from support.page_ours import choose_files
from support.photos import quartered
from support.plain import play
from support.player import Room
from support.postgres import Postgres
from support.recordings import RECORDINGS
from support.server import Server, program
from support.songs import song_of

SONG_NAME = "00000000000000cc"
READ_STORAGE = """(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve))
    .then(() => request.result);
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const records = (await done(store.getAll())).map((record) => ({
        ...record, bytes: btoa(String.fromCharCode(...new Uint8Array(record.bytes))) }));
      stores.push({ name: storeName, keyPath: store.keyPath, records });
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return JSON.stringify({ local: { ...localStorage }, databases });
})()"""


def keep_story(folder):
    """Each puzzle of a Remix, as it stood just before its solve."""
    (folder / "story").mkdir()
    replay = escapetogether.Replay(RECORDINGS[1].path.read_bytes())
    while replay.step():
        status = replay.game.status()
        if status.phase == "puzzle":
            (folder / "story" / f"{status.puzzle.id}.save").write_bytes(replay.game.save())


def keep_home(scratch, folder):
    home = scratch / "home"
    rooms.write_progress(home)
    play(home, "Share anonymous counts\nset Your name to Zoë\nSettings\nExtended timing\n")
    play(home, f"Host a game\nMake it yours\nset partner's name to 李明\nNext\n"
               f"photo {scratch}/paris.jpg\nset Caption 1 to Paris\n")
    play(home, "set dial 1 to 6\nMenu\nSave the game\nSlot 1\n", "--puzzle", "trunk_lock")
    play(home, "Risk\nBegin\ncard.3\n", "--trials", "--seed", "1")
    play(home, "Show me how\nselect top left\nplace here\n", "--nook")
    shutil.copytree(home / ".config/escape-together", folder / "config")
    shutil.copytree(home / ".local/share/escape-together", folder / "data")


def keep_browser(scratch, server, folder):
    with engines.browser() as driver:
        player = Mouse(driver, DESKTOP)
        player.prepare(server, {**CALM, "name": "Zoë"})
        player.visit(server.url)
        rooms.store_progress(player)
        for step in ("Settings", "Share anonymous", "Back", "Host a game", "Make it yours"):
            player.choose(step)
        player.write("Your partner's name", "李明")
        player.choose("Next")
        choose_files(player, "Add a photo", scratch / "paris.jpg")
        player.see("1 of 5")
        for step in ("Skip the rest", "Looks lovely", "Back"):
            player.choose(step)
        rooms.play_alone(player, "trunk_lock")
        player.turn(1, 6)
        for steps in (("Save the game", "Slot 1"), ("Leave the game",)):
            player.use_tool("Menu")
            for step in steps:
                player.choose(step)
        for step in ("Nook", "Show me how", "Menu", "Leave Nook", "Trials", "Risk", "Begin"):
            player.choose(step)
        player.choose("From")
        player.see("What changed")
        storage = json.loads(player.read(READ_STORAGE))
    (folder / "browser.json").write_text(json.dumps(storage, indent=1, ensure_ascii=False) + "\n")


def keep_database(server, folder):
    """One room is in its snapshot. The other's moves are still in the log, as after a crash."""
    stopped = Room(server, ("Zoë", "李明"), puzzle="trunk_lock", profile={"song": SONG_NAME})
    song = song_of(440, seconds=0.2)
    assert stopped.request("POST", "/api/media", song, name=SONG_NAME)[0] == 200
    stopped.play()[0].act("dial.3", "set", 8)
    server.stop()
    server.start()
    crashed = Room(server, ("Zoë", "李明"), puzzle="trunk_lock")
    crashed.play()[0].act("dial.3", "set", 8)
    server.kill()
    database = sqlite3.connect(server.database)
    assert database.execute("SELECT count(*) FROM log").fetchone()[0]
    database.execute("VACUUM INTO ?", [str(folder / "rooms.sqlite")])
    seats = [{"code": room.code, "tokens": room.tokens} for room in (stopped, crashed)]
    (folder / "seats.json").write_text(json.dumps(seats, indent=1) + "\n")


def keep_postgresql(folder):
    """The same rooms, as pg_dump writes them."""
    with Postgres() as postgres:
        url = postgres.new_database().place
        subprocess.run([program("escape-server"), "--db", url, "--copy-from",
                        folder / "rooms.sqlite"], check=True)
        dump = subprocess.run(["pg_dump", "--no-owner", url], capture_output=True, check=True)
    (folder / "rooms.sql.gz").write_bytes(gzip.compress(dump.stdout, mtime=0))


def main(version):
    folder = Path(__file__).parent / version
    folder.mkdir()
    keep_story(folder)
    with tempfile.TemporaryDirectory() as name, Server(name) as server:
        scratch = Path(name)
        quartered((60, 40)).save(scratch / "paris.jpg")
        keep_home(scratch, folder)
        keep_browser(scratch, server, folder)
        keep_database(server, folder)
    keep_postgresql(folder)


if __name__ == "__main__":
    main(sys.argv[1])
