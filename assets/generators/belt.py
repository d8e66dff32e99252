"""The outlines of the Belt's rocks and of its boss."""
import numpy as np

import silhouettes
from fields import Field, grid, noise, rough, tidy
from silhouettes import Silhouette, lump, teeth

ROCK_SIZES = {
    "pebble": [(20, 18), (22, 20), (26, 20)],
    "stone": [(36, 30), (40, 36), (46, 34), (44, 42)],
    "boulder": [(58, 52), (66, 52), (66, 62), (72, 56)],
    "giant": [(88, 78), (94, 76), (92, 88)],
}


def geode(seed: int, width: int, height: int) -> Silhouette:
    """An egg with a window of crystal, behind which a gem is sealed."""
    x, y = grid(width, height)
    window = np.hypot(x / width, y / height) - 0.05 * teeth(np.arctan2(y, x), np.pi / 5)
    return Silhouette(tidy(lump(seed, x, y, width, height, 13)), x, y, window < 0.25)


def twins(seed: int, length: int) -> Silhouette:
    """Two lumps joined by a neck of crystal, which is where to halve them."""
    x, y = grid(length, 50)
    side = length * 0.46
    lobes = (lump(seed, x + length * 0.265, y, side, 48)
             | lump(seed + 1, x - length * 0.265, y, side, 48))
    neck = (np.abs(y) < 8 + x * x / 26 + noise(seed, x, y, 5)) & (np.abs(x) < 16)
    return Silhouette(tidy(lobes | neck), x, y, np.abs(x) + 2 * noise(seed, x, y, 5) < 5)


def pillar(seed: int, height: int) -> Silhouette:
    """Too long to fly round at ease, and thin enough to cut through."""
    x, y = grid(56, height)
    bent = x + 5 * noise(seed, y * 0, y, 50)
    half = 21 * np.clip(1 - np.abs(y / (height / 2 - 1)) ** 5, 0, 1) ** 0.7
    solid = np.abs(bent) + 3 * rough(seed, x, y, 18) < half - 0.5
    layers = 16 * noise(seed, x * 0, y + x * 0.5, 5)
    return Silhouette(tidy(solid & (half > 3)), x, y, grain=layers)


def rocks() -> dict[str, tuple[Silhouette, float]]:
    """Each with the size that its craters and facets follow."""
    made: dict[str, tuple[Silhouette, float]] = {}
    for family, sizes in ROCK_SIZES.items():
        for n, (width, height) in enumerate(sizes):
            made[f"{family}_{n}"] = silhouettes.rock(width * 37 + height, width, height), width
    for n in range(2):
        made[f"geode_{n}"] = geode(110 + n, 56 + 10 * n, 48 + 8 * n), 40
        made[f"twins_{n}"] = twins(120 + 2 * n, 96 + 8 * n), 56
        made[f"spindle_{n}"] = silhouettes.bar(130 + n, 108 + 12 * n), 40
        made[f"pillar_{n}"] = pillar(140 + n, 150), 70
        made[f"comet_{n}"] = silhouettes.comet(150 + n, 16 + 2 * n), 15
    made["claw_0"] = silhouettes.claw(160, 116), 60
    return made


def from_spoke(around: Field, out: Field, count: int, turn: float) -> Field:
    """How many pixels clockwise of the nearest of `count` spokes."""
    sector = 2 * np.pi / count
    return np.asarray(((around - turn + sector / 2) % sector - sector / 2) * out)


def middle(shape: Silhouette, side: int) -> Silhouette:
    edge = (shape.solid.shape[0] - side) // 2
    cut = np.s_[edge:edge + side, edge:edge + side]
    crystal, dome, grain = (None if field is None else field[cut]
                            for field in (shape.crystal, shape.dome, shape.grain))
    return Silhouette(shape.solid[cut], shape.x[cut], shape.y[cut], crystal, dome, grain)


def keystone() -> dict[str, tuple[Silhouette, float]]:
    """Five layers about one centre. Each slab touches only its seam, and each plate of iron is
    held to the heart only by its key."""
    x, y = grid(368, 368)
    out, around = np.hypot(x, y), np.arctan2(y, x)
    level = out + 2.5 * noise(200, x, y, 26)
    heart = tidy(level - 3 * teeth(around, np.pi / 6) < 49)
    past_key = from_spoke(around, out, 4, 0.3)
    key_half = 6 + (out - 50) * 0.16 + 1.2 * noise(201, x, y, 8)
    keys = tidy((np.abs(past_key) < key_half) & (level < 111) & (out > 30)) & ~heart
    beside_key = (past_key > -key_half - 4) & (past_key < key_half - 2)
    plates = tidy((level > 57) & (level < 111) & ~beside_key) & ~keys
    off_seam = np.abs(from_spoke(around, out, 6, 0.05) + 2.5 * noise(202, x, y, 9))
    root = 120 + 36 * np.clip(1 - off_seam / 11, 0, 1) + 5 * teeth(off_seam, 13)
    seams = tidy((off_seam < 27) & (level > 109) & (level < root)) & ~plates & ~keys & (level > 105)
    fissure = np.abs(from_spoke(around, out, 6, 0.05 + np.pi / 6) + 4 * noise(203, x, y, 22))
    crags = 7 * teeth(around + 0.1 * noise(205, x, y, 50), np.pi / 8) + 6 * rough(204, x, y, 36)
    surface = np.clip(172 + crags, 166, 183) - 11 * np.exp(-fissure / 9)
    slabs = tidy((level > 115.5) & (out < surface) & (fissure > 2.2)) & ~seams
    dome = np.sqrt(np.clip(215**2 - out**2, 1, None)) * 0.62
    etched = 24 * (teeth(x + y * 0.6, 11) > 0.8) + 18 * (teeth(y - x * 0.6, 15) > 0.85)
    return {
        "slabs": (Silhouette(slabs, x, y, dome=dome), 340),
        "seams": (middle(Silhouette(seams, x, y, seams), 320), 20),
        "plates": (middle(Silhouette(plates, x, y, dome=dome, grain=etched), 232), 44),
        "keys": (middle(Silhouette(keys, x, y, keys), 232), 20),
        "heart": (middle(Silhouette(heart, x, y, heart), 112), 30),
    }
