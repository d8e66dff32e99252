"""The three stages that Your pictures starts with: a drawing, some stickers and a painted map."""
from pathlib import Path
from typing import Sequence

import numpy as np

from easel import (HEIGHT, MIDDLE, Easel, Outline, corners, lump, rod, slab, turned, union,
                   weathered)
from fields import Field, noise, tidy
from png_file import encode_indexed_png
from shaping import Point, depth, folded

INK, WHITE = 0x584878, 0xFFF8EC


class Sheet:
    """A plain picture in the making. It is clear where its colour is 0."""

    def __init__(self, width: int) -> None:
        self.colors = np.zeros((HEIGHT, width), int)
        self.y, self.x = np.indices(self.colors.shape)

    def fill(self, color: int, at: Point, outline: Outline, within: bool = False) -> None:
        """With `within`, only what is solid already is covered."""
        near = np.s_[:, max(int(at[0]) - Easel.REACH, 0):int(at[0]) + Easel.REACH]
        inside = tidy(outline(self.x[near] - at[0], self.y[near] - at[1]))
        self.colors[near][inside & (self.colors[near] > 0) if within else inside] = color

    def file(self, light: Field) -> bytes:
        """`light` makes each pixel paler or darker, in a few steps."""
        channels = np.dstack([self.colors >> 16, self.colors >> 8, self.colors]) & 255
        steps = np.clip(np.round(light), -1, 1)[..., None]
        lit = np.where(steps > 0, channels + (255 - channels) * 0.3, channels * (1 + steps * 0.2))
        pixels = np.dstack([lit, np.full(self.colors.shape, 255)]) * (self.colors > 0)[..., None]
        return encode_indexed_png(pixels.astype(np.uint8))


def oval(radii: Point, at: Point = (0, 0), degrees: float = 0) -> Outline:
    return lambda x, y: lump(radii, degrees, 0, 0)(x - at[0], y - at[1])


def disc(radius: float, at: Point = (0, 0)) -> Outline:
    return oval((radius, radius), at)


def line(points: Sequence[Point], radius: float) -> Outline:
    return union(*[rod(end, (radius, radius), start) for start, end in zip(points, points[1:])])


def posed(outline: Outline, size: float, degrees: float = 0) -> Outline:
    return lambda x, y: outline(*turned(x / size, y / size, degrees))


def without(outline: Outline, hole: Outline) -> Outline:
    return lambda x, y: np.asarray(outline(x, y) & ~hole(x, y))


def wavy(start: Point, length: float, sway: float, radius: float) -> Outline:
    """It runs down, or up if its length is negative."""
    return line([(start[0] + sway * np.sin(step * 0.9 + start[0]) * min(step, 1),
                  start[1] + length * step / 10) for step in range(11)], radius)


# A figure's parts, from the back. Those after the first only colour it, unless they say True.
Figure = list[tuple[int, Outline, bool]]


def place(sheet: Sheet, figure: Figure, at: Point, size: float = 1, degrees: float = 0,
          shake: float = 0) -> None:
    for color, outline, is_solid in figure:
        shaken = weathered(posed(outline, size, degrees), int(at[0]), shake)
        sheet.fill(color, at, shaken, within=not is_solid)


def eye(at: Point, radius: float) -> Figure:
    return [(WHITE, disc(radius, at), False),
            (INK, disc(radius / 2 + 0.3, (at[0] - 1, at[1])), False)]


def fish(body: int, fins: int) -> Figure:
    stripes = union(*[line([(x, -30), (x + 5, 0), (x, 30)], 3) for x in (-4, 12)])
    return [(fins, corners([(22, 0), (58, -24), (51, 0), (58, 24)]), True),
            (fins, corners([(-14, -18), (10, -36), (18, -14)]), True),
            (body, oval((38, 23)), True),
            (WHITE, lambda x, y: stripes(x, y) & oval((38, 23))(x, y), False),
            *eye((-21, -6), 6), (INK, line([(-35, 7), (-28, 11), (-22, 8)], 1.3), False)]


def jellyfish(color: int) -> Figure:
    return [(0xF8C8F0, union(*[wavy((x, 0), 62, 4, 2) for x in (-21, -7, 7, 21)]), True),
            (color, without(disc(32), lambda x, y: np.asarray(y >= 5 + 3 * np.cos(x / 2.4))), True),
            *eye((-11, -14), 5), *eye((11, -14), 5),
            (INK, line([(-6, -5), (0, -2), (6, -5)], 1.3), False)]


