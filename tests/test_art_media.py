"""The notes that set a pair's photos in pictures keep the rules of docs/reference/art.md."""

from xml.etree import ElementTree

from test_art import NOTES, PICTURES

SETTINGS = [(name, notes[key]) for notes in NOTES for key in ("media", "media--done")
            if key in notes for name in notes["names"]]


def view_box_of(name):
    root = ElementTree.parse(PICTURES[name]).getroot()
    return [float(part) for part in root.get("viewBox").split()]


def test_what_lies_under_and_over_a_photo_has_the_box_of_the_picture_that_it_replaces():
    assert len(SETTINGS) > 20
    for name, setting in SETTINGS:
        assert view_box_of(setting["under"]) == view_box_of(name) == view_box_of(setting["over"])


def test_no_part_of_a_photo_is_cut_off_at_the_edge_of_its_picture():
    for name, setting in SETTINGS:
        left, top, across, down = view_box_of(name)
        width, height = across + 2 * left, down + 2 * top
        for pane in setting["panes"]:
            x, y, wide, high = pane["box"]
            corners = pane.get("clip", [x, y, x + wide, y + high])
            assert len(corners) % 2 == 0, name
            assert all(0 <= part <= width for part in corners[::2]), name
            assert all(0 <= part <= height for part in corners[1::2]), name


def test_every_torn_picture_can_hold_a_photo_and_still_shows_its_clue(escape):
    pictures = {node.art for seed in range(12) for seat in (0, 1)
                for node in escape.Game(puzzle="torn_photos", seed=seed).view(seat).nodes.values()
                if node.id.startswith("piece.")}
    assert len(pictures) == 14
    assert pictures == {name for name, setting in SETTINGS if "inset" in setting}
