"""Reads from a portable PDB file which sources an assembly was compiled from."""

import hashlib
import struct
from contextlib import suppress
from pathlib import Path

_DOCUMENT_TABLE = 0x30
_ALGORITHMS = {20: "sha1", 32: "sha256"}


def compiled_sources(assembly: Path) -> dict[str, bytes]:
    """Path on the machine that built it -> checksum. Empty without a PDB file that belongs to it."""
    with suppress(OSError, LookupError, ValueError, struct.error):
        streams = _streams(assembly.with_suffix(".pdb").read_bytes())
        if streams["#Pdb"][:16] in assembly.read_bytes():
            return _documents(streams["#~"], streams["#Blob"])
    return {}


def has_checksum(content: bytes, checksum: bytes) -> bool:
    """Whatever its line ends: the assembly may come from another system."""
    unix = content.replace(b"\r\n", b"\n")
    algorithm = _ALGORITHMS.get(len(checksum), "sha256")
    forms = (content, unix, unix.replace(b"\n", b"\r\n"))
    return any(hashlib.new(algorithm, form).digest() == checksum for form in forms)


def _streams(data: bytes) -> dict[str, bytes]:
    """The metadata root of ECMA-335, II.24.2."""
    if not data.startswith(b"BSJB"):
        raise ValueError("not a portable PDB file")
    at = 20 + struct.unpack_from("<I", data, 12)[0]
    streams = {}
    for _ in range(struct.unpack_from("<H", data, at - 2)[0]):
        offset, size = struct.unpack_from("<II", data, at)
        name = data[at + 8 : data.index(0, at + 8)]
        streams[name.decode()] = data[offset : offset + size]
        at += 12 + len(name) // 4 * 4
    return streams


def _documents(tables: bytes, blobs: bytes) -> dict[str, bytes]:
    wide, present = struct.unpack_from("<BxQ", tables, 6)
    if present & -present != 1 << _DOCUMENT_TABLE:
        return {}
    guid, blob = "I" if wide & 2 else "H", "I" if wide & 4 else "H"
    row = struct.Struct(f"<{blob}{guid}{blob}{guid}")
    start, count = 24 + 4 * present.bit_count(), struct.unpack_from("<I", tables, 24)[0]
    rows = row.iter_unpack(tables[start : start + count * row.size])
    return {_path(_blob(blobs, name), blobs): _blob(blobs, checksum) for name, _, checksum, _ in rows}


def _path(name: bytes, blobs: bytes) -> str:
    """A name is a separator, then the positions of its parts."""
    parts, at = [], 1
    while at < len(name):
        position, at = _number(name, at)
        parts.append(_blob(blobs, position).decode())
    return "/".join(parts).replace("\\", "/")


def _blob(blobs: bytes, position: int) -> bytes:
    size, start = _number(blobs, position)
    return blobs[start : start + size]


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A compressed integer, and where it ends."""
    size, mask = (1, 0x7F) if data[at] < 0x80 else (2, 0x3FFF) if data[at] < 0xC0 else (4, 0x1FFFFFFF)
    return int.from_bytes(data[at : at + size]) & mask, at + size
