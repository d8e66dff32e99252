"""A map in the making, and the brushes that paint it in the colours of docs/stages.md."""
from typing import Callable, Sequence

import numpy as np

from fields import Field, rough, tidy
from png_file import encode_indexed_png
from shaping import Point, from_stroke, polygon, rectangle

HEIGHT = 326
MIDDLE = HEIGHT // 2
PAINTS = {
    "open": 0xFFFFFF, "ground": 0x000000, "rock": 0x996633, "ice": 0x00FFFF, "metal": 0x6688AA,
    "strut": 0xFF8800, "coral": 0xFF88CC, "fossil": 0x8800CC, "tumbler": 0x888800,
    "rotor": 0x008888, "faller": 0x880000, "start": 0x00CC00, "gem": 0xFFFF00,
    "repair": 0x99FF99, "lamp": 0xFF0000, "comet": 0x0000FF,
}
Outline = Callable[[Field, Field], Field]  # which pixels are inside, given their x and y
Knot = tuple[float, float, float]  # a tunnel's x, its middle there, and its height


def turned(x: Field, y: Field, degrees: float) -> tuple[Field, Field]:
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    return x * cosine + y * sine, y * cosine - x * sine


def lump(radii: Point, degrees: float = 0, seed: int = 0, roughness: float = 0.13) -> Outline:
    def inside(x: Field, y: Field) -> Field:
        u, v = turned(x, y, degrees)
        edge = 1 + roughness * rough(seed, x, y, 0.9 * min(radii))
        return np.asarray(np.hypot(u / radii[0], v / radii[1]) < edge)
    return inside


def rod(end: Point, radii: Point, start: Point = (0, 0)) -> Outline:
    """It tapers from one radius to the other."""
    def inside(x: Field, y: Field) -> Field:
        distance, along = from_stroke(x, y, start, end)
        return np.asarray(distance < radii[0] + (radii[1] - radii[0]) * along)
    return inside


def slab(width: float, height: float, chamfer: float = 0) -> Outline:
    return lambda x, y: rectangle(x, y, width / 2, height / 2, chamfer)


def corners(points: Sequence[Point]) -> Outline:
    return lambda x, y: polygon(x, y, points)


def union(*outlines: Outline) -> Outline:
    return lambda x, y: np.asarray(np.any([outline(x, y) for outline in outlines], axis=0))


def weathered(outline: Outline, seed: int, by: float = 3) -> Outline:
    return lambda x, y: outline(x + by * rough(seed, x, y, 22), y + by * rough(seed + 3, x, y, 22))


def eased(x: Field, places: Sequence[float], values: Sequence[float]) -> Field:
    """Passes through each value, and is level there."""
    index = np.interp(x, places, np.arange(len(places)))
    return np.asarray(np.interp(index - np.sin(2 * np.pi * index) / (2 * np.pi),
                                np.arange(len(values)), values))


class Easel:
    REACH = 200  # no outline goes further from where it is put

    def __init__(self, width: int, start: Point = (120, MIDDLE)) -> None:
        self.colors = np.full((HEIGHT, width), PAINTS["open"])
        self.y, self.x = np.indices(self.colors.shape)
        self.start = start

    def paint(self, name: str, at: Point, outline: Outline, over: Sequence[str] = ()) -> None:
        """With `over`, only those paints are covered."""
        near = np.s_[:, max(int(at[0]) - self.REACH, 0):int(at[0]) + self.REACH]
        inside = tidy(outline(self.x[near] - at[0], self.y[near] - at[1]))
        if over:
            inside &= np.isin(self.colors[near], [PAINTS[each] for each in over])
        self.colors[near][inside] = PAINTS[name]

    def add(self, name: str, at: Point, outline: Outline) -> None:
        """Behind all that is there already."""
        self.paint(name, at, outline, ["open"])

    def rock(self, at: Point, radii: Point, degrees: float = 0, name: str = "rock") -> None:
        self.add(name, at, lump(radii, degrees, int(at[0] + at[1])))

    def mark(self, name: str, *places: Point) -> None:
        for x, y in places:
            self.colors[round(y) - 2:round(y) + 3, round(x) - 2:round(x) + 3] = PAINTS[name]

    def tunnel(self, knots: Sequence[Knot], roughness: float = 4) -> None:
        """Ground, but for a way that winds through the knots."""
        places, middles, heights = zip(*knots)
        off = self.y - eased(self.x[0], places, middles)
        edge = eased(self.x[0], places, heights) / 2
        walls = [rough(seed, self.x[0], np.zeros(1), 46) * roughness for seed in (1, 5)]
        self.colors[tidy((off > edge + walls[0]) | (-off > edge + walls[1]))] = PAINTS["ground"]
        self.colors[[0, -1]] = self.colors[[1, -2]]

    def hall(self, height: float, roughness: float = 4) -> None:
        """A floor and a roof, with a mouth at each end."""
        end = self.colors.shape[1]
        self.tunnel([(180, MIDDLE, 360), (400, MIDDLE, height), (end - 260, MIDDLE, height),
                     (end - 40, MIDDLE, 360)], roughness)

    def file(self) -> bytes:
        self.mark("start", self.start)
        channels = [self.colors >> 16, self.colors >> 8, self.colors, self.colors | 255]
        return encode_indexed_png((np.dstack(channels) & 255).astype(np.uint8))
