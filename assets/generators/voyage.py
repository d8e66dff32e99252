"""Writes the pictures of the Voyage."""
from pathlib import Path
from zlib import crc32

import numpy as np

import belt
import core
import drawings
import glacier
import reef
import scenery
import wreck
from fields import Field
from png_file import Pixels, encode_indexed_png, encode_png
from shaping import finish
from stone import STONE_RAMP, relief, rgba


def rocks() -> dict[str, tuple[Field, Pixels]]:
    """Each one's outline and relief."""
    made = {}
    for prefix, hazards in [("belt", belt.rocks()), ("keystone", belt.keystone())]:
        for part, (shape, size) in hazards.items():
            name = f"{prefix}_{part}"
            made[name] = shape.solid, relief(crc32(name.encode()) % 10000, shape, size)
    for pieces in (glacier.pieces(), wreck.pieces(), reef.pieces(), core.pieces()):
        made |= {name: (piece.solid, finish(piece)) for name, piece in pieces.items()}
    return made


def write(outlines: Path, assets: Path) -> None:
    for name, (solid, surface) in rocks().items():
        flat = rgba(np.full(solid.shape, STONE_RAMP[3]), solid)
        (outlines / f"{name}.png").write_bytes(encode_indexed_png(flat))
        (assets / "reliefs" / f"{name}_relief.png").write_bytes(encode_png(surface))
    for name, layer in scenery.layers().items():
        (assets / "scenery" / f"{name}.png").write_bytes(encode_indexed_png(layer))
    for name, rows in drawings.SHIPS.items():
        rolls = [drawings.draw(drawings.banked(rows, side)) for side in (0, -1, 1)]
        (outlines / f"{name}.png").write_bytes(encode_png(np.hstack(rolls)))
    for name, rows in [("voyage_gem", drawings.GEM), ("voyage_repair", drawings.REPAIR)]:
        (outlines / f"{name}.png").write_bytes(encode_png(drawings.draw(rows)))
