"""Pictures made to order and looked into, with libvips' own command."""

import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

Colour = tuple[int, ...]

RED, BLUE, BRICK, WHITE = (255, 0, 0), (0, 0, 255), (200, 60, 40), (255, 255, 255)
PLACE = b"Rue des Bouchers"


def png(rows: list[list[Colour]], claimed: tuple[int, int] | None = None) -> bytes:
    """Grey, grey with alpha, RGB or RGBA, by the length of its colours."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    kind = {1: 0, 2: 4, 3: 2, 4: 6}[len(rows[0][0])]
    header = struct.pack(">IIBBBBB", *(claimed or (len(rows[0]), len(rows))), 8, kind, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + b"".join(map(bytes, row)) for row in rows))
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def plain(colour: Colour, width: int = 40, height: int = 20) -> bytes:
    return png([[colour] * width] * height)


def vips(operation: str, picture: bytes, output: str, *arguments: str) -> bytes:
    """`output` is an extension, and perhaps options, such as `jpg[Q=90]`."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").write_bytes(picture)
        command = ["vips", operation, "in", f"out.{output}", *arguments]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return next(Path(folder).glob("out.*")).read_bytes()


def with_exif(jpeg: bytes, orientation: int) -> bytes:
    """It also says where it was taken: `PLACE`, as the GPS area."""
    main = struct.pack(">HHHIHHHHIII", 2, 0x0112, 3, 1, orientation, 0, 0x8825, 4, 1, 38, 0)
    gps = struct.pack(">HHHIII", 1, 0x001C, 7, len(PLACE), 56, 0) + PLACE
    exif = b"Exif\0\0MM\0*\0\0\0\x08" + main + gps
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def pixels(picture: bytes) -> list[list[Colour]]:
    """Rows of RGB, as they are stored: no orientation or profile is applied."""
    kind, *lines = vips("copy", picture, "pnm[strip]").split(b"\n", 3)
    width, bands = int(lines[0].split()[0]), 3 if kind == b"P6" else 1
    data = lines[2]
    colours = [tuple(data[at : at + bands]) * (3 // bands) for at in range(0, len(data), bands)]
    return [colours[at : at + width] for at in range(0, len(colours), width)]


def is_near(colour: Colour, wanted: Colour, within: int = 4) -> bool:
    return all(abs(a - b) <= within for a, b in zip(colour, wanted, strict=True))
