"""Props, and the backdrops, which repeat from left to right."""

import math
from collections.abc import Sequence

from pixels import Picture, noise, outlined, paint, pixel_map, shade, stack

WIDTH = 640
HEIGHT = 448

type Ball = tuple[float, float, float]


def clumps(width: int, height: int, balls: Sequence[Ball], ramp: str, rough: float) -> Picture:
    """Balls from the back, each lit from the top left. Leaves come from scallops as deep as `rough`."""

    def pixel(x: int, y: int) -> str:
        row = y // 4
        across = (x + 3 * row) % 6 - 2.5
        leaf = noise((x + 3 * row) // 6, row) - 0.5 + (across * across / 6 - (3 - y % 4) / 3) * -0.5
        for cx, cy, radius in reversed(balls):
            if math.hypot(x - cx, y - cy) <= radius + leaf * rough:
                light = 1.02 - math.hypot(x - cx + radius * 0.3, y - cy + radius * 0.6) / (radius * 1.75)
                return shade(ramp, light + leaf * rough * 0.1)
        return "."

    return paint(width, height, pixel)


def tree() -> Picture:
    def trunk(x: int, y: int) -> str:
        half = 4 + max(0, y - 42) ** 2 / 22
        across = (x - 15 - 1.5 * math.sin(y / 9)) / half
        if abs(across) > 1:
            return "."
        return "u" if y < 14 + x % 3 else shade("ubbBt", 0.55 - across * 0.45 - (noise(x, y // 5) < 0.2) * 0.25)

    crown = [
        (40, 21, 18),
        (22, 32, 15),
        (58, 31, 16),
        (14, 47, 11),
        (66, 47, 11),
        (40, 39, 16),
        (28, 51, 11),
        (52, 52, 11),
    ]
    return outlined(stack(80, 104, (paint(30, 54, trunk), 25, 50), (clumps(80, 68, crown, "egGGl", 2.2), 0, 0)), "e")


def fir(x: float, y: float, height: int) -> float | None:
    """The light on a fir whose tip is at (0, 0), or None beside it."""
    tier = height / 5
    within = (y + abs(x) * 0.25 + int(x) % 3 * 0.6) % tier / tier
    half = y * 0.2 + (y % tier) * 0.42 + 0.6
    return 0.2 + within * 0.5 - x / half * 0.3 if 0 <= y < height and abs(x) <= half else None


def pine() -> Picture:
    def pixel(x: int, y: int) -> str:
        light = fir(x - 24, y - 2, 75)
        if light is not None:
            return shade("eggGG", light)
        return "Bbbuu"[x - 22] if y > 70 and 22 <= x < 27 else "."

    return outlined(paint(48, 88, pixel), "e")


def bush() -> Picture:
    return outlined(clumps(40, 20, [(20, 12, 9), (10, 16, 7), (30, 16, 7), (20, 20, 6)], "egGGl", 1.6), "e")


def rock() -> Picture:
    return outlined(clumps(28, 14, [(11, 11, 9), (21, 13, 5)], "xVVv", 0.3))


def crate() -> Picture:
    def pixel(x: int, y: int) -> str:
        edge = min(x, y, 15 - x, 15 - y)
        if edge < 3:
            return "k" if edge == 0 else "u" if edge == 2 and x in (2, 13) and y in (2, 13) else "Tt"[x + y > 13]
        return "t" if abs(x + y - 15) < 2 else "b" if edge == 3 or x % 3 == 0 else "B"

    return paint(16, 16, pixel)


def signpost() -> Picture:
    board = pixel_map("""
        TTTTTTTTTTTT...
        TtttttttuttTT..
        TtttttttuuttTT.
        TtuuuuuuuuutttB
        TtttttttuuttBB.
        TtttttttuttBB..
        BBBBBBBBBBBB...
    """)
    return outlined(stack(18, 20, (pixel_map("Bbb " * 19), 7, 1), (board, 1, 3)))


def home() -> Picture:
    """The goal: a toadstool with a round door."""

    def wall(x: int, y: int) -> str:
        across = (x - 48) / (25 + (y - 48) * 0.12)
        door = math.hypot(x - 47.5, min(y - 76, 0))
        window = math.hypot(abs(x - 47.5) - 18, y - 66)
        if y < 48 or abs(across) > 1:
            return "."
        if door < 11:
            return "u" if door > 9 else "y" if x in (52, 53) and y in (79, 80) else "a" if x % 4 == 1 else "A"
        if window < 5:
            return "u" if window > 3.6 or y == 66 else "y" if y < 66 else "o"
        return "B" if y < 56 else shade("BtTTw", 0.68 - across * 0.3 - across**4 * 0.25 - (y < 59) * 0.3)

    def cap(x: int, y: int) -> str:
        across, up = (x - 47.5) / 45, (50 - y) / 36
        if across**2 + (up**2 if up > 0 else (up * 8) ** 2) > 1:
            return "."
        spots = ((30, 28, 6), (55, 22, 5), (72, 37, 6), (47, 41, 5), (14, 43, 4))
        dark = math.hypot(across + 0.2, up - 0.6) > 1.0 or up < 0.06
        if any(math.hypot(x - cx, (y - cy) * 1.3) < radius for cx, cy, radius in spots):
            return "v" if dark else "w"
        return "r" if dark else "R"

    flag = pixel_map("wyyyy...... vyyyyyyy... vyyyyyyyyyo vyyyyyooo.. vyoooo..... " + "v " * 9)
    return outlined(stack(96, 88, (flag, 47, 1), (paint(96, 88, wall), 0, 0), (outlined(paint(96, 88, cap)), 0, 0)))


def wave(x: float, *terms: tuple[int, float, float]) -> float:
    """A sum of (cycles, height, phase) that repeats across a backdrop."""
    return sum(height * math.sin(x / WIDTH * math.tau * cycles + phase) for cycles, height, phase in terms)


def band(x: int, y: int, *edges: int) -> int:
    """How many of the edges a pixel is below, each of them dithered."""
    dither = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))[y % 4][x % 4]
    return sum(y + dither * 1.5 > edge for edge in edges)


def sky() -> Picture:
    return paint(WIDTH, HEIGHT, lambda x, y: "nNcC"[band(x, y, 110, 200, 280)])


def clouds() -> Picture:
    def cloud(width: int, seed: int) -> Picture:
        count = width // 13
        radii = [
            5 + width * 0.13 * math.sin((i + 0.4) / count * math.pi) * (0.6 + noise(i, seed) * 0.6)
            for i in range(count)
        ]
        balls = [(12 + i * 13.0, 42 - radius * 0.55, radius) for i, radius in enumerate(radii)]
        return clumps(width + 20, 42, sorted(balls, key=lambda ball: -ball[2]), "cCCwww", 0)

    places = ((110, 20, 60), (56, 190, 20), (84, 290, 100), (130, 420, 36), (44, 570, 120))
    return stack(WIDTH, 170, *((cloud(width, x), x, y) for width, x, y in places))


def mountains() -> Picture:
    peaks = ((450, 34), (200, 44), (90, 6), (330, 22), (560, 12))

    def pixel(x: int, y: int) -> str:
        for peak_x, peak_y in reversed(peaks):
            across = (x - peak_x + WIDTH // 2) % WIDTH - WIDTH // 2
            down = y - peak_y
            if down >= abs(across) * 0.8 + wave(x, (23, 2, 0), (51, 1, 1)):
                lit = across < down * 0.2 + abs(down % 22 - 11) - 6
                snow = y < 44 + abs(x % 14 - 7) + wave(x, (17, 4, 2))
                return "wc"[not lit] if snow else "mM"[not lit]
        return "."

    return paint(WIDTH, 140, pixel)


def woods(height: int, ramp: str, seed: int, spacing: int, tallest: int) -> Picture:
    """Firs on rolling hills, in the two tones of a distance. Far down, as seen in a pit, they turn dark."""
    hills = [tallest + 16 + wave(x, (2, 10, seed), (5, 4, seed * 2)) for x in range(WIDTH)]
    firs = [
        (x + int(noise(x, seed) * spacing * 0.7), int(tallest * (0.5 + noise(seed, x) / 2)))
        for x in range(0, WIDTH, spacing)
        if noise(x, x, seed) < 0.8
    ]

    def pixel(x: int, y: int) -> str:
        if y >= hills[x]:
            crest = y < hills[x] + 2 + (x + y) % 2 * 2
            return ramp[1] if crest else (ramp[0] + "ek")[band(x, y, 160, 200)]
        for fir_x, size in firs:
            across = (x - fir_x + WIDTH // 2) % WIDTH - WIDTH // 2
            light = fir(across, y - hills[fir_x % WIDTH] + size - 6, size) if abs(across) < size else None
            if light is not None:
                return ramp[light > 0.62]
        return "."

    return paint(WIDTH, height, pixel)
