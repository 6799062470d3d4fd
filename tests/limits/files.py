"""Writes small, sound files that a case then stretches in one direction."""

import base64
import json
import os
import struct
import zlib
from pathlib import Path

CORNERS = [(0, 0), (0, 256), (256, 256), (256, 0)]
VERTEX = struct.pack("<hh", 0, 0)
SIDE = struct.pack("<hh8s8s8sH", 0, 0, b"-", b"-", b"STARTAN2", 0)
SECTOR = struct.pack("<hh8s8shHH", 0, 128, b"FLAT1", b"FLAT1", 160, 0, 0)
START = struct.pack("<5h", 128, 128, 0, 1, 7)
CANDLE = struct.pack("<5h", 64, 64, 0, 34, 7)


def write(path: str, contents: str | bytes, size: int = 0) -> str:
    """With a size, pads it with a hole, which takes no room on the disk."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    if size:
        os.truncate(path, size)
    return path


def wad(lumps: list[tuple[str, bytes]]) -> bytes:
    directory = []
    offset = 12
    for name, data in lumps:
        directory.append(struct.pack("<ii8s", offset, len(data), name.encode()))
        offset += len(data)
    header = struct.pack("<4sii", b"PWAD", len(lumps), offset)
    return b"".join([header, *(data for _, data in lumps), *directory])


def doom_line(start: int, end: int) -> bytes:
    return struct.pack("<7H", start, end, 1, 0, 0, 0, 0xFFFF)


def doom_room(**more: bytes) -> list[tuple[str, bytes]]:
    """One sector of four lines and one side, with more records after those of the named lumps."""
    lumps = {
        "MAP01": b"",
        "THINGS": START,
        "LINEDEFS": b"".join(doom_line(i, (i + 1) % 4) for i in range(4)),
        "SIDEDEFS": SIDE,
        "VERTEXES": b"".join(struct.pack("<hh", *corner) for corner in CORNERS),
        "SECTORS": SECTOR,
    }
    return [(name, data + more.get(name, b"")) for name, data in lumps.items()]


def udmf_room(more: str = "", reach: int = 256) -> bytes:
    text = 'namespace="doom"; thing{x=128;y=128;type=1;} sidedef{sector=0;}'
    text += 'sector{id=1;heightceiling=128;texturefloor="FLAT1";textureceiling="FLAT1";}'
    for i, (x, y) in enumerate(CORNERS):
        text += f"vertex{{x={x and reach};y={y and reach};}}"
        text += f"linedef{{v1={i};v2={(i + 1) % 4};sidefront=0;}}"
    return wad([("MAP01", b""), ("TEXTMAP", (text + more).encode()), ("ENDMAP", b"")])


def level(*items: str, head: str = "") -> str:
    """A room of one polygon and a start, which are two items, and then these."""
    every = ["{box: [-256, -256, 256, 256]}", "{start: 1, at: [-200, 0]}", *items]
    return f"version: 1\n{head}\nitems:\n" + "".join(f"- {item}\n" for item in every)


def png(width: int, height: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes((width + 1) * height), 1))
    return b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND", b"")


def gltf(nodes: list[dict[str, object]], triangles: int = 1, materials: int = 0) -> str:
    """Node 0 is the root. Mesh 0 repeats one triangle, in each material if there are any."""
    corners = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0) * triangles
    uri = "data:application/octet-stream;base64," + base64.b64encode(corners).decode()
    part: dict[str, object] = {"attributes": {"POSITION": 0}}
    parts = [dict(part, material=i) for i in range(materials)] or [part]
    accessor = {"bufferView": 0, "componentType": 5126, "count": 3 * triangles, "type": "VEC3"}
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "buffers": [{"byteLength": len(corners), "uri": uri}],
            "bufferViews": [{"buffer": 0, "byteLength": len(corners)}],
            "accessors": [accessor],
            "materials": [{"name": f"m{i}"} for i in range(materials)],
            "meshes": [{"primitives": parts}],
            "nodes": nodes,
            "scenes": [{"nodes": [0]}],
            "scene": 0,
        }
    )
