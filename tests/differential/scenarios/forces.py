"""Conveyors, friction, winds, currents and pushers."""

from collections.abc import Iterator

from doom_map import BARREL, BLOCKS_MONSTERS, LANDING, MBF, PLAYER, Map, Room
from gadgets import (
    ACCELERATING_CARRY,
    BY_32,
    CARRY,
    DRIVEN_CARRY,
    EXIT,
    FLOOR,
    UP,
    belt,
    clock,
    lane,
    latch,
)

FRICTION, WIND, CURRENT, POINT, DEEP_WATER, TELEPORT = 223, 224, 225, 226, 242, 97  # Line specials.
SLIPPERY, PUSHES = 0x100, 0x200  # Bits of a sector's special.
PUSHER, PULLER, KEY = 5001, 5002, 5  # Types of thing.
MONSTERS_TOO = 0x20  # A bit of a generalised line.


def give(level: Map, room: Room, special: int, length: int) -> None:
    level.control(level.island(abs(length) + 64), special, level.tag_of(room), length)


def flood(level: Map, room: Room, depth: int) -> None:
    level.control(level.island(128, floor=depth, ceiling=256), DEEP_WATER, level.tag_of(room), 64)


def track(name: str, length: int = 512, special: int = 0) -> tuple[Map, Room]:
    """Give a room with an exit `length` to the east of `room.at(64)`."""
    level = Map(f"forces/{name}")
    room = level.island(length + 192, ceiling=256)
    room.special = special
    level.across(room, 64 + length, EXIT)
    return level, room


def belts() -> Iterator[Map]:
    for length in 8, 20, 21, 22, 32, 100, 900, 1500:
        level, room = track(f"belt/{length}", 40 if length < 32 else 3 * length)
        belt(level, room, length / 32)
        level.thing(PLAYER, room.at(64))
        yield level
    for width in 8, 31, 40, 80:
        for floor in 0, -16, -64:
            level = Map(f"forces/gap/{width}/{floor}")
            first = lane(level, 0, 2)
            gap = level.east_of(first, width, floor)
            last = level.east_of(gap, 256)
            last.tag = first.tag
            level.across(last, 128, EXIT)
            yield level
    for width in 36, 48:  # A key is wider than a doll. It opens the way if it gets across.
        level = Map(f"forces/gap/{width}/key")
        first = lane(level, 0, 0.75, None)
        level.thing(KEY, first.at(190))
        last = level.east_of(level.east_of(first, width), 256)
        last.tag = first.tag
        special, tag = latch(level, 1500)
        level.across(last, 4, special | MONSTERS_TOO, tag)
        yield level
    for floor in 16, -16, -200:
        level = Map(f"forces/ledge/{floor}")
        first = lane(level, 0, 3)
        last = level.east_of(first, 256, floor)
        belt(level, last, 1)
        level.across(last, 200, EXIT)
        yield level
    for special in DRIVEN_CARRY, ACCELERATING_CARRY:
        level, room = track(f"driven/{special}", 48 if special == DRIVEN_CARRY else 900)
        driver = level.island(256)
        level.control(driver, special, level.tag_of(room), 64 if special == DRIVEN_CARRY else 4)
        clock(level, (80, FLOOR | UP | BY_32, level.tag_of(driver)))
        level.thing(PLAYER, room.at(64))
        yield level
    for depth in 0, 500:  # A doll that falls is carried from the moment that it is under water.
        level = Map(f"forces/sinking/{depth}")
        first = lane(level, 0, 2)
        pool = level.east_of(first, 1300, -600)
        belt(level, pool, 3)
        flood(level, pool, depth - 600)
        level.across(pool, 1200, EXIT)
        yield level
    for flags in 0, BLOCKS_MONSTERS:  # A barrel that is held up holds up the doll behind it.
        level, room = track(f"barrel/{flags}", 300)
        belt(level, room, 2)
        level.thing(PLAYER, room.at(64))
        level.thing(BARREL, room.at(128))
        level.across(room, 200, 0, flags=flags)
        yield level


