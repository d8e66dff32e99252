"""The maps of the five lessons, and the template of a player's own."""
import numpy as np

from easel import HEIGHT, MIDDLE, PAINTS, Easel, lump, rod, weathered


def steer() -> Easel:
    easel = Easel(1500, (120, 210))
    for x in range(470, 1400, 80):
        easel.mark("gem", (x, MIDDLE - 85 * np.sin((x - 470) / 140)))
    for at, radii in [((560, 270), (30, 24)), ((700, 190), (40, 34)), ((900, 50), (26, 22)),
                      ((1130, 130), (46, 38)), ((1350, 270), (30, 26)), ((880, 290), (16, 13))]:
        easel.rock(at, radii, at[0])
    return easel


def skim() -> Easel:
    easel = Easel(1650, (120, 190))
    for at, radii, tilt in [((260, 250), (120, 36), -5), ((620, 210), (140, 36), -12),
                            ((900, 70), (130, 32), 8), ((1120, 220), (125, 38), 10),
                            ((1420, 100), (120, 30), -6), ((1440, 226), (120, 30), -6)]:
        easel.add("rock", at, lump(radii, tilt, at[0], 0.06))
    return easel


def cut() -> Easel:
    easel = Easel(1700, (120, 210))
    for x, y, half in [(205, 210, 58), (640, 200, 84), (880, 120, 90), (1120, 210, 96),
                       (1400, MIDDLE, 140)]:
        easel.rock((x, y), (26, half), x % 13 - 6)
        easel.mark("gem", (x, y))
    return easel


def hull() -> Easel:
    easel = Easel(1600, (120, 210))
    for at, radii in [((190, 168), (22, 16)), ((230, 262), (30, 20)), ((620, 90), (44, 36)),
                      ((700, 270), (36, 30)), ((940, 180), (40, 46)), ((1160, 70), (36, 30)),
                      ((1210, 260), (46, 36))]:
        easel.rock(at, radii, at[0])
    easel.mark("repair", (660, 180), (1050, 260), (1400, 150))
    return easel


def focus() -> Easel:
    easel = Easel(1250, (120, 210))
    for x, y, gap in [(520, 200, 50), (720, 140, 42), (910, 190, 36), (1090, 160, 30)]:
        for way, end in [(-1, -20), (1, HEIGHT + 20)]:
            tip = y + way * (gap / 2 + 14)
            easel.add("ground", (x, tip), weathered(rod((12, end - tip), (14, 52)), x, 2))
    return easel


def template() -> Easel:
    easel = Easel(2000)
    easel.hall(270)
    easel.rock((640, 150), (46, 38))
    easel.mark("gem", (640, 150), (800, 230))
    return easel


def palette() -> str:
    """In GIMP's format, which Aseprite, Krita and Inkscape read too."""
    rows = [f"{color >> 16:3} {color >> 8 & 255:3} {color & 255:3}\t{name}\n"
            for name, color in PAINTS.items()]
    return "GIMP Palette\nName: Hairline\nColumns: 8\n" + "".join(rows)


MAPS = [steer, skim, cut, hull, focus]
