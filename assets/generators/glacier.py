"""The Glacier's ice, and the Wheel."""
import numpy as np

from fields import Field, Random, cells, grid, noise, tidy
from shaping import (TILE, Piece, depth, dots, folded, from_stroke, lines, polygon, tile_cells,
                     tile_noise, tube)
from silhouettes import lump, teeth


def ice(seed: int, solid: Field, x: Field, y: Field, grain: float = 1) -> Piece:
    """Large flat facets with bright edges, and a deep blue within."""
    solid = tidy(solid)
    facet, border = cells(seed, x, y / grain, 17)
    inside = depth(solid, 12)
    pale = 34 - 3.4 * inside + 12 * facet[..., 2] + 40 * (border < 0.9) * (facet[..., 0] > -0.3)
    return Piece(solid, np.minimum(inside, 4) * 0.8, pale, facets=facet * 0.5)


def prism(x: Field, y: Field, foot: float, tip: tuple[float, float], half: float) -> Field:
    """A six-sided crystal that stands on the bottom row."""
    bottom = float(y.max()) + 1
    shoulder = tip[1] + 3.2 * half
    at = tip[0] + (foot - tip[0]) * (shoulder - tip[1]) / (bottom - tip[1])
    return polygon(x, y, [(foot - half, bottom), (at - half * 0.72, shoulder), tip,
                          (at + half * 0.72, shoulder - 6), (foot + half, bottom)])


def spire(seed: int) -> Piece:
    x, y = grid(52, 150)
    random = Random(seed)
    lean = random.uniform(-4, 4)
    solid = prism(x, y, 0, (lean, -75), 14)
    ridge = np.sign(x - lean * (75 - y) / 150)
    for side in (-1, 1):
        crystal = prism(x, y, side * 11, (side * 22, random.uniform(-22, 26)), 10)
        ridge = np.where(crystal & ~solid, side * 0.4, ridge)
        solid |= crystal
    made = ice(seed, solid, x, y, 3)
    assert made.facets is not None
    made.facets = made.facets * 0.5 + np.dstack([ridge * 0.5] * 3) * (1, 0, 0)
    return made


def icicle(seed: int) -> Piece:
    x, y = grid(22, 72)
    half = (9.5 + 1.2 * noise(seed, x * 0, y, 6)) * np.clip((37 - y) / 58, 0, 1) + 0.6
    solid = tidy((np.abs(x) < half) & (y > -36 + np.abs(x) * 0.5))
    return Piece(solid, depth(solid, 8), 30 + 14 * noise(seed, x * 3, y / 4, 5))


def floe(seed: int, width: int, height: int, sides: int) -> Piece:
    x, y = grid(width, height)
    random = Random(seed)
    turns = (np.arange(sides) + random.uniform(-0.3, 0.3, sides)) * 2 * np.pi / sides
    reaches = random.uniform(0.84, 1, sides) * np.where(np.arange(sides) % 4 == 3, 0.68, 1)
    corners = [(np.cos(turn) * width / 2 * reach, np.sin(turn) * height / 2 * reach)
               for turn, reach in zip(turns, reaches)]
    return ice(seed, polygon(x, y, corners), x, y)


def flake(seed: int, barbs: list[tuple[int, int]]) -> Piece:
    x, y = grid(108, 108)
    across, along = folded(x, y, 6)
    across = np.abs(across)
    height = np.maximum(tube(across, along, (0, 0), (0, 50), (6, 3.4)), (17 - along) * 0.9)
    for start, length in barbs:
        height = np.maximum(height, tube(across, along, (0, start),
                                         (length * 0.8, start + length * 0.6), (4, 2.8)))
    return Piece(tidy(height > 0), np.clip(height, 0, 6), 26 + 8 * noise(seed, x, y, 9))


def hail(seed: int, side: int) -> Piece:
    x, y = grid(side, side)
    solid = tidy(lump(seed, x, y, side, side, 6))
    return Piece(solid, depth(solid, 6), x * 0 + 70)


