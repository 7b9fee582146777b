"""The palette, and the few tools that all the pictures are made with."""

from collections.abc import Callable, Sequence

from PIL import Image

type Picture = Image.Image
type Painter = Callable[[int, int], str]

# Pixel maps name a colour by its letter, and "." is clear. Each line is one ramp, from dark to light.
RAMPS = """
    k:2a1f3d d:422c47 u:5c3a4a b:7f4c48 B:ab6b4e t:d69c63 T:f5d69c
    e:1e4d4f g:2b7a55 G:52b04f l:a8dc5a
    a:33409a A:4468d6 n:58a2ea N:7cc2f2 c:a9def5 C:d9f3f7
    x:57527a V:8c85aa v:c9c3dc w:fffaf0
    r:a02a4c R:e8474d p:ff9fa8
    o:ec8a2c y:ffd647
    q:a63fcf Q:e683f7
    M:80a9de m:98c2ea
    j:43898c H:5ba5a5 h:7cc0b8
"""
PALETTE = {entry[0]: (*bytes.fromhex(entry[2:]), 255) for entry in RAMPS.split()} | {".": (0, 0, 0, 0)}


def paint(width: int, height: int, painter: Painter) -> Picture:
    """A picture from a function that gives each pixel's letter."""
    data = bytes(channel for y in range(height) for x in range(width) for channel in PALETTE[painter(x, y)])
    return Image.frombytes("RGBA", (width, height), data)


def pixel_map(text: str) -> Picture:
    rows = text.split()
    return paint(max(map(len, rows)), len(rows), lambda x, y: rows[y][x : x + 1] or ".")


def stack(width: int, height: int, *parts: tuple[Picture, int, int]) -> Picture:
    """Pictures laid over one another from the back, each with its top left corner."""
    whole = Image.new("RGBA", (width, height))
    for part, x, y in parts:
        whole.paste(part, (x, y), part)
    return whole


def outlined(picture: Picture, letter: str = "k") -> Picture:
    """With a line around it, in the clear pixels that it already has."""
    shadow = Image.new("RGBA", picture.size, PALETTE[letter])
    shadow.putalpha(picture.getchannel("A"))
    around = [(shadow, x, y) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    return stack(*picture.size, *around, (picture, 0, 0))


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    """With each of the old letters swapped for the new one in the same place."""
    letters = {colour: letter for letter, colour in PALETTE.items()}
    swaps = str.maketrans(old, new)
    data = picture.tobytes()
    found = "".join(letters[tuple(data[i : i + 4])] for i in range(0, len(data), 4)).translate(swaps)
    return paint(picture.width, picture.height, lambda x, y: found[y * picture.width + x])


def sheet(cell: int, rows: Sequence[Sequence[Picture]]) -> Picture:
    parts = [(part, x * cell, y * cell) for y, row in enumerate(rows) for x, part in enumerate(row)]
    return stack(cell * max(map(len, rows)), cell * len(rows), *parts)


def noise(*numbers: int) -> float:
    """From 0 to 1, and always the same for the same numbers."""
    state = 0x2545F491
    for number in numbers:
        state = (state ^ number) * 0x9E3779B1 & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    return (state ^ state >> 13) / 2**32


def shade(ramp: str, level: float) -> str:
    """The letter of a ramp for a level from 0 to 1."""
    return ramp[max(0, min(int(level * len(ramp)), len(ramp) - 1))]
