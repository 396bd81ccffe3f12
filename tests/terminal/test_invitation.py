"""The link that the terminal shows, how far it says that works, and its QR code."""

import re

import pytest

from support import qr
from support.certificate import Certificate
from support.plain import play
from support.server import OwnServer, Server
from support.terminal import Terminal
from support.tunnel import CONNECTED, LOST, REFUSED, URL, StandIn, granting

# A ground, and the ink that is used on it, as shades of grey.
DARK_THEME = (20, 220)
LIGHT_THEME = (250, 30)


def cells(screen, theme):
    """The character, ink and ground of each cell in `capture-pane -e`, row by row."""
    ground, ink, is_reversed = *theme, False
    for line in screen.splitlines():
        row = []
        for codes, character in re.findall(r"\033\[([\d;]*)m|(.)", line):
            if character:
                row.append((character, ground, ink) if is_reversed else (character, ink, ground))
            for code in re.findall(r"[34]8;5;\d+|\d+", codes):
                shade = 255 if code.endswith(";231") or code in ("37", "47") else 0
                if code == "0":
                    ground, ink, is_reversed = *theme, False
                elif code in ("7", "27"):
                    is_reversed = code == "7"
                elif code[0] == "3":
                    ink = theme[1] if code == "39" else shade
                elif code[0] == "4":
                    ground = theme[0] if code == "49" else shade
        yield row


def photograph(terminal, theme):
    """The pane as a picture in which a cell is 4 by 8. Letters are left out."""
    columns, rows = terminal.size
    picture = b""
    for row in cells(terminal.screen("-e", "-N"), theme):
        for inked in ("", "▄"):
            line = b"".join(bytes([ink if character == inked else ground]) * 4
                            for character, ink, ground in row)
            picture += line.ljust(4 * columns, bytes([theme[0]])) * 4
    return f"P5 {4 * columns} {8 * rows} 255\n".encode() + picture


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), "--public-url", URL) as server:
        yield server


def hosting(home, server, *flags, **options):
    return Terminal(home, "--server", server.url, "--name", "Ada", "--create", *flags, **options)


@pytest.mark.parametrize("flags, options", [
    ([], {}), (["--no-colour"], {}), ([], {"TERM": "screen"}), (["--ascii"], {"size": (120, 45)}),
], ids=["256 colours", "no colour", "8 colours", "ASCII"])
def test_the_qr_code_is_read_in_any_theme(tmp_path, public, flags, options):
    with hosting(tmp_path, public, *flags, **options) as ada:
        ada.see("This link works from anywhere.", "Press q")
        ada.press("q")
        ada.see("Any key closes this.")
        decoded = [qr.decode(photograph(ada, theme)) for theme in (DARK_THEME, LIGHT_THEME)]
        ada.press("Enter")
        ada.see("Press q")
        assert decoded == [f"{URL}/join/" + ada.match(r"Room code: (\w+)")[1]] * 2


def test_a_terminal_with_no_colours_can_swap_the_shades(tmp_path, public):
    with hosting(tmp_path, public, TERM="vt220") as ada:
        ada.see("Press q")
        ada.press("q")
        ada.see("press i")
        before = photograph(ada, DARK_THEME)
        assert qr.decode(before).startswith(f"{URL}/join/")
        ada.press("i")
        assert qr.decode(photograph(ada, LIGHT_THEME)) == qr.decode(before)
        assert photograph(ada, DARK_THEME) != before


def test_the_menus_invitation_has_the_code_too(tmp_path, public):
    with hosting(tmp_path, public) as ada:
        code = ada.match(r"Room code: (\w+)")[1]
        with Terminal(tmp_path / "ben", "--name", "Ben", "--join", f"{public.url}/join/{code}"):
            ada.see("Ben is here")
            ada.see_no("QR code")
            ada.press("Escape")
            ada.choose("Show the invitation")
            ada.click(*ada.find("q QR code"))
            ada.see("Any key closes this.")
            assert qr.decode(photograph(ada, DARK_THEME)) == f"{URL}/join/{code}"


def test_a_code_that_does_not_fit_is_not_cut(tmp_path, public):
    with hosting(tmp_path, public, "--ascii") as ada:
        ada.see("Press q")
        ada.press("q")
        ada.see("needs a window of 82 by 41")


def test_a_guest_and_a_returning_player_have_the_link_too(tmp_path, public):
    said = play(tmp_path / "ada", "", "--server", public.url, "--name", "Ada", "--create")
    link = re.search(f"{URL}/join/(\\w+)", said)
    assert f"{link[0]}/qr.svg" in said and "only on this computer" not in said
    typed = f"{public.url}/join/{link[1]}?near"
    for name in ("Ada", "Ben"):
        said = play(tmp_path / name.lower(), "", "--name", name, "--join", typed)
        assert "This link works from anywhere." in said and link[0] in said


def test_the_terminal_plays_over_tls_only_if_it_trusts_the_certificate(tmp_path):
    certificate = Certificate(tmp_path)
    with Server(tmp_path, *certificate.flags, tls=certificate.trust) as server:
        said = play(tmp_path / "ben", "", "--server", server.url, "--name", "Ben", "--create")
        assert "its certificate is not trusted" in said
        with hosting(tmp_path / "ada", server, SSL_CERT_FILE=certificate.path) as ada:
            ada.see(f"{server.url}/join/", "This link works only on this computer.")


@pytest.fixture
def tunnel(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def far_apart(tmp_path, tunnel):
    server = OwnServer(tmp_path / "data", "tunnel-server")
    try:
        with Terminal(tmp_path / "ada", "--name", "Ada", XDG_DATA_HOME=tmp_path / "data",
                      PATH=tunnel.path) as ada:
            ada.choose("Host a game")
            ada.choose("Far apart")
            yield ada
    finally:
        server.kill()


def test_hosting_through_a_tunnel(far_apart, tunnel):
    ada = far_apart
    ada.choose("Open a tunnel with cloudflared")
    ada.see("Opening the tunnel")
    ada.choose("Cancel")
    ada.choose("Open a tunnel with cloudflared")
    tunnel.say(granting(URL) + CONNECTED)
    ada.see("This link works from anywhere.", "Press q")
    code = ada.match(r"Room code: (\w+)")[1]
    assert f"{URL}/join/{code}" in re.sub(r"\s", "", ada.screen())

    tunnel.say(LOST)
    ada.see("The tunnel has closed.", "This link works only on this computer.")
    assert "trycloudflare" not in ada.screen()

    tunnel.say(granting("https://second.trycloudflare.com") + CONNECTED)
    ada.stop()
    ada.start("--name", "Ada", "--join", code)
    ada.see(f"https://second.trycloudflare.com/join/{code}", "This link works from anywhere.")


def test_a_tunnel_that_fails_leaves_the_player_on_the_page_with_the_reason(far_apart, tunnel):
    tunnel.fail_with(REFUSED)
    far_apart.choose("Open a tunnel with cloudflared")
    far_apart.see("The tunnel did not open", "no such host", "Open a tunnel with")
