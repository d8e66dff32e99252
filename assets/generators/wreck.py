"""The Wreck's metal and cargo, and the Lighthouse."""
import numpy as np

from fields import Field, Random, cells, grid, inflate, noise, rough, tidy
from shaping import (TILE, Piece, Point, depth, dots, folded, from_stroke, lines, polygon,
                     rectangle, tile_noise, tube)
from silhouettes import lump, teeth


def plated(seed: int, solid: Field, x: Field, y: Field, pitch: Point = (28, 16)) -> Piece:
    """Riveted panels, laid like bricks."""
    u = x + np.floor(y / pitch[1]) * pitch[0] * 0.37
    panel = Random(seed).uniform(-1, 1, (64, 64))[(y // pitch[1]).astype(int) % 64,
                                                  (u // pitch[0]).astype(int) % 64]
    seams = lines(u, pitch[0]) | lines(y, pitch[1])
    rivets = lines(u - 3, pitch[0]) & lines(y - 3, 5)
    pale = 14 * panel + 8 * rough(seed, x, y / 3, 12) - 36 * seams + 44 * rivets
    return Piece(solid, depth(solid, 3) * 0.9, pale)


def lattice(x: Field, y: Field, strokes: list[tuple[Point, Point]], half: float) -> Piece:
    """Girders: two rails, and a zigzag between them."""
    solid, raised = np.zeros(x.shape, bool), np.zeros(x.shape, bool)
    for start, end in strokes:
        length = np.hypot(end[0] - start[0], end[1] - start[1])
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        across = (x - start[0]) * dy - (y - start[1]) * dx
        along = (x - start[0]) * dx + (y - start[1]) * dy
        inside = (np.abs(across) < half) & (along > 0) & (along < length)
        web = np.abs(across - (2 * teeth(along, 4 * half) - 1) * (half - 2)) < 1.7
        raised |= inside & ((np.abs(across) > half - 2.6) | web | (along > length - 3))
        solid |= inside
    return Piece(solid, raised * 1.2, np.where(raised, 34, -72))


def plate(seed: int, is_striped: bool) -> Piece:
    x, y = grid(110, 22)
    made = plated(seed, rectangle(x, y, 55, 11, 4), x + 55, y + 11, (37, 22))
    band = (np.abs(x) > 36) if is_striped else (np.abs(x) < 20)
    made.glow = band * (np.abs(y) < 6) * lines(x + y, 10, 5) * 0.3
    return made


def lamp() -> Piece:
    """Its lens is at the top."""
    x, y = grid(30, 30)
    solid = tidy(polygon(x, y, [(-13, -11), (13, -11), (9, 2), (9, 10), (5, 15), (-5, 15), (-9, 10),
                                (-9, 2)]))
    return Piece(solid, depth(solid, 5) * 0.9, -30.0 * lines(y, 4) * (y > 0),
                 (y < -4) * (np.abs(x) < 10) * 1.0)


def hulk(seed: int, outline: list[Point]) -> Piece:
    """A length of hull, torn off at its right end."""
    x, y = grid(112, 64)
    torn = x < 42 + 12 * teeth(y + 4 * noise(seed, x, y, 7), 15)
    solid = tidy(polygon(x, y, outline) & torn)
    made = plated(seed, solid, x, y, (22, 13))
    ports = dots(x, y - 3, (13, 1000), 3.2) | ((np.hypot(x % 13 - 6, y + 5) < 2.8)
                                               & (np.abs(x) < 28))
    made.height = made.height + inflate(solid) * 0.5 - ports
    made.pale = made.pale - 40 * np.clip((x - 26) / 20, 0, 1)
    made.glow = ports * (depth(solid, 5) > 4) * 0.5
    return made


def rotor() -> Piece:
    x, y = grid(124, 124)
    across, along = folded(x, y, 3)
    out = np.hypot(x, y)
    swept = across - along**2 / 260
    vanes = (np.abs(swept) < 4 + along / 6.5) & (out < 61)
    solid = tidy(vanes | (out < 16))
    height = np.where(out < 14, 4 + tube(x, y, (0, 0), (0, 0), (14, 14)) * 0.7, swept * 0.4)
    return Piece(solid, height + depth(solid, 2), 10.0 - 50 * (np.abs(out - 14) < 1),
                 (out > 47) * (out < 55) * 0.3 + (out < 4))


def crate(width: int, height: int) -> Piece:
    x, y = grid(width, height)
    solid = rectangle(x, y, width / 2, height / 2, 3)
    frame = ~rectangle(x, y, width / 2 - 5, height / 2 - 5)
    return Piece(solid, depth(solid, 2) + 1.4 * frame + 0.8 * lines(x, 6, 3) * ~frame,
                 np.where(frame, 24, -8))


def slag(seed: int, width: int, height: int) -> Piece:
    x, y = grid(width, height)
    solid = tidy(lump(seed, x, y, width, height, 8))
    facet, _ = cells(seed, x, y, 12)
    pits = np.clip(noise(seed + 1, x, y, 4) - 0.35, 0, 1)
    return Piece(solid, inflate(solid) * 0.8 - 4 * pits, 14 * facet[..., 2] - 50 * pits,
                 facets=facet * 0.3)


def ground() -> Piece:
    y, x = np.indices((TILE, TILE))
    u = (x + y // 32 * 24) % TILE
    kind = Random(400).uniform(0, 1, (8, 4))[y // 32, u // 64]
    inner = rectangle(u % 64 - 32, y % 32 - 16, 22, 8)
    seams = lines(u, 64) | lines(y, 32)
    rivets = lines(u - 4, 8) & (lines(y - 3, 32) | lines(y - 29, 32))
    vents = (kind < 0.25) & inner & lines(u, 4, 2)
    pipes = (kind > 0.8) * np.sqrt(np.clip(16 - (y % 16 - 8.0) ** 2, 0, None))
    windows = (np.abs(kind - 0.5) < 0.07) & inner & lines(u, 11, 5) & (np.abs(y % 32 - 16) < 2)
    pale = 30 * (kind - 0.5) + 5 * tile_noise(401, 14) - 40 * seams + 40 * rivets - 50 * vents
    return Piece(np.ones((TILE, TILE), bool), pipes - 1.5 * seams, pale, windows * 0.4)


def lantern() -> Piece:
    x, y = grid(80, 80)
    across, along = folded(x, y, 8)
    out = np.hypot(x, y)
    solid = along < 36
    glass = (along < 28) & ((np.abs(np.abs(across) - along * 0.414) > 1.3) | (out < 12))
    return Piece(solid, depth(solid, 5) + 1.2 * np.sin(out * 1.1) * glass + (36 - out) * 0.3,
                 30.0 * (np.hypot(across, along - 32) < 1.7), glass * (1.15 - out / 34))


def lighthouse() -> dict[str, Piece]:
    """Each is mirrored about the lantern's row. Legs hold the towers, and stays the piers."""
    x, y = grid(384, 352)
    out = np.abs(y)
    tower = ((np.abs(x) < 30 + (out - 88) * 0.2) & (out > 88)) | rectangle(x, out - 92, 66, 8, 4)
    towers = plated(410, tower & (out < 174), x, out, (19, 12))
    towers.height = towers.height + np.sqrt(np.clip(52**2 - x**2, 0, None)) * 0.55 * (out > 100)
    towers.glow = ((out > 100) & lines(out - 104 + x * 0.25, 36, 14)) * 0.12
    pier = polygon(x, out, [(-190, 174), (-190, 152), (-182, 144), (-90, 144), (-70, 160),
                            (-70, 174)])
    piers = plated(411, pier, x, out)
    piers.glow = (np.abs(out - 150) < 3) * lines(x + out, 10, 5) * (x < -92) * 0.3
    stays = lattice(x, out, [((-60, 94), (-104, 148)), ((-176, 148), (-176, 78))], 7)
    legs = lattice(np.abs(x), out, [((20, 22), (56, 88))], 7)
    return {"towers": towers, "piers": piers, "stays": stays, "legs": cropped(legs, 144, 192)}


def cropped(piece: Piece, width: int, height: int) -> Piece:
    rows, columns = piece.solid.shape
    kept = np.s_[(rows - height) // 2:(rows + height) // 2,
                 (columns - width) // 2:(columns + width) // 2]
    return Piece(piece.solid[kept], piece.height[kept], piece.pale[kept])


def arm() -> Piece:
    x, y = grid(40, 84)
    made = lattice(x, y, [((0, 43), (0, -34))], 7)
    mirror = from_stroke(x, y + x * x / 50, (-14, -33), (14, -33))[0] < 4.6
    made.solid |= mirror
    made.glow = mirror * 0.8
    return made


def pieces() -> dict[str, Piece]:
    x, y = grid(14, 150)
    hulls: list[list[Point]] = [
        [(-55, 2), (-34, -16), (0, -24), (56, -24), (56, 22), (-24, 20)],
        [(-54, -22), (-36, -22), (-30, -14), (8, -14), (16, -30), (34, -30), (38, -14), (56, -14),
         (56, 16), (-30, 16), (-36, 24), (-54, 24), (-46, 1)],
        [(-54, 24), (-44, 4), (-6, -10), (14, -30), (56, -26), (56, 14), (10, 14), (0, 24)]]
    made = {"wreck_ground": ground(), "wreck_girder": lattice(x, y, [((0, 76), (0, -75))], 7),
            "wreck_lamp": lamp(), "wreck_rotor": rotor(), "lighthouse_lantern": lantern(),
            "lighthouse_arm": arm()}
    for n in range(2):
        made[f"wreck_plate_{n}"] = plate(420 + n, n == 0)
        made[f"wreck_crate_{n}"] = crate(38 + 6 * n, 36 - 4 * n)
    for n in range(3):
        made[f"wreck_hulk_{n}"] = hulk(430 + n, hulls[n])
        made[f"wreck_slag_{n}"] = slag(440 + n, 56 + 6 * n, 52 + 6 * n)
    return made | {f"lighthouse_{name}": part for name, part in lighthouse().items()}
