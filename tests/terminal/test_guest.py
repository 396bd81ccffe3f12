"""escape-term --guest, started as the SSH gateway starts it."""

import subprocess

import pytest

from support.photos import quartered
from support.server import PATIENCE_SECONDS, program

FAR_GUEST = {"ESCAPE_GUEST_ADDRESS": "203.0.113.7", "ESCAPE_GUEST_COMMAND": "ssh -t game.example",
             "ESCAPE_GUEST_STORAGE": "1000000"}


def run(home, server, script, *flags, **environment):
    return subprocess.run([program("escape-term"), "--guest", "--server", server.url, *flags],
                          input=script, env={"HOME": str(home), **FAR_GUEST, **environment},
                          capture_output=True, encoding="utf-8", timeout=2 * PATIENCE_SECONDS)


def test_a_link_that_only_the_games_computer_could_open_is_not_shown(tmp_path, fresh_server):
    said = run(tmp_path, fresh_server, "look\n", "--create", "--name", "Ada").stdout
    assert "ssh -t game.example" in said and "127.0.0.1" not in said and "./play" not in said


def test_nook_neither_speaks_of_photos_nor_takes_one(tmp_path, fresh_server):
    quartered().save(tmp_path / "ours.png")
    script = f"straight to the pictures\nhelp\nphoto {tmp_path}/ours.png\n"
    said = run(tmp_path, fresh_server, script, "--nook", "--name", "Ada").stdout
    assert "Choose a picture." in said and "Nothing here is called that" in said
    assert "photo" not in said and not list(tmp_path.glob("**/photos"))


@pytest.mark.parametrize("flags, environment, said", [
    (["--photo", "ours.png"], {}, "takes none of --photo"),
    (["--profile", "ours.json"], {}, "takes none of --photo"),
    (["--record", "ours.replay"], {}, "takes none of --photo"),
    ([], {"ESCAPE_GUEST_ADDRESS": "127.0.0.2\r\nHost: x"}, "This is for escape-ssh"),
])
def test_a_guest_is_not_started_with_a_file_or_a_false_address(tmp_path, fresh_server, flags,
                                                               environment, said):
    result = run(tmp_path, fresh_server, "", *flags, **environment)
    assert result.returncode == 2 and said in result.stderr
