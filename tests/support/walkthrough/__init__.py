"""Story, from the lobby to the ending, for any two pairs of hands.

Those are in support/hands.py and support/window_hands.py. Each room has a module, whose `play`
takes the players in the order of their first roles: the Explorer, and then the Analyst.
"""

from support.walkthrough import attic, conservatory, tower
from support.walkthrough.steps import Pace, end, leave_the_lobby

# The mistakes that the Story's walkthrough makes on purpose, as the game words them.
WRONG_VERDICTS = [*attic.WRONG_VERDICTS, *tower.WRONG_VERDICTS, *conservatory.WRONG_VERDICTS]


def play_the_attic(host, guest):
    """In a game of that room alone."""
    leave_the_lobby(host, guest)
    attic.play(host, guest)
    end(host, guest, solved_count=5)


def play_the_story(host, guest):
    """In real time. Roles swap after each puzzle, so the guest begins the later rooms."""
    attic.play(host, guest)
    tower.play(guest, host, Pace.REAL_TIME)
    conservatory.play(guest, host, Pace.REAL_TIME)
    end(host, guest, solved_count=18)
    for player in (host, guest):
        player.see("Thank you for playing")
