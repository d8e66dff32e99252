"""Strokes and polygons as fields, and finishes other than stone."""
from dataclasses import dataclass
from typing import Optional, Sequence

import numpy as np

from fields import Field, Random, neighbour_mean
from png_file import Pixels
from stone import CRYSTAL, encode_relief

Point = tuple[float, float]
PLAIN = 96  # the paleness of plain stone
TILE = 256


@dataclass
class Piece:
    """An outline with its surface."""
    solid: Field
    height: Field
    pale: Field  # added to PLAIN
    glow: Optional[Field] = None  # where it takes its second colour, and from 0 to 1 how brightly
    facets: Optional[Field] = None  # a tilt in x and y for each pixel


def from_stroke(x: Field, y: Field, start: Point, end: Point) -> tuple[Field, Field]:
    """The distance from a stroke, and how far along it the nearest point is, from 0 to 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = np.clip(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
    return np.hypot(x - start[0] - along * dx, y - start[1] - along * dy), along


def tube(x: Field, y: Field, start: Point, end: Point, radii: Point) -> Field:
    """The height of a round rod that tapers from one radius to the other, and 0 beside it."""
    distance, along = from_stroke(x, y, start, end)
    radius = radii[0] + (radii[1] - radii[0]) * along
    return np.asarray(np.sqrt(np.clip(radius**2 - distance**2, 0, None)))


def polygon(x: Field, y: Field, corners: Sequence[Point]) -> Field:
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]]):
        inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay + 1e-9))
    return inside


def rectangle(x: Field, y: Field, half_width: float, half_height: float,
              chamfer: float = 0) -> Field:
    return np.asarray((np.abs(x) < half_width) & (np.abs(y) < half_height)
                      & (np.abs(x) + np.abs(y) < half_width + half_height - chamfer))


def folded(x: Field, y: Field, count: int) -> tuple[Field, Field]:
    """Across and along the nearest of `count` spokes, of which the first points up."""
    sector = 2 * np.pi / count
    angle = (np.arctan2(x, -y) + sector / 2) % sector - sector / 2
    return np.hypot(x, y) * np.sin(angle), np.hypot(x, y) * np.cos(angle)


def depth(solid: Field, most: int) -> Field:
    """How far each pixel is inside, up to `most`: the height of a bevel."""
    total = np.zeros(solid.shape)
    for step in range(most):
        total += solid
        inner = np.pad(solid, 1)
        solid = neighbour_mean(solid) > 0.9
        if step % 2:
            solid &= inner[:-2, :-2] & inner[2:, 2:] & inner[:-2, 2:] & inner[2:, :-2]
    return total


def lines(field: Field, period: float, width: float = 1) -> Field:
    return np.asarray(field % period < width)


def dots(x: Field, y: Field, pitch: Point, radius: float) -> Field:
    return np.asarray(np.hypot(x % pitch[0] - pitch[0] / 2, y % pitch[1] - pitch[1] / 2) < radius)


def tile_noise(seed: int, scale: float) -> Field:
    """Noise that repeats with a tile, with a spread of 1."""
    waves = np.fft.fftfreq(TILE, 1)
    kept = np.exp(-(np.hypot(*np.meshgrid(waves, waves)) * scale) ** 2)
    field = np.fft.ifft2(np.fft.fft2(Random(seed).normal(size=(TILE, TILE))) * kept).real
    return np.asarray((field - field.mean()) / field.std())


def tile_cells(seed: int, count: int, warp: float, squash: float = 1) -> tuple[Field, Field, Field]:
    """Cells that repeat with a tile: three random numbers, and how far middle and border are."""
    y, x = np.indices((TILE, TILE))
    random = Random(seed)
    middles, values = random.uniform(0, TILE, (count, 2)), random.uniform(-1, 1, (count, 3))
    u, v = x + warp * tile_noise(seed, 24), y + warp * tile_noise(seed + 1, 24)
    distances = np.array([np.hypot((u - at[0] + TILE / 2) % TILE - TILE / 2,
                                   ((v - at[1] + TILE / 2) % TILE - TILE / 2) * squash)
                          for at in middles])
    ordered = np.sort(distances, axis=0)
    return values[np.argmin(distances, axis=0)], ordered[0], ordered[1] - ordered[0]


def finish(piece: Piece) -> Pixels:
    """Its relief. The slopes wrap around, as a tile's must."""
    height = piece.height
    slopes = [(np.roll(height, 1, axis) - np.roll(height, -1, axis)) / 2 for axis in (1, 0)]
    if piece.facets is not None:
        slopes = [slope + piece.facets[..., axis] for axis, slope in enumerate(slopes)]
    paleness = np.clip(PLAIN + piece.pale + height * 0, 0, CRYSTAL - 8)
    if piece.glow is not None:
        paleness = np.where(piece.glow > 0, CRYSTAL + 56 * np.clip(piece.glow, 0, 1), paleness)
    return encode_relief(slopes[0], slopes[1], paleness, piece.solid)
