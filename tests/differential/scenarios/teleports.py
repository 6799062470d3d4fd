"""Teleports of every kind, and who goes through them."""

from collections.abc import Iterator

from doom_map import BARREL, CLIP, CORPSE, LANDING, PLAYER, ZOMBIE, Map, Room
from gadgets import ACCELERATING_CARRY, BY_32, EXIT, FLOOR, UP, belt, clock, gauge, lane

TO_LANDINGS = 39, 97, 125, 126, 174, 195, 207, 208, 209, 210, 268, 269
TO_LINES = 243, 244, 262, 263, 264, 265, 266, 267
RIDERS = {"doll": PLAYER, "monster": ZOMBIE, "barrel": BARREL, "item": CLIP, "corpse": CORPSE}
COUNTS_ANYONE = FLOOR | 1 | 0x20 | UP | 0x300  # Raises by 24, each time that it is crossed.
TAG = 7
EASY, MEDIUM, HARD, NOT_SINGLE = 1, 2, 4, 16  # Flags of things.


def arrivals(level: Map, special: int, angle: int = 0) -> Room:
    """Add a slow belt to arrive on. Each body that it takes over a line brings the end nearer."""
    room = lane(level, 1024, 2, rider=None)
    if special in TO_LINES:
        level.across(room, 256, 0, TAG)
    else:
        level.lines[-1].tag = room.tag = TAG
        level.thing(LANDING, room.at(256), angle)
    counter = level.island(64, ceiling=512)
    level.across(room, 384, COUNTS_ANYONE, level.tag_of(counter))
    gauge(level, [counter], 500, gain=4)
    return room


def ridden(special: int, name: str, angle: int = 0) -> Map:
    """Two ride over it from the front."""
    level = Map(f"teleport/{special}/{name}" + (f"/{angle}" if angle else ""))
    arrivals(level, special, angle)
    track = clock(level, (160, special, TAG), rider=RIDERS[name])
    level.thing(RIDERS[name], track.at(64 + 400))
    return level


def from_behind(special: int) -> Map:
    """One rides over it from behind, which must not spend it, and is brought back."""
    level = Map(f"teleport/{special}/from_behind")
    arrivals(level, special)
    track = lane(level, 512, -4, rider=None)
    level.across(track, 256, special, TAG)
    level.thing(ZOMBIE, track.at(400))
    clock(level, (100, FLOOR | UP | BY_32, level.tag_of(driver := level.island(64))))
    level.control(driver, ACCELERATING_CARRY, track.tag, 8)
    return level


def by_player(special: int, angle: int = 0) -> Map:
    """They use it, and then walk on for ever."""
    level = Map(f"teleport/{special}/player/{angle}")
    arrivals(level, special, angle)
    room = level.island(512)
    level.player(room.at(64))
    level.across(room, 110, special, TAG)
    level.press(20, use=True)
    level.press(40, 200, forward=25)
    return level


def taken_landing(special: int, rider: str, number: int = 1) -> Map:
    """A monster stands on the landing until a belt starts. Two more try it, before and after."""
    level = Map(f"teleport/{special}/taken/{rider}/MAP{number:02}", number=number)
    room = arrivals(level, special)
    level.lines[0].special = 0
    clock(level, (90, FLOOR | UP | BY_32, level.tag_of(driver := level.island(64))))
    level.control(driver, ACCELERATING_CARRY, room.tag, 4)
    level.thing(ZOMBIE, room.at(256))
    track = clock(level, (220, special, TAG), rider=RIDERS[rider])
    level.thing(RIDERS[rider], track.at(64 + 640))
    return level


def landings() -> Iterator[Map]:
    """Which of several is taken."""
    for skill in 1, 3, 4:
        level = Map(f"teleport/landing/skill{skill}", skill=skill)
        room = lane(level, 1024, 4, rider=None)
        for x, flags in (64, 7 | NOT_SINGLE), (256, EASY), (448, HARD), (640, MEDIUM):
            level.thing(LANDING, room.at(x), flags=flags)
        level.across(room, 800, EXIT)
        clock(level, (60, 97, room.tag))
        yield level
    for special in 39, 97, 207, 208:
        level = Map(f"teleport/{special}/tag_0")
        room = level.island(128)
        level.thing(LANDING, room.at(100))
        level.across(room, 120, EXIT)
        onward = level.east_of(room, 128)
        belt(level, onward, 4)
        level.player(level.island(256).at(64))
        level.across(level.rooms[-1], 128, special)
        level.press(10, 100, forward=25)
        clock(level, (300, EXIT, 0))
        yield level


def maps() -> Iterator[Map]:
    for special in TO_LANDINGS + TO_LINES:
        yield from (ridden(special, name) for name in RIDERS)
        yield ridden(special, "monster", angle=180)
        yield from (from_behind(special), by_player(special))
        yield from (taken_landing(special, rider) for rider in ("monster", "doll", "barrel"))
        yield taken_landing(special, "monster", number=30)
    yield from landings()
