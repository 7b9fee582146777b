"""The faces in the dialogue box: Hopper cheerful, Hopper worried, and Gran."""

from math import cos, radians, sin

from PIL.Image import Transpose
from pixels import Picture, outlined, paint, pixel_map, sheet, stack

CELL = 40

type Part = tuple[Picture, int, int]

EYE = pixel_map("""
    .kk.
    kwkk
    kkkk
    kkak
    .kk.
""")
EYE_WIDE = pixel_map("""
    .kk.
    kwkk
    kkkk
    kwwk
    .kk.
""")
NOSE = pixel_map("""
    pRRp
    .RR.
""")
GRIN = pixel_map("""
    k..kk..k
    .kkwwkk.
    .krwwrk.
    ..kRRk..
    ...kk...
""")
WOBBLE = pixel_map("""
    ...xx...
    ..kkkk..
    .k.ww.k.
""")
SMILE = pixel_map("""
    x..xx..x
    .xx..xx.
""")
BROW = pixel_map("""
    ...xx
    xxx..
""")
DROP = pixel_map("""
    .n.
    .n.
    nCn
    nNn
    .n.
""")
GLASSES = pixel_map("""
    ..oooo......oooo..
    .oCCCCo....oCCCCo.
    oCCkkCCooooCCkkCCo
    oCkCCkCo..oCkCCkCo
    oCCCCCco..oCCCCCco
    .oCCcco....oCCcco.
    ..oooo......oooo..
""")
BROOCH = pixel_map("""
    .y.
    ywo
    .o.
""")
KNOT = pixel_map("""
    .rRRr..
    rRpRRr.
    .rRRRRr
    ..rRrRR
""")


def oval(middle: tuple[float, float], reach: tuple[float, float], colours: str, tilt: float = 0) -> Picture:
    """In a whole cell and lit from the top right. `colours` are its shade and its light; `tilt` is in degrees."""

    def beyond(x: float, y: float) -> bool:
        across, down = x + 0.5 - middle[0], y + 0.5 - middle[1]
        u = across * cos(radians(tilt)) + down * sin(radians(tilt))
        v = down * cos(radians(tilt)) - across * sin(radians(tilt))
        return (u / reach[0]) ** 2 + (v / reach[1]) ** 2 > 1

    return paint(CELL, CELL, lambda x, y: "." if beyond(x, y) else colours[0 if beyond(x - 1.2, y + 1.4) else -1])


def layers(*pictures: Picture) -> Picture:
    return stack(CELL, CELL, *((picture, 0, 0) for picture in pictures))


def ear(middle: tuple[float, float], length: float, tilt: float, fur: str) -> Picture:
    return outlined(layers(oval(middle, (3.8, length), fur, tilt), oval(middle, (1.5, length - 3), "p", tilt)))


def head(fur: str) -> Picture:
    skull, jowls = oval((20, 22), (10.5, 9), fur), oval((20, 26), (13, 7.5), fur)
    cheeks = (oval((x, 27), (2.2, 1.3), "p") for x in (11.5, 28.5))
    return outlined(layers(skull, jowls, oval((20, 22), (9, 7), fur[-1]), *cheeks))


def hopper(ears: Picture, *features: Part) -> Picture:
    body = outlined(layers(oval((20, 42), (13, 9), "aA"), oval((20, 33.5), (10.5, 3.5), "rR")))
    return stack(CELL, CELL, (layers(body, ears, head("vw")), 0, 0), (KNOT, 24, 35), (NOSE, 18, 24), *features)


def gran() -> Picture:
    shawl = outlined(layers(oval((20, 41), (16, 10), "xq"), oval((20, 33.5), (8, 3.5), "vw")))
    bun = outlined(oval((20, 9), (5, 4.5), "vw"))
    ears = layers(ear((7, 21), 10, 18, "Vv"), ear((33, 21), 10, -18, "Vv"))
    curls = layers(*(oval((x, y), (4, 2.8), "vw") for x, y in ((14, 16), (26, 16), (20, 14.8))))
    face = layers(shawl, bun, ears, head("Vv"), outlined(curls, "V"))
    return stack(CELL, CELL, (face, 0, 0), (GLASSES, 11, 19), (NOSE, 18, 25), (SMILE, 16, 28), (BROOCH, 19, 36))


def portraits() -> Picture:
    perked = layers(ear((14, 10), 9, -10, "vw"), ear((26, 10), 9, 14, "vw"))
    drooping = layers(ear((10, 12), 9.5, -48, "vw"), ear((30, 12), 9.5, 48, "vw"))
    cheerful = hopper(perked, (EYE, 13, 20), (EYE, 23, 20), (GRIN, 16, 27))
    brows = (BROW, 12, 17), (BROW.transpose(Transpose.FLIP_LEFT_RIGHT), 23, 17)
    worried = hopper(drooping, (EYE_WIDE, 13, 20), (EYE_WIDE, 23, 20), *brows, (WOBBLE, 16, 27), (DROP, 34, 20))
    return sheet(CELL, [[cheerful, worried, gran()]])
