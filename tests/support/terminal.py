"""escape-term in a real terminal: a tmux pane that a test types into and reads.

Two rules keep a test's outcome from depending on the machine's load. Only whole frames are read.
And input is not left in flight: sending it returns once the client has acted on it and drawn.
"""

import os
import re
import shlex
import signal
import tempfile
import time
from pathlib import Path

from support.server import PATIENCE_SECONDS, program
from support.tmux import Tmux

FOCUS_ROW = 19
REDRAW_KEY = "C-l"
PAINTING = re.compile(r"^[ ▀]*▀(?= {2,}[^ ▀\n])", re.MULTILINE)  # beside a page


class Terminal:
    """Use it in a `with`. Each has a tmux server, and a home folder, of its own.

    `through` is a command that runs the client, and stands between it and tmux.
    """

    def __init__(self, home, *flags, size=(80, 24), through=(), **environment):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.size = size
        self.environment = {"HOME": str(self.home), "LANG": "C.UTF-8", "TERM": "tmux-256color",
                            **environment}
        self.flags = flags
        self.through = through

    def __enter__(self):
        # The home folder's path may be too long for a socket.
        self.socket_folder = tempfile.TemporaryDirectory()
        self.tmux = None
        self.start(*self.flags)
        return self

    def __exit__(self, *failure):
        with self.socket_folder:
            try:
                if failure[0] is None:
                    self.stop()
            finally:
                self.tmux.close()

    def renew_tmux(self):
        """In control mode, tmux can die when a pane that has been written to is respawned."""
        if self.tmux:
            self.tmux.close()
        folder = tempfile.mkdtemp(dir=self.socket_folder.name)
        self.tmux = Tmux(f"{folder}/tmux", *self.size)

    def start(self, *flags):
        """The shell stays to note how the client ended. Left behind, the client stops itself."""
        self.renew_tmux()
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        (self.home / "status").unlink(missing_ok=True)
        client = shlex.join(["env", "-i", *settings, program("escape-term"), *flags])
        script = f"echo $$ >pid; exec {client} 2>errors"
        command = shlex.join(["timeout", "--foreground", "1200", *self.through, "sh", "-c", script])
        self.tmux.run("respawn-pane", "-k", "-c", str(self.home), f"{command}; echo $? >status")
        frames = self.tmux.frames
        self.until(lambda: self.tmux.frames > frames or self.has_ended(), "the first screen")

    def has_ended(self):
        status = self.home / "status"
        return status.exists() and status.read_text().endswith("\n")

    def end_with(self, number):
        if not self.has_ended():
            os.kill(int((self.home / "pid").read_text()), number)
        self.until(self.has_ended, "the client to end")

    def kill(self):
        """As `kill -9` does."""
        self.end_with(signal.SIGKILL)

    def stop(self):
        """It must end cleanly: under a sanitizer, that shows that it leaked nothing."""
        self.end_with(signal.SIGTERM)
        assert (self.home / "errors").read_text() == ""
        assert (self.home / "status").read_text() == "0\n"

    # ---- Input ----

    def until_repainted(self, *commands):
        repaints = self.tmux.repaints
        for command in commands:
            self.tmux.run(*command)
        self.until(lambda: self.tmux.repaints > repaints or self.has_ended(), "a repaint")

    def resize(self, columns, rows):
        self.until_repainted(["resize-window", "-x", str(columns), "-y", str(rows)])

    def press(self, *keys):
        """The redraw key queues behind the others, so its repaint shows that they were taken."""
        for key in keys:
            self.until_repainted(["send-keys", key, REDRAW_KEY])

    def send(self, data):
        """These bytes reach the client in one write."""
        self.until_repainted(["send-keys", "-H", *(f"{byte:x}" for byte in data)],
                             ["send-keys", REDRAW_KEY])

    def type(self, text):
        self.send(text.encode())

    def mouse_report(self, code, column, row, is_release=False):
        """In whichever of xterm's two encodings the client has asked for."""
        if self.tmux.run("display", "-p", "#{mouse_sgr_flag}").strip() == "1":
            return f"\033[<{code};{column + 1};{row + 1}{'m' if is_release else 'M'}".encode()
        return b"\033[M" + bytes([32 + (3 if is_release else code), 33 + column, 33 + row])

    def gesture(self, *places):
        """The reports of a press at the first place, a drag through the rest, and a release."""
        return [self.mouse_report(0, *places[0]),
                *(self.mouse_report(32, *place) for place in places[1:]),
                self.mouse_report(0, *places[-1], is_release=True)]

    def click(self, column, row, release_at=None):
        for report in self.gesture((column, row), *([release_at] if release_at else [])):
            self.send(report)

    # ---- Reading ----

    def screen(self, *flags):
        """One whole frame."""
        def whole_frame():
            text, is_between_frames = self.tmux.ask("capture-pane", "-p", *flags)
            return (is_between_frames or self.has_ended()) and text

        return self.until(whole_frame, "a frame to be finished")

    def rows(self):
        return PAINTING.sub(lambda found: " " * len(found[0]), self.screen()).splitlines()

    def words(self):
        """The screen, then the panel by itself, with line breaks as spaces."""
        rows = self.rows()
        panel = [row[51:] for row in rows[3:FOCUS_ROW]]
        return " ".join(" ".join(rows + panel).split())

    def match(self, pattern):
        """The match, once the screen has one."""
        return self.until(lambda: re.search(pattern, self.screen()), repr(pattern))

    def find(self, text):
        """The column and row at which text is drawn."""
        found = self.match(re.escape(text))
        rows = found.string[:found.start()].split("\n")
        return len(rows[-1]), len(rows) - 1

    def until(self, condition, what):
        """What the condition gives, once that is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        pause = 0.002
        while not (result := condition()):
            assert time.monotonic() < deadline, f"waited for {what}:\n{self.describe()}"
            time.sleep(pause)
            pause = min(pause * 1.5, 0.05)
        return result

    def describe(self):
        errors = self.home / "errors"
        return self.tmux.run("capture-pane", "-p") + (errors.read_text() if errors.exists() else "")

    def see(self, *texts):
        for text in texts:
            self.until(lambda: text in self.words(), repr(text))

    def see_no(self, text):
        self.until(lambda: text not in self.words(), f"{text!r} to go")

    def focus(self):
        """The line that names what has the focus: under the stage, or on a page."""
        rows = self.rows()
        marked = [row for row in rows if row.lstrip("│ ").startswith("▸ ") or "│ ▸ " in row]
        on_bar = len(rows) > FOCUS_ROW and rows[FOCUS_ROW].startswith("▸ ")
        return rows[FOCUS_ROW] if on_bar else "".join(marked[-1:])

    # ---- Playing ----

    def go_to(self, name, is_right=lambda focus: True):
        """Tabs round until the focus is on it. It may be on a page that has yet to come."""
        def is_reached():
            passed = set()
            while (focus := self.focus()) and focus not in passed:
                if (f"▸ {name}" in focus or f"→ {name}" in focus) and is_right(focus):
                    return True
                passed.add(focus)
                self.press("Tab")
            return False

        self.until(is_reached, f"the focus to reach {name!r}")

    def choose(self, name):
        self.go_to(name)
        self.press("Enter")

    def put(self, piece, place):
        self.choose(piece)
        self.see("put it here")
        self.choose(place)
        self.see_no("put it here")

    def enter(self, field, text):
        self.choose(field)
        self.type(text)
        self.press("Enter")

    def say(self, text):
        self.press("t")
        self.type(text)
        self.press("Enter")
