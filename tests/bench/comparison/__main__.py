"""Runs one load against escape-server and its peers. See docs/reference/server-speed.md."""

import argparse
import json
import os
import resource
import signal
import sys
from collections.abc import Callable

from . import report, servers
from .measure import Figures, Plan, measure
from .report import CROWD, CROWD_ROOMS, USUAL_ROOMS
from .servers import NAMES, Failure

MOST_ROOMS = 30_000
SPARE_DESCRIPTORS = 200


def within(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return kind(text)
    return number


def names_of(text: str) -> list[str]:
    names = [name.strip() for name in text.lower().split(",")]
    for name in names:
        if name not in NAMES:
            raise argparse.ArgumentTypeError(f'"{name}" is not one of {", ".join(NAMES)}')
    return names


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/bench/compare", description=__doc__)
    add = parser.add_argument
    add("--only", type=names_of, metavar="NAME[,NAME]", help=f"of {', '.join(NAMES)}")
    add("--rooms", type=within(int, 1, MOST_ROOMS), help=f"of two seats each ({USUAL_ROOMS})")
    add("--crowd", type=within(int, 0, MOST_ROOMS), metavar="ROOMS",
        help=f"run escape again with this many ({CROWD_ROOMS}; none with --only or --rooms)")
    add("--seconds", type=within(float, 1, 3600), default=15, help="to measure for (15)")
    add("--warm-up", type=within(float, 0, 3600), default=10, metavar="SECONDS",
        help="of load before that (10)")
    add("--rounds", type=within(int, 1, 99), default=3,
        help="run each server this often, in turn, and take medians (3)")
    add("--no-syscalls", action="store_true", help="do not count system calls")
    options = parser.parse_args()
    if options.crowd is None:
        options.crowd = 0 if options.only or options.rooms else CROWD_ROOMS
    options.only = options.only or list(NAMES)
    options.rooms = options.rooms or USUAL_ROOMS
    return options


def choose_sizes(options: argparse.Namespace) -> dict[str, int]:
    """The rooms of each run. This also gives the children enough descriptors."""
    usual, limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * max(options.rooms, options.crowd) + SPARE_DESCRIPTORS
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(max(wanted, usual), limit), limit))
    fitting = (limit - SPARE_DESCRIPTORS) // 2
    shortage = (f"the hard limit on open files (ulimit -Hn) is {limit:,}, which is enough for "
                f"{max(fitting, 0):,} rooms. This run needs {wanted:,}.")
    if options.rooms > fitting:
        raise Failure(shortage)
    sizes = {name: options.rooms for name in options.only}
    if options.crowd > fitting:
        print(f"THE CROWD IS CUT SHORT: {shortage}")
    if options.crowd:
        sizes[CROWD] = min(options.crowd, fitting)
    return sizes


def compare(options: argparse.Namespace) -> tuple[dict[str, Figures], list[str]]:
    """The figures of each run that held its load in every round, and the names of the others."""
    sizes = choose_sizes(options)
    server_of = {run: "escape" if run == CROWD else run for run in sizes}
    programs = servers.find_programs(list(server_of.values()))
    if len(os.sched_getaffinity(0)) == 1:
        print("There is one core, so the load and the server must share it.")
    rounds: dict[str, list[Figures]] = {run: [] for run in sizes}
    for number in range(1, options.rounds + 1):
        print(f"Round {number} of {options.rounds}")
        counts_calls = number == options.rounds and not options.no_syscalls
        for run in list(rounds):
            plan = Plan(sizes[run], options.warm_up, options.seconds, number, counts_calls)
            try:
                rounds[run].append(measure(server_of[run], programs, plan))
            except Failure as failure:
                print(f"compare: {failure}", file=sys.stderr)
                del rounds[run]
    results = {run: report.summarise(figures) for run, figures in rounds.items()}
    return results, [run for run in sizes if run not in results]


def main() -> None:
    # So that the children are ended, and their files removed.
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        results, failed = compare(read_options())
    except Failure as failure:
        sys.exit(f"compare: {failure}")
    for part in (report.table(results), report.remarks(results, failed),
                 report.targets(results, failed)):
        if lines := list(part):
            print("", *lines, sep="\n")
    print("", json.dumps(results, separators=(",", ":")), sep="\n")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
