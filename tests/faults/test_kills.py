"""kill -9, again and again, while pairs play flat out."""

import random
import time

import pytest

from support.load import Load

pytestmark = pytest.mark.both_stores


def kill_while_it_recovers(server, load, dice):
    """Every seat says hello at once, and the server dies about when it opens their rooms."""
    server.start()
    players = [turner.room.dial() for turner in load.turners]
    for turner, player in zip(load.turners, players):
        player.send("hello", token=turner.room.tokens[turner.seat])
    time.sleep(dice.uniform(0, 0.02))
    server.kill()
    for player in players:
        player.close()


@pytest.mark.parametrize("kills, rooms", [(4, 3), pytest.param(200, 8, marks=pytest.mark.slow)])
def test_nothing_acknowledged_is_lost_or_doubled(fresh_server, kills, rooms):
    dice = random.Random(kills)
    load = Load(fresh_server, rooms)
    load.come_back()
    unacknowledged = undone = 0
    for kill in range(kills):
        with load.playing():
            time.sleep(dice.uniform(0, 0.15))
            fresh_server.kill()
        unacknowledged += sum(turner.sent - turner.acknowledged for turner in load.turners)
        if kill % 4 == 1:
            kill_while_it_recovers(fresh_server, load, dice)
        fresh_server.start()
        undone += load.come_back()
    stored = sum(turner.acknowledged for turner in load.turners)
    print(f"{stored} actions stored; {unacknowledged} in flight at a kill, {undone} of them undone")
    assert unacknowledged > 0, "no kill came while an action was in flight"
    assert fresh_server.log.read_text() == ""
