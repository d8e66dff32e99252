"""Writes the files of image_limits.sh into a folder. The uncompressed ones are sparse."""

import struct
import sys
import zlib
from pathlib import Path


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(side: int, pixel: bytes, color_type: int) -> bytes:
    """A square of one pixel value, except that its first pixel is all zeros."""
    packer = zlib.compressobj(1)
    row = b"\0" + pixel * side
    packed = [packer.compress(bytes(1 + len(pixel)) + pixel * (side - 1))]
    packed += [packer.compress(row) for _ in range(side - 1)] + [packer.flush()]
    header = struct.pack(">IIBBBBB", side, side, 8, color_type, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", b"".join(packed)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks)


def write_padded(path: Path, header: bytes, zeros: int, ending: bytes = b"") -> None:
    with path.open("wb") as file:
        file.write(header)
        file.truncate(len(header) + zeros)
        file.seek(0, 2)
        file.write(ending)


def main(folder: Path) -> None:
    for side in (819, 2590, 8192, 8193):
        (folder / f"{side}.png").write_bytes(png(side, b"\xff" * 4, color_type=6))
    (folder / "30000.png").write_bytes(png(30000, b"\xff", color_type=0))
    side = 8193
    size = 4 * side * side
    bmp = struct.pack("<2sIIIIiiHH24x", b"BM", 54 + size, 0, 54, 40, side, side, 1, 32)
    write_padded(folder / "8193.bmp", bmp, size)
    write_padded(folder / "8193.tga", struct.pack("<2xB9xHHBB", 2, side, side, 32, 8), size)
    qoi = struct.pack(">4sIIBB", b"qoif", side, side, 4, 0)
    write_padded(folder / "8193.qoi", qoi, side * side + 7, b"\1")
    write_padded(folder / "zeros.bin", b"", 3 << 30)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
