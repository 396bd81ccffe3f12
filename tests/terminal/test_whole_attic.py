"""Two people play the whole Attic by keystrokes, through a server that dies, as does a client."""

import pytest

from support.hands import TerminalHands
from support.rooms import ATTIC, get_ready, pick, write_progress
from support.server import Server
from support.walkthrough import attic, steps
from support.walkthrough.attic import KEEPSAKES, begin


def go_on(explorer, analyst):
    steps.go_on(explorer, analyst)
    explorer.see("You: Analyst")
    analyst.see("You: Explorer")


def torn_photos(explorer, analyst):
    frames = attic.open_album(explorer, analyst)
    assert "▸ Frame 1" in analyst.focus()
    attic.place_photos(explorer, analyst, frames)
    for frame in frames.values():
        analyst.press(frame)
        analyst.see(f"Frame {frame}: A picture is in")
        analyst.press("Enter")


def music_box(explorer, analyst, server):
    def kill_the_server(explorer, analyst):
        analyst.go_to("Middle spindle: It has a gear")
        server.await_commit()
        server.kill()
        for player in (explorer, analyst):
            player.see("Connection lost")
        server.start()
        for player in (explorer, analyst):
            player.see_no("Connection lost")
        for player in (explorer, analyst):
            player.see_no("Paused")
        explorer.go_to("Small brass gear: Left spindle")
        explorer.go_to("Large iron gear: Middle spindle")

    attic.music_box(explorer, analyst, kill_the_server)


def love_letter(explorer, analyst):
    attic.light_candle(explorer, analyst)
    analyst.see("Lit candle")
    attic.turn_on_lamp(explorer, analyst)
    analyst.see("* * *")
    assert "* * *" not in explorer.words()
    attic.read_letter(explorer, analyst)
    analyst.say("It spells Rosalind")
    explorer.see("李明: It spells Rosalind")
    explorer.enter("Write the word", " rosalind ")
    analyst.see("folded until you seal it")
    analyst.choose("Seal the answer")


def trunk_lock(explorer, analyst):
    begin(explorer, analyst, "The trunk", "The Trunk Lock")
    analyst.press("7")
    analyst.go_to("Dial 4")
    analyst.press("Down")
    explorer.match(r"0 .* 7 .* 0 .* 9 ")

    analyst.kill()
    explorer.see("is away")
    explorer.press("4", "Right", "Up", "Up")
    analyst.start()
    analyst.choose("Return to room")
    explorer.see("is back")
    analyst.see("You: Analyst")
    analyst.match(r"4 .* 7 .* 2 .* 9 ")
    analyst.choose("Pull the latch")


def secret_message(explorer, analyst):
    begin(explorer, analyst, "The keepsake shelf", "The Secret Message")
    letters = ""
    for keepsake in KEEPSAKES:
        explorer.choose(keepsake)
        letters += explorer.match(rf"(?m)^▸ {keepsake}.*the letter (\w)")[1]
    explorer.enter("Gran's name", letters[:5].title())
    analyst.enter("Grandpa's name", letters[5:].lower())
    analyst.see("MARIE", "JAMES")
    analyst.choose("Try the names")


def check_painting(player, screen):
    """A moment's last words scroll the page, and the painting must not go with them."""
    if screen.endswith(", told"):
        player.see("Room 1 of 3", "PgUp for more")
        painted = [number for number, row in enumerate(player.screen().splitlines()) if "▀" in row]
        assert painted and 1 <= painted[0] and painted[-1] <= 18


@pytest.mark.playthrough
def test_two_people_escape_the_attic(tmp_path):
    write_progress(tmp_path / "zoe")
    with Server(tmp_path) as server, \
            TerminalHands(tmp_path / "zoe", "--server", server.url) as zoe, \
            TerminalHands(tmp_path / "ming") as ming:
        zoe.see("Your name")
        zoe.type("Zoë")
        zoe.press("Enter")
        zoe.choose("Host a game")
        pick(zoe, ATTIC)
        zoe.choose("Anywhere that can reach")
        zoe.see("Room code")
        link = zoe.match(r"--join (\S+)")[1]

        ming.see("Your name")
        ming.type("李明")
        ming.press("Enter")
        ming.choose("Join a game")
        ming.type(link.lower())
        ming.press("Enter", "Enter")
        ming.see("Zoë is here")
        get_ready(zoe, ming)
        zoe.see("You: Explorer")
        ming.see("You: Analyst")

        torn_photos(zoe, ming)
        go_on(zoe, ming)
        music_box(ming, zoe, server)
        go_on(ming, zoe)
        love_letter(zoe, ming)
        go_on(zoe, ming)
        trunk_lock(ming, zoe)
        go_on(ming, zoe)
        secret_message(zoe, ming)
        steps.go_on(zoe, ming)
        zoe.resize(80, 25)  # which leaves a row above the painting
        zoe.look = lambda screen: check_painting(zoe, screen)
        attic.leave(zoe, ming)
        steps.end(zoe, ming, solved_count=5)
        for player in (zoe, ming):
            player.see("Zoë and 李明")
