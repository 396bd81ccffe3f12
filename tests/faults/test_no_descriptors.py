"""A server that can open nothing more, for a crowd at its door or a cause that it cannot see."""

import contextlib
import resource
import select
import socket

from support.load import Load, assert_rests
from support.server import PATIENCE_SECONDS, Server, until

FEW = 64
MOST_LOG_LINES = 15


def call(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)


def assert_seated_players_play_on(server, load):
    assert_rests(server)
    for turner in load.turners:
        turner.turn()
        turner.player.until(lambda: turner.player.acknowledged == turner.sent)
        turner.acknowledged = turner.sent
        turner.check_dials()
    assert len(server.log.read_text().splitlines()) <= MOST_LOG_LINES


def assert_all_is_well_again(server, load):
    Load(server, 1).play_a_little()
    server.restart()
    assert load.come_back() == 0


def test_when_none_can_be_had_a_caller_waits_until_one_can(fresh_server):
    load = Load(fresh_server, 1)
    load.come_back()
    process = fresh_server.process.pid
    usual = resource.prlimit(process, resource.RLIMIT_NOFILE)
    resource.prlimit(process, resource.RLIMIT_NOFILE, (0, usual[1]))
    with call(fresh_server) as caller:
        try:
            caller.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            until(lambda: "Too many open files" in fresh_server.log.read_text())
            assert_seated_players_play_on(fresh_server, load)
            assert select.select([caller], [], [], 0)[0] == []
        finally:
            resource.prlimit(process, resource.RLIMIT_NOFILE, usual)
        assert caller.recv(4096).startswith(b"HTTP/1.1 200")
    assert_all_is_well_again(fresh_server, load)


def is_answering(server):
    with contextlib.suppress(OSError):
        return server.request("GET", "/healthz")[0] == 200


def test_a_crowd_that_would_take_them_all_is_turned_away(tmp_path):
    server = Server(tmp_path)
    server.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (FEW, FEW)))
    with contextlib.ExitStack() as stack:
        stack.callback(server.stop)
        load = Load(server, 1)
        load.come_back()
        with contextlib.ExitStack() as crowd:
            callers = [crowd.enter_context(call(server)) for _ in range(3 * FEW)]
            assert callers[-1].recv(4096).startswith(b"HTTP/1.1 503")
            assert_seated_players_play_on(server, load)
        until(lambda: is_answering(server))
        assert_all_is_well_again(server, load)
