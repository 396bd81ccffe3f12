"""Two people play the whole Attic by keystrokes, through a server that dies, as does a client."""

import re

from support.server import Server
from support.terminal import Terminal
from support.walkthrough import KEEPSAKES, PICTURES, SHIMMERING, begin


def go_on(explorer, analyst):
    for player in (explorer, analyst):
        player.see("Solved in")
        player.choose("Continue")
    explorer.see("You: Analyst")
    analyst.see("You: Explorer")


def torn_photos(explorer, analyst):
    begin(explorer, analyst, "The photograph album", "Torn Photographs")
    explorer.put("A cat", "Frame 1")
    analyst.see("A picture is in")
    analyst.press("Enter")
    explorer.see("Frame 1 springs open")
    for caption, picture in PICTURES.items():
        assert caption not in explorer.words()
        frame = re.search(rf"(\d)\. {caption}", analyst.words())[1]
        explorer.put(picture, f"Frame {frame}")
        analyst.press(frame)
        analyst.see(f"Frame {frame}: A picture is in")
        analyst.press("Enter")


def music_box(explorer, analyst, server):
    analyst.choose("The hat box")
    analyst.see("only the Explorer can reach")
    explorer.choose("The hat box")
    analyst.see("Winding key")
    begin(explorer, analyst, "The music box", "The Music Box")
    explorer.put("Small brass", "Left spindle")
    explorer.put("Large iron", "Middle spindle")
    analyst.go_to("Middle spindle: It has a gear")

    server.await_commit()
    server.kill()
    for player in (explorer, analyst):
        player.see("Connection lost")
    server.start()
    for player in (explorer, analyst):
        player.see_no("Connection lost")
        player.see_no("Paused")
    explorer.go_to("Small brass gear: Left spindle")
    explorer.go_to("Large iron gear: Middle spindle")

    explorer.put("Medium copper", "Right spindle")
    analyst.go_to("Right spindle")
    analyst.see("Right spindle: It has a gear")
    analyst.choose("Release the catch")


def love_letter(explorer, analyst):
    explorer.choose("The round window")
    analyst.choose("Grandpa's coat")
    explorer.see("Two things in your pockets")
    explorer.put("Matches", "Candle stub")
    analyst.see("Lit candle")
    begin(analyst, explorer, "The bundle of letters", "The Love Letter")
    analyst.choose("Violet lamp")
    analyst.see("* * *")
    assert "* * *" not in explorer.words()
    for word in SHIMMERING:
        explorer.choose(word + ":")
    analyst.see("R O S A L I N D")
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
    explorer.until(lambda: re.search(r"0 .* 7 .* 0 .* 9 ", explorer.screen()), "dials 2 and 4")

    analyst.kill()
    explorer.see("is away")
    explorer.press("4", "Right", "Up", "Up")
    analyst.start()
    analyst.choose("Return to room")
    analyst.see("You: Analyst")
    explorer.see("is back")
    analyst.until(lambda: re.search(r"4 .* 7 .* 2 .* 9 ", analyst.screen()), "all four dials")
    analyst.choose("Pull the latch")


def secret_message(explorer, analyst):
    begin(explorer, analyst, "The keepsake shelf", "The Secret Message")
    letters = ""
    for keepsake in KEEPSAKES:
        explorer.choose(keepsake)
        explorer.until(lambda: "the letter" in explorer.focus(), "a letter")
        letters += re.search(r"the letter (\w)", explorer.focus())[1]
    explorer.enter("Gran's name", letters[:5].title())
    analyst.enter("Grandpa's name", letters[5:].lower())
    analyst.see("MARIE", "JAMES")
    analyst.choose("Try the names")


def test_two_people_escape_the_attic(tmp_path):
    with Server(tmp_path) as server, \
            Terminal(tmp_path / "zoe", "--server", server.url) as zoe, \
            Terminal(tmp_path / "ming") as ming:
        zoe.see("Your name")
        zoe.type("Zoë")
        zoe.press("Enter")
        zoe.choose("Host a game")
        zoe.choose("Anywhere that can reach")
        zoe.see("Room code")
        link = re.search(r"--join (\S+)", zoe.screen())[1]

        ming.type("李明")
        ming.press("Enter")
        ming.choose("Join a game")
        ming.type(link.lower())
        ming.press("Enter", "Enter")
        ming.see("Zoë is here")
        for player in (zoe, ming):
            player.choose("I am ready")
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

        for step in ("Solved in", "What Gran Never Said", "Look after each other"):
            for player in (zoe, ming):
                player.see(step)
                player.press("Enter")
        for player in (zoe, ming):
            player.see("Together We Found It", "Zoë and 李明", "Puzzles solved: 5")
