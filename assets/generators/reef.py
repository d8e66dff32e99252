"""The Reef's coral and creatures, and the Worm. Coral is drawn full-grown."""
import numpy as np

from fields import Field, Random, cells, grid, inflate, noise, tidy
from shaping import TILE, Piece, Point, dots, lines, polygon, tile_cells, tile_noise, tube


def branches(random: Random, start: Point, turn: float, length: float, radius: float,
             forks: int) -> list[tuple[Point, Point, Point]]:
    """The rods of a bough and of all that grows from it."""
    end = (start[0] + np.sin(turn) * length, start[1] - np.cos(turn) * length)
    rods = [(start, end, (radius, radius * 0.84))]
    for side in (-1, 1) if forks else ():
        bent = turn * 0.55 + side * random.uniform(0.3, 0.56)
        rods += branches(random, end, bent, length * random.uniform(0.66, 0.9), radius * 0.84,
                         forks - 1)
    return rods


def staghorn(seed: int) -> Piece:
    x, y = grid(112, 150)
    rods = branches(Random(seed), (0, 76), 0, 50, 8.4, 3)
    top = min(end[1] for _, end, _ in rods)
    wide = max(abs(end[0]) for _, end, _ in rods)

    def fitted(at: Point) -> Point:
        return at[0] * 50 / wide, 76 - (76 - at[1]) * 145 / (76 - top)

    u = x + 1.6 * noise(seed, x, y, 11)
    height = np.max([tube(u, y, fitted(a), fitted(b), radii) for a, b, radii in rods], axis=0)
    pores = dots(x + 2 * noise(seed, x, y, 5), y, (5, 5), 1)
    return Piece(tidy(height > 0), height, -18 - y * 0.5 - 26 * pores,
                 (np.hypot(x, y - 76) > 128 + 6 * noise(seed, x, y, 9)) * 0.5)


def fan(seed: int) -> Piece:
    """Ribs that spread from a stalk, with a web between them."""
    x, y = grid(124, 150)
    out, around = np.hypot(x, y - 30), np.arctan2(x, 30 - y) + 0.07 * noise(seed, x, y, 18)
    rib = np.cos(around * 19)
    edge = 102 * np.clip(np.cos(np.clip(around * 0.98, -1.57, 1.57)), 0, 1) ** 0.62 + 3 * rib
    stalk = tube(x, y, (0, 80), (0, 24), (8, 6))
    _, border = cells(seed, x, y, 15)
    holes = (border > 6.4) & (out > 30) & (out < edge - 10)
    solid = tidy(((out < edge) & (np.abs(x) < 61) & ~holes) | (stalk > 0))
    return Piece(solid, np.maximum(stalk, 1.1 * rib + 0.5 * np.sin(out * 0.7) + 2),
                 16 * rib + out * 0.3 - 14, (out > edge - 6) * (stalk == 0) * (out > 40) * 0.4)


def kelp(seed: int) -> Piece:
    x, y = grid(32, 150)
    phase = y / 13 + seed
    bent = x - 4.5 * np.sin(phase) * np.clip((75 - y) / 40, 0, 1)
    half = (7 + 3 * np.abs(np.sin(y / 7))) * np.clip((y + 77) / 22, 0, 1) ** 0.6
    bladders = np.hypot(bent, y % 22 - 11) < 2.8
    return Piece(tidy(np.abs(bent) < half), -np.abs(bent) * 0.5
                 + 0.7 * np.sin(y * 0.9 + np.abs(bent)),
                 14 - y * 0.25, bladders * 0.7)


def brain(seed: int) -> Piece:
    x, y = grid(96, 96)
    folds = np.sin(13 * noise(seed, x, y, 20) + 4 * noise(seed + 1, x, y, 9))
    solid = tidy(np.hypot(x, y) < 44 + 2 * noise(seed, x, y, 14) + 1.2 * folds)
    return Piece(solid, inflate(solid) * 0.7 + 0.9 * folds, 22 * folds)


def jelly(seed: int, arms: int) -> Piece:
    x, y = grid(46, 56)
    bell = (np.hypot(x / 22, (y + 5) / 22) < 1) & (y < -1 + 1.6 * np.cos(x * 0.9))
    height = inflate(bell) * 0.9
    for at in np.linspace(-13, 13, arms):
        wavy = x - 2 * np.sin(y / 4 + at + seed)
        height = np.maximum(height, tube(wavy, y, (at, -4), (at * 1.2, 25 - abs(at) / 2), (3.4, 2)))
    return Piece(tidy(height > 0), height, 16 - 26.0 * (y > 0)
                 + 20 * lines(x / (y + 34) * 9, 2, 0.5),
                 (np.hypot(np.abs(x) - 6, y + 13) < 4) * 0.8)


