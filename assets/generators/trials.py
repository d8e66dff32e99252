"""The maps of the trials. The text that lies beside each is not generated."""
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

import lessons
from easel import (HEIGHT, MIDDLE, Easel, Outline, corners, lump, rod, slab, turned, union,
                   weathered)
from fields import Field
from shaping import Point, folded


def thread() -> Easel:
    easel = Easel(2300)
    easel.tunnel([(200, MIDDLE, 360), (480, 190, 130), (700, 90, 90), (940, 230, 76),
                  (1160, 120, 64), (1330, 180, 54), (1500, 110, 52), (1720, 220, 52),
                  (1880, 180, 38), (2040, 160, 32), (2100, 160, 34), (2260, MIDDLE, 360)], 3)
    return easel


def halves() -> Easel:
    """None is the same above its middle as below."""
    easel = Easel(2100, (120, 250))
    pear = rod((0, -70), (38, 13), (0, 30))
    boot = union(rod((0, 40), (18, 18), (0, -70)), rod((36, 46), (24, 20), (-14, 40)))
    dumbbell = union(rod((0, -56), (33, 33), (0, -56)), rod((0, 70), (11, 20), (0, -40)))
    wedge = corners([(-44, 66), (40, 50), (4, -92), (-10, -90)])
    for at, outline in [((600, 150), pear), ((1000, 180), boot), ((1400, 140), dumbbell),
                        ((1800, 180), wedge)]:
        easel.add("rock", at, weathered(outline, at[0]))
    return easel


def ammonite(x: Field, y: Field) -> Field:
    turn = (np.arctan2(y, x) / (2 * np.pi)) % 1
    radius = np.hypot(x, y)
    groove = (np.abs(radius - 5 - 11 * turn) < 0.9) & (turn > 0.12)
    return np.asarray((radius < 17 + 11 * turn) & ~groove)


def fishbone(x: Field, y: Field) -> Field:
    ribs = [rod((at + 5, way * (17 - abs(at + 4) / 3)), (2.4, 1.8), (at, 0))
            for at in range(-14, 20, 9) for way in (-1, 1)]
    skull = corners([(-42, 0), (-22, -14), (-22, 14)])
    tail = corners([(24, 0), (42, -14), (37, 0), (42, 14)])
    return union(rod((28, 0), (3, 3), (-24, 0)), skull, tail, *ribs)(x, y)


def bone(x: Field, y: Field) -> Field:
    knobs = [rod((end, side), (8, 8), (end, side)) for end in (-36, 36) for side in (-6, 6)]
    return union(rod((36, 0), (6, 6), (-36, 0)), *knobs)(x, y)


def on_pedestal(easel: Easel, at: Point, degrees: float, outline: Outline, bare: float) -> None:
    """A fossil sunk in a block, of which a cradle of metal leaves only the top bare."""
    def tilted(upright: Outline, down: float) -> Outline:
        return lambda x, y: upright(turned(x, y, degrees)[0], turned(x, y, degrees)[1] - down)

    depth = bare + 70
    easel.add("fossil", at, tilted(outline, 0))
    easel.add("rock", at, tilted(slab(76, depth, 8), depth / 2))
    easel.add("metal", at, tilted(slab(96, 80, 8), bare + 40))


def fossil() -> Easel:
    """Each leaves less room for the kerf than the last."""
    easel = Easel(1900, (120, 30))
    on_pedestal(easel, (620, 130), 0, ammonite, 50)
    easel.paint("open", (620, 130), lump((18, 18), roughness=0), ["rock"])  # out of its groove
    on_pedestal(easel, (1060, 170), -90, fishbone, 34)
    on_pedestal(easel, (1540, 180), 135, bone, 26)
    return easel


def geodes() -> Easel:
    easel = Easel(2500, (120, 280))
    for n, (x, y) in enumerate([(600, 130), (980, 200), (1360, 110), (1740, 210), (2120, 140)]):
        easel.add("tumbler", (x, y), lump((46, 32), 50 * n, x, 0.09))
        way = np.array([np.cos(np.radians(50 * n)), np.sin(np.radians(50 * n))])
        easel.mark("gem", *[(x + step * way[0], y + step * way[1]) for step in (-24, 0, 24)])
    return easel


