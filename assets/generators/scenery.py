"""Three layers of backdrop for each world after the Belt. Each wraps around, and is far darker than
anything solid. The far one covers the sky."""
import numpy as np

from fields import Field, Random
from png_file import Pixels
from shaping import from_stroke, lines
from stone import BAYER, rgba

WIDTH, HEIGHT = 768, 360
Y, X = np.indices((HEIGHT, WIDTH))


def waves(seed: int, length: float, tall: float = 1e6) -> Field:
    """Noise that wraps around, with a spread of 1. Without `tall` it is the same in every row."""
    kept = np.exp(-(np.fft.fftfreq(WIDTH, 1)[None] * length) ** 2
                  - (np.fft.fftfreq(HEIGHT, 1)[:, None] * tall) ** 2)
    field = np.fft.ifft2(np.fft.fft2(Random(seed).normal(size=(HEIGHT, WIDTH))) * kept).real
    return np.asarray((field - field.mean()) / field.std())


def beside(x: float) -> Field:
    """How far right of that column, the short way round."""
    return np.asarray((X - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def shaded(level: Field, dark: int, light: int, steps: int = 6) -> Field:
    """Colours from `dark` at 0 to `light` at 1, dithered."""
    share = np.floor(np.clip(level, 0, 1) * steps + BAYER[Y % 4, X % 4]) / steps
    return np.asarray(sum(np.round((dark >> shift & 255) * (1 - share)
                                   + (light >> shift & 255) * share).astype(int) << shift
                          for shift in (0, 8, 16)))


def peaks(seed: int, count: int, rows: tuple[float, float], slope: float) -> tuple[Field, Field]:
    """How far below a range of peaks each pixel is, and whether it is on a lit side."""
    random = Random(seed)
    places = (np.arange(count) + random.uniform(0, 0.8, count)) * WIDTH / count
    below = np.array([Y - random.uniform(*rows) - np.abs(beside(at)) * slope for at in places])
    sides = np.array([beside(at) for at in places]) + 4 * waves(seed, 30, 30)
    nearest = np.argmax(below, axis=0)[None]
    return below.max(axis=0) + 1.5 * waves(seed, 14), np.take_along_axis(sides, nearest, 0)[0] < 0


def stars(seed: int, count: int) -> Field:
    return np.asarray(Random(seed).uniform(size=X.shape) < count / X.size)


def opaque(colors: Field) -> Pixels:
    return rgba(colors, X >= 0)


def glacier() -> list[Pixels]:
    hem = 168 + 26 * waves(1, 260) + 5 * waves(2, 60)
    curtain = np.where(Y < hem, np.exp((Y - hem) / 62), np.exp((hem - Y) / 7))
    aurora = curtain * (0.72 + 0.16 * waves(3, 9) + 0.2 * waves(4, 130))
    sky = np.where(aurora > 0.1, shaded(aurora, 0x070B22, 0x0A3C36),
                   shaded(Y / 900, 0x070B22, 0x1A1648))
    below, lit = peaks(5, 9, (190, 250), 0.85)
    mid = shaded(np.where(lit, 0.9, 0.4) - below / 190 + 0.2 * (below < 14), 0x090F28, 0x182C52)
    spikes, bright = peaks(6, 22, (236, 330), 3.6)
    hanging, glint = (part[::-1] for part in peaks(7, 20, (230, 320), 4.4))
    near = np.where(np.where(spikes > 0, bright, glint), 0x102446, 0x0A1630)
    return [opaque(np.where(stars(8, 130), 0x48587A, sky)), rgba(mid, below > 0),
            rgba(near, (spikes > 0) | (hanging > 0))]


def hull(middle: float, row: float, length: float, half: float, tilt: float) -> tuple[Field, Field]:
    """A broken ship: where it is, and how it is lit."""
    u, v = beside(middle), Y - row - beside(middle) * tilt
    decks = 1 + 0.5 * lines(u + length, length * 0.55, length * 0.2) * (v < 0)
    shape = np.abs(v) < half * np.clip((length + u) / (length * 0.6), 0, 1) ** 0.6 * decks
    ribs = (u < length * 0.55) | lines(u, 13, 4) | (np.abs(v) < 3)
    light = 0.5 - v / half * 0.3 - 0.3 * (lines(u, 26) | lines(v, 11))
    return shape & (np.abs(u) < length) & ribs, light + 2 * (lines(u, 7, 2) & (np.abs(v - 3) < 1))


def wreck() -> list[Pixels]:
    out = np.hypot(beside(470), Y - 150)
    haze = np.exp(-np.abs(out - 84) / 46) * 0.9 + 0.13 * waves(11, 150, 50)
    sky = np.where(out < 82, 0x060509, shaded(haze, 0x08080C, 0x402A10, 8))
    sky = np.where((out > 110) & stars(12, 170), 0x585048, sky)
    ships = [hull(150, 130, 130, 20, 0.16), hull(520, 262, 170, 27, -0.1),
             hull(680, 84, 50, 8, -0.3)]
    mid = shaded(sum(where * light for where, light in ships) * np.ones(X.shape), 0x0B0C12,
                 0x262830)
    frame = np.zeros(X.shape, bool)
    for at, lean in [(60, 40), (330, -50), (590, 26)]:
        across = beside(at) - lean * (Y - 180) / 180
        zigzag = np.abs(np.abs(Y % 44 - 22) - 11 - across) < 1.6
        is_broken = np.abs(Y - at % 130 - 130) <= 52
        frame |= (np.abs(across) < 13) & ((np.abs(across) > 10) | zigzag) & ~is_broken
    for at in (190, 460, 720):
        frame |= np.abs(Y - 104 + beside(at) ** 2 / 240) < 1.2
    return [opaque(sky), rgba(mid, sum(where for where, _ in ships) * np.ones(X.shape) > 0),
            rgba(np.full(X.shape, 0x17161C), frame)]


def reef() -> list[Pixels]:
    shafts = np.take_along_axis(waves(21, 46), (X + Y // 3) % WIDTH, 1)
    water = 0.8 - Y / 430 + 0.22 * np.clip(shafts, 0, 2) * (1 - Y / 420)
    random = Random(22)
    mounds = Y - 290 - 14 * waves(23, 120) - 3 * waves(24, 20)
    for at in np.arange(7) * 110 + random.uniform(0, 60, 7):
        top, half = random.uniform(150, 250), random.uniform(22, 40)
        stem = np.minimum(Y - top, half * 0.3 + (Y - top) * 0.06 - np.abs(beside(at)))
        for row in (top, top + 34):
            stem = np.maximum(stem, 8 - np.hypot(beside(at + row % 17 - 8) * 8 / half, Y - row))
        mounds = np.maximum(mounds, stem + waves(25, 10, 10))
    weeds = np.zeros(X.shape, bool)
    for at in random.uniform(0, WIDTH, 26):
        rows = Y if random.uniform() < 0.6 else HEIGHT + 20 - Y
        tip = random.uniform(200, 300)
        sway = beside(at) - 7 * np.sin(rows / 19 + at)
        weeds |= from_stroke(sway, rows, (0, tip), (0, 400))[0] < (2.6 + 1.6 * np.sin(rows / 3.5))
    return [opaque(shaded(water, 0x040A20, 0x06364A, 9)),
            rgba(shaded(0.9 - mounds / 12, 0x08142C, 0x10263E, 2), mounds > 0),
            rgba(np.full(X.shape, 0x04121E), weeds)]


def core() -> list[Pixels]:
    falls = np.clip(waves(31, 60) - 0.6, 0, 1) * (0.8 + 0.25 * waves(32, 5, 70))
    glow = (Y / 400) ** 2 + 0.6 * falls + 0.07 * waves(33, 60, 40)
    waist = 0.9 - ((Y - 190) / 150) ** 2
    columns = waves(34, 70) + 0.12 * waves(35, 16, 26) - waist - 0.1
    rim = np.clip(1 - columns * 4, 0, 1) * (0.3 + Y / 420)
    spikes, _ = peaks(36, 15, (230, 330), 2.8)
    hanging = peaks(37, 17, (200, 320), 3.4)[0][::-1]
    return [opaque(shaded(glow, 0x0E0408, 0x4E1406, 9)),
            rgba(shaded(rim, 0x120609, 0x38120C, 3), columns > 0),
            rgba(np.full(X.shape, 0x080306), (spikes > 0) | (hanging > 0))]


def dawn() -> Pixels:
    """For the ending, and so brighter: the sun comes up over the broken Core."""
    x = X - 320
    above = np.hypot(x, Y - 1240) - 916
    light = np.exp(-above / 58) * np.exp(-(x / 380) ** 2) + 0.05 * waves(41, 160, 24)
    sky = np.where(light > 0.55, shaded((light - 0.55) / 0.45, 0x9A3C50, 0xFFD890, 7),
                   shaded(light / 0.55 + 0.1, 0x0A0A28, 0x9A3C50, 12))
    sky = np.where(stars(42, 260) & (light < 0.25), 0xB0B4E0, sky)
    cracks = np.abs(waves(43, 70, 26)) < 0.06
    return opaque(np.where(above > 0, sky, np.where(cracks, 0xE0541C, 0x12060C)))[:, :640]


def layers() -> dict[str, Pixels]:
    worlds = {"glacier": glacier(), "wreck": wreck(), "reef": reef(), "core": core()}
    return {"ending_sky": dawn()} | {f"{world}_{depth}": layer for world, three in worlds.items()
                                     for depth, layer in zip(["far", "mid", "near"], three)}
