"""Doors, lifts, floors, ceilings, crushers and elevators: several maps for each special."""

from collections.abc import Iterator
from dataclasses import replace

from doom_map import BARREL, CLIP, CORPSE, DEMON, LAMP, ZOMBIE, Map
from gadgets import BY_32, CEILING, FLOOR, TO_HIGHEST, UP, clock, gauge
from rig import DOWNWARD, KEYS, MIXED, RISING, UPWARD, Layout, Rig, natural_layout
from specials import BY_512, FAMILIES, STOPS, Special, specials

ELSEWHERE = "perpetual", "change", "stairs", "donut"
MOVE_CEILINGS = "open", "locked", "close", "reopen", "ceiling_up", "ceiling_down", "crusher"


def push_back(rig: Rig, tick: int) -> None:
    """Move the plane some way back, so that a second go has something to do."""
    family = rig.special.family
    plane = CEILING if family in MOVE_CEILINGS else FLOOR
    clock(rig.level, (tick, plane | BY_32 | (0 if family in RISING else UP), rig.tag))


def speed(special: Special) -> Map:
    """The level ends while the plane is on its way. It also shows which way set it off."""
    rig = Rig("speed", special, natural_layout(special).scaled(8))
    rig.try_each_way(20)
    gauge(rig.level, [rig.target], 300, speed=1, gain=2)
    return rig.level


def pace(special: Special) -> Map:
    """The same over a longer way, which tells apart the speeds of the fast ones."""
    rig = Rig("pace", special, natural_layout(special).scaled(16))
    rig.try_each_way(20)
    gauge(rig.level, [rig.target], 1000, speed=1)
    return rig.level


def twice(special: Special) -> Map:
    """Its goal, its wait, and whether it works again."""
    rig = Rig("twice", special, natural_layout(special))
    is_slow = special.family == "reopen" or (special.is_generalised and special.number < 0x4000)
    period = 1250 if is_slow else 340
    rig.try_each_way(20, 20 + period)
    push_back(rig, period)
    if special.family == "crusher":
        clock(rig.level, (period - 20, STOPS["crusher"][0], rig.tag))
    rig.level.limit = 3 * period
    gauge(rig.level, [rig.target], 3 * period - 20)
    return rig.level


def among(name: str, special: Special, layout: Layout) -> Map:
    """Goals on either side. A neighbour then copies the floor, which tells it from the ceiling."""
    rig = Rig(name, special, layout)
    rig.try_each_way(20)
    clock(rig.level, (250, FLOOR | TO_HIGHEST, rig.level.tag_of(rig.others[0])))
    gauge(rig.level, [rig.target, rig.others[0]], 600)
    return rig.level


def seeded_layout(special: Special) -> Layout:
    """Heights come from a short list, so that some are equal."""
    seeded = special.seeded("layout")
    floors, gaps = [-64, -8, 0, 0, 0, 8, 40], [0, 4, 56, 64, 64, 104]
    heights = [(f := seeded.choice(floors), f + seeded.choice(gaps)) for _ in range(3)]
    front = seeded.choice(floors)
    own = 0, seeded.choice(gaps)
    return Layout(own, (front, front + 64), heights[: seeded.randint(1, 3)])


def alone(special: Special) -> Map:
    """A target with no neighbours."""
    rig = Rig("alone", special, MIXED)
    twin = rig.level.island(64, floor=-400, ceiling=-320)
    twin.tag = rig.tag
    rig.try_each_way(20)
    gauge(rig.level, [twin], 300)
    return rig.level


def carried(special: Special) -> Map:
    """A monster crosses the line, and later something that is not alive."""
    rig = Rig("carried", special, natural_layout(special))
    rig.cross(60, rider=ZOMBIE)
    push_back(rig, 320)
    rig.cross(340, rider=special.seeded("rider").choice([BARREL, CLIP, LAMP, CORPSE]))
    gauge(rig.level, [rig.target], 900)
    return rig.level


