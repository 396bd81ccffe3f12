"""examples/wire_bot, against a real server."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.player import Player
from support.server import PATIENCE_SECONDS
from support.wiretap import Wiretap

BOT = Path(__file__).parents[2] / "examples" / "wire_bot" / "bot.py"
SOLVED = "Solved, and the game is over.\n"


@contextlib.contextmanager
def bot_at(site, *flags):
    with subprocess.Popen([sys.executable, BOT, "--server", site.url, *flags], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          env=os.environ | {"no_proxy": "*"}) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def all_said_by(bot):
    return bot.communicate(timeout=PATIENCE_SECONDS)[0]


@contextlib.contextmanager
def partnered(server, **order):
    """A player who has opened a room and is ready, and the bot that joins it."""
    _, ticket = server.request("POST", "/api/rooms", {"player_name": "Ada", **order})
    ada = Player(server.port, ticket["room_code"]).hello(ticket["token"])
    with bot_at(server, "--join", ticket["room_code"].lower()) as bot:
        ada.expect("player_joined")
        ada.act("lobby.ready")
        yield ada, bot


def test_two_bots_solve_a_remix_by_talking(server):
    with Wiretap(server) as site, bot_at(site) as host:
        with bot_at(site, "--join", host.stdout.readline().split()[1], "--name", "Zoë") as guest:
            said = [all_said_by(bot) for bot in (host, guest)]
            assert (host.returncode, guest.returncode) == (0, 0), said
    for words in said:
        assert len(re.findall(r"^B: \w+ spindle: the \w+ gear", words, re.M)) == 3
        assert words.endswith(SOLVED) and "Refused" not in words
    assert site.sent == {"hello", "player_action", "chat_message"}
    assert {"ack", "puzzle_solved"} <= site.received


@pytest.mark.slow
def test_it_tells_a_person_what_goes_where_and_bears_with_a_mistake(server):
    def heard(count):
        ada.until(lambda: f"chat.{count}" in ada.nodes)
        return [ada.nodes[f"chat.{number}"]["text"] for number in range(1, count + 1)]

    def fit(sizes):
        for spindle, size in enumerate(sizes, 1):
            gear = next(name for name, node in ada.nodes.items()
                        if name.startswith("gear.") and size in node["label"].lower())
            ada.act(gear, "place", {"node": f"spindle.{spindle}"})

    with partnered(server, puzzle="music_box", seed=3) as (ada, bot):
        sizes = [words.split()[3] for words in heard(3)]
        fit(sizes[::-1])
        assert "not it" in heard(4)[-1]
        fit(sizes)
        ada.send("chat_message", text="Done!")
        ada.expect("puzzle_solved")
        ada.act("continue")
        assert all_said_by(bot).endswith(SOLVED)


def test_it_fits_what_a_person_asks_for(server):
    with partnered(server, puzzle="music_box", first_explorer="B") as (ada, _):
        ada.until(lambda: "chat.1" in ada.nodes)
        ada.send("chat_message", text="Hello! Left is the HUGE one, and on the right a tiny one.")
        ada.until(lambda: ada.nodes["spindle.3"]["text"] != "Bare")
        assert [ada.nodes[f"spindle.{number}"]["text"] == "Bare" for number in (1, 2)] == [
            False, True]


def test_it_says_why_it_cannot_play(server):
    with bot_at(server, "--join", "ZZZZZZZZ") as bot:
        assert "No room has that code" in all_said_by(bot) and bot.returncode == 1
    with partnered(server, puzzle="trunk_lock") as (_, bot):
        assert "I only know the Music Box" in all_said_by(bot) and bot.returncode == 1
