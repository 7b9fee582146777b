"""Paints the game's assets. Run it as: ./dev exec python games/snake/art/paint.py"""

from pathlib import Path

from blocks import block_sheet
from heroes import hero_sheet
from scenery import courtyard, dusk

ASSETS = Path(__file__).resolve().parent.parent / "assets"

if __name__ == "__main__":
    for name, paint in {"heroes": hero_sheet, "blocks": block_sheet, "courtyard": courtyard, "title": dusk}.items():
        paint().save(ASSETS / f"{name}.png", optimize=True)
