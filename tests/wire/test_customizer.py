"""A room's profile, and the routes under /api/ai/, on a server that has no model."""

import json

import pytest

from support.player import Room, bearer

pytestmark = pytest.mark.both_stores

ROUTES = ["profile/create", "profile/update", "gamestate/analyze", "hint/generate",
          "content/generate", "difficulty/adjust", "communication/coach"]
LAST_TIME = {"date": 1600000000, "rooms_completed": 2, "total_time": 3000, "hints_used": 1,
             "difficulty_tier": 3}
PROFILE = {"names": {"player_a": "Ada", "player_b": "Ben"}, "milestone": "engaged",
           "word": "MARMALADE", "session_history": [LAST_TIME]}


def call(room, route, body=None, seat=0):
    status, answer = room.request("POST", f"/api/ai/{route}", body or {}, seat)
    assert status == 200, answer
    return answer


@pytest.fixture
def room(server):
    return Room(server, puzzle="trunk_lock", profile=PROFILE)


def solve_trunk(explorer, analyst):
    for number, value in enumerate((4, 7, 2, 9), 1):
        (explorer if number % 2 else analyst).act(f"dial.{number}", "set", value)
    analyst.act("latch")
    analyst.expect("puzzle_solved")


@pytest.mark.parametrize("profile, has_master", [
    (None, False), ({"play_style": {"hint_preference": "early"}}, True),
    ({}, True), ({"use_model": True}, True), (PROFILE, True),
], ids=lambda value: repr(value)[:30])
def test_a_profile_brings_a_game_master(server, profile, has_master):
    _, ben = Room(server, profile=profile).enter()
    assert ("host.picture" in ben.nodes) == has_master


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_takes_its_rooms_token_and_no_other(server, room, route):
    path = f"/api/ai/{route}?room={room.code}"
    for headers in ({}, bearer("0" * 32), bearer(Room(server).tokens[0])):
        assert server.request("POST", path, {}, headers)[0] == 401
    assert server.request("POST", path, b"[]", bearer(room.tokens[1]))[0] == 400
    assert server.request("POST", path, {}, bearer(room.tokens[1]))[0] == 200
    assert server.request("POST", f"/api/ai/{route}", b"", bearer(room.tokens[1]))[0] == 200


def test_the_routes_work_in_a_room_with_no_profile(trunk):
    trunk.play()
    assert call(trunk, "gamestate/analyze")["progress"]["phase"] == "puzzle"
    assert call(trunk, "profile/update")["profile"]["milestone"] == "just_because"
    assert call(trunk, "content/generate") == {"content": []}
    assert call(trunk, "communication/coach") == {"message": ""}
    assert call(trunk, "hint/generate")["hint_tier"] == 1
    assert call(trunk, "difficulty/adjust", {"tier": 4})["tuning"]["next_tier"] == 4


def test_only_a_route_that_changes_something_brings_a_game_master(trunk):
    ada, _ = trunk.enter()
    for route in set(ROUTES) - {"profile/create", "difficulty/adjust"}:
        call(trunk, route)
    ada.catch_up()
    assert "host.picture" not in ada.nodes
    call(trunk, "profile/create")
    ada.until(lambda: "host.picture" in ada.nodes)


def test_a_hint_is_granted_to_both_until_there_are_no_more(room):
    players = room.play()
    answer = call(room, "hint/generate", seat=1)
    assert (answer["hint_tier"], answer["hints_used"]) == (1, 1)
    for player in players:
        assert "Ben used a hint" in player.expect("hint_granted")["caption"]
        assert player.nodes["latest_hint"]["text"] == answer["hint"]
    statuses = [room.request("POST", "/api/ai/hint/generate", {})[0] for _ in range(3)]
    assert statuses == [200, 200, 409]


def test_between_puzzles_a_hint_is_the_way_on(server):
    room = Room(server)
    ada, _ = room.play()
    answer = call(room, "hint/generate")
    assert answer == {"hint": ada.expect("hint_granted")["caption"], "hint_tier": 0,
                      "hints_used": 0}


def test_a_profile_can_be_given_in_the_lobby(trunk):
    _, ben = trunk.enter()
    answer = call(trunk, "profile/create", {"milestone": "married", "word": "QUINCE",
                                            "play_style": {"challenge_preference": "relaxed"}})
    assert (answer["profile"]["word"], answer["next_evenings_tier"]) == ("QUINCE", 2)
    ben.until(lambda: "dedication" in ben.nodes)
    assert call(trunk, "content/generate", seat=1) == {"content": [ben.nodes["dedication"]]}
    assert "promised" in ben.nodes["dedication"]["label"]


def test_a_bad_change_changes_nothing(room):
    change = {"profile": {"place": "Paris", "milestone": "divorced"}}
    status, answer = room.request("POST", "/api/ai/profile/update", change)
    assert (status, "milestone" in answer["error"]["message"]) == (400, True)
    assert "place" not in call(room, "profile/update")["profile"]


def test_a_model_cannot_be_turned_on_later(room):
    assert call(room, "profile/update", {"use_model": True})["profile"]["use_model"] is False


def test_their_word_goes_back_to_the_host_alone(room):
    room.play()
    assert call(room, "profile/update")["profile"]["word"] == "MARMALADE"
    assert "MARMALADE" not in json.dumps([call(room, route, seat=1) for route in ROUTES]).upper()


def test_the_evening_is_added_to_their_history_even_after_a_crash(fresh_server):
    room = Room(fresh_server, puzzle="trunk_lock", profile=PROFILE)
    ada, ben = room.play()
    for _ in range(3):
        ada.send("chat_message", text="haha, Zebedee")
    call(room, "hint/generate")
    solve_trunk(ada, ben)
    fresh_server.restart()
    profile = call(room, "profile/update")["profile"]
    earlier, tonight = profile["session_history"]
    assert (earlier, tonight["hints_used"], tonight["date"]) == (LAST_TIME, 1, profile["evening"])
    assert profile["learned_behaviors"]["communication_pattern"] == "playful"
    assert not fresh_server.has_kept("Zebedee")


def test_difficulty_moves_only_as_the_rules_allow(room):
    room.play()
    answer = call(room, "difficulty/adjust", {"tier": 1})
    assert (answer["has_changed"], answer["tuning"]["tier"], answer["tuning"]["next_tier"]) == (
        True, 3, 2)
    assert call(room, "difficulty/adjust")["has_changed"] is False
    assert room.request("POST", "/api/ai/difficulty/adjust", {"tier": 6})[0] == 400


def test_harsh_words_bring_the_coach(room):
    ada, ben = room.play()
    assert call(room, "communication/coach") == {"message": ""}
    ada.send("chat_message", text="this is your fault")
    ben.expect("chat_message")
    assert call(room, "gamestate/analyze")["progress"]["frustration_percent"] > 0
    assert "same side" in call(room, "communication/coach")["message"]
    ben.until(lambda: "coach.words" in ben.nodes)
