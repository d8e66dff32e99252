"""Two-dimensional fields of numbers: coordinates, noise, blur and inflation."""
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]  # one number or truth value for each pixel
Random = np.random.RandomState


def grid(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, measured from the image's centre."""
    x, y = np.meshgrid(np.arange(width) - (width - 1) / 2, np.arange(height) - (height - 1) / 2)
    return x, y


def noise(seed: int, x: Field, y: Field, scale: float) -> Field:
    """Smooth noise within -1 to 1, with features about `scale` pixels wide."""
    table = Random(seed).uniform(-1, 1, (64, 64))
    u, v = x / scale + 32, y / scale + 32
    i, j = np.floor(u).astype(int), np.floor(v).astype(int)
    s, t = (f * f * (3 - 2 * f) for f in (u - i, v - j))
    upper = table[j % 64, i % 64] * (1 - s) + table[j % 64, (i + 1) % 64] * s
    lower = table[(j + 1) % 64, i % 64] * (1 - s) + table[(j + 1) % 64, (i + 1) % 64] * s
    return np.asarray(upper * (1 - t) + lower * t)


def rough(seed: int, x: Field, y: Field, scale: float) -> Field:
    """Three octaves of noise."""
    return np.asarray(sum(noise(seed + n, x, y, scale / 2**n) / 2**n for n in range(3)))


def cells(seed: int, x: Field, y: Field, scale: float) -> tuple[Field, Field]:
    """Irregular cells: each pixel's cell's three random numbers, and its distance to a border."""
    table = Random(seed).uniform(-1, 1, (64, 64, 5))
    distances, values = [], []
    for dx, dy in np.ndindex(3, 3):
        i, j = np.floor(x / scale).astype(int) + dx - 1, np.floor(y / scale).astype(int) + dy - 1
        cell = table[j % 64, i % 64]
        distances.append(np.hypot((i + 0.5 + cell[..., 3] * 0.45) * scale - x,
                                  (j + 0.5 + cell[..., 4] * 0.45) * scale - y))
        values.append(cell[..., :3])
    nearest = np.argmin(distances, axis=0)[None, ..., None]
    ordered = np.sort(distances, axis=0)
    return np.take_along_axis(np.array(values), nearest, 0)[0], ordered[1] - ordered[0]


def neighbour_mean(field: Field) -> Field:
    padded = np.pad(field.astype(float), 1)
    return np.asarray(padded[:-2, 1:-1] + padded[2:, 1:-1]
                      + padded[1:-1, :-2] + padded[1:-1, 2:]) / 4


def tidy(solid: Field) -> Field:
    """Removes the single-pixel whiskers and pits that nobody could see coming."""
    for _ in range(2):
        around = neighbour_mean(solid)
        solid = (solid & (around > 0.3)) | (around > 0.7)
    return solid


def inflate(solid: Field) -> Field:
    """The height of the silhouette blown up like a cushion: a disc becomes a hemisphere."""
    pressure: Field = np.zeros(solid.shape)
    for _ in range(1500):
        pressure = (neighbour_mean(pressure) + 1) * solid
    return np.asarray(np.sqrt(pressure))
