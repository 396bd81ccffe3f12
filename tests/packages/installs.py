"""What the tests of packages share."""

import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CONSUMER = HERE / "consumer"
PROGRAMS = ["escape", "escape-sdl", "escape-server", "escape-ssh", "escape-term"]
VERSION = ".".join(re.findall(r"define ESCAPE_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)",
                              (ROOT / "include/escape/version.h").read_text()))


def run(*command, **options):
    """What it printed, given that it succeeded."""
    done = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True,
                          text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_checkout(folder):
    """A repository of its own, whose one commit holds the files as they now are."""
    listing = run("bash", "-c", 'source scripts/sources.sh && list_sources "$PWD"', cwd=ROOT)
    for name in listing.split("\0")[:-1]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for step in (["init", "--initial-branch=main"], ["add", "--force", "."], ["commit", "-m", "A"]):
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *step,
            cwd=folder, env=environment)
    return folder


def assert_is_a_new_story(said):
    """The words are those of consumer/host.c."""
    assert re.fullmatch(rf"{re.escape(VERSION)} (?!0{{16}})[0-9a-f]{{16}}\n", said)
