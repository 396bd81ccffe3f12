"""Runs escape-term --plain on a script."""

import subprocess

from support.server import program


def run(home, script, *flags):
    return subprocess.run([program("escape-term"), "--plain", *flags], input=script,
                          env={"HOME": str(home)}, capture_output=True, encoding="utf-8",
                          timeout=60)


def play(home, script, *flags):
    """What it said, given that it ended well."""
    result = run(home, script, *flags)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout
