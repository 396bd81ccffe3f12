"""A tmux server with one pane, in control mode.

There, what the pane's program writes comes in order with the answers to commands. So it is known
exactly how much the program had drawn when a capture was made.
"""

import queue
import re
import shlex
import subprocess
import threading

from support.server import PATIENCE_SECONDS

# As control mode spells them: the end of a synchronized update, and the clearing of the screen.
FRAME_END = rb"\033[?2026l"
BELL = rb"\007"
CLEAR = re.compile(rb"\\033\[H\\033\[2?J")


class Tmux:
    """Its server ends with the link to it, even if the test crashes."""

    def __init__(self, socket, columns, rows):
        self.frames = 0
        self.repaints = 0  # frames that began with a cleared screen
        self.bells = 0
        self.unfinished = b""  # what has been written since the last frame's end
        self.answers = queue.Queue()
        self.process = subprocess.Popen(
            ["tmux", "-u", "-f", "/dev/null", "-S", socket, "-C",
             "set", "-g", "status", "off", ";", "set", "-g", "remain-on-exit", "on", ";",
             "set", "-s", "exit-unattached", "on", ";",
             "new-session", "-x", str(columns), "-y", str(rows), "cat"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()
        self.answers.get(timeout=PATIENCE_SECONDS)

    def close(self):
        self.process.stdin.close()
        self.process.wait(PATIENCE_SECONDS)
        self.reader.join()
        self.process.stdout.close()

    def read(self):
        lines = iter(self.process.stdout)
        for line in lines:
            kind, _, rest = line.partition(b" ")
            if kind == b"%output":
                self.count_frames(rest.partition(b" ")[2].removesuffix(b"\n"))
            elif kind == b"%session-changed":
                self.answers.put("attached")
            elif kind == b"%begin":
                text = b""
                while (line := next(lines)) not in (b"%end " + rest, b"%error " + rest):
                    text += line
                is_ours = rest.endswith(b" 1\n")  # and not one of the command line's
                if is_ours:
                    self.answers.put((line.startswith(b"%end"), text, not self.unfinished))

    def count_frames(self, output):
        *frames, self.unfinished = (self.unfinished + output).split(FRAME_END)
        self.frames += len(frames)
        self.bells += output.count(BELL)
        self.repaints += sum(1 for frame in frames if CLEAR.search(frame))

    def ask(self, *command):
        """What the command printed, and whether the pane was between frames at the time."""
        self.process.stdin.write(shlex.join(command).encode() + b"\n")
        self.process.stdin.flush()
        is_done, text, is_between_frames = self.answers.get(timeout=PATIENCE_SECONDS)
        assert is_done, f"tmux {command}: {text}"
        return text.decode(), is_between_frames

    def run(self, *command):
        return self.ask(*command)[0]
