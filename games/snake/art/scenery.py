"""The two backdrops, each the size of the screen."""

import math
import random

from PIL import Image, ImageDraw
from pixels import PALETTE, blank, outlined, pictures

WIDTH, HEIGHT = 400, 240
CELL = 16
COLUMNS, ROWS = 16, 13  # Band::default_field; the wall adds a cell on every side

TUFTS = """
    ..... ..... .....
    G...G ..G.. .....
    .G.G. G.G.G ..G..
    .G.G. .GGG. .G.G.
"""

LETTERS = """
    .yyyy. yyyyy. yyyyyy yyyyy. yy..yy yy..yy .yyyy.
    yy..yy yy..yy yy.... yy..yy yy..yy yy..yy yy..yy
    yy.... yy..yy yy.... yy..yy yy..yy yy..yy yy..yy
    yy.yyy yyyyy. yyyyy. yy..yy .yyyy. yyyyyy yy..yy
    yy..yy yy..yy yy.... yy..yy ..yy.. yy..yy yy..yy
    oo..oo oo..oo oo.... oo..oo ..oo.. oo..oo oo..oo
    .ooooo oo..oo oooooo ooooo. ..oo.. oo..oo .oooo.
"""


def fill(image: Image.Image, colour: str, x: int, y: int, width: int, height: int) -> None:
    image.paste(PALETTE[colour], (x, y, x + width, y + height))


def lay_lawn(image: Image.Image, left: int, top: int, columns: int, rows: int) -> None:
    """Chequered, so that the player can count cells."""
    dice = random.Random(3)
    tufts = pictures(TUFTS)
    for row in range(rows):
        for column in range(columns):
            x, y = left + column * CELL, top + row * CELL
            fill(image, "fF"[(row + column) % 2], x, y, CELL, CELL)
            if dice.random() < 0.14:
                image.alpha_composite(dice.choice(tufts), (x + dice.randint(1, 10), y + dice.randint(2, 11)))


def lay_stones(image: Image.Image, width: int, height: int) -> None:
    dice = random.Random(5)
    fill(image, "i", 0, 0, width, height)
    for y in range(0, height, 8):
        for x in range(-(y % 16), width, 16):
            fill(image, "d", x, y, 15, 7)
            fill(image, "m", x + 1, y, dice.choice([3, 8, 13]), 1)
            if dice.random() < 0.2:
                fill(image, "f", x + dice.randint(0, 10), y + 5, 5, 2)


def courtyard() -> Image.Image:
    """The walled field, and beside it the panel that the game writes on."""
    image = blank(WIDTH, HEIGHT)
    panel = (COLUMNS + 2) * CELL
    lay_stones(image, panel, HEIGHT)
    fill(image, "k", CELL - 1, CELL - 1, COLUMNS * CELL + 2, ROWS * CELL + 2)
    lay_lawn(image, CELL, CELL, COLUMNS, ROWS)
    fill(image, "k", panel, 0, WIDTH - panel, HEIGHT)
    pen = ImageDraw.Draw(image)
    for top, bottom in (4, 46), (51, 111), (116, HEIGHT - 5):
        pen.rounded_rectangle((panel + 4, top, WIDTH - 5, bottom), 2, PALETTE["i"], PALETTE["d"])
    return image


def logo(words: str) -> Image.Image:
    letters = dict(zip("GREDYHO", pictures(LETTERS), strict=True))
    small = blank(7 * len(words) - 1, 7)
    for index, letter in enumerate(words):
        if letter != " ":
            small.paste(letters[letter], (7 * index, 0))
    face = small.resize((small.width * 4, small.height * 4), Image.Resampling.NEAREST)
    image = blank(face.width, face.height + 3)
    image.paste(PALETTE["R"], (0, 3), face)
    image.paste(PALETTE["w"], (0, 0), face)
    image.alpha_composite(face.crop((0, 1, face.width, face.height)), (0, 1))
    return outlined(image)


def raise_castle(image: Image.Image, left: int, ground: int) -> None:
    for x, width, height in (0, 14, 46), (14, 34, 28), (24, 14, 62), (48, 14, 40):
        fill(image, "k", left + x, ground - height, width, height)
        for merlon in range(0, width, 5):
            fill(image, "k", left + x + merlon, ground - height - 3, 4 if width < 20 else 3, 3)
        if width < 20:
            fill(image, "y", left + x + 6, ground - height + 8, 2, 5)
    fill(image, "k", left + 30, ground - 76, 1, 14)
    fill(image, "r", left + 31, ground - 76, 7, 4)


def dusk() -> Image.Image:
    """The title: a road at nightfall, under the game's name."""
    image = blank(WIDTH, HEIGHT)
    for colour, top in ("i", 0), ("P", 112), ("R", 144), ("o", 168):
        fill(image, colour, 0, top, WIDTH, HEIGHT - top)
        for rise, thickness in (4, 3), (9, 2), (14, 1):
            fill(image, colour, 0, top - rise, WIDTH, thickness)
    dice = random.Random(8)
    for _ in range(70):
        fill(image, dice.choice("dmml"), dice.randrange(WIDTH), dice.randrange(92), 1, 1)
    fill(image, "i", 60, 66, WIDTH - 120, 16)  # no stars behind the instructions
    for x in range(WIDTH):
        fill(image, "i", x, round(176 + 7 * math.sin(x / 31) + 3 * math.sin(x / 11)), 1, HEIGHT)
    raise_castle(image, 318, 190)
    for x in range(WIDTH):
        fill(image, "k", x, round(188 + 4 * math.sin(x / 47 + 3)), 1, HEIGHT)
    lay_lawn(image, 0, 198, WIDTH // CELL, 3)
    fill(image, "N", 0, 212, WIDTH, 16)
    for _ in range(60):
        fill(image, "n", dice.randrange(WIDTH), dice.randint(213, 226), dice.randint(1, 3), 1)
    name = logo("GREEDY HERO")
    image.alpha_composite(name, ((WIDTH - name.width) // 2, 30))
    return image