def starfish() -> Figure:
    return [(0xFFC840, lambda x, y: rod((0, 34), (13, 4))(*folded(x, y, 5)), True),
            (0xF08030, lambda x, y: disc(2.5, (0, 21))(*folded(x, y, 5)), False),
            *eye((-6, -2), 4), *eye((6, -2), 4)]


def whale() -> Figure:
    body = union(oval((104, 62)), rod((140, -14), (42, 13), (56, 12)),
                 oval((32, 12), (160, -40), -62), oval((30, 12), (168, -10), 12))
    spout = [line([(-34, -60), (-34, -84), (-34 + 12 * way, -100), (-34 + 28 * way, -92)], 2.2)
             for way in (-1, 1)]
    return [(0xA0E8FF, union(*spout), True), (0x5890F0, body, True),
            (0xC8E4FF, oval((110, 34), (-16, 56)), False),
            (0x4070D0, oval((28, 12), (16, 30), 38), False), *eye((-58, -12), 9),
            (INK, line([(-101, 12), (-78, 22), (-52, 20), (-42, 12)], 1.8), False)]


def crayon_sea() -> bytes:
    sheet = Sheet(2700)
    x, y = sheet.x, sheet.y
    drawn_back = np.clip(120 - np.minimum(x, x.max() - x), 0, None) ** 2 / 400
    sheet.colors[y + drawn_back < 20 - 13 * np.abs(np.sin(x / 26))] = 0x50B8F8
    sheet.colors[y - drawn_back > 304 + 8 * np.sin(x / 90) + 4 * np.sin(x / 37)] = 0xF0D080
    for foot, height in [(240, 90), (272, 130), (720, 110), (750, 70), (1130, 150), (1160, 100),
                         (1850, 80), (1880, 120), (2330, 140), (2362, 90)]:
        sheet.fill(0x58D068, (foot, 312), wavy((0, 0), -height, 8, 3.5))
    orange, red, lime = fish(0xFF9030, 0xFFD040), fish(0xF85868, 0xFFA0A8), fish(0x90E050, 0x38B888)
    for figure, at, size, degrees in [
            (orange, (90, 116), 1.2, -6), (red, (430, 92), 0.9, 8), (lime, (520, 222), 1, -10),
            (jellyfish(0xE878E0), (800, 84), 1.15, 8), (starfish(), (940, 236), 1.1, 14),
            (lime, (1040, 96), 0.8, 0), (whale(), (1450, 160), 1, 0),
            (jellyfish(0xA888FF), (1900, 70), 0.9, -10), (orange, (2040, 210), 0.7, 6),
            (orange, (2130, 140), 0.7, -8), (orange, (2210, 226), 0.7, 0),
            (starfish(), (2290, 76), 0.9, -20), (red, (2560, 164), 1.6, -4)]:
        place(sheet, figure, at, size, degrees, shake=1.6)
    for at, radius in [((350, 60), 9), ((640, 150), 12), ((662, 112), 8), ((1230, 76), 11),
                       ((1740, 240), 12), ((1764, 204), 8), ((2440, 100), 12)]:
        sheet.fill(0xA0E8FF, at, without(disc(radius), disc(radius - 3)))
    along, across = turned(x, y, -55)
    return sheet.file(1.1 * noise(7, along / 9, across, 1.7))


def citrus(peel: int, flesh: int) -> Figure:
    def segment(x: Field, y: Field) -> Field:
        across, along = folded(x, y, 9)
        return np.asarray((np.abs(across) < along * 0.364 - 1.2) & (np.hypot(x, y) < 33))
    return [(peel, disc(42), True), (WHITE, disc(36), False), (flesh, segment, False)]


def melon() -> Figure:
    places = [(44, way) for way in range(-66, 67, 22)] + [(24, way) for way in (-50, 0, 50)]
    seeds = union(*[posed(oval((2.4, 4.4), (0, far)), 1, way) for far, way in places])
    return [(0x38B058, lambda x, y: disc(74)(x, y) & (y > 0), True), (0xE0F8B8, disc(66), False),
            (0xFF5868, disc(60), False), (INK, seeds, False)]


def cherries() -> Figure:
    return [(0x70C850, line([(-22, 6), (-10, -28), (8, -46), (14, -20), (24, 12)], 3), True),
            (0x48B058, oval((19, 8), (24, -48), -12), True),
            (0xF03858, union(disc(21, (-24, 20)), disc(21, (24, 27))), True),
            (WHITE, union(disc(4, (-32, 12)), disc(4, (16, 19))), False)]


