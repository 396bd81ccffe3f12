"""A player's own photos in a browser, and handing on a finished jigsaw."""

import base64
import io
import struct

import pytest
from PIL import Image
from selenium.webdriver.common.keys import Keys

from support.hands import Finger, Mouse
from support.page_nook import Puzzler, at_the_shelf, finished
from support.page_trials import seat_lightly
from support.photos import (BLUE, GREEN, QUARTERS, RED, YELLOW, are_alike, exif, png_of, quartered,
                            quarters_of)
from support.server import Server, until

PAPER = (251, 241, 216)
# Each stored photo, in base64.
ALBUM = """new Promise((resolve) => {
  indexedDB.open("escape-together").onsuccess = ({ target: { result: database } }) => {
    database.transaction("photos").objectStore("photos").getAll().onsuccess = ({ target }) => {
      database.close();
      resolve(target.result.map(({ bytes }) =>
        btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))));
    };
  };
})"""
EMPTY_ALBUM = """new Promise((resolve) => {
  indexedDB.deleteDatabase("escape-together").onsuccess = () => resolve(true);
})"""
COPY_PICTURE = """navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob(
  [Uint8Array.from(atob(given[0]), (letter) => letter.charCodeAt(0))], { type: "image/png" },
) })])"""
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\x14ispe\0\0\0\0" + struct.pack(">II", 4032, 3024)


@pytest.fixture
def puzzler(seat, server, escape):
    ada = seat_lightly(seat, server, Mouse)
    ada.read(EMPTY_ALBUM)
    puzzler = Puzzler(ada, escape)
    puzzler.open(at_the_shelf(escape))
    return puzzler


def bytes_of(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def written(path, content):
    path.write_bytes(content)
    return path


def album_of(player):
    return [base64.b64decode(photo) for photo in player.read(ALBUM)]


def allow_clipboard(player):
    player.devtools("Browser.grantPermissions",
                    permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])


