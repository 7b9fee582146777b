"""The blocks, which differ in their sign as well as their colour."""

from PIL import Image
from pixels import outlined, picture, pictures, sheet

# The face and side of each Block::Kind: a recruit, haste, rest and a gem.
COLOURS = [("r", "R"), ("y", "o"), ("b", "B"), ("p", "P")]
SIGNS = """
    ...wwww... .....NNN.. .wwwwwwww. ..........
    ..wwwwww.. ....NNN... ..wBBBBw.. ..wwwwww..
    ..wRwwRw.. ...NNN.... ..wwwwww.. .wwlwwlww.
    ..wwwwww.. ..NNNNNN.. ...wwww... wwlwwwwlww
    ...wwww... ..NNNNNN.. ....ww.... .llllllll.
    .......... ....NNN... ...wBBw... ..wlwwlw..
    ..wwwwww.. ...NNN.... ..wBwwBw.. ...wwww...
    .wwwwwwww. ...NN..... ..wwwwww.. ....ww....
    .wwwwwwww. ..NN...... .wwwwwwww. ..........
"""


def block(face: str, side: str, sign: Image.Image) -> Image.Image:
    image = picture([f".ww{face * 10}.", f"w{face * 13}"] + [face * 14] * 9 + [f"{side}{face * 12}{side}"])
    solid = picture(["." * 14] * 12 + [side * 14, f".{side * 12}."])
    solid.alpha_composite(image)
    solid.alpha_composite(sign, (2, 2))
    return outlined(solid)


def block_sheet() -> Image.Image:
    """A row of 16 x 16 cells."""
    return sheet([[block(*colours, sign) for colours, sign in zip(COLOURS, pictures(SIGNS), strict=True)]])
