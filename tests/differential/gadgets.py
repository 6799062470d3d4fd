"""Parts from which a map that runs by itself is made. Each is an island of its own."""

from doom_map import PLAYER, Map, Room

EXIT, CARRY, DRIVEN_CARRY, ACCELERATING_CARRY = 52, 252, 247, 216  # Line specials.

# Generalised lines that are crossed once, and move a plane at 8 units a tick.
FLOOR, CEILING = 0x6018, 0x4018
UP, TO_HIGHEST, BY_32 = 0x40, 0, 0x380

CLOCK_SPEED = 4  # Map units a tick.
RUN_UP = 12  # Ticks that a body loses in coming up to a belt's speed.


def belt(level: Map, room: Room, speed: float) -> None:
    """Make a room carry things to the east, in map units a tick."""
    length = round(speed * 32)
    level.control(level.island(abs(length) + 64), CARRY, level.tag_of(room), length)


def lane(level: Map, length: int, speed: float, rider: int | None = PLAYER) -> Room:
    """Add a belt whose rider starts 64 from its western end."""
    room = level.island(length + 192)
    belt(level, room, speed)
    if rider:
        level.thing(rider, room.at(64))
    return room


def distance_by(tick: int) -> int:
    """Give a place that a clock's rider passes in the middle of a tick."""
    return CLOCK_SPEED * (tick - RUN_UP) + 3


def clock(level: Map, *events: tuple[int, int, int], rider: int = PLAYER) -> Room:
    """Have a doll cross a line for each (tick, special, tag). Ticks under 60 come early."""
    room = lane(level, distance_by(max(events)[0]), CLOCK_SPEED, rider)
    for tick, special, tag in events:
        level.across(room, 64 + distance_by(tick), special, tag)
    return room


def gauge(level: Map, rooms: list[Room], ticks: int, speed: int = 4, gain: int = 1) -> None:
    """End the level at about `ticks` if the rooms stay still, and sooner the more that they move.

    Two dolls race to exits. For each unit by which a room's floor and ceiling have risen, one
    gains gain / 32 in speed and the other loses as much, so the tick depends on the whole course
    of each plane. Their belts differ in speed, so that a rise and a fall give different ticks.
    """
    for sign, base in (1, speed), (-1, speed * 0.75):
        length = round(base * (ticks - RUN_UP))
        track = lane(level, length, base)
        level.across(track, 64 + length, EXIT)
        for room in rooms:
            level.control(room, ACCELERATING_CARRY, track.tag, sign * gain)


def latch(level: Map, tick: int) -> tuple[int, int]:
    """Give the special and tag of a line. The level ends sooner if it is crossed before `tick`.

    When it is crossed makes no difference, which hides the chance in what monsters do.
    """
    flag = level.island(64)
    copy = level.east_of(flag, 64)
    clock(level, (tick, FLOOR | TO_HIGHEST, level.tag_of(copy)))
    gauge(level, [copy], tick + 100, gain=4)
    return FLOOR | UP | BY_32, level.tag_of(flag)
