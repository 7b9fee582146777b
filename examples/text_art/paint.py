"""Paints the text examples' assets: ./dev tool python examples/text_art/paint.py"""

from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).parent.parent / "text_assets"
INKS = {"#": "ffffff", "k": "232838", "s": "9aa5bb", "S": "d5dbe8", "c": "6fe3e1", "C": "2f9fb3", "o": "ffa552"}

# Each page of the font: its characters, and their pictures side by side.
PAGES = {
    "ABCDEFGHIJKLM": """
        .##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#
        #..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##
        #### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#
        #..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#
        #..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #..# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####
        ##.# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...#
        #.## #..# ###. #..# ###. .##. ..#.. #..# .#.#. #.#.# ..#.. ..#.. .##.
        #..# #..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #...
        #..# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####
    """,
    "0123456789!.": """
        ### .#. ### ### #.# ### ### ### ### ### # .
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # .
        #.# .#. ### .## ### ### ### ..# ### ### # .
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . .
        ### ### ### ### ..# ### ### ..# ### ### # #
    """,
}
KERNING = ("LT", "LV", "LY")

GEM = """
    ..kkkkk..
    .k#cccCk.
    k#cc#ccCk
    kcccccCCk
    .kccccCk.
    ..kccCk..
    ...kCk...
    ....k....
"""
ROBOT = """
    .......oo.......
    .......kk.......
    ..kkkkkkkkkkkk..
    ..kSSSSSSSSSSk..
    .kkSkkkkkkkkSkk.
    .ksSkcckkcckSsk.
    .ksSkcCkkcCkSsk.
    .kkSkkkkkkkkSkk.
    ..kSSSSSSSSSSk..
    ..kSSkSSSSkSSk..
    ..ksSSkkkkSSsk..
    ..kkkkkkkkkkkk..
    .....kssssk.....
    ..kkkkkkkkkkkk..
    .kSSSSooooSSSSk.
    .kSsSSooooSSsSk.
"""


def save(name: str, text: str) -> None:
    rows = [row.strip() for row in text.strip().splitlines()]
    data = b"".join(bytes.fromhex(INKS[ink] + "ff") if ink in INKS else bytes(4) for row in rows for ink in row)
    Image.frombytes("RGBA", (len(rows[0]), len(rows)), data).save(ASSETS / name, optimize=True)


def main() -> None:
    pages, chars = [], ["char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15"]
    for page, (characters, picture) in enumerate(PAGES.items()):
        save(f"tiny_{page}.png", picture)
        pages.append(f'page id={page} file="tiny_{page}.png"')
        x = 0
        for character, top in zip(characters, picture.split(), strict=False):
            place = f"x={x} y=0 width={len(top)} height=5 xoffset=0 yoffset=1 xadvance={len(top) + 1}"
            chars.append(f"char id={ord(character)} {place} page={page} chnl=15")
            x += len(top) + 1
    kerning = [f"kerning first={ord(pair[0])} second={ord(pair[1])} amount=-1" for pair in KERNING]
    head = ['info face="Tiny" size=8', f"common lineHeight=8 base=6 pages={len(pages)} packed=0"]
    lines = [*head, *pages, f"chars count={len(chars)}", *chars, f"kernings count={len(kerning)}", *kerning]
    (ASSETS / "tiny.fnt").write_text("\n".join(lines) + "\n")
    save("gem.png", GEM)
    save("robot.png", ROBOT)


if __name__ == "__main__":
    main()
