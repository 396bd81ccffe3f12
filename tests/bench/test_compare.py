"""tests/bench/compare runs, and its load generator notices a server that cheats."""

import json
import os
import re
import resource
import subprocess
from pathlib import Path

import pytest

from bench.comparison import report
from bench.stand_in import StandIn
from support.server import PATIENCE_SECONDS, program

COMPARE = Path(__file__).with_name("compare")
BIN = Path(program("escape-server")).parent
FIGURES = {"cpu_us", "kb_per_room", "idle_mb", "p50_ms", "p99_ms", "actions"}


def compare(*flags, **options):
    return subprocess.run([COMPARE, "--rounds", "1", "--seconds", "2", "--warm-up", "0", *flags],
                          env=os.environ | {"ESCAPE_BIN": str(BIN)}, capture_output=True,
                          text=True, **options)


def results_of(run):
    assert run.returncode == 0, run.stderr
    results = json.loads(run.stdout.splitlines()[-1])
    pids = re.findall(r": pid (\d+),", run.stdout)
    assert len(pids) == len(results)
    assert not any(Path("/proc", pid).exists() for pid in pids)
    for figures in results.values():
        assert all(isinstance(figures[key], (int, float)) for key in FIGURES)
        assert figures["cpu_us"] > 0
        assert 0 < figures["p50_ms"] <= figures["p99_ms"]
        assert figures["bytes_per_action"] > 0
    return results


def test_escape_and_the_relay_carry_the_load():
    run = compare("--only", "escape,relay", "--rooms", "3", "--no-syscalls")
    assert list(results_of(run)) == ["escape", "relay"]
    assert "not run  CPU µs per action, at most 1/2 of Socket.IO's" in run.stdout


@pytest.mark.slow
def test_every_server_carries_the_load():
    run = compare("--rooms", "20", "--crowd", "40")
    results = results_of(run)
    assert list(results) == ["escape", "relay", "socketio", "colyseus", "escape_crowd"]
    assert "not run" not in run.stdout
    for name, figures in results.items():
        calls = figures["syscalls_per_action"]
        assert calls["total"] > 0 if calls else f"{name}: system calls were not" in run.stdout


def test_too_few_descriptors_are_named():
    run = compare(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024)))
    assert run.returncode == 1
    assert "(ulimit -Hn) is 1,024, which is enough for 412 rooms" in run.stderr


@pytest.mark.parametrize("fault, complaint", [
    (None, None),
    ("hides_from_partner", "was never"),
    ("hides_from_actor", "was never"),
    ("never_acknowledges", "was never"),
    ("refuses", "was refused"),
    ("tells_another_room", "which its room has not made"),
    ("hangs_up", "hung up"),
])
def test_the_load_fails_unless_every_action_is_served(fault, complaint):
    # It is short only where running out is the right result.
    patience = 1 if complaint == "was never" else PATIENCE_SECONDS
    with StandIn(fault) as server:
        command = [BIN.parent / "tests" / "compare_load", "escape", server.port, os.getpid(), 2, 1,
                   patience]
        with subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as load:
            assert json.loads(load.stdout.readline()) == {"rooms": 2}
            assert server.has_been_played.wait(PATIENCE_SECONDS)
            errors = load.communicate()[1]
    assert load.returncode == (1 if fault else 0), errors
    assert complaint in errors if fault else errors == ""


def test_each_target_is_judged_by_its_own_limit():
    def verdicts(failed=(), **changes):
        usual = {"rooms": 1000, "cpu_us": 30, "kb_per_room": 16, "idle_mb": 16, "p99_ms": 2}
        results = {"escape": usual,
                   "socketio": {"cpu_us": 60, "p99_ms": 2},
                   "colyseus": {"cpu_us": 90, "p99_ms": 3},
                   "escape_crowd": {"rooms": 10000, "cpu_us": 45, "kb_per_room": 24, "p99_ms": 9,
                                    "fell_behind": False}}
        results = {name: figures | changes.get(name, {}) for name, figures in results.items()
                   if name not in failed}
        return "".join(line[0] for line in report.targets(results, failed))

    assert verdicts() == "mmmmmmmmm"
    assert verdicts(escape={"cpu_us": 31, "p99_ms": 2.5}) == "MMmmMmmmm"
    assert verdicts(escape={"kb_per_room": 17, "idle_mb": 17, "p99_ms": 4}) == "mmMMMMmmm"
    assert verdicts(escape_crowd={"cpu_us": 46, "kb_per_room": 25, "p99_ms": 501}) == "mmmmmmMMM"
    assert verdicts(escape_crowd={"rooms": 9900}) == "mmmmmmumm"
    assert verdicts(escape_crowd={"fell_behind": True}) == "mmmmmmumm"
    assert verdicts(failed=["escape_crowd"]) == "mmmmmmMMM"