def obstructed(special: Special) -> Map:
    """A monster is in the way: the plane waits, turns back or crushes it. Then there is room."""
    own = (0, 40) if special.family == "lift" else (0, 72)
    rig = Rig("obstructed", special, replace(natural_layout(special), own=own))
    rig.level.thing(DEMON, rig.target.at(64, 216))
    rig.try_each_way(20)
    away = FLOOR if special.family in MOVE_CEILINGS else CEILING | UP
    clock(rig.level, (330, away | BY_32, rig.tag))
    gauge(rig.level, [rig.target], 700)
    return rig.level


def far(special: Special) -> Map:
    rig = Rig("far", special, UPWARD.scaled(8))
    rig.try_each_way(20)
    gauge(rig.level, [rig.target], 1950, speed=8)
    return rig.level


def locked(special: Special, keys: list[int]) -> Map:
    rig = Rig(
        "keys/" + ("+".join(map(str, keys)) or "none"), special, natural_layout(special), keys
    )
    rig.try_each_way(20)
    gauge(rig.level, [rig.target], 200)
    return rig.level


def locks() -> Iterator[Map]:
    """Each lock against each key, and some that take several against several."""
    singles = [[key] for key in KEYS]
    for special in specials("locked"):
        if not special.is_generalised:
            yield from (locked(special, keys) for keys in singles)
    for lock in range(16):
        special = Special(0x3800 | lock << 6 | lock % 4 * 2, "locked")
        more = [KEYS[:0], KEYS[:2], KEYS[:3], KEYS[1:4], KEYS[1:], KEYS] * (lock % 8 in (0, 7))
        yield from (locked(special, keys) for keys in singles + more)


def interrupted(special: Special, tick: int) -> Map:
    """It is set off again while it goes out, waits or comes back."""
    rig = Rig(f"interrupted/{tick}", special, natural_layout(special).scaled(2))
    rig.try_each_way(20, 20 + tick)
    gauge(rig.level, [rig.target], 900)
    return rig.level


def perpetual(special: Special) -> Map:
    """Which way it starts is chance, so a monster with no headroom sends it down at once."""
    layout = replace(MIXED, own=(0, 56))
    rig = Rig("runs", special, layout)
    rig.level.thing(DEMON, rig.target.at(64, 216))
    rig.try_each_way(20, 500)
    raising = [(tick, CEILING | UP | BY_32, rig.tag) for tick in (70, 80, 90)]
    clock(rig.level, *raising, (470, STOPS["perpetual"][0], rig.tag), (620, 87, rig.tag))
    gauge(rig.level, [rig.target], 1500)
    return rig.level


def stopped(stop: Special, start: int) -> Map:
    """A doll starts it, and starts it again after each try at stopping it."""
    rig = Rig("stops", stop, replace(DOWNWARD, own=(0, 56 if stop.family == "perpetual" else 96)))
    if stop.family == "perpetual":
        rig.level.thing(DEMON, rig.target.at(64, 216))
    clock(rig.level, *((tick, start, rig.tag) for tick in (30, 300, 600)))
    rig.try_each_way(70, 340)
    gauge(rig.level, [rig.target], 1400)
    return rig.level


def maps() -> Iterator[Map]:
    for special in specials(*(family for family in FAMILIES if family not in ELSEWHERE)):
        yield from (speed(special), twice(special), carried(special), obstructed(special))
        yield among("mixed", special, MIXED)
        yield among("seeded", special, seeded_layout(special))
        if special.seeded("alone").random() < 0.3:
            yield alone(special)
        if special.family in ("open", "locked", "close", "lift") and not special.is_generalised:
            yield pace(special)
        if special.number in BY_512:
            yield far(special)
        if special.family in ("open", "locked", "lift") or special.number in (166, 186):
            yield interrupted(special, special.seeded("again").choice([30, 70, 150, 320]))
    yield from locks()
    yield from map(perpetual, specials("perpetual"))
    for family, start in ("perpetual", 87), ("crusher", 73):
        yield from (stopped(Special(number, family), start) for number in STOPS[family])
