"""Pairs who turn their dials flat out, and who know what the dials must show afterwards."""

import contextlib
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from websockets.exceptions import InvalidState

from support.player import Room
from support.server import until

DIGITS = 10
LOBBY_ACTIONS = 1


class Turner:
    """One seat. Each turn is by a seeded amount, so the dials are a checksum of those applied."""

    def __init__(self, room, seat, dice):
        self.room, self.seat, self.dice = room, seat, dice
        self.takes_batches = dice.random() < 0.5
        self.dials = [f"dial.{seat + 1}", f"dial.{seat + 3}"]
        self.turns = []  # for each that has been sent, what the dials show after it
        self.acknowledged = LOBBY_ACTIONS
        self.player = None

    @property
    def sent(self):
        return LOBBY_ACTIONS + len(self.turns)

    def shown_after(self, count):
        return self.turns[count - 1] if count else (0, 0)

    def come_back(self):
        """Checks what the server has, and returns how many turns were sent and not stored."""
        self.player = self.room.dial()
        self.player.hello(self.room.tokens[self.seat], batches=self.takes_batches)
        stored = self.player.seq
        assert self.acknowledged <= stored <= self.sent
        undone = self.sent - stored
        del self.turns[stored - LOBBY_ACTIONS:]
        self.acknowledged = stored
        self.check_dials()
        return undone

    def check_dials(self):
        assert tuple(map(self.player.value, self.dials)) == self.shown_after(len(self.turns))

    def turn(self):
        which, amount = self.dice.randrange(2), self.dice.randrange(1, DIGITS)
        shown = list(self.shown_after(len(self.turns)))
        shown[which] = (shown[which] + amount) % DIGITS
        self.turns.append(tuple(shown))
        self.player.send("player_action", seq=self.sent, scene=self.player.scene,
                         node=self.dials[which], verb="step", value=amount)

    def hear_until(self, kind):
        """False if the server hangs up first."""
        while (message := self.player.receive()) and message["type"] != kind:
            self.acknowledged = self.player.acknowledged
        return message is not None

    def play_a_burst(self):
        try:
            for _ in range(self.dice.randrange(1, 8)):
                self.turn()
            self.player.send("heartbeat")
        except (ConnectionError, InvalidState):
            # The server has hung up, but its last acks still count.
            return self.hear_until(None)
        return self.hear_until("heartbeat")

    def play(self, goes_on):
        """Until it is told to stop, or the server hangs up. It does not wait for acks."""
        with contextlib.suppress(ConnectionError), contextlib.closing(self.player):
            while goes_on() and self.play_a_burst():
                pass
        assert self.player.errors() == []


class Load:
    def __init__(self, server, room_count):
        self.turners = []
        for number in range(room_count):
            room = Room(server, puzzle="trunk_lock")
            for seat, player in enumerate(room.play()):
                player.close()
                self.turners.append(Turner(room, seat, random.Random(2 * number + seat)))

    def come_back(self):
        return sum(turner.come_back() for turner in self.turners)

    @contextlib.contextmanager
    def playing(self):
        """Enters once every seat has had a new turn acknowledged. Gives the seats' futures."""
        before = [turner.acknowledged for turner in self.turners]
        is_over = False
        with ThreadPoolExecutor(len(self.turners)) as threads:
            plays = [threads.submit(turner.play, lambda: not is_over) for turner in self.turners]
            try:
                until(lambda: all(turner.acknowledged > count
                                  for turner, count in zip(self.turners, before)))
                yield plays
            finally:
                is_over = True
        for play in plays:
            play.result()

    def play_a_little(self):
        self.come_back()
        with self.playing():
            pass


def assert_rests(server):
    """A loop that spins takes all the time that it is given, and one that waits takes none."""
    def seconds_used():
        fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def is_resting():
        before = seconds_used()
        time.sleep(1)
        return seconds_used() - before < 0.05

    until(is_resting)
