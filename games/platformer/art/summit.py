"""The top of the mountain at dusk: its tiles, props and backdrops."""

import math

from pixels import Picture, noise, outlined, paint, pixel_map, recoloured, stack
from scenery import HEIGHT, WIDTH, band, clouds, clumps, mountains, pine, rock, wave
from terrain import Tile, cave_wall, plant, restyled, spires


def tiles(meadow: list[Tile]) -> list[Tile]:
    """In the order of their ids, which maps rely on: add new ones at the end."""
    return [
        *restyled(meadow, "xmCw", "kduxV"),
        *(Tile(recoloured(cave_wall(seed), "d", "a")) for seed in range(3)),
        Tile(spires("Mcw", (4, 11), (11, 6))),
        Tile(spires("Mcw", (3, 5), (8, 9), (13, 4))),
        Tile(plant("..t....t t.t..t.B .tB..Bt. .BB.tBB.", 4)),
        Tile(plant(".N..... NwN..N. .N..NwN .e...N. .ej..e.", 5)),
        Tile(outlined(plant("..www... .wwwCC.. wwCCCmm.", 4), "x")),
    ]


def snow_rabbit() -> Picture:
    ear = pixel_map(".w. wwC wpC wpC wpC wwC .wC .wC")
    face = pixel_map("k....k ...... ..oo..")
    scarf = pixel_map("RRRRRRRRRr .rRRRRRrr. ......Rr.. ......Rr..")
    snow = clumps(24, 34, [(12, 27, 9), (12, 14, 6.5)], "mCww", 0)
    return outlined(stack(24, 34, (ear, 8, 1), (ear, 14, 1), (snow, 0, 0), (face, 9, 12), (scarf, 7, 19)))


def dusk() -> Picture:
    def pixel(x: int, y: int) -> str:
        if math.hypot(x - 430, y - 292) < 34:
            return "Ty"[band(x, y, 296)]
        if noise(x, y) < (170 - y) / 50000:
            return "wvV"[x % 3]
        streak = int(wave(x, (1, 6, y // 40), (3, 2, 1)))
        return "axVpTo"[band(x, y, *(edge + streak for edge in (110, 190, 250, 310, 350)))]

    return paint(WIDTH, HEIGHT, pixel)


def cloud_sea(height: int, ramp: str, billows: int) -> Picture:
    """Rows of billows from the back, each lit along its top, in a ramp of three."""
    step = WIDTH / billows

    def crest(x: int, row: int) -> float:
        turn = (x + wave(x, (7, step / 4, row), (3, step / 3, row * 2))) / step + row * 0.4
        bulge = math.pow(abs(math.sin(turn * math.pi)), 0.7)
        return step * (0.7 + row * 0.45 - 0.3 * bulge) + wave(x, (4, step / 6, row * 2))

    crests = [[crest(x, row) for row in range(3)] for x in range(WIDTH)]

    def pixel(x: int, y: int) -> str:
        below = [y - top for top in crests[x] if y >= top]
        return ramp[(below[-1] < 2) + (below[-1] < step / 8 + (x + y) % 2 * 4)] if below else "."

    return paint(WIDTH, height, pixel)


def pictures() -> dict[str, Picture]:
    return {
        "props/snowy_pine": recoloured(pine(), "egG", "kew"),
        "props/snowy_rock": recoloured(rock(), "v", "w"),
        "props/snow_rabbit": snow_rabbit(),
        "backdrops/dusk": dusk(),
        "backdrops/dusk_clouds": recoloured(clouds(), "cCw", "ppT"),
        "backdrops/dusk_mountains": recoloured(mountains(), "Mmcw", "xVvT"),
        "backdrops/far_cloud_sea": cloud_sea(140, "ppT", 20),
        "backdrops/near_cloud_sea": cloud_sea(200, "VVv", 12),
    }
