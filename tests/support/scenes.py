"""Holiday photos, drawn afresh. Each has one thing in a colour that none of the game's art has."""

import random

import numpy
from PIL import Image, ImageDraw, ImageFilter

WIDTH, HEIGHT = 800, 600
NEAR = 48  # of 255, in each channel


def sky(top, bottom, horizon=HEIGHT):
    ramp = Image.linear_gradient("L").resize((WIDTH, horizon))
    image = Image.new("RGB", (WIDTH, HEIGHT), bottom)
    image.paste(Image.composite(Image.new("RGB", ramp.size, bottom),
                                Image.new("RGB", ramp.size, top), ramp))
    return image, ImageDraw.Draw(image)


def disc(pen, x, y, radius, colour):
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def ridge(pen, dice, level, roughness, colour):
    tops = [(x, level + dice.uniform(-roughness, roughness)) for x in range(0, WIDTH + 1, 80)]
    pen.polygon([*tops, (WIDTH, HEIGHT), (0, HEIGHT)], colour)


def pair(pen, x, feet, colour):
    for place, tall in ((x - 17, 128), (x + 17, 116)):
        disc(pen, place, feet - tall, 14, colour)
        pen.rounded_rectangle((place - 19, feet - tall + 16, place + 19, feet - 46), 13, colour)
        for leg in (place - 8, place + 8):
            pen.line((leg, feet - 52, leg, feet), colour, 12)


def shore(dice, mark):
    image, pen = sky((70, 70, 140), (255, 170, 100), 360)
    disc(pen, 520, 340, 62, (255, 238, 190))
    pen.rectangle((0, 360, WIDTH, HEIGHT), (60, 84, 128))
    for y in range(364, 490, 7):
        reach = dice.uniform(20, 80)
        pen.line((520 - reach, y, 520 + reach, y), (255, 206, 140), 2)
    ridge(pen, dice, 505, 8, (120, 88, 76))
    pair(pen, 340, 550, (32, 24, 40))
    pen.line((357, 450, 290, 230), (240, 230, 220), 2)
    pen.polygon([(260, 70), (350, 130), (290, 240), (200, 160)], mark)
    return image


def mountains(dice, mark):
    image, pen = sky((90, 150, 220), (225, 235, 245), 380)
    for level, colour in ((230, (240, 244, 250)), (300, (130, 150, 180)), (380, (70, 105, 105))):
        ridge(pen, dice, level, 60, colour)
    ridge(pen, dice, 460, 10, (92, 130, 66))
    pen.polygon([(170, 520), (280, 360), (390, 520)], mark)
    pen.polygon([(262, 520), (280, 450), (298, 520)], (40, 36, 30))
    pair(pen, 500, 540, (50, 44, 62))
    return image


def city(dice, mark):
    image, pen = sky((12, 16, 48), (120, 70, 110), 480)
    disc(pen, 590, 110, 34, (250, 244, 214))
    for left in range(0, WIDTH, 66):
        top = dice.randrange(170, 340)
        pen.rectangle((left, top, left + 60, 500), (26, 24, 48))
        for _ in range(16):
            x, y = left + 8 + 16 * dice.randrange(3), dice.randrange(top + 10, 470, 22)
            pen.rectangle((x, y, x + 8, y + 11), (255, 208, 120))
    pen.rectangle((0, 490, WIDTH, HEIGHT), (84, 68, 92))
    pair(pen, 380, 570, (10, 10, 20))
    pen.pieslice((270, 340, 490, 500), 180, 360, mark)
    return image


def meadow(dice, mark):
    image, pen = sky((120, 180, 235), (250, 240, 215), 400)
    ridge(pen, dice, 390, 22, (140, 165, 96))
    ridge(pen, dice, 450, 12, (98, 138, 62))
    for _ in range(260):
        disc(pen, dice.randrange(WIDTH), dice.randrange(460, HEIGHT), dice.uniform(2, 5),
             (214, 56, 44))
    pair(pen, 480, 540, (62, 50, 70))
    for side in (-40, 40):
        pen.line((300 + side, 230, 300 + side / 4, 300), (90, 66, 46), 2)
    pen.rectangle((286, 296, 314, 320), (120, 84, 50))
    disc(pen, 300, 170, 82, mark)
    return image


def lake(dice, mark):
    image, pen = sky((200, 190, 200), (255, 226, 180), 330)
    for _ in range(150):
        disc(pen, dice.randrange(WIDTH), dice.randrange(270, 340), dice.randrange(16, 36),
             dice.choice([(190, 96, 40), (214, 150, 56), (120, 70, 44), (96, 100, 52)]))
    pen.rectangle((0, 350, WIDTH, HEIGHT), (104, 124, 134))
    pair(pen, 440, 540, (44, 36, 50))
    pen.polygon([(350, 130), (350, 460), (200, 460)], mark)
    pen.polygon([(190, 480), (560, 480), (510, 544), (240, 544)], (110, 60, 36))
    return image


# By its caption: what draws it, and the colour that marks it.
SCENES = {"Our first sunset": (shore, (255, 0, 200)), "Up the Tatras": (mountains, (255, 240, 0)),
          "Lisbon, in the rain": (city, (0, 255, 230)), "Poppies": (meadow, (130, 0, 255)),
          "The lake": (lake, (0, 235, 40))}


def write_scene(caption, folder):
    draw, mark = SCENES[caption]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{draw.__name__}.jpg"
    draw(random.Random(caption), mark).filter(ImageFilter.GaussianBlur(1)).save(path, quality=90)
    return path


def marks_of(caption, pixels):
    """Which are of that scene's own colour. A print's gloss pales it a little."""
    return abs(numpy.asarray(pixels, int) - SCENES[caption][1]).max(axis=2) < NEAR


def scenes_in(pixels, least_pixels=20):
    """The captions of those that show."""
    return [caption for caption in SCENES if marks_of(caption, pixels).sum() > least_pixels]
