"""Paints the village's pictures: ./dev tool python3 examples/village/paint.py"""

import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

ASSETS = Path(__file__).parent / "assets"
INK, CREAM, GOLD, RED, SKIN = "#33283b", "#fbefd0", "#f5b83d", "#d9534a", "#f6c9a0"
WOOD, BARK, GRASS, SAND = "#b9814f", "#7a4f38", "#7fb95a", "#dfc58a"
LEAVES = ("#2f6b4a", "#43894f", "#63a856", "#8cc765")

# A shape is "box" or "oval", its colour, and its left, top, right and bottom pixels.
Shape = tuple[str, str, int, int, int, int]


def paint(size: tuple[int, int], shapes: list[Shape], ground: str = "#0000") -> Image.Image:
    picture = Image.new("RGBA", size, ground)
    pen = ImageDraw.Draw(picture)
    for kind, color, *area in shapes:
        (pen.ellipse if kind == "oval" else pen.rectangle)(area, color)
    return picture


def standing(size: tuple[int, int], shapes: list[Shape], shadow: int) -> Image.Image:
    """The shapes with an outline, on a shadow that reaches so far to each side."""
    (width, height), figure = size, paint(size, shapes)
    picture = paint(size, [("oval", "#1c3b3048", width // 2 - shadow, height - 5, width // 2 + shadow - 1, height - 1)])
    for step in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        picture.paste(INK, mask=ImageChops.offset(figure.getchannel("A"), *step))
    return Image.alpha_composite(picture, figure)


def specks(color: str, count: int, width: int, height: int) -> list[Shape]:
    places = [(random.randrange(17 - width), random.randrange(17 - height)) for _ in range(count)]
    return [("box", color, x, y, x + width - 1, y + height - 1) for x, y in places]


def tiles() -> list[Image.Image]:
    """Grass twice, flowers, path, its upper and lower edges, water, its bank, hedge and fence."""
    tufts = specks("#6ea851", 5, 1, 2)
    flowers: list[Shape] = []
    for x, y, color in ((3, 4, CREAM), (11, 8, "#f3a5c0"), (6, 12, CREAM)):
        flowers += [("oval", color, x - 1, y - 1, x + 1, y + 1), ("box", GOLD, x, y, x, y)]
    grit, ripples = specks("#cbae75", 5, 2, 1), specks("#8fd3e8", 2, 4, 1)
    verges: list[list[Shape]] = [[("oval", GRASS, x, y, x + 7, y + 5) for x in (0, 8)] for y in (-3, 13)]
    bank: list[Shape] = [("box", BARK, 0, 0, 15, 3), ("box", "#3f86b8", 0, 4, 15, 5), *verges[0]]
    hedge: list[Shape] = [("oval", LEAVES[0], -1, 0, 16, 15), ("oval", LEAVES[1], 0, 0, 15, 11)]
    fence: list[Shape] = [("box", BARK, 0, 6, 15, 7), ("box", BARK, 0, 11, 15, 12), ("box", INK, 5, 2, 10, 15)]
    kinds: list[tuple[list[Shape], str]] = [
        (tufts, GRASS),
        (specks("#95c968", 4, 2, 1), GRASS),
        (flowers, GRASS),
        (grit, SAND),
        (grit + verges[0], SAND),
        (grit + verges[1], SAND),
        (ripples, "#55a6d1"),
        (ripples + bank, "#55a6d1"),
        ([*hedge, ("oval", LEAVES[2], 3, 1, 10, 5)], "#0000"),
        ([*fence, ("box", WOOD, 6, 3, 9, 14)], "#0000"),
    ]
    return [paint((16, 16), shapes, ground) for shapes, ground in kinds]


def person(hair: str, coat: str, facing: str, step: int) -> Image.Image:
    shapes: list[Shape] = [
        ("box", BARK, 5, 15, 6, 18 - (step == 1) * 2),
        ("box", BARK, 9, 15, 10, 18 - (step == 2) * 2),
    ]
    shapes += [("box", coat, 4, 10, 11, 15), ("oval", hair, 3, 1, 12, 10)]
    if facing == "side":
        hand = (7, 5, 9)[step]
        shapes += [("box", SKIN, 7, 5, 11, 9), ("box", INK, 10, 6, 10, 7), ("box", SKIN, hand, 13, hand + 1, 14)]
    else:
        shapes += [("box", SKIN, 3, 12, 3, 13), ("box", SKIN, 12, 12, 12, 13)]
    if facing == "down":
        shapes += [("box", SKIN, 5, 5, 10, 9), ("box", INK, 6, 6, 6, 7), ("box", INK, 9, 6, 9, 7)]
    return standing((16, 20), shapes, 6)


def tree() -> Image.Image:
    shapes: list[Shape] = [("box", BARK, 13, 26, 18, 37), ("box", WOOD, 14, 26, 15, 37)]
    for shade, color in enumerate(LEAVES):
        for x, y in ((9, 20), (22, 20), (16, 9), (16, 19)):
            reach = 8 - shade * 2 + (shade > 0)
            shapes.append(("oval", color, x - reach, y - reach - shade, x + reach - shade, y + reach - shade * 2))
    return standing((32, 40), shapes, 12)


def house() -> Image.Image:
    shapes: list[Shape] = [
        ("box", CREAM, 5, 28, 58, 53),
        ("box", SAND, 5, 28, 58, 33),
        ("box", "#8d8496", 46, 1, 52, 8),
    ]
    for row, y in enumerate(range(6, 30, 4)):
        shapes += [("box", "#a83e42", 6 - row, y, 57 + row, y + 3)]
        shapes += [("box", RED, x, y, x + 4, y + 2) for x in range(8 - row % 2 * 3, 56, 6)]
    for x in (11, 43):
        shapes += [("box", BARK, x, 36, x + 9, 45), ("box", GOLD, x + 1, 37, x + 8, 44)]
        shapes += [("box", BARK, x + 4, 37, x + 5, 44), ("box", LEAVES[1], x - 1, 45, x + 10, 47)]
    shapes += [("oval", BARK, 26, 35, 37, 46), ("box", BARK, 26, 41, 37, 53), ("box", GOLD, 35, 45, 35, 46)]
    return standing((64, 56), shapes, 31)


ITEMS: dict[str, list[Shape]] = {
    "apple": [("oval", RED, 4, 6, 11, 13), ("box", CREAM, 6, 8, 6, 9), ("box", LEAVES[3], 8, 4, 10, 5)],
    "honey": [("oval", GOLD, 3, 5, 12, 13), ("box", RED, 5, 3, 10, 5), ("box", CREAM, 6, 8, 9, 11)],
    "mushroom": [("box", CREAM, 6, 9, 9, 13), ("oval", "#9a6bc9", 3, 4, 12, 9), ("box", CREAM, 6, 6, 7, 6)],
    "pie": [("oval", WOOD, 1, 7, 14, 13), ("oval", GOLD, 1, 5, 14, 11), ("oval", RED, 6, 7, 9, 8)],
}
PEOPLE = (("#8a4b2f", "#4f7fd1"), ("#e8e4ee", "#e77fa1"), ("#3f3a5a", GOLD), ("#e58a3a", "#7a5fb5"))


def sheet(rows: list[list[Image.Image]]) -> Image.Image:
    width, height = rows[0][0].size
    whole = Image.new("RGBA", (width * len(rows[0]), height * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            whole.paste(cell, (x * width, y * height))
    return whole


def main() -> None:
    random.seed(3)
    poses = [(facing, step) for facing in ("down", "up", "side") for step in range(3)]
    pictures = {name: standing((16, 16), shapes, 6) for name, shapes in ITEMS.items()}
    pictures["people"] = sheet([[person(hair, coat, *pose) for pose in poses] for hair, coat in PEOPLE])
    pictures |= {"ground": sheet([tiles()]), "tree": tree(), "house": house()}
    for name, picture in pictures.items():
        picture.save(ASSETS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
