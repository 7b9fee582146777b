"""A small chiptune synthesiser, which both games' sounds are made with."""

import math
import random
import struct
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

RATE = 32_000
CYCLE = 1024  # samples in the table of one cycle

Samples = list[float]
# The strength of each harmonic. Summing only those that the rate can carry keeps high notes clean.
Timbre = Callable[[int], float]


def pulse(width: float) -> Timbre:
    return lambda harmonic: math.sin(math.pi * harmonic * width) / harmonic


def triangle(harmonic: int) -> float:
    return harmonic % 2 / harmonic**2


SQUARE = pulse(0.5)
REED = pulse(0.25)
THIN = pulse(0.125)


@cache
def cycle(timbre: Timbre, harmonics: int) -> Samples:
    strengths = [(n, timbre(n) * math.cos(n / (harmonics + 1) * math.pi / 2)) for n in range(1, harmonics + 1)]
    table = [sum(s * math.cos(math.tau * n * i / CYCLE) for n, s in strengths) for i in range(CYCLE)]
    return scaled(table, 1)


def scaled(samples: Samples, peak: float) -> Samples:
    factor = peak / max(map(abs, samples))
    return [sample * factor for sample in samples]


def shaped(samples: Samples, decay: float) -> Samples:
    """Dies away by `decay` a second, and starts and ends at zero so that it cannot click."""
    attack, release, last = 0.002 * RATE, 0.015 * RATE, len(samples) - 1
    return [s * min(1, i / attack, (last - i) / release) * math.exp(-decay * i / RATE) for i, s in enumerate(samples)]


@cache
def tone(timbre: Timbre, start: float, end: float, seconds: float, decay: float, vibrato: float = 0) -> Samples:
    """Slides from one frequency to another. The vibrato sets in as the note is held."""
    table = cycle(timbre, min(24, int(0.4 * RATE / max(start, end))))
    samples = []
    phase = 0.0
    for i in range(round(seconds * RATE)):
        time = i / RATE
        wobble = 1 + vibrato * min(1, time * 3) ** 2 * math.sin(math.tau * 5.5 * time)
        phase += start * (end / start) ** (time / seconds) * wobble * CYCLE / RATE
        index = int(phase)
        low, high = table[index % CYCLE], table[(index + 1) % CYCLE]
        samples.append(low + (high - low) * (phase - index))
    return shaped(samples, decay)


def noise(seconds: float, decay: float, brightness: float) -> Samples:
    """From a rumble, with a brightness near 0, to a hiss at 1."""
    dice = random.Random(1)
    samples = []
    smooth = smoother = 0.0
    for _ in range(round(seconds * RATE)):
        smooth += (dice.uniform(-1, 1) - smooth) * brightness
        smoother += (smooth - smoother) * brightness / 2
        samples.append(smooth - smoother)
    return shaped(scaled(samples, 1), decay)


def key(note: str) -> int:
    """The MIDI number of a note such as C4, F#5 or Bb2."""
    return "C D EF G A B".index(note[0]) + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)


def add(into: Samples, samples: Samples, at: float = 0, volume: float = 1) -> None:
    start = round(at * RATE)
    into += [0.0] * (start + len(samples) - len(into))
    for i, sample in enumerate(samples, start):
        into[i] += sample * volume


def together(*parts: tuple[Samples, float]) -> Samples:
    """Sums parts, each at its volume."""
    total: Samples = []
    for samples, volume in parts:
        add(total, samples, volume=volume)
    return total


def echoed(samples: Samples, delay: float) -> Samples:
    total = list(samples)
    add(total, samples, delay, 0.25)
    add(total, samples, 2 * delay, 0.07)
    return total


@dataclass(frozen=True)
class Instrument:
    timbre: Timbre
    decay: float
    vibrato: float = 0

    def play_keys(self, keys: list[int | None], step: float, held: list[int] | None = None) -> Samples:
        """One key or rest after another, each held for so many steps."""
        total: Samples = []
        time = 0.0
        for number, steps in zip(keys, held or [1] * len(keys), strict=True):
            if number is not None:
                hertz = 440 * 2 ** ((number - 69) / 12)
                add(total, tone(self.timbre, hertz, hertz, steps * step, self.decay, self.vibrato), time)
            time += steps * step
        return total

    def play(self, score: str, step: float) -> Samples:
        """Each word of the score is a step: a note, "." for a rest, or "-" to hold on. "|" is for the eye."""
        keys: list[int | None] = []
        held: list[int] = []
        for word in score.replace("|", " ").split():
            if word == "-":
                held[-1] += 1
            else:
                keys.append(None if word == "." else key(word))
                held.append(1)
        return self.play_keys(keys, step, held)


def figure(chords: str, pattern: str, lowest: str) -> list[int | None]:
    """The pattern over each chord, such as Am or Bb, in turn: 0 is the root, 1 the third, 2 the fifth, 3 the octave."""
    keys: list[int | None] = []
    for chord in chords.split():
        root = key(lowest) + (key(chord.removesuffix("m") + "0") - key(lowest)) % 12
        intervals = (0, 3 if chord.endswith("m") else 4, 7, 12)
        keys += [None if step == "." else root + intervals[int(step)] for step in pattern]
    return keys


def drums(pattern: str, step: float) -> Samples:
    """k is the kick, s the snare and h the hi-hat."""
    kit = {
        "k": tone(triangle, 150, 42, 0.13, 14),
        "s": together((noise(0.14, 24, 0.6), 0.8), (tone(triangle, 220, 150, 0.07, 30), 0.4)),
        "h": scaled(noise(0.04, 70, 1), 0.25),
        ".": [],
    }
    total: Samples = []
    for i, hit in enumerate(pattern):
        add(total, kit[hit], i * step)
    return total


def song(tempo: int, lead: Instrument, melody: str, chords: str, bass: str, harmony: str, beat: str) -> Samples:
    """A loop with a chord to each bar. The melody is in quavers; each pattern fills a bar, and the beat four bars."""
    bar = 240 / tempo
    bars = len(chords.split())
    whole = together(
        (echoed(lead.play(melody, bar / 8), 3 * bar / 16), 0.5),
        (Instrument(triangle, 3).play_keys(figure(chords, bass, "E2"), bar / len(bass)), 0.65),
        (Instrument(THIN, 12).play_keys(figure(chords, harmony, "G3"), bar / len(harmony)), 0.33),
        (drums(beat * (bars // 4), 4 * bar / len(beat)), 0.55),
    )
    # What rings on past the end is heard at the start, so the loop has no seam.
    length = round(bars * bar * RATE)
    loop = [0.0] * length
    add(loop, whole[:length])
    add(loop, whole[length:])
    return loop


def save(folder: Path, sounds: dict[str, tuple[Samples, float]]) -> None:
    """Writes each as NAME.ogg, at its peak level."""
    folder.mkdir(exist_ok=True)
    # Through an AU file of floats, because the converter would bring whole numbers up to full scale.
    header = struct.pack(">4s5I", b".snd", 24, 0xFFFFFFFF, 6, RATE, 1)
    with tempfile.TemporaryDirectory() as scratch:
        raw = Path(scratch) / "raw.au"
        for name, (samples, peak) in sounds.items():
            raw.write_bytes(header + struct.pack(f">{len(samples)}f", *scaled(samples, peak)))
            subprocess.run(["sndfile-convert", "-vorbis", raw, folder / f"{name}.ogg"], check=True)
