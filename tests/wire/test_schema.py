"""docs/protocol.schema.json: all of it is met in real traffic, and what is wrong does not pass.

conftest.py checks what the server says in every other test of this folder.
"""

import base64
import io
import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from PIL import Image

from support import protocol
from support.model import Model, advice, play, replies_to, watch
from support.player import Room
from support.protocol import CLIENT_MESSAGE, ROUTES, SCHEMA, SERVER_FRAME, STRICT
from support.recorded_values import game_of, value_of
from support.recordings import RECORDINGS
from support.wiretap import Wiretap

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "protocol.md").read_text()
DEFINITIONS = SCHEMA["$defs"]


def is_published_as_valid(reference, instance):
    """As a stranger's validator would have it."""
    return Draft202012Validator({"$defs": DEFINITIONS, "$ref": reference}).is_valid(instance)


# ---- Real traffic ----

def just_before(escape, event):
    """A save of the recorded Story, and the action that then brings this event at once."""
    game = game_of(escape, RECORDINGS[0])
    for action in RECORDINGS[0].actions():
        game.advance(action.time_ms)
        game.take_events(0)
        before = game.clone()
        game.act(action.seat, action.node, action.verb, value_of(escape, action))
        if event in [each.name for each in game.take_events(0)]:
            return base64.b64encode(before.save()).decode(), action
    raise AssertionError(f"no action brings {event}")


def finish_a_puzzle_and_a_room(escape, site):
    for event in ("puzzle_solved", "room_complete"):
        save, action = just_before(escape, event)
        players = Room(site, save=save).enter()
        players[action.seat].act(action.node, action.verb)
        players[1 - action.seat].expect(event)


def say_everything(site):
    room = Room(site, puzzle="torn_photos", seed="7", first_explorer="A")
    ada, ben = room.play()
    ada.act("piece.1", "place", {"node": "frame.2"})
    ada.act("tools.marker", "place", {"x": 5, "y": 6, "angle": 90})
    for kind, payload in [("preferences", {"extended_timing": True}), ("request_hint", {}),
                          ("photo_taken", {"scene": ada.scene}), ("chat_message", {"text": "Hi"}),
                          ("ping", {"target": "frame.2"}), ("cursor", {"x": 1, "y": 2}),
                          ("request_view", {}), ("request_save", {})]:
        ada.send(kind, **payload)
    ada.act("photo.1")
    ada.act("canvas", "draw", {"points": [1, 2, 3, 4]})
    assert ada.errors() == []
    ada.act("no.such.thing")

    returned = room.dial().hello(room.tokens[1], batches=True, extended_timing=False,
                                 music_for_both=True)
    ada.expect("player_reconnected")
    returned.close()
    ada.expect_event("player_left")
    visitor = room.dial()
    visitor.send("hello", token=room.join("Cy")[1]["token"])
    visitor.expect("knocking")


def ask_everything(site):
    room = Room(site, profile={"place": "Paris", "session_history": [{"date": 5}]})
    ada, _ = room.enter()
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "JPEG")
    room.request("POST", "/api/media", picture.getvalue(), name="00000000000000aa", caption="Us")
    ada.expect("media_ready")

    room = play(site, joke="A gull")
    replies_to(room)
    for path, body in [("profile/create", {"profile": {"word": "rose"}}),
                       ("profile/update", {"coach": False}), ("gamestate/analyze", {}),
                       ("hint/generate", {}), ("content/generate", {}),
                       ("difficulty/adjust", {"tier": 2}), ("communication/coach", {})]:
        room.request("POST", "/api/ai/" + path, body)
    for route in ("preview", "override"):
        watch(room, route, {"subject": "tier", "value": 2})
    watch(room, "ask", {})
    watch(room)
    site.request("POST", "/api/analytics", {"rooms_started": 1, "room_seconds": 60})
    for path in ("/api/address", "/healthz", "/readyz", "/nowhere"):
        site.request("GET", path)


def test_every_type_of_message_and_every_route_is_seen(escape, tmp_path):
    with Model(advice()) as model, model.advising(tmp_path) as server, Wiretap(server) as site:
        say_everything(site)
        finish_a_puzzle_and_a_room(escape, site)
        ask_everything(site)
    assert site.sent == protocol.types_of("client_message")
    assert site.received == protocol.types_of("server_message")
    assert site.routes == set(ROUTES)


def test_the_wiretap_fails_what_a_client_should_not_send(server):
    with pytest.raises(AssertionError, match="'colour' was unexpected"), Wiretap(server) as site:
        Room(site, colour="red")
    with pytest.raises(AssertionError, match="'loudly' was unexpected"), Wiretap(server) as site:
        ada, _ = Room(site).enter()
        ada.send("chat_message", text="Hi", loudly=True)
        ada.catch_up()


