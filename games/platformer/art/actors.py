"""The hero and the enemies, put together from parts. The hero faces right, and the enemies left."""

from pixels import Picture, outlined, pixel_map, sheet, stack

CELL = 32

type Shift = tuple[int, int]

EARS_UP = pixel_map("""
    .ww...ww.
    vwww.vwww
    vwpw.vwpw
    vwpw.vwpw
    vwpw.vwpw
    .vpw.vpw.
    .vww.vww.
""")
EARS_FLICK = pixel_map("""
    .ww........
    vwww..www..
    vwpw.vwwwww
    vwpw.vwp.vw
    vwpw.vwpw..
    .vpw.vpw...
    .vww.vww...
""")
EARS_BACK = pixel_map("""
    ............
    ww...ww.....
    wwww.wwww...
    vwppw.wppw..
    .vwppw.wppw.
    ..vvppw.vpw.
    ....vww.vww.
""")
EARS_FLAT = pixel_map("""
    ..............
    ..............
    ..............
    ....wwwww.....
    .....vvppwww..
    wwwwww..vvpww.
    .vvpppwww.vww.
    ...vvvvww.....
""")
EARS_BEHIND = pixel_map("""
    .ww....ww.
    vwww..vwww
    vwww..vwww
    vwww..vwww
    vwww..vwww
    .vww..vww.
    .vww..vww.
""")
HEAD = pixel_map("""
    ..wwwwwwww..
    .wwwwwwwwww.
    vwwwwkwwwkww
    vwwwwkwwwkww
    vwwwwkwwwkww
    vwwppwwRwwwp
    vvwwwwwwwwww
    .vvvwwwwwwv.
""")
HEAD_HURT = pixel_map("""
    ..wwwwwwww..
    .wwwwwwwwww.
    vwwwkwwwwwkw
    vwwwwkwwwkww
    vwwwkwwwwwkw
    vwwpwwwkkwwp
    vvwwwwwrrwww
    .vvvwwwwwwv.
""")
HEAD_BEHIND = pixel_map("""
    ..wwwwwwww..
    .wwwwwwwwww.
    vwwwwwwwwwww
    vwwwwwwwwwww
    vwwwwwwwwwww
    vwwwwwwwwwwv
    vvwwwwwwwwvv
    .vvvvvvvvvv.
""")
TORSO = pixel_map("""
    ..rRRRRRRRR.
    ...rrRRRRr..
    ...aAAAAyA..
    .wwaAAAAAAA.
    .wvaAAAAAAA.
    ...aaaAAAa..
""")
TORSO_BEHIND = pixel_map("""
    .rRRRRRRRRr.
    ..rrrRRrrr..
    ..aAARRAAa..
    ..aAAwwAAa..
    ..aAwwwvAa..
    ..aaavvaaa..
""")
SCARVES = [pixel_map(text) for text in ("....R ...RR ..RRr ..Rr.", "RR..R .RRRR ..rr.", "..RRR RRRrr Rr...")]
PAW = pixel_map("ww wv")
FOOT = pixel_map("aa.. www. vwww")
FAR_FOOT = pixel_map("aa.. vvv. Vvvv")
KICK = pixel_map(".aa ww. wv. w..")


def hero(ears: Picture, bob: int, near: Shift, far: Shift, paw: Shift, scarf: int = 0, head: Picture = HEAD) -> Picture:
    """`near` and `far` are each foot's reach and lift. A foot that is lifted behind points down."""
    near_foot = KICK if near[0] < -2 and near[1] > 0 else FOOT
    return outlined(
        stack(
            CELL,
            CELL,
            (FAR_FOOT, 15 + far[0], 28 - far[1]),
            (SCARVES[scarf], 7, 22 + bob),
            (TORSO, 9, 22 + bob),
            (near_foot, 14 + near[0], 28 - near[1]),
            (ears, 20 - ears.width if ears in (EARS_BACK, EARS_FLAT) else 11, 7 + bob),
            (head, 10, 14 + bob),
            (PAW, 14 + paw[0], 24 + bob + paw[1]),
        )
    )


