"""--tunnel, with stand-ins for the programs."""

import pytest

from support.server import Server, until
from support.tunnel import CONNECTED, LOST, REFUSED, URL, StandIn, granting


def behind(stand_in, folder, *flags):
    return Server(folder, "--tunnel", *flags, environment={"PATH": stand_in.path})


def address_when(server, state):
    def address():
        answer = server.request("GET", "/api/address")[1]
        return answer if answer["tunnel"] == state else None

    return until(address)


def assert_not_public(server, answer):
    assert (answer["url"], answer["reach"]) == (server.url, "this_computer")


def test_the_address_is_given_out_only_while_it_works(tmp_path):
    unused = StandIn(tmp_path, "ngrok")
    tunnel = StandIn(tmp_path)
    tunnel.say(granting(URL))
    with behind(tunnel, tmp_path) as server:
        assert tunnel.run()[1] == f"tunnel --no-autoupdate --url {server.url}"
        assert_not_public(server, address_when(server, "opening"))
        tunnel.say("x" * 5000 + "\n" + CONNECTED)
        assert address_when(server, "open") == {"url": URL, "reach": "anywhere", "tunnel": "open"}
        assert f"From anywhere:        {URL}\n" in server.read_output(URL)
        _, seat = server.request("POST", "/api/rooms", {"player_name": "Ada"})
        assert seat["ws_endpoint"].startswith(URL.replace("https", "wss") + "/ws?")

        tunnel.say(LOST)
        assert_not_public(server, address_when(server, "opening"))
        tunnel.say(CONNECTED)
        assert address_when(server, "open")["url"] == URL

        tunnel.die()
        assert_not_public(server, address_when(server, "failed"))
        tunnel.say(granting("https://second.trycloudflare.com") + CONNECTED)
        assert address_when(server, "open")["url"] == "https://second.trycloudflare.com"
        assert tunnel.is_running(1) and not tunnel.is_running(0)
    until(lambda: not tunnel.is_running(1))
    assert unused.runs.read_text() == ""


def test_the_program_does_not_outlive_a_killed_server(tmp_path):
    tunnel = StandIn(tmp_path)
    with behind(tunnel, tmp_path) as server:
        assert tunnel.is_running()
        server.kill()
    until(lambda: not tunnel.is_running())


def test_one_that_never_connects_is_stopped(tmp_path):
    tunnel = StandIn(tmp_path)
    tunnel.say(granting(URL))
    with behind(tunnel, tmp_path, "--tunnel-wait", "1") as server:
        answer = address_when(server, "failed")
        assert_not_public(server, answer)
        assert answer["problem"] == "cloudflared did not connect in time."
        until(lambda: not tunnel.is_running())


@pytest.mark.parametrize("name, said, cause", [
    ("cloudflared", REFUSED, "no such host"),
    ("cloudflared", '\033[2J"odd" \\ é words', '[2J"odd" \\  words'),
    ("cloudflared", "x ERR Request failed dest=https://a/join/XM4K\n" + REFUSED, "no such host"),
    ("ngrok", 't=1 lvl=eror msg="failed to auth" err="no authtoken"\nERROR:  \n', '"no authtoken"'),
], ids=["refused", "odd", "a request", "ngrok"])
def test_a_failure_is_explained_but_not_to_visitors(tmp_path, name, said, cause):
    tunnel = StandIn(tmp_path, name)
    tunnel.fail_with(said)
    with behind(tunnel, tmp_path) as server:
        answer = address_when(server, "failed")
        assert_not_public(server, answer)
        assert answer["problem"].startswith(f"{name} stopped.")
        assert answer["problem"].endswith(cause) and cause in server.read_output(cause)
        until(server.events)
        assert [event["event"] for event in server.events()] == ["tunnel_failed"]
        _, answer = server.request("GET", "/api/address", headers={"X-Forwarded-For": "x"})
        assert set(answer) == {"url", "reach"}


def test_ngrok_is_followed_too(tmp_path):
    tunnel = StandIn(tmp_path, "ngrok")
    connected = 't=1 lvl=info msg="client session established" obj=tunnels.session\r\n'
    tunnel.say(connected + 't=1 lvl=info msg="started tunnel" obj=tunnels name=command_line '
               "addr=http://localhost:7447 url=https://1a2b.ngrok-free.app\r\n")
    with behind(tunnel, tmp_path) as server:
        assert tunnel.run()[1] == f"http {server.url} --log stdout --log-format logfmt"
        assert address_when(server, "open")["url"] == "https://1a2b.ngrok-free.app"
        tunnel.say('t=1 lvl=eror msg="session closed, starting reconnect loop" err="reset"\n')
        assert_not_public(server, address_when(server, "opening"))
        tunnel.say(connected)
        assert address_when(server, "open")["url"] == "https://1a2b.ngrok-free.app"


def test_the_page_is_opened_once_the_tunnel_is(tmp_path):
    tunnel = StandIn(tmp_path)
    with behind(tunnel, tmp_path, "--open") as server:
        tunnel.say(granting(URL) + CONNECTED)
        said = server.read_output("no browser was opened")
        assert said.index(URL) < said.index("no browser was opened")


def test_with_none_installed_the_steps_are_given(tmp_path):
    with pytest.raises(AssertionError, match=r"(?s)1\. Install cloudflared.*2\. .*3\. "):
        Server(tmp_path, "--tunnel", environment={"PATH": str(tmp_path)}).start()
