"""Makes the game's sounds and music: ./dev tool python -m games.platformer.art.sounds"""

from pathlib import Path

from tools.synth import REED, SQUARE, Instrument, Samples, echoed, noise, save, song, together, tone, triangle

BELL = Instrument(SQUARE, decay=11)
HORN = Instrument(REED, decay=2.5, vibrato=0.007)
BASS = Instrument(triangle, decay=2)


def title() -> Samples:
    return song(
        tempo=104,
        lead=Instrument(SQUARE, decay=2.2, vibrato=0.007),
        melody="""
            A4 -  C5 -  F5 -  -  G5 | E5 -  -  C5 A4 -  -  -  | Bb4 - D5 -  F5 -  G5 F5 | E5 -  -  D5 C5 -  -  .
            D5 -  F5 -  A5 -  -  G5 | F5 -  -  D5 Bb4 - C5 D5 | C5 -  A4 C5 F5 -  A5 -  | G5 -  -  -  -  -  F5 E5
            D5 -  -  F5 Bb5 - A5 G5 | A5 -  -  F5 C5 -  -  -  | Bb4 - D5 G5 -  F5 D5 Bb4 | C5 - -  -  G4 -  -  .
        """,
        chords="F Am Bb C  Dm Bb F C  Bb F Gm C",
        bass="0023",
        harmony="01232121",
        beat="k.h.s.h." * 3 + "k.hks.hh",
    )


def level() -> Samples:
    return song(
        tempo=144,
        lead=HORN,
        melody="""
            E5 -  G5 E5 C5 -  D5 E5 | D5 -  .  B4 G4 -  B4 D5 | C5 -  E5 C5 A4 -  B4 C5 | A4 -  .  C5 F5 -  E5 D5
            E5 -  G5 E5 C6 -  B5 A5 | G5 -  .  D5 B4 -  D5 G5 | A5 -  G5 F5 C5 -  F5 E5 | D5 -  -  -  .  G4 A4 B4
            C5 -  F5 -  A5 -  -  G5 | B4 -  D5 -  G5 -  -  F5 | E5 G5 B5 -  G5 E5 -  D5 | C5 E5 A5 -  -  -  G5 E5
            F5 -  A5 F5 D5 -  E5 F5 | G5 -  B5 G5 D5 -  F5 D5 | E5 -  G5 -  C6 -  -  .  | B5 A5 G5 F5 D5 -  B4 D5
        """,
        chords="C G Am F  C G F G  F G Em Am  Dm G C G",
        bass="0.300.23",
        harmony="..12..13..12.321",
        beat="k.h.s.h.k.k.s.h." * 3 + "k.h.s.h.k.s.s.ss",
    )


def main() -> None:
    die = together((HORN.play("A4 F4 D4 . B3 - Bb3 - A3 - - -", 0.085), 1), (noise(0.3, 12, 0.2), 0.8))
    win = together(
        (echoed(HORN.play("G4 C5 E5 G5 - E5 F5 A5 - B5 C6 - - - - -", 0.1), 0.15), 1),
        (HORN.play("E4 G4 C5 E5 - C5 C5 F5 - D5 E5 - - - - -", 0.1), 0.5),
        (BASS.play("C3 - - - - - F3 - G3 - C3 - - - - -", 0.1), 1.1),
    )
    save(
        Path(__file__).parent.parent / "assets" / "sounds",
        {
            "jump": (tone(REED, 240, 660, 0.16, 9), 0.35),
            "stomp": (together((tone(triangle, 420, 70, 0.16, 10), 1), (noise(0.08, 40, 0.3), 0.6)), 0.55),
            "gem": (echoed(BELL.play("G5 D6 G6 - - -", 0.045), 0.09), 0.28),
            "fruit": (echoed(BASS.play("C5 G5 E5 A5 C6 -", 0.05), 0.1), 0.4),
            "hurt": (together((tone(REED, 480, 130, 0.26, 7), 1), (noise(0.18, 16, 0.45), 0.9)), 0.5),
            "die": (die, 0.5),
            "win": (win, 0.55),
            "menu_move": (BASS.play("A5", 0.045), 0.2),
            "menu_click": (BELL.play("F5 C6 -", 0.045), 0.22),
            "title": (title(), 0.4),
            "level": (level(), 0.4),
        },
    )


if __name__ == "__main__":
    main()
