"""Films the platformer for the README: ./dev tool python docs/pictures/animate.py [PROGRAM]

It plays the start of the meadow's play test with no window, and then opens the pause menu.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
GAME = ROOT / "games" / "platformer"

TICKS_A_FRAME = 3  # 50 ms, which a GIF can say exactly
FIRST_TICK = 40
LAST_TICK = 385
ENDING = ["tap Escape", "wait 30", "tap Down", "wait 24", "tap Return", "wait 75"]
COLOURS = 255


def commands() -> Iterator[str]:
    """The play test as far as the last tick, and the ending."""
    ticks = 0
    for line in (GAME / "tests" / "meadow.script").read_text().splitlines():
        if line.startswith("wait "):
            length = min(int(line.split()[1]), LAST_TICK - ticks)
            ticks += length
            yield f"wait {length}"
            if ticks == LAST_TICK:
                break
        else:
            yield line
    yield from ENDING


def with_screenshots(lines: Iterator[str]) -> Iterator[str]:
    ticks = 0
    for line in lines:
        if not line.startswith("wait "):
            yield line
            continue
        for _ in range(int(line.split()[1])):
            ticks += 1
            yield "wait 1"
            if ticks >= FIRST_TICK and ticks % TICKS_A_FRAME == 0:
                yield f"screenshot {ticks:05}.png"


def film(program: Path) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [program, "--headless", "--level", GAME / "assets" / "meadow.tmx", "--script", "-"],
            input="\n".join(with_screenshots(commands())),
            text=True,
            cwd=folder,
            check=True,
        )
        return [Image.open(file).convert("RGB") for file in sorted(Path(folder).glob("*.png"))]


def palette_of(frames: list[Image.Image]) -> Image.Image:
    """One for all the frames, so that no colour flickers."""
    samples = frames[::8]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, height * index))
    return strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)


def main() -> None:
    frames = film(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "build/release/bin/platformer")
    palette = palette_of(frames)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    file = HERE / "platformer.gif"
    first.save(file, save_all=True, append_images=rest, duration=1000 * TICKS_A_FRAME // 60, loop=0, optimize=True)
    print(f"{file}: {len(frames)} frames, {file.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
