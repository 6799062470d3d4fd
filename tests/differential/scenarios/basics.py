"""The gadgets themselves, and the player's input, under each complevel."""

from collections.abc import Iterator

from doom_map import BOOM, MBF, MBF21, Map
from gadgets import BY_32, CEILING, EXIT, FLOOR, UP, clock, gauge, latch

SWITCH_EXIT, GUN_EXIT = 11, 197


def inputs(complevel: int) -> Iterator[Map]:
    for name, special in ("walk", EXIT), ("use", SWITCH_EXIT), ("shot", GUN_EXIT):
        level = Map(f"basics/{name}/{complevel}", complevel)
        room = level.island(512)
        level.player(room.at(64), angle=90)
        level.across(room, 110, special)
        level.press(20, turn=-64)
        level.press(30, use=True)
        level.press(40, fire=True)
        level.press(70, 40, forward=25)
        yield level


def maps() -> Iterator[Map]:
    for tick in 20, 100, 1500:
        level = Map(f"basics/clock/{tick}")
        clock(level, (tick, EXIT, 0))
        yield level
    for name, special in ("still", 0), ("rise", FLOOR | UP | BY_32), ("fall", CEILING | BY_32):
        level = Map(f"basics/gauge/{name}")
        room = level.island(64)
        clock(level, (50, special, level.tag_of(room)))
        gauge(level, [room], 400)
        yield level
    for tick in 30, 150, 250:
        level = Map(f"basics/latch/{tick}")
        clock(level, (tick, *latch(level, 200)))
        yield level
    for complevel in BOOM, MBF, MBF21:
        yield from inputs(complevel)
