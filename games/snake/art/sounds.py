"""Makes the game's sounds and music: ./dev tool python -m games.snake.art.sounds"""

from pathlib import Path

from tools.synth import REED, SQUARE, THIN, Instrument, Samples, echoed, noise, save, song, together, triangle

FIFE = Instrument(SQUARE, decay=3.5, vibrato=0.006)
LUTE = Instrument(THIN, decay=10)
BUGLE = Instrument(REED, decay=2, vibrato=0.008)
DRONE = Instrument(triangle, decay=1.5)


def march() -> Samples:
    return song(
        tempo=126,
        lead=FIFE,
        melody="""
            D5 -  A4 D5 F5 -  E5 D5 | E5 -  C5 -  G4 -  C5 E5 | D5 -  Bb4 D5 F5 - G5 F5 | E5 -  C#5 - A4 -  -  .
            D5 -  A4 D5 F5 -  G5 A5 | G5 -  E5 -  C5 -  E5 G5 | E5 -  A5 G5 E5 -  C#5 E5 | D5 - -  -  .  A4 D5 E5
            F5 -  -  A5 C6 -  A5 F5 | G5 -  -  E5 C5 -  -  .  | D5 -  G5 A5 Bb5 - A5 G5 | A5 -  F5 -  D5 -  -  .
            Bb4 D5 F5 - Bb5 - A5 F5 | G5 -  D5 -  Bb4 - D5 G5 | A5 -  E5 -  C#5 - E5 -  | A4 -  -  .  A4 B4 C#5 -
        """,
        chords="Dm C Bb A  Dm C A Dm  F C Gm Dm  Bb Gm A A",
        bass="0.2.0.23",
        harmony=".12..12..12..321",
        beat="k.h.s.hhk.h.s.h." * 3 + "k.h.s.hhk.sss.ss",
    )


def main() -> None:
    fail = together(
        (BUGLE.play("A4 - G4 F4 E4 - D4 - - -", 0.09), 1),
        (DRONE.play("A2 - - - - - D3 - - -", 0.09), 1),
        (noise(0.25, 14, 0.15), 1.2),
    )
    win = together(
        (echoed(BUGLE.play("A4 A4 A4 D5 - - A4 D5 F#5 A5 - - - - - -", 0.11), 0.16), 1),
        (BUGLE.play("F#4 F#4 F#4 A4 - - F#4 A4 D5 F#5 - - - - - -", 0.11), 0.5),
        (DRONE.play("A2 - - D3 - - A2 - - D3 - - - - - -", 0.11), 1.1),
    )
    save(
        Path(__file__).parent.parent / "assets" / "sounds",
        {
            "eat": (together((LUTE.play("D5 A5 - -", 0.04), 1), (noise(0.04, 60, 0.5), 0.5)), 0.45),
            "power_up": (echoed(LUTE.play("D5 F5 A5 D6 A5 D6 F6 - -", 0.04), 0.1), 0.45),
            "fail": (fail, 0.55),
            "win": (win, 0.55),
            "menu_move": (LUTE.play("A4", 0.05), 0.2),
            "menu_click": (LUTE.play("A4 D5 - -", 0.04), 0.3),
            "march": (march(), 0.38),
        },
    )


if __name__ == "__main__":
    main()
