"""Playing Nook in a terminal of 80 by 24."""

import re
import time

from support.terminal import Terminal

# The table's pixels to a cell, and the row that it begins in.
CELL_WIDTH, CELL_HEIGHT, TABLE_TOP = 8, 16, 1
TABLE_SIZE = (80 * CELL_WIDTH, 20 * CELL_HEIGHT)
STATUS_ROWS = slice(21, 23)
HOME = r"belongs in column (\d+), row (\d+)"
# A hand that lets go sooner than this throws the piece.
REST_SECONDS = 0.25


def stored(escape, home):
    return escape.Game.load((home / ".local/share/escape-together/nook.save").read_bytes())


def cell_of(point):
    return point[0] // CELL_WIDTH, TABLE_TOP + point[1] // CELL_HEIGHT


class NookTerminal(Terminal):
    def __init__(self, home, *flags, **options):
        super().__init__(home, "--nook", "--name", "Ada", "--seed", "1", *flags, **options)

    def status(self):
        return " ".join(" ".join(self.screen().splitlines()[STATUS_ROWS]).split())

    def in_status(self, pattern):
        found = self.until(lambda: re.search(pattern, self.status()), repr(pattern))
        return tuple(map(int, found.groups()))

    def papers(self):
        """The background of each cell, as the numbers that set it."""
        rows, paper = [], None
        for line in self.screen("-e", "-N").splitlines():
            rows.append([])
            for codes, character in re.findall(r"\033\[([\d;]*)m|(.)", line):
                if character:
                    rows[-1].append(paper)
                elif re.match(r"4\d", codes):
                    paper = tuple(map(int, codes.split(";")))
        return rows

    def begin(self, count):
        while f"◂ {count} pieces" not in self.screen():
            self.press("s")
        self.press("g")
        self.see(f"0 of {count}")

    def fit_by_keys(self):
        self.press("h")
        column, row = self.in_status(HOME)
        self.press("Space")
        at_column, at_row = self.in_status(r"Column (\d+), row (\d+)")
        across, down = column - at_column, row - at_row
        self.press(*["Right"] * across, *["Left"] * -across, *["Down"] * down, *["Up"] * -down,
                   "Space")

    def fit_by_mouse(self, escape):
        """The first piece in the tray, once the others have closed up."""
        time.sleep(1)
        game = stored(escape, self.home)
        game.act(0, "table", "input", escape.Input("size", TABLE_SIZE))
        game.advance(game.status().time_ms + 5000)
        place, home = min((piece.place, piece.home) for piece in game.nook_pieces()
                          if piece.state != "locked" and piece.place[0] >= 0)
        press, move, release = self.gesture(cell_of(place), cell_of(home))
        self.send(press + move)
        time.sleep(REST_SECONDS)
        self.send(release)

    def finish(self, count, fit):
        for placed in range(1, count + 1):
            fit()
            self.see(f"{placed} of {count}")
        self.see("It took ")
