"""The couple's photos leave the paintings in sight, in a moment and at the ending."""

import pytest
from couple import keep_profile

from support.client import SMALL, WIDE
from support.finales import SUBJECT_ENDS, write_finale
from support.scenes import SCENES, scenes_in
from support.window_hands import WindowMouse

CONSERVATORY = 3


def see_only_at_the_foot(player, captions):
    player.see_pixels(None, lambda pixels: scenes_in(pixels) == captions)
    pixels = player.pixels()
    assert scenes_in(pixels[:int(len(pixels) * SUBJECT_ENDS)]) == []


@pytest.mark.parametrize("count, size", [(1, WIDE), (3, SMALL), (5, WIDE)])
def test_the_prints_hang_below_the_painted_pair(count, size, launch, escape, tmp_path):
    captions = list(SCENES)[:count]
    files = keep_profile(tmp_path / "ada", captions)
    photos = {file.stem: caption for file, caption in zip(files, captions)}
    ada = WindowMouse(launch(size=size, has_gadgets=True))
    ada.client.work_gadget(1, f"drop {write_finale(escape, CONSERVATORY, photos, tmp_path)}")
    ada.choose("Go on with the bot")
    ada.see("Together We Bloom")
    see_only_at_the_foot(ada, [caption for caption in captions if caption in ada.words()])
    ada.choose("Finish")
    ada.see("Together We Found It")
    see_only_at_the_foot(ada, captions)
