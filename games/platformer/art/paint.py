"""Paints the game's pictures into its assets: ./dev tool python games/platformer/art/paint.py"""

from pathlib import Path

import actors
import cavern
import items
import portraits
import scenery
import summit
import terrain

ASSETS = Path(__file__).parent.parent / "assets"


def main() -> None:
    tiles = terrain.tiles()
    tilesets = {"terrain": tiles, "cavern": cavern.tiles(tiles), "summit": summit.tiles(tiles)}
    pictures = {
        "actors": actors.actors(),
        "items": items.items(),
        "puff": items.puffs(),
        "portraits": portraits.portraits(),
        **{name: terrain.terrain_sheet(members) for name, members in tilesets.items()},
        "props/tree": scenery.tree(),
        "props/pine": scenery.pine(),
        "props/bush": scenery.bush(),
        "props/rock": scenery.rock(),
        "props/crate": scenery.crate(),
        "props/signpost": scenery.signpost(),
        "props/home": scenery.home(),
        "backdrops/sky": scenery.sky(),
        "backdrops/clouds": scenery.clouds(),
        "backdrops/mountains": scenery.mountains(),
        "backdrops/far_woods": scenery.woods(140, "Hh", 1, 10, 30),
        "backdrops/near_woods": scenery.woods(220, "jH", 4, 32, 65),
        **cavern.pictures(),
        **summit.pictures(),
    }
    for name, picture in pictures.items():
        file = ASSETS / f"{name}.png"
        file.parent.mkdir(exist_ok=True)
        picture.save(file, optimize=True)
    for name, members in tilesets.items():
        (ASSETS / f"{name}.tsx").write_bytes(terrain.tileset(name, members))


if __name__ == "__main__":
    main()