def climbing(reach: int) -> Picture:
    foot = pixel_map("aaa www vvv")
    return outlined(
        stack(
            CELL,
            CELL,
            (pixel_map("ww ww wv wv"), 8, 19 - reach),
            (pixel_map("ww ww vw vw"), 22, 19 + reach),
            (foot, 12, 27 + reach // 2),
            (foot, 17, 27 - reach // 2),
            (TORSO_BEHIND, 10, 22),
            (EARS_BEHIND, 11, 7 + abs(reach) // 2),
            (HEAD_BEHIND, 10, 14),
        )
    )


EAGLE = pixel_map("""
    ....wwwww.................
    ...wwwwwww................
    ..wkkwwwwwbbbbbb..........
    .yywkwwwwwBBBBBBbbb.......
    yyyywwwwwvBBBBBBBBbbb..www
    yooowwwwvBBBBBBBBBbbbwwwww
    o...vwvwvbBBBBBBbbbbbvwwww
    .....v.vbbbbbbbbbbbbuvvwww
    ........uubbbbbbbuuu..vvv.
    ...........o..o...........
    ..........yy.yy...........
""")
WING_UP = pixel_map("""
    ........tt..u.
    ......ttBBuuu.
    ....ttBBBbbu..
    ...tBBBBbbuuuu
    ..tBBBBbbbbuu.
    .tBBBBbbbuu...
    .tBBBBbbbbuuu.
    tBBBBbbbbuu...
    tBBBBbbbbbuu..
    tBBBbbbbuu....
    .BBBbbbbu.....
    ..Bbbbu.......
""")
WING_LEVEL = pixel_map("""
    ...ttttttt......
    .ttBBBBBBBttuuuu
    tBBBBBBbbbbbuu..
    tBBBbbbbbbuuuuu.
    .bbbbbuuuuu.....
""")
WING_DOWN = pixel_map("""
    .ttttttb....
    tBBBBBbbu...
    tBBBBBbbuu..
    tBBBBbbbbu..
    .tBBBbbbuuu.
    .tBBBbbbbu..
    ..tBBbbbuuu.
    ...tBbbuu...
    ....tbbuuu..
    ......buu...
""")


def eagle(wing: Picture, wing_top: int, bob: int) -> Picture:
    return outlined(stack(CELL, CELL, (EAGLE, 3, 15 + bob), (wing, 13, wing_top + bob)))


FROG = pixel_map("""
    ..yyy..yyy..........
    .ywwwyywwwo.........
    .ykkwyykkwo.........
    .ykkwyykkwoooo......
    yyyyyyyyyoooRRoo....
    yyoooooooooooRoooo..
    oooooooooooooooRRoo.
    rkkkkkkkkooRooooooR.
    .TTTTTTTooooooyyyooR
    .TTTTTTTToooRyoooooR
    ..TTTTTTtooRyooooooR
    ..ottTTttooRooooooRR
    ..oo.ttttoo.RRRRRRR.
    .yyo...yyyo.yyyoooR.
""")
THROAT = pixel_map(".TTTTTT.. TwwTTTTT. TwTTTTTTT TTTTTTTTt .TTTTTtt. ..tttt...")
FROG_LEAPING = pixel_map("""
    ..yyy..yyy..........
    .ywwwyywwwo.........
    .ykkwyykkwo.........
    .ykkwyykkwooo.......
    yyyyyyyyyoooRo......
    yyooooooooooRRo.....
    ooooooooooooooo.....
    rkkkkkkkkooRoooo....
    .TTTTTTToooooRRo....
    ..TTTTTTTooooooR....
    .oo.TTTTooRooyooR...
    yy..tTTyyoRoyoooR...
    ......ttttRoooooR...
    ..........RRoooRR...
    ..........RR.RooR...
    ...........RR..ooo..
    ...........RR...ooo.
    ............R....yyy
""")


def frog(*parts: tuple[Picture, int, int]) -> Picture:
    return outlined(stack(CELL, CELL, *parts))


OPOSSUM = pixel_map("""
    ............V.V.V.......
    ....xx..xx.VvVvVvVV.....
    ....xpxxpxVvvvvvvvVV....
    ....wwwwxVVvVVvVVvVVV...
    ...wkwwwwVVVVVVVVVVVVx..
    ..wwkkwwwvVVVVVVVVVVVx..
    pwwwwRwwwvVVVVxVVVxVVx..
    pwwwwwwwvVVVxVVVxVVVxx..
    .vkwkwkvvVxxxxxxxxxxxx..
    ...vvvvv.xxxxxxxxxxxx...
""")
TAILS = [
    pixel_map(".ppp. p...p p...p ....p ....p ...pp ppp.."),
    pixel_map("..... ..pp. .p..p ....p ....p ..ppp pp..."),
]


def opossum(stride: int, bob: int) -> Picture:
    near, far = pixel_map(".xx .xx .xx ppp"), pixel_map(".dd .dd .dd rrr")
    legs = [(far, 12 - stride, 27), (far, 20 + stride, 27), (near, 12 + stride, 27), (near, 20 - stride, 27)]
    return outlined(stack(CELL, CELL, *legs, (TAILS[bob], 26, 19), (OPOSSUM, 4, 18 + bob)))


def actors() -> Picture:
    """The rows and columns here are those that actors.tsx names in its `animation` properties."""
    stand = ((-1, 0), (2, 0))
    return sheet(
        CELL,
        [
            [
                hero(EARS_UP, 0, *stand, (0, 1)),
                hero(EARS_UP, 1, *stand, (0, 0)),
                hero(EARS_FLICK, 1, *stand, (0, 0)),
            ],
            [
                hero(EARS_BACK, 0, (4, 1), (-4, 1), (-2, 0), 1),
                hero(EARS_BACK, 1, (2, 0), (-2, 1), (-1, 1), 2),
                hero(EARS_FLAT, 0, (-1, 0), (1, 2), (1, 1), 2),
                hero(EARS_BACK, -1, (-4, 2), (4, 2), (4, 0), 1),
                hero(EARS_BACK, 1, (-3, 1), (2, 0), (2, 1), 2),
                hero(EARS_FLAT, 0, (1, 2), (-2, 0), (0, 1), 2),
            ],
            [climbing(reach) for reach in (2, 0, -2, 0)],
            [
                hero(EARS_FLAT, -1, (-3, 1), (3, 3), (6, -1), 0),
                hero(EARS_UP, -1, (3, 2), (-3, 1), (-5, -3), 1),
                hero(EARS_FLICK, 0, (4, 2), (4, 4), (-6, -4), 1, HEAD_HURT),
                hero(EARS_BACK, 0, (4, 3), (4, 1), (-6, -5), 2, HEAD_HURT),
            ],
            [eagle(WING_UP, 7, 1), eagle(WING_LEVEL, 15, 0), eagle(WING_DOWN, 19, -1), eagle(WING_LEVEL, 17, 0)],
            [
                frog((FROG, 6, 17)),
                frog((FROG, 6, 17), (THROAT, 5, 25)),
                frog((FROG_LEAPING, 6, 13)),
                frog((FROG, 6, 15), (pixel_map("oo....oo.....oo yy....yy.....yy"), 7, 29)),
            ],
            [opossum(stride, bob) for stride, bob in ((2, 1), (0, 0), (-2, 1), (0, 0))],
        ],
    )
