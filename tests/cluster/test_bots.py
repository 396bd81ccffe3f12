"""The run, and that its bots can fail. They find a fault that leaves the server's numbers right."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from cluster.crowd import Crowd, Failure
from support.server import program

RUN = Path(__file__).parent / "run"
PLANTED = """
    CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        {}
        RETURN NEW;
    END $$;
    CREATE TRIGGER planted BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION spoil()"""
# A record's text comes last, so this finds the commit in which a seat wrote the note "3".
HAS_THIRD_NOTE = r"position('\x04010033'::bytea IN NEW.records) > 0"


@pytest.mark.parametrize("verdict, spoiling", [
    ("lost", "NEW.records = '';"),
    ("twice", r"NEW.records = overlay(NEW.records PLACING '\x04010032'::bytea "
              r"FROM position('\x04010033'::bytea IN NEW.records));")], ids=["lost", "twice"])
def test_a_spoiled_journal_is_found(start_server, database, verdict, spoiling):
    server = start_server()
    database.execute(PLANTED.format(
        f"IF {HAS_THIRD_NOTE} THEN {spoiling} UPDATE hosts SET history = ''; END IF;"))
    with Crowd(server.url, 1) as crowd:
        crowd.wait(lambda: database.execute("SELECT 1 FROM hosts WHERE history = ''"), 60,
                   "the third note")
        server.restart()
        with pytest.raises(Failure, match=f"^{verdict} in room"):
            crowd.play_on(30)


def figures_of(*flags):
    done = subprocess.run([RUN, *flags], stdout=subprocess.PIPE, text=True,
                          env={**os.environ, "ESCAPE_BIN": str(Path(program("escape")).parent)})
    print(done.stdout)
    figures = json.loads(done.stdout.splitlines()[-1])
    assert done.returncode == (0 if figures["passed"] else 1)
    return figures


@pytest.mark.slow
def test_the_run_passes_in_real_time():
    figures = figures_of()
    assert figures["passed"] and figures["finished"] == 500 and figures["fenced_writes"] > 0


@pytest.mark.slow
def test_without_fencing_the_run_fails_in_real_time():
    figures = figures_of("--without-fencing")
    assert not figures["passed"] and figures["lost"] + figures["twice"] > 0
