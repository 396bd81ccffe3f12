"""The couple's photos and the card leave the paintings in sight, in a moment and at the ending."""

import pytest

from support import rooms
from support.finales import SUBJECT_ENDS, write_finale
from support.hands import Finger, Mouse
from support.page import DESKTOP, PHONE
from support.page_ours import BOX

CONSERVATORY = 3
COVERS = "all('.snapshot, .card').map((element) => element.getBoundingClientRect().toJSON())"


def assert_subject_is_in_sight(player, print_count):
    player.until("all('.snapshot').length === given[0]", print_count)
    left, top, right, bottom = player.read(BOX, ".square")
    side = bottom - top
    for cover in player.read(COVERS):
        is_below = cover["top"] >= top + side * (SUBJECT_ENDS - 0.01)
        assert is_below or cover["left"] >= right - side / 10


@pytest.mark.parametrize("count", [1, 3, 5])
@pytest.mark.parametrize("hands, size", [(Mouse, DESKTOP), (Finger, PHONE)],
                         ids=["laptop", "phone"])
def test_the_prints_hang_below_the_painted_pair(hands, size, count, seat, escape, tmp_path):
    photos = {f"{number:016x}": "Us" for number in range(1, count + 1)}
    ada = seat(hands, size, name="Ada")
    rooms.go_on_from(ada, write_finale(escape, CONSERVATORY, photos, tmp_path))
    ada.see("Together We Bloom")
    assert_subject_is_in_sight(ada, 2)
    ada.choose("Finish")
    ada.see("Together We Found It")
    assert_subject_is_in_sight(ada, count)
