"""Runs cluster_bots, and keeps what it says. bots.c has the lines."""

import collections
import subprocess
import threading
import time

from support.server import program


class Failure(Exception):
    pass


class Crowd:
    """Use it in a `with`."""

    def __init__(self, url, room_count):
        self.room_count = room_count
        self.plays = collections.defaultdict(list)  # by room: each SINCE and NOW, in seconds
        self.finished = {}  # by room: the actions that were acknowledged
        self.faults = []
        self.process = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", program("cluster_bots"), url, str(room_count)],
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        self.listener = threading.Thread(target=self.listen)

    def __enter__(self):
        self.listener.start()
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.wait()
        self.listener.join()
        self.process.stdout.close()

    def listen(self):
        for line in self.process.stdout:
            kind, code, rest = line.rstrip("\n").split(" ", 2)
            if kind == "playing":
                self.plays[code].append([int(ms) / 1000 for ms in rest.split()])
            elif kind == "finished":
                self.finished[code] = int(rest)
            else:
                self.faults.append((kind, f"{kind} in room {code}: {rest}"))

    def wait(self, condition, seconds, what):
        deadline = time.monotonic() + seconds
        while True:
            has_stopped = not self.listener.is_alive()
            if self.faults:
                raise Failure(self.faults[0][1])
            if condition():
                return
            if has_stopped or time.monotonic() > deadline:
                raise Failure(f"the bots stopped before {what}" if has_stopped
                              else f"{seconds} s were not enough for {what}")
            time.sleep(0.1)

    def play_on(self, seconds):
        end = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() >= end, 2 * seconds, "the next fault")

    def delay_of(self, code, moment):
        """Until it played on links that were both made after that moment. None if it has not."""
        plays = self.plays.get(code, [])
        return next((now - moment for since, now in plays if since >= moment), None)

    def await_return(self, codes, moment, seconds=60):
        """Gives each room's delay, shortest first. One that has finished meanwhile is left out."""
        if not codes:
            raise Failure("the fault touched no room")

        def delays():
            found = {code: self.delay_of(code, moment) for code in codes}
            return [delay for code, delay in found.items()
                    if delay is not None or code not in self.finished]

        self.wait(lambda: None not in delays(), seconds, "every room to play again")
        return sorted(delays())
