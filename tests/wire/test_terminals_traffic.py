"""What the terminal client sends fits the protocol's schema. The window shares that code."""

from support.player import Player
from support.server import until
from support.terminal import Terminal
from support.wiretap import Wiretap


def test_all_that_the_terminal_sends_fits_the_schema(server, tmp_path):
    with Wiretap(server) as site, Terminal(tmp_path, "--server", site.url, "--name", "Ada",
                                           "--create", "--puzzle", "torn_photos") as ada:
        code = ada.match(r"--join \S+/(\w+)")[1]
        _, ticket = server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})
        ben = Player(server.port, code).hello(ticket["token"])
        ben.act("lobby.ready")
        ada.choose("I am ready")
        ada.see("You: Explorer")
        ada.put("A cat", "Frame 2")
        ada.press("g")
        ada.say("Zoë says 🌹")
        ada.press("Escape")
        ada.choose("Save the game")
        ada.choose("Slot 1")
        ada.see("Saved in slot 1")
        until(lambda: site.has_carried("heartbeat"))
    assert site.sent >= {"hello", "player_action", "ping", "cursor", "chat_message",
                         "request_save", "heartbeat"}
    assert site.routes >= {"POST /api/rooms", "GET /api/address"}
