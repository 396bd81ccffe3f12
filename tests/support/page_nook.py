"""Playing Nook in a browser. Where the pieces are is read from the progress that it stores."""

import base64
import json
import re

from selenium.webdriver.common.keys import Keys

from support.hands import path
from support.page_trials import record_of
from support.photos import are_alike
from support.server import until

BOX = "(({x, y, width, height}) => [x, y, width, height])(one('.table').getBoundingClientRect())"
# The colours on the table's canvas at these points of the page.
COLOURS = """given[0].map(([x, y]) => {
  const canvas = one(".table canvas");
  const { left, top } = canvas.getBoundingClientRect();
  const place = [x - left, y - top].map((length) => length * devicePixelRatio);
  return Array.from(canvas.getContext("2d").getImageData(...place, 1, 1).data.slice(0, 3));
})"""
# The game's clock now moves only by `skip`. A page that is shown again catches up at once.
TAKE_CLOCK = """(() => {
  let nowMs = performance.now();
  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs });
  probe.skip = (ms) => {
    nowMs += ms;
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  };
})()"""
# Longer than a hand must rest not to throw a piece, and than any snap.
REST_MS = 150
SETTLING_MS = 1500
FINALE_MS = 2000
SCAN_STEP_MS = 1200


def at_the_shelf(escape):
    game = escape.Game.nook(1)
    game.act(0, "leave", "press")
    return game


def at_the_table(escape, count, has_rotation=False):
    game = at_the_shelf(escape)
    game.act(0, "picture.1", "press")
    while game.view(0).nodes["size"].text != f"{count} pieces":
        game.act(0, "size", "step", 1)
    game.act(0, "rotation", "set", int(has_rotation))
    game.act(0, "begin", "press")
    return game


def place_pieces(escape, game, count):
    """By the table's own commands, to make a jigsaw that is well on."""
    for _ in range(count):
        game.act(0, "tools.hint", "press")
        column, row = cell_in(game.view(0).nodes["brief"].label)
        game.act(0, "table", "input", escape.Input("key", number=ord("/")))
        game.act(0, "command", "set", f"place column {column} row {row}")
        game.advance(game.status().time_ms + SETTLING_MS)
    assert game.nook_progress().placed_count == count


def finished(escape, count):
    game = at_the_table(escape, count)
    place_pieces(escape, game, count)
    game.advance(game.status().time_ms + SETTLING_MS + FINALE_MS)
    return game


def cell_in(hint):
    return tuple(map(int, re.search(r"belongs in column (\d+), row (\d+)", hint).groups()))


class Puzzler:
    """Points are on the page. Time passes only when it says so, however busy the machine is."""

    def __init__(self, player, escape):
        self.player = player
        self.escape = escape

    def open(self, game=None):
        if game:
            self.player.store("nook", record_of(game.save()))
        self.player.choose("Nook")
        self.player.until("one('.game') !== null")

    def take_clock(self):
        self.player.read(TAKE_CLOCK)

    def skip(self, span_ms):
        self.player.read("probe.skip(given[0])", span_ms)

    def give_file(self, file):
        self.player.devtools("Page.setInterceptFileChooserDialog", enabled=True)
        self.player.choose("A photo of your own")
        self.player.driver.find_element("id", "photo-file").send_keys(str(file))

    def see_quarters(self, colours, middle=None):
        until(lambda: are_alike(self.quarters(middle), colours, tolerance=12))

    def go_to_the_shelf(self):
        self.player.choose("More")
        self.player.choose("Back to the shelf")

    def begin(self):
        self.player.choose("Begin")
        self.player.until("one('[role=application]') !== null")
        self.skip(SETTLING_MS)

    # ---- Looking ----

    def box(self):
        return self.player.until(f"one('.table') && {BOX}")

    def stored(self):
        return self.escape.Game.load(
            base64.b64decode(json.loads(self.player.stored("nook"))["save"]))

    def now(self):
        """A page that may be closing stores even what is no progress, such as the camera."""
        self.player.read("dispatchEvent(new Event('pagehide'))")
        return self.stored()

    def pieces(self):
        """Each as (its state, where it is, where it belongs)."""
        left, top, width, height = self.box()
        game = self.now()
        game.act(0, "table", "input", self.escape.Input("size", (round(width), round(height))))
        return [(piece.state, *((x + left, y + top) for x, y in (piece.place, piece.home)))
                for piece in game.nook_pieces()]

    def loose(self):
        """The place and the home of each piece that is not in, from the left."""
        return sorted((place, home) for state, place, home in self.pieces()
                      if state not in ("snapping", "placed", "locked"))

    def colours_at(self, *points):
        return self.player.read(COLOURS, points)

    def quarters(self, middle=None):
        """The picture's colours round its middle, in reading order. An offer's is the table's."""
        left, top, width, height = self.box()
        x, y = middle or (left + width / 2, top + height / 2)
        reaches = [min(width, height) * share for share in (0.07, 0.1, 0.13, 0.16, 0.19)]
        colours = self.colours_at(*[(x + across * reach, y + down * reach)
                                    for down in (-1, 1) for across in (-1, 1) for reach in reaches])
        # A few of the points lie on the lines of the cut.
        return [sorted(colours[first:first + len(reaches)], key=sum)[-2]
                for first in range(0, len(colours), len(reaches))]

    def status(self):
        return self.player.text_of("brief")

    # ---- Fitting one piece ----

    def drag(self, start, end):
        player = self.player
        with player.pressing(start, *path(start, end)):
            self.skip(REST_MS)
        self.skip(SETTLING_MS)

    def fit_by_dragging(self):
        self.drag(*self.loose()[0])

    def fit_by_keys(self):
        self.player.press("h")
        column, row = cell_in(self.status())
        self.player.press(" ", *[Keys.ARROW_LEFT] * column)
        while not (cell := re.match(r"Column (\d+), row (\d+)", self.status())):
            self.player.press(Keys.ARROW_RIGHT)
        across, down = column - int(cell[1]), row - int(cell[2])
        self.player.press(*[Keys.ARROW_RIGHT] * across, *[Keys.ARROW_LEFT] * -across,
                          *[Keys.ARROW_DOWN] * down, *[Keys.ARROW_UP] * -down, " ")
        self.skip(SETTLING_MS)

    def press_at(self, words):
        """Lets the table's own scan go on until it offers this."""
        for _ in range(30):
            if words in self.status():
                self.player.press(" ")
                return
            self.skip(SCAN_STEP_MS)
        raise AssertionError(f"the table never offers {words!r}: {self.status()}")

    def fit_by_switch(self):
        self.press_at("The menu?")
        self.player.choose("Hint")
        column, row = cell_in(self.status())
        for words in ("in the tray", f"Row {row}?", f"Column {column}, row {row}?"):
            self.press_at(words)
        self.skip(SCAN_STEP_MS - 1)

    def finish(self, fit):
        progress = self.stored().nook_progress()
        for placed in range(progress.placed_count + 1, progress.piece_count + 1):
            fit()
            self.player.see(f"{placed} of {progress.piece_count}")
        self.skip(FINALE_MS)
        self.player.see("It took ")
