"""The commands that the docs show are run as they are written.

They run in a stand-in for the checkout, whose programs are the ones under test and whose `play`
does not build. What would take minutes, or needs root, is named in ELSEWHERE or NOT_RUN.
"""

import contextlib
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from support.certificate import Certificate
from support.docs import PAGES, ROOT, blocks_of, commands_of
from support.gateway import client_command
from support.server import PATIENCE_SECONDS, free_port, program

SHOWN = sorted({command for page in PAGES for command in commands_of(page)})
BUILD = Path(program("..")).resolve()
PLAY = f"""#!/bin/bash
case $1 in
terminal) exec escape-term "${{@:2}}" ;;
demo) exec escape "$@" ;;
serve) exec {ROOT}/frontends/ssh/serve.sh {BUILD}/bin "${{@:2}}" --exit-when-idle 120 ;;
esac
exit 2
"""
STAND_INS = {"0.0.0.0": "127.0.0.1", "192.168.1.20": "127.0.0.1", "sudo ": "",
             "--puzzle ID": "--puzzle music_box", "--deals 1000": "--deals 1",
             "/var/lib/escape-server": "$XDG_DATA_HOME/escape-together"}

ENDS = r"build/release/(bin/escape(-term)? |tests/simulate \d+$)|\./play (demo|terminal)"
SERVES = r"(ESCAPE_ADMIN_TOKEN=.*)?\./play serve"
NEEDS_SERVER = r"curl |ssh |sudo escape-server .* --backup"
NEEDS_LIBRARY = r"cc examples/|\./host |build/lighthouse |cmake .* && cmake --build build$"
BENCHMARK = r"tests/bench/run (\w+)"
ELSEWHERE = {
    r"\./play$|\./check$": "packages/bare.sh",
    r"\./play browser$": "wire/test_command_line.py",
    r"\./play cluster$": "cluster/test_play_cluster.py",
    r"ZAI_API_KEY=": "wire/test_adviser.py",
    r"escape-server .* --copy-from ": "cluster/test_starting.py",
    r"tests/cluster/run$": "cluster/test_bots.py",
    r"tests/bench/compare": "bench/test_compare.py",
    r"packaging/build.sh$|sudo (apt|cmake --)\s?install |cc host.c |cmake .* --parallel$":
        "packages/test_installed_game.py",
    r"cmake .*build-windows": "platforms/test_matrix.py",
    r"pip install ": "bindings/test_python_package.py",
    r"cmake .* escape_shared$|ESCAPE_LIBRARY=\S+ love ": "bindings/test_love.py",
    r"python3 examples/wire_bot/": "wire/test_wire_bot.py",
    r".*build/(sanitize|fuzz|corpus)\b|.*/simulate 1 1000$": "../check",
    r"(cmake|ctest) .* build/release$": "../check",
}
# These need a running systemd, or would write the sound or the recordings again.
NOT_RUN = r".*systemctl |.*/etc/default/|.*fluidsynth |frontends/assets/sound/render.py|.*tests/pin"


def shown(pattern):
    commands = [command for command in SHOWN if re.match(pattern, command)]
    assert commands, pattern
    return commands


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.stand_ins = {**STAND_INS, "7447": str(free_port()), "7448": str(free_port())}
        self.environment = {
            **os.environ, "PATH": f"{BUILD}/bin:{os.environ['PATH']}", "HOME": str(folder),
            "XDG_DATA_HOME": str(folder / "data"), "XDG_CONFIG_HOME": str(folder / "config"),
            "ESCAPE_PORT": self.stand_ins["7447"], "ESCAPE_SSH_PORT": self.stand_ins["7448"],
            "TERM": "dumb", "no_proxy": "*"}
        (folder / "build").mkdir()
        (folder / "build/release").symlink_to(BUILD)
        (folder / "examples").symlink_to(ROOT / "examples")
        (folder / "play").write_text(PLAY)
        (folder / "play").chmod(0o755)

    def start(self, command, folder=None):
        for words, stand_in in self.stand_ins.items():
            command = command.replace(words, stand_in)
        return subprocess.Popen(["bash", "-ec", command], cwd=folder or self.folder, text=True,
                                env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, start_new_session=True)

    def run(self, command, typed="", folder=None):
        with self.start(command, folder) as job:
            said, _ = job.communicate(typed, timeout=4 * PATIENCE_SECONDS)
        assert job.returncode == 0, said
        return said

    @contextlib.contextmanager
    def serving(self, command):
        with self.start(command) as job:
            try:
                said = ""
                while "Ctrl-C stops" not in said:
                    line = job.stdout.readline()
                    assert line, said
                    said += line
                yield said
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(job.pid, signal.SIGTERM)
                job.communicate(timeout=PATIENCE_SECONDS)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_each_is_run_here_or_elsewhere():
    known = [ENDS, SERVES, NEEDS_SERVER, NEEDS_LIBRARY, BENCHMARK, NOT_RUN, *ELSEWHERE]
    assert set(SHOWN) - {command for pattern in known for command in shown(pattern)} == set()
    assert [name for name in ELSEWHERE.values() if not (ROOT / "tests" / name).exists()] == []


