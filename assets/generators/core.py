"""The Core's rock, and the Heart."""
import numpy as np

from fields import Field, cells, grid, inflate, noise, rough, tidy
from shaping import TILE, Piece, depth, lines, rectangle, tile_cells, tile_noise
from silhouettes import lump, teeth


def veined(seed: int, solid: Field, x: Field, y: Field, heat: float) -> Piece:
    """A crust, with fire in some of its cracks."""
    solid = tidy(solid)
    facet, border = cells(seed, x + 2 * noise(seed, x, y, 7), y, 15)
    fire = (border < 1.5) & (noise(seed + 1, x, y, 20) < heat) & (depth(solid, 3) > 2)
    return Piece(solid, inflate(solid) * 0.6 + np.minimum(border, 3) * 0.5, 12 * facet[..., 2] + 8,
                 fire * (0.9 - border / 2), facet * 0.3)


def plug(seed: int) -> Piece:
    x, y = grid(56, 124)
    solid = (np.abs(x) + 3 * rough(seed, x, y, 14) < 18 + y * y / 480) & rectangle(x, y, 28, 62, 8)
    facet, _ = cells(seed, x, y, 9)
    return Piece(tidy(solid), inflate(solid) * 0.6, 18 * facet[..., 2] + 16, facets=facet * 0.6)


def block(seed: int) -> Piece:
    x, y = grid(58, 46)
    chipped = rectangle(x + 2 * noise(seed, x, y, 9), y + 2 * noise(seed + 1, x, y, 9), 27, 21, 10)
    return veined(seed, chipped, x, y, -0.2)


def glassy(seed: int, solid: Field, x: Field, y: Field, glow: Field) -> Piece:
    solid = tidy(solid)
    facet, _ = cells(seed, x, y / 2, 11)
    return Piece(solid, depth(solid, 7) * 0.8, 16 * facet[..., 2], glow, facet * 0.3)


def fang() -> Piece:
    """It points down."""
    x, y = grid(40, 150)
    half = np.minimum(16 + 3 * teeth(y, 24), (76 - y) * 0.5)
    return glassy(620, np.abs(x) < half, x, y, (np.abs(x) < 1.6) * lines(y, 24,
                                                                         14) * (y < 56) * 0.7)


def ground() -> Piece:
    facet, _, border = tile_cells(600, 96, 2.2, 1.5)
    fire = (border < 1.3) & (tile_noise(601, 70) > 0.75)
    return Piece(np.ones((TILE, TILE), bool), np.minimum(border, 4) * 0.55
                 + 0.3 * tile_noise(602, 7),
                 11 * facet[..., 2] - 22 * (border < 1), fire * 0.05, facet * 0.26)


def arc(radius: float, half: float, degrees: float) -> tuple[Field, Field, Field, Field]:
    """A picture with the middle of an arc in its middle: x, y, how far outside the arc a pixel is,
    and how far from its nearer end."""
    span = np.radians(degrees) / 2
    width = 2 * int((radius + half) * np.sin(span) + 3)
    height = 2 * int(radius - (radius - half) * np.cos(span) + 3)
    x, y = grid(width, height)
    around = np.arctan2(x, radius - y)
    return x, y, np.hypot(x, radius - y) - radius, (span - np.abs(around)) * radius


def iron_arc(seed: int, radius: float, half: float, degrees: float) -> Piece:
    x, y, off, end = arc(radius, half + 4, degrees)
    thick = half * np.clip(end / 12, 0, 1) ** 0.5
    solid = (end > 0) & (off > -thick) & (off < thick + 4 * teeth(end, 14) * (end > 10))
    return glassy(seed, solid, x, y, (np.abs(off) < 1.3) * lines(end, 14, 8) * (end > 8) * 0.7)


def crust() -> Piece:
    x, y, off, end = arc(140, 21, 78)
    thick = 15 + 3 * rough(630, x, y, 20) + 3 * teeth(end, 30) * (off > 0)
    return veined(630, (np.abs(off) < thick) & (end > 2 + np.abs(off) * 0.3), x, y, 0.5)


def muscle() -> Piece:
    x, y = grid(100, 100)
    around = np.arctan2(y, x)
    solid = tidy(np.hypot(x, y) < 43 + 5 * np.abs(np.cos(2 * around)) ** 0.6)
    grooves = np.abs(np.sin(2 * around + np.hypot(x, y) / 26 + 1.3))
    veins = np.abs(noise(640, x, y, 15)) < 0.07
    return Piece(solid, inflate(solid) * 0.7 + 4 * np.sqrt(grooves) * np.hypot(x, y) / 40,
                 20 + 10 * np.sin(around * 22), veins * 1.0)


def artery() -> Piece:
    x, y = grid(44, 24)
    solid = tidy(np.hypot(x / 21, (y - x * x / 160) / 10.5) < 1)
    return Piece(solid, inflate(solid) + 0.6 * np.cos(x * 0.9), x * 0 + 20)


def pieces() -> dict[str, Piece]:
    made = {"core_ground": ground(), "core_fang": fang(), "heart_muscle": muscle(),
            "heart_artery": artery(), "heart_crust": crust(),
            "heart_valve": iron_arc(650, 62, 6, 104), "heart_rib": iron_arc(651, 105, 8, 72),
            "heart_cusp": iron_arc(652, 86, 6, 50)}
    for n in range(3):
        made[f"core_block_{n}"] = block(660 + 2 * n)
    for n in range(2):
        x, y = grid(44 + 6 * n, 42 + 2 * n)
        made[f"core_plug_{n}"] = plug(670 + n)
        made[f"core_cinder_{n}"] = veined(680 + n, lump(680 + n, x, y, *x.shape[::-1]), x, y, 1)
    return made
