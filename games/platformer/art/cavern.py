"""The old mine under the mountain: its tiles, props and backdrops."""

import math

from pixels import Picture, noise, outlined, paint, pixel_map, shade, stack
from scenery import HEIGHT, WIDTH, band, clumps, wave
from terrain import CELL, Tile, cave_wall, plant, restyled, spires

BLUE = "aAnNC"
AMBER = "bBoyT"


def tiles(meadow: list[Tile]) -> list[Tile]:
    """In the order of their ids, which maps rely on: add new ones at the end."""

    def timber(along: int, across: int) -> str:
        return "." if not 0 <= across < 6 else "u" if noise(along // 3, across) < 0.1 else "kBbbuk"[across]

    post = paint(CELL, CELL, lambda x, y: timber(y, x))
    return [
        *restyled(meadow, "kxVv", "kkdxV"),
        *(Tile(cave_wall(seed)) for seed in range(3)),
        Tile(post),
        Tile(paint(CELL, CELL, timber)),
        Tile(outlined(spires("dxV", (4, 14), (11, 8)))),
        Tile(outlined(spires("dxV", (3, 6), (9, 12), (13, 5)))),
        Tile(outlined(plant(".hhh...... hChhH..... HHHHj.hCh. ..v...HHj. ..v....v.. ..V....V..", 3))),
        Tile(outlined(plant("..C.... .CcN... .CcN.C. .CNnCcn .cNnCNn", 5), "a")),
        Tile(outlined(plant(".vV..... vVVx.vV. VVxx.Vxx", 4))),
    ]


def crystals(ramp: str, size: float) -> Picture:
    width, height = int(44 * size), int(40 * size)

    def shard(foot: float, lean: float, length: float, half: float) -> Picture:
        def pixel(x: int, y: int) -> str:
            right, up = (x - width / 2) / size - foot, (height - y) / size
            along = right * math.sin(lean) + up * math.cos(lean)
            across = (right * math.cos(lean) - up * math.sin(lean)) / half
            if abs(across) > 1 or along > length - abs(across) * half * 1.4:
                return "."
            facet = 3 if across < -0.3 else 2 if across < 0.4 else 1
            return ramp[facet + (along > length - half * 2.2) - (along < 6 + (x + y) % 2 * 2 and facet > 1)]

        return outlined(paint(width, height, pixel), ramp[0])

    shards = ((-5, -0.45, 26, 4), (5, 0.4, 29, 4), (0, -0.05, 38, 5), (-8, -0.8, 14, 3), (7, 0.75, 16, 3))
    return stack(width, height, *((shard(*each), 0, 0) for each in shards))


def glowcap() -> Picture:
    def stem(x: int, y: int) -> str:
        across = (x - 14 - math.sin(y / 6) * 2) / 6
        return shade("vvVx", across) if 0 <= across < 1 else "."

    cap = clumps(36, 15, [(18, 17, 15.5)], "AnNc", 0)
    spots = ((pixel_map(".w. www .w."), x, y) for x, y in ((10, 8), (18, 4), (24, 10)))
    return outlined(stack(36, 40, (paint(36, 26, stem), 0, 14), (cap, 0, 0), *spots))


def lamp() -> Picture:
    glass = pixel_map("...x... " * 8 + "..xVx.. .xVVVx. xxxxxxx .oyTyo. .yTwTy. .yTwTy. .oyTyo. xxxxxxx")
    return outlined(stack(9, 17, (glass, 1, 0)))


def lantern() -> Picture:
    """The lamp, with its light on the wall behind."""

    def halo(x: int, y: int) -> str:
        away = math.hypot(x - 20, y - 13)
        return "b" if away < 9 else "u" if away < 14 or (away < 20 and (x + y) % 2) else "."

    return stack(41, 34, (paint(41, 34, halo), 0, 0), (lamp(), 16, 0))


def mine_cart() -> Picture:
    def tub(x: int, y: int) -> str:
        if abs(x - 15.5) > 14 - max(0, y - 2) * 0.3:
            return "."
        return "vVx"[y] if y < 3 else "t" if y in (4, 10) and x % 5 == 3 else "B" if x < 12 else "b"

    wheel = outlined(clumps(9, 9, [(4, 4, 3.2)], "xVv", 0))
    body = outlined(stack(32, 14, (paint(32, 12, tub), 0, 1)))
    return stack(32, 31, (crystals(AMBER, 0.6), 3, 0), (body, 0, 13), (wheel, 5, 22), (wheel, 18, 22))


def boulder(cx: int, cy: int, radius: int) -> Picture:
    """Cut in flat faces, around a middle one that leans towards the light."""
    turns = [(i + noise(i, cx) * 0.7) / 7 * math.tau for i in range(7)]

    def pixel(x: int, y: int) -> str:
        reach, turn = max(((x - cx) * math.cos(turn) + (y - cy) * math.sin(turn), turn) for turn in turns)
        if reach > radius * 0.9:
            return "."
        light = 0.6 if reach < radius * 0.55 else 0.5 - 0.45 * math.sin(turn + 0.5)
        return shade("dxxVVv", light - (noise(x // 3, y // 2) < 0.07) * 0.25)

    return outlined(paint(cx + 2 * radius, cy + 2 * radius, pixel))


def cave_mouth() -> Picture:
    """A heap of boulders around a timbered way in."""

    def doorway(x: int, y: int) -> str:
        if y < 7:
            return "kTttBbk"[y] if 0 < x < 47 else "k"
        side = min(x, 47 - x)
        return "." if side < 2 else "ktBBbk"[side - 2] if side < 8 else "kd"[band(x, y, 52)]

    heap = [(84, 36, 30), (48, 56, 26), (118, 52, 30), (80, 70, 30), (24, 90, 20), (126, 90, 26), (46, 96, 18)]
    boulders = ((boulder(*place), 0, 0) for place in heap)
    return stack(160, 104, *boulders, (paint(48, 50, doorway), 56, 54), (lamp(), 76, 60))


def daylight() -> Picture:
    """Evening sun, from an opening on the right."""
    return paint(96, 112, lambda x, y: ".jHhT"[band(y, x, 24, 46, 68, 90)])


def depths() -> Picture:
    """Like the pillars, it repeats downwards too."""

    def pixel(x: int, y: int) -> str:
        haze = wave(x, (2, 26, 1), (5, 12, 0)) + 100 * math.cos(y / HEIGHT * math.tau * 2)
        teeth = abs(x % 32 - 16) * (1 + 3 * noise(x // 32)) + abs(x % 10 - 5) * 2
        spark = noise(x, y) < 0.0007
        return "h" if spark else "ej"[haze - teeth > 5 and (x + y) % 2 == 0 or haze - teeth > 45]

    return paint(WIDTH, HEIGHT, pixel)


def pillars() -> Picture:
    def pixel(x: int, y: int) -> str:
        turn = y / HEIGHT * math.tau
        for middle, girth, phase in ((70, 20, 0), (235, 11, 2), (400, 26, 4), (545, 9, 1)):
            ledge = noise(y // 8, middle) * 4
            half = girth * (1.3 + 0.7 * math.sin(2 * turn + phase)) + ledge
            across = (x - middle - 5 * math.sin(3 * turn + phase)) / half
            if abs(across) < 1:
                dark = across > 0.55 or (across > 0.1 and (x + y) % 2 == 0) or noise(x // 2, y // 14) < 0.06
                return "j" if across < -1 + 2 / half else "k" if dark and (x + y) % 2 == 0 else "e"
        return "."

    return paint(WIDTH, HEIGHT, pixel)


def pictures() -> dict[str, Picture]:
    return {
        "props/blue_crystals": crystals(BLUE, 1),
        "props/amber_crystals": crystals(AMBER, 0.7),
        "props/great_crystals": crystals(BLUE, 1.8),
        "props/glowcap": glowcap(),
        "props/lantern": lantern(),
        "props/mine_cart": mine_cart(),
        "props/cave_mouth": cave_mouth(),
        "props/daylight": daylight(),
        "backdrops/depths": depths(),
        "backdrops/pillars": pillars(),
    }
