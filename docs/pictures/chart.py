#!/usr/bin/env python3
"""Draws speed.svg, the chart of docs/performance.md, from the rows of ./dev bench --json FILE."""

import argparse
import json
import math
from pathlib import Path

# Those with a peer from another project. The second list is software rendering on both sides.
HEADLINES = [
    "sprites.submit",
    "sprites.submit_8_textures",
    "sprites.submit_bulk",
    "text.draw",
    "physics.step",
    "world.update",
    "map.load_csv",
    "map.load_zlib",
    "map.load_json",
    "fsm.event",
    "menu.idle",
]
WITHOUT_A_GPU = [
    "sprites.frame/100000",
    "sprites.frame_rotated/100000",
    "frame.pixel_art",
    "lua.sprites",
    "startup.time",
    "startup.memory",
]
LEFT, SPAN, TOP, ROW, WIDTH = 200, 400, 52, 22, 720
MARKS = [1, 2, 5, 10, 20, 50]
STRONG, FAINT = "#2f7d57", "#a9b8c6"


def x_of(ratio: float) -> float:
    return LEFT + SPAN * math.log(ratio, MARKS[-1])


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def bar(index: int, name: str, ratio: float, peer: str) -> str:
    y = TOP + index * ROW
    start, end = sorted([LEFT, x_of(ratio)])
    colour = STRONG if name in HEADLINES else FAINT
    return (
        text(LEFT - 8, y + 15, name, "end")
        + f'<rect x="{start:.0f}" y="{y + 3}" width="{end - start:.0f}" height="{ROW - 6}" fill="{colour}"/>'
        + text(end + 6, y + 15, peer)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path)
    rows = json.loads(parser.parse_args().rows.read_text(encoding="utf-8"))

    names = HEADLINES + WITHOUT_A_GPU
    bottom = TOP + len(names) * ROW
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 12}" font-family="sans-serif" '
        'font-size="12" fill="#1d2733"><rect width="100%" height="100%" fill="#fff"/>',
        text(LEFT, 20, "Our lead over the best peer, on a log scale. Grey bars rest on software rendering."),
    ]
    for mark in MARKS:
        lines.append(f'<path d="M{x_of(mark):.0f} {TOP - 4}V{bottom}" stroke="#e3e8ed"/>')
        lines.append(text(x_of(mark), TOP - 9, f"{mark}x", "middle"))
    for index, name in enumerate(names):
        best = min((row for row in rows if row["name"] == name), key=lambda row: row["ratio"])
        lines.append(bar(index, name, best["ratio"], best["peer"]))
    Path(__file__).with_name("speed.svg").write_text("\n".join([*lines, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
