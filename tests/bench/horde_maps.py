"""Maps with thousands of monsters, as Doom-format WADs without nodes."""

import math
import random
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path

IWAD = Path("/usr/share/games/doom/freedoom2.wad")
PLATFORM = 256  # Map units from its centre to its edge.
NO_SIDE, BLOCKS_SOUND = 0xFFFF, 64
THING, LINE, SIDE = struct.Struct("<5h"), struct.Struct("<7H"), struct.Struct("<hh8s8s8sH")
VERTEX, SECTOR = struct.Struct("<hh"), struct.Struct("<hh8s8s3h")

# Editor numbers.
DEMON = [3002]
NARROW = [3004, 9, 3001, 3001, 3001, 66]  # Zombies, imps and revenants: all of radius 20.
MIXED = [*NARROW, 65, 3002, 3002, 3005, 3006, 69, 3003, 67]


def wad(lumps: dict[str, bytes]) -> bytes:
    body, directory = b"", b""
    for name, data in lumps.items():
        directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
        body += data
    return struct.pack("<4sii", b"PWAD", len(lumps), 12 + len(body)) + body + directory


def hall(count: int, kinds: Sequence[int], gap: int) -> bytes:
    """Return a square hall with a central platform, a grid of pillars and `count` monsters."""
    reach = math.ceil(math.sqrt(count * 1.05 + 100) / 2)
    cells = [(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    cells = [(x, y) for x, y in cells if max(abs(x), abs(y)) * gap > PLATFORM + gap]
    pillars = {(x, y) for x, y in cells if x % 12 == 6 and y % 12 == 6}
    places = sorted(set(cells) - pillars, key=lambda at: (max(abs(at[0]), abs(at[1])), at))[:count]
    lumps = dict.fromkeys(("MAP01", "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"), b"")

    def side(sector: int, lower: bytes, middle: bytes) -> int:
        lumps["SIDEDEFS"] += struct.pack("<hh8s8s8sH", 0, 0, b"-", lower, middle, sector)
        return len(lumps["SIDEDEFS"]) // 30 - 1

    def square(x: int, y: int, half: int, faces_out: bool, behind: int | None = None) -> None:
        first = len(lumps["VERTEXES"]) // 4
        corners = [(-half, -half), (-half, half), (half, half), (half, -half)]
        for i, (dx, dy) in enumerate(corners[::-1] if faces_out else corners):
            lumps["VERTEXES"] += struct.pack("<hh", x + dx, y + dy)
            if behind is None:
                flags, front, back = 1, side(0, b"-", b"STARTAN2"), 0xFFFF
            else:
                flags, front, back = 4, side(0, b"STARTAN2", b"-"), side(behind, b"-", b"-")
            ends = first + i, first + (i + 1) % 4
            lumps["LINEDEFS"] += struct.pack("<7H", *ends, flags, 0, 0, front, back)

    square(0, 0, (reach + 1) * gap, faces_out=False)
    square(0, 0, PLATFORM, faces_out=True, behind=1)
    for x, y in sorted(pillars):
        square(x * gap, y * gap, 16, faces_out=True)
    for floor in (0, 32):
        lumps["SECTORS"] += struct.pack("<hh8s8s3h", floor, 256, b"FLOOR4_8", b"CEIL3_5", 192, 0, 0)
    things = [struct.pack("<5h", 0, 0, 0, 1, 7)]
    seeded = random.Random(1)
    for x, y in places:
        facing = round(math.degrees(math.atan2(-y, -x)) / 45) % 8 * 45
        things.append(struct.pack("<5h", x * gap, y * gap, facing, seeded.choice(kinds), 7))
    lumps["THINGS"] = b"".join(things)
    return wad(lumps)


def freedoom_map(name: str) -> dict[str, bytes]:
    data = IWAD.read_bytes()
    count, offset = struct.unpack_from("<ii", data, 4)
    entries = list(struct.iter_unpack("<ii8s", data[offset : offset + 16 * count]))
    names = [entry[2].rstrip(b"\0").decode() for entry in entries]
    first = names.index(name)
    lumps = {"MAP01": b""}
    for wanted in "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS":
        at, size, _ = entries[names.index(wanted, first)]
        lumps[wanted] = data[at : at + size]
    return lumps


def open_doors(lumps: dict[str, bytes]) -> None:
    """So that a shot wakes the whole map."""
    lumps["SECTORS"] = b"".join(
        SECTOR.pack(floor, ceiling if ceiling > floor else floor + 72, *rest)
        for floor, ceiling, *rest in SECTOR.iter_unpack(lumps["SECTORS"])
    )
    lumps["LINEDEFS"] = b"".join(
        LINE.pack(start, end, flags & ~BLOCKS_SOUND, *rest)
        for start, end, flags, *rest in LINE.iter_unpack(lumps["LINEDEFS"])
    )


def free_places(lumps: dict[str, bytes], gap: int, radius: int) -> Iterator[tuple[int, int]]:
    """Yield the points of a grid that are clear of all lines, in rooms that a monster fits."""
    corners = list(VERTEX.iter_unpack(lumps["VERTEXES"]))
    heights = [ceiling - floor for floor, ceiling, *_ in SECTOR.iter_unpack(lumps["SECTORS"])]
    is_roomy = [heights[side[-1]] >= 64 for side in SIDE.iter_unpack(lumps["SIDEDEFS"])]
    taken = set()
    crossings: dict[int, list[tuple[float, bool]]] = {}  # By row: x, and what is east of it.
    for start, end, *_, front, back in LINE.iter_unpack(lumps["LINEDEFS"]):
        (x0, y0), (x1, y1) = corners[start], corners[end]
        steps = int(math.hypot(x1 - x0, y1 - y0) / 2) + 1
        for i in range(steps + 1):
            x, y = x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps
            near = round(x / gap) * gap, round(y / gap) * gap
            if math.dist((x, y), near) <= radius + 1:
                taken.add(near)
        east = front if y1 > y0 else back
        for row in range(math.ceil(min(y0, y1) / gap) * gap, max(y0, y1), gap):
            x = x0 + (x1 - x0) * (row - y0) / (y1 - y0)
            crossings.setdefault(row, []).append((x, east != NO_SIDE and is_roomy[east]))
    for row, found in sorted(crossings.items()):
        found.sort()
        for (west, is_room), (east_end, _) in zip(found, found[1:], strict=False):
            columns = range(math.ceil(west / gap) * gap, math.ceil(east_end), gap)
            yield from ((x, row) for x in columns if is_room and (x, row) not in taken)


def corridors(name: str, count: int) -> bytes:
    """Return a map of Freedoom's with its doors open, and up to `count` monsters all over it."""
    lumps = freedoom_map(name)
    open_doors(lumps)
    start = [thing for thing in THING.iter_unpack(lumps["THINGS"]) if thing[3] == 1][-1]
    places = [at for at in free_places(lumps, 48, 20) if math.dist(at, start[:2]) > 128]
    seeded = random.Random(1)
    chosen = sorted(seeded.sample(places, min(count, len(places))))
    things = [start, *((x, y, 0, seeded.choice(NARROW), 7) for x, y in chosen)]
    lumps["THINGS"] = b"".join(THING.pack(*thing) for thing in things)
    return wad(lumps)
