"""Several messages in a frame, and acks that wait, for a client that asks for them."""

import pytest

from support.player import Room

pytestmark = pytest.mark.both_stores


@pytest.fixture
def dialler(server):
    """The seat that has the dials, connected again so as to take batches."""
    room = Room(server, puzzle="trunk_lock")
    players = room.play()
    seat = next(player.seat for player in players if "dial.1" in player.nodes)
    player = room.dial().hello(room.tokens[seat], batches=True)
    player.catch_up()
    yield player
    for each in [player, *players]:
        each.close()


def turn(player, value):
    player.seq += 1
    player.send("player_action", seq=player.seq, scene=player.scene, node="dial.1", verb="set",
                value=value)


def test_all_that_an_action_causes_comes_in_one_frame(dialler):
    turn(dialler, 4)
    assert [message["type"] for message in dialler.next_text()] == ["state_update", "event"]


def test_an_ack_with_nothing_to_ride_on_comes_by_itself(dialler):
    turn(dialler, 4)
    assert dialler.expect("ack") == {"seq": dialler.seq}


def test_a_burst_arrives_whole_and_in_order(dialler):
    for value in list(range(10)) * 3:
        turn(dialler, value)
    dialler.until(lambda: dialler.acknowledged == dialler.seq)
    assert dialler.value("dial.1") == 9 and not dialler.errors()
