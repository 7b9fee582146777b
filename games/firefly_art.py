"""Makes the pictures and sounds of Firefly, the template for new games: ./dev tool python -m games.firefly_art"""

import math
import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.synth import Instrument, echoed, noise, save, together, tone, triangle

GAME = Path(__file__).parent / "firefly"
WIDTH, HEIGHT = 640, 360
FINE = 4  # shapes are drawn this much larger, and reduced for smooth edges

Color = tuple[int, int, int]
GOLD: Color = (255, 217, 122)
INK: Color = (13, 14, 36)


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width * FINE, height * FINE))
        self.pen = ImageDraw.Draw(self.image)

    def oval(self, x: float, y: float, across: float, down: float, color: tuple[int, ...]) -> None:
        self.pen.ellipse([FINE * v for v in (x - across, y - down, x + across, y + down)], color)

    def shape(self, points: list[tuple[float, float]], color: Color) -> None:
        self.pen.polygon([(FINE * x, FINE * y) for x, y in points], color)

    def done(self) -> Image.Image:
        return self.image.reduce(FINE)


def blend(a: Color, b: Color, t: float) -> Color:
    red, green, blue = (round(x + (y - x) * t) for x, y in zip(a, b, strict=True))
    return red, green, blue


def glow(side: int, color: Color = (255, 255, 255)) -> Image.Image:
    image = Image.new("RGBA", (side, side))
    for y in range(side):
        for x in range(side):
            near = max(0.0, 1 - math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) / (side / 2))
            image.putpixel((x, y), (*color, round(255 * min(1, 0.45 * near**2 + 2.4 * near**7))))
    return image


def sky() -> Image.Image:
    stops = [INK, (30, 30, 78), (66, 48, 112), (150, 80, 128), (238, 150, 124)]
    sheet = Sheet(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        place = min(y / 290, 0.999) * (len(stops) - 1)
        color = blend(stops[int(place)], stops[int(place) + 1], place % 1)
        sheet.shape([(0, y), (WIDTH, y), (WIDTH, y + 1), (0, y + 1)], color)
    dice = random.Random(3)
    for _ in range(130):
        size = dice.uniform(0.35, 0.9)
        sheet.oval(dice.uniform(0, WIDTH), 200 * dice.random() ** 1.5, size, size, (226, 226, 255))
    moon = Sheet(WIDTH, HEIGHT)
    moon.oval(520, 78, 24, 24, (250, 242, 222))
    for x, y, size in ((511, 71, 5), (528, 86, 6), (529, 67, 3), (512, 88, 2.5)):
        moon.oval(x, y, size, size, (232, 220, 204))
    image = sheet.done()
    image.alpha_composite(glow(200, (220, 206, 255)), (420, -22))
    return Image.alpha_composite(image, moon.done())


def ridge(sheet: Sheet, base: float, swell: float, color: Color, pines: int, tallest: float) -> None:
    """Hills whose two ends meet."""
    dice = random.Random(base)
    waves = [(n, swell / n, dice.uniform(0, math.tau)) for n in (1, 2, 3, 5)]

    def ground(x: float) -> float:
        return base + sum(height * math.sin(math.tau * n * x / WIDTH + shift) for n, height, shift in waves)

    sheet.shape([(0, HEIGHT), *((x, ground(x)) for x in range(WIDTH + 1)), (WIDTH, HEIGHT)], color)
    for _ in range(pines):
        place, height = dice.uniform(0, WIDTH), tallest * dice.uniform(0.45, 1)
        for x in (place - WIDTH, place, place + WIDTH):
            for tier in range(4):
                top, reach = ground(x) + 3 - height * (1 - tier / 5), height * (0.11 + 0.04 * tier)
                sheet.shape([(x, top), (x + reach, top + 0.4 * height), (x - reach, top + 0.4 * height)], color)


def night() -> Image.Image:
    far, near = Sheet(WIDTH, HEIGHT), Sheet(WIDTH, HEIGHT)
    ridge(far, 250, 20, (104, 66, 122), 0, 0)
    ridge(far, 284, 13, (66, 48, 102), 70, 22)
    ridge(near, 330, 9, (34, 30, 72), 44, 56)
    image = Image.new("RGBA", (WIDTH, 3 * HEIGHT))
    for index, layer in enumerate((sky(), far.done(), near.done())):
        image.paste(layer, (0, index * HEIGHT))
    return image


def pillar() -> Image.Image:
    """Old stones, with moss at the end that faces the gap."""
    sheet = Sheet(52, 240)
    dice = random.Random(5)
    sheet.shape([(3, 6), (49, 6), (49, 240), (3, 240)], INK)
    for y in range(10, 240, 19):
        joint = dice.uniform(16, 36)
        for left, right in ((4, joint - 0.6), (joint + 0.6, 48)):
            stone = blend((42, 50, 94), (20, 22, 52), min(1, y / 260 + dice.uniform(0, 0.3)))
            box = [FINE * v for v in (left, y, right, y + 17.6)]
            sheet.pen.rounded_rectangle(box, 3 * FINE, blend(stone, (150, 160, 230), 0.3))
            sheet.pen.rounded_rectangle([box[0], box[1], box[2] - FINE, box[3]], 3 * FINE, stone)
    for x in range(5, 50, 6):
        sheet.oval(x, 8, 4, dice.uniform(4, 8), (36, 120, 116))
    sheet.pen.rounded_rectangle([0, 0, 52 * FINE - 1, 8 * FINE], 4 * FINE, (84, 200, 160))
    return sheet.done()


def hero() -> Sheet:
    sheet = Sheet(32, 32)
    sheet.oval(11, 10, 4.5, 6, (214, 232, 255, 170))
    sheet.oval(15.5, 8.5, 3.5, 6.5, (236, 244, 255, 220))
    sheet.oval(11, 18, 7, 5.2, GOLD)
    sheet.oval(10, 18, 4.6, 3.2, (255, 252, 226))
    sheet.oval(17, 17, 4, 4.6, (196, 92, 74))
    sheet.pen.arc([FINE * v for v in (22, 7, 32, 19)], 180, 265, (240, 170, 130), FINE)
    sheet.oval(22, 16.5, 4.4, 4.4, (240, 140, 96))
    sheet.oval(23.4, 15.8, 2.1, 2.3, (255, 255, 255))
    sheet.oval(24, 15.9, 1.2, 1.4, INK)
    return sheet


def icon() -> Image.Image:
    image = sky().crop((0, 60, 256, 316)).resize((128, 128)).filter(ImageFilter.GaussianBlur(1))
    image.alpha_composite(glow(150, GOLD), (-30, -3))
    image.alpha_composite(hero().image, (-2, 2))
    corners = Sheet(128, 128)
    corners.pen.rounded_rectangle([0, 0, 128 * FINE - 1, 128 * FINE - 1], 26 * FINE, "white")
    return ImageChops.multiply(image, corners.done())


def main() -> None:
    for name, image in {"night": night(), "pillar": pillar(), "hero": hero().done(), "glow": glow(64)}.items():
        image.save(GAME / "assets" / f"{name}.png", optimize=True)
    icon().save(GAME / "icon.png", optimize=True)
    chime = echoed(Instrument(triangle, decay=9).play("E5 B5 - - -", 0.05), 0.11)
    bump = together((tone(triangle, 260, 50, 0.35, 8), 1), (noise(0.2, 20, 0.2), 0.6))
    save(GAME / "assets", {"chime": (chime, 0.4), "bump": (bump, 0.55)})


if __name__ == "__main__":
    main()
