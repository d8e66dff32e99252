"""The outlines of the hazards. These become the masks, so they are part of the rules."""
from dataclasses import dataclass
from typing import Optional

import numpy as np

from fields import Field, Random, grid, noise, rough, tidy


@dataclass
class Silhouette:
    solid: Field
    x: Field  # where each pixel's texture comes from, so that it moves with an animated part
    y: Field
    crystal: Optional[Field] = None
    dome: Optional[Field] = None  # heights added to its own, for a part of something larger
    grain: Optional[Field] = None  # added to its paleness


def lump(seed: int, x: Field, y: Field, width: float, height: float, sides: int = 9) -> Field:
    """A chipped polygon within an ellipse."""
    random = Random(seed)
    u, v = x / (width / 2), y / (height / 2)
    reach = np.hypot(u, v)
    for side in range(sides):
        angle = (side + random.uniform(-0.4, 0.4)) * 2 * np.pi / sides
        cut = (u * np.cos(angle) + v * np.sin(angle)) / random.uniform(0.74, 0.97)
        reach = np.maximum(reach, cut)
    return np.asarray(reach + 0.06 * rough(seed, x, y, min(width, height) / 4) < 0.97)


def rock(seed: int, width: int, height: int) -> Silhouette:
    x, y = grid(width, height)
    solid = lump(seed, x, y, width, height)
    if width > 50:
        # A bite makes the outline concave, where a box or a circle is at its most unfair.
        angle = Random(seed).uniform(0, 2 * np.pi)
        solid &= ~lump(seed + 1, x - np.cos(angle) * width * 0.48,
                       y - np.sin(angle) * height * 0.48, width * 0.42, width * 0.42)
    return Silhouette(tidy(solid), x, y)


def comet(seed: int, side: int) -> Silhouette:
    x, y = grid(side, side)
    solid = tidy(lump(seed, x, y, side, side, 7))
    return Silhouette(solid, x, y, solid)


def teeth(x: Field, period: float) -> Field:
    """A zigzag between 0 and 1."""
    return np.asarray(np.abs(x / period % 1 * 2 - 1))


def geode(seed: int, tilt: float) -> Silhouette:
    x, y = grid(156, 132)
    chamber = np.hypot(x / 1.2, y) - 25 - 6 * teeth(np.arctan2(y, x), np.pi / 8)
    mouth = np.maximum(np.abs(x) - 48, 0) * 0.25
    channel = np.abs(y - x * tilt) - 15 - mouth + 1.5 * noise(seed, x, y, 9)
    solid = tidy(lump(seed, x, y, 156, 132, 12) & (chamber > 0) & (channel > 0))
    return Silhouette(solid, x, y, np.hypot(x / 1.2, y) + 2 * noise(seed, x, y, 5) < 39)


def bar(seed: int, length: int) -> Silhouette:
    x, y = grid(length, 26)
    along = np.abs(x) / (length / 2)
    half = np.minimum(9.5 - 3 * along, (1 - along) * length * 0.3) + 1.6 * rough(seed, x, y, 12)
    solid = tidy((np.abs(y + 2 * noise(seed, x, x * 0, 30)) < half) | lump(seed, x, y, 30, 26))
    return Silhouette(solid, x, y, along + 0.06 * noise(seed, x, y, 4) > 0.72)


def claw(seed: int, side: int) -> Silhouette:
    x, y = grid(side, side)
    around = np.abs(np.arctan2(y, x)) / np.pi
    half = 11.5 * np.sqrt(np.clip((around - 0.26) / 0.6, 0, 1))
    off_ring = np.abs(np.hypot(x, y) - (side / 2 - 14) + 1.5 * noise(seed, x, y, 18))
    solid = tidy((off_ring < half + 1.6 * rough(seed, x, y, 10)) & (around > 0.28))
    return Silhouette(solid, x, y, around + 0.03 * noise(seed, x, y, 4) < 0.42)


def jaw(seed: int, frame: int) -> Silhouette:
    x, y = grid(104, 128)
    opening = 1 + 2 * frame
    bite = (teeth(x, 20) - 0.5) * 13 * np.clip((50 - np.abs(x)) / 10, 0, 1)
    upper, lower = y + opening < bite, y - opening > bite
    shut_y = np.where(upper, y + opening, y - opening)
    solid = tidy((upper | lower) & lump(seed, x, shut_y, 104, 82, 11))
    return Silhouette(solid, x, shut_y, np.abs(shut_y) + noise(seed, x, shut_y, 5) < 8.5)


def vent(seed: int, frame: int) -> Silhouette:
    x, y = grid(100, 100)
    body = lump(seed, x, y, 50, 50, 11)
    spikes = np.zeros(body.shape, bool)
    for spike in range(5):
        angle = spike * 2 * np.pi / 5
        along = x * np.cos(angle) + y * np.sin(angle)
        across = np.abs(y * np.cos(angle) - x * np.sin(angle))
        spikes |= (along > 14) & (across < np.minimum((28 + 2 * frame - along) * 0.36, 5))
    return Silhouette(tidy(body | spikes), x, y, spikes)


def monolith(seed: int, sway: float) -> list[Silhouette]:
    """Three slabs that fit together. The game pulls them apart to open the two routes."""
    x, y = grid(220, 400)
    flanks = np.abs(x) + 8 * rough(seed, x, y, 44) < 98 - np.abs(y) * 0.05
    mouth = np.maximum(np.abs(x) - 74, 0) ** 2 * 0.028
    # The narrow seam is at y = -50 where the gems lie: at x = -70, 0 and 70.
    narrow = y + 50 - sway * np.sin(x * np.pi / 70)
    wide = y - 50 - 9 * noise(seed, x, x * 0, 46)
    chips = np.abs(rough(seed, x, y, 14)) * 3
    crystal = np.abs(narrow) - mouth + 3 * noise(seed, x, y, 6) < 7
    slabs = [(narrow < -mouth, slice(0, 180)),
             ((narrow > mouth) & (wide < -mouth - chips), slice(136, 264)),
             (wide > mouth + chips, slice(220, 400))]
    return [Silhouette(tidy(flanks & solid)[rows], x[rows], y[rows], crystal[rows])
            for solid, rows in slabs]