# ---- What is wrong ----

NODE = {"id": "dial.1", "role": "dial", "label": "Dial 1", "region": "stage"}


def from_server(kind, **payload):
    return SERVER_FRAME, {"type": kind, "room": "XM4K", "version": 1, "timestamp": 2,
                          "payload": payload}


def from_client(kind, **payload):
    return CLIENT_MESSAGE, {"type": kind, "payload": payload}


def showing(node):
    return from_server("state_update", delta={"time_ms": 0, "scene": 1, "seat": 0, "nodes": [node]})


def acting(**fields):
    return from_client("player_action", **{"seq": 1, "scene": 1, "node": "a", "verb": "set",
                                           **fields})


@pytest.mark.parametrize("reference, message", [
    from_server("ack", seq=1), (SERVER_FRAME, [from_server("heartbeat")[1]]), showing(NODE),
    acting(value={"x": 1, "y": 2}), (CLIENT_MESSAGE, {"type": "heartbeat"})])
def test_what_is_right_passes(reference, message):
    assert is_published_as_valid(reference, message)
    assert STRICT.problem(reference, message) is None


@pytest.mark.parametrize("reference, message", [
    from_server("ack"), from_server("ack", seq="1"), (SERVER_FRAME, [from_server("ack")[1]]),
    (SERVER_FRAME, []), (SERVER_FRAME, {"type": "heartbeat", "payload": {}}),
    from_server("state_update", epoch=1, last_seq=0), from_server("error", code="FULL"),
    showing({"id": "dial.1"}), showing(NODE | {"value": 1.5}), showing(NODE | {"verbs": "set"}),
    showing(NODE | {"motion": {"duration_ms": 5}}),
    acting(seq=0), acting(value=[1, 2]), acting(value={"x": 1}), acting(value={"points": []}),
    from_client("hello"), from_client("ping", x=1001, y=0), (CLIENT_MESSAGE, {"type": "hello"}),
    (CLIENT_MESSAGE, [from_client("heartbeat")[1]]),
    ("#/$defs/create_request", {"player_name": "Ada", "seed": 2**53}),
    ("#/$defs/profile_request", {"profile": {"coach": "yes"}}),
    ("#/$defs/error_reply", {"code": "FULL", "message": "No"})])
def test_what_is_wrong_fails(reference, message):
    assert not is_published_as_valid(reference, message)
    assert STRICT.problem(reference, message)


@pytest.mark.parametrize("reference, message", [
    from_server("ack", seq=1, late=True), from_server("fireworks"), from_server("heartbeat", at=1),
    (SERVER_FRAME, from_server("heartbeat")[1] | {"shard": 2}),
    showing(NODE | {"weight": 1}), showing(NODE | {"role": "lever"}),
    from_server("error", code="NEW", message="No"), acting(force=1), from_client("wave"),
    ("#/$defs/ok_reply", {"status": "ok", "uptime": 5})])
def test_what_a_later_version_might_add_is_allowed_but_not_in_these_tests(reference, message):
    assert is_published_as_valid(reference, message)
    assert STRICT.problem(reference, message)


# ---- The schema, the library and the manual ----

def test_it_is_a_schema_with_no_definition_missing_or_left_over():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(re.findall(r'"#/\$defs/(\w+)"', json.dumps(SCHEMA))) == set(DEFINITIONS)
    for message in ("client_message", "server_message"):
        assert protocol.types_of(message) == {branch["if"]["properties"]["type"]["const"]
                                              for branch in DEFINITIONS[message]["allOf"]}


@pytest.mark.parametrize("name", "region role verb state tone curve repeat effect mood coach "
                                 "decision".split())
def test_its_names_are_the_librarys(escape, name):
    names = escape._names.names(getattr(escape._abi, "NAMES_" + name.upper()))
    assert tuple(DEFINITIONS[name]["x-extensible-enum"]) == names


def test_it_and_the_manual_have_even_the_rare_fields_of_a_view_and_an_event():
    written = set(re.findall(r'\(writer, "(\w+)"',
                             (ROOT / "libescape" / "json" / "write_view.c").read_text()))
    assert written == {field for name in ("view", "node", "motion", "event")
                       for field in DEFINITIONS[name]["properties"]}
    assert [field for field in written if f"`{field}`" not in MANUAL] == []


def test_the_manual_names_every_message_and_its_examples_are_right():
    types = protocol.types_of("client_message") | protocol.types_of("server_message")
    assert [kind for kind in types if f"`{kind}`" not in MANUAL] == []
    examples = re.findall(r"^([→←]) (.*(?:\n  .*)*)", MANUAL, re.M)
    assert len(examples) >= 6
    for arrow, text in examples:
        protocol.check(CLIENT_MESSAGE if arrow == "→" else SERVER_FRAME, json.loads(text))
