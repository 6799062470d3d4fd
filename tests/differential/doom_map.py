"""Builds a Doom-format map from rectangles, and the player's input to go with it."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

Point = tuple[int, int]

BLOCKS, BLOCKS_MONSTERS, TWO_SIDED, SECRET, PASS_USE = 1, 2, 4, 32, 512  # Flags of lines.
PLAYER, LANDING, BARREL, ZOMBIE, KNIGHT = 1, 14, 2035, 3004, 69  # Types of thing.
DEMON, CLIP, LAMP, CORPSE = 3002, 2007, 2028, 18
BOOM, MBF, MBF21 = 9, 11, 21  # The peer's complevels.
NO_SIDE = 0xFFFF


@dataclass(eq=False)
class Room:
    """A rectangular sector. Rooms that touch open into each other, and none may overlap."""

    west: int
    south: int
    east: int
    north: int
    floor: int = 0
    ceiling: int = 128
    tag: int = 0
    special: int = 0
    flat: str = "FLOOR4_8"
    step_texture: str = "STARTAN2"  # The upper and lower texture of its sides.
    upper_texture: str = ""  # If it differs.
    wall_taken: int = 0  # By control lines, from its western corners.

    def at(self, x: int, y: int | None = None) -> Point:
        """Count from its south-western corner. Without y, halfway to the north."""
        return self.west + x, (self.south + self.north) // 2 if y is None else self.south + y


@dataclass
class Line:
    """Its front is on the right. It may lie along an edge, which it then replaces, or in a room."""

    start: Point
    end: Point
    special: int = 0
    tag: int = 0
    flags: int = 0
    offset: Point = (0, 0)  # Of its front's texture.
    sector: Room | None = None  # For both sides to name, wherever it stands.
    lacks: int = 0  # Flags that it would otherwise be given.

    def flip(self) -> None:
        self.start, self.end = self.end, self.start

    def holds(self, point: Point) -> bool:
        (x0, y0), (x1, y1), (x, y) = self.start, self.end, point
        is_in_box = min(x0, x1) <= x <= max(x0, x1) and min(y0, y1) <= y <= max(y0, y1)
        return is_in_box and (x - x0) * (y1 - y0) == (y - y0) * (x1 - x0)


@dataclass
class Map:
    """A scenario: a map that ends by itself, and how it is to be played."""

    name: str
    complevel: int = BOOM
    skill: int = 3
    number: int = 1  # As in MAP01.
    limit: int = 2000  # Ticks, after which it has "never" ended.
    lumps: dict[str, bytes] = field(default_factory=dict)  # Others, such as UMAPINFO.
    rooms: list[Room] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    things: list[tuple[int, ...]] = field(default_factory=list)
    start: tuple[int, ...] | None = None
    tics: bytearray = field(default_factory=bytearray)
    last_tag: int = 100  # Lower ones are free for a scenario to choose.

    def new_tag(self) -> int:
        self.last_tag += 1
        return self.last_tag

    def tag_of(self, room: Room) -> int:
        room.tag = room.tag or self.new_tag()
        return room.tag

    def add(self, room: Room) -> Room:
        self.rooms.append(room)
        return room

    def island(self, width: int, depth: int = 128, floor: int = 0, ceiling: int = 128) -> Room:
        """Add a room that is far to the north of all others, so that more fit around it."""
        south = max((room.north for room in self.rooms), default=0) + 256
        return self.add(Room(0, south, width, south + depth, floor, ceiling))

    def east_of(self, room: Room, width: int, floor: int = 0, ceiling: int = 128) -> Room:
        return self.add(Room(room.east, room.south, room.east + width, room.north, floor, ceiling))

    def line(self, start: Point, end: Point, special: int, tag: int = 0, flags: int = 0) -> Line:
        self.lines.append(Line(start, end, special, tag, flags))
        return self.lines[-1]

    def across(self, room: Room, x: int, special: int, tag: int = 0, flags: int = 0) -> Line:
        """Add a line that faces west, from wall to wall, x from the room's western edge."""
        x += room.west
        return self.line((x, room.north), (x, room.south), special, tag, flags)

    def control(self, room: Room, special: int, tag: int, dx: int) -> Line:
        """Make a line of the northern wall that runs dx to the east or, below 0, the southern."""
        west = room.west + room.wall_taken
        room.wall_taken += abs(dx)
        if dx > 0:
            return self.line((west, room.north), (west + dx, room.north), special, tag)
        return self.line((west - dx, room.south), (west, room.south), special, tag)

    def thing(self, kind: int, at: Point, angle: int = 0, flags: int = 7) -> None:
        self.things.append((*at, angle, kind, flags))

    def player(self, at: Point, angle: int = 0) -> None:
        """Without this, the player gets a room of their own. A PLAYER thing is a doll."""
        self.start = (*at, angle, PLAYER, 7)

    def press(
        self,
        tick: int,
        ticks: int = 1,
        *,
        forward: int = 0,
        right: int = 0,
        turn: int = 0,
        fire: bool = False,
        use: bool = False,
        weapon: int = 0,
    ) -> None:
        """Walking is 25 forward and running 50. A turn of 64 is a right angle to the left."""
        buttons = fire | use << 1 | (4 | (weapon - 1) << 3 if weapon else 0)
        self.tics = self.tics.ljust(4 * (tick + ticks), b"\0")
        tic = struct.pack("<3bB", forward, right, turn, buttons)
        self.tics[4 * tick : 4 * (tick + ticks)] = tic * ticks

    def sector_beside(self, line: Line, side: int) -> int | None:
        """Give the room to the right of a line or, with a side of -1, to the left."""
        (x0, y0), (x1, y1) = line.start, line.end
        nudge = side / (4 * max(abs(x1 - x0), abs(y1 - y0)))
        x, y = (x0 + x1) / 2 + (y1 - y0) * nudge, (y0 + y1) / 2 - (x1 - x0) * nudge
        inside = (r.west <= x < r.east and r.south <= y < r.north for r in self.rooms)
        return next((i for i, is_inside in enumerate(inside) if is_inside), None)

    def all_lines(self) -> Iterator[Line]:
        """Yield the lines that were asked for, and then what is left of the rooms' edges."""
        yield from self.lines
        outlines = [
            [(r.west, r.south), (r.west, r.north), (r.east, r.north), (r.east, r.south)]
            for r in self.rooms
        ]
        points = {point for outline in outlines for point in outline}
        points.update(point for line in self.lines for point in (line.start, line.end))
        made = set()
        for outline in outlines:
            (west, south), (east, north) = outline[0], outline[2]
            near = [(x, y) for x, y in points if west <= x <= east and south <= y <= north]
            asked = [line for line in self.lines if line.start in near or line.end in near]
            for first, last in pairwise([*outline, outline[0]]):
                cuts = sorted(filter(Line(first, last).holds, near), reverse=last < first)
                for start, end in pairwise(cuts):
                    is_asked = any(line.holds(start) and line.holds(end) for line in asked)
                    if not is_asked and (end, start) not in made:
                        made.add((start, end))
                        yield Line(start, end)

    def geometry(self) -> dict[str, bytes]:
        corners: dict[Point, int] = {}
        lines: list[bytes] = []
        sides: list[bytes] = []
        for line in self.all_lines():
            front, back = self.sector_beside(line, 1), self.sector_beside(line, -1)
            if front is None:
                raise ValueError(f"{self.name}: {line} faces no room")
            if line.sector:
                front = back = self.rooms.index(line.sector)
            numbers = [len(sides), NO_SIDE if back is None else len(sides) + 1]
            for sector in [front] if back is None else [front, back]:
                lower = self.rooms[sector].step_texture.encode()
                upper = self.rooms[sector].upper_texture.encode() or lower
                textures = (b"-", b"-", b"STARTAN2") if back is None else (upper, lower, b"-")
                sides.append(struct.pack("<hh8s8s8sH", *line.offset, *textures, sector))
            ends = [corners.setdefault(point, len(corners)) for point in (line.start, line.end)]
            flags = line.flags | (BLOCKS if back is None else TWO_SIDED) & ~line.lacks
            lines.append(struct.pack("<7H", *ends, flags, line.special, line.tag, *numbers))
        return {
            "LINEDEFS": b"".join(lines),
            "SIDEDEFS": b"".join(sides),
            "VERTEXES": b"".join(struct.pack("<hh", *point) for point in corners),
        }

    def wad(self) -> bytes:
        """Write it with no nodes."""
        if not self.start:
            self.player(self.island(128).at(64))
        things = b"".join(struct.pack("<5h", *thing) for thing in [*self.things, self.start or ()])
        sectors = b"".join(
            struct.pack("<hh8s8s", r.floor, r.ceiling, r.flat.encode(), b"CEIL3_5")
            + struct.pack("<3H", 192, r.special, r.tag)
            for r in self.rooms
        )
        lumps = {f"MAP{self.number:02}": b"", "THINGS": things, **self.geometry()}
        body, directory = b"", b""
        for name, data in (lumps | {"SECTORS": sectors} | self.lumps).items():
            directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
            body += data
        header = struct.pack("<4sii", b"PWAD", len(directory) // 16, 12 + len(body))
        return header + body + directory