def banana() -> Figure:
    curve = without(disc(78, (0, -50)), disc(92, (0, -93)))
    return [(0xFFE050, curve, True), (0xF0B030, without(curve, disc(79, (0, -59))), False),
            (0xA87848, rod((78, -46), (6, 5), (70, -32)), True)]


def strawberry() -> Figure:
    def pips(x: Field, y: Field) -> Field:
        return np.asarray(np.hypot((x + y // 12 * 7) % 14 - 7, (y % 12 - 6) / 1.5) < 1.8)
    leaves = union(*[rod((side, -20 - lift), (7, 2), (0, -30))
                     for side, lift in [(-28, 2), (-12, -8), (12, -8), (28, 2), (2, 28)]])
    return [(0xFF4858, union(oval((35, 25), (0, -6)), rod((0, 28), (30, 12))), True),
            (0xFFE890, lambda x, y: pips(x, y) & (np.abs(x) < 36) & (np.abs(y) < 42), False),
            (0x50C860, leaves, True)]


def grapes() -> Figure:
    berries = [(20 * (n - (count - 1) / 2), 17 * row - 26)
               for row, count in enumerate([3, 4, 3, 2, 1]) for n in range(count)]
    return [(0x70C850, rod((6, -54), (5, 3), (0, -30)), True),
            *[part for x, y in berries for part in [(0x7848C0, disc(13.5, (x, y)), True),
                                                    (0xA878F0, disc(10, (x - 1, y - 1)), False),
                                                    (0xE8D8FF, disc(2.5, (x - 4, y - 5)), False)]]]


def fruit_salad() -> bytes:
    sheet = Sheet(2600)
    orange, lemon = citrus(0xFF8820, 0xFFB040), citrus(0xF8D020, 0xFFF080)
    lime = citrus(0x58B838, 0xB0E860)
    for figure, at, size, degrees in [
            (orange, (70, 163), 1.3, 0), (strawberry(), (290, 66), 1.1, -18),
            (cherries(), (340, 256), 1.1, 6), (melon(), (590, 130), 1.25, -24),
            (lime, (790, 270), 1, 10), (grapes(), (850, 76), 1.1, 20),
            (banana(), (1070, 200), 1.2, -50), (lemon, (1290, 58), 1.2, 0),
            (orange, (1290, 163), 1.1, 20), (lime, (1290, 268), 1.2, 0),
            (strawberry(), (1540, 200), 1.4, 16), (cherries(), (1680, 70), 1, -14),
            (banana(), (1840, 270), 1.1, 8), (grapes(), (1990, 130), 1.3, -16),
            (lemon, (2160, 264), 0.9, 0), (strawberry(), (2200, 54), 0.9, 30),
            (melon(), (2440, 163), 2, -90)]:
        place(sheet, figure, at, size, degrees)
    return sheet.file(np.where(depth(sheet.colors > 0, 3) < 3, 1, 0))


def ice_mine() -> bytes:
    easel = Easel(3000)
    easel.tunnel([(180, MIDDLE, 360), (480, 170, 250), (820, 130, 190), (1150, 190, 210),
                  (1500, MIDDLE, 290), (1900, 140, 200), (2250, 190, 200), (2600, MIDDLE, 280),
                  (2960, MIDDLE, 360)], 6)
    for x, y, way in [(700, 40, 1), (770, 30, 1), (1010, 290, -1), (1830, 36, 1), (2180, 300, -1)]:
        easel.add("ice", (x, y), weathered(rod((4, way * 92), (22, 3)), x))
    easel.rock((520, 170), (44, 38))
    easel.rock((1180, 190), (40, 46), name="ice")
    easel.add("rotor", (1500, MIDDLE), union(slab(150, 12, 3), disc(15)))
    easel.rock((2020, 160), (44, 24), 30, "tumbler")
    for x, height in [(2330, 90), (2385, 60)]:
        twig = rod((-22, -height * 0.8), (8, 5), (0, -24))
        easel.add("coral", (x, 292), weathered(union(rod((0, -height), (12, 6)), twig), x))
    easel.rock((2640, MIDDLE), (62, 84))
    easel.mark("gem", (520, 170), (740, 180), (860, 140), (980, 130), (1180, 190), (1500, 56),
               (1500, 270), (1760, 190), (2020, 160), (2250, 150), (2640, 133), (2640, 193))
    easel.mark("repair", (1680, MIDDLE))
    return easel.file()


def write(folder: Path) -> None:
    for draw in [crayon_sea, fruit_salad, ice_mine]:
        (folder / f"{draw.__name__.replace('_', '-')}.png").write_bytes(draw())