def test_each_benchmark_is_shown_and_no_other():
    names = {re.match(BENCHMARK, command)[1] for command in shown(BENCHMARK)}
    assert names == {path.stem.removeprefix("bench_") for path in ROOT.glob("tests/bench/bench_*")}


@pytest.mark.parametrize("command", shown(ENDS))
def test_it_ends_well(checkout, command):
    assert checkout.run(command).strip()


def test_the_lines_for_a_screen_reader_are_understood(checkout):
    [session] = blocks_of(ROOT / "docs/reference/terminal.md", "console")
    command, typed = session.removeprefix("$ ").split("\n", 1)
    said = checkout.run(f"{command} --name Ada", typed)
    assert "Dial 2, at 7" in said and "Ada: Dial 1 is four" in said


@pytest.mark.parametrize("command", shown(SERVES))
def test_it_serves(checkout, command):
    certificate = Certificate(checkout.folder)
    certificate.path.rename(checkout.folder / "fullchain.pem")
    certificate.key.rename(checkout.folder / "key.pem")
    with checkout.serving(command) as said:
        assert re.search(rf"In a browser: +https?://\S+:{checkout.stand_ins['7447']}\n", said)


def test_a_server_answers_curl_and_ssh_and_is_backed_up(checkout):
    [create], [join] = shown(r"curl .*/api/rooms$"), shown(r"curl .*/join$")
    [address], [backup] = shown(r"curl .*/api/address$"), shown(r"sudo escape-server .* --backup")
    visits = shown("ssh ")
    assert {create, join, address, backup, *visits} == set(shown(NEEDS_SERVER))
    checkout.stand_ins["curl "] = "curl --silent "
    ssh = shlex.join(client_command(checkout.folder, 0)[:-4])
    checkout.stand_ins |= {"ssh -t -p": "ssh -p", "ssh -p": f"{ssh} -tt -p"}
    with checkout.serving("./play serve"):
        checkout.stand_ins["XM4K"] = json.loads(checkout.run(create))["room_code"]
        for visit in visits:
            words = "A seat is waiting" if "XM4K" in visit else "Welcome"
            assert words in checkout.run(visit, "quit\n")
        assert json.loads(checkout.run(join))["player_id"] == "B"
        assert json.loads(checkout.run(address))["reach"] == "this_computer"
        checkout.run(backup)
    assert len(list(checkout.folder.glob("rooms-*.db"))) == 1


def test_the_examples_build_against_the_installed_library(checkout):
    """The library is the one that the bindings' tests use, as a sanitized one needs its flags."""
    build = Path(os.environ.get("ESCAPE_LIBRARY", BUILD / "lib/libescape.so")).parents[1]
    prefix = checkout.folder / "usr"
    for component in ("library", "development"):
        checkout.run(f"cmake --install {build} --prefix {prefix} --component {component}")
    [folder] = {path.parent for path in prefix.glob("**/libescape.so")}
    checkout.environment |= {"PKG_CONFIG_PATH": f"{folder}/pkgconfig", "CMAKE_PREFIX_PATH": prefix,
                             "LD_LIBRARY_PATH": folder}
    embedding, own = (commands_of(ROOT / "docs" / name)
                      for name in ("embedding.md", "reference/own-puzzle.md"))
    assert {*embedding, *own} == set(shown(NEEDS_LIBRARY))
    assert "Dial 1" in checkout.run("\n".join(embedding))
    copy = shutil.copytree(ROOT / "examples/own_puzzle", checkout.folder / "own")
    assert checkout.run("\n".join(own), folder=copy).count(": holds") == 5
