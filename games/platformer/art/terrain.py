"""The tiles of the ground, and their tileset with a terrain set for Tiled's terrain brush."""

import math
from dataclasses import dataclass, field, replace
from xml.etree import ElementTree as Xml

from pixels import Picture, noise, outlined, paint, pixel_map, recoloured, shade, sheet, stack

CELL = 16
COLUMNS = 12
# Clockwise from the top, as Tiled lists them. A tile's mask has a bit for each neighbour that is ground.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SURROUNDED = 0xFF
DEEP = 99
SLOPES = ("0_1", "1_0", "0_2", "2_1", "1_2", "2_0")
STONES = ((3, 2), (11, 4), (6, 9), (14, 11), (1, 13), (9, 15))


@dataclass
class Tile:
    picture: Picture
    properties: dict[str, bool | str] = field(default_factory=dict)
    mask: int | None = None


def surface(slope: str, x: int) -> int:
    """How far below the top of its cell a slope's ground starts."""
    left, right = ({"0": CELL, "1": 0, "2": CELL // 2}[digit] for digit in slope.split("_"))
    return math.floor(left + (right - left) * (x + 0.5) / CELL)


def stone_at(x: int, y: int) -> tuple[int, int, float]:
    """The middle of the stone that a pixel is in, and how far the pixel is from the next one. They repeat by cell."""
    near = sorted(
        (math.hypot(x - sx - i, (y - sy - j) * 1.2), sx + i, sy + j)
        for sx, sy in STONES
        for i in (-CELL, 0, CELL)
        for j in (-CELL, 0, CELL)
    )
    return near[0][1], near[0][2], near[1][0] - near[0][0]


def gap(at: int, side: int) -> int:
    """How far a pixel is inside its cell's edge on one side: -1, 1, or 0 for neither."""
    return max(0, (0, CELL - 1 - at, at)[side])


def ground(mask: int, slope: str | None = None, rise: int = 0) -> Picture:
    """Turf over stones that darken with depth. With a `rise` of one cell, it is the tile under the slope."""
    air = [side for bit, side in enumerate(AROUND) if not mask >> bit & 1]

    grassy = (0, -1) in air
    faces = [(i, j) for i, j in air if j != -1 or not grassy]
    open_corners = [(i, j) for i in (-1, 1) for j in (-1, 1) if (i, 0) in air and (0, j) in air]

    def depth(x: int, y: int) -> int:
        """Below the top of the turf."""
        if slope:
            return y - surface(slope, x) + rise
        return y if grassy else DEEP

    def inset(x: int, y: int) -> float:
        """From the nearest bare face."""
        return min((math.hypot(gap(x, i), gap(y, j)) for i, j in faces), default=DEEP)

    def clear(x: int, y: int) -> bool:
        return depth(x, y) < 0 or any(gap(x, i) + gap(y, j) < 2 for i, j in open_corners)

    def pixel(x: int, y: int) -> str:
        if clear(x, y):
            return "."
        rim = inset(x, y) < 1 or any(gap(x, i) + gap(y, j) == 2 for i, j in open_corners)
        turf = int("5665445676544554"[x])
        below = depth(x, y)
        if below <= turf:
            if below in (0, turf) or rim:
                return "e"
            return "l" if below <= 1 + (x % 5 in (1, 2)) else "G" if below < turf - 1 else "g"
        if rim:
            return "k"
        sx, sy, seam = stone_at(x, y)
        far = min(depth(sx, sy) - 6, inset(sx, sy) * 1.3)
        if far > 10:
            return "u"
        if seam < 1.1 or below == turf + 1:
            return "d" if far < 6 else "u"
        lit = (sx - x) * 0.5 + (sy - y) > 1.5
        return "Bt"[lit] if far < 6 else "b"

    return paint(CELL, CELL, pixel)


def cave_wall(seed: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        sx, sy, seam = stone_at(x, y)
        inside = 2 < sx < 12 and 3 < sy < 12
        return "d" if seam > 1.6 and noise(sx % CELL, sy % CELL, seed if inside else 0) < 0.6 else "k"

    return paint(CELL, CELL, pixel)


def plank(left_end: bool, right_end: bool) -> Picture:
    def pixel(x: int, y: int) -> str:
        end = (left_end and x == 0) or (right_end and x == CELL - 1)
        if y > 6 or (end and y in (0, 6)):
            return "."
        if end or y in (0, 6):
            return "k"
        if x == 8:
            return "b"
        return "u" if y == 3 and x in (6, 10) else "TttBb"[y - 1]

    return paint(CELL, CELL, pixel)


def ladder() -> Picture:
    rail, rung = ".ktBk......ktBk.", ".ktB{0}{0}{0}{0}{0}{0}{0}{0}tBk."
    return pixel_map(" ".join([rail, *map(rung.format, "kTBk"), rail, rail, rail] * 2))


def spikes() -> Picture:
    spike = pixel_map("..w.. ..w.. ..wV. .wwV. .wvV. .wvV. .wvVx wwvVx wvvVx wvvVx wvVVx vvVxx")
    return outlined(stack(CELL, CELL, (spike, 1, 3), (spike, 9, 3), (pixel_map("x" * CELL), 0, 15)))


def plant(text: str, x: int) -> Picture:
    picture = pixel_map(text)
    return stack(CELL, CELL, (picture, x, CELL - picture.height))


def fence() -> Picture:
    post = pixel_map(".T. " + "Ttb " * 11)
    rail = paint(CELL, 2, lambda _, y: "tB"[y])
    return outlined(stack(CELL, CELL, (rail, 0, 7), (rail, 0, 12), (post, 6, 4)), "u")


def tiles() -> list[Tile]:
    """In the order of their ids, which maps rely on: add new ones at the end."""
    solid: dict[str, bool | str] = {"solid": True}

    def corners_make_sense(mask: int) -> bool:
        return all(not mask >> bit & 1 or (mask >> bit - 1 & 1 and mask >> (bit + 1) % 8 & 1) for bit in (1, 3, 5, 7))

    soil = ground(SURROUNDED)
    pebbles = (".bbb. bBbbb bbbbd .ddd.", "bb.... bd.... ...... ....bb ....dd", ".dd dd. ... ... ..d", "bBb. dbbb .ddd")
    return [
        *(Tile(ground(mask), solid, mask) for mask in range(256) if corners_make_sense(mask)),
        Tile(ladder(), {"ladder": True}),
        *(Tile(ground(SURROUNDED, slope), {"slope": slope}) for slope in SLOPES),
        *(Tile(ground(SURROUNDED, slope, CELL), solid) for slope in SLOPES),
        *(
            Tile(stack(CELL, CELL, (soil, 0, 0), (pixel_map(text), 2 + 2 * i, 9 - 2 * i)), solid, SURROUNDED)
            for i, text in enumerate(pebbles)
        ),
        *(Tile(plank(*ends), {"unisolid": True}) for ends in ((True, False), (False, False), (False, True))),
        Tile(spikes(), {"hazard": True}),
        *(Tile(cave_wall(seed)) for seed in range(3)),
        Tile(fence()),
        Tile(plant("...l.... l..G..l. G.lG..G. Gg.Gg.G. .GgGgGg.", 2)),
        Tile(plant(".l...l Gl.lG. gGgGg.", 7)),
        Tile(plant(".w....... wyw...... .w....w.. .g...wyw. .gG...w.. Gg...Gg.. .g....g..", 3)),
        Tile(plant("....R.. ...RyR. .p..R.. pyp.g.. .p..gG. .g.Gg.. Gg..g..", 5)),
        Tile(outlined(plant("..tttt.. .tTtttt. tttttTtB BBBBBBBB ...wv... ...wv...", 4))),
        Tile(outlined(plant("....C.... ...CcN... ...CcN.C. C..CcNCcN cN.CcNCcn cNnCNnCNn .NnCNncn.", 3), "a")),
        Tile(paint(CELL, CELL, vine)),
    ]


def restyled(all_tiles: list[Tile], turf: str, earth: str) -> list[Tile]:
    """The tiles that play a part, under the same ids, with the ground in other ramps from dark to light."""
    return [
        replace(tile, picture=recoloured(tile.picture, "egGldubBt", turf + earth))
        if tile.properties.keys() & {"solid", "slope"}
        else tile
        for tile in all_tiles
        if tile.properties
    ]


def spires(ramp: str, *teeth: tuple[int, int]) -> Picture:
    """Stalactites or icicles, each with its middle and its length."""

    def pixel(x: int, y: int) -> str:
        for middle, length in teeth:
            half = (length - y) * 0.2 + 0.3
            if y < length and abs(x - middle) < half:
                return shade(ramp, 0.5 - (x - middle) / half / 2)
        return "."

    return paint(CELL, CELL, pixel)


def vine(x: int, y: int) -> str:
    for column, length in ((3, 9), (8, 15), (12, 6)):
        if y < length and x == column:
            return "g"
        if y < length and x - column == (1, 0, -1, 0)[(y + column) % 4]:
            return shade("gGG", noise(x, y))
    return "."


def terrain_sheet(all_tiles: list[Tile]) -> Picture:
    pictures = [tile.picture for tile in all_tiles]
    return sheet(CELL, [pictures[start : start + COLUMNS] for start in range(0, len(pictures), COLUMNS)])


def tileset(title: str, all_tiles: list[Tile]) -> bytes:
    rows = math.ceil(len(all_tiles) / COLUMNS)

    def add(parent: Xml.Element, tag: str, **attributes: object) -> Xml.Element:
        return Xml.SubElement(parent, tag, {name: str(value).lower() for name, value in attributes.items()})

    root = Xml.Element("tileset", version="1.8", name=title, tilewidth=str(CELL), tileheight=str(CELL))
    root.attrib |= {"tilecount": str(rows * COLUMNS), "columns": str(COLUMNS)}
    add(root, "image", source=f"{title}.png", width=COLUMNS * CELL, height=rows * CELL)
    for number, tile in enumerate(all_tiles):
        for name, value in tile.properties.items():
            properties = add(add(root, "tile", id=number), "properties")
            add(properties, "property", name=name, type="bool" if value is True else "string", value=value)
    brush = add(add(root, "wangsets"), "wangset", name="ground", type="mixed", tile=0)
    add(brush, "wangcolor", name="ground", color="#52b04f", tile=0, probability=1)
    for number, tile in enumerate(all_tiles):
        if tile.mask is not None:
            add(brush, "wangtile", tileid=number, wangid=",".join(str(tile.mask >> bit & 1) for bit in range(8)))
    Xml.indent(root, " ")
    return bytes(Xml.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"
