"""Playing Nook in a window. Where the pieces are is read from the progress that it stores."""

import contextlib
import re
import time

import numpy

from support.display import LEFT
from support.server import until
from support.window import box_of, find, words_of
from support.window_hands import WindowFinger, between

TABLE = "The jigsaw table"
IN_PLACE = ("snapping", "placed", "locked")
# A hand that lets go any sooner throws the piece.
REST_SECONDS = 0.15
# The tray has then closed the gap that a piece left.
SETTLING_SECONDS = 1.1


def progress_file(home):
    return home / ".local/share/escape-together/nook.save"


def store(home, game):
    progress_file(home).parent.mkdir(parents=True, exist_ok=True)
    progress_file(home).write_bytes(game.save())


def at_the_shelf(escape):
    game = escape.Game.nook(1)
    game.act(0, "leave", "press")
    return game


def at_the_table(escape, count, is_turned=False):
    """With the first picture, in so many pieces."""
    game = at_the_shelf(escape)
    game.act(0, "picture.1", "press")
    game.act(0, "size", "set", 0)
    while game.view(0).nodes["size"].text != f"{count} pieces":
        game.act(0, "size", "step", 1)
    game.act(0, "rotation", "set", int(is_turned))
    game.act(0, "begin", "press")
    return game


class Puzzler:
    """Its points are the window's. `hands` are those that it presses buttons with."""

    def __init__(self, hands, escape):
        self.hands = hands
        self.client = hands.client
        self.escape = escape

    # ---- Looking ----

    def table(self):
        return self.hands.target(TABLE)

    def stored(self):
        return self.escape.Game.load(progress_file(self.client.home).read_bytes())

    def pieces(self):
        """Each as (its state, where it is, where it belongs)."""
        left, top, width, height = box_of(self.table())
        game = self.stored()
        game.act(0, "table", "input", self.escape.Input("size", (width, height)))
        game.advance(game.status().time_ms + round(1000 * SETTLING_SECONDS))
        return [(piece.state, *((x + left, y + top) for x, y in (piece.place, piece.home)))
                for piece in game.nook_pieces()]

    def loose(self):
        """The place and the home of each piece that is not in, from the left."""
        return sorted((place, home) for state, place, home in self.pieces()
                      if state not in IN_PLACE)

    def colour_at(self, point):
        area = {"x": point[0], "y": point[1], "width": 1, "height": 1}
        return self.hands.pixels(area)[0, 0].astype(int)

    def await_colour(self, point, colour):
        until(lambda: abs(self.colour_at(point) - colour).max() <= 6)

    def await_placed(self, count):
        until(lambda: self.stored().nook_progress().placed_count == count)

    # ---- Playing ----

    def choose_size(self, count):
        while (now := int(self.hands.match(r"Size: (\d+) pieces")[1])) != count:
            self.hands.step("Size", 1 if now < count else -1)

    def begin(self):
        self.hands.choose("Begin")
        self.hands.target("Hint")

    @contextlib.contextmanager
    def carrying(self, start, end):
        """It sets off as it goes down, so that no delay makes a long press of it."""
        hands = self.hands
        if isinstance(hands, WindowFinger):
            hands.touch((1, "down", start), *((1, "move", point) for point in between(start, end)))
            yield
            hands.touch((1, "up", end))
            return
        with self.client.taking(1) as display:
            display.move(hands.on_screen(start))
            display.button(LEFT, True)
            for point in between(start, end):
                display.move(hands.on_screen(point))
        yield
        with self.client.taking(1) as display:
            display.button(LEFT, False)

    def drag_one_in(self):
        """Gives its home."""
        placed = self.stored().nook_progress().placed_count
        time.sleep(SETTLING_SECONDS if placed else 0)
        place, home = self.loose()[0]
        with self.carrying(place, home):
            self.hands.see("It fits here.")
            time.sleep(REST_SECONDS)
        self.await_placed(placed + 1)
        return home

    def steer_one_in(self, ask_for_hint):
        """By keys or a controller, and by the words alone."""
        hands = self.hands
        placed = self.stored().nook_progress().placed_count
        ask_for_hint()
        goal = [int(number) for number in hands.match(r"in column (\d+), row (\d+)").groups()]
        hands.do("choose")
        for _ in range(sum(goal) + self.stored().nook_progress().piece_count):
            cell = re.search(r"Column (\d+), row (\d+)\.", hands.words())
            across, down = numpy.subtract(goal, list(map(int, cell.groups()))) if cell else (0, -1)
            if across == down == 0:
                break
            hands.do(("right" if across > 0 else "left") if across else
                     ("down" if down > 0 else "up"))
        hands.do("choose")
        self.await_placed(placed + 1)

    def switch_to_the_end(self):
        """For a jigsaw of one row. A press that comes late is only a miss, and it tries again."""
        homes = sorted(home for _, _, home in self.pieces())
        column = None

        def wanted(pane):
            offers = rf"(\d+) of \d+ in the tray|Row 1\?|Column {column}, row 1\?|to go on"
            return (find(pane, "Choose a picture")
                    or re.search(offers, words_of(pane)))

        while isinstance(offer := self.hands.until(wanted, "an offer"), re.Match):
            if offer[1]:
                column = homes.index(self.loose()[int(offer[1]) - 1][1]) + 1
            self.hands.press("space")

    def await_rewards(self):
        self.hands.see("Finished, and it looks lovely.")
