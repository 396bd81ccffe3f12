"""What rooms cost while their players only think: the server's wakings, and what it sends.

Run from the project's folder:  PYTHONPATH=tests ESCAPE_BIN=build/release/bin python3 THIS_FILE
"""

import re
import tempfile
import time
from pathlib import Path

from support.player import Room
from support.server import Server

SECONDS = 20
HEARTBEAT_SECONDS = 4
# Each is left with something moving: two keys and a metronome, and a pot that is drying.
OPENINGS = {
    "windup_key": [(0, "speed", 12), (1, "speed", 12)],
    "final_bloom": [(0, "tap", 1)],
    "pendulum": [],
}


def wakings(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/status")
    return sum(int(re.search(r"^voluntary_ctxt_switches:\s*(\d+)", path.read_text(), re.M)[1])
               for path in threads)


def open_rooms(server):
    players = Room(server).enter() + Room(server, story_room=3).play()
    for puzzle, moves in OPENINGS.items():
        pair = Room(server, puzzle=puzzle).play()
        for seat, node, value in moves:
            pair[seat].act(node, "set", value)
        players += pair
    return players


def measure(server, players):
    """Gives the wakings between heartbeats, and the messages that were not answers to one."""
    time.sleep(1)  # for the last commit
    for player in players:
        player.catch_up()
        player.heard.clear()
    count = 0
    for _ in range(SECONDS // HEARTBEAT_SECONDS):
        time.sleep(0.1)
        before = wakings(server)
        time.sleep(HEARTBEAT_SECONDS - 0.1)
        count += wakings(server) - before
        for player in players:
            player.catch_up()
    return count, sum(message["type"] != "heartbeat"
                      for player in players for message in player.heard)


if __name__ == "__main__":
    for title, seat_players in (("No room", lambda server: []), ("Five rooms", open_rooms)):
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
            woken, sent = measure(running, seat_players(running))
            print(f"{title}, for {SECONDS} s: {woken} wakings between heartbeats,"
                  f" {sent} other messages")
