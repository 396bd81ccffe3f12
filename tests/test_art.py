"""The pictures keep the rules of docs/reference/art.md, and are the ones that the game names."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.trials import KINDS, Player

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "frontends" / "assets"
PICTURES = {path.stem: path for path in (ASSETS / "art").glob("*/*.svg")}
NOTE_FILES = sorted((ASSETS / "art").glob("*/notes.json"))
NOTES = [notes for path in NOTE_FILES for notes in json.loads(path.read_text())]
NOTED = {name for notes in NOTES for name in notes["names"]}
BACKDROP = "-800 -400 2600 1800"
JIGSAW = "0 0 450 300"
BARRED = {"text", "style", "script", "image", "animate", "animateTransform", "foreignObject"}
FILTERS = {"feGaussianBlur", "feTurbulence", "feColorMatrix"}
HOUR_MS = 60 * 60 * 1000
FORMS = (2, 3, 4)  # a tier of each
MOST_MOVES = 200
MOST_LAYERS = 24  # that the window draws


def faults_in(text, is_jigsaw=False):
    elements = list(ElementTree.fromstring(text).iter())
    tags = {element.tag.split("}")[-1] for element in elements}
    ids = {element.get("id") for element in elements}
    links = re.findall(r'url\(([^)]*)\)', text) + re.findall(r'href="([^"]*)"', text)
    # A jigsaw is a whole scene, as a backdrop is, and needs detail on each of a thousand pieces.
    limit = 90 if is_jigsaw or elements[0].get("viewBox") == BACKDROP else 20
    faults = tags & BARRED | {tag for tag in tags if tag.startswith("fe")} - FILTERS
    faults |= {link for link in links if link.removeprefix("#") not in ids}
    faults |= {"style" for element in elements if "style" in element.attrib}
    faults |= {"title"} - tags
    faults |= {"whole blur" for element in elements
               if element.tag.endswith("filter") and element.get("width") == BACKDROP.split()[2]}
    if is_jigsaw:
        faults |= tags & {"filter"}
        faults |= {"box"} if elements[0].get("viewBox") != JIGSAW else set()
    return faults | ({"size"} if len(text.encode()) > limit * 1024 else set())


def test_every_picture_keeps_the_rules():
    faults = {name: faults_in(path.read_text(), is_jigsaw=path.parent.name == "jigsaws")
              for name, path in PICTURES.items()}
    assert len(faults) > 100
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("body, fault", [
    ("<text>Hello</text>", "text"),
    ('<path style="fill:red"/>', "style"),
    ('<use href="other.svg#a"/>', "other.svg#a"),
    ('<path fill="url(#missing)"/>', "#missing"),
    ("<filter><feDropShadow/></filter>", "feDropShadow"),
    ('<filter filterUnits="userSpaceOnUse" width="2600"/>', "whole blur"),
    ("<g/>" * 6000, "size"),
], ids=lambda value: value[:12])
def test_a_broken_rule_is_noticed(body, fault):
    assert faults_in(f'<svg viewBox="0 0 9 9"><title>A</title>{body}</svg>') == {fault}


@pytest.mark.parametrize("box, body, is_jigsaw, faults", [
    (JIGSAW, "<g/>" * 23000, True, set()),
    (JIGSAW, "<g/>" * 23100, True, {"size"}),
    (JIGSAW, "<g/>" * 6000, False, {"size"}),
    (JIGSAW, "<filter><feGaussianBlur/></filter>", True, {"filter"}),
    ("0 0 450 450", "", True, {"box"}),
], ids=["large", "too large", "not a jigsaw", "blurred", "square"])
def test_a_jigsaw_has_rules_of_its_own(box, body, is_jigsaw, faults):
    assert faults_in(f'<svg viewBox="{box}"><title>A</title>{body}</svg>', is_jigsaw) == faults


def dealt_nodes(escape):
    games = [escape.Game(puzzle=puzzle.id, seed=seed, tier=tier)
             for puzzle in escape.puzzles() for seed in range(12) for tier in FORMS]
    return [node for game in [escape.Game(), *games] for seat in (0, 1)
            for node in game.view(seat).nodes.values() if node.art]


def nodes_in(game):
    return [node for seat in (0, 1) for node in game.view(seat).nodes.values() if node.art]


def nodes_on_the_way(game):
    """From the deal to the solve, by the offered answer, and so through every stage and assist."""
    nodes = nodes_in(game)
    game.advance(HOUR_MS)
    game.act(0, "tools.answer", "press")
    for _ in range(MOST_MOVES):
        nodes += nodes_in(game)
        if game.status().phase == "solved":
            return nodes
        moves = [game.view(seat).nodes.get("answer.move") for seat in (0, 1)]
        seats = [seat for seat, move in enumerate(moves) if move and move.verbs]
        if seats:
            game.act(seats[0], "answer.move", "press")
        else:
            game.advance(game.deadline())
    raise AssertionError(f"the answer does not solve {game.status().puzzle.id}")


def nodes_of_trials(escape):
    """Losses and their hints, wins up to Hard and beyond, and a last hint, in each archetype."""
    nodes = {}
    player = Player(escape.Game.trials(seed=2), lambda seen: nodes.update(
        {(node.art, node.box): node for node in seen.values()}))

    def lose_and_reflect(kind):
        """A hint is refused at a tier where it would do nothing."""
        player.play(kind, wins=False)
        player.press("again")
        if player.nodes()["reflect"].verbs:
            player.press("reflect")
            player.press("again")

    for kind in KINDS:
        for _ in range(2):
            lose_and_reflect(kind)
        for _ in range(4):
            player.play(kind)
        lose_and_reflect(kind)
        player.play(kind)
    return [node for node in nodes.values() if node.art]


def nodes_of_nook(escape):
    """Every shelf, with its locks, and a table with its tools."""
    game = escape.Game.nook()
    nodes = list(game.view(0).nodes.values())
    game.act(0, "leave", "press")
    for shelf in range(game.view(0).nodes["shelf"].maximum + 1):
        game.act(0, "shelf", "set", shelf)
        nodes += game.view(0).nodes.values()
    game.act(0, "lesson", "press")
    return [node for node in [*nodes, *game.view(0).nodes.values()] if node.art]


def test_all_that_is_dealt_has_a_picture_that_fits_its_box(escape):
    rooms = {puzzle.room for puzzle in escape.puzzles()}
    nodes = [node for room in rooms for node in nodes_in(escape.Game(room=room))]
    for puzzle in escape.puzzles():
        for tier in FORMS:
            nodes += nodes_on_the_way(escape.Game(puzzle=puzzle.id, tier=tier))
    nodes += dealt_nodes(escape) + nodes_of_trials(escape) + nodes_of_nook(escape)
    assert {node.art for node in nodes} - PICTURES.keys() - NOTED == set()
    boxes = {(node.art, *node.box[2:]) for node in nodes if node.region == "stage"}
    assert len(boxes) > 200
    for art, width, height in boxes:
        if art in PICTURES:
            root = ElementTree.parse(PICTURES[art]).getroot()
            left, top, across, down = map(float, root.get("viewBox").split())
            stretches = root.get("preserveAspectRatio") == "none" and left == 0
            assert stretches or across + 2 * left == width, art
            assert down + 2 * top == height, art


def test_no_picture_is_left_over_and_none_is_missing_from_the_notes(escape):
    web = ROOT / "frontends" / "web"
    sources = [*ROOT.glob("libescape/**/*.c"), *web.glob("src/**/*.ts*"), *web.glob("styles/*"),
               *ROOT.glob("frontends/sdl/**/*.c"),
               web / "index.html", *NOTE_FILES]
    named = set(re.findall(r'["/](\w+)(?=\.svg|")', "".join(path.read_text() for path in sources)))
    # Some names are put together from parts, and are seen whole only in a view.
    named |= {node.art for node in dealt_nodes(escape)}
    assert {name.split("--")[0] for name in PICTURES} - named == set()
    layers = {layer["art"] for notes in NOTES for layer in notes.get("layers", [])}
    assert layers - PICTURES.keys() == set()


def test_a_part_fits_its_box_and_its_poses_come_round_to_their_start():
    def size_of(name):
        left, top, across, down = map(
            float, ElementTree.parse(PICTURES[name]).getroot().get("viewBox").split())
        return [across + 2 * left, down + 2 * top]

    def is_same(first, last):
        turn = last.get("angle", 0) - first.get("angle", 0)
        return turn % 360 == 0 and {**first, "angle": 0} == {**last, "angle": 0}

    layers = [layer for notes in NOTES for layer in notes.get("layers", [])]
    boxed = [layer for layer in layers if "box" in layer]
    assert len(boxed) > 20
    for layer in boxed:
        assert layer["box"][2:] == size_of(layer["art"]), layer
    for layer in (layer for layer in layers if "poses" in layer):
        first, *_, last = layer["poses"]
        assert layer["seconds"] > 0
        assert is_same(first, last) or last.get("opacity") == 0, layer
    assert max(len(notes.get("layers", [])) for notes in NOTES) <= MOST_LAYERS


def test_each_loop_that_the_notes_name_is_there():
    loops = json.loads((ASSETS / "sound" / "sounds.json").read_text())["loops"]
    values = [notes[key] for notes in NOTES for key in ("music", "ambience") if key in notes]
    named = {name for value in values for name in (value if isinstance(value, list) else [value])}
    assert "tower_still" in named and named <= loops.keys()


def test_a_paper_states_its_size_or_a_short_sheet_would_have_only_corners():
    papers = [root for root in (ElementTree.parse(path).getroot() for path in PICTURES.values())
              if root.get("viewBox") == "0 0 400 400"]
    assert len(papers) >= 5
    assert {(root.get("width"), root.get("height")) for root in papers} == {("400", "400")}
