"""Photos as cameras and programs save them, made afresh for each test."""

import struct
import zlib

from PIL import Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 60), (30, 60, 220), (240, 220, 40)
QUARTERS = [RED, GREEN, BLUE, YELLOW]
ORIENTATION, MAKE = 0x112, 0x10F


def quartered(size=(300, 200)):
    """In reading order, its quarters are QUARTERS."""
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize(size, Image.Resampling.NEAREST)


def quarters_of(image):
    width, height = image.size
    return [image.convert("RGB").getpixel((width * x // 4, height * y // 4))
            for y in (1, 3) for x in (1, 3)]


def are_alike(colours, others, tolerance=8):
    return all(abs(level - other_level) <= tolerance
               for colour, other in zip(colours, others, strict=True)
               for level, other_level in zip(colour, other, strict=True))


def exif(orientation):
    tags = Image.Exif()
    tags[ORIENTATION] = orientation
    tags[MAKE] = "A private make"
    return tags.tobytes()


def png_of(width, height, depth, rows):
    """In RGB. Pillow writes neither 16 bits of colour, nor a header that promises too much."""
    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(
            ">I", zlib.crc32(name + body))

    header = struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
            + chunk(b"IEND", b""))
