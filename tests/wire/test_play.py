"""Playing over a WebSocket."""

import base64
import json

import pytest

from support.player import Room

pytestmark = pytest.mark.both_stores


def test_the_first_message_is_a_whole_view(trunk):
    ada = trunk.dial().hello(trunk.tokens[0])
    assert ada.heard[0].keys() == {"type", "room", "version", "timestamp", "payload"}
    assert ada.heard[0]["room"] == trunk.code
    assert (ada.welcome["epoch"], ada.welcome["last_seq"], ada.seat) == (1, 0, 0)
    assert all({"id", "role", "label", "region"} <= node.keys() for node in ada.nodes.values())
    ben = trunk.dial().hello(trunk.tokens[1])
    assert ben.seat == 1
    assert "Ben" in ada.expect("player_joined")["caption"]


def test_only_changes_are_sent_and_they_add_up(trunk):
    ada, _ = trunk.play()
    ada.act("dial.1", "set", 3)
    start = len(ada.heard)
    ada.act("dial.1", "step", 1)
    update = ada.heard[start]["payload"]["delta"]
    assert "dial.1" in [node["id"] for node in update["nodes"]]
    assert len(update["nodes"]) < 4 and "order" not in update
    ada.act("tools.note", "set", "Four, perhaps")
    rebuilt = list(ada.nodes.values())
    ada.send("request_view")
    whole = ada.expect("state_update")["view"]["nodes"]
    assert [node for node in rebuilt if node["role"] != "clock"] == [
        node for node in whole if node["role"] != "clock"]


def test_each_number_is_applied_once(trunk):
    ada, _ = trunk.play()
    step = {"scene": ada.scene, "node": "dial.1", "verb": "step", "value": 1}
    for seq in (2, 2, 3, 2, 5):
        ada.send("player_action", seq=seq, **step)
    assert ada.expect("error")["code"] == "OUT_OF_ORDER"
    ada.until(lambda: ada.acknowledged == 3)
    assert ada.value("dial.1") == 2
    ada.send("player_action", seq=3, **step)
    assert ada.expect("ack") == {"seq": 3}


def test_a_refused_action_uses_up_its_number(trunk):
    ada, _ = trunk.play()
    ada.act("latch")
    ada.act("dial.1", "set", 99)
    ada.act("dial.1", "juggle")
    ada.scene -= 1
    ada.act("dial.1", "set", 1)
    assert ada.errors()[0] in ("NO_SUCH_NODE", "NOT_NOW")
    assert ada.errors()[1:] == ["BAD_VALUE", "BAD_MESSAGE", "WRONG_SCENE"]
    assert (ada.acknowledged, ada.value("dial.1")) == (5, 0)


def test_a_player_cannot_act_as_the_host_or_the_partner(trunk):
    ada, ben = trunk.play()
    for seq, seat, node, value in [(2, 2, "name.1", "Mud"), (3, 1, "dial.2", 5)]:
        ada.send("player_action", seq=seq, seat=seat, scene=ada.scene, node=node, verb="set",
                 value=value)
        assert ada.expect("error")["seq"] == seq
    ben.catch_up()
    assert ben.value("dial.2") == 0


def test_no_seat_is_sent_the_partners_documents(trunk):
    def documents(player):
        return {node["text"] for node in player.nodes.values() if node["role"] == "document"}

    ada, ben = trunk.play()
    for player, partner in [(ada, ben), (ben, ada)]:
        private = documents(partner) - documents(player)
        assert private
        assert not any(json.dumps(text) in json.dumps(player.heard) for text in private)


def test_chat_is_cleaned_shared_and_kept_for_one_who_returns(trunk):
    ada, ben = trunk.play()
    ada.send("chat_message", text=" Look \x1b[2J here 🌹\n")
    assert ben.expect("chat_message") == {"from_player": "A", "text": "Look  [2J here 🌹"}
    ada.send("chat_message", text="x" * 501)
    assert ada.expect("error")["code"] == "TEXT_TOO_LONG"
    ada.send("chat_message", text="é" * 250)
    assert ben.expect("chat_message")["text"] == "é" * 250
    ben.close()
    ben = trunk.dial().hello(trunk.tokens[1])
    assert ben.nodes["chat.1"]["text"] == "Look  [2J here 🌹"


