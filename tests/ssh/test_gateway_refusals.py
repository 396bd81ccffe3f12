"""All that the gateway does not offer. No server is needed to be refused."""

import socket
import subprocess
from pathlib import Path

import pytest

from support.gateway import Caller, Gateway
from support.server import PATIENCE_SECONDS, free_port, program, until


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with Gateway(tmp_path_factory.mktemp("ssh"), f"http://127.0.0.1:{free_port()}",
                 environment={"OPERATORS_SECRET": "hush"}) as running:
        yield running


def test_a_command_is_not_run(gateway, tmp_path):
    for options in ([], ["-tt"]):
        result = gateway.run(f"touch {tmp_path}/made", options=options)
        assert result.returncode == 1
        assert "it runs no commands. A room code is four" in result.stdout + result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_session_with_no_terminal_is_told_what_to_type(gateway):
    result = gateway.run("xm-4k")
    assert (result.returncode, result.stdout) == (1, "")
    assert f"Add -t, as in: ssh -t -p {gateway.port} 127.0.0.1 XM4K\n" in result.stderr


def test_there_is_no_subsystem(gateway):
    assert "subsystem request failed" in gateway.run("sftp", options=["-s"]).stderr


def test_no_port_is_forwarded(gateway):
    with socket.create_server(("127.0.0.1", 0)) as own:
        place = f"127.0.0.1:{own.getsockname()[1]}"
        assert "open failed" in gateway.run(options=["-W", place]).stderr
        backwards = gateway.run(options=["-N", "-oExitOnForwardFailure=yes", "-R",
                                         f"127.0.0.1:{free_port()}:{place}"])
        assert "remote port forwarding failed" in backwards.stderr
        own.setblocking(False)
        with pytest.raises(BlockingIOError):
            own.accept()


def test_the_game_is_given_no_variable_display_agent_or_descriptor(gateway, tmp_path):
    gateway.await_quiet()
    with socket.socket(socket.AF_UNIX) as agent:
        agent.bind(f"{gateway.folder}/agent")
        agent.listen()
        options = ["-tt", "-Y", f"-oXAuthLocation={tmp_path}/none",
                   f"-oForwardAgent={gateway.folder}/agent",
                   f"-oSetEnv=XDG_DATA_HOME={tmp_path} LC_ALL=xx_XX.utf8 TERM=../t/tmux"]
        with subprocess.Popen(gateway.command(options=options), stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              env={"DISPLAY": f"{tmp_path}/display:0", "LANG": "C"}) as ssh:
            ssh.stdout.read(1)
            game = Path(f"/proc/{gateway.game()}")
            variables = dict(line.split("=") for line in
                             (game / "environ").read_text().split("\0")[:-1])
            opened = [str(link.resolve()) for link in (game / "fd").iterdir()]
            ssh.terminate()
            assert b"X11 forwarding request failed" in ssh.stderr.read()
    assert {name: value for name, value in variables.items() if "GUEST" not in name} == {
        "HOME": ".", "TERM": "unknown", "LANG": "C.UTF-8"}
    assert not [name for name in opened if "socket" in name or "ptmx" in name]


def test_a_server_that_is_down_is_not_named(gateway):
    with Caller(gateway) as ada:
        ada.say("set name to Ada", "host", "open a room")
        ada.hear("The server for rooms is not answering")


def start(*flags, **environment):
    return subprocess.run([program("escape-ssh"), *map(str, flags)], capture_output=True,
                          text=True, env=environment, timeout=PATIENCE_SECONDS)


@pytest.mark.parametrize("flags, environment, said", [
    (["--port", "http"], {}, '--port takes a whole number from 0 to 65535, not "http"'),
    ([], {"ESCAPE_SSH_IDLE_TIME": " 0\r"}, '_TIME takes a whole number from 1 to 86400, not "0"'),
    (["--server", "http://127.0.0.1/rooms"], {}, "--server: A server's address has nothing after"),
    (["--public-address", "ssh://game.example"], {}, "takes a host, and perhaps a port"),
    (["--host", ""], {}, "--host cannot be empty"),
    (["serve"], {}, '"serve" is not an option'),
])
def test_a_mistaken_setting_is_named(tmp_path, flags, environment, said):
    result = start(*flags, HOME=str(tmp_path), **environment)
    assert result.returncode == 2 and said in result.stderr


def test_a_folder_or_a_port_that_is_in_use_is_named(gateway, tmp_path):
    result = start("--port", 0, "--data", gateway.data)
    assert result.returncode == 1 and "another escape-ssh has it" in result.stderr
    # A flag counts for more than a variable.
    result = start("--port", gateway.port, ESCAPE_SSH_PORT="none", ESCAPE_SSH_DATA=str(tmp_path))
    assert result.returncode == 1 and f"port {gateway.port}: Address already" in result.stderr
    assert (tmp_path / "host_key").exists()


def test_the_host_key_is_private_and_never_replaced(gateway, tmp_path):
    key = gateway.data / "host_key"
    assert key.stat().st_mode & 0o777 == 0o600 and gateway.data.stat().st_mode & 0o777 == 0o700
    listed = subprocess.run(["ssh-keygen", "-l", "-f", key], capture_output=True, text=True)
    assert listed.stdout.split()[1] in gateway.announcement

    damaged = tmp_path / "host_key"
    damaged.write_text(key.read_text()[:100])
    for mode, said in ((0o644, "chmod 600"), (0o600, "It is not a private key")):
        damaged.chmod(mode)
        result = start("--port", 0, "--data", tmp_path)
        assert result.returncode == 1 and said in result.stderr
    assert damaged.read_text() == key.read_text()[:100]


def test_what_is_not_ssh_is_dropped(gateway):
    with socket.create_connection(("127.0.0.1", gateway.port), PATIENCE_SECONDS) as browser:
        browser.sendall(b"GET / HTTP/1.1\r\n\r\n")
        until(lambda: not browser.recv(4096))
    gateway.await_quiet()
