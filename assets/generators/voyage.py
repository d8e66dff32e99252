"""Writes the pictures of the Voyage."""
from pathlib import Path
from zlib import crc32

import numpy as np

import belt
import drawings
from png_file import encode_png
from stone import STONE_RAMP, relief, rgba


def write(outlines: Path, reliefs: Path) -> None:
    for prefix, hazards in [("belt", belt.rocks()), ("keystone", belt.keystone())]:
        for part, (shape, size) in hazards.items():
            name = f"{prefix}_{part}"
            flat = rgba(np.full(shape.solid.shape, STONE_RAMP[3]), shape.solid)
            surface = relief(crc32(name.encode()) % 10000, shape, size)
            (outlines / f"{name}.png").write_bytes(encode_png(flat))
            (reliefs / f"{name}_relief.png").write_bytes(encode_png(surface))
    rolls = [drawings.draw(drawings.banked(drawings.DART, side)) for side in (0, -1, 1)]
    (outlines / "dart.png").write_bytes(encode_png(np.hstack(rolls)))
    for name, rows in [("voyage_gem", drawings.GEM), ("voyage_repair", drawings.REPAIR)]:
        (outlines / f"{name}.png").write_bytes(encode_png(drawings.draw(rows)))
