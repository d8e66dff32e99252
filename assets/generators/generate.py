"""Writes every file in assets/, the outlines of each set of rules, the trials and the samples.

Needs NumPy and fontTools: python3 assets/generators/generate.py

The outputs are committed. Released outlines must never change, since replays depend on them; a test
fails if Classic's do.
"""
from pathlib import Path

import numpy as np

import drawings
import revisions
import samples
import silhouettes
import trials
import voyage
from font import write_font
from png_file import Pixels, encode_icns, encode_ico, encode_png
from silhouettes import Silhouette
from stone import picture, relief

ASSETS = Path(__file__).resolve().parent.parent
OUTLINES = ASSETS.parent / "src" / "game" / "classic" / "outlines"
VOYAGE = ASSETS.parent / "src" / "game" / "voyage"
RELIEFS = ASSETS / "reliefs"
COLORKEY = (255, 0, 255)
ANIMATION_FRAMES = 12
ROCK_SIZES = {
    "pebble": [(18, 16), (21, 18), (24, 19), (25, 23)],
    "stone": [(34, 29), (39, 34), (46, 33), (46, 42)],
    "boulder": [(58, 50), (66, 52), (68, 62), (76, 56)],
    "giant": [(88, 78), (96, 76), (96, 90)],
}


def write_hazard(name: str, seed: int, frames: list[Silhouette], size: float) -> None:
    reliefs = [relief(seed, frame, size) for frame in frames]
    pictures = [picture(frame, surface) for frame, surface in zip(frames, reliefs)]
    (OUTLINES / f"{name}.png").write_bytes(encode_png(np.hstack(pictures)))
    (RELIEFS / f"{name}_relief.png").write_bytes(encode_png(np.hstack(reliefs)))


def write_hazards() -> None:
    for family, sizes in ROCK_SIZES.items():
        for n, (width, height) in enumerate(sizes):
            seed = width * 100 + height
            write_hazard(f"{family}_{n}", seed, [silhouettes.rock(seed, width, height)], width)
    for n, tilt in enumerate([0.0, 0.16, -0.2]):
        write_hazard(f"geode_{n}", 10 + n, [silhouettes.geode(10 + n, tilt)], 130)
    for n in range(2):
        write_hazard(f"bar_{n}", 20 + n, [silhouettes.bar(20 + n, 104 + 16 * n)], 40)
        write_hazard(f"claw_{n}", 30 + n, [silhouettes.claw(30 + n, 108 + 12 * n)], 60)
        write_hazard(f"comet_{n}", 40 + n, [silhouettes.comet(40 + n, 15 + 4 * n)], 15)
    write_hazard("jaw_0", 50, [silhouettes.jaw(50, f) for f in range(ANIMATION_FRAMES)], 84)
    write_hazard("vent_0", 60, [silhouettes.vent(60, f) for f in range(ANIMATION_FRAMES)], 44)
    for n, sway in enumerate([6, -7]):
        for part, slab in zip(["top", "middle", "bottom"], silhouettes.monolith(70 + n, sway)):
            write_hazard(f"monolith_{part}_{n}", 70 + n, [slab], 340)


def write_drawings() -> None:
    ship = drawings.draw(drawings.SHIP)
    keyed = np.where(ship[..., 3:] > 0, ship[..., :3], COLORKEY).astype(np.uint8)
    (OUTLINES / "ship.png").write_bytes(encode_png(keyed, COLORKEY))
    for name, rows in [("gem", drawings.GEM), ("cell", drawings.CELL), ("shield", drawings.SHIELD)]:
        (OUTLINES / f"{name}.png").write_bytes(encode_png(drawings.draw(rows)))


def icon() -> Pixels:
    """The ship skimming a rock whose edge is lit."""
    image = np.full((32, 32, 4), (13, 11, 30, 255), np.uint8)
    stone = silhouettes.rock(4642, 46, 42)
    rock = picture(stone, relief(4642, stone, 46))[:15, 4:36]
    image[17:] = np.where(rock[..., 3:] > 0, rock, image[17:])
    for x in range(6, 26):
        image[17 + np.argmax(rock[:, x, 3]), x] = (92, 255, 200, 255)
    ship = drawings.draw(drawings.SHIP)
    image[4:17, 8:25] = np.where(ship[..., 3:] > 0, ship, image[4:17, 8:25])
    image[::31, [0, 1, 30, 31]] = image[[1, 30], ::31] = 0
    return image


def write_icons() -> None:
    sizes = [icon().repeat(zoom, 0).repeat(zoom, 1) for zoom in (1, 2, 8)]
    (ASSETS / "icon.png").write_bytes(encode_png(sizes[-1]))
    (ASSETS / "icon.ico").write_bytes(encode_ico(sizes))
    (ASSETS / "icon.icns").write_bytes(encode_icns(sizes[-1]))


if __name__ == "__main__":
    write_hazards()
    write_drawings()
    voyage.write(VOYAGE / "outlines", ASSETS)
    trials.write(VOYAGE / "trials", ASSETS.parent / "docs" / "stages", revisions.MAPS)
    samples.write(ASSETS.parent / "src" / "stages" / "samples")
    write_icons()
    write_font(ASSETS / "font.ttf")
