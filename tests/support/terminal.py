"""escape-term in a real terminal: a tmux pane that a test types into and reads."""

import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

from support.server import program

PATIENCE_SECONDS = 30
FOCUS_ROW = 19


class Terminal:
    """Use it in a `with`. Each has a tmux server, and a home folder, of its own."""

    def __init__(self, home, *flags, size=(80, 24), **environment):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.socket_name = f"escape-test-{os.getpid()}-{id(self)}"
        self.size = size
        self.environment = {"HOME": str(self.home), "LANG": "C.UTF-8", "TERM": "tmux-256color",
                            **environment}
        self.flags = flags

    def __enter__(self):
        self.tmux("new-session", "-d", "-x", str(self.size[0]), "-y", str(self.size[1]),
                  "sleep 300", ";", "set", "-g", "status", "off", ";",
                  "set", "-g", "remain-on-exit", "on", ";", "set", "-s", "escape-time", "0")
        self.resize(*self.size)
        self.start(*self.flags)
        return self

    def __exit__(self, *failure):
        try:
            if failure[0] is None:
                self.stop()
        finally:
            self.tmux("kill-server")

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-L", self.socket_name, *arguments]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def start(self, *flags):
        """The shell stays to note how the client ended. Left behind, the client stops itself."""
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        (self.home / "status").unlink(missing_ok=True)
        client = shlex.join(["env", "-i", *settings, program("escape-term"), *flags])
        script = f"echo $$ >pid; exec {client} 2>errors"
        self.tmux("respawn-pane", "-k", "-c", str(self.home),
                  f"timeout --foreground 300 sh -c {shlex.quote(script)}; echo $? >status")
        self.until(lambda: self.screen().strip() or self.has_ended(), "the first screen")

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

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def press(self, *keys):
        for key in keys:
            self.tmux("send-keys", key)
            if key == "Escape":
                time.sleep(0.25)  # or the next key would be read as part of a sequence

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def report_mouse(self, code, column, row, is_release=False):
        """In whichever of xterm's two encodings the client has asked for."""
        if self.tmux("display", "-p", "#{mouse_sgr_flag}").strip() == "1":
            self.type(f"\033[<{code};{column + 1};{row + 1}{'m' if is_release else 'M'}")
        else:
            numbers = (3 if is_release else code, column + 1, row + 1)
            self.tmux("send-keys", "-H", "1b", "5b", "4d", *(f"{32 + n:x}" for n in numbers))

    def click(self, column, row, release_at=None):
        self.report_mouse(0, column, row)
        if release_at:
            self.report_mouse(32, *release_at)
        self.report_mouse(0, *(release_at or (column, row)), is_release=True)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def words(self):
        """The screen, then the panel by itself, with line breaks as spaces."""
        rows = self.screen().splitlines()
        panel = [row[51:] for row in rows[3:FOCUS_ROW]]
        return " ".join(" ".join(rows + panel).split())

    def find(self, text):
        """The column and row at which text is drawn."""
        self.see(text)
        rows = self.screen().splitlines()
        return next((row.index(text), number) for number, row in enumerate(rows) if text in row)

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            errors = self.home / "errors"
            assert time.monotonic() < deadline, (
                f"waited for {what}:\n{self.screen()}{errors.exists() and errors.read_text()}")
            time.sleep(0.02)

    def see(self, *texts):
        for text in texts:
            self.until(lambda: text in self.words(), repr(text))

    def see_no(self, text):
        self.until(lambda: text not in self.words(), f"{text!r} to go")

    def focus(self):
        """The line that names what has the focus: under the stage, or on a page."""
        rows = self.screen().splitlines()
        marked = [row for row in rows if row.lstrip("│ ").startswith("▸ ") or "│ ▸ " in row]
        on_bar = len(rows) > FOCUS_ROW and rows[FOCUS_ROW].startswith("▸ ")
        return rows[FOCUS_ROW] if on_bar else "".join(marked[-1:])

    def go_to(self, name):
        """Tabs round until the focus is on it."""
        for _ in range(40):
            self.until(self.focus, "something to have the focus")
            before = self.screen()
            if f"▸ {name}" in self.focus() or f"→ {name}" in self.focus():
                return
            was = self.focus()
            self.press("Tab")
            self.until(lambda: self.focus() != was, f"the focus to leave {was!r} in\n{before}")
        raise AssertionError(f"there is no {name!r} in\n{self.screen()}")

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
