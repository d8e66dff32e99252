"""Later revisions of trials. In each, no held key, parking spot or blind rhythm earns a medal."""
import numpy as np

import trials
from easel import HEIGHT, MIDDLE, Easel, corners, lump, rod, slab, union, weathered


def gate(easel: Easel, x: float, y: float, gap: float) -> None:
    """A wall of iron, with one way through."""
    for way in (-1, 1):
        easel.add("metal", (x, y + way * (gap + HEIGHT) / 2), slab(18, HEIGHT, 4))


def cut_2() -> Easel:
    """It has no floor, in which a newcomer's first Cut would land."""
    easel = Easel(1900, (120, 200))
    for x, y, radii in [(120, 140, (58, 20)), (120, 258, (58, 18)), (700, 220, (22, 56)),
                        (880, 84, (60, 22)), (1060, 250, (22, 52)), (1240, 70, (22, 50)),
                        (1420, 256, (60, 22)), (1640, 110, (24, 70))]:
        easel.rock((x, y), radii, x % 13 - 6)
        easel.mark("gem", (x, y))
    return easel


def hull_2() -> Easel:
    """A rock lies behind each repair."""
    easel = Easel(1700, (120, 210))
    for at, radii in [((190, 168), (22, 16)), ((230, 262), (30, 20)), ((620, 60), (44, 44)),
                      ((700, 280), (36, 36)), ((860, 170), (40, 46)), ((1160, 100), (36, 36)),
                      ((1250, 250), (46, 42)), ((1560, 150), (34, 40)), ((1420, 20), (40, 26))]:
        easel.rock(at, radii, at[0])
    easel.mark("repair", (660, 170), (1050, 250), (1380, 150))
    return easel


def halves_2() -> Easel:
    easel = Easel(2400, (120, 250))
    pear = rod((0, -56), (32, 11), (0, 24))
    boot = union(rod((0, 32), (15, 15), (0, -56)), rod((30, 38), (20, 17), (-12, 32)))
    dumbbell = union(rod((0, -44), (27, 27), (0, -44)), rod((0, 56), (10, 17), (0, -32)))
    wedge = corners([(-38, 54), (34, 40), (4, -72), (-10, -70)])
    for at, outline in [((560, 90), lump((26, 62), 4, 5)), ((940, 230), pear), ((1320, 140), boot),
                        ((1700, 240), dumbbell), ((2080, 88), wedge)]:
        easel.add("rock", at, weathered(outline, at[0]))
    return easel


def fossil_2() -> Easel:
    easel = Easel(2300, (120, 30))
    for at, degrees, bare in [((620, 70), 0, 50), ((1040, 280), 180, 40)]:
        trials.on_pedestal(easel, at, degrees, trials.ammonite, bare)
        easel.paint("open", at, lump((18, 18), roughness=0), ["rock"])
    trials.on_pedestal(easel, (1460, 170), -90, trials.fishbone, 34)
    trials.on_pedestal(easel, (1940, 130), 135, trials.bone, 26)
    return easel


def keyhole_2() -> Easel:
    """No two walls have slots in the same rows."""
    easel = Easel(1700)
    for x, fitting, gap, shift in [(520, 1, 21, 0), (790, 0, 17, 36), (1060, 2, 15, -12),
                                   (1330, 1, 13, -44)]:
        easel.add("metal", (x, MIDDLE), slab(30, HEIGHT + 2))
        for slot, y in enumerate([83, 163, 243]):
            half = (gap if slot == fitting else 7) / 2
            easel.paint("open", (x, y + shift), lambda u, v: np.abs(v) < half
                        + np.clip(-u - 6, 0, 10) * (np.abs(u) < 16), ["metal"])
    return easel


def gears_2() -> Easel:
    easel = trials.gears()
    for x, y in [(815, 84), (1160, 242), (1520, 84)]:
        gate(easel, x, y, 72)
    return easel


def overgrown_2() -> Easel:
    easel = trials.overgrown()
    gate(easel, 830, 104, 64)
    gate(easel, 1580, 208, 64)
    return easel


def whittle_2() -> Easel:
    easel = trials.whittle()
    for x, y in [(410, 70), (1075, 200), (1800, 60)]:
        gate(easel, x, y, 48)
    return easel


MAPS = [cut_2, hull_2, halves_2, fossil_2, keyhole_2, gears_2, overgrown_2, whittle_2]