def friction() -> Iterator[Map]:
    """Players walk by MBF's rules: Boom itself gives a standing start the usual thrust."""
    for length in 50, 70, 90, 100, 120, 160, 190:
        for forward in 25, 50:
            distance = 64 if length < 60 else 900
            level, room = track(f"friction/{length}/{forward}", distance, SLIPPERY)
            give(level, room, FRICTION, length)
            level.player(room.at(64))
            level.complevel = MBF
            level.press(10, 1900, forward=forward)
            yield level
        level, room = track(f"friction/{length}/doll", special=SLIPPERY)
        give(level, room, FRICTION, length)
        belt(level, room, 2)
        level.thing(PLAYER, room.at(64))
        yield level
    for special in 0, SLIPPERY:
        level, room = track(f"coasting/{special}", 250, special)
        give(level, room, FRICTION, 190)
        level.player(room.at(64))
        level.complevel = MBF
        level.press(10, 20, forward=50)
        yield level
    for length, x in (100, 300), (195, 300), (195, 304), (195, 308), (195, 312):
        level = Map(f"forces/bounce/{length}/{x}", MBF)  # A belt flings a doll at a wall.
        ice = level.east_of(lane(level, 200, 14), x)
        ice.special = SLIPPERY
        give(level, ice, FRICTION, length)
        # Only the front of this line works, and the doll meets that on its way back.
        landing = level.island(256)
        level.thing(LANDING, landing.at(64))
        belt(level, landing, 4)
        level.across(landing, 128, EXIT)
        edge = ice.east - 80
        level.line((edge, ice.south), (edge, ice.north), TELEPORT, level.tag_of(landing))
        yield level


def flows() -> Iterator[Map]:
    for special in WIND, CURRENT:
        for depth in 0, 20, 100:
            level, room = track(f"flow/{special}/{depth}", special=PUSHES)
            give(level, room, special, 60)
            if depth:
                flood(level, room, depth)
            level.player(room.at(64))
            yield level
        for bit in 0, PUSHES:
            level, room = track(f"flow/{special}/doll/{bit}", special=bit)
            give(level, room, special, 100)
            level.thing(PLAYER, room.at(64))
            yield level
        level = Map(f"forces/flow/{special}/falling")
        first = lane(level, 0, 2)
        pit = level.east_of(first, 512, -900)
        pit.special = PUSHES
        give(level, pit, special, 40)
        level.across(pit, 400, EXIT)
        yield level
    for kind, x in (PUSHER, 20), (PULLER, 330):
        for length in 200, 300:
            level, room = track(f"point/{kind}/{length}", 200, PUSHES)
            give(level, room, POINT, length)
            level.thing(kind, room.at(x, 70))
            level.player(room.at(64))
            yield level
    for ceiling in 0, 128:  # It pulls only those who can see it.
        level, room = track(f"point/window/{ceiling}", 64)
        beyond = level.east_of(level.east_of(room, 16, 0, ceiling), 64)
        beyond.special = PUSHES
        give(level, beyond, POINT, 300)
        level.thing(PULLER, beyond.at(32))
        level.player(room.at(64))
        yield level


def untagged() -> Iterator[Map]:
    """With tag 0, a line works on every sector that has no tag."""
    for special in CARRY, WIND, CURRENT:
        level, room = track(f"tag_0/{special}", special=PUSHES)
        level.control(level.island(164), special, 0, 100)
        level.player(room.at(64))
        yield level
    for special in FRICTION, DEEP_WATER:
        level, room = track(f"tag_0/{special}", special=SLIPPERY | PUSHES)
        level.control(level.island(256, floor=100, ceiling=256), special, 0, 190)
        level.control(level.island(164), WIND, 0, 60)
        level.player(room.at(64))
        level.complevel = MBF
        yield level


def maps() -> Iterator[Map]:
    yield from belts()
    yield from friction()
    yield from flows()
    yield from untagged()
