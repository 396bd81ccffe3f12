"""What an action and a room cost each part of a cluster. docs/reference/cluster.md has the method.

Run from the project's folder:
    PYTHONPATH=tests:tests/bench ESCAPE_BIN=build/release/bin python3 THIS_FILE
"""

import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from comparison.measure import Load
from comparison.servers import resident_kb

from cluster.crowd import Crowd
from support.gateway import children_of
from support.haproxy import Haproxy
from support.postgres import Postgres
from support.server import Server, program, until

WARM_UP_SECONDS = 10
WINDOW_SECONDS = 70  # so that it holds one round of autovacuum
OUTAGE_SECONDS = 60


def seconds_used(pid):
    """With its threads and its children, living or dead."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(seconds_used, children_of(pid)))


def totals(server, proxy):
    store = server.store
    [(log_bytes, writes)] = store.execute(
        "SELECT pg_current_wal_lsn() - '0/0', sum(write_count) FROM rooms")
    return {"server, µs": 1e6 * seconds_used(server.process.pid),
            "HAProxy, µs": 1e6 * seconds_used(proxy.processes[-1].pid),
            "PostgreSQL, µs": 1e6 * seconds_used(store.postgres.process.pid),
            "write-ahead log, bytes": float(log_bytes), "rooms written": float(writes),
            "commits": server.metric("escape_commits_total")}


def measure_play(server, proxy, rooms):
    processes = {"server": server.process.pid, "HAProxy": proxy.processes[-1].pid}
    idle_kb = {name: resident_kb(pid) for name, pid in processes.items()}
    arguments = ["escape", proxy.port, server.process.pid, rooms, 1, 30]
    with subprocess.Popen([program("../tests/compare_load"), *map(str, arguments)], bufsize=0,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        load = Load(process)
        load.read(900)
        time.sleep(WARM_UP_SECONDS)
        before = totals(server, proxy)
        window = load.play(WINDOW_SECONDS)
        after = totals(server, proxy)
        for name, pid in processes.items():
            print(f"{name}: {idle_kb[name] / 1024:.1f} MB idle, and "
                  f"{(resident_kb(pid) - idle_kb[name]) / rooms:.1f} KB a room")
        load.finish()
    print(f"{window['actions']:,} actions, shown after {window['p50_ms']} ms at the median and "
          f"{window['p99_ms']} ms at the 99th percentile. For each:")
    for name in before:
        print(f"  {name:24}{(after[name] - before[name]) / window['actions']:10.3f}")
    print(f"  {'sent to players, bytes':24}{window['bytes'] / window['actions']:10.3f}")
    [(stored,)] = server.store.execute("SELECT pg_database_size(current_database())")
    print(f"The database: {stored / rooms / 1024:.1f} KB a room")


def measure_outage(server, proxy, rooms):
    """The bots go straight to the server, so that nothing shields it from their trying again."""
    postgres = server.store.postgres
    with Crowd(server.url, rooms) as crowd:
        crowd.wait(lambda: len(crowd.plays) == rooms, 60, "every room to begin")
        postgres.stop()
        sizes = []
        for _ in range(3):
            crowd.play_on(OUTAGE_SECONDS / 3)
            sizes.append(f"{resident_kb(server.process.pid) / 1024:.1f}")
        postgres.start()
        delays = crowd.await_return(list(crowd.plays), time.monotonic())
    print(f"With {rooms} rooms and no database for {OUTAGE_SECONDS} s, the server held "
          f"{', '.join(sizes)} MB. All played again within {delays[-1]:.1f} s of its return.")


def measure_scans(server, proxy, rooms):
    """The two jobs that read a whole table."""
    store = server.store
    now_ms = int(time.time() * 1000)
    store.execute("INSERT INTO rooms (code, active_ms) SELECT n, ? FROM generate_series(1, ?) n",
                  now_ms, rooms)
    store.execute("INSERT INTO media SELECT code, '0123456789abcdef', 'a picture' FROM rooms")
    store.execute("VACUUM ANALYZE")
    for name, call in (("A sweep", f"sweep({now_ms}, 0)"),
                       ("An upload", "keep_media('1', 0, 'new', 'a picture', 16, 99, 0)")):
        [[[plan]]] = store.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) SELECT {call}")
        print(f"{name}, with {rooms:,} rooms and as many files: {plan['Execution Time']:.0f} ms")


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    for measure, count in ((measure_play, 1000), (measure_outage, 500), (measure_scans, 1_000_000)):
        with (tempfile.TemporaryDirectory() as folder, Postgres() as running,
              Server(folder, "--trust-proxy=127.0.0.1", store=running.new_database()) as one,
              Haproxy(folder, [one]) as front):
            until(one.is_ready)
            measure(one, front, count)
