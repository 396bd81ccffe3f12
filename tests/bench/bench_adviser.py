"""The time from an action to its view, while a model hangs, against a server that has no model.

The two servers run side by side and are given one action each in turn, so that both meet the same
load. A third, with no model either, shows how far two equal servers differ.

Run from the project's folder:  PYTHONPATH=tests ESCAPE_BIN=build/release/bin python3 THIS_FILE
"""

import contextlib
import random
import statistics
import tempfile
import time

from support.model import Model, hang, play
from support.server import Server, until

ROOMS = 8  # as many as may wait for a model at once
ACTIONS = 5000
TARGET_PERCENT = 10


def microseconds_for(room, value):
    player = room.players[0]
    player.seq += 1
    version = player.version
    began = time.perf_counter_ns()
    player.send("player_action", seq=player.seq, scene=player.scene, node="dial.1", verb="set",
                value=value)
    player.until(lambda: player.version > version)
    ended = time.perf_counter_ns()
    player.until(lambda: player.acknowledged == player.seq)
    room.players[1].catch_up()
    return (ended - began) / 1000


def measure(servers):
    rooms = {title: [play(server) for _ in range(ROOMS)] for title, server in servers.items()}
    times = {title: [] for title in servers}
    dice = random.Random(1)
    for number in range(ACTIONS):
        for title in dice.sample(list(servers), len(servers)):
            value = 1 + number // ROOMS % 2
            times[title].append(microseconds_for(rooms[title][number % ROOMS], value))
    return times


def main():
    with contextlib.ExitStack() as stack:
        def folder():
            return stack.enter_context(tempfile.TemporaryDirectory())

        model = stack.enter_context(Model(*[hang] * ROOMS))
        hanging = model.advising(folder(), "--llm-timeout", 3600, ESCAPE_ADMIN_TOKEN="")
        servers = {"No model": Server(folder()), "No model, again": Server(folder()),
                   "Model hanging": hanging}
        times = measure({title: stack.enter_context(server) for title, server in servers.items()})
        until(lambda: len(model.requests) == ROOMS)
        assert hanging.metric("escape_model_failures_total") == 0, "a question did not hang"

    usual = statistics.median(times["No model"])
    print(f"{ACTIONS} actions each. The target is a median within {TARGET_PERCENT} % of the first.")
    for title, samples in times.items():
        median, slowest = statistics.median(samples), statistics.quantiles(samples, n=100)[-1]
        print(f"{title:16} median {median:6.0f} µs ({100 * (median / usual - 1):+5.1f} %),"
              f" 99th percentile {slowest:6.0f} µs")


if __name__ == "__main__":
    main()
