"""Making an evening a couple's own in a browser, and seeing their photos on its screen."""

import base64
import io
import json

import numpy
from PIL import Image

from support.photos import exif
from support.scenes import scenes_in, write_scene
from support.server import until

TURN_A_QUARTER = 6  # as an orientation: clockwise, to be upright
FORGET_FILES = """new Promise((resolve) => {
  indexedDB.deleteDatabase("escape-together-media").onsuccess = () => resolve(true);
})"""
FILES = """new Promise((resolve) => {
  indexedDB.open("escape-together-media").onsuccess = ({ target: { result: database } }) => {
    database.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) => {
      database.close();
      resolve(Object.fromEntries(target.result.map(({ name, bytes }) => [name,
        btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))])));
    };
  };
})"""
BOX = """(({ left, top, right, bottom }) => [left, top, right, bottom])(
  one(given[0]).getBoundingClientRect())"""


def write_sideways(caption, folder):
    """As a phone stores it: on its side, with a tag that says so."""
    path = write_scene(caption, folder)
    with Image.open(path) as image:
        turned = image.transpose(Image.Transpose.ROTATE_90)
    turned.save(path, quality=90, exif=exif(TURN_A_QUARTER))
    return path


def choose_files(player, button, *paths):
    player.devtools("Page.setInterceptFileChooserDialog", enabled=True)
    player.choose(button)
    picker = "song-file" if "song" in button else "picture-files"
    player.driver.find_element("id", picker).send_keys("\n".join(map(str, paths)))


def files_of(player):
    return {name: base64.b64decode(text) for name, text in player.read(FILES).items()}


def profile_of(player):
    return json.loads(player.stored("profile"))


def pixels_of(player, selector="body"):
    """What is on the screen, in an element's box."""
    player.until("one(given[0]) !== null", selector)
    box = player.read(BOX, selector)
    return Image.open(io.BytesIO(player.driver.get_screenshot_as_png())).convert("RGB").crop(box)


def see_scenes(player, captions, selector="body"):
    until(lambda: sorted(scenes_in(pixels_of(player, selector))) == sorted(captions))


def is_upright(pixels, caption, folder):
    """Whether a pane is more like the scene's middle than like that turned any other way."""
    def small(image):
        side = min(image.size)
        left, top = (image.width - side) / 2, (image.height - side) / 2
        return numpy.asarray(image.resize((8, 8), box=(left, top, left + side, top + side)), int)

    with Image.open(write_scene(caption, folder / "upright")) as scene:
        gaps = [abs(numpy.rot90(small(scene), turns) - small(pixels)).mean() for turns in range(4)]
    return gaps[0] < min(gaps[1:]) / 2
