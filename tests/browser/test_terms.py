"""Replaying a room as a Remix, from the menu to the other player's screen."""

from support import rooms
from support.hands import Mouse
from support.page import DESKTOP


def test_a_replayed_remix_has_the_hosts_terms_and_the_guests_timing(ada, seat):
    ada.store("progress", '{"version": 1, "finished_rooms": ["x", 1]}')
    ada.reload()
    for step in ("Host a game", "Game: next", "Who explores first: next", "What to play",
                 "Grandmother's Attic", "Replay the whole room"):
        ada.choose(step)
    ada.enter("Seed to share", "1844 6744 0737 0955 1615")
    ada.choose("Far apart")
    ada.choose("Open a room anyway")
    link = ada.text_of("app.link")
    ada.reload()
    ada.see("Remix seed: 1844-6744-0737-0955-1615")

    ben = seat(Mouse, DESKTOP, path=None, name="Ben", extended_timing=1)
    ben.visit(link)
    ben.choose("Join")
    ada.see("Ben has extended timing on")
    ben.see("I am ready")
    assert "seed" not in ben.words()
    rooms.get_ready(ada, ben)
    ada.see("You are the Analyst")
    for step in ("Menu", "Accessibility", "Extended timing"):
        ben.choose(step)
    ada.see("Ben has turned extended timing off")
