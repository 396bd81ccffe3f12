"""What the browser client sends fits the protocol's schema."""

from support import rooms
from support.hands import Mouse
from support.page import DESKTOP
from support.player import Player
from support.server import until
from support.wiretap import Wiretap


def test_all_that_the_page_sends_fits_the_schema(seat, server):
    with Wiretap(server) as site:
        ada = seat(Mouse, DESKTOP, site=site, name="Ada", analytics=True)
        for step in ("Host a game", "Make it yours"):
            ada.choose(step)
        ada.write("Your partner's name", "Ben")
        for step in ("Next", "Skip the rest", "Looks lovely", "Back"):
            ada.choose(step)
        code = rooms.host(ada, "torn_photos").rpartition("/")[2]
        _, ticket = server.request("POST", f"/api/rooms/{code}/join", {"player_name": "Ben"})
        ben = Player(server.port, code).hello(ticket["token"])
        ben.act("lobby.ready")
        ada.see("is here, and ready")
        ada.choose("I am ready")

        ada.drag("A cat", "Frame 2")
        for choice in ("Point here", "Mark here"):
            ada.open_menu_at(ada.place_of("A piano"))
            ada.choose(choice)
        ada.say("Zoë says hello")
        ada.use_tool("Menu")
        for step in ("Save the game", "Slot 1"):
            ada.choose(step)
        ada.see("Saved in slot 1")
        ada.use_tool("Menu")
        for step in ("Accessibility", "Extended timing"):
            ada.choose(step)
        until(lambda: site.has_carried("preferences") and site.has_carried("heartbeat"))
        ada.visit(f"{server.url}/healthz", opens=False)
    assert site.sent >= {"hello", "player_action", "ping", "cursor", "chat_message", "preferences",
                         "request_save", "heartbeat"}
    assert site.routes >= {"POST /api/rooms", "GET /api/address"}
