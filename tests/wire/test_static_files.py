"""The browser client's files, and the page that stands in for them."""

import contextlib
import gzip
import http.client
import random
import socket

import pytest

from support.server import Server

INDEX = b"<!doctype html><title>The client</title>"
CREATE = b'POST /api/rooms HTTP/1.1\r\nContent-Length: 19\r\n\r\n{"player_name":"A"}'
FILES = {
    "index.html": INDEX,
    "code/main.js": b"export const dial = 1;\n" * 500,
    "code/library.wasm": b"\0asm" + bytes(3000),
    "art/the attic.svg": b"<svg/>",
    "music.mp3": random.Random(1).randbytes(8_000_000),
    "empty.txt": b"",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    web = root / "web"
    for name, content in (FILES | {"../outside.txt": b"secret", ".hidden.txt": b"secret"}).items():
        (web / name).parent.mkdir(parents=True, exist_ok=True)
        (web / name).write_bytes(content)
    (web / "link.txt").symlink_to(root / "outside.txt")
    (web / "above").symlink_to(root)
    with Server(root, "--web", f"{web}/") as running:
        yield running


@pytest.fixture
def link(site):
    with contextlib.closing(site.connect()) as connection:
        yield connection


def fetch(link, path, headers=None, method="GET"):
    link.request(method, path, headers=headers or {})
    response = link.getresponse()
    return response, response.read()


@pytest.mark.parametrize("path", [
    "/", "/join/XM4K", "/join/xm-4k/?near", "/join/O0%3Cb%3E", "/join/", "/join/" + "A" * 400,
], ids=lambda path: path[:20])
def test_the_page_is_served_for_any_invitation(link, path):
    response, body = fetch(link, path)
    assert (response.status, body) == (200, INDEX)
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"


def test_a_page_has_a_strict_policy(link):
    headers = fetch(link, "/", {"Host": "games.example:8443"})[0].headers
    assert headers["Content-Security-Policy"].split("; ") == [
        "default-src 'none'", "script-src 'self' 'wasm-unsafe-eval'", "style-src 'self'",
        "img-src 'self' blob:", "media-src 'self' blob:", "font-src 'self'",
        "connect-src 'self' ws://games.example:8443 wss://games.example:8443",
        "manifest-src 'self'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
    headers = fetch(link, "/", {"Host": "a; script-src *"})[0].headers
    assert "*" not in headers["Content-Security-Policy"]


def test_one_connection_carries_every_file_with_its_type(link):
    link.connect()
    first_socket = link.sock
    for name, kind in [("code/main.js", "text/javascript"), ("music.mp3", "audio/mpeg"),
                       ("code/library.wasm", "application/wasm"), ("empty.txt", "text/plain"),
                       ("art/the attic.svg", "image/svg+xml")] * 2:
        response, body = fetch(link, "/static/" + name.replace(" ", "%20") + "?v=2")
        assert (response.headers.get_content_type(), body) == (kind, FILES[name])
    assert link.sock is first_socket


def test_a_kept_connection_takes_any_request_next(link):
    fetch(link, "/", {"X-Forwarded-Proto": "https", "Host": "games.example"})
    link.request("POST", "/api/rooms", b'{"player_name":"Ada"}')
    assert b'"ws://127.0.0.1:' in link.getresponse().read()
    fetch(link, "/")
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
               "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}
    assert fetch(link, "/ws?room=XM4K", upgrade)[0].status == 101


@pytest.mark.parametrize("requests", [
    b"GET / HTTP/1.0\r\n\r\n",
    b"GET / HTTP/1.1\r\nConnection: Close\r\n\r\n",
    b"GET / HTTP/1.1\r\nContent-Length: 2\r\n\r\nabcd",
    b"GET / HTTP/1.1\r\n\r\n" * 3,
    b"GET / HTTP/1.1\r\n\r\n" + CREATE,
    b"GET /static/music.mp3 HTTP/1.1\r\n\r\n" + CREATE,
])
def test_a_connection_that_cannot_be_kept_is_answered_once_and_closed(site, requests):
    with socket.create_connection(("127.0.0.1", site.port), 3) as connection:
        connection.sendall(requests)
        answer = connection.makefile("rb").read()
    assert answer.count(b"HTTP/1.1 200 ") == 1
    assert answer.endswith((INDEX, FILES["music.mp3"]))


@pytest.mark.parametrize("name, accepted, is_packed", [
    ("code/main.js", "gzip, deflate, br", True), ("code/library.wasm", "br, GZIP;q=0.5", True),
    ("code/main.js", "br, gzip; q=0", False), ("code/main.js", "identity", False),
    ("music.mp3", "gzip", False), ("art/the attic.svg", "gzip", False),
    ("empty.txt", "gzip", False),
])
def test_gzip_is_used_where_it_is_accepted_and_helps(link, name, accepted, is_packed):
    path = "/static/" + name.replace(" ", "%20")
    response, body = fetch(link, path, {"Accept-Encoding": accepted})
    assert response.headers["Content-Encoding"] == ("gzip" if is_packed else None)
    assert (gzip.decompress(body) if is_packed else body) == FILES[name]
    assert response.headers["Vary"] == "Accept-Encoding"


def test_a_current_copy_is_not_sent_again(link):
    response, _ = fetch(link, "/static/code/main.js")
    tag = response.headers["ETag"]
    assert response.headers["Cache-Control"] == "no-cache"
    for held in (tag, f'"other", {tag}'):
        response, _ = fetch(link, "/static/code/main.js", {"If-None-Match": held})
        assert (response.status, response.headers["ETag"]) == (304, tag)
    assert fetch(link, "/", {"If-None-Match": tag})[1] == INDEX


def test_head_gives_the_length_alone(link):
    response, _ = fetch(link, "/static/music.mp3", method="HEAD")
    assert int(response.headers["Content-Length"]) == len(FILES["music.mp3"])
    assert fetch(link, "/")[1] == INDEX


def test_a_slow_reader_gets_every_byte_and_holds_nobody_up(site, link):
    link.sock = socket.socket()
    link.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32768)
    link.sock.settimeout(10)
    link.sock.connect(("127.0.0.1", site.port))
    link.request("GET", "/static/music.mp3", headers={"Connection": "close"})
    response = link.getresponse()
    body = b""
    while part := response.read(500_000):
        body += part
        assert site.request("GET", "/healthz")[0] == 200
    assert body == FILES["music.mp3"]


@pytest.mark.parametrize("path", [
    "../outside.txt", "code/../../outside.txt", "%2e%2e/outside.txt", "..%2foutside.txt",
    "%252e%252e/outside.txt", "..%5coutside.txt", "link.txt", "above/outside.txt", ".hidden.txt",
    "/{root}/outside.txt", "code", "", "missing.js",
])
def test_no_path_leaves_the_folder(site, link, path):
    response, body = fetch(link, "/static/" + path.format(root=site.database.parent))
    assert response.status == 404 and b"secret" not in body


def test_a_path_with_a_nul_is_hung_up_on(link):
    with pytest.raises(ConnectionError):
        fetch(link, "/static/../outside.txt%00.js")


def test_a_file_that_is_replaced_is_never_sent_as_half_of_each(tmp_path):
    (tmp_path / "index.html").write_bytes(INDEX)
    (tmp_path / "music.mp3").write_bytes(bytes(40_000_000))
    with Server(tmp_path, "--web", tmp_path) as server, \
            contextlib.closing(server.connect()) as link:
        link.request("GET", "/static/music.mp3")
        old = link.getresponse()
        (tmp_path / "music.mp3").write_bytes(b"new" * 14_000_000)
        with pytest.raises(http.client.IncompleteRead) as cut:
            old.read()
        assert not any(cut.value.partial)
        link.close()
        new, body = fetch(link, "/static/music.mp3")
        assert body == b"new" * 14_000_000 and new.headers["ETag"] != old.headers["ETag"]
        (tmp_path / "music.mp3").unlink()
        assert fetch(link, "/static/music.mp3")[0].status == 503


def test_a_folder_that_is_too_large_is_refused(tmp_path):
    (tmp_path / "index.html").write_bytes(INDEX)
    with (tmp_path / "long.mp3").open("wb") as file:
        file.truncate(65 << 20)
    with pytest.raises(AssertionError, match="over 64 MB"):
        Server(tmp_path, "--web", tmp_path).start()


def test_with_no_client_the_page_says_how_to_use_the_terminal(tmp_path):
    with Server(tmp_path, "--web", str(tmp_path / "missing")) as server:
        page = server.request("GET", "/")[1]
        assert "has no browser client" in page and f"--server {server.url} --create" in page
        assert f"--server {server.url} --join XM4K" in server.request("GET", "/join/xm-4k/")[1]
        assert server.request("GET", "/join/%3Cb%3E")[1] == page
        assert server.request("HEAD", "/") == (200, "")
        assert server.request("GET", "/", headers={"Host": "<script>"})[1] == page
        assert server.request("GET", "/static/index.html")[0] == 404
