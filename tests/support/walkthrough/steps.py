"""What is done in the same way in every room."""

import enum

from support.rooms import get_ready

# Out of each room's moment, in a whole game.
WAYS_ON = ("On to the Clock Tower", "On to the Conservatory", "Step outside")


class Pace(enum.Enum):
    """How the puzzles that run against a clock are played."""

    REAL_TIME = "by timed presses and quick eyes, which a busy machine can spoil"
    PATIENT = "only in ways that no delay can spoil, though extended timing is off"
    EXTENDED = "with extended timing on"


def look(screen, *players):
    for player in players:
        player.look(screen)


def those_who_agree(*players):
    """Where one window is passed back and forth, one says yes for both."""
    return players[:1] if hasattr(players[0], "take_screen") else players


def see_alone(player, partner, *clues):
    """The partner must have been seen to reach the same point, or this would prove nothing."""
    player.see(*clues)
    shown = partner.words()
    assert [clue for clue in clues if clue in shown] == []


def leave_the_lobby(host, guest):
    for player in (host, guest):
        player.see("is here")
        player.look("lobby")
    get_ready(host, guest)


def begin_in(room, first, second, door, title):
    first.choose(door)
    if second in those_who_agree(first, second):
        first.see("You are ready")
        second.choose(door)
    for player in (first, second):
        player.see_no(room)
        player.see(title)


def go_on(*players, screen=None):
    players = those_who_agree(*players)
    for player in players:
        player.see("Solved in")
        if screen:
            player.look(screen)
        player.choose("Continue")
    for player in players:
        player.see_no("Solved in")


def play_by_turns(puzzles, explorer, analyst, pace):
    for puzzle in puzzles:
        puzzle(explorer, analyst, pace)
        go_on(explorer, analyst, screen=f"{puzzle.__name__}, solved")
        explorer, analyst = analyst, explorer


def watch_moment(title, last_words, *players):
    players = those_who_agree(*players)
    for player in players:
        player.see(title)
        player.look(title)
    for player in players:
        player.see(last_words, "of 3 is complete")
        player.look(f"{title}, told")
        shown = player.words()
        player.choose(next((way for way in WAYS_ON if way in shown), "Finish"))


def end(*players, solved_count):
    for player in those_who_agree(*players):
        player.see("Together We Found It", f"Puzzles solved: {solved_count}")
        player.look("ending")
