"""The whole Attic: OpenSSH's client hosts, and a browser joins by the link that it shows."""

import pytest

from support import engines
from support.gateway import Gateway, SshHands, make_key
from support.hands import Mouse
from support.page import CALM, DESKTOP
from support.rooms import ATTIC, pick, write_progress
from support.walkthrough import play_the_attic


@pytest.mark.slow
@pytest.mark.playthrough
def test_ssh_and_a_browser_escape_the_attic(fresh_server, tmp_path):
    key = make_key(tmp_path / "key")
    with Gateway(tmp_path, fresh_server.url) as gateway, engines.browser() as browser:
        gateway.play("set name to Zoë", key=key)
        write_progress(*gateway.kept_folders())
        with SshHands(tmp_path / "zoe", gateway, key=key) as zoe:
            zoe.choose("Host a game")
            pick(zoe, ATTIC)
            zoe.choose("Open a room")

            ben = Mouse(browser, DESKTOP, has_touch=False)
            ben.prepare(fresh_server, CALM)
            ben.visit(zoe.match(r"http://\S+")[0])
            ben.enter("Your name", "Ben")

            play_the_attic(zoe, ben)
            for player in (zoe, ben):
                player.see("Zoë and Ben")
            assert not ben.leave()
