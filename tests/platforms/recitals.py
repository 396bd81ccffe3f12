"""Running recital.c somewhere, and comparing what came of it."""

import shutil
import subprocess
from pathlib import Path

from support.recordings import RECORDINGS

HERE = Path(__file__).parent
MODES = ["story", "remix", "trials", "nook"]
STARTS = ["replay", "fresh"]
SAVE_COUNT = 8


class Performer:
    """One build of the recital, which has played every recording from both starts.

    Performers that share a folder can load each other's saves.
    """

    def __init__(self, name, command, folder, environment=None):
        self.name, self.command, self.folder, self.environment = name, command, folder, environment
        (folder / name).mkdir(parents=True)
        self.lines = {(recording, start): self.play(recording, start)
                      for recording in RECORDINGS for start in STARTS}

    def run(self, recording, *arguments):
        """Each line, as a dictionary. If the recital failed, the last is its reason."""
        shutil.copy(recording.path, self.folder)
        done = subprocess.run([*self.command, recording.path.name, *map(str, arguments)],
                              cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, timeout=900)
        rows = [line.split() for line in done.stdout.splitlines()]
        failure = [{"game": f"failed: {done.stderr}"}] if done.returncode else []
        return [dict(zip(row[::2], row[1::2])) for row in rows] + failure

    def play(self, recording, start):
        terms = [MODES.index(recording.mode), recording.seed, *recording.names]
        return self.run(recording, start, f"{self.name}/{recording.mode}-{start}",
                        *(terms if start == "fresh" else []))

    def saves(self, recording, start):
        return sorted((self.folder / self.name).glob(f"{recording.mode}-{start}.*"))

    def resume(self, recording, savers):
        paths = [path for saver in savers for path in saver.saves(recording, "fresh")]
        return self.run(recording, "resume", *(path.relative_to(self.folder) for path in paths))


def column(lines, name):
    return [line.get(name) for line in lines]


def faults_of(performer, reference, savers):
    """What it did otherwise than it should have. It loads the saves of all the savers."""
    faults = set()
    for recording in RECORDINGS:
        pinned = f"{recording.hash:016x}"
        for start in STARTS:
            ours, theirs = (each.lines[recording, start] for each in (performer, reference))
            if ours[-1]["game"] != pinned:
                faults.add((recording.mode, f"end from {start}", ours[-1]["game"]))
                continue
            faults |= {(recording.mode, name, start) for name in theirs[-1]
                       if column(ours, name) != column(theirs, name)}
            ours, theirs = ([path.read_bytes() for path in each.saves(recording, start)]
                            for each in (performer, reference))
            if ours != theirs or len(set(ours)) != SAVE_COUNT:
                faults.add((recording.mode, "saves", start))
        resumed = performer.resume(recording, savers)
        if (column(resumed, "game") != [pinned] * SAVE_COUNT * len(savers)
                or resumed != reference.resume(recording, [reference]) * len(savers)):
            faults.add((recording.mode, "loads", resumed[-1]["game"]))
    return faults
