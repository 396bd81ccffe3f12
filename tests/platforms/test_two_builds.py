"""The matrix's quick case. Under ./check, the two builds are clang's and gcc's."""

import os
import subprocess
from pathlib import Path

from platforms.recitals import HERE, Performer, faults_of
from support.server import program


def test_two_builds_play_alike_and_load_each_others_saves(tmp_path):
    library = Path(os.environ.get("ESCAPE_LIBRARY") or program("../lib/libescape.so")).resolve()
    subprocess.run(["cc", "-std=c99", "-pedantic-errors", "-I", HERE.parents[1] / "include",
                    HERE / "recital.c", HERE / "digest.c", library, f"-Wl,-rpath,{library.parent}",
                    "-o", tmp_path / "recital"], check=True)
    one = Performer("one", [tmp_path / "recital"], tmp_path)
    other = Performer("other", [program("../tests/recital")], tmp_path)
    assert faults_of(other, one, [one]) == set()
    assert faults_of(one, one, [other]) == set()

    for (recording, _), lines in one.lines.items():
        counts = {name: int(lines[-1][name].partition("/")[2])
                  for name in ("views", "events", "frames")}
        assert counts["views"] > 1000 and counts["events"] > 20
        assert (counts["frames"] > 1000) == (recording.mode == "nook")