def comets() -> Easel:
    """Each volley has a gap, and each gem lies in a lane."""
    easel = Easel(2700)
    for n, gap in enumerate([230, 100, 190, 60, 260, 130, 210, 80]):
        x = 560 + 250 * n
        rows = [y for y in range(14, HEIGHT, 33) if abs(y - gap) > 48 - 2 * n]
        easel.mark("comet", *[(x + abs(y - gap) // 6, y) for y in rows])
        easel.mark("gem", (x + 70, gap + (-90 if gap > MIDDLE else 90)), (x + 150, HEIGHT - gap))
    return easel


def shatter() -> Easel:
    easel = Easel(2500)
    easel.hall(280)
    for n, x in enumerate(range(620, 2200, 300)):
        way = 1 if n % 2 == 0 else -1
        for lean, length, width in [(-34, 120, 17), (0, 200, 30), (40, 140, 19)]:
            shard = corners([(lean / 2 - width, 0), (lean / 2 + width, 0),
                             (lean + width * 0.8, way * length * 0.7), (lean * 1.2, way * length),
                             (lean - width * 0.8, way * length * 0.7)])
            easel.add("ice", (x, MIDDLE - way * 152), shard)
    return easel


def cave_in() -> Easel:
    """Each block plugs a niche in the roof."""
    easel = Easel(3000)
    easel.tunnel([(180, MIDDLE, 360), (420, 180, 236), (2740, 180, 236), (2960, MIDDLE, 360)], 2)
    for x in [620, 900, 1160, 1260, 1520, 1620, 1880, 1970, 2060, 2340, 2430, 2520]:
        easel.paint("open", (x, 56), slab(62, 76, 12))
        easel.add("faller", (x, 78), weathered(slab(54, 56 + x % 7 * 2, 11), x, 1.2))
        easel.mark("gem", (x, 38))
    return easel


def shadow() -> Easel:
    """A roof shows what shade is. Then there is only the plate that a strut holds."""
    easel = Easel(1820, (120, 240))
    easel.hall(290, 0)
    easel.mark("lamp", (520, 30), (570, 30))
    easel.add("metal", (545, 150), slab(150, 14, 4))
    for x, y, lamps in [(820, 140, 3), (1260, 170, 4)]:
        easel.add("metal", (x + 56, y), slab(122, 14, 4))
        easel.add("strut", (x - 6, y), rod((-40, -y), (4, 4)))
        easel.mark("lamp", *[(x + 180 + 42 * n, 30) for n in range(lamps)])
    return easel


def gear(radius: float, teeth: int, degrees: float) -> Outline:
    def inside(x: Field, y: Field) -> Field:
        across, along = folded(*turned(x, y, degrees), teeth)
        tooth = (np.abs(across) < 11 - 5 * along / radius) & (along < radius)
        return np.asarray((tooth | (np.hypot(x, y) < 26)) & (np.hypot(x, y) > 9))
    return inside


def gears() -> Easel:
    easel = Easel(2100)
    easel.hall(290, 0)
    easel.add("rotor", (600, MIDDLE - 1), gear(138, 3, 0))
    for x, teeth in [(980, 3), (1340, 4), (1700, 5)]:
        easel.add("rotor", (x, 101), gear(80, teeth, 180))
        easel.add("rotor", (x, 225), gear(80, teeth, 180 / teeth))
    return easel


def drawbridge() -> Easel:
    """Each gate hangs from a row of chains that one Cut can take."""
    easel = Easel(2100)
    easel.hall(290, 0)
    for x, way, chains in [(640, -1, 2), (1190, 1, 3), (1740, -1, 4)]:
        for side in (-1, 1):
            easel.add("metal", (x, MIDDLE + side * 104), slab(22, 100, 5))
        easel.add("metal", (x + 22, MIDDLE), slab(14, 124, 4))
        easel.add("metal", (x - 74, MIDDLE + way * 20), slab(190, 10))
        for n in range(chains):
            easel.add("strut", (x - 160 + 26 * n, MIDDLE + way * 20), rod((0, way * 130), (4, 4)))
    return easel


def branches(way: int, length: float, seed: int) -> Outline:
    twigs = [rod((side * (34 - 14 * height), way * length * (height + 0.2)), (8, 5),
                 (0, way * length * height))
             for height, side in [(0.2, -1), (0.35, 1), (0.55, -1), (0.68, 1)]]
    return weathered(union(rod((0, way * length), (15, 7)), *twigs), seed)


def overgrown() -> Easel:
    """Far enough ahead to get through is almost too far ahead to see the bends."""
    easel = Easel(2800)
    bends = [(700, 170), (960, 110), (1220, 210), (1460, 130), (1700, 220), (1930, 110),
             (2150, 200), (2360, 140)]
    easel.tunnel([(180, MIDDLE, 360), *[(x, y, 190 - x / 40) for x, y in bends],
                  (2760, MIDDLE, 360)])
    for x, y in bends:
        half = 103 - x / 80
        for way in (-1, 1):
            easel.add("coral", (x + 9 * way, y - way * half), branches(way, half - 9, x + way))
    return easel


def crack(easel: Easel, at: Point, length: float, gap: float) -> None:
    """A wall of ground with a level crack through it, whose mouths are flared."""
    for way in (-1, 1):
        edge = [(-length / 2 - 30, 400), (-length / 2 - 14, gap / 2 + 22), (-length / 2, gap / 2),
                (length / 2, gap / 2), (length / 2 + 14, gap / 2 + 22), (length / 2 + 30, 400)]
        easel.add("ground", at, corners([(x, way * y) for x, y in edge]))


def mend() -> Easel:
    """The first repairs are bait: a whole hull does not fit the cracks."""
    easel = Easel(1800, (120, 100))
    for at, gap in [((560, 200), 27), ((850, 130), 19), ((1140, 190), 14)]:
        crack(easel, at, 60, gap)
    easel.mark("repair", (420, 200), (710, 160), (1400, 60), (1600, 270))
    for at, radii in [((1400, 130), (50, 30)), ((1600, 200), (50, 30)), ((1480, 290), (20, 24))]:
        easel.rock(at, radii)
    return easel


def keyhole() -> Easel:
    """The Needle is 9 pixels high. In each wall, only one of the slots is higher."""
    easel = Easel(1700)
    for x, fitting, gap in [(520, 1, 21), (790, 0, 17), (1060, 2, 15), (1330, 1, 13)]:
        easel.add("metal", (x, MIDDLE), slab(30, HEIGHT + 2))
        for slot, y in enumerate([83, 163, 243]):
            half = (gap if slot == fitting else 7) / 2
            easel.paint("open", (x, y), lambda u, v: np.abs(v) < half + np.clip(-u - 6, 0, 10)
                        * (np.abs(u) < 16), ["metal"])
    return easel


def skewer() -> Easel:
    easel = Easel(2500, (120, 40))
    for x, y, degrees, count in [(600, 160, 0, 3), (1000, 110, 45, 4), (1400, 220, -45, 4),
                                 (1800, 100, 90, 4), (2120, 200, 0, 5)]:
        way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
        for n in range(count):
            easel.rock((x + 30 * n * way[0], y + 30 * n * way[1]), (10, 21), degrees)
    return easel


def whittle() -> Easel:
    """Thorns, whose points can reach close to the core."""
    easel = Easel(2000)
    easel.hall(280)
    for n, x in enumerate(range(480, 1750, 70)):
        way = 1 if n % 2 else -1
        easel.add("rock", (x, MIDDLE - way * 150), rod((-26, way * (96 + n % 3 * 8)), (15, 2)))
    return easel


MAPS = [*lessons.MAPS, thread, halves, fossil, geodes, comets, shatter, cave_in, shadow, gears,
        drawbridge, overgrown, mend, keyhole, skewer, whittle]


def write(folder: Path, for_painters: Path, revised: Sequence[Callable[[], Easel]]) -> None:
    for draw in [*MAPS, *revised]:
        (folder / f"{draw.__name__.replace('_', '-')}.png").write_bytes(draw().file())
    (for_painters / "template.png").write_bytes(lessons.template().file())
    (for_painters / "palette.gpl").write_text(lessons.palette())
