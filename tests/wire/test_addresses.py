"""The address that a partner is given, how far it is said to work, and its QR code."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import qr
from support.server import Server


def address(server, headers=None):
    status, answer = server.request("GET", "/api/address", headers=headers)
    assert status == 200
    return answer["url"], answer["reach"]


@pytest.mark.parametrize("reach, hosts", [
    ("this_computer", "localhost:7447 localhost. game.localhost 127.0.0.1:81 127.1 0.0.0.0:7447 "
                      "[::1]:7447 [::ffff:127.0.0.1]"),
    ("home", "192.168.1.20:7447 10.0.0.5 172.16.0.1 172.31.255.255 169.254.3.4 100.64.0.1 "
             "100.127.255.255 [fd12::1]:7447 [fe80::1] [::ffff:10.0.0.1] laptop:7447 laptop. "
             "laptop.local laptop.lan nas.home.arpa laptop.tail1234.ts.net"),
    ("anywhere", "games.example games.example:8080 local.example my.atlan 172.32.0.1 172.15.0.1 "
                 "100.128.0.1 192.169.0.1 [2a00::1]:7447 10.0.0.1.example localhost.example"),
])
def test_an_address_tells_its_own_reach(server, reach, hosts):
    for host in hosts.split():
        assert address(server, {"Host": host}) == (f"http://{host}", reach)


@pytest.mark.parametrize("scheme", ["https", "HTTPS", "https, http"])
def test_the_address_follows_a_proxy(server, scheme):
    headers = {"Host": "Games.Example:443", "X-Forwarded-Proto": scheme}
    assert address(server, headers) == ("https://games.example", "anywhere")


@pytest.mark.parametrize("host", ['a"b', "a/b", "a:0", "", "a" * 300], ids=lambda host: host[:9])
def test_what_is_not_a_host_is_not_repeated(server, host):
    assert address(server, {"Host": host}) == (server.url, "this_computer")


AT_HOME = """
import json, sys
from support.server import Server
with Server(sys.argv[1], "--host", "0.0.0.0") as server:
    answers = [server.request("GET", "/api/address", headers=headers)[1]
               for headers in json.loads(sys.argv[2])]
    print(json.dumps([server.port, server.read_output("far away"), answers]))
"""


def test_a_server_on_the_network_gives_its_home_address_but_not_through_a_proxy(tmp_path):
    """The network is a pretend one, in a namespace of its own, so nothing is opened to any other.
    """
    network = ("PATH=$PATH:/usr/sbin:/sbin && ip link set lo up && "
               "ip link add home type veth peer name router && "
               "ip address add 192.168.1.20/24 dev home && "
               'ip link set router up && ip link set home up && exec "$@"')
    inside = ["unshare", "--map-root-user", "--net", "sh", "-c", network, "sh"]
    if subprocess.run([*inside, "true"], capture_output=True).returncode != 0:
        pytest.skip("network namespaces cannot be made here")
    proxied = [{name: "x"} for name in ("X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP",
                                        "X-Forwarded-Host", "Forwarded", "Via")]
    result = subprocess.run(
        [*inside, sys.executable, "-c", AT_HOME, tmp_path, json.dumps([{}, *proxied])],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}, stdout=subprocess.PIPE,
        check=True)
    port, said, (direct, *others) = json.loads(result.stdout)
    assert f"On the same network:  http://192.168.1.20:{port}\n" in said
    assert direct == {"url": f"http://192.168.1.20:{port}", "reach": "home"}
    assert others == [{"url": f"http://127.0.0.1:{port}", "reach": "this_computer"}] * len(proxied)


def test_the_qr_code_holds_the_link(server):
    for query, ending in [("", ""), ("?near", "?near"), ("?v=1&near", "?near"), ("?nearly", "")]:
        status, picture = server.request("GET", f"/join/xm-4k/qr.svg{query}",
                                         headers={"Host": "192.168.1.20:7447"})
        assert status == 200
        assert qr.decode_svg(picture) == f"http://192.168.1.20:7447/join/XM4K{ending}"


@pytest.mark.parametrize("typed, url, reach", [
    (" HTTPS://Games.Example:443/ ", "https://games.example", "anywhere"),
    ("http://nas.local:8080", "http://nas.local:8080", "home"),
])
def test_a_public_url_is_in_every_link(tmp_path, typed, url, reach):
    with Server(tmp_path, "--public-url", typed) as server:
        assert address(server) == (url, reach)
        _, seat = server.request("POST", "/api/rooms", {"player_name": "Ada"})
        assert seat["ws_endpoint"] == f"ws{url[4:]}/ws?room={seat['room_code']}"
        assert qr.decode_svg(server.request("GET", "/join/XM4K/qr.svg")[1]) == f"{url}/join/XM4K"
