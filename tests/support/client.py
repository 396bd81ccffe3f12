"""escape-sdl on a display of its own, and all that it has described of its windows.

Two rules keep a test's outcome from depending on the machine's load. Every description is kept, so
that what is shown only for a moment cannot be missed. And input is not left in flight: sending it
returns once the client has counted it, and drawn what came of it.
"""

import contextlib
import itertools
import json
import signal
import subprocess
import threading
from pathlib import Path

from support.display import SPARE_KEY, Display
from support.server import PATIENCE_SECONDS, program

SMALL = (800, 600)
WIDE = (1120, 640)
# Motion keeps a processor busy, and so does decoding music.
CALM = {"reduce_motion": True, "music_volume": 0, "ambience_volume": 0, "effects_volume": 0}
ASSETS = Path(__file__).parents[2] / "frontends" / "assets"
LIBRARY_LEAKS = Path(__file__).parent / "library_leaks.txt"


def environment_for(home):
    """It keeps the client from the desktop, the speakers and the controllers of whoever tests."""
    return {"HOME": str(home), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy",
            "SDL_RENDER_DRIVER": "software",
            "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0x1209/0x0001",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "PATH": "/usr/bin:/bin",
            "LSAN_OPTIONS": f"suppressions={LIBRARY_LEAKS}:print_suppressions=0"}


class Client:
    """Use it in a `with`. On leaving, it must stop cleanly, having said only `expected_errors`.

    `settings` replace the settings file, unless they are None. A value of None in `environment`
    unsets it. The usual screen has room for two windows. With `has_gadgets`, the program is the one
    in tests/window/gadgets.c.
    """

    def __init__(self, home, *flags, size=SMALL, screen=None, settings=CALM, environment=None,
                 has_gadgets=False):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.settings_file = self.home / ".config/escape-together/settings.json"
        self.saves = self.home / ".local/share/escape-together/saves"
        if settings is not None:
            self.settings_file.parent.mkdir(parents=True, exist_ok=True)
            self.settings_file.write_text(json.dumps(settings))
        self.environment = {**environment_for(self.home), **(environment or {})}
        self.command = [program("../tests/window_with_gadgets" if has_gadgets else "escape-sdl"),
                        "--size", "{}x{}".format(*size), "--describe", "/dev/stdout", *flags]
        self.display = Display(screen or (2 * size[0], size[1] + 40),
                               has_opengl=self.environment["SDL_RENDER_DRIVER"] == "opengl")
        self.expected_errors = ""
        self.frames = []
        self.rumbles = []  # each is a controller's number, and a strength
        self.last_input = 0  # the first frame that was drawn after it
        self.has_ended = False
        self.news = threading.Condition()

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            stack.enter_context(self.display)
            environment = {name: str(value) for name, value in self.environment.items()
                           if value is not None}
            with (self.home / "errors").open("w") as errors:
                self.process = stack.enter_context(subprocess.Popen(
                    self.command, env={**environment, "DISPLAY": self.display.name},
                    stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"))
            reader = threading.Thread(target=self.read_output)
            reader.start()
            stack.callback(reader.join)
            stack.callback(self.process.kill)
            self.until(lambda: self.frames, "the first frame")
            self.cleanup = stack.pop_all()
        return self

    def __exit__(self, *failure):
        with self.cleanup:
            if failure[0] is None:
                self.stop()

    def errors(self):
        return (self.home / "errors").read_text()

    def await_end(self):
        """Under a sanitizer, a clean end shows that it leaked nothing."""
        status = self.process.wait(PATIENCE_SECONDS)
        assert (status, self.errors()) == (0, self.expected_errors), self.errors()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        self.await_end()

    # ---- Reading ----

    def read_output(self):
        try:
            for line in self.process.stdout:
                said = json.loads(line)
                with self.news:
                    if "rumble" in said:
                        self.rumbles.append((said["rumble"], said["strength"]))
                    else:
                        self.frames.append(said)
                    self.news.notify_all()
        finally:
            with self.news:
                self.has_ended = True
                self.news.notify_all()

    def until(self, condition, what):
        """What the condition gives, once that is true. It is asked again after each frame."""
        with self.news:
            self.news.wait_for(lambda: condition() or self.has_ended, PATIENCE_SECONDS)
            result = condition()
        assert result, f"waited for {what}:\n{self.describe()}"
        return result

    def describe(self):
        lines = []
        for window in self.frames[-1]["windows"] if self.frames else []:
            labels = [("▸ " if target["focused"] else "") + target["label"]
                      for target in window["targets"]]
            lines += [window["title"], f"  words: {window['words']}", f"  targets: {labels}"]
        return "\n".join([*lines, self.errors()])

    # ---- Input ----

    @contextlib.contextmanager
    def taking(self, count):
        """For input that is sent inside it, and that the client counts as so many."""
        start = len(self.frames)
        before = self.frames[start - 1]["inputs"]
        yield self.display
        self.display.send()
        self.until(lambda: self.frames[-1]["inputs"] >= before + count, f"{count} inputs to count")
        self.last_input = next(index for index in range(start - 1, len(self.frames))
                               if self.frames[index]["inputs"] > before)

    def strike(self, chords):
        """Each chord's keys go down in order, and come up in the other."""
        with self.taking(2 * sum(map(len, chords))) as display:
            for chord in chords:
                for key in chord:
                    display.key(key, True)
                for key in reversed(chord):
                    display.key(key, False)

    def press(self, *keys):
        """Such as "Return" or "ctrl+a"."""
        for key in keys:
            self.strike([key.split("+")])

    def type(self, text):
        for is_ascii, characters in itertools.groupby(text, str.isascii):
            if is_ascii:
                self.strike([self.display.keys_for(character) for character in characters])
            else:
                for character in characters:
                    self.type_on_spare_key(character)

    def type_on_spare_key(self, character):
        """It comes up as a plain letter: at any other's release, SDL 2.26 reads past a buffer."""
        for letter, is_down in ((character, True), ("z", False)):
            with self.taking(1) as display:
                display.engrave_spare_key(letter)
                display.key(SPARE_KEY, is_down)

    @contextlib.contextmanager
    def holding(self, key):
        with self.taking(1) as display:
            display.key(key, True)
        yield
        with self.taking(1) as display:
            display.key(key, False)

    def work_gadget(self, count, *commands):
        """tests/window/gadgets.c lists the commands."""
        with self.taking(count):
            self.process.stdin.write("".join(f"{command}\n" for command in commands))
            self.process.stdin.flush()

    def skip(self, milliseconds):
        """Stops the clock of presses, toasts and scanning, so that only this moves it."""
        self.work_gadget(1, f"skip {milliseconds}")
