"""Getting browsers into a game, through the menus."""

PUZZLES = ["torn_photos", "music_box", "love_letter_cipher", "trunk_lock", "secret_message"]


def pick_puzzle(player, puzzle):
    """None is the whole Story."""
    number = PUZZLES.index(puzzle) + 1 if puzzle else 0
    steps_back = len(PUZZLES) + 1 - number
    for _ in range(min(number, steps_back)):
        player.choose("Puzzles: next" if number < steps_back else "Puzzles: previous")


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
