"""The screens that the playthroughs do not pass, the audit itself, and the first page."""

import pytest

from support import rooms
from support.audit import Auditor
from support.hands import Finger, Mouse
from support.page import DESKTOP, NARROWEST

MOST_FIRST_BYTES = 500_000
LAYOUTS = pytest.mark.parametrize("hands, size", [
    pytest.param(Mouse, DESKTOP, id="desktop", marks=pytest.mark.slow),
    pytest.param(Finger, NARROWEST, id="phone")])


def tour(player, *steps):
    """Each step is what to choose, and words that show that its screen has come."""
    for name, words in steps:
        player.use_tool(name)
        player.see(words)
        player.look(name)


@LAYOUTS
def test_the_menus_pass_the_audit(seat, server, hands, size):
    ada = seat(hands, size)
    ada.audit_screens()
    ada.look("welcome")
    ada.enter("Your name", "Ada")
    for door, words in [("Join a game", "Code or link"), ("Try it alone", "Who explores first"),
                        ("Load a saved game", "Slot 3"), ("Settings", "Music"),
                        ("Accessibility", "One switch")]:
        tour(ada, (door, words))
        ada.choose("Back")
    tour(ada, ("Host a game", "Where is your partner"), ("Far apart", "cloudflared"),
         ("Open a room anyway", "Copy the link"), ("Chat", "Talk aloud"))
    link = ada.text_of("app.link")
    ada.choose("Close")
    ada.choose("Menu")
    tour(ada, ("Show the invitation", "Copy the link"))
    ada.choose("Back")
    tour(ada, ("Leave the game", "Return to room"))

    ada.visit(link)
    ada.look("invited")
    ada.choose("Return to room")
    ada.see("I am ready")
    ada.expect_to_lose(server)
    server.kill()
    ada.see("Connection lost")
    ada.look("connection lost")


@LAYOUTS
def test_the_drawers_and_dialogs_pass_the_audit(seat, hands, size):
    ada = seat(hands, size, name="Ada")
    ada.audit_screens()
    rooms.play_alone(ada, "secret_message")
    if ada.is_small():
        tour(ada, ("More", "Camera"))
    tour(ada, ("Hint", "Use a hint?"), ("Yes", "Hint (2)"), ("Pause", "The clock has stopped"))
    ada.choose("Go on playing")
    ada.open_menu_at(ada.place_of("Mirror"))
    ada.look("long press")
    tour(ada, ("Point", "Choose a place"))
    ada.aim_at("Mirror")
    ada.use_tool("Camera")
    tour(ada, ("Chat", "Things you could say"))
    ada.choose("Notes")
    ada.enter("Write a note", "Marie?")
    ada.look("notes")
    tour(ada, ("Album", "Photo 1"), ("Photo 1", "Close the photo"))
    ada.choose("Close the photo")
    ada.see_no("Close the photo")
    tour(ada, ("Menu", "Save the game"))
    ada.choose("Save the game")
    ada.choose("Slot 1")
    ada.use_tool("Menu")
    tour(ada, ("Save the game", "Export Slot 1"))
    ada.choose("Back")
    ada.choose("Leave the game")
    ada.choose("Load a saved game")
    tour(ada, ("Slot 1", "Go on with the bot"))


def test_the_largest_text_fits_the_narrowest_screen(seat):
    ada = seat(Finger, NARROWEST, name="Ada", text_size=2, dyslexic_font=1, high_contrast=1,
               colour_patterns=1)
    ada.audit_screens()
    tour(ada, ("Accessibility", "One switch"))
    ada.choose("Back")
    rooms.play_alone(ada, "trunk_lock")
    tour(ada, ("Numbers", "Numbers for"), ("More", "Camera"), ("Chat", "Things you could say"))


def test_the_audit_can_fail(ada):
    assert Auditor(ada).findings() == []
    ada.read("""(() => {
        control("Settings").textContent = "";
        Object.assign(control("Join a game").style, { minHeight: 0, height: "43px", padding: 0 });
        one("h1").style.width = "200vw";
    })()""")
    findings = "\n".join(Auditor(ada).findings())
    for finding in ("button-name: ", "too small: Join a game", "overflows: <h1"):
        assert finding in findings


def test_a_fault_in_the_page_is_noticed(ada):
    ada.read("""(() => {
        console.error("a complaint");
        setTimeout(() => null.thrown);
        document.body.appendChild(document.createElement("style")).append("* {}");
    })()""")
    ada.until("new Set(probe.faults).size === 3")
    faults = "\n".join(ada.unexpected_faults())
    for fault in ("a complaint", "thrown", "style-src"):
        assert fault in faults


def test_an_unsupported_browser_is_told_so(seat, server):
    ada = seat(size=NARROWEST, path=None)
    ada.run_first("delete window.WebAssembly")
    ada.expect_fault("preload")
    ada.visit(server.url, opens=False)
    ada.see("Sorry: the game needs WebAssembly", "The same link will work there")
    assert ada.style_of("#doorstep-note", "opacity") == "1"
    ada.audit_screens()
    ada.look("turned away")


@pytest.mark.parametrize("path", ["/", "/join/XM4K"])
@pytest.mark.real_art
def test_the_first_screen_is_light(seat, server, path):
    ada = seat(Finger, path=None, reduce_motion=0, music_volume=8)
    ada.save_data(False)
    ada.devtools("Network.clearBrowserCache")
    ada.visit(server.url + path)
    ada.until("document.fonts.status === 'loaded' && all('img').every((image) => image.complete)")
    sizes = ada.read("""Object.fromEntries(performance.getEntries()
        .filter((entry) => "transferSize" in entry)
        .map(({ name, transferSize }) => [name, transferSize]))""")
    print(f"The first screen: {sum(sizes.values())} bytes")
    assert sizes[f"{server.url}/static/escape.wasm"] > 10_000, "it came from a cache"
    assert sum(sizes.values()) <= MOST_FIRST_BYTES
