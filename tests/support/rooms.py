"""Getting players into a game, through the menus."""

import json

ATTIC, TOWER, CONSERVATORY = "Grandmother's Attic", "The Clock Tower", "The Garden Conservatory"
# By id: its room, and its title.
PUZZLES = {
    "torn_photos": (ATTIC, "Torn Photographs"),
    "music_box": (ATTIC, "The Music Box"),
    "love_letter_cipher": (ATTIC, "The Love Letter"),
    "trunk_lock": (ATTIC, "The Trunk Lock"),
    "secret_message": (ATTIC, "The Secret Message"),
}
# With this as its progress, a device offers each room for a replay.
ALL_FINISHED = json.dumps({"version": 1, "finished_rooms": [1, 2, 3]})


def write_progress(home):
    """For a terminal or a window that has yet to start."""
    path = home / ".local/share/escape-together/progress.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(ALL_FINISHED)


def store_progress(page):
    page.store("progress", ALL_FINISHED)
    page.reload()


def pick(player, what):
    """A puzzle's id, or a finished room's title. None is the whole Story."""
    if what:
        for step in ("What to play", *PUZZLES.get(what, (what, "Replay the whole room"))):
            player.choose(step)


def play_alone(player, puzzle=None):
    player.choose("Try it alone")
    pick(player, puzzle)
    player.choose("Begin")
    player.see("You are the")


def host(player, what=None, place="Far apart"):
    """Returns the link. A server on loopback reaches nobody, which the host is told first."""
    player.choose("Host a game")
    pick(player, what)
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


def open_file(page, path):
    page.devtools("Page.setInterceptFileChooserDialog", enabled=True)
    page.choose("Open a file")
    page.driver.find_element("id", "save-file").send_keys(str(path))


def go_on_from(page, save):
    page.choose("Load a saved game")
    open_file(page, save)
    page.choose("Go on with the bot")
