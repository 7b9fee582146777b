"""The palette, and pictures made from text in which each letter is one of its colours and a dot is nothing."""

from PIL import Image, ImageChops, ImageColor

PALETTE = {
    "k": "#1b1627",  # ink
    "i": "#2b2644",  # night
    "d": "#474668",  # dark stone
    "m": "#7f86a8",  # stone
    "l": "#bfc8de",  # steel
    "w": "#fff8ec",  # white
    "s": "#ffc9a0",  # skin
    "n": "#a8683f",  # leather
    "N": "#653a32",  # dark leather
    "r": "#ee4b4f",  # red
    "R": "#a02846",  # dark red
    "o": "#f08a35",  # orange
    "y": "#ffd650",  # gold
    "g": "#8fdc5a",  # leaf
    "G": "#3f9e4d",  # green
    "f": "#2f6250",  # lawn
    "F": "#2a574b",  # dark lawn
    "b": "#54b4f5",  # blue
    "B": "#3462c4",  # dark blue
    "p": "#b873ea",  # purple
    "P": "#7040ae",  # dark purple
}


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def picture(rows: list[str]) -> Image.Image:
    image = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        if len(row) != image.width:
            raise ValueError(f"'{row}' is not {image.width} pixels wide")
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((x, y), ImageColor.getrgb(PALETTE[letter]))
    return image


def pictures(text: str) -> list[Image.Image]:
    """The pixel maps that stand side by side in the text, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [picture(list(rows)) for rows in zip(*lines, strict=True)]


def outlined(image: Image.Image) -> Image.Image:
    """A pixel larger on every side, with ink around its shape."""
    inner = blank(image.width + 2, image.height + 2)
    inner.paste(image, (1, 1))
    result = blank(*inner.size)
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        result.paste(PALETTE["k"], mask=ImageChops.offset(inner, dx, dy))
    result.alpha_composite(inner)
    return result


def sheet(rows: list[list[Image.Image]]) -> Image.Image:
    """Lays out pictures of one size as a grid."""
    width, height = rows[0][0].size
    result = blank(width * len(rows[0]), height * len(rows))
    for y, row in enumerate(rows):
        for x, image in enumerate(row):
            result.paste(image, (x * width, y * height))
    return result
