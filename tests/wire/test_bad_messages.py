"""A bad message gets an error, and costs at most its own connection."""

import json

import pytest

from support.player import Player


def test_a_wrong_token_learns_nothing(server, trunk):
    ada, _ = trunk.play()
    before = len(ada.heard)
    answers = []
    for room in (trunk.code, "ZZZZZZZZ", "?!", ""):
        stranger = Player(server.port, room)
        stranger.send("hello", token="0" * 32)
        answers.append(stranger.last_words())
        assert [(message["type"], message["version"]) for message in stranger.heard] == [
            ("error", 0)]
    assert answers == [answers[0]] * 4 and answers[0]["code"] == "UNAUTHORIZED"
    ada.catch_up()
    assert len(ada.heard) == before + 1


@pytest.mark.parametrize("text, code", [
    ('{"type":"request_view"}', "OUT_OF_TURN"),
    ('{"type":"hello","payload":{"token":7}}', "BAD_MESSAGE"),
    ("hello", "BAD_MESSAGE"),
])
def test_the_first_message_must_be_hello(trunk, text, code):
    stranger = trunk.dial()
    stranger.send_text(text)
    assert stranger.last_words()["code"] == code


def test_a_seated_player_survives_mistakes(trunk):
    ada, _ = trunk.play()
    mistakes = [
        ("", "BAD_MESSAGE"),
        ('{"type":"ping",', "BAD_MESSAGE"),
        ("[" * 4000, "BAD_MESSAGE"),
        ('{"type":7}', "BAD_MESSAGE"),
        ('{"type":"dance"}', "UNKNOWN_TYPE"),
        ('{"type":"hello","payload":{"token":"x"}}', "OUT_OF_TURN"),
        ('{"type":"player_action","payload":[]}', "BAD_MESSAGE"),
        ('{"type":"player_action","payload":{"seq":1e999}}', "BAD_MESSAGE"),
        ('{"type":"chat_message","payload":{"text":"\\ud800"}}', "BAD_MESSAGE"),
        ('{"type":"chat_message","payload":{"text":" "}}', "TEXT_EMPTY"),
        ('{"type":"ping","payload":{"x":1001,"y":0}}', "BAD_VALUE"),
        ('{"type":"ping","payload":{"target":"nothing"}}', "NO_SUCH_NODE"),
        ('{"type":"cursor","payload":{"x":0.5,"y":0}}', "BAD_MESSAGE"),
    ]
    for text, code in mistakes:
        ada.send_text(text)
        assert ada.expect("error")["code"] == code, text
    ada.act("dial.1", "set", 4)
    assert ada.value("dial.1") == 4


def test_a_message_may_come_in_fragments_up_to_the_limit(trunk):
    ada, ben = trunk.play()
    text = json.dumps({"type": "chat_message", "payload": {"text": "é"}}, ensure_ascii=False)
    data = text.encode().ljust(8192)
    middle = data.index("é".encode()) + 1
    ada.link.send_text(data[:middle], fin=False)
    ada.link.send_continuation(data[middle:], fin=True)
    ada.flush()
    assert ben.expect("chat_message")["text"] == "é"
    ada.send_text(data + b" ")
    assert ada.last_words()["code"] == "TOO_LARGE"


@pytest.mark.parametrize("kind, data, codes", [
    ("send_text", b" " * 20_000, ["TOO_LARGE"]),
    ("send_binary", b"{}", ["BAD_MESSAGE"]),
    ("send_text", b'{"type":"\xff"}', []),
], ids=["oversized", "binary", "not UTF-8"])
def test_a_bad_frame_costs_only_its_connection(trunk, kind, data, codes):
    ada, ben = trunk.play()
    getattr(ada.link, kind)(data)
    ada.flush()
    while ada.receive() is not None:
        pass
    assert ada.errors() == codes
    ben.act("dial.2", "set", 7)
    assert ben.value("dial.2") == 7
    assert trunk.dial().hello(trunk.tokens[0]).welcome["last_seq"] == 1


def test_a_flood_of_chat_does_not_cut_off_a_partner_who_is_slow_to_read(trunk):
    ada, ben = trunk.play()
    for batch in range(100):
        for number in range(50):
            ada.send("chat_message", text=f"{batch}.{number} ".ljust(500, '"'))
        ada.catch_up()
    ben.until(lambda: "chat.5000" in ben.nodes)
    assert ben.nodes["chat.5000"]["text"].startswith("99.49 ")
