"""Specials that spread from sector to sector: stairs and donuts."""

from collections.abc import Iterator

from doom_map import DEMON, ZOMBIE, Map, Room
from gadgets import BY_32, FLOOR, UP, clock, gauge
from rig import Layout, Rig
from specials import Special, specials

SLOW_RISE = 0x6000 | UP | BY_32


def staircase(name: str, special: Special, ceiling: int = 512) -> tuple[Rig, list[Room]]:
    """Five steps, of which the fourth has another flat."""
    rig = Rig(name, special, Layout((0, ceiling), (0, 128), [(0, ceiling)]))
    rig.level.lines[0].flip()  # Stairs spread from a line's front to its back.
    steps = [rig.target, rig.others[0]]
    for _ in range(3):
        steps.append(rig.level.east_of(steps[-1], 64, 0, ceiling))
    steps[3].flat = "FLAT5"
    return rig, steps


def flights(special: Special) -> Iterator[Map]:
    rig, steps = staircase("speed", special)
    rig.try_each_way(20)
    gauge(rig.level, steps, 300, speed=1, gain=2)
    yield rig.level

    rig, steps = staircase("twice", special)
    rig.try_each_way(20, 320)
    gauge(rig.level, steps[1::2], 1100)
    yield rig.level

    # The first step is in place, and the last is not yet.
    rig, steps = staircase("unfinished", special)
    steps[2].floor = special.seeded("depth").choice([-200, 200])
    rig.try_each_way(20, 130)
    gauge(rig.level, steps[:2], 700)
    yield rig.level

    rig, steps = staircase("busy_step", special)
    clock(rig.level, (24, SLOW_RISE, rig.level.tag_of(steps[1])))
    rig.level.press(25, fire=True)
    rig.level.press(35, use=True)
    rig.cross(40)
    gauge(rig.level, steps, 400)
    yield rig.level

    rig, steps = staircase("all_tagged", special)
    steps[2].tag = steps[4].tag = rig.tag
    rig.try_each_way(20)
    gauge(rig.level, steps[2:], 500)
    yield rig.level

    rig, steps = staircase("obstructed", special, ceiling=58)
    rig.level.thing(DEMON, rig.target.at(64, 216))
    rig.try_each_way(20)
    gauge(rig.level, steps[:1], 500, gain=4)
    yield rig.level

    rig, steps = staircase("carried", special)
    rig.cross(60, rider=ZOMBIE)
    gauge(rig.level, steps, 300)
    yield rig.level


def donut(name: str, special: Special, heights: tuple[int, int, int], again: int = 300) -> Map:
    """The pillar's first line leads to the pool, and the pool's next one to the shore."""
    pillar, pool, shore = ((floor, 256) for floor in heights)
    rig = Rig(name, special, Layout(pillar, (-8, 128), [pool]))
    rig.level.east_of(rig.others[0], 64, *shore)
    rig.try_each_way(20, again)
    clock(rig.level, (again - 10, FLOOR | UP | BY_32, rig.tag))
    gauge(rig.level, [rig.target, rig.others[0]], 700, gain=2)
    return rig.level


def maps() -> Iterator[Map]:
    for special in specials("stairs"):
        yield from flights(special)
    for special in specials("donut"):
        yield donut("usual", special, (72, -24, 0))
        yield donut("sunken_pillar", special, (-40, -24, 0))
        yield donut("raised_pool", special, (40, 32, 0))
        yield donut("unfinished", special, (8, -120, 0), again=120)