def ground() -> Piece:
    facet, _, border = tile_cells(300, 70, 1.5, 0.6)
    y, _ = np.indices((TILE, TILE))
    strata = np.sin((y + 5 * tile_noise(301, 70)) * 2 * np.pi / 32)
    pale = 12 * facet[..., 2] + 8 * strata + 34 * (border < 0.9)
    return Piece(np.ones((TILE, TILE), bool), tile_noise(302, 30), pale, facets=facet * 0.34)


def hub() -> Piece:
    """An eye in a ring of bolts."""
    x, y = grid(76, 76)
    across, along = folded(x, y, 12)
    out = np.hypot(x, y)
    solid = tidy((out < 32) | ((along < 37) & (np.abs(across) < 4.5)))
    bolts = np.hypot(across, along - 26) < 2.2
    height = depth(solid, 3) + 2 * bolts - 3 * (out < 20) + tube(x, y, (0, 0), (0, 0),
                                                                 (17, 17)) * 0.7
    pupil = np.hypot(x / 0.36, y) < 13
    return Piece(solid, height, 30.0 * bolts - 80 * (out < 20),
                 (out < 17) * ~pupil * (1 - out / 22))


def blade() -> Piece:
    """Its teeth are at the bottom, which faces the hub."""
    x, y = grid(160, 44)
    solid = tidy((y > -21 + np.clip(np.abs(x) - 44, 0, None) * 0.5)
                 & (y < 9 + 13 * teeth(x + 10, 20))
                 & (np.abs(x) < 79))
    rivets = dots(x, y + 15, (20, 100), 2) | (np.hypot(x % 20 - 10, y + 10) < 1.8)
    groove = (np.abs(y + 1) < 1.6) & (np.abs(x) < 70)
    frost = 46 * np.clip((y - 6) / 12, 0, 1)
    return Piece(solid, depth(solid, 4) * 0.9 + 1.5 * rivets - groove,
                 -16 + frost + 30 * rivets - 24 * lines(x, 40), groove * 0.5)


def spoke(seed: int, bow: float, barbs: int) -> Piece:
    """Its root is the bottom middle of its picture."""
    x, y = grid(72, 184)
    up = 92 - y
    bent = x - bow * (up / 184) ** 2
    solid = np.abs(bent) < 9 + 3 * teeth(up, 30) - 9 * np.clip((up - 164) / 20, 0, 1)
    for n in range(barbs):
        start = 84 + 34 * n
        from_thorn = from_stroke(np.abs(bent), up, (0, start), (23, start + 18))[0]
        solid |= from_thorn < 6.5 - np.abs(bent) / 5
    made = ice(seed, solid, x, y, 2)
    made.glow = (up < 78) * (np.abs(bent) < 3.5 + 3 * teeth(up, 15)) * (1 - np.abs(bent) / 9)
    return made


def pieces() -> dict[str, Piece]:
    made = {"glacier_ground": ground(), "wheel_hub": hub(), "wheel_blade": blade()}
    for n in range(3):
        made[f"glacier_spire_{n}"] = spire(310 + n)
        made[f"glacier_floe_{n}"] = floe(320 + n, 66 + 5 * n, 58 + 3 * n, 6 + n % 2)
        made[f"wheel_spoke_{n}"] = spoke(330 + n, (0, 0, 26)[n], (0, 3, 0)[n])
    for n in range(2):
        made[f"glacier_icicle_{n}"] = icicle(340 + n)
        made[f"glacier_berg_{n}"] = floe(350 + n, 112, 96 + 8 * n, 9 + 2 * n)
        made[f"glacier_flake_{n}"] = flake(360 + n, [[(22, 15), (36, 11)], [(28, 21)]][n])
        made[f"glacier_hail_{n}"] = hail(370 + n, 17 + 3 * n)
    return made