def test_a_file_that_is_no_use_is_refused_by_name(puzzler, tmp_path):
    jpeg = bytes_of(quartered(), "JPEG")
    vast_jpeg = jpeg.replace(struct.pack(">BHH", 8, 200, 300), struct.pack(">BHH", 8, 8000, 8000))
    with open(tmp_path / "film.jpg", "wb") as film:
        film.truncate(200_000_001)
    puzzler.give_file(tmp_path / "film.jpg")
    puzzler.player.see("film.jpg is too large: a photo may have up to 200 MB")
    for name, content, cause in [
            ("<b>notes.jpg", b"Milk, eggs", "is not a picture"),
            ("nothing.png", b"", "is empty"),
            ("IMG_1.HEIC", HEIC, "is in HEIC format, which this browser cannot read"),
            ("scan.jpg", bytes_of(quartered(), "TIFF"), "is in TIFF or RAW format"),
            ("stub.jpg", jpeg[:100], "is a JPEG picture that is damaged or cut short"),
            ("half.jpg", jpeg[:len(jpeg) * 2 // 3], "is a JPEG picture that is damaged"),
            ("vast.jpg", vast_jpeg, "has 64 megapixels, and a photo may have up to 50"),
            ("vast.gif", b"GIF89a" + struct.pack("<HH", 10_000, 7000), "has 70 megapixels"),
            ("vast.bmp", b"BM" + bytes(16) + struct.pack("<ii", 10_000, -8000), "has 80 mega"),
            ("vast.webp", b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0/" + struct.pack("<I", 9999 | 8999 << 14),
             "has 90 megapixels"),
            ("vast.png", png_of(30_000, 30_000, 8, []), "has 900 megapixels")]:
        puzzler.player.drop_files(written(tmp_path / name, content))
        puzzler.player.see(f"{name} {cause}")
    puzzler.player.see("Choose a picture, or bring a photo")


def test_photos_as_people_save_them_are_upright_and_keep_only_their_pixels(puzzler, tmp_path):
    clear = quartered().convert("RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 150, 100))
    grey = quartered().convert("L")
    deep_rows = [b"".join(bytes([level, level]) for level in left) * 30
                 + b"".join(bytes([level, level]) for level in right) * 30
                 for left, right in [(YELLOW, BLUE)] * 20 + [(GREEN, RED)] * 20]
    for name, content, colours in [
            ("deep.png", png_of(60, 40, 16, deep_rows), [YELLOW, BLUE, GREEN, RED]),
            ("clear.png", bytes_of(clear, "PNG"), [PAPER, *QUARTERS[1:]]),
            ("grey.jpg", bytes_of(grey, "JPEG"), quarters_of(grey)),
            ("old.gif", bytes_of(quartered(), "GIF"), QUARTERS),
            ("clear.webp", bytes_of(clear, "WEBP"), [PAPER, *QUARTERS[1:]]),
            ("web.webp", bytes_of(quartered(), "WEBP"), QUARTERS),
            ("turned.JPG", bytes_of(quartered(), "JPEG", exif=exif(6), progressive=True),
             [BLUE, RED, YELLOW, GREEN]),
            ("print.jpg", bytes_of(quartered().convert("CMYK"), "JPEG"), QUARTERS)]:
        puzzler.player.drop_files(written(tmp_path / name, content))
        puzzler.see_quarters(colours)
    album = album_of(puzzler.player)
    assert len(album) == 4
    assert (200, 300) in [Image.open(io.BytesIO(photo)).size for photo in album]
    assert not any(b"private" in photo for photo in album)


def test_the_photo_in_play_outlasts_others_and_its_loss_is_told(puzzler, tmp_path):
    ada = puzzler.player
    allow_clipboard(ada)
    ada.read(COPY_PICTURE, base64.b64encode(bytes_of(quartered(), "PNG")).decode())
    ada.press_with(Keys.CONTROL, "v")
    puzzler.see_quarters(QUARTERS)
    ada.choose("Begin")
    ada.until("one('[role=application]') !== null")
    [photo] = album_of(ada)
    for level in range(0, 250, 50):
        plain = Image.new("RGB", (30, 20), (level, 0, 0))
        puzzler.player.drop_files(written(tmp_path / "other.png", bytes_of(plain, "PNG")))
        puzzler.see_quarters([(level, 0, 0)] * 4)
    assert len(album_of(ada)) == 5 and photo in album_of(ada)

    ada.choose("Back to the shelf")
    ada.choose("Go on: Your photo")
    ada.read(EMPTY_ALBUM)
    ada.reload()
    ada.see("This photo is no longer in the browser")
    puzzler.take_clock()
    puzzler.skip(1500)
    puzzler.drag(*puzzler.loose()[1])
    ada.see("1 of 9")


def test_a_finished_photo_is_saved_and_its_code_is_copied(puzzler, tmp_path):
    ada = puzzler.player
    puzzler.player.drop_files(written(tmp_path / "us.png", bytes_of(quartered((600, 400)), "PNG")))
    for _ in range(2):
        ada.choose("Size: previous")
    puzzler.take_clock()
    puzzler.begin()
    puzzler.finish(puzzler.fit_by_dragging)
    ada.devtools("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    ada.choose("Save the picture")
    ada.see("among your downloads, as escape-together-jigsaw.png")
    until((tmp_path / "escape-together-jigsaw.png").exists)
    saved = Image.open(tmp_path / "escape-together-jigsaw.png")
    assert saved.size == pytest.approx((600, 400), abs=3)
    assert are_alike(quarters_of(saved), QUARTERS)

    allow_clipboard(ada)
    ada.choose("Challenge a friend")
    ada.see("The code of this cut is copied")
    message = ada.read("navigator.clipboard.readText()")
    assert message.startswith("I did these ") and message in ada.words()


@pytest.mark.slow
def test_a_phone_shares_the_picture_and_a_link(seat, escape, tmp_path):
    (tmp_path / "public").mkdir()
    with Server(tmp_path / "public", "--public-url", "https://nook.example") as site:
        ben = seat(Finger, site=site, name="Ben")
        ben.read("void (navigator.share = async (data) => (window.shared = data))")
        Puzzler(ben, escape).open(finished(escape, 2))
        ben.choose("Challenge a friend")
        code = ben.words().split("Your turn: ")[1].split()[0]
        assert ben.until("window.shared?.url") == f"https://nook.example/#jigsaw={code}"
        ben.choose("Save the picture")
        assert ben.until("shared.files?.[0].type") == "image/png"
        # The page may still be fetching pictures, so it leaves before its server does.
        ben.visit(f"{site.url}/healthz", opens=False)


@pytest.mark.slow
def test_a_photo_of_fifty_megapixels_is_scaled_down(puzzler, tmp_path):
    quartered((8160, 6144)).save(tmp_path / "large.jpg", exif=exif(8))
    puzzler.give_file(tmp_path / "large.jpg")
    puzzler.see_quarters([GREEN, YELLOW, RED, BLUE])
    assert [Image.open(io.BytesIO(photo)).size for photo in album_of(puzzler.player)] == [
        (1542, 2048)]


@pytest.mark.slow
def test_a_photo_that_cannot_be_stored_is_still_played(puzzler, tmp_path):
    puzzler.player.read("void (indexedDB.open = () => { throw new DOMException('Denied') })")
    puzzler.player.drop_files(written(tmp_path / "us.png", bytes_of(quartered(), "PNG")))
    puzzler.player.see("The photo will last only until this page is closed")
    puzzler.see_quarters(QUARTERS)
