"""The sprites that are drawn pixel by pixel: the ship and the pickups."""
import numpy as np

from png_file import Pixels
from stone import rgba

INKS = {
    ".": 0, "W": 0xFFFFFF, "w": 0xD5DAF0, "s": 0x9098C4, "d": 0x5D6296,
    "r": 0xFF6B4A, "R": 0xC23F45, "c": 0x8FF0FF, "b": 0x2E8FE0, "B": 0x1F55A8,
    "y": 0xFFF3B0, "g": 0xFFD45E, "o": 0xE8962E, "O": 0xB5622A, "m": 0x5CFFC8, "M": 0x1FA888,
}

SHIP = """
rrW..............
.WWWW............
.swwWWW..........
..dsrrWWW........
...dswwwWWWW.....
.wsswWWWccWWWWW..
ygdswwwbbccbwWWWW
.sddswwBBbbwwww..
...ddsssswww.....
..dsRRsww........
.dsssww..........
.swww............
RRw..............
"""

GEM = """
.....W.....
....Wyg....
...Wyygo...
..WyyWggo..
.WyyWWgggo.
WyyyWyoooOO
.ggggoooOO.
..gggooOO..
...ggoOO...
....goO....
.....O.....
"""

CELL = """
...cWWWc...
.ccccccccc.
cBBBBBBWBBb
cBBBBBWcBBb
cBBBBWWBBBb
cBBBWWcBBBb
cBBWWWWWWBb
cBBBBcWWBBb
cBBBBWWBBBb
cBBBcWBBBBb
cBBBWBBBBBb
.bbbbbbbbb.
"""

SHIELD = """
.....WWm.....
..WWWmmmmmm..
WWmmMMMMMmmmm
WmMMMMWMMMMmm
WmMMMMWMMMMmm
WmMMWWWWWMMmm
WmMMMMWMMMMmm
.WmMMMWMMMmm.
.WmMMMMMMMmm.
..mmMMMMMmm..
...mmMMMmm...
....mmmmm....
......m......
"""

# The core is the 3x3 in the middle. Every pixel is joined to it by its sides.
DART = """
rrW..................
rWWWW................
.swwWWWW.............
.dswwrrWWWW..........
..dswwrrwwWWWW.......
...dswwwBBBBBwWWW....
.wssswwwBcWcBwwrWWW..
ygddswwwBWWWBwwrrwWWW
.sdddsssBcWcBssRwww..
...ddsssBBBBBssww....
..ddssRRssssww.......
.ddssRRssww..........
.dssswww.............
Rswww................
RRw..................
"""

REPAIR = """
...mmmmmmm...
..mMMMMMMMm..
.mMMMWWWMMMm.
mMMMMWWWMMMMm
mMMMMWWWMMMMm
mMWWWWWWWWWMm
mMWWWWWWWWWMm
mMWWWWWWWWWMm
mMMMMWWWMMMMm
mMMMMWWWMMMMm
.mMMMWWWMMMm.
..mMMMMMMMm..
...mmmmmmm...
"""


def banked(rows: str, dipped: int) -> str:
    """The same outline rolled: the upper (-1) or the lower (1) wing dips into shadow."""
    darker, lighter = str.maketrans("Wwsr", "sddR"), str.maketrans("wsdR", "WWwr")
    lines = rows.split()
    sides = [(y - len(lines) // 2) * dipped for y in range(len(lines))]
    return "\n".join(line.translate(darker if side > 1 else lighter if side < -1 else {})
                     for line, side in zip(lines, sides))


def draw(rows: str) -> Pixels:
    colors = np.array([[INKS[ink] for ink in row] for row in rows.split()])
    return rgba(colors, colors != 0)
