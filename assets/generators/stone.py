"""Gives a silhouette its surface: a relief for the game to light, and a picture lit here."""
import numpy as np

from fields import Field, Random, cells, inflate, noise, rough
from png_file import Pixels
from silhouettes import Silhouette

CRYSTAL = 192  # the relief's blue from which a pixel is crystal
LIGHT = (-0.55, -0.62, 0.56)
STONE_RAMP = [0x2E2444, 0x54405F, 0x85626F, 0xB58C7F, 0xDDB996, 0xF7E6C0]
CRYSTAL_RAMP = [0x3B2A78, 0x5B3FB0, 0x8A5FE0, 0xB78CF5, 0xDDC0FF, 0xF8EEFF]
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def craters(seed: int, shape: Silhouette, size: float) -> Field:
    """Bowls with raised lips, as heights."""
    random = Random(seed)
    height = np.zeros(shape.solid.shape)
    for _ in range(int(size / 16 + size * size / 3000)):
        x, y = random.uniform(-0.4, 0.4, 2) * size
        radius = random.uniform(2.5, min(3 + size / 10, 12))
        out = np.hypot(shape.x - x, shape.y - y) / radius
        height += radius * (0.14 * np.exp(-((out - 1.1) / 0.25) ** 2)
                            - 0.42 * np.clip(1 - out * out, 0, 1))
    return height


def relief(seed: int, shape: Silhouette, size: float) -> Pixels:
    """Red and green are the normal's x and y, and blue is the stone's paleness."""
    x, y = shape.x, shape.y
    height = inflate(shape.solid) * 0.8 + craters(seed, shape, size) + rough(seed, x, y, 9) * 0.5
    if shape.dome is not None:
        height = height * 0.6 + shape.dome
    slope_y, slope_x = np.gradient(height)
    facet, border = cells(seed, x + 2 * noise(seed, x, y, 8), y, min(5 + size / 7, 24))
    cracks = (border < 0.9) & (noise(seed + 7, x, y, 22) > 0.15) & (size > 45)
    paleness = 96 + 22 * facet[..., 2] + 14 * noise(seed + 3, x, y, 20) - 70 * cracks
    if shape.grain is not None:
        paleness = paleness + shape.grain
    tilt = facet * 0.36
    if shape.crystal is not None:
        glint, _ = cells(seed + 1, x, y, 5.5)
        tilt = np.where(shape.crystal[..., None], glint * 0.9, tilt)
        paleness = np.where(shape.crystal, CRYSTAL + 32 + 24 * glint[..., 2], paleness)
    return encode_relief(tilt[..., 0] - slope_x, tilt[..., 1] - slope_y, paleness, shape.solid)


def encode_relief(normal_x: Field, normal_y: Field, paleness: Field, solid: Field) -> Pixels:
    length = np.sqrt(normal_x**2 + normal_y**2 + 1)
    channels = np.dstack([128 + 120 * normal_x / length, 128 + 120 * normal_y / length, paleness])
    # Steps of eight look the same after dithering, and halve the files.
    coarse = np.clip(np.round(channels / 8) * 8, 0, 248)
    return np.asarray(coarse * solid[..., None], np.uint8)


def rgba(colors: Field, solid: Field) -> Pixels:
    channels = np.dstack([colors >> 16, colors >> 8 & 255, colors & 255, colors * 0 + 255])
    return np.asarray(channels * solid[..., None], np.uint8)


def picture(shape: Silhouette, surface: Pixels) -> Pixels:
    normal_x, normal_y = ((surface[..., axis] - 128.0) / 120 for axis in (0, 1))
    normal_z = np.sqrt(np.clip(1 - normal_x**2 - normal_y**2, 0, 1))
    light = normal_x * LIGHT[0] + normal_y * LIGHT[1] + normal_z * LIGHT[2]
    crystal = surface[..., 2] >= CRYSTAL
    paleness = np.where(crystal, 0.8, (surface[..., 2] - 96.0) / 64)
    rows, columns = np.indices(light.shape)
    tone = 0.6 + 3.9 * np.clip(light, 0, 1) ** 1.3 + paleness + BAYER[rows % 4, columns % 4] * 0.5
    step = np.clip(tone.astype(int), 0, 5)
    return rgba(np.where(crystal, np.take(CRYSTAL_RAMP, step), np.take(STONE_RAMP, step)),
                shape.solid)