def fish() -> Piece:
    x, y = grid(32, 18)
    body = np.hypot((x + 4) / 11.5, y / 7.5) < 1
    solid = tidy(body | polygon(x, y, [(3, 0), (16, -8), (13, 0), (16, 8)]))
    eye = np.hypot(x + 10, y + 2) < 1.5
    return Piece(solid, inflate(solid) * 0.7, 26 - 120.0 * eye,
                 lines(x + 6, 8, 2.5) * body * ~eye * 0.9)


def shell(seed: int, side: int) -> Piece:
    """A coil, with room for a pearl."""
    x, y = grid(side, side)
    out, around = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) + 0.5
    edge = side / 2 * (0.7 + 0.29 * around) + 0.8 * np.sin(around * 110)
    coil = (np.log(out / (side / 2) + 0.01) / np.log(1.9) - around * 0.55) % 1
    solid = tidy(out < edge)
    return Piece(solid, inflate(solid) * 0.5 + np.sin(coil * np.pi) * out * 0.16,
                 20 + 14 * np.sin(around * 110 + seed) - 50 * (coil < 0.08))


def spore() -> Piece:
    x, y = grid(20, 20)
    solid = tidy(np.hypot(x, y) < 7.6 + 2 * np.cos(7 * np.arctan2(y, x)))
    return Piece(solid, inflate(solid), x * 0 + 70)


def ground() -> Piece:
    facet, middle, border = tile_cells(500, 190, 2)
    knobs = np.sqrt(np.clip(border, 0, 9)) * 1.7
    polyps = (middle < 1.8) & (facet[..., 0] > 0.1)
    return Piece(np.ones((TILE, TILE), bool), knobs + 0.2 * tile_noise(501, 5),
                 12 * facet[..., 2] + 8 * tile_noise(502, 60), polyps * 0.4)


def armour(x: Field, y: Field, solid: Field, glow: Field) -> Piece:
    solid = tidy(solid)
    bands = (y + x * x / 40) % 11
    return Piece(solid, inflate(solid) * 0.75 + bands * 0.16, 12 - 40.0 * (bands < 1.2), glow)


def worm() -> dict[str, Piece]:
    """Each part heads for the top of its picture."""
    x, y = grid(56, 56)
    side = np.abs(x)
    legs = tube(side, y, (14, -2), (25, 7), (4.6, 1.8)) > 0
    spine = (np.hypot(x, y + 4) < 4.5) * 0.8 + (np.hypot(side - 11, y) < 2) * 0.4
    skull = (np.hypot(x / 21, (y - 3) / 20) < 1) & (np.hypot(x / 8, (y + 19) / 11) > 1)
    jaws = (np.hypot(x / 19, (y + 9) / 18) < 1) & (np.hypot(x / 11, (y + 15) / 14) > 1) & (side > 3)
    eyes = (np.hypot(side - 11, y + 2) < 3.6) | (np.hypot(side - 6, y - 6) < 2)
    sting = polygon(side, y, [(-1, 0), (15, 0), (15, 27), (7, 14), (-1, 22)])
    return {"head": armour(x, y, skull | jaws, eyes * 1.0 + (y < -15) * 0.7),
            "link": armour(x, y, (np.hypot(x / 18, y / 19) < 1) | legs, spine),
            "tail": armour(x, y, (np.hypot(x / 16, (y + 2) / 17) < 1) | sting,
                           spine + (y > 17) * 0.6)}


def pieces() -> dict[str, Piece]:
    made = {"reef_ground": ground(), "reef_fish": fish(), "reef_spore": spore()}
    for n in range(3):
        made[f"reef_staghorn_{n}"] = staghorn(510 + n)
    for n in range(2):
        made[f"reef_fan_{n}"] = fan(520 + n)
        made[f"reef_kelp_{n}"] = kelp(530 + n)
        made[f"reef_brain_{n}"] = brain(540 + n)
        made[f"reef_jelly_{n}"] = jelly(550 + n, 3 + n)
        made[f"reef_shell_{n}"] = shell(560 + n, 48 + 6 * n)
    return made | {f"worm_{name}": part for name, part in worm().items()}
