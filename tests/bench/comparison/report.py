"""Medians of the rounds, the table, and the targets."""

import statistics
from collections.abc import Iterator

from .measure import Figures

CROWD = "escape_crowd"
CROWD_ROOMS = 10_000
USUAL_ROOMS = 1000
LONGEST_LATENESS_MS = 10
LONGEST_HELD_MS = 500  # any longer, and a view comes after its seat's next action
COLUMNS = {"rooms": "rooms", "cpu_us": "CPU µs", "kb_per_room": "KB/room", "idle_mb": "idle MB",
           "p50_ms": "p50 ms", "p99_ms": "p99 ms", "bytes_per_action": "bytes",
           "server_busy": "busy", "load_busy": "load busy"}


def summarise(rounds: list[Figures]) -> Figures:
    """System calls are counted in the last round alone."""
    summary = dict(rounds[-1])
    for key in rounds[-1].keys() - {"syscalls_per_action"}:
        summary[key] = statistics.median_high(figures[key] for figures in rounds)
    summary["cpu_us_rounds"] = [figures["cpu_us"] for figures in rounds]
    summary["p99_ms_rounds"] = [figures["p99_ms"] for figures in rounds]
    summary["fell_behind"] = summary["late_p99_ms"] > LONGEST_LATENESS_MS
    return summary


def table(results: dict[str, Figures]) -> Iterator[str]:
    yield " " * 12 + "".join(f"{title:>10}" for title in COLUMNS.values())
    for name, figures in results.items():
        yield f"{name:12}" + "".join(f"{figures[key]:>10g}" for key in COLUMNS)


def remarks(results: dict[str, Figures], failed: list[str]) -> Iterator[str]:
    for name in failed:
        yield f"{name}: FAILED, for the reason given above."
    for name, figures in results.items():
        if calls := figures.get("syscalls_per_action"):
            shares = ", ".join(f"{call} {share:g}" for call, share in calls.items())
            yield f"{name}: system calls per action: {shares}"
        elif "syscalls_per_action" in figures:
            yield f"{name}: system calls were not counted. That needs perf, and the right to trace."
        if figures["fell_behind"]:
            yield (f"{name}: THE LOAD FELL BEHIND. 1 % of its actions were sent at least "
                   f"{figures['late_p99_ms']:g} ms late.")


def targets(results: dict[str, Figures], failed: list[str]) -> Iterator[str]:
    def at_most(title: str, name: str, key: str, factor: float, other: str | None = None) -> str:
        if name in failed:
            return f"{'MISSED':8} {title}: the run failed"
        if name not in results or (other and other not in results):
            return f"{'not run':8} {title}"
        figure = results[name][key]
        limit = factor * (results[other][key] if other else 1)
        verdict = "met" if figure <= limit else "MISSED"
        return f"{verdict:8} {title}: {figure:g}, against {limit:.4g}"

    yield at_most("CPU µs per action, at most 1/2 of Socket.IO's", "escape", "cpu_us", 1 / 2,
                  "socketio")
    yield at_most("CPU µs per action, at most 1/3 of Colyseus's", "escape", "cpu_us", 1 / 3,
                  "colyseus")
    yield at_most("KB per room", "escape", "kb_per_room", 16)
    yield at_most("MB when idle", "escape", "idle_mb", 16)
    yield at_most("p99 ms, no worse than Socket.IO's", "escape", "p99_ms", 1, "socketio")
    yield at_most("p99 ms, no worse than Colyseus's", "escape", "p99_ms", 1, "colyseus")
    yield held(results.get(CROWD), CROWD in failed)
    yield at_most("the crowd's CPU µs per action, within 1.5 times", CROWD, "cpu_us", 1.5, "escape")
    yield at_most("the crowd's KB per room, within 1.5 times", CROWD, "kb_per_room", 1.5, "escape")
    if "escape" in results and results["escape"]["rooms"] != USUAL_ROOMS:
        yield f"The targets are meant for {USUAL_ROOMS:,} rooms."


def held(crowd: Figures | None, has_failed: bool) -> str:
    title = f"{CROWD_ROOMS:,} rooms held"
    if has_failed:
        return f"{'MISSED':8} {title}: the run failed"
    if crowd is None:
        return f"{'not run':8} {title}"
    if crowd["p99_ms"] > LONGEST_HELD_MS:
        return f"{'MISSED':8} {title}: p99 ms is {crowd['p99_ms']:g}, against {LONGEST_HELD_MS}"
    if crowd["rooms"] < CROWD_ROOMS:
        return f"{'unshown':8} {title}: only {crowd['rooms']:,} were tried"
    if crowd["fell_behind"]:
        return f"{'unshown':8} {title}: no action was lost, but the load fell behind"
    return f"{'met':8} {title}"
