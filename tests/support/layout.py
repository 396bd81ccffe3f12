"""What must hold of where a window puts its targets, at any size and with any font."""

import itertools

from support.window import STAGE, box_of

# Places are rounded to whole points.
SLACK = 1
FINGER = 44


def overlap(first, second):
    (x, y, width, height), (other_x, other_y, other_width, other_height) = map(box_of,
                                                                               (first, second))
    return (min(x + width, other_x + other_width) - max(x, other_x) > SLACK
            and min(y + height, other_y + other_height) - max(y, other_y) > SLACK)


def faults_of_target(pane, target):
    x, y, width, height = box_of(target["whole"])
    scrollers = [other for other in pane["targets"] if other["kind"] == "scroll"
                 and other["scroller"] == target.get("scroller")]
    if x < -SLACK or x + width > pane["width"] + SLACK:
        yield "is off the side"
    if target["height"] < height - SLACK and not scrollers:
        yield "is cut off, and cannot be scrolled to"
    if scrollers and scrollers[0]["height"] < FINGER - SLACK:
        yield "is scrolled in too little room"
    if target["part"] != STAGE and height < FINGER - 2 * SLACK:
        yield f"is only {height} high"


def faults_in(pane):
    """Things on the stage lie on each other, and a list's button floats over what it scrolls."""
    targets = [target for target in pane["targets"] if target["usable"]
               and target["kind"] != "scroll" and target["label"] != "Read on"]
    faults = [f"{target['label']!r} {fault}"
              for target in targets for fault in faults_of_target(pane, target)]
    for first, second in itertools.combinations(targets, 2):
        is_one_control = "id" in first and first["id"] == second.get("id")
        is_on_stage = first["part"] == second["part"] == STAGE
        if overlap(first, second) and not is_one_control and not is_on_stage:
            faults.append(f"{first['label']!r} overlaps {second['label']!r}")
    return faults


def audit(player, screen):
    """For a window's `on_look`."""
    faults = faults_in(player.until(lambda pane: pane["settled"] and pane, "the window to rest"))
    assert not faults, f"{screen}: {faults}"
