"""What a client measured reaches the rules, however late the action itself does."""

from driver import Driver, StandIn
from support.player import Room


def test_the_rules_and_the_journal_go_by_the_clients_measure(fresh_server):
    room = Room(fresh_server, puzzle="bell_codes")
    ada, ben = room.play()
    ben.act("line")
    ben.catch_up()
    # All eight arrive in one moment, so the server's own clock would call every beat short.
    for held_ms in (40, 900, 40, 40):
        for verb, measured in (("hold", {"gap_ms": 50}), ("release", {"held_ms": held_ms})):
            ada.seq += 1
            ada.send("player_action", seq=ada.seq, scene=ada.scene, node="key", verb=verb,
                     **measured)
    ada.until(lambda: ada.nodes["tape"].get("glyph") == "L")
    ada.act("tools.note", "set", "Stored after the letter ended")
    ada.until(lambda: ada.acknowledged == ada.seq)
    fresh_server.restart()
    assert room.enter()[0].nodes["tape"]["glyph"] == "L"


def test_an_action_that_is_sent_again_keeps_its_measure():
    measured = {"held_ms": 420, "gap_ms": 420, "lag_ms": 35}
    server, ada = StandIn(), Driver()
    with server.listener:
        try:
            ada.do("resume", **server.ticket)
            server.greet([])
            ada.expect("live")
            ada.do("act", scene=0, node="key", verb="release", **measured)
            first = server.receive()["payload"]
            server.socket.close()
            server.greet([])
            assert server.receive()["payload"] == first
            assert measured.items() <= first.items()
        finally:
            ada.finish()
            server.socket.close()
