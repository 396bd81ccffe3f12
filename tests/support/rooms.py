"""Getting browsers into a game, through the menus."""

# By id: its room, and its title.
PUZZLES = {
    "torn_photos": ("Grandmother's Attic", "Torn Photographs"),
    "music_box": ("Grandmother's Attic", "The Music Box"),
    "love_letter_cipher": ("Grandmother's Attic", "The Love Letter"),
    "trunk_lock": ("Grandmother's Attic", "The Trunk Lock"),
    "secret_message": ("Grandmother's Attic", "The Secret Message"),
}


def pick_puzzle(player, puzzle):
    """None is the whole Story."""
    if puzzle:
        for step in ("What to play", *PUZZLES[puzzle]):
            player.choose(step)


def play_alone(player, puzzle=None):
    player.choose("Try it alone")
    pick_puzzle(player, puzzle)
    player.choose("Begin")
    player.see("You are the")


def host(player, puzzle=None, place="Far apart"):
    """Returns the link. A server on loopback reaches nobody, which the host is told first."""
    player.choose("Host a game")
    pick_puzzle(player, puzzle)
    player.choose(place)
    player.choose("Open a room anyway")
    return player.text_of("app.link")


def get_ready(first, second):
    """Each waits for the other's news, which moves the button."""
    first.see("is here")
    first.choose("I am ready")
    second.see("is here, and ready")
    second.choose("I am ready")


def start(first, second):
    get_ready(first, second)
    for player in (first, second):
        player.see("You are the")


def play_together(first, second, puzzle):
    """Both have names already. The first is the Explorer. Returns the link."""
    link = host(first, puzzle)
    second.visit(link)
    second.choose("Join")
    start(first, second)
    return link
