"""The native clients' reading of photos, by way of the line-by-line one."""

import os

import pytest
from PIL import Image, ImageOps

from support.photos import QUARTERS, are_alike, exif, png_of, quartered, quarters_of
from support.plain import play, run


def copies_in(home):
    return sorted((home / ".local/share/escape-together/photos").glob("*"),
                  key=lambda path: path.stat().st_mtime_ns)


def bring(home, *paths):
    said = play(home, "".join(f"photo {path}\n" for path in paths), "--nook", "--name", "Ada")
    assert "cannot be used" not in said
    return [Image.open(copy) for copy in copies_in(home)]


@pytest.mark.parametrize("orientations", [(1, 2, 3, 4), (5, 6, 7, 8)])
def test_a_photo_is_turned_upright_and_loses_its_metadata(tmp_path, orientations):
    paths = [tmp_path / f"IMG {orientation}.JPG" for orientation in orientations]
    for path, orientation in zip(paths, orientations):
        quartered().save(path, "JPEG", exif=exif(orientation))
    for path, copy in zip(paths, bring(tmp_path, *paths), strict=True):
        upright = ImageOps.exif_transpose(Image.open(path))
        assert copy.size == upright.size
        assert are_alike(quarters_of(copy), quarters_of(upright))
    assert not any(b"private" in copy.read_bytes() for copy in copies_in(tmp_path))


def test_kinds_of_jpeg_read_like_a_clean_one(tmp_path):
    paths = [tmp_path / name for name in ("progressive.jpeg", "cmyk.jpg", "unended.png", "grey")]
    quartered().save(paths[0], progressive=True)
    quartered((302, 200)).convert("CMYK").save(paths[1])
    quartered((304, 200)).save(paths[2], "JPEG")
    paths[2].write_bytes(paths[2].read_bytes()[:-2])
    quartered().convert("L").save(paths[3], "JPEG")
    *coloured, grey = bring(tmp_path, *paths)
    assert [are_alike(quarters_of(copy), QUARTERS) for copy in coloured] == [True] * 3
    assert are_alike(quarters_of(grey), quarters_of(quartered().convert("L")))


def test_kinds_of_png_and_webp_read_like_a_clean_one(tmp_path):
    paths = [tmp_path / name for name in ("deep.png", "palette.png", "turned.png", "turned.webp",
                                          "clear.png")]
    deep = bytes(level for level in quartered((8, 8)).tobytes() for _ in range(2))
    paths[0].write_bytes(png_of(8, 8, 16, [deep[row * 48:][:48] for row in range(8)]))
    quartered().quantize(4).save(paths[1])
    quartered((302, 200)).rotate(180).save(paths[2], exif=exif(3))
    quartered((304, 200)).rotate(180).save(paths[3], exif=exif(3))
    clear = quartered().convert("RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 150, 100))
    clear.save(paths[4])
    *solid, on_white = bring(tmp_path, *paths)
    assert [are_alike(quarters_of(copy), QUARTERS) for copy in solid] == [True] * 4
    assert quarters_of(on_white) == [(255, 255, 255), *QUARTERS[1:]]


@pytest.mark.parametrize("size, kept", [
    ((4200, 300), (146, 2048)), pytest.param((8192, 6144), (1536, 2048), marks=pytest.mark.slow)])
def test_a_large_photo_is_scaled_down(tmp_path, size, kept):
    quartered(size).rotate(180).save(tmp_path / "large.jpg", exif=exif(8))
    [copy] = bring(tmp_path, "~/large.jpg")
    assert copy.size == kept
    assert are_alike(quarters_of(copy), [QUARTERS[index] for index in (2, 0, 3, 1)])


def test_what_is_no_usable_photo_is_refused_by_name(tmp_path):
    Image.effect_noise((300, 200), 60).save(tmp_path / "cut.jpg")
    Image.effect_noise((300, 200), 60).save(tmp_path / "cut.png")
    Image.effect_noise((300, 200), 60).save(tmp_path / "cut.webp")
    for cut in tmp_path.glob("cut.*"):
        cut.write_bytes(cut.read_bytes()[:cut.stat().st_size // 2])
    quartered().save(tmp_path / "old.gif")
    (tmp_path / "notes.jpg").write_text("Buy milk")
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "IMG.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    (tmp_path / "vast.png").write_bytes(png_of(9000, 6000, 8, []))
    (tmp_path / "long.png").write_bytes(png_of(40000, 10, 8, []))
    quartered().save(tmp_path / "heavy.jpg")
    os.truncate(tmp_path / "heavy.jpg", 200_000_001)
    os.mkfifo(tmp_path / "pipe")
    causes = {"cut.jpg": "It is a JPEG that is damaged or cut short.",
              "cut.png": "It is a PNG that is damaged or cut short.",
              "cut.webp": "It is a WebP that is damaged or cut short.",
              "old.gif": "It is a GIF. Save a copy as JPEG or PNG.",
              "notes.jpg": "It is not a JPEG, PNG or WebP picture.",
              "empty.jpg": "It is empty.",
              "IMG.HEIC": "It is a HEIC photo. Save a copy as JPEG or PNG.",
              "vast.png": "It has 54 megapixels, and the most is 50.",
              "long.png": "It is 40000 by 10 pixels, and the most for a side is 32000.",
              "heavy.jpg": "It is larger than 200 MB.",
              "pipe": "It is a folder or a device.",
              "absent.jpg": "No such file or directory."}
    said = play(tmp_path, "".join(f"photo ~/{name}\n" for name in causes), "--nook")
    assert said.splitlines()[-len(causes):] == [f"{name} cannot be used. {cause}"
                                                for name, cause in causes.items()]
    assert copies_in(tmp_path) == []


def test_a_dropped_file_is_found_however_the_terminal_spells_it(tmp_path):
    path = tmp_path / "our day's end.png"
    quartered().save(path)
    escaped = str(path).replace(" ", "\\ ").replace("'", "\\'")
    links = [path.as_uri(), path.as_uri().replace("%27", "'")]
    assert len(bring(tmp_path, path, f'"{path}" ', escaped, *links)) == 1


def test_nooks_flags_take_no_other_game(tmp_path):
    result = run(tmp_path, "", "--photo", "us.jpg", "--trials")
    assert result.returncode == 2 and "Nook is a game of its own" in result.stderr