def test_pings_and_cursors_reach_the_partner_and_fade(trunk):
    ada, ben = trunk.play()
    ada.send("ping", target="dial.1")
    ada.send("cursor", x=10, y=20)
    ben.until(lambda: "ping.1" in ben.nodes and "cursor" in ben.nodes)
    dial = ada.nodes["dial.1"]
    assert ben.nodes["ping.1"]["x"] == dial["x"] + dial["width"] // 2
    assert (ben.nodes["cursor"]["x"], ben.nodes["cursor"]["y"]) == (10, 20)
    ben.until(lambda: "cursor" not in ben.nodes)
    assert "ping.1" in ben.nodes


def test_a_ping_is_told_to_both_by_its_place_alone_and_a_cursor_is_not(trunk):
    ada, ben = trunk.play()
    ada.send("cursor", x=10, y=20)
    ada.send("ping", x=1001, y=0)
    ada.send("ping", target="dial.1")
    dial = ada.nodes["dial.1"]
    middle = {"x": dial["x"] + dial["width"] // 2, "y": dial["y"] + dial["height"] // 2}
    for player in (ada, ben):
        assert player.expect("ping_active") == {"from_player": "A", **middle}


def test_hints_and_photos_have_messages_of_their_own(trunk):
    ada, ben = trunk.play()
    ben.send("request_hint")
    assert ada.expect("hint_granted")["caption"]
    ada.send("photo_taken", seq=2)
    ada.until(lambda: ada.acknowledged == 2)
    assert any(node["region"] == "album" for node in ada.nodes.values())
    assert ada.errors() == []


def test_a_save_opens_elsewhere_with_each_player_in_their_own_seat(trunk, fresh_server):
    ada, _ = trunk.play()
    ada.act("dial.3", "set", 6)
    ada.send("request_save")
    save = ada.expect("save")["save"]
    room = Room(fresh_server, names=("ben", "Ada"), save=save)
    assert "waiting" in room.dial().hello(room.tokens[0]).nodes
    ben, ada = room.enter()
    assert (ada.seat, ben.seat, ada.value("dial.3")) == (0, 1, 6)

    cut = base64.b64encode(base64.b64decode(save)[:-9]).decode()
    status, body = fresh_server.request("POST", "/api/rooms", {"player_name": "A", "save": cut})
    assert (status, body["error"]["code"]) == (400, "TRUNCATED")


def test_the_newer_connection_takes_the_seat(trunk):
    old, ben = trunk.play()
    new = trunk.dial().hello(trunk.tokens[0])
    assert old.last_words()["code"] == "REPLACED"
    assert (new.welcome["epoch"], new.welcome["last_seq"]) == (1, 1)
    assert "Ada" in ben.expect("player_reconnected")["caption"]


def knock(room, name):
    status, ticket = room.join(name)
    assert (status, ticket["status"]) == (202, "knocking")
    visitor = room.dial()
    visitor.send("hello", token=ticket["token"])
    assert visitor.receive()["type"] == "knocking"
    return visitor, ticket["token"]


def test_a_player_without_a_token_knocks(trunk):
    ada, ben = trunk.play()
    assert trunk.join("Cy")[1]["error"]["code"] == "FULL"
    ben.act("dial.2", "set", 7)
    ben.close()
    ada.expect_event("player_left")

    stranger, _ = knock(trunk, "Cy")
    assert trunk.join("Di")[1]["error"]["code"] == "FULL"
    stranger.send("request_view")
    assert stranger.expect("error")["code"] == "OUT_OF_TURN"
    ada.act("visitor.refuse")
    assert stranger.last_words()["code"] == "NOT_ADMITTED"
    assert "state_update" not in [message["type"] for message in stranger.heard]

    returning, token = knock(trunk, "Benjamin")
    ada.act("visitor.admit")
    assert returning.expect("state_update")["last_seq"] == 2
    assert (returning.seat, returning.value("dial.2")) == (1, 7)
    former = trunk.dial()
    former.send("hello", token=trunk.tokens[1])
    assert former.last_words()["code"] == "UNAUTHORIZED"
    assert trunk.dial().hello(token).seat == 1
