"""Writes PNG and ICO files."""
import struct
import zlib
from typing import Optional

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # rows of RGB or RGBA


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode_png(pixels: Pixels, key: Optional[tuple[int, int, int]] = None) -> bytes:
    height, width, channels = pixels.shape
    header = struct.pack(">IIBBBBB", width, height, 8, 6 if channels == 4 else 2, 0, 0, 0)
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + (chunk(b"tRNS", struct.pack(">HHH", *key)) if key else b"")
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def encode_indexed_png(pixels: Pixels) -> bytes:
    """For RGBA of few colours. It is smaller, and quicker to decode."""
    height, width, _ = pixels.shape
    palette, indices = np.unique(pixels.reshape(-1, 4), axis=0, return_inverse=True)
    assert len(palette) <= 256
    header = struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)
    rows = b"".join(b"\0" + row.tobytes() for row in indices.astype(np.uint8).reshape(height, -1))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"PLTE", palette[:, :3].tobytes()) + chunk(b"tRNS", palette[:, 3].tobytes())
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def encode_ico(images: list[Pixels]) -> bytes:
    directory, bodies = struct.pack("<HHH", 0, 1, len(images)), b""
    for image in images:
        body, side = encode_png(image), len(image) % 256
        offset = 6 + 16 * len(images) + len(bodies)
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(body), offset)
        bodies += body
    return directory + bodies


def encode_icns(picture: Pixels) -> bytes:
    """A macOS icon of one picture, 256 pixels square."""
    png = encode_png(picture)
    entry = b"ic08" + struct.pack(">I", 8 + len(png)) + png
    return b"icns" + struct.pack(">I", 8 + len(entry)) + entry
