"""Pickups, hearts and effects."""

import math

from pixels import Picture, outlined, paint, pixel_map, sheet, stack

CELL = 16

GEM = """
    ..QwwQQQq..
    .QwwQQQQqq.
    QwwQQQQQQqq
    wQQwwwwQqqa
    .QQQQQQqqa.
    ..QQQQQqa..
    ...QQQqa...
    ....Qqa....
    .....q.....
"""
APPLE = pixel_map("""
    ......b.ll.
    .....bllGG.
    ..RRRbgRR..
    .RppRRRRRR.
    RpwpRRRRRRr
    RppRRRRRRRr
    RRRRRRRRRRr
    RRRRRRRRRrr
    .RRRRRRRrr.
    .rRRRRrrrr.
    ..rrr.rrr..
""")
HEART = """
    ..RRR...RRR..
    .RppRR.RRRRR.
    RpwpRRRRRRRRr
    RppRRRRRRRRRr
    RRRRRRRRRRRRr
    .RRRRRRRRRRr.
    ..RRRRRRRrr..
    ...RRRRRrr...
    ....RRRrr....
    .....Rrr.....
    ......r......
"""


def item(picture: Picture, x: int, y: int) -> Picture:
    return outlined(stack(CELL, CELL, (picture, x, y)))


def gem(glint: int, bob: int) -> Picture:
    rows = GEM.split()
    lit = paint(11, 9, lambda x, y: "w" if rows[y][x] != "." and 0 <= x + y - glint < 2 else rows[y][x])
    return item(lit, 2, 4 + bob)


def sparkle(age: int) -> Picture:
    inner, outer = ((0, 3), (0, 6), (3, 8), (6, 8))[age]

    def pixel(x: int, y: int) -> str:
        short, long = sorted((abs(x - 7), abs(y - 7)))
        if short == 0 and inner <= long < outer or (age < 2 and short + long <= age + 1):
            return "w"
        return "y" if short == long == age + 2 or (age == 1 and short == 1 and long < 4) else "."

    return paint(CELL, CELL, pixel)


def puff(age: int) -> Picture:
    """Twice the size of a cell: balls of smoke that drift apart and shrink."""
    distance, radius = ((2, 4), (5, 5.5), (8, 4.5), (10, 3), (11, 1.6))[age]
    balls = [(15.5 + distance * math.sin(i * 1.047), 15.5 + distance * math.cos(i * 1.047)) for i in range(6)]

    def pixel(x: int, y: int) -> str:
        for ball in balls:
            if math.dist((x, y), ball) <= radius:
                return "w" if math.dist((x + 1, y + 1.5), ball) <= radius else "v"
        return "."

    return outlined(paint(2 * CELL, 2 * CELL, pixel), "V")


def puffs() -> Picture:
    return sheet(2 * CELL, [[puff(age) for age in range(5)]])


def items() -> Picture:
    """The rows and columns here are those that items.tsx names in its `animation` properties."""
    return sheet(
        CELL,
        [
            [gem(glint, bob) for glint, bob in ((-9, 0), (-9, -1), (4, -1), (8, 0), (12, 1), (-9, 1))],
            [item(APPLE, 2, top) for top in (3, 2)],
            [sparkle(age) for age in range(4)],
            [item(pixel_map(HEART), 1, 2), item(pixel_map(HEART.translate(str.maketrans("Rrpw", "xdxV"))), 1, 2)],
        ],
    )
