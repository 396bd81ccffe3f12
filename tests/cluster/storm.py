"""Bots play the Attic in many rooms, while the cluster suffers one fault after another."""

import argparse
import contextlib
import json
import math
import resource
import signal
import sys
import tempfile
import time
from pathlib import Path

from cluster.crowd import Crowd, Failure
from support.haproxy import Haproxy
from support.postgres import Database, Postgres
from support.server import Server

CALM_SECONDS = 3
GAME_SECONDS = 600
FENCE = " AND epoch = job_epoch"


class Member(Database):
    """The store as one server names it. That server has its usual lease and drain."""

    flags = ["--trust-proxy=127.0.0.1"]

    def __init__(self, database, label):
        super().__init__(database.postgres, database.name)
        self.label = label

    @property
    def place(self):
        return f"{super().place}?application_name={self.label}"

    def rooms(self):
        return [code for code, in self.execute(
            "SELECT code FROM rooms JOIN leases USING (owner) JOIN pg_stat_activity USING (pid) "
            "WHERE application_name = ?", self.label)]


class Cluster:
    def __init__(self, stack, folder, is_fenced):
        self.stack, self.folder = stack, folder
        self.postgres = stack.enter_context(Postgres())
        self.database = self.postgres.new_database()
        self.servers = []
        for _ in range(3):
            self.start_server()
        if not is_fenced:
            self.take_out_the_fence()
        self.proxy = stack.enter_context(Haproxy(folder, self.servers, is_patient=False))

    def take_out_the_fence(self):
        [[function]] = self.database.execute("SELECT pg_get_functiondef('is_still_owned'::regproc)")
        assert FENCE in function
        self.database.execute(function.replace(FENCE, ""))

    def start_server(self):
        label = f"server-{len(self.servers) + 1}"
        (self.folder / label).mkdir()
        server = Server(self.folder / label, store=Member(self.database, label))
        server.start()
        self.stack.callback(lambda: server.process and server.kill())
        self.servers.append(server)
        return server

    def bring_back(self, server):
        server.start()
        self.proxy.await_state(server, "UP")

    def rooms(self):
        return [code for code, in self.database.execute("SELECT code FROM rooms")]


# Each fault returns how long the rooms that it touched took to play again.

def kill_a_server(cluster, crowd):
    server = cluster.servers[0]
    codes, moment = server.store.rooms(), time.monotonic()
    server.kill()
    delays = crowd.await_return(codes, moment)
    cluster.bring_back(server)
    return delays


def freeze_and_thaw_a_server(cluster, crowd):
    """To everyone else, this is a machine that has died without a word."""
    server = cluster.servers[1]
    codes, moment = server.store.rooms(), time.monotonic()
    server.process.send_signal(signal.SIGSTOP)
    delays = crowd.await_return(codes, moment)
    server.process.send_signal(signal.SIGCONT)
    cluster.proxy.await_state(server, "UP")
    return delays


def add_a_server(cluster, crowd):
    """Nobody is cut off. It takes each room that is now its own when a player next connects."""
    server = cluster.start_server()
    cluster.proxy.servers.append(server)
    cluster.proxy.start()
    crowd.wait(server.store.rooms, 60, "the new server to take a room")
    return []


def drain_a_server(cluster, crowd):
    server = cluster.servers[2]
    codes, moment = server.store.rooms(), time.monotonic()
    server.stop()
    delays = crowd.await_return(codes, moment)
    cluster.bring_back(server)
    return delays


def restart_postgresql(cluster, crowd):
    codes, moment = cluster.rooms(), time.monotonic()
    cluster.postgres.stop(signal.SIGQUIT)
    crowd.play_on(2)
    cluster.postgres.start()
    return crowd.await_return(codes, moment)


def restart_haproxy(cluster, crowd):
    codes, moment = cluster.rooms(), time.monotonic()
    cluster.proxy.kill()
    cluster.proxy.start()
    return crowd.await_return(codes, moment)


FAULTS = {"kill": kill_a_server, "freeze": freeze_and_thaw_a_server, "add": add_a_server,
          "drain": drain_a_server, "postgresql": restart_postgresql, "haproxy": restart_haproxy}


def percentile(delays, share):
    return round(delays[math.ceil(share * len(delays)) - 1], 2)


def weather(cluster, crowd, figures):
    crowd.wait(lambda: len(crowd.plays) == crowd.room_count, 60, "every room to begin")
    for name, fault in FAULTS.items():
        crowd.play_on(CALM_SECONDS)
        if crowd.finished:
            raise Failure("a game was over before the last fault began")
        print(f"{fault.__name__.replace('_', ' ').capitalize()}", end="", flush=True)
        delays = fault(cluster, crowd)
        if delays:
            figures[f"{name}_p99_s"] = percentile(delays, 0.99)
            print(f": {len(delays)} rooms played again after {percentile(delays, 0.5)} s at the "
                  f"median, and {percentile(delays, 1)} s at most", end="")
        print(".", flush=True)
    crowd.wait(lambda: len(crowd.finished) == crowd.room_count, GAME_SECONDS, "every game to end")


def check_the_logs(cluster):
    """A journal with an action too many or too few would not play back."""
    for server in cluster.servers:
        for event in server.events():
            if event["event"] == "room_problem":
                raise Failure(f"{server.store.label} says of a room: {event['problem']}")


def main():
    parser = argparse.ArgumentParser(prog="tests/cluster/run", description=__doc__)
    parser.add_argument("--rooms", type=int, default=500, help="how many play at once (500)")
    parser.add_argument("--without-fencing", action="store_true",
                        help="take the fence out, to show that the run then fails")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))

    began, figures, is_passed = time.monotonic(), {}, False
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="escape-cluster-")))
        cluster = Cluster(stack, folder, not options.without_fencing)
        crowd = stack.enter_context(Crowd(cluster.proxy.url, options.rooms))
        try:
            weather(cluster, crowd, figures)
            check_the_logs(cluster)
            figures["fenced_writes"] = sum(server.metric("escape_fenced_writes_total")
                                           for server in cluster.servers)
            is_passed = True
        except Failure as failure:
            print(f"\nFailed: {failure}")
    verdicts = [kind for kind, _ in crowd.faults]
    print(json.dumps({"passed": is_passed, "rooms": options.rooms, "finished": len(crowd.finished),
                      "acknowledged": sum(crowd.finished.values()), "lost": verdicts.count("lost"),
                      "twice": verdicts.count("twice"), **figures,
                      "seconds": round(time.monotonic() - began)}))
    return 0 if is_passed else 1


if __name__ == "__main__":
    sys.exit(main())
