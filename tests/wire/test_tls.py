"""HTTPS and secure WebSockets: from the server itself, and from nginx in front of it."""

import contextlib
import random
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from support import qr
from support.certificate import Certificate, openssl
from support.player import Room
from support.server import Server, Site, free_port, until

MUSIC = random.Random(1).randbytes(3_000_000)
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temporary; proxy_temp_path temporary; fastcgi_temp_path temporary;
    uwsgi_temp_path temporary; scgi_temp_path temporary;
    %s
}
"""


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return Certificate(tmp_path_factory.mktemp("certificate"))


@pytest.fixture
def web(tmp_path):
    (tmp_path / "index.html").write_text("The client")
    (tmp_path / "music.mp3").write_bytes(MUSIC)
    return ("--web", tmp_path)


def is_listening(port):
    with socket.socket() as link:
        return link.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def nginx(folder, server, certificate):
    """With the manual's own configuration."""
    proxy = Site()
    proxy.port, proxy.tls = free_port(), certificate.trust
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    text = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for shown, used in [("listen 443", f"listen 127.0.0.1:{proxy.port}"),
                        ("http://127.0.0.1:7447", server.url),
                        ("/etc/ssl/game/cert.pem", str(certificate.path)),
                        ("/etc/ssl/game/key.pem", str(certificate.key))]:
        assert shown in text
        text = text.replace(shown, used)
    (folder / "nginx.conf").write_text(NGINX % text)
    command = ["timeout", "60", shutil.which("nginx") or "/usr/sbin/nginx", "-p", folder,
               "-e", "stderr", "-c", "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            until(lambda: is_listening(proxy.port))
            yield proxy
        finally:
            process.terminate()


def play_through(site):
    room = Room(site, puzzle="trunk_lock")
    ada, ben = room.play()
    ada.act("dial.1", "set", 4)
    assert ada.value("dial.1") == 4
    ada.send("chat_message", text="Is it four?")
    assert ben.expect("chat_message")["text"] == "Is it four?"

    _, seat = site.request("POST", "/api/rooms", {"player_name": "Cy"})
    assert seat["ws_endpoint"] == f"wss://localhost:{site.port}/ws?room={seat['room_code']}"
    assert site.request("GET", "/api/address")[1] == {"url": site.url, "reach": "this_computer"}
    picture = site.request("GET", f"/join/{room.code}/qr.svg")[1]
    assert qr.decode_svg(picture) == f"{site.url}/join/{room.code}"
    with contextlib.closing(site.connect()) as link:
        for path, content in [("/static/music.mp3", MUSIC), (f"/join/{room.code}", b"The client")]:
            link.request("GET", path)
            response = link.getresponse()
            assert response.read() == content
        assert f" wss://localhost:{site.port};" in response.headers["Content-Security-Policy"]


def test_a_game_is_played_over_the_servers_own_tls(tmp_path, certificate, web):
    certificate.trust.set_alpn_protocols(["h2", "http/1.1"])
    with Server(tmp_path, *certificate.flags, *web, tls=certificate.trust) as server:
        with socket.create_connection(("127.0.0.1", server.port), 5) as plain:
            plain.sendall(b"GET / HTTP/1.1\r\n\r\n")
            with contextlib.suppress(ConnectionResetError):
                assert b"The client" not in plain.recv(4096)
        play_through(server)


def test_a_game_is_played_through_nginx(tmp_path, certificate, web):
    with Server(tmp_path, *web, "--trust-proxy", "127.0.0.1") as server, \
            nginx(tmp_path, server, certificate) as proxy:
        play_through(proxy)
        assert proxy.request("GET", "/metrics")[0] == 404
        assert proxy.request("GET", "/api/address", headers={"Host": "game.example"})[1] == {
            "url": "https://game.example", "reach": "anywhere"}


def test_one_file_saved_on_windows_may_hold_both(tmp_path, certificate):
    both = tmp_path / "both.pem"
    both.write_text(certificate.key.read_text() + certificate.path.read_text(),
                    encoding="utf-8-sig", newline="\r\n")
    with Server(tmp_path, "--tls-cert", both, "--tls-key", both, tls=certificate.trust) as server:
        assert server.request("GET", "/healthz")[0] == 200


def test_files_that_cannot_be_used_are_explained(tmp_path, certificate):
    cert, key = certificate.path, certificate.key
    binary, locked, cut = tmp_path / "cert.der", tmp_path / "locked.pem", tmp_path / "cut.pem"
    openssl("x509", "-in", cert, "-outform", "der", "-out", binary)
    openssl("pkey", "-in", key, "-aes128", "-passout", "pass:attic", "-out", locked)
    cut.write_text(cert.read_text() + cert.read_text()[:200])
    for cert_file, key_file, cause in [
        (tmp_path / "none.pem", key, "--tls-cert .*none.pem: No such file"),
        (cert, tmp_path, "--tls-key .*not a file"),
        (binary, key, "no PEM certificate"),
        (cert, cert, "no PEM private key"),
        (cert, locked, "it is encrypted"),
        (cert, Certificate(tmp_path, "other").key, "does not match"),
        (cut, key, "OpenSSL will not use it"),
    ]:
        with pytest.raises(AssertionError, match=cause):
            Server(tmp_path, "--tls-cert", cert_file, "--tls-key", key_file).start()
