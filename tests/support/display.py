"""An X display of a test's own, with a real pointer, keyboard and clipboard."""

import contextlib
import subprocess

import numpy
import Xlib.display
from Xlib import XK, X
from Xlib.protocol.event import ClientMessage

from support.server import PATIENCE_SECONDS, until

LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
# SDL takes a key that goes down again within 2 ms for one that is repeating.
BETWEEN_KEYS_MS = 3
# A key that no test needs as it is, and that becomes each letter which the layout lacks.
SPARE_KEY = 94
UNICODE_KEYSYMS = 0x1000000


class Display:
    """Use it in a `with`. It has no window manager, and ends with the last of its clients."""

    def __init__(self, size, has_opengl=False):
        self.size = size
        self.has_opengl = has_opengl

    def __enter__(self):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*self.size),
                   "-nolisten", "tcp", "-terminate", "-r",
                   "+extension" if self.has_opengl else "-extension", "GLX"]
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                        stderr=subprocess.DEVNULL, text=True)
        number = self.process.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"
        self.link = Xlib.display.Display(self.name)
        self.root = self.link.screen().root
        self.link.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self.move((0, 0))
        self.send()
        return self

    def __exit__(self, *failure):
        with self.process:
            self.link.close()
            self.process.terminate()

    # ---- Input. It is gathered until `send`, so that no pause of the test's falls inside it. ----

    def move(self, point):
        self.link.xtest_fake_input(X.MotionNotify, x=round(point[0]), y=round(point[1]))

    def button(self, number, is_down):
        self.link.xtest_fake_input(X.ButtonPress if is_down else X.ButtonRelease, number)

    def key(self, name, is_down):
        """By X's name for it, by a short one for a modifier, or by its code."""
        code = name
        if isinstance(name, str):
            code = self.link.keysym_to_keycode(XK.string_to_keysym(MODIFIERS.get(name, name)))
        assert code, f"there is no key {name!r}"
        self.link.xtest_fake_input(X.KeyPress if is_down else X.KeyRelease, code,
                                   time=BETWEEN_KEYS_MS if is_down else 0)

    def wait(self, milliseconds):
        """The X server does the waiting, so that the test's own delays do not add to it."""
        self.link.xtest_fake_input(X.MotionNotify, detail=True, time=milliseconds)

    def send(self):
        self.link.sync()

    def keys_for(self, character):
        """What to hold down to type a character of ASCII."""
        return next(["shift", code] if level else [code]
                    for code, level in self.link.keysym_to_keycodes(ord(character))
                    if code != SPARE_KEY and level < 2)

    def engrave_spare_key(self, character):
        point = ord(character)
        symbol = point if point < 0x100 else UNICODE_KEYSYMS + point
        self.link.change_keyboard_mapping(SPARE_KEY, [(symbol, symbol)])

    # ---- What a window manager would do ----

    def window_titled(self, title):
        name = self.link.intern_atom("_NET_WM_NAME")
        return next(window for window in self.root.query_tree().children
                    if window.get_full_text_property(name) == title)

    def resize(self, title, size):
        """It goes to the corner, by a step aside: SDL does not notice a first move to there."""
        window = self.window_titled(title)
        window.configure(x=1, y=1)
        window.configure(x=0, y=0, width=size[0], height=size[1])
        self.send()

    def focus(self, title):
        self.window_titled(title).set_input_focus(X.RevertToNone, X.CurrentTime)
        self.send()

    def close(self, title):
        window = self.window_titled(title)
        request = [self.link.intern_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0]
        window.send_event(ClientMessage(window=window, data=(32, request),
                                        client_type=self.link.intern_atom("WM_PROTOCOLS")))
        self.send()

    # ---- Reading ----

    def pixels(self, x, y, width, height):
        """Rows of red, green and blue."""
        image = self.root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFFFF)
        return numpy.frombuffer(image.data, numpy.uint8).reshape(height, width, 4)[:, :, 2::-1]

    def xclip(self, *flags):
        return ["xclip", "-display", self.name, "-selection", "clipboard", *flags]

    def clipboard(self):
        return subprocess.run(self.xclip("-out"), capture_output=True,
                              timeout=PATIENCE_SECONDS).stdout.decode()

    @contextlib.contextmanager
    def offering(self, data):
        """Meanwhile another program has these bytes on the clipboard."""
        def owner():
            return self.link.get_selection_owner(self.link.intern_atom("CLIPBOARD"))

        before = owner()
        with subprocess.Popen(self.xclip("-in", "-quiet"), stdin=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as process:
            try:
                with process.stdin:
                    process.stdin.write(data)
                until(lambda: owner() not in (before, X.NONE))
                yield
            finally:
                process.terminate()
        until(lambda: owner() == X.NONE)


def as_ppm(pixels):
    height, width, _ = pixels.shape
    return f"P6 {width} {height} 255\n".encode() + pixels.tobytes()
