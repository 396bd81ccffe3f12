"""Runs escape-term --plain on a script, or in conversation."""

import queue
import re
import subprocess
import threading

from support.server import PATIENCE_SECONDS, program


def run(home, script, *flags):
    return subprocess.run([program("escape-term"), "--plain", *flags], input=script,
                          env={"HOME": str(home)}, capture_output=True, encoding="utf-8",
                          timeout=60)


def play(home, script, *flags):
    """What it said, given that it ended well."""
    result = run(home, script, *flags)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


class Conversation:
    """For play that depends on what is said. Use it in a `with`."""

    def __init__(self, home, *flags):
        self.process = subprocess.Popen(
            [program("escape-term"), "--plain", *flags], env={"HOME": str(home)},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        with self.process:
            self.process.stdin.close()
            self.reader.join(PATIENCE_SECONDS)
        assert self.process.returncode == 0

    def read(self):
        for line in self.process.stdout:
            self.lines.put(line.rstrip("\n"))

    def say(self, *commands):
        print(*commands, sep="\n", file=self.process.stdin, flush=True)

    def hear(self, pattern):
        """The match in the next line that has one."""
        while not (found := re.search(pattern, self.lines.get(timeout=PATIENCE_SECONDS))):
            pass
        return found

    def has_news(self, text):
        """Whether a line that has yet to be heard holds it."""
        return any(text in line for line in list(self.lines.queue))
