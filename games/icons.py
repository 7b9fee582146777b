"""Makes each game's icon from the first frame of its hero: ./dev tool python -m games.icons"""

from pathlib import Path

from PIL import Image, ImageDraw

GAMES = Path(__file__).parent
SIDE = 128


def icon(sheet: Path, cell: tuple[int, int], plate: str) -> Image.Image:
    frame = Image.open(sheet).crop((0, 0, *cell))
    hero = frame.crop(frame.getbbox())
    scale = (SIDE - 8) // max(hero.size)
    hero = hero.resize((hero.width * scale, hero.height * scale), Image.Resampling.NEAREST)
    large = Image.new("RGBA", (4 * SIDE, 4 * SIDE))
    ImageDraw.Draw(large).rounded_rectangle([0, 0, 4 * SIDE - 1, 4 * SIDE - 1], 104, plate)
    image = large.reduce(4)
    image.alpha_composite(hero, ((SIDE - hero.width) // 2, (SIDE - hero.height) // 2))
    return image


def main() -> None:
    icon(GAMES / "platformer/assets/actors.png", (32, 32), "#5fb4e8").save(GAMES / "platformer/icon.png")
    icon(GAMES / "snake/assets/heroes.png", (16, 20), "#e8b850").save(GAMES / "snake/icon.png")


if __name__ == "__main__":
    main()
